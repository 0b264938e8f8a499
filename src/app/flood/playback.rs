//! A search being played back: where the timeline stands, and what that puts on show.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    sync::Arc,
};

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        art::palette,
        engine::{Activity, Job, JobPanicked, Motion, Phase},
        maps::WaterLayer,
        route::Following,
        state::{LevelShown, Solution, finish_search},
    },
    dungeon::{Cell, Fault},
    itinerary::Itinerary,
    say,
    search::{Algorithm, Distances, ExitDistances, Explanation, Exploration, Progress, Quiz, StateSpace, Survey},
};

/// The share of the timeline, after the search, in which the route draws itself.
const ROUTE_SHARE: f64 = 0.15;
const MOST_EXITS_AND_DOORS: usize = 4096;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(forget_level)
        .add_systems(Update, study_level.in_set(Phase::Solve).after(finish_search))
        .add_systems(Update, advance.in_set(Phase::Solve).after(study_level));
}

/// All that is worked out about a level in order to watch it.
pub(crate) struct Study {
    space: Arc<StateSpace>,
    pub distances: Distances,
    pub explanation: Explanation,
    /// In the order of [`Algorithm::ALL`]. All but the first are run only when they are asked for.
    pub searches: Vec<Arc<Exploration>>,
}

impl Study {
    fn new(exit_distances: &ExitDistances, progress: &Progress) -> Result<Self, Fault> {
        let space = Arc::new(StateSpace::widest(exit_distances.dungeon().clone(), progress)?);
        let explanation =
            Explanation::new(&Survey::of(space.clone(), progress), exit_distances, MOST_EXITS_AND_DOORS, progress);
        let distances = Distances::of(space.clone(), progress);
        let searches = vec![Arc::new(Exploration::new(&space, Algorithm::BreadthFirst, progress))];
        Ok(Self { space, distances, explanation, searches })
    }
}

/// What the viewer has chosen to see. An export is handed the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Showing {
    pub algorithm: Algorithm,
    /// Whether the timeline counts cells taken up and not minutes. Only breadth-first has minutes.
    pub by_step: bool,
    /// Where the timeline stands. Infinity is its end, however long it turns out to be.
    pub at: f64,
    pub answer_hidden: bool,
    pub numbers: bool,
    pub all_routes: bool,
    pub water_hidden: bool,
    /// All four searches are shown at once, in place of the scene.
    pub racing: bool,
    /// A flat grid in large type takes the whole window.
    pub presenting: bool,
    /// Those of [`Algorithm::ALL`] that a lesson is not about.
    pub left_out: [bool; 4],
    /// A slide shows where each cell was reached from, and ends by following that back.
    pub reads_route_back: bool,
}

impl Showing {
    /// Those that are on offer, and that race.
    pub fn searches(self) -> impl Iterator<Item = Algorithm> {
        Algorithm::ALL
            .into_iter()
            .zip(self.left_out)
            .filter(|&(_, is_left_out)| !is_left_out)
            .map(|(algorithm, _)| algorithm)
    }

    /// Whether grids take the scene's place.
    pub fn is_flat(self) -> bool {
        self.racing || self.presenting
    }
}

#[derive(Resource, Default)]
pub(crate) struct Playback {
    pub showing: Showing,
    pub playing: bool,
    /// In doublings of the usual speed.
    pub speed: i32,
    pub comparing: bool,
    pub hovered: Option<Cell>,
    /// While a pupil takes the steps.
    pub quiz: Option<Quiz>,
    /// The route is to be followed in the search's place, as soon as there is one.
    pub wants_route: bool,
    study: Option<Study>,
    /// The study of this level has been begun, whatever has come of it.
    has_begun: bool,
    /// A search ended in a panic.
    pub has_failed: bool,
    studying: Option<Job<Result<Study, Fault>>>,
    running_rivals: Option<Job<Vec<Arc<Exploration>>>>,
}

impl Playback {
    pub fn new(showing: Showing, playing: bool) -> Self {
        let comparing = showing.racing || showing.algorithm != Algorithm::BreadthFirst;
        Self { showing, playing, comparing, ..default() }
    }

    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    /// How far the search has been recorded, until it is ready to be played back.
    pub fn share_studied(&self) -> Option<f32> {
        self.studying.as_ref().map(|job| job.progress().share_done())
    }

