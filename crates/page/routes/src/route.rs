//! The part of the address after `#`, which says what the page shows.

use std::fmt;

use crate::cue::Cue;
use crate::request::Request;
use crate::tracking;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Hub,
    /// The plain menu, for those who would rather not walk.
    Menu,
    Settings,
    Prologue,
    Prisoners,
    Packs,
    /// A pack's start screen. `name` is its hash, or its whole code.
    Pack {
        name: String,
    },
    /// The true ending.
    Ending,
    /// A game's run in progress, or the run that `request` asks for.
    Play {
        game: String,
        request: Request,
    },
    /// A game's start screen.
    Start {
        game: String,
    },
    /// With an empty `game`, the first one.
    Book {
        chapter: Chapter,
        game: String,
    },
    /// With an empty code, the place to paste one.
    Replay {
        code: String,
        cue: Cue,
    },
    /// A replay by the id that the leaderboard's server gave it.
    Run {
        id: String,
        cue: Cue,
    },
    /// A leaderboard. `path` is all that follows `#/scores/`.
    Scores {
        path: String,
    },
    /// A race or its lobby. `path` is all that follows `#/race/`.
    Race {
        path: String,
    },
    /// With an empty `path`, the list of them. It is all that follows `#/contest/`.
    Contest {
        path: String,
    },
    /// Sending a profile to another device. `path` is all that follows `#/move/`.
    Move {
        path: String,
    },
    /// The second window. `path` is all that follows `#/companion/`.
    Companion {
        path: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Statistics,
    Achievements,
    Codex,
}

impl Chapter {
    pub const ALL: [Self; 3] = [Self::Statistics, Self::Achievements, Self::Codex];

    pub fn id(self) -> &'static str {
        match self {
            Self::Statistics => "statistics",
            Self::Achievements => "achievements",
            Self::Codex => "codex",
        }
    }

    pub fn sprite(self) -> &'static str {
        match self {
            Self::Statistics => "ui.chart",
            Self::Achievements => "ui.trophy",
            Self::Codex => "ui.book",
        }
    }
}

impl Route {
    pub fn play(game: &str, request: Request) -> Self {
        let game = game.to_owned();
        Self::Play { game, request }
    }

    pub fn start(game: &str) -> Self {
        let game = game.to_owned();
        Self::Start { game }
    }

    pub fn pack(name: &str) -> Self {
        let name = name.to_owned();
        Self::Pack { name }
    }

    pub fn book(chapter: Chapter, game: &str) -> Self {
        let game = game.to_owned();
        Self::Book { chapter, game }
    }

    pub fn replay(code: &str) -> Self {
        Self::cued(code, Cue::default())
    }

    pub fn cued(code: &str, cue: Cue) -> Self {
        let code = code.to_owned();
        Self::Replay { code, cue }
    }

    /// The choice of rivals for a game. With an empty `game`, the first one.
    pub fn race(game: &str) -> Self {
        let path = format!("new/{game}");
        Self::Race { path }
    }

    /// A race against the run that `code` records.
    pub fn ghost(code: &str) -> Self {
        let path = format!("ghost/{code}");
        Self::Race { path }
    }

    pub fn parse(hash: &str) -> Self {
        let hash = tracking::strip(hash.trim_start_matches(['#', '/']));
        let (path, query) = hash.split_once('?').unwrap_or((&hash, ""));
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        let first = first.to_lowercase();
        if let Some(chapter) = Chapter::ALL
            .into_iter()
            .find(|chapter| chapter.id() == first)
        {
            return Self::book(chapter, &rest.to_lowercase());
        }
        let tail = || hash.split_once('/').map_or("", |(_, tail)| tail).to_owned();
        match first.as_str() {
            "scores" => Self::Scores { path: tail() },
            "race" => Self::Race { path: tail() },
            "contest" => Self::Contest {
                path: rest.to_lowercase(),
            },
            "move" => Self::Move {
                path: rest.to_owned(),
            },
            "companion" => Self::Companion { path: tail() },
            "" => Self::Hub,
            "menu" => Self::Menu,
            "settings" => Self::Settings,
            "prologue" => Self::Prologue,
            "prisoners" => Self::Prisoners,
            "packs" => Self::Packs,
            "pack" => {
                let name = percent_encoding::percent_decode_str(rest).decode_utf8_lossy();
                Self::pack(name.trim_end_matches('/'))
            }
            "ending" => Self::Ending,
            "replay" => {
                let code = percent_encoding::percent_decode_str(rest).decode_utf8_lossy();
                Self::cued(&code, Cue::parse(query))
            }
            "run" => Self::Run {
                id: rest.trim_end_matches('/').to_owned(),
                cue: Cue::parse(query),
            },
            game if rest.eq_ignore_ascii_case("new") => Self::start(game),
            game => Self::play(game, Request::parse(query)),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hub => write!(out, "#/"),
            Self::Menu => write!(out, "#/menu"),
            Self::Settings => write!(out, "#/settings"),
            Self::Prologue => write!(out, "#/prologue"),
            Self::Prisoners => write!(out, "#/prisoners"),
            Self::Packs => write!(out, "#/packs"),
            Self::Pack { name } => write!(out, "#/pack/{name}"),
            Self::Ending => write!(out, "#/ending"),
            Self::Play { game, request } => write!(out, "#/{game}{request}"),
            Self::Start { game } => write!(out, "#/{game}/new"),
            Self::Book { chapter, game } => write!(out, "#/{}/{game}", chapter.id()),
            Self::Replay { code, cue } => write!(out, "#/replay/{code}{cue}"),
            Self::Run { id, cue } => write!(out, "#/run/{id}{cue}"),
            Self::Scores { path } => write!(out, "#/scores/{path}"),
            Self::Race { path } => write!(out, "#/race/{path}"),
            Self::Contest { path } => write!(out, "#/contest/{path}"),
            Self::Move { path } => write!(out, "#/move/{path}"),
            Self::Companion { path } => write!(out, "#/companion/{path}"),
        }
    }
}
