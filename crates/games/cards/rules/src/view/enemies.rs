//! Enemies, in words.

use super::snapshot::View;
use crate::rules::{Enemy, HINDERED_TURNS, Intent};

impl View {
    pub(crate) fn enemy_facts(&self, enemy: &Enemy) -> String {
        let mut facts = format!("Health {}/{}", enemy.health, enemy.max_health);
        if enemy.armour > 0 {
            facts += &format!(", armour {}", enemy.armour);
        }
        if enemy.burn_turns > 0 {
            facts += &format!(", burning {}×{}", enemy.burn, enemy.burn_turns);
        }
        if enemy.exposed > 0 {
            facts += &format!(", takes +{}", enemy.exposed);
        }
        let gives = self.game.ruleset.tuning.boss_gives;
        if enemy.breed.is_boss() && gives > 0 {
            facts += &format!(", moved {gives} at most");
        }
        format!("{facts}. {}", self.plan_of(enemy))
    }

    /// The cards that it has taken, and drops when it dies.
    pub fn holds_a_card(&self, enemy: &Enemy) -> bool {
        let mut snatched = self.game.piles.snatched.iter();
        enemy.stolen.is_some() || snatched.any(|(holder, _)| *holder == enemy.id)
    }

    /// Its announced move, in a sentence.
    fn plan_of(&self, enemy: &Enemy) -> String {
        let blow = self.blow_of(enemy);
        match enemy.intent {
            Intent::Sleep => "Asleep.".to_owned(),
            Intent::Stunned(turns) => format!("Stunned for {turns} more."),
            Intent::Rest(turns) => format!("Resting for {turns} more."),
            Intent::Advance => "Coming closer.".to_owned(),
            Intent::Flank => "Lining up with you.".to_owned(),
            Intent::Retreat => "Backing away.".to_owned(),
            Intent::Strike => format!("About to strike for {blow}."),
            Intent::Swat => format!("About to strike your helper for {blow}."),
            Intent::Shoot => format!("About to hit you for {blow}, if it sees you within 5."),
            Intent::Web => format!("About to web your best card for {blow}, if it still sees you."),
            Intent::Barrage(_) => format!("About to hit the marked tiles for {blow}."),
            Intent::Burst(_) => format!("About to burst over the marked tiles for {blow}."),
            Intent::Rush(_) => format!("About to rush down the marked tiles for {blow}."),
            Intent::Blink => "About to blink to your side.".to_owned(),
            Intent::Mend(_) => "About to mend an ally.".to_owned(),
            Intent::Summon(_) => "About to call for help.".to_owned(),
            Intent::Flee(turns) => format!("Running off with your card: gone in {turns}."),
            Intent::Curse(kind) => format!("About to put {} on top of your deck.", kind.name),
            Intent::Pin(slot) => {
                format!("About to pin card {} for {HINDERED_TURNS} turns.", slot + 1)
            }
            Intent::Snatch(_) => "About to snatch a card from the floor.".to_owned(),
            Intent::Forbid(suit) => {
                format!(
                    "About to forbid {} cards for {HINDERED_TURNS} turns.",
                    suit.name()
                )
            }
            Intent::Echo => format!("About to play your last card back, which now deals {blow}."),
        }
    }
}
