//! The second edition as a whole: its tables, its floors, its options, and any deck that it may be given.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use cards::content::Family;
use cards::{Card, Cards, Event, TOP_LEVEL};
use engine::TerminalGame;
use engine::harness::{self, watch_bot};
use engine::{AnyGame, Edition, Game, Options, Run, Seed, Stream};
use grid::{BitGrid, Grid, Point, reachable};

use crate::{FIRST, SECOND, simulate};

/// Legal, of any levels and upgrades, and with as few as one attack. Half the time it repeats a few kinds.
pub fn random_deck(
    edition: &Edition<Cards>,
    stream: &mut Stream,
    size: RangeInclusive<i32>,
) -> String {
    let ruleset = edition.ruleset();
    let mut kinds: Vec<Card> = ruleset.cards().filter(|card| !card.is_curse()).collect();
    stream.shuffle(&mut kinds);
    let mut deck = Vec::from_iter(kinds.iter().copied().find(|card| card.is_attack()));
    if stream.percent(50) {
        kinds.truncate(4);
    }
    for _ in 1..stream.roll(size) {
        let card = stream
            .pick(&kinds)
            .unwrap()
            .at_level(stream.roll(1..=4) as u8);
        let upgrade = stream.pick(ruleset.upgrades.as_slice());
        let upgrade = upgrade.filter(|upgrade| upgrade.suits(card.kind()));
        deck.push(upgrade.map_or(card, |upgrade| card.with_upgrade(*upgrade)));
    }
    Card::write_deck(&deck)
}

fn floors(seed: u64, options: &Options) -> Vec<serde_json::Value> {
    let shown = SECOND.show(Seed(seed), options).unwrap().json;
    assert_eq!(shown["map"], shown["floors"][0]["map"]);
    shown["floors"].as_array().unwrap().clone()
}

#[test]
fn the_tables_are_sound_and_as_large_as_promised() {
    assert_eq!(SECOND.check_content(), Ok(Vec::new()));
    let ruleset = SECOND.ruleset();
    assert!(ruleset.cards().filter(|card| !card.is_curse()).count() >= 70);
    for family in Family::ALL {
        let members = ruleset
            .kinds
            .iter()
            .filter(|kind| kind.families.contains(&family));
        assert!(members.count() >= 8, "{family:?}");
    }
    let pools = ruleset.floors.iter();
    let pools = pools.map(|floor| (floor.enemies.len(), floor.kinds, floor.bosses.len()));
    assert!(pools.eq([(7, 4, 2); 3]));
    let kinds: BTreeSet<&str> = Cards::codex(ruleset)
        .iter()
        .map(|entry| entry.kind)
        .collect();
    assert!(
        kinds
            .into_iter()
            .eq(["boss", "card", "challenge", "deck", "enemy", "lock"])
    );
}

#[test]
fn every_card_of_a_released_stash_is_valid_with_its_level_and_seal() {
    for card in FIRST.ruleset().cards() {
        for level in 1..=TOP_LEVEL {
            let plain = card.at_level(level).with_seal(true).plain();
            assert_eq!(SECOND.ruleset().card(plain).map(Card::plain), Some(plain));
        }
    }
}

#[test]
fn every_floor_can_be_walked_from_end_to_end_and_draws_four_enemies_and_a_boss() {
    for seed in 0..150 {
        let size = ["usual", "usual", "small", "usual", "vast"][seed as usize % 5];
        for floor in floors(seed, &Options::default().with("size", size)) {
            let rows: Vec<String> = serde_json::from_value(floor["map"].clone()).unwrap();
            let map = Grid::parse(&rows.join("\n")).unwrap();
            let mut reached = BitGrid::new(map.width(), map.height());
            let start = map.find(|glyph| *glyph == '@').unwrap();
            reachable(start, |at| !"#$%&<0^".contains(map[at]), &mut reached);
            let is_in_reach =
                |at: Point| at.neighbours().iter().any(|next| reached.contains(*next));
            for (at, _) in map.iter().filter(|(_, glyph)| **glyph != '#') {
                assert!(is_in_reach(at), "seed {seed}, {at:?}");
            }
            for wanted in ['B', '<', '&', '$'] {
                assert!(
                    map.find(|glyph| *glyph == wanted).is_some(),
                    "seed {seed} lacks {wanted}"
                );
            }
            assert!(floor["enemies"].as_array().unwrap().len() <= 5);
        }
    }
}

#[test]
fn seed_catalogue() {
    insta::assert_snapshot!(SECOND.show(Seed(1), &Options::default()).unwrap().text);
}

#[test]
fn a_floor_owes_nothing_to_the_deck_or_to_what_was_done_above() {
    let second_floor = |deck, bot| {
        let options = Options::from_iter([("deck", deck), ("difficulty", "easy")]);
        let mut arrival = None;
        watch_bot(
            Run::new(Seed(4), &options).unwrap(),
            bot,
            600,
            |_, _, events, after: &Cards| {
                if arrival.is_none()
                    && events
                        .iter()
                        .any(|event| matches!(event, Event::Descended(_)))
                {
                    arrival = Some(after.view().map);
                }
            },
        );
        arrival.unwrap()
    };
    assert_eq!(
        second_floor("comet4*6", "careful"),
        second_floor("scythe4*9", "aimless")
    );
}

