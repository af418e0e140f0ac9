//! What cards do, in short sentences.

use super::card::Card;
use super::cast::Cast;
use super::effect::{Count, Effect, Opening};
use super::kind::{Aim, Area, Fate};
use super::upgrade::Upgrade;

impl Card {
    /// All that it does.
    pub fn describe(self) -> String {
        join([self.describe_play(), self.describe_chain(1)])
    }

    /// What it does whether or not it follows suit.
    pub fn describe_play(self) -> String {
        let (kind, level) = (self.kind(), self.level());
        let mut sentences = vec![self.describe_reach()];
        let effects = self.effects().filter(|effect| !is_told_by_reach(effect));
        sentences.extend(effects.map(|effect| effect.describe(effect.amount(level))));
        sentences.push(kind.fate.describe(level));
        sentences.extend(self.triggers().map(|trigger| trigger.describe(level)));
        sentences.extend(kind.once.then(|| "One use.".to_owned()));
        join(sentences)
    }

    /// What following suit adds at this link of a chain. At the first, it tells of the second.
    pub fn describe_chain(self, link: i32) -> String {
        let paid = Cast {
            card: self,
            link: link.max(2),
        };
        let bonus = join((paid.bonus()).map(|(effect, amount)| effect.describe_bonus(amount)));
        match link {
            _ if bonus.is_empty() => bonus,
            1 => format!("Chained: {bonus}"),
            _ => format!("As link {link}: {bonus}"),
        }
    }

    fn describe_reach(self) -> String {
        let (kind, range, level) = (self.kind(), self.range(), self.level());
        match (kind.aim, &kind.area) {
            (Aim::Lock, _) => "Opens a lock beside you.".to_owned(),
            (Aim::Spot, _) => format!("Set it down within {range}."),
            (Aim::Landing, Area::Target) => format!("Leap up to {range}."),
            (Aim::Landing, Area::Line) => format!("Run up to {range}, straight through enemies."),
            (Aim::Landing, _) => format!("Leap up to {range}, and hit all round."),
            (_, Area::Cards) => "Hits all on or round your cards on the floor.".to_owned(),
            (Aim::Hero, Area::Disc(radius)) => format!("All within {}.", radius.at(level)),
            (Aim::Hero, _) => String::new(),
            (_, Area::Target) => format!("Range {range}."),
            (_, Area::Line) => format!("A straight line of {range}."),
            (_, Area::Disc(radius)) => format!("Range {range}, radius {}.", radius.at(level)),
            (_, Area::Chain(jumps)) => format!("Range {range}, {} jumps.", jumps.at(level)),
        }
    }
}

impl Upgrade {
    /// What it adds to a card of this level.
    pub fn describe(&self, level: u8) -> String {
        let mut sentences = Vec::new();
        for effect in &self.effects {
            sentences.push(effect.describe(effect.amount(level)));
        }
        for effect in &self.chain {
            let bonus = effect.describe_bonus(effect.amount(level));
            sentences.push(format!("Chained: {bonus}"));
        }
        sentences.extend(self.triggers.iter().map(|trigger| trigger.describe(level)));
        join(sentences)
    }
}

impl Fate {
    fn describe(&self, level: u8) -> String {
        match self {
            Self::Discard | Self::Trap => String::new(),
            Self::Lands => "Stays where it lands.".to_owned(),
            Self::Helper { health, .. } => format!("A helper of {} health.", health.at(level)),
            Self::Power => "Lasts for this floor.".to_owned(),
            Self::Spent => "Spent until a bonfire or the next floor.".to_owned(),
            Self::Curse => "It cannot be played. Discard it to be rid of it.".to_owned(),
        }
    }
}

