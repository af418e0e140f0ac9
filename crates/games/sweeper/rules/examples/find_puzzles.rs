//! Searches for the puzzles, and prints their table:
//! `cargo run -p undercroft-sweeper --example find_puzzles > crates/games/sweeper/rules/content/2/puzzles.ron`.
//! With numbers after `--`, it searches for those puzzles alone.
//!
//! It lays out small boards at random and uncovers most of each. A position is kept if it has exactly one safe
//! press at every step, by the deducer and by trying every layout, and if it needs what it is to teach.

#[expect(
    dead_code,
    reason = "only its search of small positions is needed here"
)]
#[path = "../tests/sweeper/plain/mod.rs"]
mod plain;

use std::sync::Arc;

use engine::{Edition, Seed, Stream};
use sweeper::{
    Deducer, DelveTables, Depth, Drawing, Event, Face, Hall, Hint, Kind, KindSet, Law, Plan,
    PuzzleSpec, Sight, Sweeper, Tile, Topic, placer,
};

const TRIES: u32 = 1_000_000;
/// With fewer tiles in doubt, a guess would do.
const LEAST_HIDDEN: u32 = 4;
const COMMONERS: [&str; 5] = ["rat", "moth", "spider", "ooze", "ghoul"];

#[derive(Clone, Copy)]
struct Wanted {
    topic: Topic,
    grade: u8,
    presses: u8,
}

fn main() {
    let ruleset = Edition::<Sweeper>::newest().ruleset();
    let tables = ruleset.delve.as_ref().expect("the edition has puzzles");
    let asked_for: Vec<String> = std::env::args().skip(1).collect();
    println!(
        "// Written by `examples/find_puzzles.rs`. Stars are kept by number, so new puzzles go at the end."
    );
    println!("// In a map, `+` is face up, `-` has been cleared, and the rest is face down.\n[");
    for (number, wanted) in (1..).zip(course(tables)) {
        if !asked_for.is_empty() && !asked_for.contains(&number.to_string()) {
            continue;
        }
        let mut stream = Seed(0).stream("puzzle", number);
        let mut candidates = (0..TRIES).filter_map(|_| candidate(tables, wanted, &mut stream));
        match candidates.find(|spec| is_good(tables, spec, wanted)) {
            Some(spec) => print(&spec),
            None => eprintln!(
                "no position was found for puzzle {number}, {}",
                wanted.topic.title()
            ),
        }
    }
    println!("]");
}

/// The techniques, then each law in one press, then each again in a longer puzzle.
fn course(tables: &DelveTables) -> Vec<Wanted> {
    use Topic::{Counts, Mines, Numbers, Overlaps};
    let laws = || tables.families.iter().map(Topic::Law);
    let mut course = Vec::new();
    let mut add = |grade, presses, topics: Vec<Topic>| {
        for topic in topics {
            // A fall shows its worth only in the press after it.
            let presses = if is_about_a_fall(topic) {
                u8::max(presses, 2)
            } else {
                presses
            };
            course.push(Wanted {
                topic,
                grade,
                presses,
            });
        }
    };
    add(1, 1, vec![Numbers, Numbers, Mines, Mines, Counts]);
    add(1, 2, vec![Numbers, Mines]);
    add(2, 1, laws().chain([Overlaps, Overlaps]).collect());
    add(3, 2, laws().chain([Counts]).collect());
    add(3, 3, vec![Overlaps, Overlaps]);
    course
}

fn is_about_a_fall(topic: Topic) -> bool {
    matches!(topic, Topic::Law(family) if family.rule.has_aftermath())
}

fn promises_empty_tiles(topic: Topic) -> bool {
    let is_aloof = |law: &Law| matches!(law, Law::Alone(..));
    matches!(topic, Topic::Law(family) if family.rule.laws.iter().any(is_aloof))
}

