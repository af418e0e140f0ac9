//! The answers to a prompt, as the dialog and the companion offer them.

use crate::content::Card;
use crate::rules::{Action, Prompt, Service};
use crate::view::View;

/// One of a row of answers, which the number keys pick.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub name: String,
    pub sprite: String,
    pub text: String,
    /// The card that it gives.
    pub card: Option<Card>,
    /// What that adds when it follows suit.
    pub bonus: String,
    /// `None` if it is shown but cannot be had.
    pub pick: Option<Pick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Act(Action),
    /// A card must be chosen for it first.
    Browse(Service),
}

/// A prompt, in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub title: String,
    pub sprite: &'static str,
    pub choices: Vec<Choice>,
    /// The label and the action of the answer that takes none of them.
    pub refusal: Option<(&'static str, Action)>,
}

pub fn question(view: &View) -> Option<Question> {
    let prompt = view.prompt.as_ref()?;
    let cards = prompt.cards().iter().zip(0..);
    let cards = cards.map(|(card, index)| card_choice(view, prompt, *card, index));
    let (title, sprite, choices, refusal) = match prompt {
        Prompt::Offer(_) => {
            let refusal = Some(("Take none", Action::Skip));
            (
                "Pick a card".to_owned(),
                "cards.back",
                cards.collect(),
                refusal,
            )
        }
        Prompt::Merge { pair, .. } => {
            let title = format!("Merge {} and {}?", pair[0].name(), pair[1].name());
            (
                title,
                "ui.star",
                cards.collect(),
                Some(("Keep both", Action::Skip)),
            )
        }
        Prompt::Bonfire { used } => {
            let title = match used.len() {
                0 => "Bonfire: choose two",
                _ => "Bonfire: choose one more",
            };
            let refusal = Some(("Break camp", Action::BreakCamp));
            (
                title.to_owned(),
                "cards.bonfire",
                services(view, used),
                refusal,
            )
        }
        Prompt::Ladder => (
            "Go on, or go home?".to_owned(),
            "cards.ladder",
            ways(view),
            None,
        ),
    };
    Some(Question {
        title,
        sprite,
        choices,
        refusal,
    })
}

/// The cards that a bonfire's service can be had for, each with its action.
pub fn cards_for(view: &View, service: Service) -> Vec<(Card, Action)> {
    let (answers, mut deck) = (view.answers(), view.deck());
    deck.dedup();
    let served = deck.into_iter().filter_map(|card| match service {
        Service::Burn => Some((card, Action::Burn(card.plain()))),
        Service::Merge => Some((card, Action::Merge(card.plain()))),
        Service::Sleep => None,
    });
    served
        .filter(|(_, action)| answers.contains(action))
        .collect()
}

fn card_choice(view: &View, prompt: &Prompt, card: Card, index: u8) -> Choice {
    let is_twin = |other: &Card| other.is_same_kind(card) && other.upgrade().is_none();
    let would_merge = card.kind().can_merge() && view.deck().iter().any(is_twin);
    let text = match prompt {
        Prompt::Offer(_) if would_merge => {
            format!("{} You hold one to merge it with.", card.describe_play())
        }
        _ => card.describe_play(),
    };
    Choice {
        name: card.name(),
        sprite: card.kind().sprite(),
        text,
        bonus: card.describe_chain(1),
        card: Some(card),
        pick: Some(Pick::Act(Action::Pick(index))),
    }
}

fn services(view: &View, used: &[Service]) -> Vec<Choice> {
    let healed = view.healing_of_sleep();
    let service = |service, name, sprite, text: String| {
        let pick = match service {
            _ if used.contains(&service) => return plain(name, sprite, "Done.".to_owned(), None),
            Service::Sleep => (healed > 0).then_some(Pick::Act(Action::Sleep)),
            _ => (!cards_for(view, service).is_empty()).then_some(Pick::Browse(service)),
        };
        plain(name, sprite, text, pick)
    };
    let (health, most) = (view.hero.health, view.hero.max_health);
    let sleep = format!("Heal {healed}. You have {health} of {most}.");
    let burn = match view.game.warmth() {
        0 => "Take one card out of your deck for this run.".to_owned(),
        warmth => {
            format!("Take one card out of your deck for this run, and gain {warmth} most health.")
        }
    };
    let merge = "Make two of a kind into one, a level higher and with an upgrade.".to_owned();
    vec![
        service(Service::Sleep, "Sleep", "ui.heart", sleep),
        service(Service::Burn, "Burn", "cards.bonfire", burn),
        service(Service::Merge, "Merge", "ui.star", merge),
    ]
}

fn ways(view: &View) -> Vec<Choice> {
    let (points, healed) = (view.points, view.healing_of_stairs());
    let (finds, at_risk) = (view.haul.len(), view.at_risk().len());
    let (down, up) = if view.is_on_loan {
        (
            format!("Heal {healed}. If you die below, your score is halved."),
            format!("End the run with {points} points. It leaves your stash alone."),
        )
    } else {
        (
            format!(
                "Heal {healed}. If you die below, your score is halved. Cards at risk: {at_risk}."
            ),
            format!("End the run with {points} points. Finds for your stash: {finds}."),
        )
    };
    vec![
        plain(
            "Go down",
            "cards.stairs",
            down,
            Some(Pick::Act(Action::Descend)),
        ),
        plain(
            "Climb out",
            "cards.ladder",
            up,
            Some(Pick::Act(Action::Climb)),
        ),
    ]
}

fn plain(name: &str, sprite: &str, text: String, pick: Option<Pick>) -> Choice {
    Choice {
        name: name.to_owned(),
        sprite: sprite.to_owned(),
        text,
        bonus: String::new(),
        card: None,
        pick,
    }
}
