use doors::{Action, Attribute, Command, FULL, Refusal, Slot, Stat, Supply};
use engine::{Game, Move};

use crate::support::{cheat, hero, item, play, refusal, set_up, start, told};

#[test]
fn rest_costs_what_it_showed_and_eats_from_the_inventory() {
    let mut game = set_up(&[
        ("scenario", "starving"),
        ("item", "pie"),
        ("item", "crust"),
        ("item", "flagon"),
    ]);
    cheat(&mut game, "scenario", "last_gasp");
    let before = hero(&game);
    let cost = before.rest_cost();
    let sentences = told(&mut game, Command::Rest);
    assert_eq!(
        sentences[..3],
        [
            "You use: crust.",
            "You use: raised pie.",
            "You use: flagon of water."
        ]
    );
    let after = hero(&game);
    assert_eq!(
        (after.health, cost.healed),
        (after.most_health(), after.most_health() - 1)
    );
    for supply in Supply::BOTH {
        assert_eq!(after.stock(supply), before.stock(supply) - cost.hours);
    }
    assert_eq!(refusal(&mut game, Command::Rest), Refusal::Rested);
}

#[test]
fn rest_stops_when_a_supply_is_gone() {
    let mut game = set_up(&[
        ("scenario", "starving"),
        ("item", "pie"),
        ("item", "dew"),
        ("scenario", "last_gasp"),
    ]);
    play(&mut game, Command::Rest);
    assert_eq!(hero(&game).health, 1 + 3 * hero(&game).healing_an_hour());
    assert_eq!(
        refusal(&mut game, Command::Rest),
        Refusal::Lacks(Supply::Drink)
    );
}

#[test]
fn thirst_kills_on_the_way_to_the_next_room() {
    let mut game = set_up(&[
        ("scenario", "starving"),
        ("item", "pie"),
        ("scenario", "stand_off"),
    ]);
    cheat(&mut game, "scenario", "last_gasp");
    play(&mut game, Command::Open(0));
    assert_eq!(game.outcome().unwrap().cause, "lack of drink");
}

#[test]
fn the_foundry_doubles_thirst() {
    let mut game = set_up(&[("depth", "4"), ("scenario", "stand_off")]);
    play(&mut game, Command::Open(0));
    assert_eq!(
        Supply::BOTH.map(|supply| hero(&game).supply(supply)),
        [FULL - 1, FULL - 2]
    );
}

#[test]
fn healing_stops_at_the_maximum_and_is_never_wasted_whole() {
    let mut game = set_up(&[
        ("item", "red_cordial"),
        ("item", "red_cordial"),
        ("scenario", "last_gasp"),
    ]);
    for _ in 0..2 {
        play(&mut game, Command::Use(item("red_cordial")));
    }
    assert_eq!(hero(&game).health, hero(&game).most_health());
    assert_eq!(
        refusal(&mut game, Command::Use(item("salve"))),
        Refusal::Wasted
    );
    assert_eq!(hero(&game).supply(Supply::Food), FULL);
    assert_eq!(
        refusal(&mut game, Command::Use(item("loaf"))),
        Refusal::Wasted
    );
}

#[test]
fn gear_waits_for_its_requirement_and_is_not_scrapped_meanwhile() {
    let mut game = set_up(&[
        ("item", "soldiers_sword"),
        ("item", "battered_sword"),
        ("points", "1"),
    ]);
    let sword = item("soldiers_sword");
    assert_eq!(
        refusal(&mut game, Command::Wear(sword)),
        Refusal::Needs(Attribute::Strength, 2)
    );
    assert_eq!(
        told(&mut game, Command::ClearOut),
        ["You scrap 1 of your gear for 1 coins."]
    );
    play(&mut game, Command::Raise(Attribute::Strength));
    assert_eq!(
        told(&mut game, Command::WearBest),
        ["You put on: soldier's sword."]
    );
    assert_eq!(hero(&game).worn(Slot::Weapon), Some(sword));
    assert_eq!(refusal(&mut game, Command::WearBest), Refusal::NoUpgrade);
}

