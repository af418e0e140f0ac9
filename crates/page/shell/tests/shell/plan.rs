use engine::{Options, Seed};
use profile::{Career, Profile};
use ranking::api::Ticket;
use shell::plan::{Plan, Planner};
use shell::{Opened, choices};

use crate::fixtures::{TODAY, after, daily, given_up, linked, options, own, request};
use crate::toy::{FIRST, SECOND, climbed};

const CHANCE: Seed = Seed(99);

fn planner(career: &Career) -> Planner<'_> {
    Planner {
        game: SECOND,
        career,
        first_options: &[("difficulty", "easy"), ("map", "")],
        is_debug: false,
        today: TODAY,
        random_seed: CHANCE,
    }
}

fn at(address: &str, career: &Career) -> Plan {
    planner(career).for_request(&request(address)).unwrap()
}

/// The edition, the seed, and the options that are not the defaults.
fn run_of(plan: &Plan) -> (u16, Seed, Options) {
    let run = plan.start().unwrap().run;
    (
        run.rules(),
        run.seed(),
        run.options().changed(run.edition()),
    )
}

fn with_rope() -> Career {
    let mut profile = Profile::default();
    profile.settle(&*climbed(FIRST, 1, &Options::default(), 10), None, TODAY);
    profile.games["tower"].clone()
}

#[test]
fn the_gate_starts_the_newest_edition_on_the_players_choices_and_progress() {
    let easy = options(&[("difficulty", "easy")]);
    assert_eq!(
        run_of(&at("#/tower", &Career::default())),
        (2, CHANCE, easy)
    );

    let mut career = with_rope();
    career.set_options(1, options(&[("difficulty", "hard"), ("map", "7")]));
    let earned = options(&[("difficulty", "hard"), ("rope", "own")]);
    assert_eq!(run_of(&at("#/tower", &career)), (2, CHANCE, earned));
}

#[test]
fn extras_overrule_progress_and_a_repeated_seed_stakes_nothing() {
    let career = with_rope();
    let rope = |seed, extra| {
        let (_, _, options) = run_of(&planner(&career).own(Some(Seed(seed)), &options(extra)));
        options.get("rope").to_owned()
    };
    assert_eq!(
        [rope(1, &[]), rope(0, &[]), rope(1, &[("rope", "none")])],
        ["own", "lent", ""]
    );
}

#[test]
fn a_link_gives_exactly_its_run_on_loan() {
    let career = with_rope();
    let lent = options(&[("rope", "lent")]);
    assert_eq!(
        run_of(&at("#/tower?seed=7&rope=own", &career)),
        (1, Seed(7), lent)
    );
    let plain = Options::default();
    assert_eq!(
        run_of(&at("#/tower?seed=7&rules=2", &career)),
        (2, Seed(7), plain.clone())
    );
    assert_eq!(run_of(&at("#/tower?rules=1", &career)), (1, CHANCE, plain));
    assert!(at("#/tower?seed=7", &career).start().unwrap().is_preview());
    assert!(at("#/tower?seed=7", &career).newest_instead.is_some());
}

#[test]
fn a_link_to_an_edition_that_is_not_here_says_which_are() {
    for given in ["3", "0", "two", ""] {
        let link = request(&format!("#/tower?seed=7&rules={given}"));
        let refusal = planner(&Career::default())
            .for_request(&link)
            .err()
            .unwrap();
        let expected = format!(
            "this link asks for edition “{given}” of Tower, and this Undercroft has only editions 1 to 2"
        );
        assert_eq!(refusal.to_string(), expected);
    }
}

#[test]
fn the_daily_is_the_newest_editions_on_its_defaults_and_counts_once() {
    let career = with_rope();
    let plan = at("#/tower?daily", &career);
    let seed = Seed::daily("tower", 2, TODAY);
    assert_eq!(run_of(&plan), (2, seed, Options::default()));
    assert!(plan.start().unwrap().awaits_first_move());
    assert_eq!(plan.ticket_request("key"), None);

    let caution = |tried| plan.caution(&after(daily(tried)).games["tower"]).unwrap();
    assert!(caution(FIRST).starts_with("Your one try"));
    assert!(caution(SECOND).starts_with("This try is for practice"));
}

#[test]
fn what_follows_a_run_stays_in_its_edition() {
    let career = with_rope();
    let (planner, old) = (planner(&career), given_up(own(FIRST, 7)));
    let earned = options(&[("difficulty", "easy"), ("rope", "own")]);
    assert_eq!(run_of(&planner.again(&old, false)), (1, CHANCE, earned));
    assert_eq!(
        run_of(&planner.again(&old, true)),
        (1, CHANCE, Options::default())
    );
    assert_eq!(
        run_of(&planner.same_seed(&old)),
        (1, Seed(7), Options::default())
    );
    let renewed = planner.renewal(&linked(FIRST, 7));
    assert_eq!(renewed.ticket_request("key").unwrap().rules, Some(1));
    assert!(renewed.start().unwrap().is_linked);
}

#[test]
fn only_a_run_that_would_rank_on_a_seed_not_chosen_asks_for_a_ticket() {
    let career = with_rope();
    let planner = planner(&career);
    let asks = |plan: Plan| plan.ticket_request("key").map(|request| request.options);
    let chosen = options(&[("wing", "frost"), ("rope", "own")]);
    assert_eq!(
        asks(planner.ranked(&chosen)),
        Some(options(&[("wing", "frost")]))
    );
    assert_eq!(asks(planner.exact(None, chosen.clone())), None);
    assert_eq!(asks(planner.exact(Some(Seed(7)), Options::default())), None);
    let debugging = Planner {
        is_debug: true,
        ..planner
    };
    assert_eq!(asks(debugging.ranked(&chosen)), None);
}

#[test]
fn a_ranked_run_of_ones_own_keeps_the_choices_and_drops_what_was_earned() {
    let career = with_rope();
    let plan = planner(&career).own_ranked(&options(&[("wing", "frost")]));
    let request = plan.ticket_request("key").unwrap();
    assert_eq!(request.options, options(&[("wing", "frost")]));
}

#[test]
fn a_ticket_brings_its_seed_and_goes_stale_unplayed() {
    let ticket = Ticket {
        ticket: "t".to_owned(),
        seed: Seed(5),
        date: None,
        lifetime_millis: 1,
        pause_millis: 1,
    };
    let plan = at("#/tower", &Career::default()).on_ticket(&ticket, 1000);
    let opened = Opened::from_save(SECOND, plan.start().unwrap().save()).unwrap();
    assert_eq!(opened.run.seed(), Seed(5));
    assert_eq!(
        [1060, 1061].map(|now| opened.needs_new_ticket(now)),
        [false, true]
    );
}

#[test]
fn text_that_the_game_refuses_is_not_started_and_leaves_the_gate_open() {
    let with_map = |map| options(&[("difficulty", "hard"), ("map", map)]);
    let check = |map| {
        choices::check(
            FIRST,
            &Career::default(),
            &with_map(map),
            &Options::default(),
        )
    };
    assert!(check("no map").is_err() && check("7").is_ok());
    let hard = options(&[("difficulty", "hard")]);
    assert_eq!(choices::usable(FIRST, &with_map("no map")), hard);
    assert_eq!(choices::usable(FIRST, &with_map("7")), with_map("7"));
}
