//! The rows of a board, from the server or from the player's own profile.

use leptos::prelude::*;
use profile::{Best, FinishedRun};
use ranking::api::{self, Code, Entry, Failure, Forfeit, RunDetail, Scores};
use ranking::{Board, By};
use ui::ScreenEntry;

use super::account;
use super::client::Call;
use super::selection::{PAGE_LENGTH, Rows};
use crate::browser;
use crate::storage::Store;

#[derive(Clone, Default, PartialEq)]
pub struct Listing {
    pub rows: Vec<Row>,
    pub total: u32,
    /// On whichever page it is.
    pub own: Option<Row>,
}

#[derive(Clone, PartialEq)]
pub struct Row {
    pub rank: u32,
    pub name: String,
    pub score: u32,
    pub millis: u32,
    pub run: Run,
}

#[derive(Clone, PartialEq)]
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

impl Listing {
    pub fn personal(store: Store, board: &Board) -> Self {
        let by = match board.by {
            By::Score => Best::Score,
            By::Time => Best::Time,
        };
        let row = |(run, rank): (&FinishedRun, u32)| Row {
            rank,
            name: run.date.clone(),
            score: run.outcome.score,
            millis: run.millis,
            run: Run::Here(run.code.clone()),
        };
        let rows: Vec<_> = store.with(|profile| {
            let runs = profile.best_runs(&board.game, &board.difficulty, by);
            runs.into_iter().zip(1..).map(row).collect()
        });
        Self {
            total: rows.len() as u32,
            rows,
            own: None,
        }
    }

    pub async fn fetch(board: &Board, rows: Rows, key: Option<String>) -> Result<Self, Failure> {
        let which = match rows {
            Rows::AroundMe if key.is_some() => "around=me".to_owned(),
            Rows::AroundMe => "offset=0".to_owned(),
            Rows::From(offset) => format!("offset={offset}"),
        };
        let path = format!("{}&limit={PAGE_LENGTH}&{which}", board.path());
        let scores: Scores = Call::new("GET", &path).with_key(key).answer().await?;
        Ok(Self {
            rows: scores.entries.into_iter().map(Row::from).collect(),
            total: scores.total,
            own: scores.you.map(Row::from),
        })
    }
}

/// Whether the player's own try at today's daily is over, so that they may watch the others'. Tracked.
pub fn has_tried_daily(store: Store, game: &str) -> bool {
    store.with_career(game, |career| {
        career.dailies.contains_key(&browser::today())
    })
}

impl Run {
    pub async fn code(self, store: Store, screen: ScreenEntry) -> Result<String, Failure> {
        let path = match self {
            Self::Here(code) => return Ok(code),
            Self::OnServer(id) => format!("{}/{id}", api::RUNS),
        };
        let get = |key| Call::new("GET", &path).with_key(key).answer::<RunDetail>();
        let detail = match get(untrack(|| account::key(store))).await {
            // The try was made but not sent. A key made for the purpose spares the player's own.
            Err(failure)
                if failure.code == Code::DailyHidden
                    && untrack(|| has_tried_daily(store, screen.id())) =>
            {
                let forfeit = Forfeit {
                    key: format!("{:032x}", account::random_bits()),
                    game: screen.id().to_owned(),
                    rules: Some(screen.game.about().rules),
                };
                Call::post(api::FORFEITS, &forfeit).send().await?;
                get(Some(forfeit.key)).await
            }
            answer => answer,
        };
        detail.map(|detail| detail.code)
    }
}
