//! Cards and seals are conserved under any order of events, checked against a ledger kept apart.

use std::collections::BTreeMap;

use cards::{Card, Cards, Collection, Edit, Ending, Stash};
use engine::sim::play_out;
use engine::{
    AnyGame, AnyRun, BotSpec, Game, Move, Options, Record, Run, SavedProgress, Seed, Stream,
};

use crate::{FIRST, cards, ruleset};

/// Few, so that they repeat.
const SEEDS: u32 = 12;

/// Of each kind: how many level 1 cards went into it, and how many seals.
type Ledger = BTreeMap<String, (i64, i64)>;

fn enter(ledger: &mut Ledger, sign: i64, cards: impl IntoIterator<Item = Card>) {
    for card in cards {
        let (copies, seals) = ledger.entry(card.kind().id.clone()).or_default();
        *copies += sign * i64::from(card.copies());
        *seals += sign * i64::from(card.is_sealed());
    }
    ledger.retain(|_, entry| *entry != (0, 0));
}

fn ledger(cards: impl IntoIterator<Item = Card>) -> Ledger {
    let mut ledger = Ledger::new();
    enter(&mut ledger, 1, cards);
    ledger
}

fn stash_of(progress: &SavedProgress) -> Stash {
    progress.read::<Cards>().unwrap()
}

fn save(stash: &Stash) -> SavedProgress {
    SavedProgress::of::<Cards>(stash)
}

/// Many cards of few kinds, so that most can be merged.
fn crowded_stash(stream: &mut Stream) -> Stash {
    let kinds = cards("knife bolt salve");
    let mut deal = |count| -> Vec<Card> {
        let card = |_| {
            let kind = *stream.pick(&kinds).unwrap();
            let level = *stream.pick(&[1, 1, 1, 2, 2, 3]).unwrap();
            kind.at_level(level).with_seal(stream.percent(45))
        };
        (0..count).map(card).collect()
    };
    let deck = [cards("slash!"), deal(14)].concat();
    Stash::holding(&Collection::new(deck, deal(14)))
}

fn edit_at_random(stash: &mut Stash, stream: &mut Stream) {
    let mut edits = stash.cards(ruleset()).edits();
    if stream.percent(60) {
        edits.retain(|edit| matches!(edit, Edit::Merge(_) | Edit::MergeAll));
    }
    if let Some(edit) = stream.pick(&edits) {
        stash.edit(ruleset(), *edit).unwrap();
    }
}

fn own_options(progress: &SavedProgress) -> Options {
    let mut options = Options::from_iter([("difficulty", "easy"), ("size", "small")]);
    FIRST.begin(progress, &mut options).unwrap();
    options
}

fn play_a_little(run: &mut Run<Cards>, stream: &mut Stream) {
    for _ in 0..stream.below(30) {
        if let Some(action) = stream.pick(&run.game().actions()) {
            run.act(0, Move::Play(*action)).unwrap();
        }
    }
}

/// Wins, leaves, dies or gives up.
fn end(run: &mut Run<Cards>, stream: &mut Stream) {
    if let Some(bot) = stream
        .pick(&[None, None, Some("careful"), Some("prudent")])
        .unwrap()
    {
        play_out(run, BotSpec::named(bot).unwrap(), None);
    }
    if run.outcome().is_none() {
        run.act(run.log().millis(), Move::GiveUp).unwrap();
    }
}

/// What comes home, as the player sees it.
fn returned(run: &Run<Cards>) -> Vec<Card> {
    let view = run.game().view();
    let is_safe = view.ending.is_some_and(Ending::is_safe);
    let kept = view.carried().filter(|card| is_safe || card.is_sealed());
    kept.collect()
}

#[derive(Clone)]
struct Expedition {
    run: Run<Cards>,
    /// The stash when it began.
    before: SavedProgress,
    is_staked: bool,
}

/// What a profile and its export hold.
#[derive(Clone)]
struct Player {
    progress: SavedProgress,
    saved: Option<Expedition>,
    seeds_settled: Vec<Seed>,
}

