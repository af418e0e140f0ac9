//! Faults that do not stop a ruleset from loading.

use engine::content::repeated_ids;

use super::ruleset::Ruleset;

/// Each chamber of the first cycle must have this many boards to choose from.
const LEAST_CHOICE: u32 = 3;

pub(crate) fn check(ruleset: &Ruleset) -> Vec<String> {
    // Temple's codex ids do not name their kind, so they must differ across the tables.
    let ids = [
        ruleset.things.ids(),
        ruleset.ideas.ids(),
        ruleset.vases.ids(),
        ruleset.wings.ids(),
    ];
    let mut faults = repeated_ids("codex page", ids.iter().flatten().map(String::as_str));

    for idea in &ruleset.ideas {
        if !ruleset.cycle.iter().any(|step| step.idea == Some(idea)) {
            faults.push(format!("no chamber teaches idea `{}`", idea.id));
        }
    }
    for (number, step) in (1..).zip(&ruleset.cycle) {
        let filter = step.recipe.filter(0, ruleset.numbers.par_per_cycle, 0);
        let choice = ruleset.library().count(&filter);
        if !step.is_variation && choice < LEAST_CHOICE {
            faults.push(format!(
                "chamber {number} has only {choice} boards to choose from"
            ));
        }
    }
    faults
}
