//! Links that pass between players.

use engine::pasted;

use crate::route::Route;

/// A link to `route` that may be shown to anyone.
///
/// The address of a page on the player's own device names them, and opens nowhere else. Such a page
/// links to the leaderboard `server` if one is set, and otherwise gives the route alone.
pub fn for_others(page_address: &str, server: &str, route: &Route) -> String {
    let is_on_web =
        |address: &str| address.starts_with("http://") || address.starts_with("https://");
    if is_on_web(page_address) {
        format!("{page_address}{route}")
    } else if is_on_web(server) {
        format!("{server}/{route}")
    } else {
        route.to_string()
    }
}

/// The route of a pasted link, whichever page made it.
pub fn route_in(text: &str) -> Option<Route> {
    let (_, route) = text.split_once("#/")?;
    let route = route.split(pasted::is_padding).next()?;
    let wrapping = ['"', '\'', '`', '”', '’', '»', '>', ')', '.', ','];
    Some(Route::parse(route.trim_end_matches(wrapping)))
}
