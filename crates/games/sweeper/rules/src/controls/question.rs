//! Asking before a press that looks like a mistake. It goes only by what the player can see.

use engine::text::counted;

use crate::content::{Effect, Kind, Tile};
use crate::rules::{Action, Event, Face, Gift, Mark};
use crate::view::View;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub tile: Tile,
    pub title: &'static str,
    pub text: String,
    pub yes: &'static str,
}

/// A title, its text, and the answer that goes ahead.
type Wording = (&'static str, String, &'static str);

impl Question {
    pub fn about(view: &View, tile: Tile) -> Option<Self> {
        let seen = view.sight.tiles[tile];
        let is_known = seen.face != Face::Hidden || seen.sounded.is_some();
        let by_rules = match is_known {
            true => about_events(view, &view.foresee(Action::Press(tile))),
            false => None,
        };
        let (title, text, yes) = by_rules.or_else(|| about_mark(view, view.marks[tile]?))?;
        Some(Self {
            tile,
            title,
            text,
            yes,
        })
    }
}

fn about_events(view: &View, events: &[Event]) -> Option<Wording> {
    let hero = view.hero();
    let is_tidying = view.sight.item(&Effect::Win).is_some();
    match *events.first()? {
        Event::Slipped { by, .. } => {
            let toll = match events.get(1) {
                Some(Event::Paid { health }) => format!("The press would cost {health} health."),
                _ => "The press would use up a ward.".to_owned(),
            };
            Some(warning(
                "This is too much for you",
                format!("{} {toll}", threat(view, by)),
            ))
        }
        Event::Killed { by, .. } => Some(warning(deadly_title(view), threat(view, by))),
        Event::Spared { by, .. } => Some(warning("This is too much for you", threat(view, by))),
        Event::Worked {
            gift: Gift::Forgave(by),
            ..
        } => Some(warning("This would use up your luck", threat(view, by))),
        Event::Healed { wasted, .. } if wasted == hero.max_hearts && !is_tidying => {
            let text = "Your hearts are full, and it would be used up.";
            Some(("Waste this heal?", text.to_owned(), "Use it"))
        }
        Event::Won { cleared, .. } if !view.lesson => {
            let text = left_behind(view, cleared)?;
            Some(("Take the heartstone?", text, "Take it"))
        }
        _ => None,
    }
}

fn about_mark(view: &View, mark: Mark) -> Option<Wording> {
    let (sight, hearts) = (&view.sight, view.hero().means());
    // To make the numbers add up, a player marks a bluffer with what it counts.
    let is_bluff = |marked| {
        let mut kin = sight.kinds().members(sight.plan.kin);
        kin.any(|kind| kind.counts == Some(marked) && kind.strength <= hearts)
    };
    let text = match mark {
        Mark::Mine => "You marked this as a mine.".to_owned(),
        Mark::Strength(marked) if marked > hearts && !is_bluff(marked) => {
            format!("You marked this {marked}, and you can pay {hearts}.")
        }
        _ => return None,
    };
    Some(warning("Your mark says that this is deadly", text))
}

fn warning(title: &'static str, text: String) -> Wording {
    (title, text, "Press anyway")
}

fn deadly_title(view: &View) -> &'static str {
    match view.toll {
        Some(_) => "This would lose the hall",
        None => "This would kill you",
    }
}

fn threat(view: &View, killer: Kind) -> String {
    let (name, strength, hearts) = (&killer.name, killer.strength, view.hero().means());
    match killer.is_mine() {
        true => "This mine is armed.".to_owned(),
        false => format!("The {name} has strength {strength}, and you can pay {hearts}."),
    }
}

/// What would be lost by leaving now, if anything.
fn left_behind(view: &View, is_cleared: bool) -> Option<String> {
    let sight = &view.sight;
    let unscored = sight.plan.top_score().saturating_sub(sight.hero.score);
    if is_cleared {
        let text = "You have not named the strangers' law, and this is your last chance.";
        view.open_riddle().map(|_| text.to_owned())
    } else if view.delve().is_some() {
        let monsters = counted(sight.monsters, "monster");
        Some(format!(
            "You would leave {monsters} and {unscored} experience behind, and score nothing for thrift."
        ))
    } else if unscored == 0 {
        Some("Something is still on the board, so this would not be a full clear.".to_owned())
    } else {
        Some(format!(
            "Taking it ends the hall. There is still {unscored} experience in it."
        ))
    }
}
