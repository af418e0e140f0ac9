use doors::{Action, Command, Door, Event, Kind, Prompt, Refusal, Slot, Supply};
use engine::{Game, harness};

use crate::support::second::{item, set_up};
use crate::support::{cheat, hero, play, refusal, run};

const FIVE: [(&str, &str); 5] = [
    ("item", "pot_lid"),
    ("item", "cat_mask"),
    ("item", "kettle"),
    ("item", "medal"),
    ("item", "troll_heart"),
];

#[test]
fn gear_that_is_plainly_better_is_worn_and_plainly_worse_is_sold() {
    let game = set_up(&[("item", "dragon_buckler"), ("item", "soldiers_buckler")]);
    let hero = hero(&game);
    assert_eq!(hero.worn(Slot::Shield), Some(item("dragon_buckler")));
    assert_eq!(
        (game.view().prompt(), hero.inventory.stacks().len()),
        (None, 0)
    );
    // The first buckler and the third, at 30% of 22 and of 30.
    assert_eq!(hero.coins, 7 + 9);
}

#[test]
fn gear_that_is_a_trade_is_put_to_the_player() {
    let axe = item("dragon_axe");
    let mut game = set_up(&[("item", "dragon_axe")]);
    assert_eq!(game.actions(), [Action::Wear(axe.id.clone()), Action::Sell]);
    assert_eq!(refusal(&mut game, Command::Open(0)), Refusal::MustSwap);
    let mut sold = game.clone();
    play(&mut sold, Command::Sell);
    assert_eq!(
        (hero(&sold).worn(Slot::Weapon), hero(&sold).coins),
        (Some(item("battered_sword")), 18)
    );
    play(&mut game, Command::Wear(axe));
    assert_eq!(
        (hero(&game).worn(Slot::Weapon), hero(&game).coins),
        (Some(axe), 7)
    );
}

#[test]
fn a_charm_with_a_drawback_can_be_turned_down() {
    let game = set_up(&[("item", "hares_foot")]);
    assert_eq!(
        game.actions(),
        [Action::Wear("hares_foot".to_owned()), Action::Sell]
    );
}

#[test]
fn a_sixth_charm_replaces_one_and_what_that_gave_goes_with_it() {
    let mut game = set_up(&FIVE);
    let most = hero(&game).most_health();
    cheat(&mut game, "item", "horseshoe");
    assert_eq!(game.view().prompt(), Some(Prompt::Swap(item("horseshoe"))));
    assert_eq!(game.actions().len(), 6);
    assert_eq!(
        refusal(&mut game, Command::Replace(item("magpie"))),
        Refusal::NoSuchCharm
    );
    play(&mut game, Command::Replace(item("troll_heart")));
    assert_eq!(
        game.report().build,
        ["cat_mask", "pot_lid", "medal", "horseshoe", "kettle"]
    );
    assert_eq!(
        (hero(&game).health, hero(&game).most_health()),
        (most - 5, most - 5)
    );
}

#[test]
fn provisions_tonics_and_containers_are_used_on_the_spot() {
    let fresh = hero(&set_up(&[]));
    let mut game = set_up(&[
        ("item", "loaf"),
        ("item", "tonic_case"),
        ("item", "charm_box"),
    ]);
    assert_eq!(
        hero(&game).stock(Supply::Food),
        fresh.stock(Supply::Food) + 2
    );
    for kind in [Kind::Tonic, Kind::Charm] {
        assert!(
            game.view()
                .offer()
                .iter()
                .map(|item| item.kind)
                .eq([kind; 3])
        );
        play(&mut game, Command::Choose(0));
    }
    assert_ne!(hero(&game).stats(), fresh.stats());
    assert_eq!(hero(&game).inventory.stacks().len(), 1);
}

#[test]
fn a_win_gives_the_one_prize_that_its_door_showed() {
    let mut wins = 0;
    for seed in 1..=10 {
        harness::watch_bot(
            run(2, seed, &[]),
            "random",
            200,
            |before, action, events, after| {
                let Action::Open(index) = action else { return };
                let door = before.view().room.doors[usize::from(*index)];
                let first_find = events.iter().find_map(|event| match event {
                    Event::Found { item, .. } => Some(*item),
                    _ => None,
                });
                if after.view().luck().wins > before.view().luck().wins {
                    assert!(matches!(door, Door::Foe(_)) && first_find == door.prize());
                    wins += 1;
                }
            },
        );
    }
    assert!(wins > 20);
}
