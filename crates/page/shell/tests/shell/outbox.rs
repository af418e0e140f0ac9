use engine::Seed;
use profile::{Account, Career};
use ranking::api::{Code, Failure, Receipt, Submission};
use shell::outbox::{Delivery, Job, LastRun, Round, stored_delivery};

use crate::fixtures::{TODAY, given_up, own};
use crate::toy::{FIRST, SECOND};

type Answer = Result<Receipt, Failure>;

fn accepted(repeat: bool) -> Answer {
    let receipt =
        serde_json::json!({"run": "r", "score": 1, "millis": 1, "repeat": repeat, "places": []});
    Ok(serde_json::from_value(receipt).unwrap())
}

fn failed(code: Code) -> Answer {
    let error = format!("because of {code:?}");
    Err(Failure { error, code })
}

fn with_runs(count: usize) -> Account {
    let mut account = Account::default();
    account.join(1);
    for index in 0..count {
        account.queue(&format!("run {index}"), Some("ticket"), None);
    }
    account
}

/// One round against `server`. Gives the delivery after each request.
fn send(account: &mut Account, mut server: impl FnMut(&Submission) -> Answer) -> Vec<Delivery> {
    let mut round = Round::default();
    let mut deliveries = Vec::new();
    while let Some(Job::Submit(submission)) = round.next(account, "Wren") {
        deliveries.push(round.apply_receipt(account, &submission.code, server(&submission)));
    }
    assert_eq!(round.has_left_runs(), !account.waiting.is_empty());
    deliveries
}

#[test]
fn any_number_of_runs_wait_and_go_oldest_first() {
    let mut account = with_runs(120);
    let mut received = Vec::new();
    send(&mut account, |submission| {
        received.push(submission.code.clone());
        accepted(false)
    });
    let queued: Vec<_> = (0..120).map(|index| format!("run {index}")).collect();
    assert_eq!(received, queued);
    assert!(account.waiting.is_empty());
}

#[test]
fn a_run_outlasts_a_500_and_holds_up_no_other() {
    for code in [Code::Internal, Code::Unknown, Code::NotFound, Code::BadName] {
        let mut account = with_runs(3);
        send(&mut account, |submission| match &*submission.code {
            "run 0" => failed(code),
            _ => accepted(false),
        });
        assert_eq!(account.waiting, with_runs(1).waiting, "{code:?}");
    }
}

#[test]
fn a_server_that_is_down_is_asked_once_a_round() {
    let mut account = with_runs(3);
    let deliveries = send(&mut account, |_| failed(Code::Unavailable));
    assert_eq!(
        deliveries,
        [Delivery::Delayed("Because of Unavailable.".into())]
    );
    assert_eq!(account, with_runs(3));
    assert!(matches!(
        stored_delivery(&account, "run 2"),
        Some(Delivery::Delayed(_))
    ));
}

#[test]
fn a_temple_run_that_comes_too_late_leaves_its_reason() {
    let mut account = with_runs(1);
    send(&mut account, |submission| match submission.ticket {
        Some(_) => failed(Code::TicketClock),
        None => failed(Code::Unavailable),
    });
    let mut reloaded = serde_json::from_value(serde_json::to_value(account).unwrap()).unwrap();
    send(&mut reloaded, |_| failed(Code::Unranked));
    let reason = "Because of TicketClock.".to_owned();
    assert_eq!(
        stored_delivery(&reloaded, "run 0"),
        Some(Delivery::Unranked(reason))
    );
}

#[test]
fn a_run_whose_ticket_is_refused_goes_again_without_it() {
    for (repeat, remark) in [(false, Some("Because of TicketUsed.")), (true, None)] {
        let deliveries = send(&mut with_runs(1), |submission| match submission.ticket {
            Some(_) => failed(Code::TicketUsed),
            None => accepted(repeat),
        });
        let ranked = Delivery::Ranked(accepted(repeat).unwrap(), remark.map(str::to_owned));
        assert_eq!(deliveries, [Delivery::Sending, ranked]);
    }
}

