use engine::{Options, Seed};
use routes::{Chapter, Request, Route};

fn seeded(seed: Seed, options: Options) -> Route {
    let seed = Some(seed);
    Route::play("crypt", Request::Custom { seed, options })
}

#[test]
fn every_route_reads_back_from_its_address() {
    let routes = [
        Route::Hub,
        Route::Menu,
        Route::Settings,
        Route::play("crypt", Request::Any),
        Route::play("crypt", Request::Daily),
        seeded(Seed(u64::MAX), Options::default().with("board", "a b&c=d#")),
        Route::start("temple"),
        Route::book(Chapter::Codex, "doors"),
        Route::replay("UC1-ABC"),
        Route::replay(""),
        Route::race("temple"),
        Route::ghost("UC1-ABC"),
    ];
    for route in routes {
        assert_eq!(Route::parse(&route.to_string()), route);
    }
}

#[test]
fn addresses_read_as_people_type_them() {
    assert_eq!(Route::parse(""), Route::Hub);
    assert_eq!(
        Route::parse("#Crypt/?Seed=7&debug&%20debug=on"),
        seeded(Seed(7), Options::default())
    );
    let worded = seeded(Seed::from_text("old bones"), Options::default());
    assert_eq!(Route::parse("#/crypt?seed=old%20bones"), worded);
    assert_eq!(
        Route::parse("#/replay/%22UC1-AB%20C%22"),
        Route::replay("\"UC1-AB C\"")
    );
}
