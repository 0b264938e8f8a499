//! What lies behind the dungeon: its place's picture, which is painted once, and the motes that drift before it.

use std::collections::HashMap;

use bevy::{
    asset::{RenderAssetUsages, uuid_handle},
    camera::visibility::NoFrustumCulling,
    ecs::system::SystemParam,
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{
        AsBindGroup, Extent3d, RenderPipelineDescriptor, SpecializedMeshPipelineError, TextureDimension, TextureFormat,
    },
    shader::ShaderRef,
};
use bevy_egui::egui::Color32;

use super::{
    camera::SceneHidden,
    material::{Look, MeshSpawner},
    scene_view::SceneView,
};
use crate::{
    app::{
        art::{
            ArtRng, BACKDROP_ASPECT, CORNERS, MeshData, Motes, Vertex, coloured, paint_backdrop,
            palette::{ThemePalette, WELL, rgb},
        },
        engine::{Activity, Job, Phase},
        state::{ShownLevel, ViewPlan},
    },
    cli::Background,
    dungeon::Theme,
};

const SHADER: Handle<Shader> = uuid_handle!("5d1c3f0a-7b52-4c1e-9a47-0e6b8c2d4f19");
/// In pixels. On a larger screen it is a little soft, as a distance should be.
const HEIGHT: usize = 640;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<Backdrop>::default())
        .init_resource::<ChosenBackground>()
        .add_systems(Startup, (add_shader, spawn_panel_mask))
        .add_systems(Update, (dress, place).chain().in_set(Phase::Build));
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct Backdrop {
    #[texture(0)]
    #[sampler(2)]
    picture: Handle<Image>,
    #[uniform(1)]
    placement: Vec4,
    /// What its colours are multiplied by.
    #[uniform(3)]
    light: Vec4,
}

impl Material for Backdrop {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    /// It comes after all that is solid, and so is shaded only where it shows.
    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Blend
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        for target in descriptor.fragment.iter_mut().flat_map(|fragment| &mut fragment.targets).flatten() {
            target.blend = None;
        }
        Ok(())
    }
}

/// What an export has asked for, if anything.
#[derive(Resource, Default)]
pub(crate) struct ChosenBackground(pub Option<Background>);

impl ChosenBackground {
    /// Scenery belongs to play, and would compete with a route that is the subject.
    pub fn in_view(&self, plan: &ViewPlan) -> Background {
        self.0.unwrap_or(if plan.draws_tube || plan.is_bare { Background::Plain } else { Background::Place })
    }
}

#[derive(Component, Clone)]
struct Behind;

fn add_shader(mut shaders: ResMut<Assets<Shader>>) -> Result {
    Ok(shaders
        .insert(&SHADER, Shader::from_wgsl(include_str!("../../../assets/shaders/backdrop.wgsl"), "backdrop.wgsl"))?)
}

fn whole_screen() -> MeshData {
    let mut shape = MeshData::default();
    shape.polygon(CORNERS.map(|corner| Vertex { offset: corner.extend(0.0), ..default() }));
    shape
}

fn spawn_panel_mask(mut spawner: MeshSpawner) {
    spawner.spawn(&[Look::PanelMask], whole_screen(), ());
}

/// Each place's backdrop, painted when it is first needed. That takes half a second, which no frame waits for.
#[derive(SystemParam)]
struct Paintings<'w, 's> {
    painted: Local<'s, HashMap<Theme, Handle<Backdrop>>>,
    painting: Local<'s, Option<Job<(Theme, Image)>>>,
    images: ResMut<'w, Assets<Image>>,
    backdrops: ResMut<'w, Assets<Backdrop>>,
    activity: ResMut<'w, Activity>,
}

impl Paintings<'_, '_> {
    /// None while it is being painted.
    fn of(&mut self, theme: Theme) -> Option<Handle<Backdrop>> {
        if let Some(painted) = self.painted.get(&theme) {
            return Some(painted.clone());
        }
        self.painting.get_or_insert_with(|| Job::unhurried(move |_| (theme, backdrop_image(theme))));
        self.activity.scene_is_growing();
        // If the painter panics, the place goes without its picture.
        let (finished, image) = Job::finish(&mut self.painting)?.unwrap_or_else(|_| (theme, Image::transparent()));
        let backdrop = Backdrop { picture: self.images.add(image), placement: Vec4::ZERO, light: Vec4::ONE };
        self.painted.insert(finished, self.backdrops.add(backdrop));
        self.painted.get(&theme).cloned()
    }
}

