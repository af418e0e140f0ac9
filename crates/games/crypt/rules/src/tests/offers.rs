use super::scene::{EAST, Scene, WAIT, room, ruleset};
use crate::Action::Choose;
use crate::{Good, Refusal};

fn card_for(scene: &Scene, test: impl Fn(Good) -> bool) -> u8 {
    let cards = scene.view().offer.expect("an offer is open").cards;
    cards
        .iter()
        .position(|card| test(card.good))
        .expect("there is such a card") as u8
}

#[test]
fn a_found_weapon_is_compared_then_equipped_or_sold() {
    let found = || {
        let mut scene = Scene::new(&room("@/", 0));
        scene.play(&[EAST]);
        scene
    };
    let damage = &found().view().offer.unwrap().cards[0].comparison[1];
    assert_eq!(
        (damage.held.as_str(), damage.offered.as_str(), damage.change),
        ("5", "9", 4)
    );
    assert_eq!(found().attempt(WAIT), Err(Refusal::MustChoose));
    assert_eq!(found().attempt(Choose(2)), Err(Refusal::NoSuchChoice));
    assert_eq!(
        found().play(&[Choose(0)]).log(),
        ["You take up the Axe +1.", "You gain 6 gold."]
    );
    assert_eq!(found().play(&[Choose(1)]).log(), ["You gain 15 gold."]);
}

#[test]
fn an_altar_gives_one_boon_once() {
    let mut scene = Scene::in_room("shrine", &room("@&", 0));
    assert_eq!(scene.play(&[EAST]).view().offer.unwrap().cards.len(), 3);
    assert_eq!(scene.play(&[Choose(1)]).crypt.hero.boons.len(), 1);
    assert_eq!(scene.attempt(EAST), Err(Refusal::Spent));
}

#[test]
fn with_every_boon_held_an_altar_gives_gold() {
    let mut scene = Scene::in_room("shrine", &room("@&", 0));
    scene.crypt.hero.boons = ruleset().boons.iter().collect();
    assert_eq!(scene.play(&[EAST, Choose(0)]).log(), ["You gain 40 gold."]);
}

#[test]
fn an_armoury_can_be_declined() {
    let mut scene = Scene::in_room("armoury", &room("@&", 0));
    let decline = card_for(scene.play(&[EAST]), |good| matches!(good, Good::Service(_)));
    let hero = scene.play(&[Choose(decline)]).view().hero;
    assert_eq!((hero.weapon.tier(), hero.gold), (1, 20));
}

#[test]
fn a_library_maps_the_floor() {
    let mut scene = Scene::in_room("library", &room("@&+.>", 0));
    let stairs = |scene: &Scene| {
        scene
            .view()
            .map
            .find(|cell| cell.tile == crate::Tile::Stairs)
    };
    assert_eq!(stairs(&scene), None);
    assert!(stairs(scene.play(&[EAST])).is_some());
}

#[test]
fn a_merchant_sells_each_ware_once_and_keeps_the_rest() {
    let is_potion = |good| matches!(good, Good::Service(service) if service.id == "potion");
    let mut scene = Scene::in_room("market", &room("@&", 0));
    scene.crypt.hero.gold = 30;
    let potion = card_for(scene.play(&[EAST]), is_potion);
    assert_eq!(scene.attempt(Choose(potion)), Err(Refusal::TooDear(5)));

    scene.crypt.hero.gold = 40;
    let view = scene.play(&[Choose(potion)]).view();
    assert_eq!((view.hero.gold, view.hero.potions), (5, 2));
    let offer = view.offer.expect("the shop stays open");
    assert!(!offer.cards.iter().any(|card| is_potion(card.good)));
    assert_eq!(
        scene
            .play(&[Choose(offer.way_out().unwrap()), EAST])
            .view()
            .offer,
        Some(offer)
    );
}

#[test]
fn a_gauntlet_pays_when_its_last_champion_falls() {
    let mut scene = Scene::in_room("gauntlet", &room("..@&...", 2));
    let view = scene.play(&[EAST, Choose(0)]).view();
    assert_eq!(
        view.enemies
            .iter()
            .map(|enemy| enemy.elite)
            .collect::<Vec<_>>(),
        [true, false, false]
    );
    for remaining in [2, 1, 0] {
        assert_eq!(scene.view().offer, None);
        scene.crypt.floor.enemies[remaining].health = 0;
        scene.play(&[WAIT]);
    }
    assert_eq!(scene.view().offer.unwrap().title, "Gauntlet cleared");
}

#[test]
fn a_fountain_heals_and_an_anvil_hones() {
    let mut spring = Scene::in_room("spring", &room("@&", 0)).with_health(10);
    assert_eq!(spring.play(&[EAST, Choose(0)]).crypt.hero.health, 45);
    assert_eq!(
        Scene::in_room("forge", &room("@&", 0))
            .play(&[EAST, Choose(0)])
            .view()
            .hero
            .damage,
        6
    );
}
