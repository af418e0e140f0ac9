//! What must hold of the tables before a run can start, lest it panic or never end.

use std::ops::RangeInclusive;

use engine::content::{ContentError, Loader};

use super::breed::{Beat, Mind};
use super::gauntlet::{Gauntlet, Rule};
use super::kind::{Aim, Fate, Kind};
use super::plain_card::{LONGEST_ID, LONGEST_UPGRADE_ID};
use super::ruleset::{CARDS, ENEMIES, FLOORS, Ruleset, STAGE, TUNING, UPGRADES};
use super::scale::TOP_LEVEL;

/// A journey has this many difficulties, and this many lengths of stage.
const STAGE_CHOICES: usize = 3;
/// The largest room, and its walls.
const SHORTEST_SIDE: i32 = 9;
/// The lair, and a room beside it to start in.
const SHORTEST_FLOOR_SIDE: i32 = 17;
/// Room for a crowd, and no more than the screen shows.
const ROOM_SIDES: RangeInclusive<i32> = 5..=7;

pub(super) fn check(loader: &Loader<'_>, ruleset: &Ruleset) -> Result<(), ContentError> {
    for kind in &ruleset.kinds {
        check_id(loader, CARDS, &kind.id, LONGEST_ID)?;
        check_kind(loader, &kind)?;
    }
    for upgrade in &ruleset.upgrades {
        check_id(loader, UPGRADES, &upgrade.id, LONGEST_UPGRADE_ID)?;
    }
    check_breeds(loader, ruleset)?;
    check_floors(loader, ruleset)?;
    if let Some(gauntlet) = &ruleset.gauntlet {
        check_gauntlet(loader, gauntlet)?;
    }
    check_tuning(loader, ruleset)
}

/// An id must read back from a deck as itself, and not as a level, a seal or a count.
fn check_id(loader: &Loader<'_>, file: &str, id: &str, most: usize) -> Result<(), ContentError> {
    let is_letter = |letter: char| letter.is_ascii_lowercase() || letter == '_';
    if (1..=most).contains(&id.len()) && id.chars().all(is_letter) {
        return Ok(());
    }
    let cause = format!("it must be 1 to {most} small letters or underscores");
    Err(loader.fault(file, id, "id", &cause))
}

fn check_kind(loader: &Loader<'_>, kind: &Kind) -> Result<(), ContentError> {
    let fault = |cause| Err(loader.fault(CARDS, &kind.id, "fate", cause));
    match (&kind.fate, kind.aim) {
        (Fate::Trap | Fate::Helper { .. }, aim) if aim != Aim::Spot => {
            fault("a trap or a helper must be aimed at a spot")
        }
        (Fate::Lands, aim) if !matches!(aim, Aim::Enemy | Aim::Spot) => {
            fault("a card that lands must be aimed at an enemy or a spot")
        }
        (Fate::Helper { health, .. }, _) if (1..=TOP_LEVEL).any(|level| health.at(level) < 1) => {
            fault("a helper needs health")
        }
        _ => Ok(()),
    }
}

fn check_breeds(loader: &Loader<'_>, ruleset: &Ruleset) -> Result<(), ContentError> {
    for breed in &ruleset.breeds {
        let fault = |field, cause| Err(loader.fault(ENEMIES, &breed.id, field, cause));
        if matches!(&breed.mind, Mind::Boss(script) | Mind::Script(script) if script.is_empty()) {
            return fault("mind", "it needs a script");
        }
        let is_false_curse =
            |beat: &Beat| matches!(beat, Beat::Curse(kind) if !matches!(kind.fate, Fate::Curse));
        if breed.script().iter().any(is_false_curse) {
            return fault("mind", "it can slip in only a curse");
        }
        let heirs = std::iter::successors(breed.splits_into, |heir| heir.splits_into);
        if heirs.take(ruleset.breeds.len()).any(|heir| heir == breed) {
            return fault("splits_into", "it would split for ever");
        }
        // A room is filled until its budget is spent.
        if let Some(spawn) = &breed.spawn
            && (spawn.cost < 1 || spawn.group < 1)
        {
            return fault("spawn", "its cost and its group must be at least 1");
        }
    }
    Ok(())
}

