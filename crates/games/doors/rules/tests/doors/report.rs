use doors::{Command, Doors};
use engine::Game;

use crate::support::{cheat, item, play, ruleset, start};

#[test]
fn the_build_holds_lasting_rewards_and_not_the_kit() {
    let mut game = start(&[("class", "rogue"), ("skills", "herbal")]);
    assert_eq!(game.report().build, Vec::<String>::new());
    for id in [
        "salve",
        "battered_boots",
        "battered_helm",
        "cooks_notes",
        "needle",
        "war_drum",
    ] {
        cheat(&mut game, "item", id);
    }
    play(&mut game, Command::Wear(item("battered_boots")));
    assert_eq!(
        game.report().build,
        ["cooks_notes", "needle", "war_drum", "battered_boots"]
    );
}

#[test]
fn each_page_of_the_codex_has_its_kind() {
    let codex = Doors::codex(ruleset());
    for (id, kind) in [
        ("knight", "class"),
        ("cellar_rat", "enemy"),
        ("cellarer", "boss"),
        ("needle", "gear"),
        ("loaded_die", "charm"),
        ("salve", "potion"),
        ("larder", "room"),
    ] {
        let page = codex.iter().find(|page| page.id == id).unwrap();
        assert_eq!(page.kind, kind, "{id}");
    }
}
