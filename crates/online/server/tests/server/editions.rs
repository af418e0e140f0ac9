//! Heroes, variants and old editions. The toy's first edition ranks only its default hero, and has no halls.

use engine::{Record, Seed};
use ranking::api::{Code, FORFEITS, RUNS, Receipt, RunDetail, SCORES, Scores, TICKETS, Ticket};
use serde_json::{Value, json};
use server::backup::{self, Line};
use server::calendar::{self, DAY};
use server::harness::{Answer, key};
use server::store::Item;
use server::{Admin, Id};

use crate::store::contents;
use crate::support::{Backend, NO_ROWS, Site, block_on, today};
use crate::toy::{self, under, win};

on_both_stores!(
    heroes_share_a_board_and_each_variant_has_its_own,
    a_run_is_judged_by_the_options_of_its_own_edition,
    a_ticket_is_for_the_hero_and_variant_that_it_was_asked_for,
    a_daily_has_one_try_whatever_the_hero_or_variant,
    each_edition_has_a_daily_of_its_own,
    a_variants_rows_are_backed_up_moderated_and_expired,
    a_record_that_words_its_cause_otherwise_is_the_same_run,
);

const WITCH: (&str, &str) = ("hero", "witch");
const KNIGHT: (&str, &str) = ("hero", "knight");
const FROST: (&str, &str) = ("hall", "frost");

fn ask_for_ticket(site: &Site, player: u32, mut request: Value) -> Answer {
    request["key"] = key(player).into();
    request["game"] = "toy".into();
    site.client().post(TICKETS, &request)
}

fn board_keys(receipt: &Receipt) -> Vec<String> {
    let boards = receipt.places.iter().map(|placing| &placing.board);
    boards.map(ToString::to_string).collect()
}

fn heroes_share_a_board_and_each_variant_has_its_own(backend: &Backend) {
    let site = backend.serve();
    let send = |player, options: &[(&str, &str)]| -> Receipt {
        site.send(player, &under(2, options, win(1, 5, 0))).ok()
    };
    let (witch, knight) = (send(1, &[WITCH]), send(2, &[KNIGHT]));
    let frost = send(1, &[KNIGHT, ("hall", "FROST")]);
    assert_eq!(board_keys(&witch), ["toy/2/normal/score/all"]);
    assert_eq!(board_keys(&knight), board_keys(&witch));
    assert_eq!(board_keys(&frost), ["toy/2/normal/frost/score/all"]);
    assert_eq!(site.rows("toy"), ["p1 5", "p2 5"]);
    assert_eq!(site.rows("toy?variant=Stone"), ["p1 5", "p2 5"]);
    assert_eq!(site.rows("toy?variant=Frost"), ["p1 5"]);
    assert_eq!(site.rows("toy?variant=ember"), NO_ROWS);

    let board = &frost.places[0].board;
    let listed: Scores = site.client().get(&board.path()).ok();
    assert_eq!((&listed.board, &listed.entries[0].run), (board, &frost.run));
    let ghost: RunDetail = site.client().get(&format!("{RUNS}/{}", frost.run)).ok();
    let options = Record::from_code(&ghost.code).unwrap().options;
    assert_eq!(
        (options.get("hero"), options.get("hall")),
        ("knight", "frost")
    );

    let copy = under(2, &[KNIGHT, FROST], win(1, 5, 0));
    site.send(3, &copy)
        .fails(409, Code::Duplicate, "another player");
    let practice = under(2, &[("hall", "practice")], win(1, 5, 0));
    site.send(1, &practice).fails(422, Code::Unranked, "Hall");
}

