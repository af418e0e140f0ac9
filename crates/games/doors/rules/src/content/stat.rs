//! The dice, and the traits that bend dice and bets. Each acts alike on heroes and monsters.

use serde::Deserialize;

/// Declares [`Stat`] with the id of each, so that a new trait is named in one place.
macro_rules! stats {
    ($($stat:ident $id:literal,)+) => {
        /// The first five are health and the dice; the rest are traits.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
        pub enum Stat {
            $($stat),+
        }

        impl Stat {
            pub const ALL: [Self; [$($id),+].len()] = [$(Self::$stat),+];

            /// Digests, JSON and a stage's modifiers hold it, so it never changes.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$stat => $id),+
                }
            }
        }
    };
}

stats! {
    Health "health", Attack "attack", Defence "defence", Armour "armour", Speed "speed",
    Pierce "pierce", Venom "venom", Brutal "brutal", Keen "keen", Ward "ward", Ambush "ambush",
    Snare "snare", Boneless "boneless", Holy "holy", Undead "undead", Fury "fury",
    Mend "mend", Forage "forage", Thief "thief", Parch "parch", Rest "rest", Luck "luck", Study "study",
    Wild "wild", Wary "wary", Plated "plated", Quick "quick", Hex "hex", Steady "steady",
    Unerring "unerring", Graze "graze", Fickle "fickle", Riposte "riposte", Spikes "spikes", Defiant "defiant",
    Clinging "clinging", Greed "greed", Salvage "salvage", Interest "interest", Dire "dire",
}

impl Stat {
    pub const DICE: [Self; 4] = [Self::Attack, Self::Defence, Self::Armour, Self::Speed];

    pub fn is_trait(self) -> bool {
        self > Self::Speed
    }

    /// It has a part in the odds. The others act before or after a fight.
    pub fn decides_fights(self) -> bool {
        self <= Self::Fury || (Self::Wild..=Self::Defiant).contains(&self)
    }

    pub fn name(self) -> &'static str {
        self.id()
    }

    pub fn sprite(self) -> String {
        format!("doors.stat_{}", self.id())
    }

    /// Traits that are either there or not have no amount worth showing.
    pub fn has_amount(self) -> bool {
        use Stat::*;
        !matches!(
            self,
            Keen | Undead
                | Wild
                | Wary
                | Plated
                | Quick
                | Hex
                | Unerring
                | Graze
                | Fickle
                | Defiant
                | Clinging
        )
    }

    /// What `amount` of it does, as a clause about whoever has it.
    pub fn explain(self, amount: i32) -> String {
        match self {
            Self::Health => "is the damage that ends the fight".to_owned(),
            Self::Attack => format!("rolls 0 to {amount} to hit, and that roll is the damage"),
            Self::Defence => format!("rolls 0 to {amount}, and any lower attack misses"),
            Self::Armour => format!("takes 0 to {amount} off each hit"),
            Self::Speed => format!("rolls 0 to {amount} each round, and the higher roll attacks"),
            Self::Pierce => format!("ignores {amount} armour"),
            Self::Venom => format!("each wound deals {amount} more"),
            Self::Brutal if amount == 1 => "the top attack roll deals double".to_owned(),
            Self::Brutal => format!("the top {amount} attack rolls deal double"),
            Self::Keen => "rolls attack twice and keeps the better".to_owned(),
            Self::Ward if amount == 1 => "shrugs off the first wound of a fight".to_owned(),
            Self::Ward => format!("shrugs off the first {amount} wounds of a fight"),
            Self::Ambush => format!("deals 0 to {amount} before the fight begins"),
            Self::Snare => format!("slows the other side by {amount}"),
            Self::Boneless => format!("takes at most {amount} from one wound"),
            Self::Holy => format!("{amount} more attack against the undead"),
            Self::Undead => "is hurt more by holy weapons".to_owned(),
            Self::Fury => format!("up to {amount} more attack, the more hurt at the door"),
            Self::Mend => format!("heals {amount} after each victory"),
            Self::Forage => format!("finds {amount} food after each victory"),
            Self::Thief => format!("steals {amount} food if it draws blood"),
            Self::Parch => format!("dries up {amount} drink if it draws blood"),
            Self::Rest => format!("heals {amount} more in each hour of rest"),
            Self::Luck => format!("loot is {amount}% more likely"),
            Self::Study => format!("{amount}% more experience"),
            Self::Wild => "a roll of nought counts as the top, on every die".to_owned(),
            Self::Wary => "rolls defence twice and keeps the better".to_owned(),
            Self::Plated => "rolls armour twice and keeps the better".to_owned(),
            Self::Quick => "rolls speed twice and keeps the better".to_owned(),
            Self::Hex => "the other side rolls attack twice and keeps the worse".to_owned(),
            Self::Steady => format!("an attack roll under {amount} counts as {amount}"),
            Self::Unerring => "defence cannot make its attacks miss".to_owned(),
            Self::Graze => "a hit that armour would stop still deals 1".to_owned(),
            Self::Fickle => "even attack rolls deal double, and odd ones miss".to_owned(),
            Self::Riposte => format!("deals {amount} whenever the other side misses"),
            Self::Spikes => format!("deals {amount} whenever its armour stops a hit"),
            Self::Defiant => "once a fight, a killing blow leaves 1 health".to_owned(),
            Self::Clinging => "cannot be fled from, so its door pays a bonus".to_owned(),
            Self::Dire => format!("has {amount}% more health and attack than others of its kind"),
            Self::Greed => format!("doors add {amount}% more to the pot"),
            Self::Salvage => format!("a spilt pot keeps {amount}%"),
            Self::Interest => format!("banking the pot pays {amount}% more"),
        }
    }
}
