//! Short messages that go away by themselves.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Order},
};

use super::{
    Layer, icon,
    theme::regular,
    widgets::{floating, icon_and_words},
};
use crate::{
    app::{camera::Viewport, motion::Motion, palette::*, rest::Activity},
    formats::printable,
};

const MOST_SHOWN: usize = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(Update, age_notices)
        .add_systems(EguiPrimaryContextPass, show_notices.in_set(Layer::Dialogs))
        .add_observer(|notice: On<Notice>, mut notices: ResMut<Notices>| {
            notices.0.retain(|old| old.words != notice.words);
            let surplus = notices.0.len().saturating_sub(MOST_SHOWN - 1);
            notices.0.drain(..surplus);
            notices.0.push(notice.clone());
        });
}

#[derive(Event, Clone)]
pub struct Notice {
    words: String,
    icon: &'static str,
    colour: Color32,
    seconds_left: f32,
}

impl Notice {
    pub fn info(words: impl AsRef<str>) -> Self {
        Self { words: printable(words.as_ref()), icon: icon::INFO, colour: TEXT, seconds_left: 3.0 }
    }

    /// Shown only for as long as it is sent again each frame.
    pub fn busy(words: impl AsRef<str>) -> Self {
        Self { icon: icon::HOURGLASS, seconds_left: 0.3, ..Self::info(words) }
    }

    pub fn done(words: impl AsRef<str>) -> Self {
        Self { icon: icon::CHECK_CIRCLE, colour: EXIT, ..Self::info(words) }
    }

    pub fn warning(words: impl AsRef<str>) -> Self {
        Self { icon: icon::WARNING, colour: PLAYER, seconds_left: 8.0, ..Self::info(words) }
    }
}

#[derive(Resource, Default)]
struct Notices(Vec<Notice>);

fn age_notices(mut notices: ResMut<Notices>, motion: Res<Motion>, mut activity: ResMut<Activity>) {
    notices.0.retain_mut(|notice| {
        activity.work_is_pending();
        notice.seconds_left -= motion.seconds;
        notice.seconds_left > 0.0
    });
}

fn show_notices(mut contexts: EguiContexts, notices: Res<Notices>, viewport: Res<Viewport>) -> Result {
    let painter = contexts.ctx_mut()?.layer_painter(egui::LayerId::new(Order::Tooltip, "notices".into()));
    let mut top = viewport.free.center_top() + egui::vec2(0.0, 22.0);
    for notice in &notices.0 {
        let mut job = icon_and_words(notice.icon, &notice.words, regular(13.0), notice.colour);
        job.wrap.max_width = (viewport.free.width() - 150.0).clamp(200.0, 560.0);
        job.wrap.max_rows = 4;
        let galley = painter.layout_job(job);
        let rect = Align2::CENTER_TOP.anchor_size(top, galley.size());
        painter.add(floating(notice.colour).inner_margin(egui::Margin::symmetric(12, 7)).paint(rect));
        painter.galley(rect.min, galley, notice.colour);
        top.y += rect.height() + 22.0;
    }
    Ok(())
}
