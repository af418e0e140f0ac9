use std::collections::BTreeSet;

use doors::{Action, Attribute, Command, Doors, Kind, Rank, Refusal, Slot, Supply};
use engine::Game;

use crate::support::second::{camp_door, item, ruleset, set_up, wearing};
use crate::support::{hero, play, refusal};

fn at_camp(cheats: &[(&str, &str)]) -> Doors {
    let mut game = set_up(cheats);
    let camp = camp_door(&game);
    play(&mut game, camp);
    game
}

#[test]
fn a_camp_banks_the_pot_heals_for_one_food_and_uses_up_the_room() {
    let mut game = at_camp(&[("pot", "50"), ("scenario", "last_gasp")]);
    let (fresh, rested) = (hero(&set_up(&[])), hero(&game));
    assert_eq!(
        (rested.pot, rested.coins, rested.health),
        (0, 50, fresh.health)
    );
    assert_eq!(rested.stock(Supply::Food), fresh.stock(Supply::Food) - 1);
    assert_eq!(refusal(&mut game, Command::Open(0)), Refusal::AtCamp);
    play(&mut game, Command::Leave);
    assert_eq!(game.view().location.step, 2);
}

#[test]
fn without_food_it_heals_half_and_with_nothing_to_buy_it_asks_nothing() {
    let game = at_camp(&[("scenario", "starving"), ("scenario", "last_gasp")]);
    assert_eq!(hero(&game).health, 1 + hero(&game).most_health() / 2);
    assert_eq!((game.view().prompt(), game.view().location.step), (None, 2));
}

#[test]
fn each_point_is_a_level_and_costs_more_than_the_last() {
    let mut game = at_camp(&[("coins", "100")]);
    for _ in 0..2 {
        play(&mut game, Command::Raise(Attribute::Agility));
    }
    let hero = hero(&game);
    assert_eq!(
        (hero.level, hero.attribute(Attribute::Agility), hero.coins),
        (3, 2, 100 - 20 - 21)
    );
}

#[test]
fn a_camp_stays_open_when_the_last_coin_is_spent() {
    let mut game = at_camp(&[("coins", "20")]);
    play(&mut game, Command::Raise(Attribute::Grit));
    assert_eq!(game.actions(), [Action::Leave]);
}

#[test]
fn spending_what_is_not_held_is_refused_without_change() {
    let mut game = at_camp(&[("coins", "19"), ("item", "moss")]);
    let before = serde_json::to_value(game.view()).unwrap();
    let charm = game.view().wares()[0];
    for (command, cause) in [
        (Command::Raise(Attribute::Grit), Refusal::TooDear(20)),
        (Command::Buy(0), Refusal::TooDear(charm.price)),
        (Command::Buy(9), Refusal::NotOffered),
        (Command::Craft(item("blade_venom")), Refusal::NoReagents),
        (Command::Craft(item("vigour_tonic")), Refusal::NoRecipe),
    ] {
        assert_eq!(refusal(&mut game, command), cause);
        assert_eq!(serde_json::to_value(game.view()).unwrap(), before);
    }
}

#[test]
fn there_are_no_chores_between_doors() {
    let mut game = set_up(&[
        ("coins", "100"),
        ("item", "moss"),
        ("scenario", "last_gasp"),
    ]);
    assert!(
        game.actions()
            .iter()
            .all(|action| matches!(action, Action::Open(_)))
    );
    assert_eq!(refusal(&mut game, Command::Rest), Refusal::NotAtCamp);
    assert_eq!(
        refusal(&mut game, Command::TakeOff(Slot::Weapon)),
        Refusal::NoSpareGear
    );
    assert_eq!(
        refusal(&mut game, Command::Use(item("red_cordial"))),
        Refusal::NotCarried
    );
}

#[test]
fn a_book_widens_what_a_reagent_can_make() {
    let mut game = at_camp(&[("item", "moss"), ("item", "cooks_notes")]);
    let products = ["red_cordial", "vigour_tonic"].map(|id| Action::Craft(id.to_owned()));
    assert_eq!(game.actions()[..2], products);
    play(&mut game, Command::Craft(item("vigour_tonic")));
    assert_eq!(hero(&game).attribute(Attribute::Vigour), 1);
    assert!(!hero(&game).inventory.holds(item("moss")));
}

#[test]
fn each_attribute_is_the_best_buy_for_some_build() {
    let bosses = || {
        ruleset()
            .monsters
            .iter()
            .filter(|monster| monster.rank == Rank::Boss && monster.depth == 1)
    };
    let mut best = BTreeSet::new();
    for charm in ruleset()
        .items
        .iter()
        .filter(|item| item.kind == Kind::Charm)
    {
        let mut game = wearing(&[&charm.id], &[("coins", "100")]);
        let camp = camp_door(&game);
        play(&mut game, camp);
        let view = game.view();
        let trained = Attribute::ALL.map(|attribute| {
            (
                attribute,
                view.preview(Command::Raise(attribute)).unwrap().hero,
            )
        });
        for boss in bosses() {
            let winner = trained
                .iter()
                .max_by_key(|(_, hero)| hero.against(&boss.stats).chance());
            best.insert(winner.unwrap().0);
        }
    }
    assert_eq!(Vec::from_iter(best), Attribute::ALL);
}
