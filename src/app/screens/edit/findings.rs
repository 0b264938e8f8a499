//! The Insight and Suggest tabs: the grade, problems and findings, and the changes that would deepen the level.

use bevy_egui::{
    egui,
    egui::{Color32, Response, Sense, Ui, WidgetInfo, WidgetType, text::LayoutJob},
};

use super::{insight::Insight, last_edit::Difference};
use crate::{
    app::{
        art::palette::*,
        engine::JobPanicked,
        maps::symbols,
        state::Action,
        widgets::{Controls, bold, icon, icons, paint_plate, regular, remark, text},
    },
    formats::{capitalised, count},
    game::{EditRequest, missing_tile},
    search::{Finding, Problem, Rating, Suggestion, TooLargeToRate},
};

const MEASURES: &str = "Legs: the fewest “go there” instructions that get you out. More is deeper.\nRamblers: how many of 1,000 players with no plan stumble out. Fewer is deeper.";

const ICON_AT: egui::Vec2 = egui::vec2(13.0, 11.5);

/// The line under the pointer, by its place among the findings or the suggestions.
pub(super) type PointedFinding = Option<usize>;

/// A line that can be clicked, with its words beside an icon and perhaps more under them.
fn line(ui: &mut Ui, glyph: &str, colour: Color32, [words, more]: [&str; 2], is_lit: bool) -> Response {
    let mut job = LayoutJob::default();
    let words_colour = if colour == MUTED { TEXT.gamma_multiply(0.85) } else { colour };
    job.append(words, 0.0, egui::TextFormat::simple(regular(12.0), words_colour));
    if !more.is_empty() {
        job.append(&format!("\n{more}"), 0.0, egui::TextFormat::simple(regular(11.5), MUTED));
    }
    job.wrap.max_width = ui.available_width() - 32.0;
    job.wrap.max_rows = 4;
    let galley = ui.painter().layout_job(job);
    let (rect, response) =
        ui.allocate_exact_size(egui::vec2(ui.available_width(), galley.size().y + 8.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, words));
    if colour != MUTED || is_lit || response.hovered() || response.has_focus() {
        paint_plate(ui.painter(), rect, is_lit.then_some(if colour == MUTED { ROUTE } else { colour }), &response);
    }
    let font = if glyph.is_ascii() { bold(12.5) } else { icons(14.0) };
    ui.painter().text(rect.min + ICON_AT, egui::Align2::CENTER_CENTER, glyph, font, colour);
    ui.painter().galley(rect.min + egui::vec2(26.0, 4.0), galley, colour);
    response
}

fn measures(rating: &Rating) -> String {
    format!("{}, {}", count(rating.legs, "leg"), count(rating.ramblers, "rambler"))
}

fn grade(ui: &mut Ui, insight: &Insight) {
    if insight.has_failed() {
        ui.colored_label(DANGER, JobPanicked.to_string());
        return;
    }
    ui.scope(|ui| {
        ui.multiply_opacity(if insight.rating.fresh().is_some() { 1.0 } else { 0.5 });
        match &insight.rating.answer {
            Some(Ok(Some(rating))) => {
                let figures = ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 8.0;
                    let colour = if rating.grade().is_some() { EXIT } else { TEXT };
                    ui.label(text(capitalised(rating.grade_name()), bold(15.0), colour));
                    ui.label(text(measures(rating), regular(12.5), TEXT));
                });
                figures.response.on_hover_text(MEASURES);
                if let Some(needs) = rating.next_grade_needs() {
                    remark(ui, needs + ".").on_hover_text(MEASURES);
                }
            }
            Some(Err(TooLargeToRate)) => drop(remark(ui, "The level is too large to grade.")),
            Some(Ok(None)) => {
                drop(remark(ui, "It gets a grade once it has a way out, and a minotaur, a boulder or a gate."))
            }
            None => drop(remark(ui, "Grading…")),
        }
    });
}

pub(super) fn colour_of(finding: &Finding) -> Color32 {
    match finding {
        Finding::Stuck { .. } if finding.is_doubt() => DANGER,
        _ if finding.is_doubt() => PLAYER,
        _ => MUTED,
    }
}

fn icon_of(finding: &Finding) -> &'static str {
    match finding {
        Finding::Stuck { .. } => icon::PROHIBIT,
        Finding::Lost { lost: 0, .. } => icon::CHECK,
        Finding::Idle { .. } | Finding::PitsOverRock(_) => icon::WARNING,
        // The piece itself is drawn there.
        Finding::Matters { .. } | Finding::Unweighed { .. } => "",
        Finding::Routes { .. } => icon::PATH,
        Finding::Unused { .. } => icon::SQUARES_FOUR,
        Finding::Shafts { .. } => icon::LADDER_SIMPLE,
        _ => icon::INFO,
    }
}

