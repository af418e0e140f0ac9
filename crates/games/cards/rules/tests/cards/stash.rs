//! No card is lost or doubled, whatever happens between the stash and a run.

use std::collections::BTreeMap;

use cards::career::career;
use cards::{BadEdit, Card, Cards, Collection, Edit, Stash};
use engine::sim::play_out;
use engine::{AnyGame, AnyRun, BotSpec, Game, Move, Options, Progress, Run, SavedProgress, Seed};

use crate::{FIRST, cards, ruleset};

fn collection(deck: &str, spare: &str) -> Collection {
    Collection::new(cards(deck), cards(spare))
}

fn written(cards: &Collection) -> [String; 2] {
    [cards.deck(), cards.spare()].map(Card::write_deck)
}

/// How many level 1 cards of each kind, which merging does not change.
fn copies(cards: impl Iterator<Item = Card>) -> BTreeMap<String, u32> {
    let mut copies = BTreeMap::new();
    for card in cards {
        *copies.entry(card.kind().id.clone()).or_default() += card.copies();
    }
    copies
}

fn begin(stash: &Stash, seed: u64) -> Run<Cards> {
    let mut options = Options::default()
        .with("difficulty", "easy")
        .with("size", "small");
    stash.begin(ruleset(), &mut options);
    Run::under(FIRST, Seed(seed), &options).unwrap()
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
    let mut stash = Stash::holding(&collection("slash! knife bolt2", "knife comet"));
    let run = give_up(begin(&stash, 1));
    settle(&mut stash, &run);
    assert_eq!(written(&stash.cards(ruleset())), ["slash!", "knife,comet"]);
}

#[test]
fn a_run_is_settled_once_and_only_by_the_stash_that_began_it() {
    let mut stash = Stash::default();
    let run = finish(begin(&stash, 1), "prudent");
    settle(&mut stash, &run);
    assert!(
        copies(stash.cards(ruleset()).cards()).len()
            > copies(Stash::default().cards(ruleset()).cards()).len()
    );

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
            &finish(Run::under(FIRST, Seed(3), &options).unwrap(), "careful"),
        );
        assert_eq!(stash, before, "{options:?}");
    }
}

#[test]
fn a_carried_card_that_was_merged_at_home_is_still_lost() {
    let mut stash = Stash::holding(&collection("slash! knife", "knife*8"));
    let run = give_up(begin(&stash, 1));
    stash.edit(ruleset(), Edit::MergeAll).unwrap();
    settle(&mut stash, &run);
    assert_eq!(
        written(&stash.cards(ruleset())),
        ["slash!", "knife*2,knife2*2"]
    );
}

/// The stash after a run is given up, with everything merged at home meanwhile.
fn given_up_after_merging(deck: &str, spare: &str, knows_merges: bool) -> String {
    let mut stash = Stash::holding(&collection(deck, spare));
    let run = give_up(begin(&stash, 1));
    stash.edit(ruleset(), Edit::MergeAll).unwrap();
    if !knows_merges {
        stash = Stash::holding(&stash.cards(ruleset()));
    }
    settle(&mut stash, &run);
    let mut owned: Vec<Card> = stash.cards(ruleset()).cards().collect();
    owned.sort();
    Card::write_deck(&owned)
}

#[test]
fn an_undone_merge_gives_back_every_seal() {
    let left = given_up_after_merging("slash! knife", "knife!*2", true);
    assert_eq!(left, "slash!,knife!*2");
}

#[test]
fn a_sealed_card_is_never_lost_in_place_of_an_unsealed_one() {
    for knows_merges in [true, false] {
        let left = given_up_after_merging("slash! knife", "knife knife!*2", knows_merges);
        assert_eq!(left, "slash!,knife,knife!*2");
    }
}

#[test]
fn sealed_cards_that_were_carried_come_home_out_of_a_merge() {
    for knows_merges in [true, false] {
        let left = given_up_after_merging("knife!*2 knife", "knife3!", knows_merges);
        assert_eq!(left, "knife!*2,knife3!");
    }
}

#[test]
fn a_merge_stands_if_its_cards_come_home() {
    for knows_merges in [true, false] {
        let left = given_up_after_merging("knife! bolt", "knife*2", knows_merges);
        assert_eq!(left, "knife2!");
    }
}

