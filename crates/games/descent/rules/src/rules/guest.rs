//! The five games, as Descent plays them: through their stages alone.

use cards::Cards;
use crypt::Crypt;
use doors::Doors;
use engine::{Digest, Game, Millis, Rules, Seed, StageEntry, StageExit, Staged};
use sweeper::Sweeper;
use temple::Temple;

use crate::{Action, Event, GameView, Kind, Refusal};

/// The rules of the five games that Descent's rules 1 follow.
const RULES: Rules = 1;

/// Each name is a game's type, and its variant in [`Kind`], [`Action`], [`Event`] and [`GameView`].
macro_rules! guests {
    ($($game:ident),+) => {
        #[derive(Clone)]
        pub enum Guest {
            $($game(Box<$game>)),+
        }

        impl Guest {
            pub fn start(kind: Kind, seed: Seed, entry: &StageEntry) -> Self {
                match kind {
                    $(Kind::$game => Self::$game(Box::new($game::start_stage(RULES, seed, entry)))),+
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
                    _ => Err(action.kind().map_or(Refusal::InStage, Refusal::WrongStage)),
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

            pub fn view(&self) -> GameView {
                match self {
                    $(Self::$game(game) => GameView::$game(game.view())),+
                }
            }

            pub fn shortcut(&self, typed: &str) -> Option<Action> {
                match self {
                    $(Self::$game(game) => game.shortcut_here(typed).map(Action::$game)),+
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

guests!(Crypt, Cards, Doors, Sweeper, Temple);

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