pub(super) fn show_insight(
    ui: &mut Ui,
    insight: &mut Insight,
    last_edit: Option<&Difference>,
    controls: &mut Controls,
) -> PointedFinding {
    ui.spacing_mut().item_spacing.y = 2.0;
    grade(ui, insight);
    ui.add_space(2.0);
    if let Some(Difference { minutes: [Some(before), Some(after)], .. }) = last_edit.filter(|edit| edit.is_sharp_drop())
    {
        let words = format!("That edit cut the escape from {before} minutes to {after}");
        let undo = line(ui, icon::SCISSORS, DANGER, [&words, "Click to undo it."], false);
        if undo.clicked() {
            controls.asked.push(Action::Edit(EditRequest::Undo));
        }
    }
    ui.multiply_opacity(if insight.soundness.fresh().is_some() { 1.0 } else { 0.5 });
    for problem in insight.problems().iter() {
        problem_line(ui, problem, controls);
    }
    let found = insight.soundness.answer.as_ref()?;
    let mut pointed = None;
    for (number, finding) in found.findings.iter().enumerate() {
        let words = capitalised(&finding.to_string());
        let is_pinned = insight.pinned == Some(number);
        let response = line(ui, icon_of(finding), colour_of(finding), [&words, ""], is_pinned);
        if let Finding::Matters { tile, .. } | Finding::Unweighed { tile, .. } = *finding {
            let place = egui::Rect::from_center_size(response.rect.min + ICON_AT, egui::Vec2::splat(18.0));
            symbols::tile(ui.painter(), place, tile);
        }
        pointed = pointed.or(response.hovered().then_some(number));
        if response.clicked() {
            insight.pinned = (!is_pinned).then_some(number);
            controls.asked.extend(finding.cells().first().map(|&cell| Action::Edit(EditRequest::JumpTo(cell))));
        }
    }
    if !found.findings.iter().any(|finding| matches!(finding, Finding::Shafts { .. })) && found.findings.len() < 6 {
        ui.add_space(4.0);
        remark(ui, "Air above air is a shaft: a way up and down. Point at a line to see its cells.");
    }
    pointed
}

fn problem_line(ui: &mut Ui, problem: &Problem, controls: &mut Controls) {
    let (glyph, colour) = if problem.is_fault() { (icon::X_CIRCLE, DANGER) } else { (icon::WARNING, PLAYER) };
    let missing = if let Problem::Fault(fault) = problem { missing_tile(*fault) } else { None };
    let mend = problem.cell().map(EditRequest::JumpTo).or(missing.map(EditRequest::Tile)).map(Action::Edit);
    let is_clicked = line(ui, glyph, colour, [&capitalised(&problem.to_string()), ""], false).clicked();
    if is_clicked {
        controls.asked.extend(mend);
    }
}

fn effect(suggestion: &Suggestion) -> String {
    let rating = &suggestion.rating;
    let doubt = if suggestion.raises_a_doubt { ". Raises a doubt" } else { "" };
    let grade = if suggestion.is_graded { format!("{}: ", capitalised(rating.grade_name())) } else { String::new() };
    format!("{grade}{}, {} min{doubt}", measures(rating), rating.minutes)
}

pub(super) fn show_suggestions(ui: &mut Ui, insight: &Insight, controls: &mut Controls) -> PointedFinding {
    ui.spacing_mut().item_spacing.y = 3.0;
    grade(ui, insight);
    let found = match insight.suggestions.fresh() {
        Some(Ok(found)) if found.possible > 0 => found,
        unready => {
            remark(
                ui,
                match unready {
                    None => format!("Trying changes… {:.0}%", insight.suggestions.share_done() * 100.0),
                    Some(Err(TooLargeToRate)) => "The level is too large to try changes in.".into(),
                    Some(Ok(_)) => "Then the changes that would make it deeper are listed here.".into(),
                },
            );
            return None;
        }
    };
    let mut pointed = None;
    for (number, suggestion @ &Suggestion { cell, tile, .. }) in found.best.iter().enumerate() {
        let response =
            line(ui, &(number + 1).to_string(), ALL_ROUTES, [&suggestion.deed(), &effect(suggestion)], false);
        pointed = pointed.or(response.hovered().then_some(number));
        if response.clicked() {
            controls.asked.push(Action::Edit(EditRequest::Set(cell, tile)));
        }
    }
    let legs = insight.rating.fresh().and_then(|rating| Some(rating.as_ref().ok()?.as_ref()?.legs));
    if found.best.iter().all(|suggestion| Some(suggestion.rating.legs) <= legs) {
        remark(ui, "No single cell adds a leg. Each errand does: a key to fetch, a lever to pull, a boulder to turn.");
    }
    let tried = match found.tried < found.possible {
        true => format!("{} of {} one-cell changes were tried", found.tried, found.possible),
        false => format!("{} were tried", count(found.tried, "one-cell change")),
    };
    remark(
        ui,
        match found.best.len() {
            0 => format!("{tried}, and none makes it deeper."),
            _ => format!("{tried}. Click one of these to apply it."),
        },
    );
    pointed
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::{
        app::{input::Bindings, widgets::testing::harness},
        dungeon::{Cell, Tile, testing::level},
        game::Mode,
    };

    /// What clicking some lines of both tabs asks for, and what is then pinned.
    fn clicking(picture: &str, lines: &[&str]) -> (Vec<Action>, Option<Finding>) {
        let bindings = Bindings::default();
        let mut insight = Insight::default();
        insight.wants_suggestions = true;
        while !insight.follow(&level(picture), false) {}
        let mut harness = harness((Controls::new(&bindings, Some(Mode::Edit)), insight), |ui, (controls, insight)| {
            show_suggestions(ui, insight, controls);
            show_insight(ui, insight, None, controls);
        });
        for words in lines {
            harness.get_by_label_contains(words).click();
            harness.run();
        }
        (harness.state().0.asked.clone(), harness.state().1.pinned().cloned())
    }

    #[test]
    fn a_problem_jumps_to_its_cell_or_hands_over_the_missing_tile() {
        assert_eq!(
            clicking("S.1", &["no twin", "no exit"]).0,
            [Action::Edit(EditRequest::JumpTo(Cell::new(0, 0, 2))), Action::Edit(EditRequest::Tile(Tile::Exit))]
        );
    }

    #[test]
    fn a_click_pins_a_finding_and_applies_a_suggestion() {
        assert!(matches!(clicking("ES>.", &["Stuck for good"]).1, Some(Finding::Stuck { .. })));
        let wall = Action::Edit(EditRequest::Set(Cell::new(0, 0, 1), Tile::Rock));
        assert_eq!(clicking("S.E/...", &["Wall up 0,0,1"]).0, [wall]);
    }
}
