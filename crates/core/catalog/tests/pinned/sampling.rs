//! Choosing the runs and seeds to pin. It is needed only to write a file that is missing.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use engine::{AnyGame, AnyRun, Move, Options, Playback, Record, Seed, Stream};

use crate::pin::{PinnedDeal, PinnedRun};

pub const DEALS: usize = 200;
/// The runs of a game that are pinned whatever they hold.
const SPREAD: usize = 98;
/// Further runs, of which only those that show something new are pinned. They go on until all entries are met.
const CANDIDATES: RangeInclusive<usize> = 150..=3000;
const MIXTURES: usize = 150;
/// A run that wanders is cut here, as it has nothing more to show.
const MOST_MOVES: usize = 3000;
const MOST_RANDOM_MOVES: usize = 500;
/// Not a bot: `careful`, with bursts of random moves that take it where no bot goes.
const ERRATIC: &str = "erratic";

/// Values for the options that take any text, by game.
#[rustfmt::skip]
const TEXTS: &[(&str, &[(&str, &str)])] = &[
    ("cards", &[("deck", "slash3!*3 knife2*3 lance4 quake2 scythe ambush rally pounce salve2!"), ("expedition", "1")]),
    ("cards", &[("deck", "slash5*3 firepot5*2 rime4 maul4 brand4 bolt5 whirl5 siphon4 gust4 bellows buckler4")]),
    ("doors", &[("skills", "insight,herbal,case,agility,finesse,token,vigour,grit,strength,hamper,cook,bedroll")]),
    ("cards", &[("stash", "slash2! bolt"), ("bank", "on")]),
    ("sweeper", &[("hall", "puzzle"), ("number", "7")]),
    ("sweeper", &[("hall", "custom"), ("families", "wolves,crabs")]),
    ("five", &[("day", "2026-12-24")]),
    ("doors", &[("skills", "agility,hamper")]),
    ("temple", &[("mode", "calm"), ("length", "20"), ("number", "7")]),
    ("temple", &[("mode", "calm"), ("length", "4")]),
    ("temple", &[("mode", "custom"), ("board", "ooBoooooBoCCAABooDoooooDoEEooDoooxoo")]),
    ("descent", &[("relics", "lantern,ember,rivets,leech,obol,watch")]),
    ("descent", &[("relics", "corpse_candle,millstone,hungry_knife,glove,mirror,lead_crown")]),
];

pub fn deals(game: &dyn AnyGame) -> Vec<PinnedDeal> {
    let sets = option_sets(game);
    let deal = |index: usize| {
        let options = sets[index % sets.len()].clone();
        PinnedDeal::of(game, seed(index), options)
    };
    (0..DEALS).map(deal).collect()
}

pub fn runs(game: &dyn AnyGame) -> Vec<PinnedRun> {
    let sets = option_sets(game);
    let bots = game.bots().into_iter().map(|(name, _)| name);
    let players: Vec<_> = bots.chain([ERRATIC]).collect();
    let mut shown = BTreeSet::new();
    let mut pinned = Vec::new();
    let mut candidates = Vec::new();
    let unknown = game.codex().into_iter().filter(|entry| !entry.known);
    let mut unmet: BTreeSet<String> = unknown.map(|entry| entry.id).collect();
    for index in 0..SPREAD + CANDIDATES.end() {
        if unmet.is_empty() && index >= SPREAD + CANDIDATES.start() {
            break;
        }
        let mut stream = seed(index).stream("pin", 0);
        let player = *stream.pick(&players).unwrap();
        let mut run = game.start(seed(index), &sets[index % sets.len()]).unwrap();
        play(&mut *run, player, &mut stream);
        let run = cut(game, run, &mut stream);
        let (features, record) = (features(&*run, player), run.record());
        unmet.retain(|id| !features.contains(id));
        if index < SPREAD {
            shown.extend(features);
            pinned.push(PinnedRun::of(game, player, record));
        } else {
            candidates.push((features, player, record));
        }
    }
    loop {
        let news = |features: &BTreeSet<String>| features.difference(&shown).count();
        let best = candidates
            .iter()
            .max_by_key(|(features, ..)| news(features));
        let Some((features, player, record)) = best.filter(|best| news(&best.0) > 0) else {
            return pinned;
        };
        shown.extend(features.iter().cloned());
        pinned.push(PinnedRun::of(game, player, record.clone()));
    }
}

