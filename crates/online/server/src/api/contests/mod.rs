//! Contests: what organisers, players and watchers ask.

pub(super) mod organising;
pub(super) mod playing;
pub(super) mod watching;

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::routing::{get, post};
use axum::{Json, Router};
use ranking::api::Code;
use ranking::contest::{CONTESTS, Standings};
use serde::Deserialize;

use crate::app::App;
use crate::contest::board;
use crate::contest::entries::no_contest;
use crate::fault::Answer;
use crate::store::{Contest, Entry, Store};
use crate::{Fault, Id, calendar};

pub(super) fn routes() -> Router<Arc<App>> {
    let under = |tail: &str| format!("{CONTESTS}/{{id}}{tail}");
    Router::new()
        .route(CONTESTS, post(organising::found))
        .route(&under(""), get(watching::show))
        .route(&under("/live"), get(watching::follow))
        .route(&under("/board.csv"), get(watching::export))
        .route(&under("/tickets"), post(playing::begin))
        .route(&under("/runs"), post(playing::enter))
        .route(
            &under("/rows/{row}"),
            get(watching::replay).delete(organising::remove_row),
        )
        .route(&under("/close"), post(organising::close))
}

#[derive(Deserialize)]
struct Named {
    id: Id,
    row: Option<String>,
}

/// The contest that the path names, and the row if it names one.
pub(super) struct Found {
    contest: Contest,
    row: Option<Id>,
}

impl FromRequestParts<Arc<App>> for Found {
    type Rejection = Fault;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Answer<Self> {
        let named = Path::<Named>::from_request_parts(request, app).await;
        let Path(Named { id, row }) = named.map_err(|_| no_contest())?;
        let (contest, _) = app.store()?.contest(id).await?.ok_or_else(no_contest)?;
        let row = row.and_then(|row| row.parse().ok());
        Ok(Self { contest, row })
    }
}

impl Found {
    async fn standings(&self, store: &dyn Store, asker: Option<Id>) -> Answer<Json<Standings>> {
        let entrants = store.entrants(self.contest.id).await?;
        Ok(Json(board::standings(
            &self.contest,
            &entrants,
            asker,
            calendar::now(),
        )))
    }

    async fn entry(&self, store: &dyn Store) -> Answer<Entry> {
        let row = self.row.ok_or_else(no_row)?;
        store.entry(self.contest.id, row).await?.ok_or_else(no_row)
    }
}

fn no_row() -> Fault {
    Fault::new(Code::NotFound, "this contest has no such row")
}