fn candidate(
    tables: &'static DelveTables,
    wanted: Wanted,
    stream: &mut Stream,
) -> Option<PuzzleSpec> {
    let hearts = match wanted.topic {
        Topic::Law(family) if family.rule.has_aftermath() => {
            family.rule.about.strength + stream.below(2) as u8
        }
        _ => stream.roll(2..=5) as u8,
    };
    let plan = small_plan(tables, wanted, hearts, stream)?;
    let layout = placer::place(&plan, stream, |_| {}).ok()?;
    let mut hidden: Vec<Tile> = plan.shape.tiles.iter().collect();
    stream.shuffle(&mut hidden);
    // Mostly where something lies, or the numbers would give it all away.
    hidden.sort_by_cached_key(|tile| stream.below(if layout[*tile].is_empty() { 100 } else { 45 }));
    hidden.truncate(usize::from(4 + wanted.grade + u8::from(wanted.presses > 1)));
    let mut map = String::new();
    for tile in plan.shape.tiles.iter() {
        let kind = layout[tile];
        // A monster whose fall changes the board cannot have fallen unfelt.
        let must_live = kind.is_mine() || plan.laws.falls.iter().any(|(faller, _)| *faller == kind);
        let prefix = match kind.strength > hearts {
            _ if hidden.contains(&tile) && !kind.face_up => "",
            _ if must_live => "+",
            true if stream.percent(60) => "+",
            _ => "-",
        };
        let word = match (prefix, kind.is_empty()) {
            ("", true) => ".".to_owned(),
            (_, true) => prefix.to_owned(),
            _ => format!("{prefix}{}", kind.id),
        };
        map += if tile.x() == 0 { "\n" } else { " " };
        map += &word;
    }
    Some(PuzzleSpec {
        teaches: wanted.topic,
        grade: wanted.grade,
        presses: wanted.presses,
        hearts,
        map,
    })
}

/// A square board with the topic's family, a few common monsters and perhaps mines.
fn small_plan(
    tables: &'static DelveTables,
    wanted: Wanted,
    hearts: u8,
    stream: &mut Stream,
) -> Option<Arc<Plan>> {
    let side = if wanted.grade == 1 { 4 } else { 5 };
    let mut words: Vec<&str> = Vec::new();
    let mut families = Vec::new();
    let mut mines = match wanted.topic {
        Topic::Numbers => 0,
        Topic::Mines => stream.roll(1..=2),
        _ => stream.roll(0..=2),
    };
    if let Topic::Law(family) = wanted.topic {
        families.push(family);
        for (kind, count) in &family.get().members {
            // One fall is enough to learn from.
            let is_faller = family.rule.has_aftermath() && *kind == family.rule.about;
            let count = if is_faller { 1 } else { usize::from(*count) };
            words.extend(std::iter::repeat_n(kind.get().id.as_str(), count));
            mines += i32::from(kind.tell.is_some()) * stream.roll(0..=3);
        }
    }
    words.extend((0..mines).map(|_| "mine"));
    let commoners = COMMONERS
        .into_iter()
        .filter_map(|id| tables.kinds.named(id));
    let (prey, threats): (Vec<Kind>, Vec<Kind>) =
        commoners.partition(|kind| kind.strength <= hearts);
    for (kinds, count) in [(prey, 1..=3), (threats, 3..=6)] {
        for _ in 0..stream.roll(count) {
            words.push(stream.pick(&kinds).map_or("mine", |kind| &kind.get().id));
        }
    }
    words.resize(side * side, ".");
    let rows: Vec<String> = words.chunks(side).map(|row| row.join(" ")).collect();
    let drawing = Drawing {
        hearts: 1,
        levels: Vec::new(),
        levels_a_heart: 1,
        brisk: true,
        families,
        map: rows.join("\n"),
    };
    Some(drawing.read(tables.kinds).ok()?.plan)
}

