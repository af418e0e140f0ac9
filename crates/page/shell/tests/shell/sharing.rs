use engine::RecordError;
use routes::Route;
use shell::Opened;
use shell::sharing::{link_to, newest_instead, result_text, route_to};

use crate::fixtures::{options, own, request};
use crate::toy::{FIRST, SECOND, climbed};

#[test]
fn a_shared_link_names_its_edition_and_only_the_options_that_differ() {
    let chosen = options(&[("difficulty", "hard"), ("rope", "own")]);
    let link = link_to(SECOND, &*climbed(FIRST, 7, &chosen, 1));
    assert_eq!(
        link,
        Route::parse("#/tower?seed=7&difficulty=hard&rope=lent&rules=1")
    );
    let newest = link_to(SECOND, &*own(SECOND, 7).run);
    assert_eq!(newest, Route::parse("#/tower?seed=7&rules=2"));
}

#[test]
fn only_a_bare_seed_is_offered_the_newest_edition_on_the_options_that_it_has() {
    let offer = |address| newest_instead(FIRST, &request(address));
    let newest = Route::parse("#/tower?seed=7&difficulty=hard&rules=2");
    assert_eq!(offer("#/tower?seed=7&difficulty=hard&map=3"), Some(newest));
    for address in [
        "#/tower?seed=7&rules=1",
        "#/tower?difficulty=hard",
        "#/tower?daily",
        "#/tower",
    ] {
        assert_eq!(offer(address), None, "{address}");
    }
}

#[test]
fn a_code_opens_as_it_is_really_pasted_and_a_damaged_one_says_why() {
    let code = own(FIRST, 7).run.record().to_code();
    let (head, tail) = code.split_at(20);
    for pasted in [
        format!("\"{head} \n{tail}\"").to_lowercase(),
        format!("file:///undercroft.html#/replay/{code}"),
    ] {
        assert_eq!(route_to(&pasted), Ok(Route::replay(&code)), "{pasted}");
    }
    assert_eq!(route_to(&code[..code.len() - 8]), Err(RecordError::Damaged));
}

#[test]
fn a_pasted_link_leads_only_to_a_run_or_a_race() {
    for address in ["#/tower?seed=7", "#/race/new/tower"] {
        let pasted = format!("see https://example.org/{address}");
        assert_eq!(route_to(&pasted), Ok(Route::parse(address)));
    }
    assert!(route_to("#/settings").is_err());
}

#[test]
fn a_result_gives_cause_score_build_and_seed_and_leads_back_to_its_run() {
    let won = Opened::new(climbed(SECOND, 7, &options(&[("climber", "ivy")]), 12), 0);
    let route = link_to(SECOND, &*won.run);
    let text = result_text(SECOND, &won, &format!("https://example.org/{route}")).unwrap();
    assert_eq!(
        text.lines().collect::<Vec<_>>(),
        [
            "Undercroft · Tower · Normal · Keep · Old Ivy",
            "Reached the top. Won in 0:12, with a score of 120.",
            "Build: Old Ivy, Red Flag, Chalk",
            "Seed BBB-BBB-BBK: https://example.org/#/tower?seed=BBB-BBB-BBK&climber=ivy&rules=2",
        ]
    );
    assert_eq!(route_to(&text), Ok(route));
    assert_eq!(result_text(SECOND, &own(SECOND, 7), ""), None);
}
