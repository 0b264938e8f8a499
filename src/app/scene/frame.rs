//! The numbers that the shaders read each frame.

use bevy::{
    prelude::*,
    render::{
        render_resource::{ShaderType, encase::UniformBuffer},
        renderer::RenderQueue,
    },
};
use bevy_egui::egui::{Color32, Rgba};

use super::{
    camera::Viewport, ghost::ghost_strengths, layout::ground_of, material::Materials, nearby::Spotlight,
    quality::HighGraphics, scene_view::SceneView,
};
use crate::app::{
    art::palette::ThemePalette,
    engine::{Motion, Phase, ease},
    state::{PathStyle, SceneOverlay, ViewPlan},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WaterLevel>().add_systems(Update, write_frame.in_set(Phase::Build));
}

/// How far a search has come, which is all that the shaders need to know of it.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct WaterLevel {
    pub is_shown: bool,
    /// In steps if `by_step`, and otherwise in minutes.
    pub at: f32,
    pub by_step: bool,
    pub front_width: f32,
    /// The minutes that the colours run over.
    pub colour_range: f32,
    /// The share of the route that has drawn itself.
    pub route_revealed: f32,
    pub all_routes: bool,
}

impl WaterLevel {
    /// A route that a search finds draws itself as the water drains. Any other is there at once.
    pub(super) fn tube_drawn(&self, plan: &ViewPlan, overlay: &SceneOverlay) -> f32 {
        match &overlay.whole_route {
            Some(route) if plan.draws_tube && route.style == PathStyle::Found => self.route_revealed,
            _ => f32::from(plan.draws_tube),
        }
    }
}

/// Mirrors `Frame` in `frame.wgsl`, which describes the fields.
#[derive(ShaderType)]
pub(super) struct FrameUniform {
    lantern: Vec4,
    wall: Vec4,
    ground: Vec4,
    shade: Vec4,
    haze: Vec4,
    seam: Vec4,
    keys: Vec4,
    actors: [Vec4; 6],
    flood: Vec4,
    vignette: Vec4,
    region: Vec4,
    rises: Vec4,
    ghost: Vec3,
    looked_at: Vec4,
    storey: Vec3,
    cut: f32,
    floors: Vec2,
    panel: f32,
    apart: f32,
    time: f32,
    pixel: f32,
    line: f32,
    inside: f32,
    reveal: f32,
    all_routes: f32,
    swapped: f32,
    lever: f32,
    water_hidden: f32,
    escaped: f32,
    bloom: f32,
    tube: f32,
}

fn linear(colour: Color32) -> Vec4 {
    Rgba::from(colour).to_array().into()
}

fn write_frame(
    materials: Res<Materials>,
    queue: Res<RenderQueue>,
    scene: SceneView,

    motion: Res<Motion>,
    high: Res<HighGraphics>,
    spotlight: Res<Spotlight>,
    mut looked_at: Local<Vec4>,
) -> Result {
    let ghost = ghost_strengths(&scene);
    let tube = scene.tube_drawn();
    let pointed = spotlight.0.map_or(Vec3::splat(-9.0), ground_of);
    // It glides within a floor, so that pieces duck and rise again without a jerk.
    let cell = if pointed.y == looked_at.y { looked_at.xyz().lerp(pointed, motion.blend(22.0)) } else { pointed };
    *looked_at = cell.extend(ease(looked_at.w, scene.look_through.0.into(), motion.blend(18.0)));
    let SceneView { shown, plan, layout, actors, camera: eye, water, .. } = scene;
    let colours = ThemePalette::of(shown.level().theme());
    let lantern = actors.state.map(|_| &actors.lantern);
    let mut standing =
        lantern.into_iter().chain(actors.heavy.iter().map(|(_, actor)| actor)).map(|actor| actor.position);
    let free = eye.viewport.free * eye.viewport.pixels_per_point;
    let lit = eye.to_screen(layout.to_world(actors.lantern.position)).filter(|_| shown.is_dark() && !plan.is_inside);
    let vignette = match lit.map(|at| at * eye.viewport.pixels_per_point) {
        Some(at) => {
            let reach = (eye.scale_at(eye.focus) * 7.0).max(300.0) * eye.viewport.pixels_per_point;
            vec4(at.x, at.y, 1.0 / reach, 1.3 / reach)
        }
        None => {
            vec4(free.center().x, free.center().y, 2.0 / free.width(), 2.0 / free.height()) * f32::from(eye.is_close)
        }
    };
    let magnified = (eye.viewport.screen.size() / Viewport::default().screen.size()).min_elem().max(1.0);
    let frame = FrameUniform {
        lantern: (layout.to_world(actors.lantern.position) + Vec3::Y * 0.45).extend(actors.state.map_or(0.0, |_| 1.0)),
        wall: linear(colours.wall),
        ground: linear(colours.ground),
        shade: linear(if plan.is_inside { colours.gloom() } else { colours.shade }),
        haze: linear(colours.sky[1]),
        seam: linear(colours.seam),
        panel: free.right(),
        escaped: actors.gauges.escaped,
        bloom: high.0.into(),
        keys: (actors.gauges.keys * 3.0).min(Vec4::ONE),
        actors: std::array::from_fn(|_| standing.next().unwrap_or(Vec3::splat(-9.0)).extend(0.0)),
        swapped: actors.gauges.swapped,
        lever: actors.gauges.lever,
        water_hidden: f32::from(!water.is_shown),
        floors: vec2(layout.lowest, layout.highest),
        cut: layout.cut,
        storey: layout.storeys.step,
        region: eye
            .surroundings
            .map_or(vec4(-1.0, -1.0, 1.0, 1.0) * 1e6, |[low, high]| vec4(low.x, low.y, high.x, high.y)),
        rises: layout.storeys.extra,
        ghost,
        tube,
        looked_at: *looked_at,
        vignette,
        line: magnified / eye.focal_length,
        apart: layout.apart,
        time: motion.clock,
        pixel: 1.0 / (eye.focal_length * eye.viewport.pixels_per_point),
        inside: f32::from(plan.is_inside),
        flood: vec4(water.at, water.colour_range, water.by_step.into(), water.front_width),
        reveal: water.route_revealed,
        all_routes: water.all_routes.into(),
    };
    let mut bytes = UniformBuffer::new(Vec::new());
    bytes.write(&frame)?;
    queue.write_buffer(&materials.frame, 0, &bytes.into_inner());
    Ok(())
}
