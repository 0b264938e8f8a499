//! What an export is to show.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        flood::Showing,
        scene::Pose,
        state::{MazeFade, Viewpoint},
    },
    cli::Background,
};

/// All that says what to draw, besides the level. The window hands its own to `render`.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Shot {
    /// With none, there is no search on show, and the route is a shortest one.
    pub showing: Option<Showing>,
    pub viewpoint: Viewpoint,
    pub camera: Pose,
    pub fade: MazeFade,
    /// With none, it is the one that the view has in the window.
    pub background: Option<Background>,
    pub content: Content,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Content {
    Search,
    /// For a film.
    SearchThenRoute,
    /// The route being followed, up to this minute.
    Route(f64),
    Plan,
}
