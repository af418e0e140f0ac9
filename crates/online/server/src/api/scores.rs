//! Reading a board.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use engine::{BadOptions, EditionSpec, OptionSpec};
use ranking::api::{Code, Failure, MAX_ROWS, Scores};
use ranking::{Board, By, difficulties, variants};
use serde::Deserialize;

use super::extract::Asker;
use crate::app::App;
use crate::fault::Answer;
use crate::window::{Window, entry};
use crate::{Fault, calendar};

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wanted {
    /// `score`, the default, or `time`.
    by: Option<String>,
    /// `all`, the default, or `daily`.
    period: Option<String>,
    /// A daily board's UTC date, as `YYYY-MM-DD`. Today, if absent.
    date: Option<String>,
    /// `easy`, `normal`, which is the default, or `hard`.
    difficulty: Option<String>,
    /// A value of the option that ranks apart, in an edition that has one. The usual board, if absent.
    variant: Option<String>,
    /// The edition. The newest, if absent.
    rules: Option<u16>,
    /// How many rows to pass over.
    offset: Option<u32>,
    /// The most rows to give. It is 100 if absent or larger.
    limit: Option<u32>,
    /// `me` puts the key's own row in the middle, if it has one.
    around: Option<String>,
}

/// Read a board
///
/// With a key, the answer also has that player's own row.
#[utoipa::path(
    get,
    path = "/api/v1/scores/{game}",
    params(("game" = String, Path, description = "A game's id, such as `crypt`"), Wanted),
    security((), ("key" = [])),
    responses(
        (status = 200, description = "The rows, best first", body = Scores),
        (status = "default", description = "Why not", body = Failure),
    ),
)]
pub(super) async fn list(
    State(app): State<Arc<App>>,
    game: Result<Path<String>, PathRejection>,
    wanted: Result<Query<Wanted>, QueryRejection>,
    asker: Asker,
) -> Answer<Response> {
    let Query(wanted) = wanted?;
    let mut window = wanted.window(&app, &game?)?;
    let around_me = choice("around", wanted.around.as_deref(), &["me"])?.is_some();
    if around_me {
        asker.required()?;
    }
    let store = app.store()?;
    let Some(player) = asker.0 else {
        let page = app.pages.get(store, window).await?;
        let kind = [(header::CONTENT_TYPE, "application/json")];
        return Ok((kind, page.json.clone()).into_response());
    };
    let standing = store.standing(&window.board, player).await?;
    let you = standing.map(|standing| entry(standing.rank, standing.row));
    if around_me && let Some(you) = &you {
        window.offset = you.rank.saturating_sub(1 + window.limit / 2);
    }
    let scores = app.pages.get(store, window).await?.scores.clone();
    Ok(Json(Scores { you, ..scores }).into_response())
}

impl Wanted {
    fn window(&self, app: &App, game: &str) -> Answer<Window> {
        let game = app.game(game, self.rules)?;
        let difficulty = choice(
            "difficulty",
            self.difficulty.as_deref(),
            difficulties(game.edition()),
        )?;
        let orders = [By::Score, By::Time];
        let word = choice("order", self.by.as_deref(), &orders.map(By::word))?;
        let by = orders.into_iter().find(|by| Some(by.word()) == word);
        if self.limit == Some(0) {
            return Err(Fault::new(Code::BadRequest, "`limit` must be 1 or more"));
        }
        Ok(Window {
            board: Board {
                game: game.about().id.to_owned(),
                rules: game.rules(),
                difficulty: (difficulty.unwrap_or(OptionSpec::DIFFICULTY.default)).to_owned(),
                variant: self.variant(game.edition())?,
                by: by.unwrap_or_default(),
                date: self.date()?,
            },
            offset: self.offset.unwrap_or(0),
            limit: self.limit.unwrap_or(MAX_ROWS).min(MAX_ROWS),
        })
    }

    /// A default's name stands for the usual board, too.
    fn variant(&self, edition: &EditionSpec) -> Answer<Option<String>> {
        let given = self.variant.as_deref().unwrap_or_default().trim();
        if given.is_empty() {
            return Ok(None);
        }
        let mut names: Vec<_> = edition.variant_options().map(|spec| spec.default).collect();
        if names.is_empty() {
            let cause = format!("rules {} of that game have no variants", edition.rules);
            return Err(Fault::new(Code::BadRequest, cause));
        }
        let others: Vec<_> = variants(edition).into_iter().flatten().collect();
        names.extend(&others);
        let chosen = choice("variant", Some(given), &names)?;
        Ok(chosen
            .filter(|name| others.contains(name))
            .map(str::to_owned))
    }

    fn date(&self) -> Answer<Option<String>> {
        let period = choice("period", self.period.as_deref(), &["all", "daily"])?;
        let cause = match (period, &self.date) {
            (Some("daily"), None) => return Ok(Some(calendar::date(calendar::now()))),
            (_, None) => return Ok(None),
            (Some("all"), Some(_)) => "an all-time board has no `date`",
            (_, Some(date)) if calendar::is_date(date) => return Ok(Some(date.clone())),
            (_, Some(_)) => "`date` must be written as YYYY-MM-DD",
        };
        Err(Fault::new(Code::BadRequest, cause))
    }
}

/// One of some words, given in any letter case. A blank is the same as none.
fn choice(what: &str, given: Option<&str>, words: &[&'static str]) -> Answer<Option<&'static str>> {
    let Some(given) = given.map(str::trim).filter(|given| !given.is_empty()) else {
        return Ok(None);
    };
    match words.iter().find(|word| word.eq_ignore_ascii_case(given)) {
        Some(word) => Ok(Some(word)),
        None => {
            let unknown = BadOptions::unknown(what, given, words.iter().copied());
            Err(Fault::new(Code::BadRequest, unknown))
        }
    }
}
