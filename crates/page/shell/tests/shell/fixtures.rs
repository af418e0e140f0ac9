//! Runs of the toy game, in the states that the shell meets.

use engine::{AnyGame, Options, Seed};
use profile::{HeldTicket, Profile};
use routes::{Request, Route};
use shell::Opened;

use crate::toy::climbed;

pub const TODAY: &str = "2026-03-01";

pub fn options(pairs: &[(&str, &str)]) -> Options {
    pairs.iter().copied().collect()
}

pub fn request(address: &str) -> Request {
    match Route::parse(address) {
        Route::Play { request, .. } => request,
        other => panic!("{other} is not a game's address"),
    }
}

pub fn own(game: &dyn AnyGame, seed: u64) -> Opened {
    Opened::new(climbed(game, seed, &Options::default(), 0), 0)
}

pub fn linked(game: &dyn AnyGame, seed: u64) -> Opened {
    Opened {
        is_linked: true,
        ..own(game, seed)
    }
}

pub fn daily(game: &dyn AnyGame) -> Opened {
    Opened {
        daily: Some(TODAY.to_owned()),
        ..linked(game, Seed::daily("tower", game.rules(), TODAY).0)
    }
}

/// After one more move.
pub fn played(mut opened: Opened) -> Opened {
    let choice = opened.run.choices().remove(0);
    opened.run.act_encoded(0, &choice.encoded).unwrap();
    opened
}

pub fn given_up(mut opened: Opened) -> Opened {
    opened.give_up();
    opened
}

/// The profile of a player who has ended this run and no other.
pub fn after(opened: Opened) -> Profile {
    let (ended, mut profile) = (given_up(opened), Profile::default());
    profile.settle(&*ended.run, ended.daily.as_deref(), TODAY);
    profile
}

pub fn ticket() -> Option<HeldTicket> {
    serde_json::from_str(r#"{"id": "t", "since": 0}"#).ok()
}