impl Player {
    fn start(&mut self, seed: Seed, stream: &mut Stream) {
        if let Some(mut old) = self.saved.take().filter(|old| !old.run.log().is_empty()) {
            if old.run.outcome().is_none() {
                old.run.act(0, Move::GiveUp).unwrap();
            }
            self.settle(&old);
        }
        let is_repeat = self.seeds_settled.contains(&seed);
        assert_eq!(FIRST.is_repeat(&self.progress, seed), is_repeat);
        let mut run = Run::under(FIRST, seed, &own_options(&self.progress)).unwrap();
        if stream.percent(80) {
            play_a_little(&mut run, stream);
        }
        self.saved = Some(Expedition {
            run,
            before: self.progress.clone(),
            is_staked: !is_repeat,
        });
    }

    fn edit(&mut self, stream: &mut Stream) {
        let mut stash = stash_of(&self.progress);
        edit_at_random(&mut stash, stream);
        self.progress = save(&stash);
    }

    /// A link, a ghost or Same seed, with the very options of our own run; or a daily, race or ranked run.
    fn play_on_loan(&self, seed: Seed, stream: &mut Stream) {
        let mut choices = vec![
            FIRST.on_loan(&own_options(&self.progress)),
            FIRST.on_loan(&own_options(&self.progress).with("deck", "slash!")),
            Options::default().with("size", "small"),
        ];
        choices.extend(
            self.saved
                .iter()
                .map(|own| FIRST.on_loan(own.run.options())),
        );
        let mut run = Run::under(FIRST, seed, stream.pick(&choices).unwrap()).unwrap();
        assert_eq!(run.cost_of_giving_up(&self.progress), None);
        end(&mut run, stream);
        assert_eq!(run.settle(&self.progress).unwrap(), self.progress);
    }

    fn settle(&mut self, expedition: &Expedition) {
        let code = expedition.run.record().to_code();
        let reopened = FIRST.resume(&Record::from_code(&code).unwrap()).unwrap();
        let settled = reopened.settle(&self.progress).unwrap();
        if expedition.is_staked {
            check_settlement(expedition, &stash_of(&self.progress), &stash_of(&settled));
            self.seeds_settled.push(expedition.run.seed());
        } else {
            assert_eq!(settled, self.progress, "a repeated seed");
        }
        assert_eq!(reopened.settle(&settled).unwrap(), settled, "paid twice");
        self.progress = settled;
    }
}

fn check_settlement(expedition: &Expedition, edited: &Stash, settled: &Stash) {
    let Expedition { run, before, .. } = expedition;
    assert_eq!(settled.expeditions(), edited.expeditions() + 1);
    assert_eq!(
        Collection::check_deck(settled.cards(ruleset()).deck()),
        Ok(())
    );

    // A sealed one-use card that was used is not in the view, but comes home.
    let lasts = |card: &Card| !card.kind().once;
    let undisturbed = stash_of(&run.settle(before).unwrap());
    let expected = [stash_of(before).cards(ruleset()).spare(), &returned(run)].concat();
    assert_eq!(
        ledger(undisturbed.cards(ruleset()).cards().filter(lasts)),
        ledger(expected.into_iter().filter(lasts))
    );

    assert_merged_from(&settled.cards(ruleset()), &undisturbed.cards(ruleset()));
    // Merging at home can spend a seal, but settling spends no more.
    let mut balance = ledger(settled.cards(ruleset()).cards());
    enter(&mut balance, -1, undisturbed.cards(ruleset()).cards());
    enter(&mut balance, -1, edited.cards(ruleset()).cards());
    enter(&mut balance, 1, stash_of(before).cards(ruleset()).cards());
    assert!(
        balance
            .values()
            .all(|&(copies, seals)| copies == 0 && seals >= 0),
        "{balance:?}"
    );
}

