//! Which board is showing, as the address says it: `#/scores/crypt?by=time&period=daily&rules=1&from=11`.

use engine::{AnyGame, EditionSpec, OptionSpec, Options};
use ranking::{Board, By};
use routes::Route;

use crate::calendar::is_date;
use crate::editions;

pub const PAGE_LENGTH: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    /// Empty for the first one.
    pub game: String,
    /// Empty for the newest edition. See [`editions::named`].
    pub rules: String,
    /// Empty for the usual boards.
    pub variant: String,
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
    pub fn parse(path: &str, today: &str) -> Self {
        let path = path.to_lowercase();
        let (game, query) = path.split_once('?').unwrap_or((&path, ""));
        let mut selection = Self::top_of(game.trim_matches('/'));
        for (key, value) in form_urlencoded::parse(query.as_bytes()) {
            match (&*key, &*value) {
                ("by", "time") => selection.by = By::Time,
                ("period", "mine") => selection.period = Period::Mine,
                ("period", "daily") => selection.period = Period::Daily(today.to_owned()),
                ("period", date) if is_date(date) => {
                    selection.period = Period::Daily(date.to_owned())
                }
                ("difficulty", _) => selection.difficulty = value.into_owned(),
                ("rules", _) => selection.rules = value.into_owned(),
                ("variant", _) => selection.variant = value.into_owned(),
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
            rules: String::new(),
            variant: String::new(),
            by: By::Score,
            period: Period::AllTime,
            difficulty: String::new(),
            rows: Rows::From(0),
        }
    }

    /// The top of the board that a run on these options would be on.
    pub fn for_options(game: &dyn AnyGame, options: &Options) -> Self {
        let mut selection = Self::top_of(game.about().id);
        if !editions::is_newest(game) {
            selection.rules = game.rules().to_string();
        }
        let variant = options.variant(game.edition());
        selection.variant = variant.unwrap_or_default().to_owned();
        selection.difficulty = options.get(OptionSpec::DIFFICULTY.key).to_owned();
        selection
    }

    pub fn around_me(board: &Board) -> Self {
        Self {
            game: board.game.clone(),
            rules: board.rules.to_string(),
            variant: board.variant.clone().unwrap_or_default(),
            by: board.by,
            period: board.date.clone().map_or(Period::AllTime, Period::Daily),
            difficulty: board.difficulty.clone(),
            rows: Rows::AroundMe,
        }
    }

    /// One game's editions and variants mean nothing to another.
    pub fn switch_game(&mut self, game: &str) {
        if self.game != game {
            self.game = game.to_owned();
            self.rules.clear();
            self.variant.clear();
        }
    }

    /// The board of the edition `game`. A daily has the default difficulty and variant, and so has an
    /// edition that lacks the chosen ones.
    pub fn board(&self, game: &dyn AnyGame) -> Board {
        let edition = game.edition();
        let mut board = Board {
            game: game.about().id.to_owned(),
            rules: edition.rules,
            difficulty: OptionSpec::DIFFICULTY.default.to_owned(),
            variant: None,
            by: self.by,
            date: None,
        };
        if let Period::Daily(date) = &self.period {
            board.date = Some(date.clone());
            return board;
        }
        if ranking::difficulties(edition).contains(&self.difficulty.as_str()) {
            board.difficulty.clone_from(&self.difficulty);
        }
        if self
            .variants(edition)
            .contains(&Some(self.variant.as_str()))
        {
            board.variant = Some(self.variant.clone());
            // Locks go on top of one difficulty.
            if self.variant.parse::<u8>().is_ok() {
                OptionSpec::DIFFICULTY
                    .default
                    .clone_into(&mut board.difficulty);
            }
        }
        board
    }

    /// The player's own bests are kept for variants that rank nowhere too.
    pub fn variants(&self, edition: &EditionSpec) -> Vec<Option<&'static str>> {
        match self.period {
            Period::Mine => ranking::all_variants(edition),
            Period::AllTime | Period::Daily(_) => ranking::variants(edition),
        }
    }

    pub fn route(&self, today: &str) -> Route {
        let period = match &self.period {
            Period::AllTime => "all",
            Period::Daily(date) if date == today => "daily",
            Period::Daily(date) => date,
            Period::Mine => "mine",
        };
        let from = match self.rows {
            Rows::From(0) => String::new(),
            Rows::From(offset) => offset.saturating_add(1).to_string(),
            Rows::AroundMe => "me".to_owned(),
        };
        let pairs = [
            ("by", self.by.word()),
            ("period", period),
            ("difficulty", &self.difficulty),
            ("variant", &self.variant),
            ("rules", &self.rules),
            ("from", &from),
        ];
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(pairs.into_iter().filter(|(_, value)| !value.is_empty()));
        let path = format!("{}?{}", self.game, query.finish());
        Route::Scores { path }
    }
}

/// Names a board of the edition `game`: "Crypt, edition 1, hard: fastest wins".
pub fn heading(game: &dyn AnyGame, board: &Board, is_personal: bool) -> String {
    let what = match (is_personal, board.by) {
        (true, By::Score) => "your best scores",
        (true, By::Time) => "your fastest wins",
        (false, By::Score) => "best scores",
        (false, By::Time) => "fastest wins",
    };
    let mut which = vec![game.about().name.to_owned()];
    if !editions::is_newest(game) {
        which.push(format!("edition {}", board.rules));
    }
    if let Some(variant) = &board.variant {
        which.push(editions::variant_label(game.edition(), Some(variant)).to_lowercase());
    }
    which.push(board.date.as_ref().unwrap_or(&board.difficulty).clone());
    format!("{}: {what}", which.join(", "))
}