#[test]
fn a_recipe_needs_its_book_and_uses_up_its_reagents() {
    let mut game = set_up(&[("item", "fang"), ("item", "fang"), ("item", "fang")]);
    let craft = Command::Craft(item("blade_venom"));
    assert_eq!(refusal(&mut game, craft), Refusal::NoRecipe);
    cheat(&mut game, "item", "herbal");
    assert_eq!(told(&mut game, craft), ["You make: blade venom."]);
    assert_eq!(refusal(&mut game, craft), Refusal::NoReagents);
}

#[test]
fn a_selector_offers_three_different_things_and_must_be_answered() {
    let mut game = set_up(&[("item", "reliquary")]);
    play(&mut game, Command::Use(item("reliquary")));
    let offer = game.view().offer().to_vec();
    assert!(offer[0] != offer[1] && offer[1] != offer[2] && offer[0] != offer[2]);
    assert_eq!(game.actions(), [0, 1, 2].map(Action::Choose));
    assert_eq!(refusal(&mut game, Command::Open(0)), Refusal::MustChoose);
    play(&mut game, Command::Choose(1));
    assert_eq!(
        offer
            .iter()
            .map(|item| hero(&game).inventory.count(*item))
            .collect::<Vec<_>>(),
        [0, 1, 0]
    );
}

#[test]
fn a_second_copy_of_an_artifact_becomes_gold() {
    let game = set_up(&[("item", "war_drum"), ("item", "war_drum")]);
    assert_eq!(
        (
            hero(&game).inventory.count(item("war_drum")),
            hero(&game).coins
        ),
        (1, item("gold_coin").price)
    );
}

#[test]
fn the_rogue_steals_a_prize_but_not_from_a_boss_and_must_then_wait() {
    let mut game = start(&[("class", "rogue")]);
    let cloak = Command::Use(item("shadow_cloak"));
    play(&mut game, cloak);
    cheat(&mut game, "face", "cellarer");
    assert!(hero(&game).odds(&game.view().room.doors[0]).win < 0.9);
    cheat(&mut game, "face", "gaol_hound");
    assert_eq!(
        told(&mut game, Command::Open(0))[0],
        "You slip past the gaol hound."
    );
    assert_eq!(hero(&game).experience, 0);
    assert_eq!(
        refusal(&mut game, cloak),
        Refusal::Recharging(item("shadow_cloak").recharge - 1)
    );
}

#[test]
fn each_class_has_a_mechanic_of_its_own() {
    let mut knight = start(&[]);
    assert_eq!(hero(&knight).stats()[Stat::Ward], 1);
    play(&mut knight, Command::TakeOff(Slot::Shield));
    assert_eq!(hero(&knight).stats()[Stat::Ward], 0);

    let mut wizard = start(&[("class", "wizard")]);
    let bolt = hero(&wizard).stats()[Stat::Ambush];
    cheat(&mut wizard, "points", "1");
    play(&mut wizard, Command::Raise(Attribute::Insight));
    assert!(hero(&wizard).stats()[Stat::Ambush] > bolt + 1);

    let mut berserker = start(&[("class", "berserker")]);
    cheat(&mut berserker, "item", "battered_buckler");
    assert_eq!(
        refusal(&mut berserker, Command::Wear(item("battered_buckler"))),
        Refusal::Barred
    );
}

#[test]
fn an_action_holds_a_plain_id_and_an_unknown_one_is_refused() {
    let action = Action::from(Command::Use(item("salve")));
    assert_eq!(
        serde_json::to_string(&action).unwrap(),
        r#"{"use":"salve"}"#
    );
    assert_eq!(action.to_string(), "use salve");
    assert_eq!(Move::Play(action).encode(), b"\x00\x07\x05salve");

    let mut game = start(&[]);
    for verb in [Action::Use, Action::Wear, Action::Craft] {
        let refused = game.apply(0, verb("moon".to_owned()), &mut Vec::new());
        assert_eq!(refused, Err(Refusal::NoItem));
    }
}
