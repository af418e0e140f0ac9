//! What was shown is what happens, in both editions.

use crypt::{Action, Crypt, Event, Wound};
use engine::harness::{assert_redaction_keeps_the_view, watch_bot};
use engine::{Game, Options, Run, Seed};

use crate::{FIRST, HEROES, SECOND};

fn runs() -> impl Iterator<Item = (Run<Crypt>, &'static str)> {
    let first = (0..4).map(|seed| Run::under(FIRST, Seed(seed), &Options::default()));
    let second = (0..6).map(|seed| {
        Run::under(
            SECOND,
            Seed(seed),
            &Options::default().with("hero", HEROES[seed as usize % 3]),
        )
    });
    let all = first.chain(second).map(Result::unwrap);
    all.flat_map(|run| ["careful", "reckless", "random"].map(|bot| (run.clone(), bot)))
}

fn health_lost(events: &[Event]) -> i32 {
    let lost = |event: &Event| match event {
        Event::HeroHurt { amount, .. } | Event::HeroHarmed { amount, .. } => *amount,
        _ => 0,
    };
    events.iter().map(lost).sum()
}

/// In the first edition, an enemy behind a wall counts for Thick of It. It can only help, and cannot be shown.
fn may_be_helped_by_the_unseen(crypt: &Crypt) -> bool {
    let view = crypt.view();
    !view.ruleset.has_room_fights() && view.hero.boons.iter().any(|boon| boon.id == "thick_of_it")
}

#[test]
fn each_action_costs_what_was_shown_and_no_hit_is_harder_than_its_figure() {
    let (mut hits, mut skills) = (0, 0);
    for (run, bot) in runs() {
        watch_bot(run, bot, 3000, |before, action, events, _| {
            let (view, lost) = (before.view(), health_lost(events));
            let is_exact = !may_be_helped_by_the_unseen(before);
            let shown = match action {
                Action::Skill { .. } => view.outlook(*action).map(|outlook| outlook.cost),
                _ => view
                    .costs
                    .iter()
                    .find(|cost| cost.action == *action)
                    .map(|cost| cost.health),
            };
            // With no cost shown, only poison may take anything.
            let shown = shown.unwrap_or(lost.min(view.hero.status(crypt::Status::Poison).min(1)));
            assert!(
                lost == shown || !is_exact && lost < shown,
                "{action}: {lost}, not {shown}\n{view}"
            );
            skills += i32::from(matches!(action, Action::Skill { .. }));

            for event in events
                .iter()
                .filter(|_| !matches!(action, Action::Skill { .. }))
            {
                let enemy = |id| {
                    view.enemies
                        .iter()
                        .find(|enemy| enemy.id == id)
                        .expect("it was in sight")
                };
                match *event {
                    Event::HeroHurt {
                        amount,
                        warded,
                        by: Some(foe),
                        ..
                    } => {
                        assert!(amount + warded <= enemy(foe.id).damage, "{event}\n{view}");
                        hits += 1;
                    }
                    Event::EnemyHurt {
                        foe,
                        amount,
                        wound: Wound::Blow | Wound::Opening,
                    } if is_exact => {
                        assert_eq!(amount, enemy(foe.id).blow.damage, "{view}");
                    }
                    _ => {}
                }
            }
        });
    }
    assert!(
        hits > 300 && skills > 300,
        "{hits} hits and {skills} skills"
    );
}

#[test]
fn an_aimed_skill_does_to_each_enemy_what_was_shown() {
    let mut fates = 0;
    for (run, bot) in runs().filter(|(run, _)| run.game().view().ruleset.has_room_fights()) {
        watch_bot(run, bot, 600, |before, action, events, after| {
            if !matches!(action, Action::Skill { .. }) {
                return;
            }
            let view = before.view();
            let outlook = view
                .outlook(*action)
                .expect("a skill that is accepted has an outlook");
            assert_eq!(outlook.hero_ends_at, after.view().hero.at);
            for enemy in &view.enemies {
                let dealt = |event: &Event| match event {
                    Event::EnemyHurt { foe, amount, .. } if foe.id == enemy.id => *amount,
                    _ => 0,
                };
                let dies =
                    |event: &Event| matches!(event, Event::EnemyDied { foe } if foe.id == enemy.id);
                let happened = (events.iter().map(dealt).sum(), events.iter().any(dies));
                let fate = outlook.fates.iter().find(|fate| fate.id == enemy.id);
                assert_eq!(
                    fate.map_or((0, false), |fate| (fate.damage, fate.dies)),
                    happened,
                    "{action}\n{view}"
                );
                fates += i32::from(fate.is_some());
            }
        });
    }
    assert!(fates > 200, "{fates}");
}

#[test]
fn redaction_keeps_the_view_and_the_actions() {
    for (run, bot) in runs().step_by(4) {
        watch_bot(run, bot, 400, |crypt, _, _, _| {
            assert_redaction_keeps_the_view(crypt)
        });
    }
}
