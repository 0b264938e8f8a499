//! The numbers that the shaders read each frame.

use bevy::{
    prelude::*,
    render::{
        render_resource::{ShaderType, encase::UniformBuffer},
        renderer::RenderQueue,
    },
};
use bevy_egui::egui::{Color32, Rgba};

use super::{Beacons, material::Materials, quality::HighGraphics};
use crate::app::{
    base::{Motion, Phase, palette::Stonework},
    model::{Playback, ShownLevel, View, Viewpoint},
    view::{
        actors::Actors,
        camera::Eye,
        layout::{Layout, is_small},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, write_frame.in_set(Phase::Build));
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
    block: Vec4,
    exit: Vec3,
    storey: Vec3,
    cut: f32,
    floors: Vec2,
    panel: f32,
    apart: f32,
    time: f32,
    pixel: f32,
    inside: f32,
    reveal: f32,
    all_routes: f32,
    swapped: f32,
    lever: f32,
    water_hidden: f32,
    escaped: f32,
    bloom: f32,
    see_through: f32,
}

fn linear(colour: Color32) -> Vec4 {
    Rgba::from(colour).to_array().into()
}

fn write_frame(
    (materials, queue): (Res<Materials>, Res<RenderQueue>),
    (shown, viewpoint, layout): (Res<ShownLevel>, Res<Viewpoint>, Res<Layout>),
    (actors, eye, motion): (Res<Actors>, Res<Eye>, Res<Motion>),
    (playback, high, beacons): (Option<Res<Playback>>, Res<HighGraphics>, Res<Beacons>),
) -> Result {
    let playback = playback.as_deref();
    let stonework = Stonework::of(shown.level().theme());
    let lantern = actors.state.map(|_| &actors.lantern);
    let mut standing =
        lantern.into_iter().chain(actors.heavy.iter().map(|(_, actor)| actor)).map(|actor| actor.position);
    let free = eye.viewport.free * eye.viewport.pixels_per_point;
    let lit = eye
        .to_screen(layout.to_world(actors.lantern.position))
        .filter(|_| shown.is_dark() && viewpoint.view != View::FirstPerson);
    let vignette = match lit.map(|at| at * eye.viewport.pixels_per_point) {
        Some(at) => {
            let reach = (eye.scale_at(eye.focus) * 7.0).max(300.0) * eye.viewport.pixels_per_point;
            vec4(at.x, at.y, 1.0 / reach, 1.3 / reach)
        }
        None => {
            vec4(free.center().x, free.center().y, 2.0 / free.width(), 2.0 / free.height()) * f32::from(eye.is_close)
        }
    };
    let middle = layout.to_world(UVec3::from(shown.size().sides()).zxy().as_vec3() / 2.0);
    let frame = FrameUniform {
        lantern: (layout.to_world(actors.lantern.position) + Vec3::Y * 0.45).extend(actors.state.map_or(0.0, |_| 1.0)),
        wall: linear(stonework.wall),
        ground: linear(stonework.ground),
        shade: linear(if viewpoint.view == View::FirstPerson { stonework.gloom() } else { stonework.shade }),
        haze: linear(stonework.sky[1]),
        seam: linear(stonework.seam),
        panel: free.right(),
        escaped: actors.gauges.escaped,
        bloom: high.0.into(),
        keys: (actors.gauges.keys * 3.0).min(Vec4::ONE),
        actors: std::array::from_fn(|_| standing.next().unwrap_or(Vec3::splat(-9.0)).extend(0.0)),
        swapped: actors.gauges.swapped,
        lever: actors.gauges.lever,
        water_hidden: playback.is_some_and(|playback| playback.showing.water_hidden).into(),
        floors: vec2(layout.lowest, layout.highest),
        cut: layout.cut,
        storey: layout.storeys.step,
        region: eye
            .surroundings
            .map_or(vec4(-1.0, -1.0, 1.0, 1.0) * 1e6, |[low, high]| vec4(low.x, low.y, high.x, high.y)),
        rises: layout.storeys.extra,
        block: middle.extend(middle.length()),
        exit: beacons.0.first().map_or(Vec3::splat(-99.0), |beacon| beacon.drawn_at),
        vignette,
        see_through: if viewpoint.view == View::Whole && !is_small(&shown.in_the_light().grid) { 0.9 } else { 0.45 },
        apart: layout.apart,
        time: motion.clock,
        pixel: 1.0 / (eye.focal_length * eye.viewport.pixels_per_point),
        inside: f32::from(viewpoint.view == View::FirstPerson),
        flood: playback.map_or(Vec4::ZERO, |playback| {
            vec4(
                playback.flood() as f32,
                playback.colour_range(),
                playback.showing.by_step.into(),
                playback.front_width(),
            )
        }),
        reveal: playback.map_or(0.0, Playback::reveal),
        all_routes: playback.is_some_and(Playback::shows_all_routes).into(),
    };
    let mut bytes = UniformBuffer::new(Vec::new());
    bytes.write(&frame)?;
    queue.write_buffer(&materials.frame, 0, &bytes.into_inner());
    Ok(())
}
