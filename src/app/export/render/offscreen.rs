//! Runs the scene a frame at a time, with a camera that draws to memory.

use bevy::{
    camera::{ImageRenderTarget, RenderTarget},
    prelude::*,
    render::{
        render_resource::{PollType, TextureFormat},
        renderer::RenderDevice,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
};
use bevy_egui::EguiPrimaryContextPass;
use std::time::{Duration, Instant};

use super::{
    caption::{self, AnswerWithheld},
    encode::RgbaPicture,
    plan,
};
use crate::{
    app::{
        engine::{Activity, Motion, device_failed, without_window},
        export::shot::{Content, Shot},
        flood::{Playback, Showing, route_on_show},
        maps::{PlanPage, magnification},
        route::Following,
        scene::{Actors, ChosenBackground, HighGraphics, Orbit},
        state::{CurrentScreen, SceneOverlay, ShownLevel},
        widgets::{LEAST_ROOM, Layer},
    },
    cli::Failure,
    dungeon::Level,
    game::Screen,
};

/// A picture that has not come back after this long never will.
const PATIENCE: Duration = Duration::from_secs(120);

pub(super) struct OffscreenRenderer {
    app: App,
    target: RenderTarget,
}

#[derive(Resource, Default)]
struct Taken(Option<Image>);

fn scale_factor(shot: &Shot, pixels: [u32; 2]) -> f32 {
    let usual = match shot.content {
        Content::Search if shot.showing.is_some_and(Showing::is_flat) => (LEAST_ROOM * 1.2).to_array().into(),
        Content::Plan => PlanPage::USUAL,
        _ => [1280.0, 720.0].into(),
    };
    magnification(pixels, usual)
}

/// Starts an app that has no window, and gives its camera a picture to draw to.
pub(crate) fn draw_to_memory(
    app: &mut App,
    [width, height]: [u32; 2],
    scale_factor: f32,
) -> Result<RenderTarget, Failure> {
    app.finish();
    app.cleanup();
    app.update();
    let world = app.world_mut();
    let picture = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
    let handle = world.resource_mut::<Assets<Image>>().add(picture);
    let camera = world.query_filtered::<Entity, With<Camera>>().single(world).map_err(|_| device_failed())?;
    let target = RenderTarget::Image(ImageRenderTarget { handle, scale_factor });
    world.entity_mut(camera).insert(target.clone());
    Ok(target)
}

impl OffscreenRenderer {
    pub fn new(level: Level, shot: Shot, pixels: [u32; 2], report: impl Fn(f32)) -> Result<Self, Failure> {
        let mut app = without_window()?;
        let panel = (
            caption::show_caption.run_if(|shot: Res<Shot>| shot.content != Content::Plan),
            plan::show_plan.run_if(|shot: Res<Shot>| shot.content == Content::Plan),
        );
        use crate::app::{engine, flood, route, scene, state, widgets};
        app.add_plugins((engine::plugin, state::plugin, scene::plugin, widgets::plugin, route::plugin, flood::plugin))
            .insert_resource(CurrentScreen(if shot.showing.is_some() { Screen::Watch } else { Screen::Play }))
            .add_systems(EguiPrimaryContextPass, panel.in_set(Layer::Screen))
            .init_resource::<Taken>()
            .insert_resource(ShownLevel::new(level))
            .init_resource::<AnswerWithheld>()
            .insert_resource(shot.fade)
            .insert_resource(ChosenBackground(shot.background))
            .insert_resource(shot.viewpoint)
            .insert_resource(Orbit::posed(shot.camera))
            .insert_resource(Motion { reduced: true, ..default() })
            .insert_resource(shot.clone());
        if let Some(showing) = shot.showing {
            app.insert_resource(Playback::new(showing, false));
        }
        app.world_mut().resource_scope(|world, mut actors: Mut<Actors>| actors.place(world.resource(), None));
        let target = draw_to_memory(&mut app, pixels, scale_factor(&shot, pixels))?;
        app.insert_resource(HighGraphics(true));
        let mut renderer = Self { app, target };
        renderer.settle(report);
        Ok(renderer)
    }

    /// With no window, nothing else waits for the device, and frames would be queued faster than they are drawn.
    fn draw_frame(&mut self) {
        self.app.update();
        // A device that has failed returns no picture, which is then reported.
        let _ = self.app.world().resource::<RenderDevice>().poll(PollType::wait_indefinitely());
    }

    /// Runs until the search is done and the scene is built.
    fn settle(&mut self, report: impl Fn(f32)) {
        self.app.world_mut().resource_mut::<Activity>().work_is_pending();
        while self.app.world_mut().resource_mut::<Activity>().count_down() {
            self.draw_frame();
            if let Some(share) = self.app.world().get_resource().and_then(Playback::share_studied) {
                report(share);
            }
        }
    }

    pub fn picture(&mut self) -> Result<RgbaPicture, Failure> {
        let keep = |shot: On<ScreenshotCaptured>, mut taken: ResMut<Taken>| taken.0 = Some(shot.image.clone());
        self.app.world_mut().spawn(Screenshot(self.target.clone())).observe(keep);
        let asked = Instant::now();
        while asked.elapsed() < PATIENCE && self.app.should_exit().is_none() {
            self.draw_frame();
            if let Some(image) = self.app.world_mut().resource_mut::<Taken>().0.take() {
                return Ok(RgbaPicture { size: image.size().to_array(), rgba: image.data.unwrap_or_default() });
            }
        }
        Err(device_failed())
    }

    /// Sets the lantern on the route, at some minute. Returns none if there is no route.
    pub fn follow(&mut self, at: f64) -> Option<()> {
        let world = self.app.world_mut();
        let is_new = !world.contains_resource::<Following>();
        if is_new {
            let following = Following::new(route_on_show(world.get_resource(), world.resource())?)?;
            world.insert_resource(following);
        }
        world.resource_mut::<Following>().stop_at(at);
        self.catch_up(is_new);
        Some(())
    }

    /// Takes the lantern off the route, if it is on it.
    pub fn stop_following(&mut self) {
        let world = self.app.world_mut();
        let was_following = world.remove_resource::<Following>().is_some();
        if was_following {
            world.insert_resource(SceneOverlay::default());
            world.resource_scope(|world, mut actors: Mut<Actors>| actors.place(world.resource(), None));
            self.catch_up(true);
        }
    }

    /// The story may have to be told, or another floor built.
    fn catch_up(&mut self, has_much_changed: bool) {
        self.draw_frame();
        if has_much_changed || self.app.world().resource::<Activity>().is_building() {
            self.settle(drop);
        }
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
            scene::Cube,
            state::{LevelShown, View, Viewpoint},
        },
        dungeon::testing::level,
    };

    #[test]
    fn each_rock_and_tile_is_an_entity_and_switching_levels_and_views_leaves_none_behind() {
        let shot = Shot {
            showing: Some(default()),
            viewpoint: default(),
            camera: default(),
            fade: crate::app::state::MazeFade::FOR_WATCHING,
            background: None,
            content: Content::Search,
        };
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
                renderer.app.world_mut().trigger(LevelShown);
                renderer.app.insert_resource(Viewpoint { view, floor: 0 });
                renderer.settle(drop);
            }
            let world = renderer.app.world_mut();
            (world.query::<&Transform>().iter(world).count(), world.resource::<Assets<Mesh>>().len())
        };
        assert_eq!(round(), round());
    }
}
