//! An offer as cards to choose from.

use engine::lean;
use schemars::JsonSchema;
use serde::Serialize;

use engine::content::Handle;
use engine::text::sentence_case;

use crate::content::{Boon, SKILL_SLOTS, Skill, Theme, Weapon};
use crate::rules::{Crypt, Good, Offer, Source};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct OfferView {
    #[serde(skip_serializing_if = "lean::omits")]
    pub title: &'static str,
    #[serde(skip_serializing_if = "lean::omits")]
    pub text: &'static str,
    #[serde(skip_serializing_if = "lean::omits")]
    pub sprite: &'static str,
    /// [`Action::Choose`](crate::Action::Choose) takes an index into these.
    pub cards: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Card {
    pub good: Good,
    pub name: String,
    #[serde(skip_serializing_if = "lean::omits")]
    pub text: String,
    #[serde(skip_serializing_if = "lean::omits")]
    pub sprite: &'static str,
    /// 0 for a gift.
    pub price: i32,
    pub affordable: bool,
    /// For a weapon, how it stands against the one in hand.
    pub comparison: Vec<Comparison>,
    /// Labels and values, such as a theme's ground and reward.
    #[serde(skip_serializing_if = "lean::omits")]
    pub facts: Vec<(&'static str, String)>,
}

impl Card {
    /// The word for taking it, if it is a gift.
    pub fn verb(&self) -> &'static str {
        match self.good {
            Good::Weapon(_) => "Equip",
            Good::Sell(_) => "Keep",
            Good::Trial(_) => "Fight",
            Good::Skill(_) => "Learn",
            Good::Theme(_) => "Go down",
            _ => "Take",
        }
    }
}

/// One row of two weapons side by side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Comparison {
    pub label: &'static str,
    pub held: String,
    pub offered: String,
    /// Above zero if the offered one is better, below if worse, and zero if neither.
    pub change: i32,
}

impl OfferView {
    pub(super) fn of(crypt: &Crypt, offer: &Offer) -> Self {
        let (title, text, sprite) = match offer.source {
            Source::Find(weapon) => (
                "A weapon",
                "You can carry only one.",
                weapon.kind.get().sprite.as_str(),
            ),
            Source::Trial => ("Gauntlet cleared", "Choose your prize.", "crypt.gong"),
            Source::Prize => ("Reliquary saved", "Choose one boon.", "crypt.prize"),
            Source::Boss => ("The way is open", "Choose your prize.", "ui.skull"),
            Source::Outfit => (
                "Before you fight",
                "Choose one. It is yours for the rest of the run.",
                "crypt.altar",
            ),
            Source::Spoils => (
                "The room is clear",
                "Choose one. It is yours for the rest of the run.",
                "crypt.prize",
            ),
            Source::Stairs => (
                "The stairs fork",
                "Choose the next floor. There is no way back.",
                "crypt.stairs",
            ),
            Source::Station { station, .. } => {
                let prop = station.prop.get();
                (
                    prop.name.as_str(),
                    station.text.as_str(),
                    prop.sprite.as_str(),
                )
            }
        };
        let cards = offer
            .wares
            .iter()
            .map(|ware| card(crypt, ware.good, crypt.price_of(*ware)));
        Self {
            title,
            text,
            sprite,
            cards: cards.collect(),
        }
    }

    /// The cards but for leaving, each with its number in the offer.
    pub fn wares(&self) -> impl Iterator<Item = (u8, &Card)> {
        let cards = (0..).zip(&self.cards);
        cards.filter(|(_, card)| card.good != Good::Leave)
    }

    /// The card that closes the offer and takes nothing, if there is one.
    pub fn way_out(&self) -> Option<u8> {
        self.cards
            .iter()
            .position(|card| card.good == Good::Leave)
            .map(|index| index as u8)
    }
}

