//! The five games, as Descent plays them: through their stages alone.

use cards::Cards;
use crypt::Crypt;
use doors::Doors;
use engine::{Digest, Game, Millis, Seed, StageEntry, StageExit, Staged};
use sweeper::Sweeper;
use temple::Temple;

use super::action::{Action, Refusal};
use super::event::Event;
use crate::content::{GuestEditions, Kind};

/// Each game's type, which is also its variant in [`Kind`], [`Action`] and [`Event`], and its field in
/// [`GuestEditions`].
macro_rules! guests {
    ($($game:ident: $field:ident),+) => {
        #[derive(Clone)]
        pub enum Guest {
            $($game(Box<$game>)),+
        }

        impl Guest {
            pub fn start(editions: &GuestEditions, kind: Kind, seed: Seed, entry: &StageEntry) -> Self {
                match kind {
                    $(Kind::$game => {
                        let ruleset = editions.$field.ruleset();
                        Self::$game(Box::new($game::start_stage(ruleset, seed, entry)))
                    })+
                }
            }

            pub fn actions(&self) -> Vec<Action> {
                match self {
                    $(Self::$game(game) => game.actions().into_iter().map(Action::$game).collect()),+
                }
            }

            /// `at` counts from the start of the stage.
            pub fn apply(&mut self, at: Millis, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
                match (self, action) {
                    $((Self::$game(game), Action::$game(action)) => {
                        let mut own = Vec::new();
                        let applied = game.apply(at, action, &mut own);
                        events.extend(own.into_iter().map(Event::$game));
                        applied.map_err(|refusal| Refusal::Stage(refusal.to_string()))
                    })+
                    (_, other) => Err(other.kind().map_or(Refusal::InStage, Refusal::WrongStage)),
                }
            }

            pub fn reach_deadline(&mut self, events: &mut Vec<Event>) {
                match self {
                    $(Self::$game(game) => {
                        let mut own = Vec::new();
                        game.reach_deadline(&mut own);
                        events.extend(own.into_iter().map(Event::$game));
                    })+
                }
            }

            pub fn redacted(&self) -> Self {
                match self {
                    $(Self::$game(game) => Self::$game(Box::new(game.redacted()))),+
                }
            }

            pub fn shortcut(&self, typed: &str) -> Option<Action> {
                match self {
                    $(Self::$game(game) => game.shortcut(typed).map(Action::$game)),+
                }
            }

            pub fn game(&self) -> &dyn Played {
                match self {
                    $(Self::$game(game) => &**game),+
                }
            }
        }
    };
}

guests!(Crypt: crypt, Cards: cards, Doors: doors, Sweeper: sweeper, Temple: temple);

/// What can be asked of a stage without naming its game's types.
pub trait Played {
    fn health(&self) -> u32;
    fn exit(&self) -> Option<StageExit>;
    fn cause(&self) -> String;
    fn due(&self) -> Option<Millis>;
    fn is_assisted(&self) -> bool;
    fn feed(&self, digest: &mut Digest);
}

impl<G: Staged> Played for G {
    fn health(&self) -> u32 {
        self.stage_health()
    }

    fn exit(&self) -> Option<StageExit> {
        self.stage_exit()
    }

    fn cause(&self) -> String {
        self.outcome().unwrap_or_else(|| self.resign()).cause
    }

    fn due(&self) -> Option<Millis> {
        self.deadline()
    }

    fn is_assisted(&self) -> bool {
        self.report().assisted
    }

    fn feed(&self, digest: &mut Digest) {
        self.digest(digest);
    }
}