/// Asserts that merging alone can turn `parts` into `merged`, card for card and seal for seal.
fn assert_merged_from(merged: &Collection, parts: &Collection) {
    for kind in ruleset().cards() {
        let count = |cards: &Collection, level, sealed| {
            let is_it = |card: &Card| {
                card.is_same_kind(kind) && card.level() == level && card.is_sealed() == sealed
            };
            cards.cards().filter(is_it).count() as i32
        };
        // How many cards the merges of the level below made, and how many of them may be sealed.
        let (mut made, mut sealed_made) = (0, vec![0]);
        for level in 1..=cards::TOP_LEVEL {
            let gone = |sealed| count(parts, level, sealed) - count(merged, level, sealed);
            let used = gone(true) + gone(false) + made;
            assert!(used >= 0 && used % 3 == 0, "{merged:?} from {parts:?}");
            made = used / 3;
            let seals_used = sealed_made.iter().map(|sealed| sealed + gone(true));
            sealed_made = seals_used
                .filter(|seals| (0..=used).contains(seals))
                .flat_map(|seals| (seals + 2) / 3..=seals.min(made))
                .collect();
            assert!(!sealed_made.is_empty(), "{merged:?} from {parts:?}");
        }
        assert_eq!(made, 0, "{merged:?} from {parts:?}");
    }
}

#[test]
fn cards_and_seals_are_conserved_under_any_order_of_events() {
    for case in 0..40 {
        let stream = &mut Seed(case).stream("events", 0);
        let mut player = Player {
            progress: save(&crowded_stash(stream)),
            saved: None,
            seeds_settled: Vec::new(),
        };
        let mut exported = player.clone();
        for _ in 0..30 {
            let seed = Seed(stream.below(SEEDS).into());
            match stream.below(12) {
                0..=2 => player.start(seed, stream),
                3..=6 => player.edit(stream),
                7 => player.play_on_loan(seed, stream),
                8 => exported = player.clone(),
                9 => std::mem::swap(&mut player, &mut exported),
                _ => {
                    if let Some(mut own) = player.saved.take() {
                        end(&mut own.run, stream);
                        player.settle(&own);
                    }
                }
            }
        }
    }
}

/// A run that is given up at once, and the stash after merges made meanwhile.
fn given_up_while_merging(case: u64) -> (Expedition, Stash) {
    let stream = &mut Seed(case).stream("merges", 0);
    let mut stash = crowded_stash(stream);
    for _ in 0..stream.below(3) {
        edit_at_random(&mut stash, stream);
    }
    let before = save(&stash);
    let mut run = Run::under(FIRST, Seed(1), &own_options(&before)).unwrap();
    run.act(0, Move::GiveUp).unwrap();
    for _ in 0..stream.below(8) {
        edit_at_random(&mut stash, stream);
    }
    let expedition = Expedition {
        run,
        before,
        is_staked: true,
    };
    (expedition, stash)
}

#[test]
fn merges_at_home_are_undone_exactly() {
    for case in 0..500 {
        let (expedition, edited) = given_up_while_merging(case);
        let settled = expedition.run.settle(&save(&edited)).unwrap();
        check_settlement(&expedition, &edited, &stash_of(&settled));
    }
}

#[test]
fn a_stash_saved_without_its_merges_keeps_every_card_and_every_seal_that_it_shows() {
    for case in 0..500 {
        let (Expedition { run, before, .. }, edited) = given_up_while_merging(case);
        let mut released = Stash::holding(&edited.cards(ruleset()));
        let stream = &mut Seed(case).stream("after the upgrade", 0);
        for _ in 0..stream.below(3) {
            edit_at_random(&mut released, stream);
        }
        let settled = stash_of(&run.settle(&save(&released)).unwrap());
        assert_eq!(settled.expeditions(), 1, "case {case}");

        let mut balance = ledger(settled.cards(ruleset()).cards());
        enter(&mut balance, -1, released.cards(ruleset()).cards());
        enter(&mut balance, -1, returned(&run));
        enter(
            &mut balance,
            1,
            stash_of(&before).cards(ruleset()).deck().to_vec(),
        );
        let is_whole = |&(copies, seals): &(i64, i64)| copies == 0 && seals >= 0;
        assert!(balance.values().all(is_whole), "case {case}: {balance:?}");
    }
}
