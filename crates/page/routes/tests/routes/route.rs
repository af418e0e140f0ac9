use engine::{Options, Seed};
use routes::{Chapter, Cue, Mode, Request, Route};

fn seeded(seed: Seed, options: Options) -> Route {
    let seed = Some(seed);
    let rules = None;
    Route::play(
        "crypt",
        Request::Custom {
            seed,
            options,
            rules,
        },
    )
}

fn request(query: &str) -> Request {
    match Route::parse(&format!("#/crypt{query}")) {
        Route::Play { request, .. } => request,
        other => panic!("{other} is not a game's address"),
    }
}

#[test]
fn every_route_reads_back_from_its_address() {
    let routes = [
        Route::Hub,
        Route::Menu,
        Route::Settings,
        Route::cued("UC1-ABC", Cue::REVIEW),
        Route::cued("UC1-ABC", Cue::new(12, Mode::Play)),
        Route::Run {
            id: "7f".to_owned(),
            cue: Cue::new(0, Mode::Watch),
        },
        Route::play("crypt", Request::Any),
        Route::play("crypt", Request::Daily),
        seeded(Seed(u64::MAX), Options::default().with("board", "a b&c=d#")),
        Route::play("crypt", request("?seed=7&size=large&rules=2")),
        Route::play("crypt", request("?rules=1")),
        Route::play("crypt", Request::BadRules("a&b".to_owned())),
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

#[test]
fn a_bare_seed_is_of_the_first_edition_and_no_seed_of_the_newest() {
    for (query, edition) in [
        ("?seed=7", Some(1)),
        ("?seed=7&rules=2", Some(2)),
        ("?Rules=%201", Some(1)),
        ("?size=large", None),
        ("?daily", None),
        ("", None),
    ] {
        assert_eq!(request(query).edition(), edition, "{query}");
    }
}

#[test]
fn rules_are_no_option_of_the_game() {
    let expected = Request::Custom {
        seed: None,
        options: Options::default(),
        rules: Some(2),
    };
    assert_eq!(request("?rules=2"), expected);
}

#[test]
fn rules_that_are_no_number_are_kept_to_be_named() {
    for given in ["", "two", "-1", "65536"] {
        let query = format!("?seed=7&rules={given}");
        assert_eq!(request(&query), Request::BadRules(given.to_owned()));
    }
}

#[test]
fn what_a_site_adds_to_a_link_changes_nothing() {
    for address in [
        "#/crypt?seed=7&size=large&rules=1",
        "#/crypt?daily",
        "#/crypt",
        "#/menu",
        "#/replay/UC1-ABC",
        "#/race/ghost/UC1-ABC?name=Ada",
        "#/race/join/ABCD",
    ] {
        for added in [
            "&utm_source=mail&utm_medium=a%20b",
            "?utm_source=mail&UTM_Campaign=",
            "&fbclid=IwAR0_x-y",
            "?gclid=1&msclkid=2&igshid=3&mc_eid=4",
        ] {
            let passed_on = format!("{address}{added}");
            assert_eq!(
                Route::parse(&passed_on),
                Route::parse(address),
                "{passed_on}"
            );
        }
    }
    assert_eq!(request("?fbclid=1&seed=7"), request("?seed=7"));
}

#[test]
fn a_mistyped_option_is_kept_to_be_named() {
    assert_eq!(
        Route::parse("#/crypt?seed=7&utm_source=mail&sise=large"),
        seeded(Seed(7), Options::default().with("sise", "large"))
    );
}
