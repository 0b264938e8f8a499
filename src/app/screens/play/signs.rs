//! The keys of the moves that can be made: on their cells while they are taught, or in one line where cells are hidden.

use bevy_egui::egui::{self, Align2, Color32, Rect, TextFormat, Ui, text::LayoutJob};

use super::overlay::RunFacts;
use crate::{
    app::{
        art::palette::*,
        labels::{Label, LabelSide, Labels},
        scene::SceneView,
        state::Action,
        widgets::{Controls, GAP, bold, icon, icons, regular},
    },
    dungeon::Direction,
    game::{Attempt, Game, PlayRequest, Purpose},
    itinerary::OpenMove,
    say::{self, Said},
    store::Settings,
};

/// In a line of keys, the arrows to the left and the right point outward.
const LISTED_ORDER: [Direction; 6] =
    [Direction::West, Direction::North, Direction::South, Direction::East, Direction::Up, Direction::Down];

pub(super) struct Signs(Vec<Sign>);

struct Sign {
    open: OpenMove,
    /// The move as its key names it, with north away from the camera.
    pressed: Direction,
    key: String,
    is_next: bool,
    /// Its key is shown on the scene.
    is_taught: bool,
}

/// A climb's key is shown wherever it could be used, until it has been.
pub(super) fn needs_teaching(direction: Direction, settings: &Settings) -> bool {
    matches!(direction, Direction::Up | Direction::Down) && !settings.learnt_moves.contains(&direction.letter())
}

impl Signs {
    /// `leads` gives the way that each movement key leads from where the camera is.
    pub fn new(
        attempt: &Attempt,
        facts: &RunFacts,
        game: &Game,
        controls: &Controls,
        leads: impl Fn(Direction) -> Direction,
    ) -> Self {
        let mut signs = Vec::new();
        for pressed in LISTED_ORDER.into_iter().filter(|_| attempt.purpose != Purpose::Replay) {
            if let Some(&open) = facts.open_moves.iter().find(|open| open.direction == leads(pressed))
                && let Some(key) = controls.key(Action::Play(PlayRequest::Move(pressed)))
            {
                let is_next = facts.next_move == Some(open.direction);
                let is_taught = game.shows_every_move()
                    || needs_teaching(open.direction, game.settings())
                    || (is_next && attempt.hinted);
                signs.push(Sign { open, pressed, key, is_next, is_taught });
            }
        }
        Self(signs)
    }

    pub fn label_cells(&self, labels: &mut Labels, scene: &SceneView) {
        if scene.actors.is_moving() || scene.look_through.0 {
            return;
        }
        let Some(player) = scene.actors.state else { return };
        for sign in self.0.iter().filter(|sign| sign.is_taught || sign.open.is_fatal) {
            let is_climb = sign.open.entered.floor != player.cell.floor;
            let cell = if is_climb { player.cell } else { sign.open.entered };
            let Some(at) = scene.cell_on_screen(cell, 0.05) else { continue };
            let words = match sign.pressed {
                _ if is_climb => format!("{} {}", sign.key, sign.pressed.words()),
                _ if sign.open.is_fatal => String::new(),
                _ => sign.key.clone(),
            };
            let (at, side) = if is_climb {
                (at, LabelSide::Below)
            } else if scene.shown.level().grid.is_open_below(cell) {
                // A hole, and what fills it, must stay in sight.
                (at + egui::vec2(0.0, 0.2 * scene.scale()), LabelSide::Below)
            } else {
                (at, LabelSide::On)
            };
            labels.add(Label::new(at, sign.glyph(), &words, sign.colour()).standing(side));
        }
    }

    /// Returns what the line covers, or would cover at its longest.
    pub fn show_line(&self, ui: &Ui, lowest: f32, is_inside: bool) -> Option<Rect> {
        let mut job = LayoutJob::default();
        for sign in &self.0 {
            let format = |font| TextFormat { valign: egui::Align::Center, ..TextFormat::simple(font, sign.colour()) };
            job.append(sign.glyph(), if job.is_empty() { 0.0 } else { 14.0 }, format(icons(16.0)));
            job.append(&sign.key, 3.0, format(bold(14.0)));
            let word = match sign.pressed {
                Direction::Up | Direction::Down => sign.pressed.words(),
                Direction::South if is_inside => say::play::backward().into(),
                _ => continue,
            };
            job.append(&word, 4.0, format(regular(13.0)));
        }
        if job.is_empty() {
            return None;
        }
        let galley = ui.painter().layout_job(job);
        let foot = egui::pos2(ui.max_rect().center().x, lowest - GAP);
        let place = Align2::CENTER_BOTTOM.anchor_size(foot, egui::vec2(galley.size().x + 28.0, 34.0));
        ui.painter().rect_filled(place, 17, CARD);
        ui.painter().galley(place.center() - galley.size() / 2.0, galley, TEXT);
        // The scene must not shift each time that the line changes.
        Some(Rect::from_center_size(place.center(), egui::vec2(340.0, place.height())))
    }
}

impl Sign {
    fn glyph(&self) -> &'static str {
        match self.pressed {
            _ if self.open.is_fatal => icon::SKULL,
            Direction::North => icon::ARROW_UP,
            Direction::East => icon::ARROW_RIGHT,
            Direction::South => icon::ARROW_DOWN,
            Direction::West => icon::ARROW_LEFT,
            Direction::Up => icon::ARROW_FAT_UP,
            Direction::Down => icon::ARROW_FAT_DOWN,
            Direction::Wait => icon::HOURGLASS,
        }
    }

    fn colour(&self) -> Color32 {
        if self.open.is_fatal {
            DANGER
        } else if self.is_next {
            ROUTE
        } else {
            TEXT
        }
    }
}