fn check_floors(loader: &Loader<'_>, ruleset: &Ruleset) -> Result<(), ContentError> {
    for floor in &ruleset.floors {
        let fault = |field, cause| Err(loader.fault(FLOORS, &floor.id, field, cause));
        if !(1..=floor.enemies.len()).contains(&floor.kinds) {
            return fault("kinds", "it must be from 1 to the number of its enemies");
        }
        let mut enemies = floor.enemies.iter();
        if enemies.any(|breed| breed.is_boss() || breed.spawn.is_none()) {
            return fault("enemies", "each needs a `spawn`, and none may be a boss");
        }
        if floor.bosses.is_empty() || !floor.bosses.iter().all(|breed| breed.is_boss()) {
            return fault("bosses", "it must list bosses, and nothing else");
        }
    }
    Ok(())
}

fn check_gauntlet(loader: &Loader<'_>, gauntlet: &Gauntlet) -> Result<(), ContentError> {
    let fault = |field, cause| Err(loader.fault(STAGE, "", field, cause));
    // A pick stands between two rooms, so that no preview reaches into the second.
    let is_length = |rooms: &u8| *rooms > 0 && rooms - 1 <= gauntlet.picks;
    let lengths = &gauntlet.rooms;
    if gauntlet.picks == 0 || lengths.len() != STAGE_CHOICES + 1 || !lengths.iter().all(is_length) {
        return fault(
            "rooms",
            "it needs four lengths, with a pick after all but their last room",
        );
    }
    let is_shape =
        |(width, height): &(i32, i32)| ROOM_SIDES.contains(width) && ROOM_SIDES.contains(height);
    if gauntlet.shapes.is_empty() || !gauntlet.shapes.iter().all(is_shape) {
        return fault("shapes", "it needs shapes, with sides of 5 to 7");
    }
    if gauntlet.acts.is_empty() || gauntlet.acts.iter().any(|act| act.stalker.is_boss()) {
        return fault("acts", "it needs an act, and no stalker may be a boss");
    }
    if !gauntlet.bosses.iter().all(|boss| boss.breed.is_boss()) {
        return fault("bosses", "it must list bosses, and nothing else");
    }
    let is_sound = |rule| match rule {
        Rule::Curse(kind) => matches!(kind.fate, Fate::Curse),
        Rule::Power(kind) => matches!(kind.fate, Fate::Power),
        _ => true,
    };
    if !gauntlet.twists.iter().all(|twist| is_sound(twist.rule)) {
        return fault("twists", "`Curse` takes a curse, and `Power` a power");
    }
    Ok(())
}

fn check_tuning(loader: &Loader<'_>, ruleset: &Ruleset) -> Result<(), ContentError> {
    let tuning = &ruleset.tuning;
    let fault = |id, field, cause: &str| Err(loader.fault(TUNING, id, field, cause));
    let is_map = |least: i32, sides: [i32; 2]| {
        (sides.into_iter()).all(|side| side >= least && side % 2 == 1)
    };
    let least = if ruleset.floors.is_empty() {
        SHORTEST_SIDE
    } else {
        SHORTEST_FLOOR_SIDE
    };
    let sizes = &tuning.sizes;
    let dens = tuning.den.as_ref().map_or(&[][..], |den| &den.sizes);

    if tuning.health < 1 {
        return fault("", "health", "it must be at least 1");
    }
    if tuning.short_hand < 1 {
        return fault("", "short_hand", "it must be at least 1");
    }
    let is_size = |(_, width, height): &(String, i32, i32)| is_map(least, [*width, *height]);
    if sizes.is_empty() || !sizes.iter().all(is_size) {
        let cause = format!("it needs sizes, with odd sides of {least} or more");
        return fault("", "sizes", &cause);
    }
    let is_den = |(width, height): &(i32, i32)| is_map(SHORTEST_SIDE, [*width, *height]);
    if !tuning.drafts && (dens.len() != STAGE_CHOICES || !dens.iter().all(is_den)) {
        let cause =
            format!("it needs {STAGE_CHOICES} sizes, with odd sides of {SHORTEST_SIDE} or more");
        return fault("", "den", &cause);
    }
    if tuning.hoard.chance() < 100 || tuning.hoard.amount().0 == 0 {
        return fault("", "hoard", "it must always hold a card, to bear its seal");
    }
    if tuning.drafts && (ruleset.decks.is_empty() || ruleset.floors.is_empty() || !tuning.regroups)
    {
        return fault("", "drafts", "it needs a deck, a floor and `regroups`");
    }
    if tuning.challenges.len() < STAGE_CHOICES {
        let cause = format!("it needs at least {STAGE_CHOICES}");
        return fault("", "challenges", &cause);
    }
    for challenge in &tuning.challenges {
        if !(1..=TOP_LEVEL).contains(&challenge.boss_level) {
            let cause = format!("it must be from 1 to {TOP_LEVEL}");
            return fault(&challenge.id, "boss_level", &cause);
        }
    }
    Ok(())
}
