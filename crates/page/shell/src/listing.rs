//! The rows of a board, from the server or from the player's own profile.

use engine::text::clock;
use profile::{Best, Category, FinishedRun, Profile};
use ranking::api::{Entry, Scores};
use ranking::{Board, By};

use crate::selection::{PAGE_LENGTH, Rows};

pub const PODIUM_STEPS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    pub rows: Vec<Row>,
    pub total: u32,
    /// On whichever page it is.
    pub own: Option<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub rank: u32,
    pub name: String,
    pub score: u32,
    pub millis: u32,
    pub run: Run,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Run {
    /// Its id.
    OnServer(String),
    /// Its code.
    Here(String),
}

impl From<Entry> for Row {
    fn from(entry: Entry) -> Self {
        Self {
            rank: entry.rank,
            name: entry.name,
            score: entry.score,
            millis: entry.millis,
            run: Run::OnServer(entry.run),
        }
    }
}

impl Row {
    /// Its figure on a board in this order, and then the one that breaks ties.
    pub fn figures(&self, by: By) -> (String, String) {
        let time = format!("{}.{}", clock(self.millis), self.millis / 100 % 10);
        match by {
            By::Score => (self.score.to_string(), time),
            By::Time => (time, format!("{} points", self.score)),
        }
    }
}

impl From<Scores> for Listing {
    fn from(scores: Scores) -> Self {
        Self {
            rows: scores.entries.into_iter().map(Row::from).collect(),
            total: scores.total,
            own: scores.you.map(Row::from),
        }
    }
}

impl Listing {
    pub fn personal(profile: &Profile, board: &Board) -> Self {
        let by = match board.by {
            By::Score => Best::Score,
            By::Time => Best::Time,
        };
        let category = Category {
            rules: board.rules,
            variant: board.variant.clone(),
            pack: None,
        };
        let row = |(run, rank): (&FinishedRun, u32)| Row {
            rank,
            name: run.date.clone(),
            score: run.outcome.score,
            millis: run.millis,
            run: Run::Here(run.code.clone()),
        };
        let runs = profile.best_runs(&board.game, &category, &board.difficulty, by);
        let rows: Vec<_> = runs.into_iter().zip(1..).map(row).collect();
        Self {
            total: rows.len() as u32,
            rows,
            own: None,
        }
    }

    /// The rows for the podium, if this page tells who they are.
    pub fn leaders(&self) -> Option<Vec<Row>> {
        let is_top = self.total == 0 || self.rows.first().is_some_and(|row| row.rank == 1);
        is_top.then(|| self.rows.iter().take(PODIUM_STEPS).cloned().collect())
    }

    /// The ranks of its first and last rows.
    pub fn span(&self) -> (u32, u32) {
        let rank = |row: Option<&Row>| row.map_or(0, |row| row.rank);
        (rank(self.rows.first()), rank(self.rows.last()))
    }

    pub fn previous_page(&self) -> Rows {
        Rows::From(self.span().0.saturating_sub(PAGE_LENGTH + 1))
    }

    pub fn next_page(&self) -> Rows {
        Rows::From(self.span().1)
    }

    /// Its rows, and then the player's own if that is on another page.
    pub fn into_rows(mut self) -> Vec<Row> {
        if let Some(own) = self.own
            && self.rows.iter().all(|row| row.rank != own.rank)
        {
            self.rows.push(own);
        }
        self.rows
    }
}

/// What to ask the server for. It finds a player's row only by their key.
pub fn path(board: &Board, rows: Rows, has_key: bool) -> String {
    let which = match rows {
        Rows::AroundMe if has_key => "around=me".to_owned(),
        Rows::AroundMe => "offset=0".to_owned(),
        Rows::From(offset) => format!("offset={offset}"),
    };
    format!("{}&limit={PAGE_LENGTH}&{which}", board.path())
}
