//! The screens of the stages, and the translation between their types and the journey's.

use std::any::Any;
use std::rc::Rc;

use cards_screen::CardsScreen;
use crypt_screen::CryptScreen;
use descent::{Action, Event, GameView, Kind};
use doors_screen::DoorsScreen;
use engine::{Game, Move};
use leptos::prelude::*;
use sweeper_screen::SweeperScreen;
use temple_screen::TempleScreen;
use ui::{Host, Screen, Table};

use crate::finale::FinaleScreen;

/// A game's screen, as a stage uses it.
pub struct Guest {
    pub keys: &'static [(&'static str, &'static str)],
    pub glow: &'static str,
    pub ending_millis: f64,
    pub play: fn(Rc<dyn Host>) -> AnyView,
    /// From the move that the screen has encoded.
    pub action: fn(&[u8]) -> Option<Action>,
    /// The game's own among a move's events, as its `Vec<Event>`.
    pub events: fn(&[Event]) -> Box<dyn Any>,
}

/// `$variant` is the game's name in both [`Action`] and [`Event`].
macro_rules! guest {
    ($screen:ty, $variant:ident) => {
        Guest {
            keys: <$screen>::KEYS,
            glow: <$screen>::GLOW,
            ending_millis: <$screen>::ENDING_MILLIS,
            play: |host| <$screen>::play(Table::new(host)),
            action: |encoded| played::<<$screen as Screen>::Game>(encoded).map(Action::$variant),
            events: |events| {
                let own = events.iter().filter_map(|event| match event {
                    Event::$variant(event) => Some(Clone::clone(event)),
                    _ => None,
                });
                Box::new(own.collect::<Vec<_>>())
            },
        }
    };
}

pub fn of(kind: Kind) -> Guest {
    match kind {
        Kind::Crypt => guest!(CryptScreen, Crypt),
        Kind::Cards => guest!(CardsScreen, Cards),
        Kind::Doors => guest!(DoorsScreen, Doors),
        Kind::Sweeper => guest!(SweeperScreen, Sweeper),
        Kind::Temple => guest!(TempleScreen, Temple),
        Kind::Finale => guest!(FinaleScreen, Finale),
    }
}

/// See [`Screen::subject`].
pub fn subject(action: &Action) -> Option<String> {
    match action {
        Action::Doors(own) => DoorsScreen::subject(own),
        Action::Sweeper(own) => SweeperScreen::subject(own),
        Action::Temple(own) => TempleScreen::subject(own),
        _ => None,
    }
}

/// The game's own `View`.
pub fn view_of(game: &GameView) -> Box<dyn Any> {
    match game {
        GameView::Crypt(view) => Box::new(view.clone()),
        GameView::Cards(view) => Box::new(view.clone()),
        GameView::Doors(view) => Box::new(view.clone()),
        GameView::Sweeper(view) => Box::new(view.clone()),
        GameView::Temple(view) => Box::new(view.clone()),
        GameView::Finale(view) => Box::new(view.clone()),
    }
}

fn played<G: Game>(encoded: &[u8]) -> Option<G::Action> {
    match Move::decode(encoded) {
        Ok(Move::Play(action)) => Some(action),
        _ => None,
    }
}
