//! What Watch says while the route is followed: on a puzzle, why the plain way fails and what each piece is worth.

use bevy_egui::egui::Ui;

use super::asides::failure_of;
use crate::{
    app::{
        art::{
            Portrait,
            palette::{DANGER, PLAYER, ROUTE, TEXT},
        },
        flood::Playback,
        labels::{Label, Labels, PieceWords, describe, piece_line},
        route::{Following, OtherRun, Telling},
        scene::SceneView,
        state::{Action, Aside},
        widgets::{Button, Controls, bold, remark, text},
    },
    dungeon::{Cell, Fate, Refusal, Stop, Tile},
    say,
    search::{Algorithm, Finding},
};

/// The card's list of pieces takes no line this near the window's foot, where the timeline is. Any piece says what it is
/// worth when it is pointed at.
const LEFT_FOR_THE_TIMELINE: f32 = 280.0;

/// What Esc does in place of opening the menu. A puzzle's story has nothing behind it.
pub(super) fn way_back(following: &Following) -> Option<Action> {
    if following.other().is_some() {
        Some(Action::ShowAside(None))
    } else {
        (!following.route().dungeon().has_moving_parts()).then_some(Action::Follow)
    }
}

/// For the card. Returns the cell of the piece whose line is pointed at.
pub(super) fn tell(ui: &mut Ui, following: &Following, playback: &Playback, controls: &mut Controls) -> Option<Cell> {
    if let Some(search) = playback.search().filter(|search| search.algorithm != Algorithm::BreadthFirst) {
        remark(ui, say::search::gives(search.algorithm, playback.result_of(search).0));
    }
    let telling = following.telling()?;
    ui.add_space(4.0);
    let Some(other) = following.other() else {
        if telling.straight.is_some() {
            let button =
                Button::new("", say::story::why_not_go_straight()).lit(true, ROUTE).width(ui.available_width());
            controls.button(ui, button, Action::ShowAside(Some(Aside::Straight)));
        }
        return None;
    };
    let (heading, words) = aside_in_words(other, telling, following.route().minutes());
    ui.label(text(heading, bold(14.0), if other.profile.route.reaches_exit() { PLAYER } else { DANGER }));
    remark(ui, words);
    ui.add_space(6.0);
    controls.button(
        ui,
        Button::new("", say::story::back_to_the_route()).width(ui.available_width()),
        Action::ShowAside(None),
    );
    if other.aside == Some(Aside::Straight) { list_pieces(ui, telling, following) } else { None }
}

fn list_pieces(ui: &mut Ui, telling: &Telling, following: &Following) -> Option<Cell> {
    let mut pointed = None;
    for worth in worth_of_pieces(telling, following) {
        if ui.cursor().top() > ui.ctx().content_rect().bottom() - LEFT_FOR_THE_TIMELINE {
            break;
        }
        if ui.scope(|ui| piece_line(ui, Portrait::Of(worth.piece), 32.0, &worth.words)).response.contains_pointer() {
            pointed = worth.cells.first().copied();
        }
    }
    pointed
}

fn aside_in_words(other: &OtherRun, telling: &Telling, shortest: usize) -> (&'static str, String) {
    let minutes = other.profile.minutes();
    let against_the_route = match minutes.saturating_sub(shortest) {
        0 => say::story::as_quick().into(),
        more => say::story::slower(minutes, more),
    };
    match other.aside {
        Some(Aside::DeadEnd(_)) => {
            let lost = other.lost_milestones.first().map(|&lost| say::story::can_no_longer_happen(lost));
            (say::story::dead_end(), lost.unwrap_or(say::story::no_move_leads_out().into()))
        }
        Some(Aside::Straight) => match telling.straight.as_ref().and_then(|planned| failure_of(other, planned)) {
            None => (say::story::going_straight_works(), against_the_route),
            Some((_, stop)) => (say::story::going_straight_fails(), failure_in_words(stop, other.minutes())),
        },
        Some(Aside::Bypass(_)) | None => (say::common::a_way_round(), against_the_route),
    }
}

