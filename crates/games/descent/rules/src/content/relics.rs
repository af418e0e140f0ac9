//! What a hero carries.

use std::collections::BTreeMap;

use engine::content::Handle;
use engine::{Moment, Verb};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::games::{Effects, Terms};
use super::kind::Kind;
use super::powers::{Cue, Effect, Hand, Trigger};

/// So many relics of a creed complete it.
pub const CREED_SIZE: usize = 3;

/// Anything carried: a relic, a find, a completed creed or a stage's leak.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relic {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    #[serde(default)]
    pub class: RelicClass,
    pub creed: Option<Handle<Relic>>,
    #[serde(default)]
    pub price: u32,
    /// Above zero for a weapon.
    #[serde(default)]
    pub tier: u8,
    /// The game that gives it, and for which of a cleared stage's finds. None listed means for any clear.
    pub from: Option<(Kind, Vec<String>)>,
    /// What it is, in a few words, for a choice that grants it.
    #[serde(default)]
    pub gist: String,
    /// About how much health it saves, for a bot that weighs such a choice.
    #[serde(default)]
    pub boon: i32,
    pub when: Option<When>,
    #[serde(default)]
    pub effects: Effects,
    pub hand: Option<Hand>,
    pub trigger: Option<Trigger>,
    /// What no relic can do while it is held.
    #[serde(default)]
    pub bans: Vec<Verb>,
    /// All that it does, in one sentence. Without one, it is told game by game.
    #[serde(default)]
    pub rule: String,
    #[serde(default)]
    pub perks: Vec<Perk>,
    /// `effects` in words.
    #[serde(skip)]
    pub does: BTreeMap<Kind, String>,
    /// `when` in words, as a heading for `does`.
    #[serde(skip)]
    pub condition: String,
    /// For each game in which it acts: `does` with its condition, or what its verbs and moments mean there.
    #[serde(skip)]
    pub here: BTreeMap<Kind, String>,
    /// The shared words in `rule`, explained for any game.
    #[serde(skip)]
    pub gloss: Vec<String>,
    /// `perks` in words.
    #[serde(skip)]
    pub always: String,
}

engine::entry!(Relic, "relic");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RelicClass {
    #[default]
    Relic,
    Cursed,
    /// Won in one game, and of use in others.
    Find,
    /// The bonus for holding three relics of one creed.
    Creed,
    /// The mark that a stage leaves on the next.
    Leak,
}

/// A condition on a relic. It is judged at the door for modifiers, and at each cue for a trigger.
#[derive(Clone, Copy, Deserialize)]
pub enum When {
    Boss,
    /// At this percentage of most health, or above.
    Hale(u32),
    /// At this percentage of most health, or below.
    Wounded(u32),
    Rich(u32),
    EachCurse,
    /// The last stage has left its mark.
    Marked,
}

/// What a relic does outside the stages.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Perk {
    MaxHealth(i32),
    /// More relics to choose from.
    Choices(i32),
    /// Percent of most health added to a camp's sleep.
    Camp(i32),
    /// Health after each cleared stage.
    Mend(i32),
    /// Gold after each cleared stage.
    Wage(i32),
    /// Percent on the merchant's prices.
    Prices(i32),
    Revive,
    /// It lasts for one stage.
    Fleeting,
    /// More picks before each stage.
    Picks(i32),
    /// The last stage's gold rides on the next: it is doubled by a clear that costs at most this much health.
    Stakes(i32),
}

impl Perk {
    /// Of those of one sort, named by its variant.
    pub fn sum(perks: &[Self], sort: fn(i32) -> Self) -> i32 {
        let amounts = perks.iter().map(|perk| (*perk, perk.amount()));
        let of_sort = amounts.filter(|(perk, amount)| *perk == sort(*amount));
        of_sort.map(|(_, amount)| amount).sum()
    }

    fn amount(self) -> i32 {
        match self {
            Self::MaxHealth(amount)
            | Self::Choices(amount)
            | Self::Camp(amount)
            | Self::Mend(amount)
            | Self::Wage(amount)
            | Self::Picks(amount)
            | Self::Stakes(amount)
            | Self::Prices(amount) => amount,
            Self::Revive | Self::Fleeting => 0,
        }
    }
}

impl Relic {
    /// It is dealt and sold, as finds and creeds are not.
    pub fn is_dealt(&self) -> bool {
        matches!(self.class, RelicClass::Relic | RelicClass::Cursed)
    }

    pub fn codex_kind(&self) -> &'static str {
        match self.class {
            RelicClass::Relic | RelicClass::Cursed => "relic",
            RelicClass::Find | RelicClass::Leak => "find",
            RelicClass::Creed => "creed",
        }
    }

    /// Every verb that it may do, by hand or by its trigger.
    pub fn verbs(&self) -> impl Iterator<Item = Verb> {
        let by_hand = self.hand.iter().flat_map(|hand| &hand.then);
        let triggered = self.trigger.iter().flat_map(|trigger| &trigger.does);
        let aimed = self.hand.iter().map(|hand| hand.verb);
        aimed.chain(by_hand.chain(triggered).filter_map(Effect::verb))
    }

    pub fn cues(&self) -> &[Cue] {
        self.trigger.as_ref().map_or(&[], |trigger| &trigger.on)
    }

    /// False if it answers only what other relics do, and none of `held` does that.
    pub fn is_supported_by<'a>(&self, held: impl Iterator<Item = &'a Self>) -> bool {
        let others: Vec<&Self> = held.filter(|held| held.id != self.id).collect();
        let does = |verb| {
            others
                .iter()
                .flat_map(|other| other.verbs())
                .any(|own| own == verb)
        };
        let can_come = |cue: &Cue| match *cue {
            Cue::Did(verb) => does(verb),
            Cue::On(Moment::Warded) => does(Verb::Ward),
            Cue::Hand => others.iter().any(|other| other.hand.is_some()),
            Cue::Start | Cue::On(_) => true,
        };
        self.trigger.is_none() || self.cues().iter().any(can_come)
    }

    /// Whether all of its sentence is true in a game.
    pub(super) fn suits(&self, game: Kind, terms: &Terms) -> bool {
        let can_come = |cue: &Cue| match *cue {
            Cue::On(moment) => terms.moment(moment).is_some(),
            Cue::Did(verb) => terms.verb(verb).is_some(),
            Cue::Start | Cue::Hand => true,
        };
        let is_cued = self.trigger.is_none() || self.cues().iter().any(can_come);
        let is_modifier = self.hand.is_none() && self.trigger.is_none() && !self.effects.is_empty();
        match is_modifier {
            true => self.effects.contains_key(&game),
            false => is_cued && self.verbs().all(|verb| terms.verb(verb).is_some()),
        }
    }

    /// Whether a cleared stage of `game` gives it, for these finds.
    pub fn is_found_in(&self, game: Kind, finds: &[String]) -> bool {
        let Some((source, wanted)) = &self.from else {
            return false;
        };
        *source == game && (wanted.is_empty() || wanted.iter().any(|id| finds.contains(id)))
    }

    /// The amount of one sort of perk, named by its variant: `relic.perk(Perk::Wage)`.
    pub fn perk(&self, sort: fn(i32) -> Perk) -> i32 {
        Perk::sum(&self.perks, sort)
    }
}
