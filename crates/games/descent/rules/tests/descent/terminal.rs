//! Descent in the terminal.

use descent::{Action, Descent, Kind};
use engine::{Game, Options, Seed};

use crate::support::{DebugRun, NEWEST, ruleset};

#[test]
fn a_relic_is_used_by_its_sign_and_the_number_of_its_target() {
    let mut run = DebugRun::in_stage(Kind::Crypt, &[("relics", "lantern")]);
    let second = run.hand("powder_keg").targets.remove(1);
    assert!(
        run.view()
            .to_string()
            .contains(&format!("[2 {}", second.name))
    );
    let typed = |text| run.game().shortcut(text).unwrap();
    let (slot, target) = (0, second.id);
    assert_eq!(typed("[2"), Action::Use { slot, target });
    assert_eq!(typed("]"), run.use_of("lantern"));
    assert_eq!(run.game().shortcut("[x"), None);
    assert_eq!(run.refusal(typed("[99")), "Powder Keg cannot act on that.");
}

#[test]
fn show_gives_the_wardens_twists_with_the_map() {
    let showing = Descent::show(ruleset(NEWEST), Seed(1), &Options::default()).unwrap();
    let twists = showing.json["warden"].as_array().unwrap();
    assert_eq!(twists.len(), 4);
    for twist in twists {
        assert!(
            showing
                .text
                .contains(twist["badge"]["name"].as_str().unwrap())
        );
    }
}

#[test]
fn no_page_of_the_codex_has_a_gap_left_unfilled() {
    for page in Descent::codex(ruleset(NEWEST)) {
        for text in [&page.text, &page.facts] {
            assert!(
                !text.is_empty() && !text.contains(['{', '_']) && !text.contains("  "),
                "{text}"
            );
        }
    }
}