impl Effect {
    fn describe(&self, amount: i32) -> String {
        let sentence = match self {
            Self::Damage(_) => &format!("Deals {amount}."),
            Self::Per(Count::Lying, _) => &format!("Adds {amount} for each card on the floor."),
            Self::Per(Count::Helpers, _) => &format!("Adds {amount} for each helper."),
            Self::Per(Count::Discards, _) => &format!("Adds {amount} for each discard."),
            Self::Per(Count::Hand, _) => &format!("Adds {amount} for each other card held."),
            Self::Pierce => "Ignores armour.",
            Self::Combo(Opening::Unhurt, times) => &format!("×{times} on the unhurt."),
            Self::Combo(Opening::Stunned, times) => &format!("×{times} on the stunned."),
            Self::Combo(Opening::Burning, times) => &format!("×{times} on the burning."),
            Self::Combo(Opening::OnCard, times) => &format!("×{times} if it stands on a card."),
            Self::ShieldDamage => "Adds your shield to that.",
            Self::Burn(_) => &format!("Burns for {amount}, three times."),
            Self::Stun(_) if amount == 1 => "Stuns for a turn.",
            Self::Stun(_) => &format!("Stuns for {amount} turns."),
            Self::Push(_) => &format!("Pushes back {amount}."),
            Self::Pull(_) => &format!("Pulls in {amount}."),
            Self::Expose(_) => &format!("Later hits on it deal {amount} more."),
            Self::Heal(_) => &format!("Heals {amount}."),
            Self::Bleed(_) => &format!("Costs {amount} health."),
            Self::Shield(_) => &format!("Adds {amount} shield."),
            Self::BreakShield => "Your shield is lost.",
            Self::Thorns(_) => &format!("While your shield lasts, biters take {amount}."),
            Self::Hone(_) => &format!("Your next attack deals {amount} more."),
            Self::Swap => "You change places.",
            Self::Charge => "You leap to its side.",
            Self::Recoil(_) => &format!("You spring back {amount}."),
            Self::Quick => "Takes no turn.",
            Self::Command => "Your helpers act now.",
            Self::Chart(_) => &format!("Maps everything within {amount} tiles."),
            Self::Guide => "Maps the ways to the boss, the ladders and the bonfires.",
            Self::Escape => "Takes you home with all that you carry.",
            Self::Reap => "Stays in your hand if it kills.",
            Self::Stay => "Stays in your hand.",
            Self::Redraw => "Shuffles your hand into the deck and draws anew.",
            Self::Recall => "Returns your other discards, at no cost in health.",
            Self::Gather => "Picks up every card on the floor.",
            Self::Toss(_) if amount == 1 => "Discards your leftmost card.",
            Self::Toss(_) if amount >= 4 => "Discards your hand.",
            Self::Toss(_) => &format!("Discards your {amount} leftmost cards."),
            Self::Wild => "Follows any suit.",
            Self::Opener => "Starts each fight in your hand.",
            Self::Reach(_) => &format!("Reaches {amount} further."),
            Self::Splash => "Hits all round its target.",
            Self::Steadfast => "Your shield does not fade.",
            Self::Unlock => "Opens locks.",
            Self::LongChains(_) => &format!("Chains run {amount} links longer."),
        };
        sentence.to_owned()
    }

    fn describe_bonus(&self, amount: i32) -> String {
        match self {
            Self::Damage(_) => format!("+{amount} damage."),
            Self::Shield(_) => format!("+{amount} shield."),
            Self::Heal(_) => format!("+{amount} health."),
            Self::Burn(_) => format!("+{amount} burn."),
            Self::Thorns(_) => format!("+{amount} to biters."),
            Self::Hone(_) => format!("+{amount} on your next attack."),
            _ => self.describe(amount),
        }
    }
}

fn is_told_by_reach(effect: &Effect) -> bool {
    matches!(effect, Effect::Reach(_))
}

fn join(sentences: impl IntoIterator<Item = String>) -> String {
    let told = sentences.into_iter().filter(|line| !line.is_empty());
    told.collect::<Vec<_>>().join(" ")
}
