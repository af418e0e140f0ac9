//! Links that pass between players.

use engine::{PACK, Pack, Record, pasted};

use crate::request::Request;
use crate::route::Route;

/// The longest code of a pack that goes in a link. Servers and chats cut off longer ones.
pub const LONGEST_PACK: usize = 8_000;

/// The same route with the pack in it, if it names that pack and the pack is small.
pub fn enclosing(route: &Route, pack: &Pack) -> Route {
    let (mut route, hash) = (route.clone(), Some(pack.hash()));
    let Some(whole) = pack
        .to_code()
        .ok()
        .filter(|code| code.len() <= LONGEST_PACK)
    else {
        return route;
    };
    let is_on_pack =
        |code: &str| Record::from_code(code).is_ok_and(|run| run.options.pack() == hash);
    match &mut route {
        Route::Play {
            request: Request::Custom { options, .. },
            ..
        } if options.pack() == hash => options.set(PACK, &whole),
        Route::Replay { code, .. } if is_on_pack(code) => *code += &whole,
        _ => {}
    }
    route
}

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
