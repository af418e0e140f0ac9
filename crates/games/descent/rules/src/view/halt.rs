//! A halt and its choices, as the player sees them.

use engine::content::Handle;
use engine::lean;
use schemars::JsonSchema;
use serde::Serialize;

use super::{RelicView, WardenTwist};
use crate::content::{Badge, Badged, Choice, Deed, HaltKind, Kind, Relic, Twist, sentence};
use crate::rules::{Descent, Halt, Line, Offer};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct HaltView {
    pub kind: HaltKind,
    /// Once a choice has settled the halt, the text tells what came of it, and no choices are left.
    pub badge: Badge,
    pub puzzle: Option<PuzzleView>,
    pub choices: Vec<ChoiceView>,
    /// What came of the last choice.
    pub lines: Vec<Line>,
    /// The label of `Action::Onward`; absent while a choice must be made.
    #[serde(skip_serializing_if = "lean::omits")]
    pub onward: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct ChoiceView {
    #[serde(skip_serializing_if = "lean::omits")]
    pub sprite: &'static str,
    pub label: &'static str,
    /// What it does, or a line for each outcome with its odds. For a relic, see `relic`.
    #[serde(skip_serializing_if = "lean::omits")]
    pub text: String,
    /// In gold; 0 if it is free.
    pub price: u32,
    pub relic: Option<RelicView>,
    /// Why it cannot be taken.
    #[serde(skip_serializing_if = "lean::omits")]
    pub refusal: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct PuzzleView {
    /// The game whose rules it follows.
    pub game: Kind,
    /// Once it is answered, the reasoning takes its place.
    #[serde(skip_serializing_if = "lean::omits")]
    pub question: &'static str,
    /// In rows from the top; may be empty.
    pub figure: Vec<Vec<Cell>>,
    /// Which of the halt's riddles it is.
    #[serde(skip)]
    pub(crate) riddle: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Cell {
    pub glyph: char,
    #[serde(skip)]
    pub sprite: Option<&'static str>,
}

impl HaltView {
    pub(super) fn of(run: &Descent, halt: &Halt) -> Self {
        let badge = halt.site.badge();
        let onward = match halt.site.kind {
            _ if !run.spoils.is_empty() => "Take your pick",
            _ if !run.surplus.is_empty() => "Make room",
            _ if halt.offers.is_empty() => "Onward",
            HaltKind::Spoils => "Take none",
            HaltKind::Vases => "Make no bet",
            _ => "Move on",
        };
        let choices = halt.offers.iter();
        Self {
            kind: halt.site.kind,
            badge: Badge {
                text: halt.told.unwrap_or(badge.text),
                ..badge
            },
            puzzle: PuzzleView::of(halt),
            choices: choices
                .map(|offer| ChoiceView::of(run, halt, offer))
                .collect(),
            lines: halt.lines.clone(),
            onward: halt.may_be_left().then_some(onward),
        }
    }
}

impl PuzzleView {
    fn of(halt: &Halt) -> Option<Self> {
        let puzzle = halt.site.get().puzzle.as_ref()?;
        let riddle = puzzle.riddles.get(halt.riddle)?;
        let cell = |glyph| Cell {
            glyph,
            sprite: puzzle.legend.get(&glyph).map(String::as_str),
        };
        let rows = riddle.figure.iter();
        Some(Self {
            game: puzzle.game,
            question: match halt.offers.is_empty() {
                true => &riddle.why,
                false => &riddle.question,
            },
            figure: rows.map(|row| row.chars().map(cell).collect()).collect(),
            riddle: halt.riddle,
        })
    }
}

impl ChoiceView {
    fn of(run: &Descent, halt: &Halt, offer: &Offer) -> Self {
        let price = run.price(halt, offer);
        let named = |badge: Badge, text| (badge.sprite, badge.name, text);
        let (sprite, label, text): (&str, &str, _) = match *offer {
            Offer::Choice(choice) => (&choice.sprite, &choice.label, prospects(run, choice, price)),
            Offer::Answer { label, .. } => ("ui.help", label, stakes(run, halt)),
            Offer::Relic(relic) => named(relic.badge(), crowding(run, relic).to_owned()),
            Offer::Leave(relic) if run.hero.holds(relic) => named(relic.badge(), String::new()),
            Offer::Leave(relic) => named(relic.badge(), "This is the new one.".to_owned()),
            Offer::Strike(twist) => named(twist.badge(), twist_lines(run, twist)),
            Offer::Sold(name) => ("ui.check", name, String::new()),
        };
        let relic = match *offer {
            Offer::Relic(relic) | Offer::Leave(relic) => Some(RelicView::of(run, relic)),
            _ => None,
        };
        let refusal = run.check_offer(halt, offer).err();
        Self {
            sprite,
            label,
            text,
            price,
            relic,
            refusal: refusal.map(|refusal| refusal.to_string()),
        }
    }
}

/// All that may come of a choice, with the odds, a line each. One that this hero cannot make is told as for anyone.
fn prospects(run: &Descent, choice: &Choice, price: u32) -> String {
    let is_possible = run.check_choice(choice, price).is_ok();
    let prospects = choice.outcomes.iter().map(|upshot| {
        let words = or_no_change(match is_possible {
            true => run.outcome_words(price, &upshot.deeds),
            false => sentence(upshot.deeds.iter().map(Deed::words)),
        });
        match upshot.chance {
            100 => words,
            chance => format!("{chance}%: {words}"),
        }
    });
    prospects.collect::<Vec<_>>().join("\n")
}

/// The same for every answer, so that they give nothing away.
fn stakes(run: &Descent, halt: &Halt) -> String {
    let Some(puzzle) = &halt.site.puzzle else {
        return String::new();
    };
    let [right, wrong] = [&puzzle.right, &puzzle.wrong]
        .map(|upshot| or_no_change(run.outcome_words(0, &upshot.deeds)));
    format!("Right: {right}\nWrong: {wrong}")
}

fn or_no_change(words: String) -> String {
    match words.is_empty() {
        true => "No change.".to_owned(),
        false => words,
    }
}

fn crowding(run: &Descent, relic: Handle<Relic>) -> &'static str {
    match run.hero.rivals(&relic).len() {
        0 => "",
        rivals if rivals < run.hero.dealt().count() => {
            "Both hands are full: you would leave a relic behind."
        }
        _ => "You would have to leave a relic behind.",
    }
}

fn twist_lines(run: &Descent, twist: Handle<Twist>) -> String {
    let WardenTwist { rule, effects, .. } = WardenTwist::of(run, twist);
    let effects = effects.iter().map(|(game, does)| format!("{game}: {does}"));
    let rule = Some(rule.to_owned()).filter(|rule| !rule.is_empty());
    let lines: Vec<String> = rule.into_iter().chain(effects).collect();
    lines.join("\n")
}