    /// Whether the route is to come from the solution: the water of a large level is not ready, or stops short of an exit.
    pub fn lacks_route(&self, exit_distances: &ExitDistances) -> bool {
        const QUICK_TO_STUDY: usize = 1 << 20;
        match self.search() {
            None => self.study.is_none() && exit_distances.dungeon().dense_count() > QUICK_TO_STUDY,
            Some(search) => search.algorithm == Algorithm::BreadthFirst && search.capped,
        }
    }

    /// The search on show.
    pub fn search(&self) -> Option<&Arc<Exploration>> {
        self.study()?.searches.get(self.showing.algorithm as usize)
    }

    /// The way to the exit that the search on show has found.
    pub fn found_route(&self) -> Option<Itinerary> {
        let search = self.search()?;
        let moves = search.way_to(search.escape()?).map(|(direction, _)| direction);
        Some(Itinerary::new(search.dungeon(), search.state(0), moves))
    }

    /// The last minute or step of the search.
    pub fn search_end(&self) -> f64 {
        let own = |search: &Arc<Exploration>| {
            if self.showing.by_step { search.steps() as f64 - 1.0 } else { search.last_minute().into() }
        };
        self.race_end().or(self.search().map(own)).unwrap_or(0.0)
    }

    /// The end of the timeline, which leaves time for the route to draw itself.
    pub fn end(&self) -> f64 {
        if let Some(moves) = self.moves_to_read_back() {
            return self.search_end() + f64::from(moves) + 1.0;
        }
        let has_route = self.search().is_some_and(|search| search.escape().is_some()) && !self.showing.answer_hidden;
        let has_more = has_route || self.showing.racing;
        self.search_end() + if has_more { (self.search_end() * ROUTE_SHARE).ceil().max(1.0) } else { 0.0 }
    }

    /// How far the water has come.
    pub fn flood(&self) -> f64 {
        self.showing.at.min(self.search_end())
    }

    /// How much has passed of the time after the search.
    pub(super) fn past_the_search(&self) -> f64 {
        ((self.showing.at - self.search_end()) / (self.end() - self.search_end()).max(1.0)).clamp(0.0, 1.0)
    }

    /// How much of the route is drawn, from the exit back.
    pub fn reveal(&self) -> f32 {
        self.past_the_search() as f32 * f32::from(!self.showing.answer_hidden)
    }

    pub fn is_over(&self) -> bool {
        self.search().is_some() && self.showing.at >= self.search_end()
    }

    /// The minutes that the colours run over.
    pub fn colour_range(&self) -> f32 {
        let shortest = self.study().map_or(1, |study| study.searches[0].last_minute());
        self.search().and_then(|search| search.minutes()).unwrap_or(0).max(shortest).max(1) as f32
    }

    /// For how many minutes or steps fresh water stays bright.
    pub fn front_width(&self) -> f32 {
        // Every path wets each cell early on, and then only goes over them again.
        let cells = self.study().and_then(|study| study.explanation.reachable).map_or(f32::MAX, |cells| cells as f32);
        let span = self.search_end() as f32;
        let span = if self.showing.algorithm == Algorithm::EveryPath { span.min(cells) } else { span };
        (span / if self.showing.by_step { 60.0 } else { 45.0 }).clamp(1.5, 2000.0)
    }

    /// The steps of `search` that have made a cell wet by now, the earliest first.
    pub fn wet(&self, search: &Exploration, cell: Cell) -> Vec<usize> {
        let now = if self.showing.by_step { self.showing.at.min(search.steps() as f64 - 1.0) } else { self.flood() };
        let mut steps = search.visits_to(cell);
        steps.retain(|&step| self.time_of(search, step) <= now);
        steps
    }

    fn time_of(&self, search: &Exploration, step: usize) -> f64 {
        if self.showing.by_step { step as f64 } else { search.visit(step).minutes.into() }
    }

    /// A cell's colour on a map, to match the water in the scene.
    pub fn wash(&self, search: &Exploration, cell: Cell) -> Option<Color32> {
        let step = *self.wet(search, cell).last().filter(|_| !self.showing.water_hidden)?;
        let visit = search.visit(step);
        let mut colour =
            visit.wave.map_or_else(|| palette::water(visit.minutes as f32 / self.colour_range()), palette::wave);
        if self.shows_all_routes() {
            let on_a_route = self.study()?.explanation.on_a_shortest_route.contains(cell);
            colour = if on_a_route { palette::ALL_ROUTES } else { colour.lerp_to_gamma(palette::WELL, 0.4) };
        }
        let is_front =
            self.flood() - self.time_of(search, step) < f64::from(self.front_width() * 0.6) && self.reveal() == 0.0;
        Some(if is_front { colour.lerp_to_gamma(Color32::WHITE, 0.75) } else { colour })
    }

