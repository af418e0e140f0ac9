//! The five games and the finale, as Descent plays them: through their stages alone.

use cards::Cards;
use crypt::Crypt;
use doors::Doors;
use engine::{
    Digest, Edition, Game, Millis, Moment, Seed, StageEntry, StageExit, Staged, Target, Verb,
};
use sweeper::Sweeper;
use temple::Temple;

use super::action::{Action, Refusal};
use super::event::Event;
use super::finale::Finale;
use crate::content::{Abilities, GuestEditions, Kind};

/// Each game's type, which is also its variant in [`Kind`], [`Action`] and [`Event`], and the edition to play.
macro_rules! guests {
    (|$editions:ident| $($game:ident: $edition:expr),+) => {
        #[derive(Clone)]
        pub enum Guest {
            $($game(Box<$game>)),+
        }

        pub fn abilities(kind: Kind) -> Abilities {
            match kind {
                $(Kind::$game => Abilities {
                    modifiers: $game::MODIFIERS,
                    verbs: $game::VERBS,
                    moments: $game::MOMENTS,
                }),+
            }
        }

        impl Guest {
            pub fn start($editions: &GuestEditions, kind: Kind, seed: Seed, entry: &StageEntry) -> Self {
                match kind {
                    $(Kind::$game => Self::$game(Box::new($game::start_stage($edition.ruleset(), seed, entry)))),+
                }
            }

            pub fn actions(&self) -> Vec<Action> {
                match self {
                    $(Self::$game(game) => game.actions().into_iter().map(Action::$game).collect()),+
                }
            }

            /// `at` counts from the start of the stage.
            pub fn apply(&mut self, at: Millis, action: Action, events: &mut Vec<Event>) -> Result<Vec<Moment>, Refusal> {
                match (self, action) {
                    $((Self::$game(game), Action::$game(action)) => {
                        let mut own = Vec::new();
                        let applied = game.apply(at, action, &mut own);
                        applied.map_err(|refusal| Refusal::Stage(refusal.to_string()))?;
                        Ok(relay(&**game, own, Event::$game, events))
                    })+
                    (_, other) => Err(other.kind().map_or(Refusal::InStage, Refusal::WrongStage)),
                }
            }

            pub fn perform(&mut self, at: Millis, verb: Verb, target: u32, events: &mut Vec<Event>) -> Vec<Moment> {
                match self {
                    $(Self::$game(game) => {
                        let mut own = Vec::new();
                        Staged::perform(&mut **game, at, verb, target, &mut own);
                        relay(&**game, own, Event::$game, events)
                    })+
                }
            }

            pub fn reach_deadline(&mut self, events: &mut Vec<Event>) -> Vec<Moment> {
                match self {
                    $(Self::$game(game) => {
                        let mut own = Vec::new();
                        game.reach_deadline(&mut own);
                        relay(&**game, own, Event::$game, events)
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

guests!(|editions|
    Crypt: editions.crypt,
    Cards: editions.cards,
    Doors: editions.doors,
    Sweeper: editions.sweeper,
    Temple: editions.temple,
    Finale: Edition::<Finale>::newest()
);

/// Passes a game's own events on as the journey's, and gives the moments that they amount to.
fn relay<G: Staged>(
    game: &G,
    own: Vec<G::Event>,
    wrap: fn(G::Event) -> Event,
    events: &mut Vec<Event>,
) -> Vec<Moment> {
    let moments = game.moments(&own);
    events.extend(own.into_iter().map(wrap));
    moments
}

/// A game that is played through stages of the others.
pub trait Host: Game<Action = Action, Event = Event> {
    /// The stage in play, and when it began.
    fn guest(&self) -> Option<(&Guest, Millis)>;
}

/// What can be asked of a stage without naming its game's types.
pub trait Played {
    fn health(&self) -> u32;
    fn exit(&self) -> Option<StageExit>;
    fn aims(&self, verb: Verb) -> Result<Vec<Target>, String>;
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

    fn aims(&self, verb: Verb) -> Result<Vec<Target>, String> {
        self.targets(verb)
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