fn card(crypt: &Crypt, good: Good, price: i32) -> Card {
    let held = crypt.hero.weapon;
    let (name, text, sprite): (String, String, &'static str) = match good {
        Good::Boon(boon) => (boon.name.clone(), boon.text.clone(), &boon.get().sprite),
        Good::Service(service) => (
            service.name.clone(),
            service.text.clone(),
            &service.get().sprite,
        ),
        Good::Weapon(weapon) => (
            format!("Equip {weapon}"),
            format!(
                "{} Your {held} sells for {} gold.",
                weapon.kind.text,
                held.value()
            ),
            &weapon.kind.get().sprite,
        ),
        Good::Sell(weapon) => (
            format!("Sell it for {} gold", weapon.value()),
            format!("Keep your {held}. {}", held.kind.text),
            "crypt.gold",
        ),
        Good::Gold(amount) => (
            format!("{amount} gold"),
            "There is no boon left to give.".into(),
            "crypt.gold",
        ),
        Good::Trial(champions) => (
            "Ring the gong".into(),
            format!(
                "{champions} champions rise, one of them an elite. Beat them for a choice of boons."
            ),
            "crypt.gong",
        ),
        Good::Skill(skill) => (
            skill.name.clone(),
            skill_text(crypt, skill),
            &skill.get().sprite,
        ),
        Good::Theme(theme) => (theme.name.clone(), theme.text.clone(), &theme.get().sprite),
        Good::Leave => (
            "Leave".into(),
            "You can come back while you are on this floor.".into(),
            "ui.back",
        ),
    };
    Card {
        good,
        name,
        text,
        sprite,
        price,
        affordable: price <= crypt.hero.gold,
        comparison: match good {
            Good::Weapon(offered) => {
                compare(held, offered, crypt.plain_damage(None) - held.damage())
            }
            _ => Vec::new(),
        },
        facts: match good {
            Good::Theme(theme) => theme_facts(theme),
            Good::Boon(boon) => kin_facts(crypt, boon),
            _ => Vec::new(),
        },
    }
}

fn skill_text(crypt: &Crypt, skill: Handle<Skill>) -> String {
    let mut sentences = vec![
        skill.text.clone(),
        crypt.recharge_of(skill).text().to_owned(),
    ];
    if crypt.is_quick(skill) {
        sentences.push("It takes no turn.".to_owned());
    }
    if let Some(old) = crypt.hero.skills.get(SKILL_SLOTS - 1) {
        sentences.push(format!("It replaces {}.", old.skill.name));
    }
    sentences.join(" ")
}

/// Names a boon of the same build that is held, if there is one.
fn kin_facts(crypt: &Crypt, boon: Handle<Boon>) -> Vec<(&'static str, String)> {
    let mut held = crypt.hero.boons.iter();
    let kin = held.find(|held| held.build.is_some() && held.build == boon.build);
    Vec::from_iter(kin.map(|kin| ("Goes with", kin.name.clone())))
}

fn theme_facts(theme: Handle<Theme>) -> Vec<(&'static str, String)> {
    let ground = [theme.flat, theme.standing].into_iter().flatten();
    let ground: Vec<&str> = ground.map(|terrain| terrain.get().name.as_str()).collect();
    let mut facts = vec![("Ground", sentence_case(&ground.join(", ")))];
    facts.extend(theme.reward.map(|room| ("Reward", room.name.clone())));
    facts
}

fn compare(held: Weapon, offered: Weapon, bonus: i32) -> Vec<Comparison> {
    let row = |label, change, cell: &dyn Fn(Weapon) -> String| Comparison {
        label,
        held: cell(held),
        offered: cell(offered),
        change,
    };
    vec![
        row("Weapon", 0, &|weapon| weapon.to_string()),
        row("Damage", offered.damage() - held.damage(), &|weapon| {
            (weapon.damage() + bonus).to_string()
        }),
        row("Effect", 0, &|weapon| weapon.kind.knack.clone()),
    ]
}
