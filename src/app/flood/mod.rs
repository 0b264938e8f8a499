//! All that shows a search: its playback, the water, the race and the slides.

mod acting;
mod numbers;
mod overlay;
mod playback;
mod race;
mod slides;
mod stepping;
mod water;

use bevy::prelude::*;

pub(crate) use self::{
    numbers::number_cells,
    playback::{Playback, Showing, Study, route_on_show},
    slides::{SlideTargets, paint_cards, paint_race, paint_slide},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((playback::plugin, acting::plugin, overlay::plugin, water::plugin));
}
