//! What a stage that is played for tolls shows of its terms.

use super::View;
use crate::content::Twist;

impl View {
    /// Those in force.
    pub fn twists(&self) -> &[&'static Twist] {
        &self.game.dealer.laws.twists
    }

    /// The lair's boss is fought once, and a loss does not bar the way out.
    pub fn has_keeper(&self) -> bool {
        self.game.has_keeper()
    }

    /// What the next lost fight would cost the journey, in a sentence.
    pub fn toll_warning(&self) -> Option<String> {
        let (bar, toll) = (self.hero.bar?, self.hero.toll()?);
        Some(if bar.wards > 0 {
            "A loss uses up a ward.".to_owned()
        } else if self.hero.is_on_last_life() {
            "A loss takes the last of your health.".to_owned()
        } else {
            format!("A loss costs {toll} health.")
        })
    }
}
