//! Which pieces decide whether a milestone can be skipped. The shortest escape alone would call them idle.

use super::{Milestone, Story, Support};
use crate::{
    dungeon::{Cell, Dungeon, Tile},
    search::{ExitDistances, Finding, Progress, findings},
};

/// Each idle piece takes a story of its own, so the states of them all are bounded.
const MOST_WORK: usize = 1 << 20;

/// What the editor, `rate` and `check` have to say of a level.
pub(crate) fn all_findings(dungeon: &Dungeon, progress: &Progress) -> Vec<Finding> {
    let mut found = findings(dungeon, progress);
    if found.iter().any(|finding| matches!(finding, Finding::Idle { .. }))
        && let Ok(exit_distances) = ExitDistances::new(dungeon.clone(), progress)
    {
        find_bypasses(&mut found, &exit_distances, &Story::of(&exit_distances, progress), progress);
        found.sort_by_key(|finding| !finding.is_doubt());
    }
    found
}

/// Looks again at each piece that was found idle.
pub(crate) fn find_bypasses(
    found: &mut Vec<Finding>,
    exit_distances: &ExitDistances,
    story: &Story,
    progress: &Progress,
) {
    let is_idle = |finding: &Finding| matches!(finding, Finding::Idle { .. });
    if story.milestones.is_empty() {
        return;
    }
    if found.iter().filter(|finding| is_idle(finding)).count() * exit_distances.states() > MOST_WORK {
        found.retain(|finding| !is_idle(finding));
        return found.push(Finding::TooManyPieces);
    }
    for finding in found {
        if let Finding::Idle { tile, cells } = finding
            && let Some(opens_it) = decides_a_bypass(*tile, cells, exit_distances.dungeon(), story, progress)
        {
            *finding = Finding::DecidesBypass { tile: *tile, cells: std::mem::take(cells), opens_it };
        }
    }
}

/// Whether the `piece` on `cells` opens a bypass or closes one, if it does either. To shorten one is to open it.
fn decides_a_bypass(
    piece: Tile,
    cells: &[Cell],
    dungeon: &Dungeon,
    story: &Story,
    progress: &Progress,
) -> Option<bool> {
    let exit_distances = ExitDistances::new(dungeon.without(|cell, _| cells.contains(&cell))?, progress).ok()?;
    let without = Story::of(&exit_distances, progress).milestones;
    let mut closes_one = false;
    for with in &story.milestones {
        match (&with.bypass, without.iter().find(|each| each.milestone == with.milestone).map(|each| &each.bypass)) {
            (Some(_), Some(None)) => return Some(true),
            (Some(with), Some(Some(without))) if with.len() < without.len() => return Some(true),
            (None, Some(Some(_))) => closes_one = true,
            // Then even a shortest escape skips it. A piece's own milestones go with it, and say nothing of its worth.
            (_, None) => closes_one |= !is_about(with.milestone, piece),
            _ => {}
        }
    }
    closes_one.then_some(false)
}

fn is_about(milestone: Milestone, piece: Tile) -> bool {
    match milestone {
        Milestone::Key(key) => piece == Tile::Key(key),
        Milestone::Lever(_) => piece == Tile::Lever,
        Milestone::Falls { thing, .. } => piece == thing,
        Milestone::OnPlate { thing, .. } => piece == thing || piece == Tile::Plate,
        Milestone::RestsOn { thing, support } => piece == thing || support == Support::Heavy(piece),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::testing::dungeon;

    #[test]
    fn a_far_lever_that_lets_the_plate_be_skipped_is_not_idle_and_a_key_to_no_door_is() {
        let found = all_findings(&dungeon("L...S@_#/a###..+E"), &Progress::default());
        let lever = Finding::DecidesBypass { tile: Tile::Lever, cells: vec![Cell::new(0, 0, 0)], opens_it: true };
        let gate = Finding::DecidesBypass {
            tile: Tile::Gate { starts_open: false },
            cells: vec![Cell::new(0, 1, 6)],
            opens_it: false,
        };
        let key = Finding::Idle { tile: Tile::Key(crate::dungeon::Key::ALL[0]), cells: vec![Cell::new(0, 1, 0)] };
        assert!([lever, gate, key].iter().all(|finding| found.contains(finding)), "{found:?}");
    }
}
