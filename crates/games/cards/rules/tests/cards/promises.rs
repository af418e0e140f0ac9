//! The engine's promises, the options and the cheats, in the first edition.

use cards::{Action, Card, Cards, Edit};
use engine::{AnyGame, Game, Move, Options, Run, Seed, harness};

use crate::{FIRST, cards, ruleset, simulate};

#[test]
fn the_tables_are_sound() {
    assert_eq!(FIRST.check_content(), Ok(Vec::new()));
    let kinds = &ruleset().kinds;
    assert!(kinds.len() >= 24);
    assert!(kinds.iter().filter(|kind| kind.has_levels()).count() * 2 > kinds.len());
}

#[test]
fn a_deck_of_oddities_keeps_the_promises() {
    let deck = "whirl,hone,blink,pounce,riffle,rally,owl,lodestone,picklock,key!,elixir!,bramble,ram,quake,scythe";
    let options = Options::default().with("deck", deck).with("size", "small");
    harness::assert_keeps_promises(FIRST, &options);
}

#[test]
fn no_deck_leaves_a_hero_stuck() {
    for attack in ruleset().cards().filter(|card| card.is_attack()) {
        let options = Options::default()
            .with("deck", &format!("{attack},key*5"))
            .with("size", "small");
        assert_eq!(simulate(FIRST, "careful", &options, 2).stuck, 0, "{attack}");
    }
}

#[test]
fn a_bad_deck_is_refused_with_its_cause() {
    for (deck, cause) in [
        ("knife,sabre", "there is no card `sabre`"),
        ("knife5", "`knife5` is not a level"),
        ("knife,rope2", "`rope2` is not a level"),
        ("knife*x", "`x` is not a number of cards, in `knife*x`"),
        ("knife*18446744073709551615", "at most 20"),
        (
            "knife*20,slash",
            "at most 20 cards, and `slash` takes it past",
        ),
        ("salve", "at least one attack"),
        ("", "at least one attack"),
    ] {
        let refusal = Run::under(FIRST, Seed(1), &Options::default().with("deck", deck));
        let refusal = refusal.err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_deck_reads_the_same_however_it_is_spaced_or_cased() {
    let deck = cards(" Knife2!*2,\r\n SLASH ,");
    assert_eq!(Card::write_deck(&deck), "slash,knife2!*2");
}

#[test]
fn an_edit_is_recorded_with_its_card_as_text() {
    let action = Action::Edit(Edit::Add("Bolt3!".parse().unwrap()));
    assert_eq!(Move::Play(action).encode(), b"\x00\x04\x00\x06bolt3!");
    let json = serde_json::to_string(&action).unwrap();
    assert_eq!(json, r#"{"edit":{"add":"bolt3!"}}"#);
    assert_eq!(action.to_string(), "add bolt3!");
}

#[test]
fn the_codex_tells_cards_enemies_and_the_boss_apart() {
    let codex = Cards::codex(ruleset());
    let kind_of = |id| codex.iter().find(|entry| entry.id == id).unwrap().kind;
    let kinds = ["card.knife", "enemy.drip", "enemy.dealer"].map(kind_of);
    assert_eq!(kinds, ["card", "enemy", "boss"]);
}

#[test]
fn aimless_is_never_stuck_and_plays_otherwise_than_careful() {
    let options = Options::default().with("size", "small");
    let play = |bot| simulate(FIRST, bot, &options, 10);
    let aimless = play("aimless");
    assert_eq!(aimless.stuck, 0);
    assert!(aimless.mean("bonfires") > 0.0);
    assert!(aimless.actions > play("careful").actions);
}

#[test]
fn the_view_keeps_the_order_of_the_deck_and_the_dark_secret() {
    let view = Run::under(FIRST, Seed(1), &Options::default())
        .unwrap()
        .game()
        .view();
    assert!(view.draw.is_sorted());
    assert!(
        view.enemies
            .iter()
            .all(|enemy| view.visible.contains(enemy.at))
    );
    let known = view
        .map
        .iter()
        .filter(|(_, tile)| **tile != cards::Tile::Unknown);
    assert_eq!(known.count(), view.visible.count() as usize);
}

#[test]
fn every_cheat_works() {
    for edition in Cards::EDITIONS {
        let starts =
            [0, 1, 2, 3, 4].map(|seed| Run::under(edition, Seed(seed), &Options::default()));
        let starts = starts.map(|run| run.unwrap().game().clone());
        for cheat in Cards::cheats(edition.ruleset()) {
            let arguments = cheat.arguments.iter().map(String::as_str);
            for argument in arguments.chain(cheat.arguments.is_empty().then_some("")) {
                let works = |game: &Cards| game.clone().cheat(cheat.id, argument, &mut Vec::new());
                assert!(starts.iter().any(works), "{} {argument}", cheat.id);
            }
        }
    }
}
