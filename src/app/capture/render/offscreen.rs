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

use super::{
    caption,
    encode::{Film, Picture},
    plan,
};
use crate::{
    app::{
        base::{self, Activity, Motion, engine},
        model::{self, Playback, Shot, ShownLevel},
        ui::{self, Layer},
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

impl OffscreenRenderer {
    pub fn new(level: Level, shot: Shot, [width, height]: [u32; 2]) -> Result<Self, Failure> {
        let mut app = engine::without_window()?;
        let panel = (
            caption::show_caption.run_if(|shot: Res<Shot>| !shot.plan),
            plan::show_plan.run_if(|shot: Res<Shot>| shot.plan),
        );
        app.add_plugins((base::plugin, model::plugin, view::plugin, ui::plugin))
            .add_systems(EguiPrimaryContextPass, panel.in_set(Layer::Screen))
            .init_resource::<Taken>()
            .insert_resource(ShownLevel::new(level))
            .insert_resource(shot.viewpoint)
            .insert_resource(Orbit::posed(shot.camera))
            .insert_resource(Playback::new(shot.showing, false))
            .insert_resource(Motion { reduced: true, ..default() })
            .insert_resource(shot);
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
        // Words keep their share of a large picture, and stay legible in a small one.
        let scale_factor = (width as f32 / 1280.0).min(height as f32 / 720.0).max(0.8);
        let target = RenderTarget::Image(ImageRenderTarget { handle, scale_factor });
        world.entity_mut(camera).insert(target.clone());
        world.insert_resource(HighGraphics(true));
        let mut renderer = Self { app, target };
        renderer.settle();
        Ok(renderer)
    }

    /// Runs until the search is done and the scene is built.
    fn settle(&mut self) {
        self.app.world_mut().resource_mut::<Activity>().work_is_pending();
        while self.app.world_mut().resource_mut::<Activity>().count_down() {
            self.app.update();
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

    /// The flood from its first minute to where the timeline stands, which `last` shows.
    pub fn film(&mut self, last: &Picture, most_frames: f64, report: impl Fn(f32)) -> Result<Vec<u8>, Failure> {
        let end = self.app.world().resource::<Playback>().position();
        // A short search gets two pictures a minute.
        let frames = (end * 2.0).min(most_frames) as u32;
        let mut at = |share: f64| {
            self.app.world_mut().resource_mut::<Playback>().showing.at = end * share;
            self.picture()
        };
        let failed = |error| Failure::plain(format!("the film cannot be encoded: {error}"), "try a smaller --size");
        let mut film = Film::new([&at(0.4)?, last]).map_err(failed)?;
        for frame in 0..frames {
            report(frame as f32 / frames as f32);
            film.add(
                &at(f64::from(frame) / f64::from(frames))?,
                if frame == 0 { 80 } else { (700 / frames as u16).clamp(9, 20) },
            )
            .map_err(failed)?;
        }
        film.add(last, 300).and_then(|()| film.finish()).map_err(failed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        app::{
            model::{Pose, Showing, View, Viewpoint},
            view::Cube,
        },
        dungeon::testing::level,
    };

    #[test]
    fn each_rock_and_tile_is_an_entity_and_switching_levels_and_views_leaves_none_behind() {
        let shot =
            Shot { showing: Showing::default(), viewpoint: Viewpoint::default(), camera: Pose::default(), plan: false };
        let Ok(mut renderer) = OffscreenRenderer::new(level("S#a/.#E"), shot, [64, 64]) else {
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
                renderer.settle();
            }
            let world = renderer.app.world_mut();
            (world.query::<&Transform>().iter(world).count(), world.resource::<Assets<Mesh>>().len())
        };
        assert_eq!(round(), round());
    }
}
