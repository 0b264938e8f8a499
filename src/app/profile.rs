//! What is kept between runs of the program.

use bevy::prelude::*;

use super::ui::notices::Notice;
use crate::store::{Home, Settings, Stored};

pub(super) fn plugin(app: &mut App) {
    let home = Home::find();
    app.insert_resource(Profile { settings: Stored::load(home.settings()), home }).add_systems(Update, pass_on_notices);
}

#[derive(Resource)]
pub(super) struct Profile {
    pub home: Home,
    pub settings: Stored<Settings>,
}

fn pass_on_notices(mut profile: ResMut<Profile>, mut commands: Commands) {
    let profile = profile.bypass_change_detection();
    profile.settings.take_notices().into_iter().for_each(|notice| commands.trigger(Notice::warning(notice)));
}
