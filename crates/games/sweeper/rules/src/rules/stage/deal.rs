//! The hall of a stage. It is proved with base hearts and no tools, under all of its twists.

use engine::{Difficulty, Seed, StageEntry, Stream};

use crate::content::{Bend, DelveTables, Door, Family};
use crate::rules::delve::route::{self, Dealt};
use crate::rules::proof::Terms;

/// A door whose hall is not proved in so many boards gives way to another.
const BOARDS_A_DOOR: u32 = 60;
/// So many doors ask for all of the tier's terms. Later ones ask only for a proof, and add hearts.
const STRICT_DOORS: u32 = 4;
const DOORS_A_HEART: u32 = 4;
const MOST_DOORS: u32 = 48;

pub(super) fn boss(entry: &StageEntry) -> usize {
    usize::try_from(entry.modifiers.get("boss")).unwrap_or(0)
}

pub(super) fn hall(tables: &'static DelveTables, seed: Seed, entry: &StageEntry) -> (Door, Dealt) {
    let try_door = |attempt| {
        let mut stream = seed.stream("stage", attempt);
        let door = draw_door(tables, entry, &mut stream);
        let terms = terms(tables, &door, entry, attempt);
        let dealt = route::deal(tables, &door, Seed(stream.bits()), entry.difficulty, terms);
        Some((door, dealt.ok()?))
    };
    (0..MOST_DOORS)
        .find_map(try_door)
        .expect("a stage can be proved under every twist at once")
}

fn draw_door(tables: &DelveTables, entry: &StageEntry, stream: &mut Stream) -> Door {
    let tier = tables.stage.tier(entry.depth);
    let size = tables.stage.size(entry.length, boss(entry));
    let mut door = route::plain_doors(size, 1, stream).remove(0);
    let twists = tables.twists.iter();
    door.twists = twists
        .filter(|twist| entry.modifiers.get(&twist.id) > 0)
        .collect();
    let settled = door.twists.iter().filter_map(|twist| match twist.does {
        Bend::Settles(family) => Some(family),
        _ => None,
    });
    let mut families: Vec<Family> = settled.collect();
    let mut drawn = route::shuffled(&tier.families, stream);
    drawn.retain(|family| !families.contains(family));
    families.extend(drawn);
    let crowded_out = size.crowded_out(&families);
    families.retain(|family| !crowded_out.contains(family));
    families.truncate(usize::from(size.families + tier.more_families));
    door.families = families;
    door
}

fn terms(tables: &DelveTables, door: &Door, entry: &StageEntry, attempt: u32) -> Terms {
    let usual = route::terms(tables, door, entry.difficulty);
    let uses_laws = tables.stage.tier(entry.depth).uses_laws;
    let more_hearts = attempt.saturating_sub(STRICT_DOORS) / DOORS_A_HEART;
    Terms {
        hearts: usual.hearts + more_hearts as u8,
        uses_all: uses_laws && entry.difficulty != Difficulty::Easy && attempt < STRICT_DOORS,
        tries: BOARDS_A_DOOR,
        ..usual
    }
}
