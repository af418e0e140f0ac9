//! Fetching a board's rows, and the runs behind them.

use engine::AnyGame;
use leptos::prelude::*;
use profile::Career;
use ranking::Board;
use ranking::api::{self, Code, Failure, Forfeit, RunDetail, Scores};
use shell::listing::{self, Listing, Run};
use shell::selection::Rows;

use super::account;
use super::client::Call;
use crate::browser;
use crate::storage::Store;

pub async fn fetch(board: &Board, rows: Rows, key: Option<String>) -> Result<Listing, Failure> {
    let path = listing::path(board, rows, key.is_some());
    let scores: Scores = Call::new("GET", &path).with_key(key).answer().await?;
    Ok(scores.into())
}

/// Whether the player's own try at this edition's daily is over, so that they may watch the others'. Tracked.
pub fn has_tried_daily(store: Store, game: &dyn AnyGame) -> bool {
    let has_tried = |career: &Career| career.daily(game.rules(), &browser::today()).is_some();
    store.with_career(game.about().id, has_tried)
}

/// The code of a run on a board of the edition `game`.
pub async fn code_of(run: Run, store: Store, game: &dyn AnyGame) -> Result<String, Failure> {
    let id = match run {
        Run::Here(code) => return Ok(code),
        Run::OnServer(id) => id,
    };
    match code_by_id(&id, store).await {
        // The try was made but not sent. A key made for the purpose spares the player's own.
        Err(failure)
            if failure.code == Code::DailyHidden && untrack(|| has_tried_daily(store, game)) =>
        {
            let forfeit = Forfeit {
                key: format!("{:032x}", account::random_bits()),
                game: game.about().id.to_owned(),
                rules: Some(game.rules()),
            };
            Call::post(api::FORFEITS, &forfeit).send().await?;
            fetch_code(&id, Some(forfeit.key)).await
        }
        answer => answer,
    }
}

/// `id` may come from a link.
pub async fn code_by_id(id: &str, store: Store) -> Result<String, Failure> {
    fetch_code(id, untrack(|| account::key(store))).await
}

async fn fetch_code(id: &str, key: Option<String>) -> Result<String, Failure> {
    let id: String = id.chars().filter(char::is_ascii_alphanumeric).collect();
    let call = Call::new("GET", &format!("{}/{id}", api::RUNS)).with_key(key);
    Ok(call.answer::<RunDetail>().await?.code)
}
