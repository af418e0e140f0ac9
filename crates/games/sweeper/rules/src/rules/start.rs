//! From a seed and options to the first position of a run.

use engine::{BadOptions, CHALLENGE, Difficulty, Options, Seed};

use super::delve::{Delve, route};
use super::hall::Hall;
use super::options::{
    CUSTOM, DEFAULT_SIZE, DELVE, FAMILIES, GREAT, HALL, LESSON, NUMBER, PUZZLE, SIZE,
};
use super::proof::{self, Terms};
use super::puzzle::Attempt;
use super::state::Sweeper;
use crate::content::{DealError, DelveTables, Door, Family, Ruleset};

impl Sweeper {
    pub(crate) fn deal(
        ruleset: &'static Ruleset,
        seed: Seed,
        options: &Options,
    ) -> Result<Self, BadOptions> {
        refuse_strays(options)?;
        let difficulty = options.difficulty();
        let mut game = match (&ruleset.delve, options.get(HALL)) {
            (None, _) | (_, GREAT) => {
                let terms = Terms::of(difficulty);
                let deal = proof::deal(&ruleset.great_hall, &terms, seed).map_err(bad_seed)?;
                Self::new(ruleset, deal.hall, seed, terms, difficulty)
            }
            (Some(tables), PUZZLE) => {
                let attempt = Attempt::at(tables, options.get(NUMBER))?;
                let hall = Hall::drawn(&attempt.puzzle.position);
                let mut game =
                    Self::new(ruleset, hall, seed, Terms::of(Difficulty::Hard), difficulty);
                game.attempt = Some(attempt);
                return Ok(game);
            }
            (Some(tables), CUSTOM) => {
                let door = custom_door(tables, seed, options)?;
                let delve = Delve::custom(tables);
                Self::descend(ruleset, delve, &door, seed, difficulty)
                    .map_err(|error| misfits(&door, error))?
            }
            (Some(tables), _) => {
                let delve = Delve::under(tables, ruleset.ladder.rules(options).copied().collect());
                let door = &delve.doors(seed, 0)[0];
                Self::descend(ruleset, delve, door, seed, difficulty).map_err(bad_seed)?
            }
        };
        if options.get(LESSON) == "on" {
            game.open_with_lesson();
        }
        Ok(game)
    }

    fn descend(
        ruleset: &'static Ruleset,
        mut delve: Delve,
        door: &Door,
        seed: Seed,
        difficulty: Difficulty,
    ) -> Result<Self, DealError> {
        let (hall, terms) = delve.enter(door, 0, seed, difficulty, &mut Vec::new())?;
        let mut game = Self::new(ruleset, hall, seed, terms, difficulty);
        game.delve = Some(delve);
        Ok(game)
    }
}

fn bad_seed(error: DealError) -> BadOptions {
    BadOptions::Value {
        key: "seed",
        cause: error.to_string(),
    }
}

/// An option that the chosen hall would pass over is more likely a slip than meant.
fn refuse_strays(options: &Options) -> Result<(), BadOptions> {
    for (key, default, hall) in [
        (FAMILIES, "", CUSTOM),
        (SIZE, DEFAULT_SIZE, CUSTOM),
        (NUMBER, "", PUZZLE),
        (CHALLENGE, "none", DELVE),
    ] {
        let value = options.get(key);
        if !value.is_empty() && value != default && options.get(HALL) != hall {
            let cause = format!("it needs `{HALL}={hall}`");
            return Err(BadOptions::Value { key, cause });
        }
    }
    Ok(())
}

fn custom_door(tables: &DelveTables, seed: Seed, options: &Options) -> Result<Door, BadOptions> {
    let size = tables.sizes.named(options.get(SIZE)).ok_or_else(|| {
        let ids = tables
            .tuning
            .halls
            .iter()
            .map(|size| size.get().id.as_str());
        BadOptions::unknown(SIZE, options.get(SIZE), ids)
    })?;
    let families = read_families(tables, options.get(FAMILIES))?;
    let crowded_out = size.crowded_out(&families);
    if !crowded_out.is_empty() {
        let cause = format!(
            "a {} hall has room for {} of their monsters, so these do not fit: {}",
            size.id,
            size.room,
            ids(&crowded_out)
        );
        return Err(BadOptions::Value {
            key: FAMILIES,
            cause,
        });
    }
    Ok(route::custom(tables, seed, size, families))
}

/// Ids in either case, with commas or spaces between them. One that is repeated counts once.
pub fn read_families(tables: &DelveTables, text: &str) -> Result<Vec<Family>, BadOptions> {
    let mut families = Vec::new();
    for word in text.split([',', ' ']).filter(|word| !word.is_empty()) {
        let family = tables.families.named(&word.to_lowercase()).ok_or_else(|| {
            let ids = tables
                .families
                .iter()
                .map(|family| family.get().id.as_str());
            BadOptions::unknown("family", word, ids)
        })?;
        if !families.contains(&family) {
            families.push(family);
        }
    }
    Ok(families)
}

/// Blames the family whose member found no room, or else all of them together.
fn misfits(door: &Door, error: DealError) -> BadOptions {
    let mut families = door.families.iter();
    let starved = match error {
        DealError::NoRoom(kind) => families.find(|family| family.kinds().contains(kind)),
        _ => None,
    };
    let blamed = starved.map_or_else(|| ids(&door.families), |family| ids(&[*family]));
    BadOptions::Value {
        key: FAMILIES,
        cause: format!(
            "{error} in a {} hall, so these do not fit: {blamed}",
            door.size.id
        ),
    }
}

fn ids(families: &[Family]) -> String {
    let ids: Vec<&str> = families.iter().map(|family| family.id.as_str()).collect();
    ids.join(", ")
}
