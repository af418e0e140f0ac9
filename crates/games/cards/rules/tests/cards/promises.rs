//! The engine's promises, the options, the stage form and the cheats.

use cards::{Action, Card, Cards, Edit};
use engine::sim::simulate;
use engine::{
    BotSpec, Difficulty, Game, Modifiers, Move, Options, Run, Seat, Seed, StageEntry, StageExit,
    Staged, harness,
};

use crate::{GAME, cards, ruleset};

#[test]
fn the_tables_are_sound() {
    assert_eq!(Cards::check_content(ruleset()), [""; 0]);
    let kinds = &ruleset().kinds;
    assert!(kinds.len() >= 24);
    assert!(kinds.iter().filter(|kind| kind.has_levels()).count() * 2 > kinds.len());
}

#[test]
fn a_deck_of_oddities_keeps_the_promises() {
    let deck = "whirl,hone,blink,pounce,riffle,rally,owl,lodestone,picklock,key!,elixir!,bramble,ram,quake,scythe";
    let options = Options::default().with("deck", deck).with("size", "small");
    harness::assert_keeps_promises(GAME, &options);
}

#[test]
fn no_deck_leaves_a_hero_stuck() {
    for attack in ruleset().cards().filter(|card| card.is_attack()) {
        let options = Options::default()
            .with("deck", &format!("{attack},key*5"))
            .with("size", "small");
        assert_eq!(
            simulate::<Cards>("careful", &options, Seed(1), 2)
                .unwrap()
                .stuck,
            0,
            "{attack}"
        );
    }
}

#[test]
fn a_bad_deck_is_refused_with_its_cause() {
    for (deck, cause) in [
        ("knife,sabre", "there is no card `sabre`"),
        ("knife5", "`knife5` is not a level"),
        ("knife,rope2", "`rope2` is not a level"),
        ("knife*x", "`x` is not a number"),
        ("knife*18446744073709551615", "at most 20"),
        ("knife*20,slash", "at most 20"),
        ("salve", "at least one attack"),
        ("", "at least one attack"),
    ] {
        let refusal = Run::<Cards>::new(Seed(1), &Options::default().with("deck", deck));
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
    let play = |bot| simulate::<Cards>(bot, &options, Seed(1), 10).unwrap();
    let aimless = play("aimless");
    assert_eq!(aimless.stuck, 0);
    assert!(aimless.mean("bonfires") > 0.0);
    assert!(aimless.actions > play("careful").actions);
}

#[test]
fn the_view_keeps_the_order_of_the_deck_and_the_dark_secret() {
    let view = Run::<Cards>::new(Seed(1), &Options::default())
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
    for cheat in Cards::cheats(ruleset()) {
        let arguments = &cheat.arguments;
        for argument in arguments
            .iter()
            .map(String::as_str)
            .chain(arguments.is_empty().then_some(""))
        {
            let works = |seed| {
                let mut game = Run::<Cards>::new(Seed(seed), &Options::default())
                    .unwrap()
                    .game()
                    .clone();
                game.cheat(cheat.id, argument, &mut Vec::new())
            };
            assert!((0..5).any(works), "{} {argument}", cheat.id);
        }
    }
}

fn entry(depth: u32, modifiers: Modifiers) -> StageEntry {
    StageEntry {
        health: 24,
        max_health: 30,
        length: 1 + depth % 3,
        depth,
        difficulty: Difficulty::Normal,
        modifiers,
    }
}

fn play_stage(seed: u64, entry: &StageEntry) -> StageExit {
    let mut game = Cards::start_stage(ruleset(), Seed(seed), entry);
    let mut bot = (BotSpec::<Cards>::named("careful").unwrap().make)(Seed(seed).stream("bot", 0));
    for _ in 0..5000 {
        let action = bot.choose(Seat::new(&game, 0)).unwrap().action;
        game.apply(0, action, &mut Vec::new()).unwrap();
        assert_eq!(game.stage_exit().is_some(), game.outcome().is_some());
        if let Some(exit) = game.stage_exit() {
            return exit;
        }
    }
    panic!("seed {seed} is stuck:\n{}", game.view())
}

#[test]
fn dens_end_and_are_mostly_cleared() {
    let den = |seed: u64| {
        let warden = Modifiers::default().with("warden", i32::from(seed.is_multiple_of(10)));
        play_stage(seed, &entry(1 + seed as u32 % 15, warden))
    };
    let exits: Vec<StageExit> = (0..150).map(den).collect();
    assert!(
        exits
            .iter()
            .all(|exit| exit.cleared == (exit.health > 0) && exit.health <= 30)
    );
    assert!(exits.iter().filter(|exit| exit.cleared).count() > 120);
}

#[test]
fn a_weapon_becomes_a_card_and_health_is_exchanged_one_for_one() {
    let armed = entry(1, Modifiers::default().with("weapon_tier", 3));
    let view = Cards::start_stage(ruleset(), Seed(1), &armed).view();
    assert!(view.carried().any(|card| card.name() == "Scythe III"));
    assert_eq!((view.hero.health, view.hero.max_health), (24, 30));
}

#[test]
fn every_modifier_changes_a_stage() {
    let exits = |modifiers: Modifiers| {
        [1, 2, 3, 4].map(|seed| play_stage(seed, &entry(5, modifiers.clone())))
    };
    let plain = exits(Modifiers::default());
    for name in Cards::MODIFIERS {
        let amount = match *name {
            "gold" | "enemy_level" => 50,
            _ => 3,
        };
        assert_ne!(
            exits(Modifiers::default().with(name, amount)),
            plain,
            "{name}"
        );
    }
}