pub fn ending(record: &Record) -> &'static str {
    let last_move = record.log.iter().last().map(|(_, bytes)| bytes);
    match &record.outcome {
        None => "unfinished",
        Some(_) if last_move == Some(&Move::<()>::GiveUp.encode()) => "given up",
        Some(outcome) if outcome.won => "won",
        Some(_) => "lost",
    }
}

/// The ends of the range are where seed arithmetic overflows.
fn seed(index: usize) -> Seed {
    match index {
        1 => Seed(u64::MAX),
        _ if index.is_multiple_of(2) => Seed(index as u64 / 2),
        _ => Seed(Seed(index as u64).stream("pin", 1).bits()),
    }
}

/// Each choice and each set of [`TEXTS`] alone, and then mixtures of them, as far as they start.
fn option_sets(game: &dyn AnyGame) -> Vec<Options> {
    let mut parts = vec![Options::default()];
    for spec in game.edition().options {
        let values = spec.kind.choices().iter();
        parts.extend(values.map(|value| Options::default().with(spec.key, value)));
    }
    let own_texts = TEXTS.iter().filter(|(id, _)| *id == game.about().id);
    parts.extend(own_texts.map(|(_, texts)| texts.iter().copied().collect()));
    let mut stream = Seed(0).stream("pin", 2);
    let mut sets = parts.clone();
    for _ in 0..MIXTURES {
        let picked = [(); 3].map(|()| stream.pick(&parts).unwrap());
        sets.push(picked.into_iter().flat_map(Options::iter).collect());
    }
    sets.retain(|options| game.start(Seed(0), options).is_ok());
    sets
}

fn play(run: &mut dyn AnyRun, player: &str, stream: &mut Stream) {
    match player {
        "random" => blunder(run, MOST_RANDOM_MOVES, stream),
        ERRATIC => {
            while run.outcome().is_none() && run.log().len() < MOST_MOVES {
                blunder(run, 1 + stream.index(12), stream);
                run.play_out("careful", Some(run.depth() + 1)).unwrap();
            }
        }
        bot => drop(run.play_out(bot, None).unwrap()),
    }
}

/// Makes random legal moves, but never gives up.
fn blunder(run: &mut dyn AnyRun, moves: usize, stream: &mut Stream) {
    for _ in 0..moves {
        let at = run.log().millis() + 500;
        if run.pass_time(at) {
            continue;
        }
        let mut choices = run.choices();
        choices.pop();
        let Some(choice) = stream.pick(&choices) else {
            return;
        };
        run.act_encoded(at, &choice.encoded).unwrap();
    }
}

/// Leaves half of the runs whole. The others stop part of the way, as a save or given up.
fn cut(game: &dyn AnyGame, run: Box<dyn AnyRun>, stream: &mut Stream) -> Box<dyn AnyRun> {
    let length = run.log().len();
    if stream.percent(50) && length <= MOST_MOVES {
        return run;
    }
    let mut playback = Playback::new(game, run.record()).unwrap();
    playback.seek(1 + stream.index(length.min(MOST_MOVES) * 2 / 3 + 1));
    let mut part = playback.run().duplicate();
    if part.outcome().is_none() && stream.percent(50) {
        part.give_up(part.log().millis()).unwrap();
    }
    part
}

/// What a run shows of its game: entries, achievements, kinds of action, its player and its ending.
fn features(run: &dyn AnyRun, player: &str) -> BTreeSet<String> {
    let report = run.report();
    let mut features = BTreeSet::from_iter(report.met);
    features.extend(report.achievements.iter().map(|id| format!("earned {id}")));
    // A move's first two bytes are its own kind and its action's.
    let kinds = run
        .log()
        .iter()
        .map(|(_, bytes)| &bytes[..bytes.len().min(2)]);
    features.extend(kinds.map(|kind| format!("move {kind:?}")));
    let ending = ending(&run.record());
    features.insert(format!("{ending} by {player}"));
    let options = run.options().iter();
    features.extend(options.map(|(key, value)| format!("{ending} with {key}={value}")));
    features
}
