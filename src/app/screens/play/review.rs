//! The review of an escape or of a pasted route: the run on the strip, beside a shortest route, to be scrubbed.

use std::sync::Arc;

use bevy::prelude::*;

use super::pasted::Diagnosis;
use crate::{
    app::{
        engine::Phase,
        route::{Following, OtherRun, SentRun},
        scene::Stage,
        state::{Action, CurrentGame, Mark, MarkKind, Solution, on_screen},
    },
    dungeon::Dungeon,
    game::{Attempt, Effect, Screen},
    itinerary::{Itinerary, Milestone},
    run::wrong_turns,
    say,
    search::ExitDistances,
};

pub(super) fn plugin(app: &mut App) {
    let is_due = on_screen(Screen::Play).and_then(not(resource_exists::<Following>));
    app.add_systems(Update, begin_review.in_set(Phase::Solve).run_if(is_due))
        .add_observer(end_review)
        .add_observer(show_try);
}

fn begin_review(game: Res<CurrentGame>, solution: Res<Solution>, mut commands: Commands) {
    if let Some(attempt) = game.open().attempt.as_ref().filter(|attempt| attempt.reviewing)
        && let Some(exit_distances) = solution.exit_distances()
    {
        commands.insert_resource(review_of(attempt, exit_distances));
    }
}

/// It opens where the run first went wrong.
fn review_of(attempt: &Attempt, exit_distances: &ExitDistances) -> Following {
    let run = &attempt.run;
    let start = run.states()[0];
    let shortest = Itinerary::shortest(exit_distances, start, Itinerary::MOST_STEPS);
    if let Some(history) = attempt.history.clone() {
        let found =
            history.minutes_lived().flat_map(|(before, after)| Milestone::between(run.dungeon(), before, after));
        let sent = SentRun { found: Arc::new(found.collect()), shown: history.tries.len() - 1, history };
        return Following::comparing(shortest, try_on_show(sent, run.dungeon()), 0);
    }
    let mut other = OtherRun::new(Itinerary::new(run.dungeon(), start, run.moves().iter().copied()), None);
    other.fatal = run.fatal_move().map(|(direction, _)| direction);
    other.wrong_turns = wrong_turns(run, exit_distances);
    let mut first_minute = other.wrong_turns.first().map_or(0, |turn| turn.number - 1);
    if attempt.pasted.is_some() {
        let marks = Diagnosis::of(attempt, exit_distances).marks;
        if marks.first().is_some_and(|mark| mark.kind == MarkKind::Fault) {
            first_minute = other.profile.minutes();
        }
        other.marks.extend(marks.into_iter().map(|mark| (0..=usize::MAX, mark)));
    } else {
        for turn in &other.wrong_turns {
            let mark = Mark::labelled(turn.cell, MarkKind::WrongTurn, say::marks::minutes_lost(turn.minutes));
            other.marks.push((turn.number - 1..=turn.number - 1 + turn.minutes as usize, mark));
        }
    }
    Following::comparing(shortest, other, first_minute)
}

fn try_on_show(sent: SentRun, dungeon: &Dungeon) -> OtherRun {
    let each = sent.history.tries[sent.shown];
    let mut moves = sent.history.moves_of(each);
    let fatal = moves.pop_if(|_| each.is_fatal);
    OtherRun { fatal, sent: Some(sent), ..OtherRun::new(Itinerary::new(dungeon, dungeon.start(), moves), None) }
}

/// A try that was taken back plays from where it left the moves that stand.
fn show_try(action: On<Action>, mut following: If<ResMut<Following>>) {
    if let Action::ShowTry(shown) = *action
        && let Some(sent) = following.other().and_then(|other| other.sent.clone())
        && let Some(&each) = sent.history.tries.get(shown)
    {
        let first_minute = if each == sent.history.standing() { 0 } else { each.kept };
        let other = try_on_show(SentRun { shown, ..sent }, following.route().dungeon());
        following.play_other(other, first_minute);
    }
}

/// The pieces go back to where the run left them, so that an undo is acted out from there.
fn end_review(effect: On<Effect>, following: If<Res<Following>>, mut stage: Stage, mut commands: Commands) {
    if *effect == Effect::Reviewing(false) && following.other().is_some_and(|other| other.aside.is_none()) {
        stage.actors.place(&stage.shown, Some(following.walked().last_state()));
        stage.follow_lantern();
        commands.remove_resource::<Following>();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dungeon::testing::dungeon, game::Purpose, run::Run};

    #[test]
    fn a_sent_run_opens_on_the_moves_that_stand_and_knows_what_any_try_found() {
        let level = dungeon("aS.AE");
        let mut attempt = Attempt::new(level.clone(), Purpose::Replay);
        attempt.history = Some(Arc::new(crate::run::History::read(&level, "WzE").unwrap()));
        let review = review_of(&attempt, Solution::of(&level).exit_distances().unwrap());
        let sent = review.other().unwrap().sent.as_ref().unwrap();
        assert_eq!((review.minutes(), sent.shown, sent.found.len()), (1, 1, 1));
    }

    #[test]
    fn a_review_opens_on_the_first_wrong_turn_with_both_runs() {
        let level = dungeon("S..E/#.##");
        let mut attempt = Attempt::new(level.clone(), Purpose::Play);
        attempt.run = Run::replay(level.clone(), "ESNEE").unwrap();
        let review = review_of(&attempt, Solution::of(&level).exit_distances().unwrap());
        assert_eq!([review.minute(), review.route().minutes(), review.minutes()], [1, 3, 5]);
        assert_eq!(review.other().unwrap().marks[0].1.label, Some(say::marks::minutes_lost(2u32)));
    }
}
