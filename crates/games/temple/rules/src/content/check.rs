//! Faults that do not stop a ruleset from loading.

use engine::content::{UNREACHABLE, repeated_ids};
use rush::Solver;

use super::cycle::{Recipe, Slack, Source, Stones};
use super::ruleset::Ruleset;
use super::stones::{FixedBoard, LONGEST_LESSON};

/// Each plain chamber of the first cycle must have this many boards to choose from.
const LEAST_CHOICE: u32 = 3;

pub(crate) fn check(ruleset: &Ruleset) -> Vec<String> {
    // Temple's codex ids do not name their kind, so they must differ across the tables.
    let ids = [
        ruleset.things.ids(),
        ruleset.ideas.ids(),
        ruleset.stones.ids(),
        ruleset.tools.ids(),
        ruleset.blessings.ids(),
        ruleset.vases.ids(),
        ruleset.wings.ids(),
    ];
    let mut faults = repeated_ids("codex page", ids.iter().flatten().map(String::as_str));
    check_cycle(ruleset, &mut faults);
    check_lessons(ruleset, &mut faults);
    for board in ruleset.path_boards() {
        check_par(board, &mut faults);
    }
    faults
}

fn check_cycle(ruleset: &Ruleset, faults: &mut Vec<String>) {
    for idea in &ruleset.ideas {
        let mut recipes = ruleset.cycle.iter().flat_map(|step| &step.recipes);
        if !recipes.any(|recipe| recipe.idea == Some(idea)) {
            faults.push(format!("idea `{}` {UNREACHABLE}", idea.id));
        }
    }
    let is_plain =
        |recipe: &&Recipe| recipe.source == Source::Library && recipe.stones == Stones::Plain;
    for (number, step) in (1..).zip(&ruleset.cycle) {
        for recipe in step.recipes.iter().filter(is_plain) {
            let filter = recipe.filter(0, ruleset.numbers.par_per_cycle, Slack::default());
            let choice = ruleset.library().count(&filter);
            if choice < LEAST_CHOICE {
                faults.push(format!(
                    "chamber {number} has only {choice} boards to choose from"
                ));
            }
        }
    }
}

fn check_lessons(ruleset: &Ruleset, faults: &mut Vec<String>) {
    let lessons = ruleset.cycle.iter().filter(|step| step.is_lesson()).count();
    let kinds = ruleset.stones.len();
    if lessons != kinds {
        faults.push(format!(
            "the cycle has {lessons} lessons for {kinds} kinds of stone"
        ));
    }
    for stone in &ruleset.stones {
        for lesson in stone.lessons.iter().flatten() {
            check_par(lesson, faults);
            if !lesson.is_lesson() || !lesson.puzzle.specials().eq([stone.rule]) {
                faults.push(format!(
                    "`{}` must teach `{}` alone, within {LONGEST_LESSON} moves",
                    lesson.puzzle, stone.id
                ));
            }
        }
    }
}

fn check_par(FixedBoard { puzzle, par, .. }: &FixedBoard, faults: &mut Vec<String>) {
    match Solver::new().fewest_moves(puzzle) {
        Some(fewest) if fewest == *par => {}
        Some(fewest) => faults.push(format!("`{puzzle}` has par {fewest}, not {par}")),
        None => faults.push(format!("`{puzzle}` cannot be solved")),
    }
}
