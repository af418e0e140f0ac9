//! No card is lost or doubled, whatever happens between the stash and a run.

use std::collections::BTreeMap;

use cards::career::career;
use cards::{BadEdit, Card, Cards, Collection, Edit, Stash};
use engine::sim::play_out;
use engine::{BotSpec, Game, Move, Options, Progress, Run, SavedProgress, Seed};

use crate::cards;

fn collection(deck: &str, spare: &str) -> Collection {
    Collection::new(cards(deck), cards(spare))
}

fn written(cards: &Collection) -> [String; 2] {
    [cards.deck(), cards.spare()].map(Card::write_deck)
}

/// How many level 1 cards of each kind, which merging does not change.
fn copies(cards: impl Iterator<Item = Card>) -> BTreeMap<String, u32> {
    let mut copies = BTreeMap::new();
    cards.for_each(|card| *copies.entry(card.kind().id.clone()).or_default() += card.copies());
    copies
}

fn begin(stash: &Stash, seed: u64) -> Run<Cards> {
    let mut options = Options::default()
        .with("difficulty", "easy")
        .with("size", "small");
    stash.begin(&mut options);
    Run::new(Seed(seed), &options).unwrap()
}

fn finish(mut run: Run<Cards>, bot: &str) -> Run<Cards> {
    play_out(&mut run, BotSpec::named(bot).unwrap(), None);
    run
}

fn give_up(mut run: Run<Cards>) -> Run<Cards> {
    run.act(0, Move::GiveUp).unwrap();
    run
}

fn settle(stash: &mut Stash, run: &Run<Cards>) {
    stash.settle(run.game(), run.outcome().unwrap());
}

#[test]
fn a_merge_keeps_one_seal_and_spares_the_others() {
    let mut cards = collection("knife!*2", "knife*2");
    cards.edit(Edit::MergeAll).unwrap();
    assert_eq!(written(&cards), ["knife!,knife2!", ""]);
}

#[test]
fn merging_all_cascades_and_stops_at_the_top() {
    let mut cards = collection("slash", "knife*9 bolt4*3 rope*3");
    assert_eq!(cards.edit(Edit::MergeAll).unwrap().len(), 4);
    assert_eq!(written(&cards), ["slash", "knife3,bolt4*3,rope*3"]);
    assert_eq!(cards.edit(Edit::MergeAll), Err(BadEdit::NoSet));
}

#[test]
fn a_deck_stays_legal() {
    let [knife, salve] = ["knife", "salve"].map(|text| text.parse().unwrap());
    assert_eq!(
        collection("knife*20", "salve").edit(Edit::Add(salve)),
        Err(BadEdit::Full)
    );
    assert_eq!(
        collection("knife salve", "").edit(Edit::Remove(knife)),
        Err(BadEdit::NoAttack)
    );
    assert_eq!(
        collection("knife", "").edit(Edit::Add(knife)),
        Err(BadEdit::Missing)
    );
}

#[test]
fn giving_up_loses_only_the_unsealed_cards_carried() {
    let mut stash = Stash::holding(collection("slash! knife bolt2", "knife comet"));
    let run = give_up(begin(&stash, 1));
    settle(&mut stash, &run);
    assert_eq!(written(stash.cards()), ["slash!", "knife,comet"]);
}

#[test]
fn a_run_is_settled_once_and_only_by_the_stash_that_began_it() {
    let mut stash = Stash::default();
    let run = finish(begin(&stash, 1), "prudent");
    settle(&mut stash, &run);
    assert!(copies(stash.cards().cards()).len() > copies(Stash::default().cards().cards()).len());

    let mut stranger = Stash::default();
    settle(&mut stranger, &give_up(begin(&Stash::default(), 2)));
    let forged = begin(&stash, 3)
        .options()
        .clone()
        .with("deck", "comet4!*20");
    let others = [
        run.options().clone(),
        Options::default(),
        begin(&stranger, 3).options().clone(),
        forged,
    ];
    let before = stash.clone();
    for options in others {
        settle(
            &mut stash,
            &finish(Run::new(Seed(3), &options).unwrap(), "careful"),
        );
        assert_eq!(stash, before, "{options:?}");
    }
}

#[test]
fn a_carried_card_that_was_merged_at_home_is_still_lost() {
    let mut stash = Stash::holding(collection("slash! knife", "knife*8"));
    let run = give_up(begin(&stash, 1));
    stash.edit(Edit::MergeAll).unwrap();
    settle(&mut stash, &run);
    assert_eq!(written(stash.cards()), ["slash!", "knife*2,knife2*2"]);
}

#[test]
fn edits_at_home_during_a_run_never_change_what_it_brings() {
    let mut stash = Stash::default();
    for seed in 0..30 {
        let run = finish(
            begin(&stash, seed),
            ["prudent", "careful", "random"][seed as usize % 3],
        );
        let view = run.game().view();
        let mut undisturbed = stash.clone();
        let mut expected: Vec<Card> = stash.cards().spare().to_vec();
        let is_safe = view.ending.unwrap().is_safe();
        expected.extend(view.carried().filter(|card| is_safe || card.is_sealed()));
        settle(&mut undisturbed, &run);

        let mut stream = Seed(seed).stream("edits", 0);
        for _ in 0..25 {
            stash
                .edit(*stream.pick(&stash.cards().edits()).unwrap())
                .unwrap();
        }
        stash = SavedProgress::pack::<Cards, _>(&stash)
            .unpack::<Cards, _>()
            .unwrap();
        settle(&mut stash, &run);
        assert_eq!(stash.expeditions(), seed as u32 + 1);
        assert_eq!(
            copies(stash.cards().cards()),
            copies(undisturbed.cards().cards())
        );

        // A sealed one-use card that was used is not in the view, but comes home.
        let lasting = |card: &Card| !card.kind().once;
        assert_eq!(
            copies(stash.cards().cards().filter(lasting)),
            copies(expected.into_iter().filter(lasting))
        );
        assert_eq!(Collection::check_deck(stash.cards().deck()), Ok(()));
    }
}

#[test]
fn a_new_profile_holds_the_easy_reference_deck() {
    assert_eq!(Stash::default().readiness("easy"), Some(100));
}

#[test]
fn each_reference_deck_is_a_few_expeditions_from_the_last() {
    let careers = [1, 2, 3].map(|seed| career(Seed(seed)).unwrap());
    for step in 0..3 {
        let mut lengths = careers.each_ref().map(|career| career[step].expeditions);
        lengths.sort_unstable();
        assert!((1..=6).contains(&lengths[1]), "step {step}: {lengths:?}");
    }
}