fn is_good(tables: &'static DelveTables, spec: &PuzzleSpec, wanted: Wanted) -> bool {
    let Ok(puzzle) = spec.read(0, tables.kinds) else {
        return false;
    };
    let depth = match (wanted.topic, wanted.grade) {
        (Topic::Overlaps, _) | (Topic::Law(_), 3) => Depth::Overlaps,
        (Topic::Law(_), _) => Depth::Tells,
        _ => Depth::Numbers,
    };
    let mut hall = Hall::drawn(&puzzle.position);
    let mut steps = Vec::new();
    let mut is_taught = false;
    for press in 1..=wanted.presses {
        let sight = hall.sight();
        let [tile] = safe_presses(sight, depth, KindSet::EMPTY)[..] else {
            return false;
        };
        if sight.hidden.len() < LEAST_HIDDEN || has_unspread_blank(sight) {
            return false;
        }
        let Some(teaches) = teaches(sight, wanted, depth) else {
            return false;
        };
        steps.push((hall.clone(), tile));
        let mut events = Vec::new();
        hall.press(tile, &mut events).expect("the press is safe");
        let is_felt = events
            .iter()
            .any(|event| matches!(event, Event::Followed { .. }));
        is_taught |= teaches || (is_felt && press < wanted.presses);
    }
    // If the answer were always the empty tile, that would be all that the puzzles taught.
    let has_a_fight = hall.sight().hero.spent > 0;
    is_taught
        && (has_a_fight || promises_empty_tiles(wanted.topic))
        && steps
            .iter()
            .all(|(hall, tile)| plain::worlds::safe_presses(hall) == [*tile])
}

/// Whether this step needs the topic. `None` if it is too hard for the grade.
fn teaches(sight: &Sight, wanted: Wanted, depth: Depth) -> Option<bool> {
    let reasons = Hint::new(sight, depth).reasons;
    let says = |word: &str| reasons.iter().any(|reason| reason.sentence.contains(word));
    let most_reasons = 2 * usize::from(wanted.grade);
    if reasons.len() > most_reasons
        || (wanted.grade == 1 && wanted.topic != Topic::Counts && says("book"))
    {
        return None;
    }
    Some(match wanted.topic {
        Topic::Numbers => !reasons.is_empty(),
        Topic::Mines => says("is a mine."),
        Topic::Counts => says("book"),
        Topic::Overlaps => safe_presses(sight, Depth::Tells, KindSet::EMPTY).is_empty(),
        Topic::Law(family) => safe_presses(sight, Depth::Overlaps, family.kinds()).is_empty(),
    })
}

fn safe_presses(sight: &Sight, depth: Depth, ignored: KindSet) -> Vec<Tile> {
    let mut deducer = Deducer::ignoring(sight.plan.clone(), depth, ignored);
    deducer.study(sight);
    let is_safe = |tile| deducer.costs(sight, tile).worst() <= sight.hero.hearts;
    (sight.hidden | sight.occupied)
        .filter(is_safe)
        .iter()
        .collect()
}

/// In play, a blank tile would have turned up its neighbours.
fn has_unspread_blank(sight: &Sight) -> bool {
    let is_by_a_blank = |tile| {
        sight
            .shape()
            .beside(tile)
            .iter()
            .any(|other| sight.face(other) == Face::Number(0))
    };
    sight.hidden.iter().any(is_by_a_blank)
}

fn print(spec: &PuzzleSpec) {
    let topic = match spec.teaches {
        Topic::Law(family) => format!("Law({:?})", family.id),
        other => format!("{other:?}"),
    };
    let PuzzleSpec {
        grade,
        presses,
        hearts,
        ..
    } = spec;
    println!(
        "    (teaches: {topic}, grade: {grade}, presses: {presses}, hearts: {hearts}, map: \""
    );
    let widest = spec.map.split_whitespace().map(str::len).max().unwrap_or(0);
    for row in spec.map.trim().lines() {
        let words: Vec<String> = row
            .split(' ')
            .map(|word| format!("{word:widest$}"))
            .collect();
        println!("        {}", words.join(" ").trim_end());
    }
    println!("    \"),");
}