    /// The search as a layer of the maps.
    pub fn map_layer(&self) -> WaterLayer<'_> {
        WaterLayer {
            colour_at: Box::new(|cell| self.wash(self.search()?, cell)),
            version: BuildHasherDefault::<DefaultHasher>::default().hash_one(self.version()),
            route_revealed: self.reveal(),
        }
    }

    /// Differs whenever the colours of [`Self::wash`] do.
    pub fn version(&self) -> impl Hash + use<> {
        let Showing { algorithm, by_step, at, water_hidden, .. } = self.showing;
        (
            self.search().is_some(),
            water_hidden,
            algorithm as u8,
            by_step,
            at as u64,
            self.reveal() > 0.0,
            self.shows_all_routes(),
        )
    }

    /// Gives the minute at which the search on show came to a cell, if it has by now. Every path keeps no such minutes
    /// but those along the path in hand, or its best.
    pub fn minutes_at(&self) -> impl Fn(Cell) -> Option<u32> {
        let search = self.search().filter(|_| !(self.showing.answer_hidden && self.is_over()));
        let path = search.filter(|search| search.algorithm == Algorithm::EveryPath).map(|search| {
            let end = if self.is_over() { search.escape().unwrap_or(0) } else { self.flood() as usize };
            let cells = search.way_to(end).map(|(_, state)| state.cell);
            HashMap::<Cell, u32>::from_iter([search.state(0).cell].into_iter().chain(cells).zip(0..))
        });
        move |cell| match &path {
            Some(path) => path.get(&cell).copied(),
            None => Some(search?.visit(*self.wet(search?, cell).first()?).minutes),
        }
    }

    /// Where the timeline stands, in words.
    pub fn moment(&self) -> String {
        match self.quiz.as_ref().map_or(self.flood() as usize, |quiz| quiz.moment().0) {
            _ if self.withholds_end() => say::search::the_answer_is_hidden().into(),
            _ if self.showing.racing && self.showing.at > self.search_end() => say::search::finish().into(),
            step if self.showing.by_step => say::search::step(step + 1),
            minute => say::common::minute(minute),
        }
    }

    pub fn shows_all_routes(&self) -> bool {
        self.showing.all_routes && !self.showing.answer_hidden
    }

    /// Changes what the timeline counts, keeping its place.
    pub fn count_steps(&mut self, by_step: bool) {
        if let Some(search) = self.search()
            && by_step != self.showing.by_step
        {
            self.showing.at = match (by_step, self.flood()) {
                _ if self.showing.at > self.search_end() => f64::INFINITY,
                (true, minute) => search.front(minute as u32).end.min(search.steps()) as f64 - 1.0,
                (false, step) => search.visit((step as usize).min(search.steps() - 1)).minutes.into(),
            };
        }
        self.showing.by_step = by_step;
    }

    pub fn seek(&mut self, at: f64) {
        self.showing.at = if self.search().is_some() && at >= self.end() { f64::INFINITY } else { at.max(0.0) };
    }

    pub fn position(&self) -> f64 {
        self.showing.at.min(self.end())
    }
}

/// In Watch, unless the route is being followed.
pub(super) fn is_search_on_show(playback: Option<Res<Playback>>, following: Option<Res<Following>>) -> bool {
    playback.is_some() && following.is_none()
}

/// The route of the search on show, or else a shortest one.
pub(crate) fn route_on_show(playback: Option<&Playback>, solution: &Solution) -> Option<Itinerary> {
    let exit_distances = solution.exit_distances()?;
    match playback {
        Some(playback) if !playback.lacks_route(exit_distances) && playback.study.is_some() => playback.found_route(),
        _ => Some(Itinerary::shortest(exit_distances, exit_distances.dungeon().start(), Itinerary::MOST_STEPS)),
    }
}

/// What the viewer has chosen outlasts a change of level, and nothing else does.
fn forget_level(_: On<LevelShown>, mut playback: If<ResMut<Playback>>) {
    let Playback { showing, playing, speed, comparing, wants_route, .. } = **playback;
    **playback = Playback { showing, playing, speed, comparing, wants_route, ..default() };
}