#[test]
fn the_sealed_cards_of_an_undone_merge_return_to_the_deck() {
    let mut stash = Stash::holding(&collection("slash! knife! knife", "knife"));
    let run = give_up(begin(&stash, 1));
    stash.edit(ruleset(), Edit::MergeAll).unwrap();
    settle(&mut stash, &run);
    assert_eq!(written(&stash.cards(ruleset())), ["slash!,knife!", "knife"]);
}

#[test]
fn a_stash_is_stored_with_its_cards_as_text() {
    let mut stash = Stash::holding(&collection("slash!", "knife*2 knife!"));
    stash.edit(ruleset(), Edit::MergeAll).unwrap();
    let stored = serde_json::json!({
        "cards": { "deck": ["slash!"], "spare": ["knife2!"] },
        "expeditions": 0,
        "history": 0,
        "merges": [["knife!", "knife", "knife"]],
    });
    assert_eq!(serde_json::to_value(&stash).unwrap(), stored);
    assert_eq!(serde_json::from_value::<Stash>(stored).unwrap(), stash);
}

#[test]
fn a_seed_pays_once() {
    let mut stash = Stash::default();
    let first = finish(begin(&stash, 1), "prudent");
    settle(&mut stash, &first);
    let before = stash.clone();
    settle(&mut stash, &finish(begin(&before, 1), "prudent"));
    assert_eq!(stash, before);
}

#[test]
fn a_link_to_another_new_players_first_run_plays_the_same_and_changes_nothing() {
    let theirs = finish(begin(&Stash::default(), 1), "prudent");
    let lent = FIRST.on_loan(theirs.options());
    let ours = finish(Run::under(FIRST, Seed(1), &lent).unwrap(), "prudent");
    assert_eq!(ours.outcome(), theirs.outcome());
    assert!(ours.game().view().is_on_loan);

    let mut stash = Stash::default();
    settle(&mut stash, &ours);
    assert_eq!(stash, Stash::default());
}

#[test]
fn the_cost_of_giving_up_names_the_cards_and_the_merges() {
    let cost =
        |stash: &Stash, run: &Run<Cards>| run.cost_of_giving_up(&SavedProgress::of::<Cards>(stash));
    let sealed = Stash::default();
    assert_eq!(cost(&sealed, &begin(&sealed, 1)), None);

    let one = Stash::holding(&collection("slash! bolt2", ""));
    assert_eq!(
        cost(&one, &begin(&one, 1)).unwrap(),
        "You will lose the one unsealed card that you carry: Bolt II."
    );
    assert_eq!(cost(&one, &give_up(begin(&one, 1))), None);

    let mut stash = Stash::holding(&collection("slash! knife*2 bolt2 salve", "knife! comet"));
    let run = begin(&stash, 1);
    stash.edit(ruleset(), Edit::MergeAll).unwrap();
    assert_eq!(
        cost(&stash, &run).unwrap(),
        "You will lose the 4 unsealed cards that you carry: Knife ×2, Bolt II and Salve. \
         At home, Knife II will be taken apart, and you keep the parts that were not lost."
    );
}

#[test]
fn the_cost_of_giving_up_counts_the_finds() {
    let stash = Stash::default();
    let mut run = begin(&stash, 1);
    play_out(&mut run, BotSpec::named("careful").unwrap(), Some(4));
    let view = run.game().view();
    let unsealed: Vec<Card> = view.carried().filter(|card| !card.is_sealed()).collect();
    assert!(unsealed.len() > 1);
    let cost = stash.cost_of_giving_up(run.game()).unwrap();
    assert!(
        cost.contains(&format!("the {} unsealed", unsealed.len())),
        "{cost}"
    );
    assert!(
        unsealed.iter().all(|card| cost.contains(&card.name())),
        "{cost}"
    );
}

#[test]
fn a_new_profile_holds_the_easy_reference_deck() {
    let easy = &ruleset().tuning.challenge("easy").unwrap().deck;
    assert_eq!(
        Stash::default(),
        Stash::holding(&Collection::new(easy.clone(), Vec::new()))
    );
    assert_eq!(Stash::default().readiness(ruleset(), "easy"), Some(100));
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
