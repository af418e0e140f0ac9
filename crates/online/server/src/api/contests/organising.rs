//! Making a contest, closing it, and removing its rows.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};
use ranking::api::{Code, Failure};
use ranking::contest::{DAYS_KEPT, Founding, MOST_CONTESTS, Proposal, Standings};

use super::Found;
use crate::access::host;
use crate::api::extract::Body;
use crate::app::App;
use crate::contest::{entries, terms};
use crate::fault::Answer;
use crate::store::Entry;
use crate::{Fault, Id, calendar};

pub(crate) struct Host;

impl FromRequestParts<Arc<App>> for Host {
    type Rejection = Fault;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Answer<Self> {
        host::admit(request, app.settings.host_token.as_deref()).map(|()| Self)
    }
}

/// Make a contest
///
/// It needs the host's token, unless the request is from the server's own page or a command on its own machine.
#[utoipa::path(
    post,
    path = "/api/v1/contests",
    request_body = Proposal,
    security((), ("host" = [])),
    responses(
        (status = 201, description = "Its id, and the organiser's secret", body = Founding),
        (status = "default", description = "Why not", body = Failure),
    ),
)]
pub(crate) async fn found(
    State(app): State<Arc<App>>,
    _: Host,
    Body(proposal): Body<Proposal>,
) -> Answer<(StatusCode, Json<Founding>)> {
    let (game, secret) = (app.game(&proposal.game, proposal.rules)?, Id::random());
    let drawing = tokio::task::spawn_blocking(move || {
        terms::draw_up(game, proposal, secret, calendar::now())
    });
    let contest = drawing
        .await
        .map_err(|error| Fault::new(Code::Internal, error))??;
    if !app.store()?.put_contest(&contest, MOST_CONTESTS).await? {
        let cause = format!(
            "this server has {MOST_CONTESTS} contests: each is kept until {DAYS_KEPT} days after its end"
        );
        return Err(Fault::new(Code::Full, cause));
    }
    let founding = Founding {
        id: contest.id.to_string(),
        secret: secret.to_string(),
        terms: contest.terms,
    };
    Ok((StatusCode::CREATED, Json(founding)))
}

/// End a contest now
#[utoipa::path(
    post,
    path = "/api/v1/contests/{id}/close",
    params(("id" = String, Path)),
    security(("organiser" = [])),
    responses(
        (status = 200, description = "It is over", body = Standings),
        (status = "default", description = "Why not", body = Failure),
    ),
)]
pub(crate) async fn close(
    State(app): State<Arc<App>>,
    mut found: Found,
    headers: HeaderMap,
) -> Answer<Json<Standings>> {
    check_secret(&found, &headers)?;
    let (store, terms) = (app.store()?, &mut found.contest.terms);
    terms.to = terms.to.min(calendar::now());
    terms.from = terms.from.min(terms.to);
    store.put_contest(&found.contest, u32::MAX).await?;
    found.standings(store, None).await
}

/// Remove a row
///
/// Its key cannot enter this contest again.
#[utoipa::path(
    delete,
    path = "/api/v1/contests/{id}/rows/{row}",
    params(("id" = String, Path), ("row" = String, Path, description = "A row's `id`")),
    security(("organiser" = [])),
    responses(
        (status = 200, description = "It is gone", body = Standings),
        (status = "default", description = "Why not", body = Failure),
    ),
)]
pub(crate) async fn remove_row(
    State(app): State<Arc<App>>,
    found: Found,
    headers: HeaderMap,
) -> Answer<Json<Standings>> {
    check_secret(&found, &headers)?;
    let store = app.store()?;
    let entrant = found.entry(store).await?.entrant;
    let bar = |entry: &mut Entry| {
        entry.bar();
        Ok(())
    };
    entries::amend(store, entrant.contest, entrant.id, bar).await?;
    found.standings(store, None).await
}

fn check_secret(found: &Found, headers: &HeaderMap) -> Answer<()> {
    let bearer = headers.typed_get::<Authorization<Bearer>>();
    let given = bearer.and_then(|bearer| bearer.token().parse().ok());
    match given.map(Id::as_secret) == Some(found.contest.secret_hash) {
        true => Ok(()),
        false => Err(Fault::new(
            Code::NotHost,
            "that is not this contest's secret",
        )),
    }
}
