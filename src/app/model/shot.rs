//! What an export is to show.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Showing, Viewpoint};

/// Where the user has put the camera, as a change from where the view would put it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Pose {
    /// Round, then down.
    pub turned: [f32; 2],
    /// The logarithm of how much further away it is.
    pub zoomed_out: f32,
    pub panned: [f32; 3],
    /// Shows all of the level, however large.
    pub framed: bool,
}

impl Pose {
    pub fn everything() -> Self {
        Self { framed: true, ..default() }
    }
}

/// All that says what to draw, besides the level. The window hands its own to `render`.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Shot {
    /// With none, there is no search on show, and the route is a shortest one.
    pub showing: Option<Showing>,
    pub viewpoint: Viewpoint,
    pub camera: Pose,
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