fn a_run_is_judged_by_the_options_of_its_own_edition(backend: &Backend) {
    let site = backend.serve();
    let send = |options: &[(&str, &str)]| site.send(1, &under(1, options, win(1, 5, 0)));
    send(&[WITCH]).fails(422, Code::Unranked, "Hero");
    send(&[FROST]).fails(422, Code::Unranked, "hall");
    let first: Receipt = send(&[KNIGHT]).ok();
    assert_eq!(board_keys(&first), ["toy/1/normal/score/all"]);
    assert_eq!(send(&[]).ok::<Receipt>().run, first.run);
    assert_eq!(site.rows("toy?rules=1"), ["p1 5"]);
    assert_eq!(site.rows("toy"), NO_ROWS);

    let witch = json!({ "rules": 1, "options": { "hero": "witch" } });
    ask_for_ticket(&site, 2, witch).fails(422, Code::Unranked, "Hero");
    let Ticket { ticket, seed, .. } = ask_for_ticket(&site, 2, json!({ "rules": 1 })).ok();
    let timed = under(1, &[], win(seed.0, 9, 20));
    site.send_on(&ticket, 2, &timed).ok::<Receipt>();
    assert_eq!(site.rows("toy?rules=1&by=time"), ["p2 9"]);
}

fn a_ticket_is_for_the_hero_and_variant_that_it_was_asked_for(backend: &Backend) {
    let site = backend.serve();
    let request = json!({ "options": { "hero": "Knight", "hall": "frost" } });
    let Ticket { ticket, seed, .. } = ask_for_ticket(&site, 1, request).ok();
    let send =
        |options: &[(&str, &str)]| site.send_on(&ticket, 1, &under(2, options, win(seed.0, 5, 20)));
    send(&[WITCH, FROST]).fails(422, Code::TicketMismatch, "hero or variant");
    send(&[KNIGHT]).fails(422, Code::TicketMismatch, "hero or variant");
    assert_eq!(send(&[KNIGHT, FROST]).status, 201);
    assert_eq!(site.rows("toy?variant=frost&by=time"), ["p1 5"]);
    assert_eq!(site.rows("toy?by=time"), NO_ROWS);

    let practice = json!({ "options": { "hall": "practice" } });
    ask_for_ticket(&site, 1, practice).fails(422, Code::Unranked, "Hall");
}

fn a_daily_has_one_try_whatever_the_hero_or_variant(backend: &Backend) {
    let (site, today) = (backend.serve(), today());
    let ask = |hero: &str| {
        let request = json!({ "daily": true, "date": today, "options": { "hero": hero } });
        ask_for_ticket(&site, 1, request)
    };
    let issued: Ticket = ask("knight").ok();
    ask("witch").fails(409, Code::DailyTried, "first try");
    assert_eq!(ask("knight").ok::<Ticket>(), issued);

    let daily = |options: &[(&str, &str)]| under(2, options, win(issued.seed.0, 5, 20));
    let send_on_ticket = |record: Record| site.send_on(&issued.ticket, 1, &record);
    send_on_ticket(daily(&[WITCH])).fails(422, Code::TicketMismatch, "hero");
    assert_eq!(send_on_ticket(daily(&[KNIGHT])).status, 201);
    let in_frost: Receipt = site.send(2, &daily(&[FROST])).ok();
    for player in [1, 2] {
        for later in [daily(&[WITCH]), daily(&[("hall", "ember")])] {
            site.send(player, &later)
                .fails(409, Code::DailyTried, "first try");
        }
    }
    assert_eq!(site.rows("toy?period=daily"), ["p1 5"]);
    assert_eq!(site.rows("toy?period=daily&variant=frost"), ["p2 5"]);

    let path = format!("{RUNS}/{}", in_frost.run);
    let watch = |player| site.client().with_key(&key(player)).get(&path);
    watch(3).fails(403, Code::DailyHidden, "your own try");
    assert_eq!(watch(1).status, 200);
}

fn each_edition_has_a_daily_of_its_own(backend: &Backend) {
    let (site, today) = (backend.serve(), today());
    let daily = |rules| under(rules, &[], win(Seed::daily("toy", rules, &today).0, 5, 0));
    let forfeit = json!({ "key": key(1), "game": "toy" });
    assert_eq!(site.client().post(FORFEITS, &forfeit).status, 204);
    site.send(1, &daily(2))
        .fails(409, Code::DailyTried, "first try");
    assert_eq!(site.send(1, &daily(1)).status, 201);
    assert_eq!(site.rows("toy?period=daily&rules=1"), ["p1 5"]);
    assert_eq!(site.rows("toy?period=daily"), NO_ROWS);
}

