//! Runs the scene a frame at a time, with a camera that draws to memory.

use bevy::{
    camera::{ImageRenderTarget, RenderTarget},
    prelude::*,
    render::{
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
};
use bevy_egui::EguiPrimaryContextPass;

use super::{caption, encode::Picture, plan};
use crate::{
    app::{
        base::{self, Activity, Motion, engine},
        model::{self, Content, Following, Playback, Shot, Showing, ShownLevel},
        ui::{self, LEAST_ROOM, Layer, Page, magnification},
        view::{self, Actors, HighGraphics, Orbit},
    },
    cli::Failure,
    dungeon::Level,
};

/// A picture that has not come back after this many frames never will.
const MOST_FRAMES_A_PICTURE: usize = 200;

pub(super) struct OffscreenRenderer {
    app: App,
    target: RenderTarget,
}

#[derive(Resource, Default)]
struct Taken(Option<Image>);

fn scale_factor(shot: &Shot, pixels: [u32; 2]) -> f32 {
    let usual = match shot.content {
        Content::Search if shot.showing.is_some_and(Showing::is_flat) => (LEAST_ROOM * 1.2).to_array().into(),
        Content::Plan => Page::USUAL,
        _ => [1280.0, 720.0].into(),
    };
    magnification(pixels, usual)
}

impl OffscreenRenderer {
    pub fn new(level: Level, shot: Shot, [width, height]: [u32; 2], report: impl Fn(f32)) -> Result<Self, Failure> {
        let mut app = engine::without_window()?;
        let panel = (
            caption::show_caption.run_if(|shot: Res<Shot>| shot.content != Content::Plan),
            plan::show_plan.run_if(|shot: Res<Shot>| shot.content == Content::Plan),
        );
        app.add_plugins((base::plugin, model::plugin, view::plugin, ui::plugin))
            .add_systems(EguiPrimaryContextPass, panel.in_set(Layer::Screen))
            .init_resource::<Taken>()
            .insert_resource(ShownLevel::new(level))
            .insert_resource(shot.viewpoint)
            .insert_resource(Orbit::posed(shot.camera))
            .insert_resource(Motion { reduced: true, ..default() })
            .insert_resource(shot.clone());
        if let Some(showing) = shot.showing {
            app.insert_resource(Playback::new(showing, false));
        }
        app.world_mut().resource_scope(|world, mut actors: Mut<Actors>| actors.place(world.resource(), None));
        app.finish();
        app.cleanup();
        app.update();

        let world = app.world_mut();
        let handle = world.resource_mut::<Assets<Image>>().add(Image::new_target_texture(
            width,
            height,
            TextureFormat::Rgba8UnormSrgb,
            None,
        ));
        let camera =
            world.query_filtered::<Entity, With<Camera>>().single(world).map_err(|_| engine::device_failed())?;
        let scale_factor = scale_factor(&shot, [width, height]);
        let target = RenderTarget::Image(ImageRenderTarget { handle, scale_factor });
        world.entity_mut(camera).insert(target.clone());
        world.insert_resource(HighGraphics(true));
        let mut renderer = Self { app, target };
        renderer.settle(report);
        Ok(renderer)
    }

    /// Runs until the search is done and the scene is built.
    fn settle(&mut self, report: impl Fn(f32)) {
        self.app.world_mut().resource_mut::<Activity>().work_is_pending();
        while self.app.world_mut().resource_mut::<Activity>().count_down() {
            self.app.update();
            self.app.world().get_resource().and_then(Playback::share_studied).into_iter().for_each(&report);
        }
    }

    pub fn picture(&mut self) -> Result<Picture, Failure> {
        let keep = |shot: On<ScreenshotCaptured>, mut taken: ResMut<Taken>| taken.0 = Some(shot.image.clone());
        self.app.world_mut().spawn(Screenshot(self.target.clone())).observe(keep);
        for _ in 0..MOST_FRAMES_A_PICTURE {
            self.app.update();
            if let Some(image) = self.app.world_mut().resource_mut::<Taken>().0.take() {
                return Ok(Picture { size: image.size().to_array(), rgba: image.data.unwrap_or_default() });
            }
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        Err(engine::device_failed())
    }

    /// Sets the lantern on the route, at some minute. Returns none if there is no route.
    pub fn follow(&mut self, at: f64) -> Option<()> {
        let world = self.app.world_mut();
        if !world.contains_resource::<Following>() {
            let following = Following::new(world.get_resource(), world.resource())?;
            world.insert_resource(following);
        }
        world.resource_mut::<Following>().stop_at(at);
        self.app.update();
        // Another floor may have to be built.
        if self.app.world().resource::<Activity>().is_building() {
            self.settle(drop);
        }
        Some(())
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        app::{
            model::{View, Viewpoint},
            view::Cube,
        },
        dungeon::testing::level,
    };

    #[test]
    fn each_rock_and_tile_is_an_entity_and_switching_levels_and_views_leaves_none_behind() {
        let shot = Shot { showing: Some(default()), viewpoint: default(), camera: default(), content: Content::Search };
        let Ok(mut renderer) = OffscreenRenderer::new(level("S#a/.#E"), shot, [64, 64], drop) else {
            panic!("no graphics adapter: run scripts/test")
        };
        let world = renderer.app.world_mut();
        let mut cubes: Vec<[u32; 3]> = world.query::<&Cube>().iter(world).map(|cube| cube.0.to_array()).collect();
        cubes.sort_unstable();
        assert_eq!(cubes, [[0, 0, 0], [0, 0, 1], [0, 0, 2], [0, 1, 1], [0, 1, 2]]);

        let mut round = || {
            for (picture, view) in [
                ("S1#|1.E", View::Exploded),
                ("S./.E", View::Whole),
                ("S.E", View::FirstPerson),
                ("S#a/.#E", View::Slice),
            ] {
                renderer.app.world_mut().resource_mut::<ShownLevel>().show(level(picture));
                renderer.app.insert_resource(Viewpoint { view, floor: 0 });
                renderer.settle(drop);
            }
            let world = renderer.app.world_mut();
            (world.query::<&Transform>().iter(world).count(), world.resource::<Assets<Mesh>>().len())
        };
        assert_eq!(round(), round());
    }
}