/// The verdict comes first, and has the processor to itself.
fn study_level(mut playback: If<ResMut<Playback>>, solution: Res<Solution>, mut activity: ResMut<Activity>) {
    let playback = &mut **playback;
    if !playback.has_begun
        && let Some(exit_distances) = solution.exit_distances().cloned()
    {
        playback.has_begun = true;
        playback.studying = Some(Job::start(move |progress| Study::new(&exit_distances, progress)));
    }
    match Job::finish(&mut playback.studying) {
        Some(Ok(study)) => playback.study = study.ok(),
        Some(Err(JobPanicked)) => playback.has_failed = true,
        None => {}
    }
    if let Some(study) = &mut playback.study {
        if playback.comparing && study.searches.len() == 1 && playback.running_rivals.is_none() && !playback.has_failed
        {
            let space = study.space.clone();
            let race = move |progress: &Progress| {
                Algorithm::ALL[1..].iter().map(|&rival| Arc::new(Exploration::new(&space, rival, progress))).collect()
            };
            playback.running_rivals = Some(Job::start(race));
        }
        match Job::finish(&mut playback.running_rivals) {
            Some(Ok(rivals)) => study.searches.extend(rivals),
            Some(Err(JobPanicked)) => playback.has_failed = true,
            None => {}
        }
    }
    if playback.studying.is_some() || playback.running_rivals.is_some() {
        activity.work_is_pending();
    }
}

/// At the usual speed a search takes a few seconds a dozen minutes, but never very long.
fn advance(mut playback: If<ResMut<Playback>>, motion: Res<Motion>, mut activity: ResMut<Activity>) {
    if playback.playing && playback.search().is_some() && (!playback.showing.racing || playback.rivals().is_some()) {
        let (least, longest) = match playback.showing {
            Showing { presenting: true, racing: false, .. } => (0.6, 240.0),
            Showing { racing: true, .. } => (3.0, 20.0),
            Showing { by_step: true, .. } => (7.0, 40.0),
            _ => (3.5, 16.0),
        };
        let pace = (playback.end() / longest).max(least) * 2f64.powi(playback.speed);
        let at = playback.position() + pace * f64::from(motion.seconds);
        playback.seek(at);
        playback.playing = playback.showing.at.is_finite();

        activity.work_is_pending();
    }
}

#[cfg(test)]
impl Playback {
    /// A playback that needs no systems to run.
    pub fn of(dungeon: &crate::dungeon::Dungeon, showing: Showing) -> Self {
        let mut study = Study::new(Solution::of(dungeon).exit_distances().unwrap(), &Progress::default()).unwrap();
        let space = study.space.clone();
        study.searches.extend(
            Algorithm::ALL[1..].iter().map(|&rival| Arc::new(Exploration::new(&space, rival, &Progress::default()))),
        );
        Self { study: Some(study), ..Self::new(showing, false) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    #[test]
    fn the_start_is_still_the_start_before_the_search_is_ready() {
        let mut playback = Playback::default();
        playback.seek(0.0);
        assert_eq!(playback.showing.at, 0.0);
    }

    #[test]
    fn the_water_spreads_a_cell_a_minute_and_then_the_route_draws_itself() {
        let mut playback = Playback::of(&dungeon("..S..E"), Showing::default());
        let wet = |playback: &Playback| {
            (0..6)
                .filter(|&column| playback.wash(playback.search().unwrap(), Cell::new(0, 0, column)).is_some())
                .count()
        };
        assert_eq!((wet(&playback), playback.reveal()), (1, 0.0));
        playback.seek(2.0);
        playback.count_steps(true);
        assert_eq!((wet(&playback), playback.position()), (5, 4.0));
        playback.seek(99.0);
        assert_eq!((wet(&playback), playback.reveal()), (6, 1.0));
        playback.showing.answer_hidden = true;
        assert_eq!(playback.reveal(), 0.0);
    }

    #[test]
    fn every_path_has_a_narrow_front_and_numbers_that_agree_with_its_route() {
        let showing = Showing { algorithm: Algorithm::EveryPath, by_step: true, at: f64::INFINITY, ..default() };
        let playback = Playback::of(&dungeon("S.../..../..../E..."), showing);
        assert_eq!([0, 1, 2, 3].map(|row| Cell::new(0, row, 0)).map(playback.minutes_at()), [0, 1, 2, 3].map(Some));
        assert_eq!((playback.minutes_at()(Cell::new(0, 0, 1)), playback.front_width()), (None, 1.5));
    }

    #[test]
    fn the_route_on_show_is_that_of_the_search_on_show() {
        let room = dungeon("S./E.");
        let depth_first = Playback::of(&room, Showing { algorithm: Algorithm::DepthFirst, ..default() });
        let minutes = |playback| route_on_show(playback, &Solution::of(&room)).unwrap().minutes();
        assert_eq!([None, Some(&depth_first)].map(minutes), [1, 3]);
    }
}
