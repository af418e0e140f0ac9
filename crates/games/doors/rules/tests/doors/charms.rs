use doors::{Attribute, Command, Doors, Kind, Odds, Refusal, Stat, Verdict};
use engine::{Game, Seed};

use crate::plain_odds::plain_odds;
use crate::support::second::{camp_door, fought, item, ruleset, set_up, wearing};
use crate::support::{cheat, hero, play, refusal, told};

const SPIDER: (&str, &str) = ("face", "cask_spider");

fn charm_ids() -> Vec<&'static str> {
    let charms = ruleset()
        .items
        .iter()
        .filter(|item| item.kind == Kind::Charm);
    charms.map(|charm| charm.get().id.as_str()).collect()
}

#[test]
fn every_charm_and_every_monsters_trait_is_inside_the_exact_odds() {
    let (mut charms, mut stream) = (charm_ids(), Seed(1).stream("builds", 0));
    assert!(charms.len() >= 30);
    stream.shuffle(&mut charms);
    let monsters: Vec<_> = ruleset()
        .monsters
        .iter()
        .filter(|monster| monster.depth == 1)
        .collect();
    for (build, monster) in charms.chunks(3).zip(monsters.iter().cycle()) {
        let cheats = [
            ("face", monster.id.as_str()),
            ("pot", "30"),
            ("coins", "30"),
            ("candles", "2"),
        ];
        let view = wearing(build, &cheats).view();
        let door = &view.room.doors[0];
        let (win, loss) = plain_odds(&view.hero.against(&door.foe().unwrap().stats));
        let Odds {
            win: shown,
            loss: shown_loss,
            ..
        } = view.odds(door);
        assert!(
            (shown - win).abs() < 1e-9 && (shown_loss - loss).abs() < 1e-7,
            "{build:?}"
        );
    }
}

#[test]
fn charms_that_grow_read_the_heros_own_stats_and_fortunes() {
    let gain = |charm, more: (&str, &str), stat| {
        hero(&set_up(&[("item", charm), more])).stats()[stat] - hero(&set_up(&[more])).stats()[stat]
    };
    assert_eq!(gain("dragon_scale", ("pot", "39"), Stat::Armour), 3);
    assert_eq!(gain("snuffer", ("candles", "1"), Stat::Speed), 2);
    // The anvil does not count the armour that the scale gives.
    let both = set_up(&[
        ("item", "dragon_scale"),
        ("item", "pocket_anvil"),
        ("pot", "200"),
    ]);
    assert_eq!(
        hero(&both).bonus_from(item("pocket_anvil"))[Stat::Attack],
        1
    );
}

#[test]
fn a_lid_keeps_half_a_spilt_pot_and_a_pig_adds_to_a_banked_one() {
    let (_, mut game) = fought(
        &[
            ("item", "pot_lid"),
            ("item", "clay_pig"),
            ("pot", "200"),
            SPIDER,
        ],
        &[Verdict::Wavering],
    );
    let sentences = told(&mut game, Command::Flee);
    assert_eq!(
        sentences[1..3],
        ["A charm stirs: pot lid.", "The pot spills 100 coins."]
    );
    let camp = camp_door(&game);
    play(&mut game, camp);
    assert_eq!(hero(&game).coins, 130);
}

#[test]
fn each_trigger_answers_its_own_event() {
    use Verdict::*;
    let after = |charm, verdicts: &[Verdict]| fought(&[("item", charm), SPIDER], verdicts).1;
    let fresh = hero(&set_up(&[]));
    let strength = |game: &Doors| hero(game).attribute(Attribute::Strength);
    assert!(strength(&after("medal", &[Wavering, Won])) > fresh.attribute(Attribute::Strength));
    assert_eq!(
        strength(&after("medal", &[Wavering, Lost])),
        fresh.attribute(Attribute::Strength)
    );
    assert!(hero(&after("mourning_ring", &[Wavering, Lost])).health > fresh.health);
    assert!(hero(&after("horseshoe", &[Won])).most_health() > fresh.most_health());

    let mut fled = after("white_feather", &[Wavering]);
    play(&mut fled, Command::Flee);
    assert_eq!(hero(&fled).health, fresh.health);

    let long_shot = [
        ("item", "phoenix_feather"),
        ("candles", "1"),
        ("scenario", "last_gasp"),
        ("face", "gaol_hound"),
    ];
    assert_eq!(hero(&fought(&long_shot, &[Won]).1).candles, 2);

    let mut camped = set_up(&[("item", "kettle")]);
    let camp = camp_door(&camped);
    play(&mut camped, camp);
    assert!(hero(&camped).prepared[Stat::Ward] > 0);
}

#[test]
fn a_charm_is_used_once_a_depth() {
    let mut game = set_up(&[("item", "marked_cards"), ("item", "homing_pigeon")]);
    let [cards, pigeon] = ["marked_cards", "homing_pigeon"].map(|id| Command::Use(item(id)));
    assert_eq!(refusal(&mut game, pigeon), Refusal::Wasted);
    cheat(&mut game, "pot", "30");
    play(&mut game, pigeon);
    assert_eq!((hero(&game).pot, hero(&game).coins), (0, 30));
    play(&mut game, cards);
    assert_eq!(refusal(&mut game, cards), Refusal::UsedThisDepth);
    cheat(&mut game, "depth", "2");
    assert!(game.actions().contains(&cards.into()));
}