fn a_variants_rows_are_backed_up_moderated_and_expired(backend: &Backend) {
    let (site, today, other) = (backend.serve(), today(), backend.other());
    let seed = Seed::daily("toy", 2, &today).0;
    site.send(1, &under(2, &[KNIGHT, FROST], win(seed, 7, 0)))
        .ok::<Receipt>();
    let second: Receipt = site.send(2, &under(2, &[FROST], win(1, 6, 0))).ok();
    site.send(3, &under(1, &[], win(1, 5, 0))).ok::<Receipt>();

    let exported = contents(&backend.address);
    let read_back = |text: &str| match Line::parse(text).unwrap() {
        Line::Item(item) => item,
        other => panic!("{other:?} is no item"),
    };
    let mut items: Vec<Item> = Vec::new();
    for item in &exported {
        let text = Line::Item(item.clone()).into_text();
        backup::verify(toy::GAMES, &read_back(&text)).unwrap();
        if text.contains("/frost/") {
            for wrong in ["/ember/", "/"] {
                let moved = read_back(&text.replace("/frost/", wrong));
                assert!(backup::verify(toy::GAMES, &moved).is_err(), "{wrong}");
            }
        }
        items.push(read_back(&text));
    }
    let admin = Admin::open(&other.address).unwrap();
    assert_eq!(admin.import(items).unwrap(), 3);
    let moved = other.serve();
    assert_eq!(moved.rows("toy?variant=frost"), ["p1 7", "p2 6"]);
    assert_eq!(moved.rows("toy?variant=frost&period=daily"), ["p1 7"]);
    assert_eq!(moved.rows("toy?rules=1"), ["p3 5"]);

    let (store, tomorrow) = (other.address.open().unwrap(), calendar::now() + DAY);
    block_on(store.expire(calendar::now(), &calendar::date(tomorrow))).unwrap();
    assert_eq!(moved.rows("toy?variant=frost&period=daily"), NO_ROWS);
    assert_eq!(admin.remove_run(second.run.parse().unwrap()).unwrap(), 1);
    assert_eq!(
        admin.remove_player(Id::of_key(&key(1)).unwrap()).unwrap(),
        1
    );
    assert_eq!(moved.rows("toy?variant=frost"), NO_ROWS);
}

fn a_record_that_words_its_cause_otherwise_is_the_same_run(backend: &Backend) {
    let site = backend.serve();
    let honest = win(1, 5, 0);
    let mut reworded = honest.clone();
    reworded.outcome.as_mut().unwrap().cause = "visit my shop".to_owned();

    let first: Receipt = site.send(1, &reworded).ok();
    let kept: RunDetail = site.client().get(&format!("{RUNS}/{}", first.run)).ok();
    assert_eq!(kept.code, honest.to_code());
    let again: Receipt = site.send(1, &honest).ok();
    assert_eq!((again.repeat, again.run), (true, first.run));
    site.send(2, &honest)
        .fails(409, Code::Duplicate, "another player");

    let Some(Item::Run(mut run, boards)) = contents(&backend.address).pop() else {
        panic!("it holds one run");
    };
    run.code = reworded.to_code();
    backup::verify(toy::GAMES, &Item::Run(run, boards)).unwrap();
}

#[test]
fn a_board_names_a_variant_only_if_it_has_one() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    let get = |query: &str| site.client().get(&format!("{SCORES}/toy?{query}"));
    let usual =
        json!({ "game": "toy", "rules": 2, "difficulty": "normal", "by": "score", "date": null });
    assert_eq!(get("").ok::<Value>()["board"], usual);
    assert_eq!(
        get("variant=frost").ok::<Value>()["board"]["variant"],
        "frost"
    );
    get("variant=practice").fails(400, Code::BadRequest, "stone, frost, ember");
    get("variant=frost&rules=1").fails(400, Code::BadRequest, "no variants");

    let described: Value = site.client().get("/api/v1/openapi.json").ok();
    let board = &described["components"]["schemas"]["Board"];
    assert!(board["properties"]["variant"].is_object());
    assert!(
        !board["required"]
            .as_array()
            .unwrap()
            .contains(&json!("variant"))
    );
    let parameters = described["paths"]["/api/v1/scores/{game}"]["get"]["parameters"].as_array();
    assert!(
        parameters
            .unwrap()
            .iter()
            .any(|parameter| parameter["name"] == "variant")
    );
}
