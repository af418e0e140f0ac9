//! Asking before a press that looks like a mistake. It goes only by what the player can see.

use crate::content::{Effect, Tile};
use crate::rules::Face;
use crate::view::View;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub tile: Tile,
    pub title: &'static str,
    pub text: String,
    pub yes: &'static str,
}

impl Question {
    pub fn about(view: &View, tile: Tile) -> Option<Self> {
        let ask = |title, text, yes| {
            Some(Self {
                tile,
                title,
                text,
                yes,
            })
        };
        if let Some(warning) = view.warning(tile) {
            let title = match view.toll {
                Some(_) => "This would lose the hall",
                None => "This would kill you",
            };
            return ask(title, warning, "Press anyway");
        }
        let Face::Standing(kind) = view.sight.face(tile) else {
            return None;
        };
        let hero = view.hero();
        let unscored = view.sight.plan.top_score().saturating_sub(hero.score);
        let is_tidying = view.sight.item(&Effect::Win).is_some();
        if kind.has_effect(&Effect::Heal) && hero.hearts == hero.max_hearts && !is_tidying {
            ask(
                "Waste this heal?",
                "Your hearts are full, and it would be used up.".to_owned(),
                "Use it",
            )
        } else if kind.has_effect(&Effect::Win) && !view.sight.is_cleared() && !view.lesson {
            let text = match unscored {
                0 => {
                    "Something is still on the board, so this would not be a full clear.".to_owned()
                }
                _ => {
                    format!("Taking it ends the hall. There is still {unscored} experience in it.")
                }
            };
            ask("Take the heartstone?", text, "Take it and win")
        } else {
            None
        }
    }
}
