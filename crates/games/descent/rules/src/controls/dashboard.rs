//! What the companion window shows: the journey's own choices, or the present stage's dashboard.

use engine::Millis;
use input::{Dashboard, Figure, Gauge, Remote};

use super::{finale, hand, puzzle};
use crate::view::{DoorView, GameView, HaltView, Scene, StageView, View};

pub fn dashboard(view: &View, now: Millis) -> Dashboard {
    let hero = &view.hero;
    let journey = Dashboard {
        sprite: hero.badge.sprite.to_owned(),
        place: view.acts[view.act].badge.name.to_owned(),
        gauges: vec![Gauge::health(
            hero.health.cast_signed(),
            hero.max_health.cast_signed(),
        )],
        figures: vec![
            Figure::new("Gold", "ui.coin", hero.gold),
            Figure::new("Relics", "ui.book", view.relic_count),
            Figure::new(
                "Stage",
                "ui.down",
                format!("{}/{}", view.stage, view.stages),
            ),
        ],
        ..Dashboard::default()
    };
    match &view.scene {
        Scene::Fork(doors) => at_fork(doors, journey),
        Scene::Halt(halt) => at_halt(halt, journey),
        Scene::Stage(stage) => match &stage.result {
            Some(result) => Dashboard {
                advice: result.title.to_owned(),
                buttons: vec![onward("Onward")],
                ..journey
            },
            None => in_stage(view, stage, now, journey),
        },
    }
}

fn in_stage(view: &View, stage: &StageView, now: Millis, journey: Dashboard) -> Dashboard {
    let mut shown = Dashboard {
        place: format!(
            "Stage {} of {}: {}",
            view.stage, view.stages, stage.node.badge.name
        ),
        sprite: journey.sprite,
        ..dashboard_of_game(&stage.game, now.saturating_sub(stage.began))
    };
    if view.one_health {
        let health = &journey.gauges[0];
        shown.gauges.retain(|gauge| gauge.label != health.label);
        shown.gauges.insert(0, health.clone());
    }
    for (slot, key) in (0..).zip(hand::KEYS) {
        let Some((relic, held)) = hand::held(view, slot) else {
            continue;
        };
        let is_aimed = matches!(hand::raise(view, slot), hand::Intent::Aim(_));
        let note = if is_aimed { "Aim, then again" } else { "" };
        let remote = Remote::new(relic.badge.name, relic.badge.sprite, key).note(note);
        shown.buttons.push(remote.enabled(held.refusal.is_none()));
        shown.steers |= held.targets.len() > 1;
    }
    shown
}

pub(crate) fn dashboard_of_game(game: &GameView, now: Millis) -> Dashboard {
    match game {
        GameView::Crypt(view) => crypt::controls::dashboard(view),
        GameView::Cards(view) => cards::controls::dashboard(view),
        GameView::Doors(view) => doors::controls::dashboard(view),
        GameView::Sweeper(view) => sweeper::controls::dashboard(view),
        GameView::Temple(view) => temple::controls::dashboard(view, now),
        GameView::Finale(view) => finale::dashboard(view),
    }
}

fn at_fork(doors: &[DoorView], mut journey: Dashboard) -> Dashboard {
    journey.advice = "Pick a door.".to_owned();
    for (index, DoorView { node, .. }) in doors.iter().enumerate() {
        let game = node.kind.game().map_or("", |kind| kind.about().name);
        journey
            .buttons
            .push(Remote::choice(index, node.badge.name, node.badge.sprite).note(game));
        journey.surroundings += &format!("Door {}: {}. ", index + 1, node.badge.name);
    }
    journey
}

fn at_halt(halt: &HaltView, mut journey: Dashboard) -> Dashboard {
    journey.place = halt.badge.name.to_owned();
    journey.advice = halt.badge.text.to_owned();
    if let Some(asked) = &halt.puzzle {
        journey.surroundings = format!("{} {}", asked.question, puzzle::spoken(asked));
    }
    for (index, choice) in halt.choices.iter().enumerate() {
        let price = match choice.price {
            0 => String::new(),
            price => format!("{price} gold"),
        };
        let remote = Remote::choice(index, choice.label, choice.sprite);
        journey
            .buttons
            .push(remote.note(&price).enabled(choice.refusal.is_none()));
    }
    journey.buttons.extend(halt.onward.map(onward));
    journey
}

fn onward(label: &str) -> Remote {
    Remote::new(label, "ui.down", "Enter").primary()
}