#[test]
fn a_deck_of_oddities_keeps_the_promises() {
    let deck = "whirl,joker,waltz,switch,riffle,rally,owl,lodestone,picklock,key!,elixir!,slash+swift,all_in,storm";
    let options = Options::default().with("deck", deck).with("size", "small");
    harness::assert_keeps_promises(SECOND, &options);
}

#[test]
fn no_deck_leaves_a_run_with_no_way_on() {
    for (edition, decks) in [(FIRST, 60), (SECOND, 120)] {
        for seed in 0..decks {
            let deck = random_deck(edition, &mut Seed(seed).stream("deck", 0), 1..=20);
            let options = Options::default().with("deck", &deck).with("size", "small");
            let mut run = Run::under(edition, Seed(seed), &options).unwrap();
            let bot = engine::BotSpec::named("careful").unwrap();
            let summary = engine::sim::play_out(&mut run, bot, None);
            assert!(
                !summary.stuck && summary.actions < 5000,
                "seed {seed}, {deck}\n{}",
                run.game().view()
            );
        }
    }
}

#[test]
fn no_card_is_made_or_lost_in_a_fight_and_no_combination_stops_time() {
    for seed in 0..60 {
        let deck = random_deck(SECOND, &mut Seed(seed).stream("deck", 1), 1..=12);
        let run = Run::new(Seed(seed), &Options::default().with("deck", &deck)).unwrap();
        let lasting = |game: &Cards| {
            let mut deck = game.view().deck();
            deck.retain(|card| !card.is_curse() && !card.kind().once);
            deck
        };
        let mut in_no_time = 0;
        watch_bot(run, "random", 300, |before: &Cards, _, events, after| {
            if before.view().prompt.is_none() {
                assert_eq!(lasting(after), lasting(before), "{deck}");
                let took_time = after.view().turn > before.view().turn;
                in_no_time = if took_time { 0 } else { in_no_time + 1 };
            }
            assert!(in_no_time <= 4 && events.len() < 500, "{deck}");
        });
    }
}

#[test]
fn two_triggers_that_feed_each_other_stop() {
    let feeds_itself = harness::next_edition::<Cards>(&[(
        "cards.ron",
        "on: Shielded, hits: Nearest(9), effects: [",
        "on: Shielded, effects: [BreakShield, Shield([1]), ",
    )]);
    let options = Options::default().with("deck", "gong*2,buckler*3,slash*3");
    let mut most = 0;
    watch_bot(
        Run::under(feeds_itself, Seed(1), &options).unwrap(),
        "random",
        600,
        |_, _, events, _| {
            let fired = events
                .iter()
                .filter(|event| matches!(event, Event::Triggered { .. }));
            most = most.max(fired.count());
        },
    );
    assert_eq!(most, 60);
}

#[test]
fn reference_names_the_first_deck_and_each_has_ten_cards() {
    let deck = |name| {
        let run = Run::<Cards>::new(Seed(1), &Options::default().with("deck", name));
        run.unwrap().game().view().deck()
    };
    assert_eq!(deck("Reference"), deck("juggler"));
    assert_eq!(
        ["juggler", "Sentinel", "poacher"].map(|name| deck(name).len()),
        [10; 3]
    );
}

#[test]
fn a_bad_deck_names_the_card_at_fault() {
    for (key, cards, cause) in [
        ("deck", "knife,sabre", "there is no card `sabre`"),
        ("deck", "knife,snare5", "`snare5` is not a level"),
        (
            "deck",
            "knife,buckler+wide",
            "`buckler+wide` is not an upgrade",
        ),
        ("deck", "knife+shiny", "`knife+shiny` is not an upgrade"),
        ("deck", "knife,dross", "`dross` is a curse"),
        ("deck", "snare,terrier,fuse", "at least one attack"),
        ("stash", "knife*4", "lists 4 cards, and may list 3"),
        ("stash", "sabre", "there is no card `sabre`"),
    ] {
        let refusal = Run::<Cards>::new(Seed(1), &Options::default().with(key, cards));
        let refusal = refusal.err().unwrap().to_string();
        assert!(
            refusal.contains(cause) && refusal.contains(key),
            "{refusal}"
        );
    }
}

#[test]
fn careful_wins_most_easy_runs_and_is_mostly_fighting() {
    let tally = simulate(
        SECOND,
        "careful",
        &Options::default().with("difficulty", "easy"),
        20,
    );
    assert!(tally.wins > 10 && tally.stuck == 0, "{tally:?}");
    let figures = Cards::sim_figures(&tally);
    let quiet = figures.iter().find(|figure| figure.key == "quiet").unwrap();
    assert!(quiet.value < 55.0, "{quiet:?}");
}
