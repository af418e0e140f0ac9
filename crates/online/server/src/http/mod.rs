//! HTTP apart from the API's own answers: connections, middleware and the page.

mod accept;
mod access_log;
mod cors;
mod guards;
mod page;
mod policy;
mod stream;

use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderValue, Method, header};
use axum::middleware::from_fn_with_state;
use ranking::api::Code;
use tower::ServiceBuilder;
use tower_http::set_header::SetResponseHeaderLayer;

pub(crate) use self::accept::serve;
use crate::app::App;
use crate::{Fault, api, install};

fn router(app: &Arc<App>) -> Router {
    let not_found = async || {
        let cause =
            "nothing is here: the games are at /, and the API is described at /api/v1/openapi.json";
        Fault::new(Code::NotFound, cause)
    };
    let wrong_method = async |method: Method| {
        Fault::new(Code::WrongMethod, format!("this path takes no {method}"))
    };
    let no_sniffing = SetResponseHeaderLayer::overriding(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    // A request passes them in this order.
    let middleware = ServiceBuilder::new()
        .layer(from_fn_with_state(app.clone(), access_log::record))
        .layer(no_sniffing)
        .layer(from_fn_with_state(app.clone(), guards::check_origin))
        .layer(from_fn_with_state(cors::policy(), cors::open_api))
        .layer(from_fn_with_state(app.clone(), guards::limit_rate));
    api::routes(app)
        .merge(page::routes(app.settings.html))
        .merge(install::routes())
        .merge(app.relay.routes())
        .fallback(not_found)
        .method_not_allowed_fallback(wrong_method)
        .layer(middleware)
        .with_state(())
}
