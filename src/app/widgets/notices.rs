//! Short messages that go away by themselves.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass, egui,
    egui::{Align2, Color32, Order},
};

use super::{
    Layer, icon,
    parts::{floating, icon_and_words},
    theme::{GAP, regular},
};
use crate::{
    app::{
        art::palette::*,
        engine::{Activity, Motion},
        scene::{FloatingPanels, Viewport},
    },
    game::{Notice, Tone},
};

const MOST_SHOWN: usize = 3;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(Update, age_notices)
        .add_systems(EguiPrimaryContextPass, show_notices.in_set(Layer::Dialogs))
        .add_observer(|notice: On<Notice>, mut notices: ResMut<Notices>| {
            // A passing remark is outdated by the next.
            notices.0.retain(|(old, _)| old.words != notice.words && [old.tone, notice.tone] != [Tone::Info; 2]);
            let surplus = notices.0.len().saturating_sub(MOST_SHOWN - 1);
            notices.0.drain(..surplus);
            notices.0.push((notice.clone(), style(notice.tone).2));
        });
}

/// The icon, the colour, and the seconds for which it stays.
fn style(tone: Tone) -> (&'static str, Color32, f32) {
    match tone {
        Tone::Info => (icon::INFO, TEXT, 3.0),
        Tone::Busy => (icon::HOURGLASS, TEXT, 0.3),
        Tone::Done => (icon::CHECK_CIRCLE, EXIT, 3.0),
        Tone::Warning => (icon::WARNING, PLAYER, 8.0),
    }
}

/// Each with the seconds that it has left.
#[derive(Resource, Default)]
struct Notices(Vec<(Notice, f32)>);

fn age_notices(mut notices: ResMut<Notices>, motion: Res<Motion>, mut activity: ResMut<Activity>) {
    notices.0.retain_mut(|(_, seconds_left)| {
        activity.work_is_pending();
        *seconds_left -= motion.seconds;
        *seconds_left > 0.0
    });
}

fn show_notices(
    mut contexts: EguiContexts,
    notices: Res<Notices>,
    viewport: Res<Viewport>,
    panels: Res<FloatingPanels>,
) -> Result {
    const PADDING: egui::Vec2 = egui::vec2(13.0, 8.0);
    let painter = contexts.ctx_mut()?.layer_painter(egui::LayerId::new(Order::Tooltip, "notices".into()));
    let mut foot = viewport.free.center_bottom() - egui::vec2(0.0, GAP);
    for (notice, _) in notices.0.iter().rev() {
        let (glyph, colour, _) = style(notice.tone);
        let mut job = icon_and_words(glyph, &notice.words.to_string(), regular(13.0), colour);
        job.wrap.max_width = (viewport.free.width() - 60.0).clamp(200.0, 860.0);
        job.wrap.max_rows = 4;
        let galley = painter.layout_job(job);
        let mut place = Align2::CENTER_BOTTOM.anchor_size(foot, galley.size() + 2.0 * PADDING);
        // It rises clear of the buttons and cards along the bottom.
        while let Some(panel) =
            panels.0.iter().find(|panel| panel.intersects(place) && panel.top() > viewport.free.center().y)
        {
            place = place.translate(egui::vec2(0.0, panel.top() - 6.0 - place.bottom()));
        }
        painter.add(floating(colour).inner_margin(0).paint(place));
        painter.galley(place.min + PADDING, galley, colour);
        foot = place.center_top() - egui::vec2(0.0, 6.0);
    }
    Ok(())
}