fn backdrop_image(theme: Theme) -> Image {
    let picture = paint_backdrop(theme, HEIGHT);
    let size = Extent3d { width: picture.width() as u32, height: picture.height() as u32, ..default() };
    Image::new(
        size,
        TextureDimension::D2,
        picture.as_raw().into(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

fn dress(
    mut spawner: MeshSpawner,
    mut dressed: Local<Option<(Theme, bool)>>,
    mut paintings: Paintings,
    old: Query<Entity, With<Behind>>,
    shown: Res<ShownLevel>,
    plan: Res<ViewPlan>,
    background: Res<ChosenBackground>,
) {
    let has_place = !plan.is_inside && background.in_view(&plan) == Background::Place;
    let theme = shown.level().theme();
    let backdrop = if has_place { paintings.of(theme) } else { None };
    // In the whole view motes would be taken for water.
    let has_motes = !plan.draws_air;
    let wanted = backdrop.is_some().then_some((theme, has_motes));
    if std::mem::replace(&mut *dressed, wanted) == wanted {
        return;
    }
    spawner.despawn(old);
    let Some(backdrop) = backdrop else { return };
    let Some(screen) = spawner.mesh(whole_screen()) else { return };
    spawner.commands.spawn((Mesh3d(screen), MeshMaterial3d(backdrop), NoFrustumCulling, Behind));
    if has_motes {
        spawner.spawn(&[Look::Motes], motes(Motes::of(theme)), Behind);
    }
}

fn motes(Motes { colour, drift, count }: Motes) -> MeshData {
    let mut shape = MeshData::default();
    let rng = &mut ArtRng::of([colour; 3]);
    for _ in 0..count {
        let nearness = rng.within(0.5..1.4);
        let anchor = vec4(rng.within(0.0..1.0), rng.within(0.0..1.0), 0.011 * nearness, rng.about(9.0));
        let extra = (Vec2::from(drift) * nearness / 60.0).extend(0.0).extend(0.0);
        shape.polygon(CORNERS.map(|corner| Vertex {
            offset: corner.extend(0.0),
            anchor,
            extra,
            detail: coloured(rgb(colour), 0),
        }));
    }
    shape
}

/// The picture's middle lies behind the puzzle's. First person has only the dark.
fn place(
    shown_backdrop: Query<&MeshMaterial3d<Backdrop>>,
    mut backdrops: ResMut<Assets<Backdrop>>,
    mut clear: ResMut<ClearColor>,
    hidden: Res<SceneHidden>,
    background: Res<ChosenBackground>,
    scene: SceneView,
) {
    let SceneView { shown, plan, camera, .. } = scene;
    let viewport = camera.viewport;
    let dark = match background.in_view(&plan) {
        Background::Transparent => Color32::TRANSPARENT,
        Background::Place if !hidden.0 => ThemePalette::of(shown.level().theme()).gloom(),
        Background::Place | Background::Plain => WELL,
    };
    clear.0 = Color::srgba_u8(dark.r(), dark.g(), dark.b(), dark.a());
    let [free, screen] = [viewport.free, viewport.screen].map(|rect| rect * viewport.pixels_per_point);
    let size = vec2(BACKDROP_ASPECT, 1.0) * screen.height().max((free.width() + 24.0) / BACKDROP_ASPECT);
    let first = 0.5 - vec2(free.center().x, screen.center().y) / size;
    let placement = vec4(first.x, first.y, size.x.recip(), size.y.recip());
    // The whole view's maze is seen through, and needs the dark too.
    let is_dim = shown.is_dark() || plan.draws_air;
    let light = Vec3::splat(if is_dim { 0.3 } else { 1.0 }).extend(1.0);
    for material in &shown_backdrop {
        if backdrops.get(material).is_some_and(|backdrop| (backdrop.placement, backdrop.light) != (placement, light))
            && let Some(mut backdrop) = backdrops.get_mut(material)
        {
            backdrop.placement = placement;
            backdrop.light = light;
        }
    }
}
