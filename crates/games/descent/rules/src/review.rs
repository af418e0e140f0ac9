//! A journey's part in a [review](engine::review): each stage's game judges its own actions, and weighs them by the
//! journey's health.

use engine::review::{Kind, Verdict, Vitals, weight_of};
use engine::{Game, Millis};

use crate::rules::finale::{self, Finale};
use crate::rules::{Action, Descent, Event, Guest, Host};

/// Each game's type, which is also its variant in [`Guest`], [`Action`] and [`Event`].
macro_rules! ask_guests {
    ($($game:ident: $type:ty),+) => {
        pub fn judge(known: &impl Host, at: Millis, action: Option<&Action>) -> Option<Verdict<Action>> {
            let (guest, began) = known.guest()?;
            let at = at.saturating_sub(began);
            match (guest, action) {
                $(
                    (Guest::$game(game), Some(Action::$game(own))) => Some(game.judge(at, Some(own))?.map(Action::$game)),
                    (Guest::$game(game), None) => Some(game.judge(at, None)?.map(Action::$game)),
                )+
                _ => None,
            }
        }

        pub fn look_back(events: &[Event]) -> Option<Verdict<Action>> {
            None$(.or_else(|| Some(<$type>::look_back(&own_events!(events, $game))?.map(Action::$game))))+
        }

        pub fn sequel(events: &[Event]) -> Option<String> {
            None$(.or_else(|| <$type>::sequel(&own_events!(events, $game))))+
        }

        pub fn is_note(action: &Action) -> bool {
            match action {
                $(Action::$game(own) => <$type>::is_note(own),)+
                _ => false,
            }
        }
    };
}

macro_rules! own_events {
    ($events:expr, $game:ident) => {{
        let own = $events.iter().filter_map(|event| match event {
            Event::$game(own) => Some(Clone::clone(own)),
            _ => None,
        });
        own.collect::<Vec<_>>()
    }};
}

ask_guests!(
    Crypt: crypt::Crypt,
    Cards: cards::Cards,
    Doors: doors::Doors,
    Sweeper: sweeper::Sweeper,
    Temple: temple::Temple,
    Finale: Finale
);

pub fn vitals(descent: &Descent) -> Vitals {
    let faces_boss = descent
        .playing()
        .is_some_and(|stage| stage.trial.boss.is_some());
    Vitals::health(descent.health(), faces_boss)
}

/// A blow that was taken, where another move led to a hit on the Warden with none.
pub fn judge_finale(known: &Finale, action: finale::Action) -> Option<Verdict<finale::Action>> {
    let cost = known.blow_cost();
    let is_struck = |action| {
        known
            .arena
            .play(&known.position, action)
            .is_ok_and(|turn| turn.is_struck)
    };
    if cost == 0 || !is_struck(action) {
        return None;
    }
    let stays_unharmed = |other: &finale::Action| {
        let mut after = known.clone();
        let is_played = !is_struck(*other) && after.play(*other, &mut Vec::new()).is_ok();
        is_played
            && (after.hits > known.hits || after.best_line().is_some_and(|line| line.blows == 0))
    };
    let better: Vec<_> = known
        .legal_actions()
        .into_iter()
        .filter(stays_unharmed)
        .collect();
    let doing = |action: finale::Action| match action {
        finale::Action::Move(dir) => format!("moving {dir}"),
        finale::Action::Wait => "waiting".to_owned(),
    };
    let (did, other) = (doing(action), doing(*better.first()?));
    let played = format!("The Warden's blow took {cost} health for {did}");
    Some(Verdict {
        kind: Kind::Mistake,
        topic: "Avoidable damage",
        weight: weight_of(cost, known.max_health),
        text: format!("{played}, where {other} would have cost no health."),
        played: format!("{played}."),
        better,
    })
}