fn failure_in_words(stop: Stop, minute: usize) -> String {
    match stop {
        Stop::Fatal(Fate::Caught) => say::story::caught_at(minute),
        Stop::Fatal(Fate::Crushed) => say::story::crushed_at(minute),
        Stop::Refused(Refusal::Gate) => say::story::gate_at(minute),
        Stop::Refused(Refusal::Locked(_)) => say::story::door_at(minute),
        Stop::Refused(Refusal::Minotaur) => say::story::minotaur_at(minute),
        Stop::Refused(Refusal::Boulder | Refusal::BoulderBarred) => say::story::boulder_at(minute),
        Stop::Refused(Refusal::BoulderUpOrDown) => say::story::shaft_at(minute),
        Stop::Refused(Refusal::Rock | Refusal::Current(_) | Refusal::Pit | Refusal::NoWaiting) => {
            say::story::barred_at(minute)
        }
    }
}

/// The piece that is pointed at, here or in the card's list, says its rule, and what the level would take without it.
pub(super) fn label_piece(labels: &mut Labels, scene: &SceneView, following: &Following, cell: Cell) {
    let pieces = following.telling().map(|telling| worth_of_pieces(telling, following)).unwrap_or_default();
    if let Some(worth) = pieces.iter().find(|worth| worth.cells.contains(&cell))
        && let Some(at) = scene.cell_on_screen(cell, 0.9)
    {
        let PieceWords { name, brief, .. } = describe(Portrait::Of(worth.piece));
        labels.add(Label::new(at, "", &format!("{}\n{}", say::common::named(name, brief), worth.words), TEXT));
    }
}

#[derive(Debug, PartialEq)]
struct Worth {
    piece: Tile,
    /// Where it is at this minute.
    cells: Vec<Cell>,
    words: String,
}

fn worth_of_pieces(telling: &Telling, following: &Following) -> Vec<Worth> {
    let walked = following.walked();
    let minute = following.moves_made();
    let mut told = Vec::new();
    for finding in &telling.pieces {
        let (tile, cells, worth) = match finding {
            Finding::Idle { tile, cells } => (tile, cells, say::story::just_as_long().into()),
            Finding::Matters { tile, cells, without: Some(minutes) } => (tile, cells, say::common::minutes(minutes)),
            Finding::DecidesBypass { tile, cells, opens_it: true } => {
                (tile, cells, say::story::less_can_be_skipped().into())
            }
            Finding::DecidesBypass { tile, cells, opens_it: false } => {
                (tile, cells, say::story::more_can_be_skipped().into())
            }
            Finding::Matters { tile, cells, without: None } => (tile, cells, say::story::no_way_out().into()),
            _ => continue,
        };
        let mut now = cells.clone();
        if tile.is_heavy() {
            let heavy = walked.dungeon().heavy_things(walked.state_at(minute)).map(|(cell, _)| cell);
            now = heavy.filter(|&cell| cells.contains(&walked.origin_of(cell, minute))).collect();
        }
        let words =
            if *tile == Tile::Minotaur { say::story::without_him(worth) } else { say::story::without_it(worth) };
        told.push(Worth { piece: *tile, cells: now, words });
    }
    told
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::screens::watch::asides::run_of, dungeon::testing::dungeon};

    #[test]
    fn a_boulder_says_what_it_is_worth_wherever_it_has_been_pushed() {
        let mut following = Following::told(&dungeon("S@_.#/#..+E"));
        following.stop_at(1.0);
        let told = worth_of_pieces(following.telling().unwrap(), &following);
        let words = "Without it: no way out".into();
        assert_eq!(told[0], Worth { piece: Tile::Boulder, cells: vec![Cell::new(0, 0, 2)], words });
    }

    #[test]
    fn an_aside_says_how_it_ends() {
        let told = |picture, aside| {
            let following = Following::told(&dungeon(picture));
            aside_in_words(
                &run_of(aside, &following).unwrap(),
                following.telling().unwrap(),
                following.route().minutes(),
            )
        };
        assert_eq!(
            told("LS.+E", Aside::Straight),
            ("Going straight fails", "At minute 1 a shut gate is in the way.".into())
        );
        assert_eq!(told("SaAE/....", Aside::Bypass(0)), ("A way round", "It takes 5 minutes: 2 more.".into()));
    }
}
