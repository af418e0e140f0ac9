//! Internal to Undercroft: the list of games, and all their sprites and sounds.

mod check;
mod games;

use art::{ArtError, Sheet};
use engine::content::ContentError;
use engine::{About, AnyGame, AnyRun, BadOptions, Pack, Record, RecordError};
use packs::Examined;
use sound::{Bank, SoundError};

pub use check::{check, check_game};
pub use games::GAMES;

/// The newest edition of the game with this id, in any letter case.
pub fn find(id: &str) -> Result<&'static dyn AnyGame, BadOptions> {
    let mut games = GAMES.iter().copied();
    let found = games.find(|game| game.about().id.eq_ignore_ascii_case(id.trim()));
    found.ok_or_else(|| BadOptions::unknown("game", id, abouts().map(|about| about.id)))
}

/// Reads a pasted code or link, replays it, and checks that it comes out as it claims.
pub fn open(code: &str) -> Result<Box<dyn AnyRun>, RecordError> {
    resume(&Record::from_code(code)?)
}

/// Replays a record with the game that it names.
pub fn resume(record: &Record) -> Result<Box<dyn AnyRun>, RecordError> {
    let game = find(&record.game).map_err(|_| RecordError::UnknownGame(record.game.clone()))?;
    game.resume(record)
}

/// Puts a pack through every check, and loads it, so that records which name it open.
pub fn examine(pack: &Pack) -> Result<Examined, Vec<ContentError>> {
    let ours = sprites().expect("our own sprites pass their checks");
    packs::examine(GAMES, pack, &ours)
}

/// The edition, and the pack, that a run is played in.
pub fn game_of(run: &dyn AnyRun) -> Result<&'static dyn AnyGame, BadOptions> {
    find(run.about().id)?.as_in(run)
}

/// Compiles the common sprites and every game's.
pub fn sprites() -> Result<Sheet, ArtError> {
    let own = abouts().flat_map(|about| about.sprites);
    let files: Vec<&str> = art::COMMON.iter().chain(own).copied().collect();
    Sheet::parse(&files)
}

/// Reads the common scores and effects, and every game's.
pub fn sounds() -> Result<Bank, SoundError> {
    let own = abouts().flat_map(|about| about.sounds);
    let files: Vec<&str> = sound::COMMON.iter().chain(own).copied().collect();
    Bank::parse(&files)
}

fn abouts() -> impl Iterator<Item = &'static About> {
    GAMES.iter().map(|game| game.about())
}
