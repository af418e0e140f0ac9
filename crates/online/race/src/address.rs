//! The addresses under `#/race/`.

use engine::Options;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use routes::{Request, Route};
use signal::{BadCode, BadRoom, Description, Pasted, Room, is_pasted_code};

use crate::race::tidy_name;
use crate::terms::Terms;

const NAME_QUERY: &str = "?name=";

#[derive(Debug, PartialEq, Eq)]
pub enum Address {
    Join(Result<Room, BadRoom>),
    /// With the invitation to reply to.
    Reply(Result<Description, BadCode>),
    Ghost {
        code: String,
        name: String,
    },
    /// Without a game, the featured one. Without options, the player's usual ones.
    Game {
        page: GamePage,
        game: Option<String>,
        options: Option<Options>,
    },
}

/// The pages whose address names a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamePage {
    /// The choice of rivals.
    New,
    Host,
    Swap,
    Best,
    Alone,
}

impl GamePage {
    const ALL: [Self; 5] = [Self::New, Self::Host, Self::Swap, Self::Best, Self::Alone];

    fn word(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Host => "host",
            Self::Swap => "swap",
            Self::Best => "best",
            Self::Alone => "alone",
        }
    }
}

impl Address {
    /// Takes all that follows `#/race/`.
    pub fn parse(path: &str) -> Self {
        let (kind, rest) = path.split_once('/').unwrap_or((path, ""));
        match kind.to_lowercase().as_str() {
            "join" => Self::Join(rest.split('?').next().unwrap_or(rest).parse()),
            "reply" => Self::Reply(Pasted::read_invitation(&decode(rest))),
            "ghost" => {
                let (code, name) = rest.split_once(NAME_QUERY).unwrap_or((rest, ""));
                let (code, name) = (decode(code), tidy_name(&decode(name)));
                Self::Ghost { code, name }
            }
            word => {
                let page = GamePage::ALL.into_iter().find(|page| page.word() == word);
                Self::of_game(page.unwrap_or(GamePage::New), rest)
            }
        }
    }

    /// `rest` reads as the address of a solo run does, but a race chooses its own seed and edition.
    fn of_game(page: GamePage, rest: &str) -> Self {
        let (game, options) = match Route::parse(rest) {
            Route::Play {
                game,
                request: Request::Custom { options, .. },
            } => (Some(game), Some(options)),
            Route::Play { game, .. } => (Some(game), None),
            _ => (None, None),
        };
        Self::Game {
            page,
            game,
            options,
        }
    }
}

pub fn join(room: &Room) -> Route {
    route("join", &room.to_string())
}

/// Where a friend's code or link leads: to a room, or to the reply to an invitation.
pub fn of_friends_code(text: &str) -> Result<Route, BadRoom> {
    if is_pasted_code(text) {
        Ok(route("reply", &encode(text)))
    } else {
        Ok(join(&text.parse()?))
    }
}

pub fn alone(game: &str) -> Route {
    route(GamePage::Alone.word(), game)
}

pub fn ghost(code: &str, name: &str) -> Route {
    route("ghost", &format!("{code}{NAME_QUERY}{}", encode(name)))
}

pub fn on_terms(page: GamePage, terms: Terms) -> Route {
    let request = Request::Custom {
        seed: None,
        options: terms.options,
        rules: None,
    };
    route(page.word(), &format!("{}{request}", terms.game))
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

fn encode(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

fn route(kind: &str, rest: &str) -> Route {
    let path = format!("{kind}/{rest}");
    Route::Race { path }
}
