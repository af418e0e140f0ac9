//! What an enemy has resolved to do. It is fixed before the player acts, and kept.

use engine::content::Handle;
use schemars::JsonSchema;
use serde::Serialize;

use crate::content::{Attack, EnemyKind, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    /// In disguise. A view never shows this.
    Hide,
    Sleep,
    /// Awake, and unaware of the hero.
    Watch,
    /// Comes closer, and does not strike.
    Advance,
    /// Strikes if the hero is beside it, and otherwise comes closer.
    Strike,
    /// Hits its marked tiles.
    WindUp(&'static Attack),
    /// Blocks a blow, and answers it.
    Guard,
    Retreat,
    Flee,
    /// Does nothing, after a miss.
    Recover,
    Stunned,
    Summon(Handle<EnemyKind>),
    Blink,
    /// Brings back the last of its band to die.
    Raise,
    /// Heals the others by so many percent.
    Mend(i32),
    Scatter(Handle<Terrain>, u8),
}

impl Intent {
    /// A blow now deals extra damage.
    pub fn is_opening(self) -> bool {
        matches!(
            self,
            Self::Sleep | Self::Flee | Self::Recover | Self::Stunned
        )
    }

    /// The mark to draw over the enemy.
    pub fn sprite(self) -> Option<&'static str> {
        Some(match self {
            Self::Hide | Self::Watch => return None,
            Self::Sleep => "crypt.intent_sleep",
            Self::Advance => "crypt.intent_search",
            Self::Strike => "crypt.intent_strike",
            Self::WindUp(_) => "crypt.intent_windup",
            Self::Guard => "crypt.intent_guard",
            Self::Retreat => "crypt.intent_retreat",
            Self::Flee => "crypt.intent_flee",
            Self::Recover => "crypt.intent_exposed",
            Self::Stunned => "crypt.stun",
            Self::Summon(_) | Self::Raise => "crypt.intent_summon",
            Self::Mend(_) => "crypt.intent_mend",
            Self::Scatter(..) => "crypt.intent_scatter",
            Self::Blink => "crypt.intent_blink",
        })
    }

    /// `damage` is what a hit would cost the hero.
    pub fn text(self, damage: i32) -> String {
        match self {
            Self::Hide | Self::Watch => "It has not noticed you.".into(),
            Self::Sleep => "Asleep until it hears a fight: an opening.".into(),
            Self::Advance => "It is closing in, and will not attack this turn.".into(),
            Self::Strike => format!(
                "It strikes for {damage} if you end your turn beside it, or else comes closer."
            ),
            Self::WindUp(attack) if attack.lunges => format!(
                "Its {} will hit the marked tiles for {damage}, and carry it forward.",
                attack.name
            ),
            Self::WindUp(attack) => format!(
                "Its {} will hit the marked tiles for {damage}.",
                attack.name
            ),
            Self::Guard => {
                format!("Shield up: it would block a blow, and strike back for {damage}.")
            }
            Self::Retreat => "It is about to step back.".into(),
            Self::Flee => "Running for help: an opening.".into(),
            Self::Recover => "Off balance: an opening.".into(),
            Self::Stunned => "Stunned: an opening.".into(),
            Self::Summon(kind) => format!("About to call up {}.", kind.with_article()),
            Self::Blink => "About to vanish to the far side of the hall.".into(),
            Self::Raise => "About to raise the last of its band to die.".into(),
            Self::Mend(_) => "About to heal its friends.".into(),
            Self::Scatter(terrain, _) => format!(
                "About to change the ground. Look out for the {}.",
                terrain.name
            ),
        }
    }
}