#[test]
fn whatever_the_server_says_each_run_is_accepted_waiting_or_explained() {
    let failures = [
        Code::BadRecord,
        Code::Banned,
        Code::Busy,
        Code::DailyTried,
        Code::Duplicate,
        Code::Internal,
        Code::TicketClock,
        Code::TicketExpired,
        Code::Unknown,
        Code::Unranked,
    ];
    for seed in 0..200 {
        let mut dice = Seed(seed).stream("server", 0);
        let mut account = with_runs(8);
        let mut codes = Vec::new();
        for _ in 0..3 {
            send(&mut account, |submission| {
                if dice.percent(70) {
                    return failed(*dice.pick(&failures).unwrap());
                }
                codes.push(submission.code.clone());
                accepted(false)
            });
        }
        codes.extend(account.waiting.into_iter().map(|run| run.code));
        codes.extend(account.refused.into_iter().map(|run| run.code));
        codes.sort();
        let queued: Vec<_> = (0..8).map(|index| format!("run {index}")).collect();
        assert_eq!(codes, queued, "seed {seed}");
    }
}

#[test]
fn a_daily_whose_ticket_never_came_asks_for_it_until_it_is_answered() {
    let code = own(FIRST, 1).run.record().to_code();
    let ticket =
        serde_json::json!({"ticket": "t", "seed": "1", "lifetime_millis": 1, "pause_millis": 1});
    let refusal = |code| failed(code).map(|_| unreachable!());
    for (answer, sent) in [
        (Ok(serde_json::from_value(ticket).unwrap()), Some("t")),
        (refusal(Code::BadRequest), None),
    ] {
        let mut account = with_runs(0);
        account.queue(&code, None, Some("2026-03-01"));
        Round::default().apply_ticket(&mut account, &code, refusal(Code::Unavailable));

        let mut round = Round::default();
        let Some(Job::FetchTicket(_, request)) = round.next(&account, "Wren") else {
            panic!("the ticket comes first");
        };
        assert_eq!(
            (&*request.game, request.rules, request.date.as_deref()),
            ("tower", Some(1), Some("2026-03-01"))
        );
        round.apply_ticket(&mut account, &code, answer);
        let Some(Job::Submit(submission)) = round.next(&account, "Wren") else {
            panic!("the run follows");
        };
        assert_eq!(submission.ticket.as_deref(), sent);
    }
}

#[test]
fn nothing_is_sent_without_consent() {
    let mut account = with_runs(1);
    account.consent = None;
    assert_eq!(Round::default().next(&account, "Wren"), None);
}

fn last_run() -> LastRun {
    LastRun::new(SECOND, &given_up(own(SECOND, 1)), &Career::default(), TODAY)
}

#[test]
fn the_last_run_is_held_until_the_player_joins_and_is_then_queued_once() {
    let (mut last, mut account) = (last_run(), Account::default());
    last.queue(&mut account);
    assert_eq!(
        (&last.delivery, account.waiting.len()),
        (&Delivery::Held, 0)
    );
    account.join(1);
    last.queue(&mut account);
    assert_eq!(
        (&last.delivery, &account.waiting[0].code),
        (&Delivery::Sending, &last.code)
    );
    assert!(!last.can_queue(&account));
}

#[test]
fn the_last_run_shares_an_earlier_runs_delay_only_if_the_server_is_down() {
    for (code, is_delayed) in [(Code::Unavailable, true), (Code::Internal, false)] {
        let (mut last, mut account, mut round) = (last_run(), with_runs(1), Round::default());
        last.queue(&mut account);
        let delivery = round.apply_receipt(&mut account, "run 0", failed(code));
        last.follow(&round, "run 0", delivery);
        assert_eq!(
            matches!(last.delivery, Delivery::Delayed(_)),
            is_delayed,
            "{code:?}"
        );
    }
}

#[test]
fn a_reloaded_last_run_keeps_its_note_unless_another_tab_has_sent_it() {
    let reloaded = |last: &LastRun| -> LastRun {
        serde_json::from_str(&serde_json::to_string(last).unwrap()).unwrap()
    };
    let (mut last, mut account, mut round) = (last_run(), with_runs(0), Round::default());
    last.queue(&mut account);
    let on_its_way = reloaded(&last);
    assert_eq!(on_its_way.known_delivery(&account), Some(Delivery::Sending));

    let code = last.code.clone();
    let ranked = round.apply_receipt(&mut account, &code, accepted(false));
    last.follow(&round, &code, ranked.clone());
    assert_eq!(reloaded(&last).known_delivery(&account), Some(ranked));
    assert_eq!(on_its_way.known_delivery(&account), None);
}
