//! A request's failure, and the answer that tells of it.

use std::fmt::Display;
use std::time::Duration;

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use engine::RecordError;
use ranking::api::{Code, Failure};
use ranking::{BadName, Unranked};

use crate::store::{Denied, StoreError};

/// A cause may quote the request, which could be long.
const MAX_CAUSE_CHARS: usize = 400;
const OUTAGE_RETRY: Duration = Duration::from_secs(5);

pub(crate) type Answer<T> = Result<T, Fault>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Fault {
    pub code: Code,
    cause: String,
    retry_after: Option<Duration>,
    /// For the log, and never for the client.
    pub(crate) detail: Option<String>,
}

impl Fault {
    pub(crate) fn new(code: Code, cause: impl Display) -> Self {
        Self {
            code,
            cause: cause.to_string().chars().take(MAX_CAUSE_CHARS).collect(),
            retry_after: None,
            detail: None,
        }
    }

    pub(crate) fn retry_after(mut self, wait: Duration) -> Self {
        self.retry_after = Some(wait);
        self
    }

    fn status(&self) -> StatusCode {
        match self.code {
            Code::BadRequest | Code::BadName | Code::BadKey => StatusCode::BAD_REQUEST,
            Code::BadRecord
            | Code::Unfinished
            | Code::Unranked
            | Code::WorkLimit
            | Code::TicketMismatch
            | Code::TicketClock => StatusCode::UNPROCESSABLE_ENTITY,
            Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Code::Duplicate
            | Code::TicketUsed
            | Code::DailyTried
            | Code::NotOpen
            | Code::NoTriesLeft
            | Code::Full => StatusCode::CONFLICT,
            Code::TicketExpired => StatusCode::GONE,
            Code::DailyHidden | Code::Banned | Code::ForeignOrigin | Code::NotHost => {
                StatusCode::FORBIDDEN
            }
            Code::NotFound => StatusCode::NOT_FOUND,
            Code::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Code::TimedOut => StatusCode::REQUEST_TIMEOUT,
            Code::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Code::Busy | Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            Code::Internal | Code::Unknown => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

/// The answer carries the fault as an extension, for the log.
impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        let failure = Failure {
            error: self.cause.clone(),
            code: self.code,
        };
        let mut response = (self.status(), Json(failure)).into_response();
        if let Some(wait) = self.retry_after {
            let seconds = wait.as_millis().div_ceil(1000).max(1) as u64;
            (response.headers_mut()).insert(header::RETRY_AFTER, seconds.into());
        }
        response.extensions_mut().insert(self);
        response
    }
}

impl From<StoreError> for Fault {
    fn from(StoreError(detail): StoreError) -> Self {
        let cause = "the leaderboards' store is unavailable: try again shortly";
        Self {
            detail: Some(detail),
            ..Self::new(Code::Unavailable, cause).retry_after(OUTAGE_RETRY)
        }
    }
}

impl From<Denied> for Fault {
    fn from(denied: Denied) -> Self {
        let (code, cause) = match denied {
            Denied::Banned => (Code::Banned, "this key is banned from these leaderboards"),
            Denied::TicketUsed => (Code::TicketUsed, "the ticket has been used already"),
            Denied::Duplicate => (
                Code::Duplicate,
                "another player sent this run first, or a moderator removed it",
            ),
            Denied::DailyTried => (
                Code::DailyTried,
                "only the first try at a daily ranks, and this key has had it, or began it on a ticket",
            ),
        };
        Self::new(code, cause)
    }
}

impl From<RecordError> for Fault {
    fn from(error: RecordError) -> Self {
        let code = match error {
            RecordError::TooLarge | RecordError::TooManyActions(_) => Code::TooLarge,
            _ => Code::BadRecord,
        };
        Self::new(code, error)
    }
}

impl From<Unranked> for Fault {
    fn from(cause: Unranked) -> Self {
        Self::new(Code::Unranked, cause)
    }
}

impl From<BadName> for Fault {
    fn from(cause: BadName) -> Self {
        Self::new(Code::BadName, cause)
    }
}

impl From<PathRejection> for Fault {
    fn from(rejection: PathRejection) -> Self {
        Self::new(Code::BadRequest, rejection.body_text())
    }
}

impl From<QueryRejection> for Fault {
    fn from(rejection: QueryRejection) -> Self {
        Self::new(Code::BadRequest, rejection.body_text())
    }
}
