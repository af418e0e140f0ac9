//! One try at a daily, and who may watch it.

use engine::{Options, Seed};
use ranking::api::{Code, FORFEITS, RUNS, Receipt, TICKETS, Ticket};
use serde_json::json;
use server::Id;
use server::calendar::{self, DAY, Daily};
use server::harness::key;
use server::store::Terms;

use crate::support::{Backend, NO_ROWS, block_on, today};
use crate::toy::{self, Action, win};

on_both_stores!(
    only_the_first_try_ranks_on_any_board,
    a_try_begun_on_a_ticket_ranks_only_with_it,
    a_lost_answer_or_a_wrong_date_spends_no_try,
    a_first_try_that_outlasts_its_ticket_ranks_by_score,
    a_try_that_cannot_rank_is_still_the_first,
    todays_daily_is_hidden_until_ones_own_try_is_over,
);

fn only_the_first_try_ranks_on_any_board(backend: &Backend) {
    let (one, other, today) = (backend.serve(), backend.serve(), today());
    let Ticket { ticket, seed, .. } = one.ask_for_daily(1, "toy").ok();
    assert_eq!(seed, Seed::daily("toy", 2, &today));
    (other.ask_for_daily(1, "toy")).fails(409, Code::DailyTried, "first try");
    let first = win(seed.0, 10, 20);
    assert_eq!(other.send_on(&ticket, 1, &first).status, 201);
    assert_eq!(one.send(1, &first).status, 200);
    assert_eq!(one.send(2, &win(seed.0, 20, 20)).status, 201);
    for player in [1, 2] {
        let later = win(seed.0, 90 + player, 20);
        (one.send(player, &later)).fails(409, Code::DailyTried, "first try");
    }
    assert_eq!(other.rows("toy?period=daily"), ["p2 20", "p1 10"]);
    assert_eq!(other.rows("toy?period=daily&by=time"), ["p1 10"]);
    assert_eq!(other.rows("toy"), ["p2 20", "p1 10"]);
    assert_eq!(other.rows("toy?by=time"), NO_ROWS);

    for (days_ago, rows) in [(1, 1), (2, 0)] {
        let date = calendar::date(calendar::now() - days_ago * DAY);
        let record = win(Seed::daily("toy", 2, &date).0, 1, 0);
        assert_eq!(one.send(3, &record).status, 201);
        assert_eq!(other.scores(&format!("toy?date={date}")).total, rows);
    }
}

fn a_try_begun_on_a_ticket_ranks_only_with_it(backend: &Backend) {
    today();
    let site = backend.serve();
    let Ticket { ticket, seed, .. } = site.ask_for_daily(1, "toy").ok();
    (site.send(1, &win(seed.0, 90, 20))).fails(409, Code::DailyTried, "on a ticket");
    assert_eq!(site.rows("toy"), NO_ROWS);
    assert_eq!(site.send_on(&ticket, 1, &win(seed.0, 10, 20)).status, 201);
    assert_eq!(site.rows("toy?period=daily"), ["p1 10"]);
}

fn a_lost_answer_or_a_wrong_date_spends_no_try(backend: &Backend) {
    let (site, today) = (backend.serve(), today());
    let ask = |date: &str| {
        let request = json!({"key": key(1), "game": "lava", "daily": true, "date": date});
        site.client().post(TICKETS, &request)
    };
    ask(&calendar::date(calendar::now() - DAY)).fails(400, Code::BadRequest, &today);
    let issued: Ticket = ask(&today).ok();
    assert_eq!(ask(&today).ok::<Ticket>(), issued);

    // It was five seconds into its play when the request arrived.
    let first = toy::in_lava(win(issued.seed.0, 10, 5000));
    assert_eq!(site.send_on(&issued.ticket, 1, &first).status, 201);
    ask(&today).fails(409, Code::DailyTried, "first try");
}

fn a_first_try_that_outlasts_its_ticket_ranks_by_score(backend: &Backend) {
    const HOUR: u64 = DAY / 24;
    let (site, store) = (backend.serve(), backend.address.open().unwrap());
    let (today, issued) = (today(), calendar::now() - 2 * HOUR);
    let seed = Seed::daily("toy", 2, &today);
    // The first ticket has expired. The second has only used up its allowance for pauses.
    for (player, lifetime) in [(1, HOUR), (2, 6 * HOUR)] {
        let ticket = Id([player as u8; 16]);
        let terms = Terms {
            player: Id::of_key(&key(player)).unwrap(),
            game: "toy".to_owned(),
            rules: 2,
            difficulty: "normal".to_owned(),
            options: Options::default(),
            seed,
            daily: Some(Daily::new("toy", 2, &today)),
            issued,
            expires: issued + lifetime,
        };
        block_on(store.issue(ticket, terms)).unwrap().unwrap();
        block_on(store.expire(calendar::now(), "")).unwrap();
        let answer = site.send_on(&ticket.to_string(), player, &win(seed.0, player, 1000));
        answer.ok::<Receipt>();
    }
    assert_eq!(site.rows("toy?period=daily"), ["p2 2", "p1 1"]);
    assert_eq!(site.rows("toy?period=daily&by=time"), NO_ROWS);
}

fn a_try_that_cannot_rank_is_still_the_first(backend: &Backend) {
    let site = backend.serve();
    let seed = Seed::daily("toy", 2, &today());
    let hinted = toy::record(seed, 100, &[Action::Hint, Action::Win(1)]);
    site.send(1, &hinted).fails(422, Code::Unranked, "hints");
    (site.send(1, &win(seed.0, 90, 100))).fails(409, Code::DailyTried, "first try");

    let Ticket { ticket, seed, .. } = site.ask_for_daily(1, "lava").ok();
    let send = |millis| site.send_on(&ticket, 1, &toy::in_lava(win(seed.0, 5, millis)));
    send(0).fails(422, Code::Unranked, "faster");
    send(100).fails(409, Code::DailyTried, "first try");
}

fn todays_daily_is_hidden_until_ones_own_try_is_over(backend: &Backend) {
    let site = backend.serve();
    let seed = Seed::daily("toy", 2, &today()).0;
    let receipt: Receipt = site.send(1, &win(seed, 10, 0)).ok();
    let path = format!("{RUNS}/{}", receipt.run);
    let watch = |player| site.client().with_key(&key(player)).get(&path);
    (site.client().get(&path)).fails(403, Code::DailyHidden, "your own try");
    watch(2).fails(403, Code::DailyHidden, "your own try");
    assert_eq!(watch(1).status, 200);

    let forfeit = json!({ "key": key(2), "game": "toy" });
    assert_eq!(site.client().post(FORFEITS, &forfeit).status, 204);
    assert_eq!(watch(2).status, 200);
    (site.send(2, &win(seed, 99, 0))).fails(409, Code::DailyTried, "first try");
    assert_eq!(site.rows("toy?period=daily"), ["p1 10"]);
}
