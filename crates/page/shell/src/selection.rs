//! Which board is showing, as the address says it: `#/scores/crypt?by=time&period=daily&from=11`.

use engine::{About, OptionSpec};
use ranking::{Board, By};
use routes::Route;

use crate::browser;

pub const PAGE_LENGTH: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    /// Empty for the first one.
    pub game: String,
    pub by: By,
    pub period: Period,
    /// Empty for the one that the player has chosen for the game.
    pub difficulty: String,
    pub rows: Rows,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Period {
    AllTime,
    /// With its date.
    Daily(String),
    /// The player's own bests, from the profile.
    Mine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    /// From this offset.
    From(u32),
    AroundMe,
}

impl Selection {
    /// What cannot be read is left at its default.
    pub fn parse(path: &str) -> Self {
        let path = path.to_lowercase();
        let (game, query) = path.split_once('?').unwrap_or((&path, ""));
        let mut selection = Self::top_of(game.trim_matches('/'));
        for (key, value) in form_urlencoded::parse(query.as_bytes()) {
            match (&*key, &*value) {
                ("by", "time") => selection.by = By::Time,
                ("period", "mine") => selection.period = Period::Mine,
                ("period", "daily") => selection.period = Period::Daily(browser::today()),
                ("period", date) if is_date(date) => {
                    selection.period = Period::Daily(date.to_owned())
                }
                ("difficulty", _) => selection.difficulty = value.into_owned(),
                ("from", "me") => selection.rows = Rows::AroundMe,
                ("from", rank) => {
                    selection.rows = Rows::From(rank.parse::<u32>().unwrap_or(1).saturating_sub(1));
                }
                _ => {}
            }
        }
        selection
    }

    pub fn top_of(game: &str) -> Self {
        Self {
            game: game.to_owned(),
            by: By::Score,
            period: Period::AllTime,
            difficulty: String::new(),
            rows: Rows::From(0),
        }
    }

    pub fn around_me(board: &Board) -> Self {
        Self {
            game: board.game.clone(),
            by: board.by,
            period: board.date.clone().map_or(Period::AllTime, Period::Daily),
            difficulty: board.difficulty.clone(),
            rows: Rows::AroundMe,
        }
    }

    /// The board, on the default difficulty for a daily or where the game lacks the chosen one.
    pub fn board(&self, about: &About) -> Board {
        let date = match &self.period {
            Period::Daily(date) => Some(date.clone()),
            Period::AllTime | Period::Mine => None,
        };
        let is_offered = ranking::difficulties(about).contains(&self.difficulty.as_str());
        let difficulty = match is_offered && date.is_none() {
            true => &self.difficulty,
            false => OptionSpec::DIFFICULTY.default,
        };
        Board {
            game: about.id.to_owned(),
            rules: about.rules,
            difficulty: difficulty.to_owned(),
            by: self.by,
            date,
        }
    }

    pub fn route(&self) -> Route {
        let period = match &self.period {
            Period::AllTime => "all",
            Period::Daily(date) if *date == browser::today() => "daily",
            Period::Daily(date) => date,
            Period::Mine => "mine",
        };
        let from = match self.rows {
            Rows::From(0) => String::new(),
            Rows::From(offset) => format!("&from={}", offset.saturating_add(1)),
            Rows::AroundMe => "&from=me".to_owned(),
        };
        let difficulty = match self.difficulty.as_str() {
            "" => String::new(),
            difficulty => format!("&difficulty={difficulty}"),
        };
        let (game, by) = (&self.game, self.by.word());
        let path = format!("{game}?by={by}&period={period}{difficulty}{from}");
        Route::Scores { path }
    }
}

fn is_date(text: &str) -> bool {
    text.len() == "2000-01-01".len()
        && text
            .bytes()
            .all(|byte| byte == b'-' || byte.is_ascii_digit())
}
