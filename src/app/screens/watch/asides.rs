//! The runs that a puzzle's story plays in place of its route: the straight walk, a bypass, and a mistake.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    app::{
        engine::{Activity, Job, Phase},
        route::{Following, OtherRun},
        state::{Action, Aside, Mark, MarkKind},
    },
    dungeon::Stop,
    itinerary::{DeadEnd, Itinerary, Prospects, Step},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ProspectSearch>()
        .add_observer(show_aside)
        .add_systems(Update, show_losses.in_set(Phase::Solve));
}

/// For what is still possible after the mistake on show.
#[derive(Resource, Default)]
struct ProspectSearch(Option<Job<(DeadEnd, Option<Prospects>)>>);

fn show_aside(action: On<Action>, mut following: If<ResMut<Following>>, mut search: ResMut<ProspectSearch>) {
    let Action::ShowAside(aside) = *action else { return };
    // A review keeps the player's run on show.
    if following.other().is_some_and(|other| other.aside.is_none()) {
        return;
    }
    search.0 = None;
    let Some(other) = aside.and_then(|aside| run_of(aside, &following)) else { return following.drop_other() };
    let mut first_minute = 0;
    if let Some(dead_end) = other.dead_end() {
        first_minute = dead_end.minute;
        let run = other.profile.route.clone();
        search.0 =
            Some(Job::start(move |progress| (dead_end, Prospects::after(run.dungeon(), run.last_state(), progress))));
    }
    following.play_other(other, first_minute);
}

pub(super) fn run_of(aside: Aside, following: &Following) -> Option<OtherRun> {
    let telling = following.telling()?;
    let route = following.route();
    let run = |moves: Vec<_>| OtherRun::new(Itinerary::new(route.dungeon(), route.state_at(0), moves), Some(aside));
    Some(match aside {
        Aside::Bypass(number) => run(telling.story.milestones.get(number)?.bypass.clone()?),
        Aside::DeadEnd(DeadEnd { minute, mistake }) => run(route.moves().take(minute).chain([mistake]).collect()),
        Aside::Straight => {
            let planned = telling.straight.as_ref()?;
            let mut other = run(planned.moves().collect());
            let made = other.profile.minutes();
            // The cells that it meant to go on by show where it was heading.
            for step in &planned.steps()[made..] {
                other.marks.push((0..=usize::MAX, Mark::new(step.entered, MarkKind::OpenStep)));
            }
            match failure_of(&other, planned) {
                Some((step, Stop::Fatal(_))) => other.fatal = Some(step.direction),
                Some((step, Stop::Refused(_))) => {
                    other.marks.push((made..=made, Mark::new(step.entered, MarkKind::WrongTurn)))
                }
                None => {}
            }
            other
        }
    })
}

/// The first step of the `planned` walk that the straight run could not take, and why.
pub(super) fn failure_of(run: &OtherRun, planned: &Itinerary) -> Option<(Step, Stop)> {
    let walked = &run.profile.route;
    let step = *planned.steps().get(walked.minutes())?;
    Some((step, walked.dungeon().step(walked.last_state(), step.direction).err()?))
}

fn show_losses(
    mut search: ResMut<ProspectSearch>,
    mut following: If<ResMut<Following>>,
    mut activity: ResMut<Activity>,
) {
    if search.0.is_some() {
        activity.work_is_pending();
    }
    if let Some(Ok((dead_end, Some(prospects)))) = Job::finish(&mut search.0)
        && following.other().and_then(OtherRun::dead_end) == Some(dead_end)
    {
        mark_losses(&mut following, dead_end, &prospects);
    }
}

/// The milestones still to come that can no longer be achieved, and the cells of the route that can no longer be reached.
fn mark_losses(following: &mut Following, dead_end: DeadEnd, prospects: &Prospects) {
    let Some(telling) = following.telling() else { return };
    let by_the_mistake = following.walked().milestones_of(dead_end.minute);
    let to_come =
        telling.story.milestones.iter().filter(|each| each.minute > dead_end.minute).map(|each| each.milestone);
    let lost = to_come
        .filter(|milestone| !prospects.milestones.contains(milestone) && !by_the_mistake.contains(milestone))
        .collect();
    let ahead = following.route().steps()[dead_end.minute..].iter().map(Step::to);
    let out_of_reach: BTreeSet<_> = ahead.filter(|cell| !prospects.cells.contains(cell)).collect();
    if let Some(other) = following.other_mut() {
        other.lost_milestones = lost;
        let end = other.minutes();
        other.marks.extend(out_of_reach.into_iter().map(|cell| (end..=end, Mark::new(cell, MarkKind::OutOfReach))));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dungeon::{Direction, Refusal, testing::dungeon},
        itinerary::Milestone,
    };

    #[test]
    fn the_straight_walk_is_played_up_to_where_it_fails() {
        let failure = |picture| {
            let following = Following::told(&dungeon(picture));
            let run = run_of(Aside::Straight, &following).unwrap();
            let planned = following.telling().unwrap().straight.as_ref().unwrap();
            (run.minutes(), failure_of(&run, planned).map(|(_, stop)| stop))
        };
        assert_eq!(failure("LS.+E"), (1, Some(Stop::Refused(Refusal::Gate))));
        assert_eq!(
            failure("#######/#...ME#/##.#..#/####..#/#.S...#/#######").1,
            Some(Stop::Refused(Refusal::Minotaur))
        );
        assert_eq!(failure("LS.E"), (2, None));
    }

    #[test]
    fn a_mistake_shows_the_milestones_and_the_cells_that_it_has_cost() {
        let mut following = Following::told(&dungeon("#S.#/_@.#/#..#/##+E"));
        let dead_end = *following.telling().unwrap().story.dead_ends.first().unwrap();
        assert_eq!(dead_end.mistake, Direction::South);
        following.play_other(run_of(Aside::DeadEnd(dead_end), &following).unwrap(), 0);
        let lost = following.walked();
        let prospects = Prospects::after(lost.dungeon(), lost.last_state(), &default()).unwrap();
        mark_losses(&mut following, dead_end, &prospects);
        let other = following.other().unwrap();
        assert!(matches!(other.lost_milestones[..], [Milestone::OnPlate { .. }]));
        assert!(other.marks.iter().any(|(_, mark)| following.route().dungeon().is_exit(mark.cell)));
    }
}
