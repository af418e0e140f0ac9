//! What sets an enemy apart, beyond its mind and its attack.

use engine::content::Handle;
use serde::Deserialize;

use super::bestiary::EnemyKind;
use super::ground::{Blast, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Quirk {
    Flies,
    Heavy,
    Rooted,
    Heedless,
    Fireproof,
    Unsteady,
    /// No fight with it can drag on, however weak the hero.
    Cracks,
    Shelters,
    Raises,
    /// By so many percent.
    Rallies(i32),
    /// By so many percent of their health.
    Mends(i32),
    /// For this percentage of its damage.
    Spiny(i32),
    Splits(Handle<EnemyKind>),
    Bursts(Blast),
    Trails(Handle<Terrain>),
}

impl Quirk {
    pub fn text(self) -> String {
        match self {
            Self::Flies => "It flies, so the ground cannot touch it.".into(),
            Self::Heavy => "It is too heavy to push or to swap with.".into(),
            Self::Rooted => "It never takes a step, but it can be pushed.".into(),
            Self::Heedless => "It walks straight at you, over any ground but a pit.".into(),
            Self::Fireproof => "Fire cannot hurt it.".into(),
            Self::Unsteady => "The ground hurts it twice as much, and a pit only stuns it.".into(),
            Self::Cracks => "Each blow or skill that hurts it makes all later ones deal 1 more.".into(),
            Self::Shelters => "Your blows and skills cannot hurt its friends within two steps of it. The ground can.".into(),
            Self::Raises => "It raises the dead of its room, who fall again when it does.".into(),
            Self::Rallies(percent) => format!("While it lives, its friends hit {percent}% harder."),
            Self::Mends(percent) => format!("It heals its friends by {percent}% of their health."),
            Self::Spiny(_) => "A blow on it hurts you too, unless it kills. Skills are safe.".into(),
            Self::Splits(kind) => format!("When it dies it splits in two, each {}.", kind.with_article()),
            Self::Bursts(_) => "When it dies it bursts, and hits everything round it.".into(),
            Self::Trails(terrain) => format!("It leaves {} where it walks.", terrain.name),
        }
    }
}
