use profile::Career;
use ranking::api::{Code, Failure};
use shell::eligibility::{Forecast, forecast, why_unranked};
use shell::{Opened, tickets};

use crate::fixtures::{TODAY, after, daily, given_up, linked, options, ticket};
use crate::toy::{FIRST, SECOND};

fn objection(mut opened: Opened, career: &Career) -> Option<String> {
    opened.ticket = ticket();
    why_unranked(SECOND, &given_up(opened), career, TODAY)
}

#[test]
fn only_the_first_try_at_an_editions_daily_is_sent() {
    let refusal = Some("Only the first try at a daily is ranked.".to_owned());
    let (newcomer, tried) = (Career::default(), &after(daily(FIRST)).games["tower"]);
    assert_eq!(objection(daily(FIRST), &newcomer), None);
    assert_eq!(objection(daily(FIRST), tried), refusal);
    assert_eq!(objection(daily(SECOND), tried), None);
    let same_seed = linked(FIRST, daily(FIRST).run.seed().0);
    assert_eq!(objection(same_seed, &newcomer), refusal);
}

#[test]
fn only_the_first_try_at_an_editions_daily_asks_for_its_ticket() {
    let tried = &after(daily(FIRST)).games["tower"];
    assert_eq!(tickets::daily_request(FIRST, "key", tried, TODAY), None);
    let request = tickets::daily_request(SECOND, "key", tried, TODAY).unwrap();
    assert_eq!(
        (request.daily, request.rules, request.date.as_deref()),
        (true, Some(2), Some(TODAY))
    );
}

#[test]
fn the_start_screen_says_how_a_run_would_rank() {
    let says = |pairs, has_own_seed| forecast(SECOND, &options(pairs), has_own_seed);
    assert_eq!(says(&[("wing", "frost")], false), Forecast::ByScoreAndTime);
    assert_eq!(says(&[], true), Forecast::ByScoreOnly);
    assert_eq!(says(&[("debug", "on")], false), Forecast::Debug);
    let unranked = Forecast::Unranked("Not the default: Wing.".to_owned());
    assert_eq!(says(&[("wing", "ruin")], false), unranked);
}

#[test]
fn a_run_that_gets_no_ticket_is_told_what_that_costs() {
    let warning = |code| {
        let error = "no luck".to_owned();
        tickets::warning(SECOND, &Failure { error, code })
    };
    assert_eq!(
        warning(Code::Unavailable),
        "No luck. This run ranks by score only."
    );
    assert_eq!(warning(Code::DailyTried), "No luck. This run is unranked.");
}
