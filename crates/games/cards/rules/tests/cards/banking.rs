//! The stash under the second edition: what a run banks, and what an expedition stakes.

use cards::{BadEdit, Card, Cards, Collection, Stash};
use engine::sim::play_out;
use engine::{AnyGame, BotSpec, Game, Move, Options, Progress, Run, Seed};

use crate::{FIRST, SECOND};

fn cards(text: &str) -> Vec<Card> {
    SECOND.ruleset().read_deck(text).unwrap()
}

fn stash_with_kit(spare: &str, kit: &str) -> Stash {
    let mut stash = Stash::holding(&Collection::new(cards("slash!"), cards(spare)));
    stash.choose_kit(&cards(kit)).unwrap();
    stash
}

fn owned(stash: &Stash) -> Vec<Card> {
    let mut owned: Vec<Card> = stash.cards(SECOND.ruleset()).cards().collect();
    owned.sort();
    owned
}

fn own_options(stash: &Stash) -> Options {
    let mut options = Options::from_iter([("difficulty", "easy"), ("size", "small")]);
    stash.begin(SECOND.ruleset(), &mut options);
    options
}

/// The first run that comes home, or else the same run given up in its fifth room.
fn ended(options: &Options, comes_home: bool) -> Run<Cards> {
    let bot = BotSpec::<Cards>::named("prudent").unwrap();
    let play = |seed, until| {
        let mut run = Run::new(Seed(seed), options).unwrap();
        play_out(&mut run, bot, until);
        run
    };
    let is_safe = |seed: &u64| play(*seed, None).game().view().ending.unwrap().is_safe();
    let mut run = play((1..).find(is_safe).unwrap(), (!comes_home).then_some(5));
    if !comes_home {
        run.act(run.log().millis(), Move::GiveUp).unwrap();
    }
    run
}

fn settled(stash: &Stash, run: &Run<Cards>) -> Stash {
    let mut stash = stash.clone();
    stash.settle(run.game(), run.outcome().unwrap());
    stash
}

#[test]
fn a_run_that_comes_home_banks_its_finds_once_and_none_of_its_starting_deck() {
    let stash = stash_with_kit("bolt3", "bolt3");
    let run = ended(&own_options(&stash), true);
    let haul = run.game().view().haul;
    assert!(!haul.is_empty() && haul.iter().all(|card| card.upgrade().is_none()));
    let mut expected = [owned(&stash), haul].concat();
    expected.sort();
    let after = settled(&stash, &run);
    assert_eq!(owned(&after), expected);
    assert_eq!(settled(&after, &run), after);
    assert_eq!(
        after.cards(FIRST.ruleset()).deck(),
        stash.cards(FIRST.ruleset()).deck()
    );
}

#[test]
fn giving_up_loses_the_finds_and_the_unsealed_part_of_the_kit() {
    let stash = stash_with_kit("bolt3 mine! comet", "bolt3 mine!");
    let options = own_options(&stash);
    assert_eq!(options.get("stash"), "mine!,bolt3");
    let run = ended(&options, false);
    let cost = stash.cost_of_giving_up(run.game()).unwrap();
    assert!(
        cost.contains("Bolt III") && !cost.contains("Comet"),
        "{cost}"
    );

    let after = settled(&stash, &run);
    let mut expected = cards("slash! mine! comet");
    expected.extend(
        run.game()
            .view()
            .haul
            .iter()
            .filter(|card| card.is_sealed()),
    );
    expected.sort();
    assert_eq!(owned(&after), expected);
    assert_eq!(after.kit(SECOND.ruleset()), cards("mine!"));
}

#[test]
fn a_daily_a_link_and_a_kit_that_is_not_ours_leave_the_stash_alone() {
    let stash = stash_with_kit("bolt3", "bolt3");
    let own = own_options(&stash);
    let daily = Options::default().with("difficulty", "easy");
    for options in [daily, SECOND.on_loan(&own), own.with("stash", "comet4")] {
        assert_eq!(
            settled(&stash, &ended(&options, true)),
            stash,
            "{options:?}"
        );
    }
}

#[test]
fn a_kit_is_three_cards_of_the_stash_at_most() {
    let mut stash = stash_with_kit("knife*5", "knife*3");
    assert_eq!(stash.choose_kit(&cards("knife*4")), Err(BadEdit::KitFull));
    assert_eq!(stash.choose_kit(&cards("comet")), Err(BadEdit::Missing));
    assert_eq!(stash.beside_kit(SECOND.ruleset()), cards("slash! knife*2"));
}

#[test]
fn the_first_edition_leaves_newer_cards_at_home() {
    let stash = Stash::holding(&Collection::new(
        cards("slash! snare2 owl"),
        cards("terrier"),
    ));
    let mut options = Options::default();
    stash.begin(FIRST.ruleset(), &mut options);
    assert_eq!(options.get("deck"), "slash!,owl");
    let mut run = Run::under(FIRST, Seed(1), &options).unwrap();
    run.act(0, Move::GiveUp).unwrap();
    assert_eq!(
        owned(&settled(&stash, &run)),
        cards("slash! snare2 terrier")
    );
}
