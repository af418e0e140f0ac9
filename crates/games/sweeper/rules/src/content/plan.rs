//! What a hall holds and where things may stand, from `content/halls.ron` and `content/rules.ron`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::kind::{Kind, KindSet};
use crate::placer::{DealError, Pieces};
use crate::shape::{Reach, Shape, Zone};

pub static RULES: LazyLock<Vec<Rule>> =
    LazyLock::new(|| engine::content::table("rules.ron", include_str!("../content/1/rules.ron")));

pub static BLUEPRINTS: LazyLock<Vec<Blueprint>> =
    LazyLock::new(|| engine::content::table("halls.ron", include_str!("../content/1/halls.ron")));

/// A placement rule: a sentence for the player, and the same as laws for the programs.
#[derive(Debug, Deserialize)]
pub struct Rule {
    pub id: String,
    /// The kind that illustrates it.
    pub about: Kind,
    pub text: String,
    pub laws: Vec<Law>,
}

/// `content/rules.ron` explains each.
#[derive(Clone, Debug, Deserialize)]
pub enum Law {
    Stands(Kind, Zone),
    OneAQuarter(Kind),
    Has(Kind, u8, u8, Kind, Reach),
    Avoids(Kind, Vec<Kind>, Reach),
}

/// A hall as the table gives it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blueprint {
    pub id: String,
    pub width: u8,
    pub height: u8,
    pub levels: Vec<u8>,
    pub levels_a_heart: u8,
    pub roster: Vec<(Kind, u8)>,
    /// So many of a kind leave the second kind in place of their usual one.
    #[serde(default)]
    pub caches: Vec<(Kind, u8, Kind)>,
    /// Ids of the rules that do not hold here.
    #[serde(default)]
    pub waives: Vec<String>,
}

impl Blueprint {
    /// # Panics
    /// If `content/halls.ron` has no such hall.
    pub fn named(id: &str) -> &'static Self {
        let found = BLUEPRINTS.iter().find(|blueprint| blueprint.id == id);
        found.unwrap_or_else(|| panic!("halls.ron has no `{id}`"))
    }

    pub fn count(&self, kind: Kind) -> u8 {
        let entries = self.roster.iter().filter(|(listed, _)| *listed == kind);
        entries.map(|(_, count)| count).sum()
    }
}

/// A law in force: every `each` has from `least` to `most` of `of` within `reach`.
#[derive(Clone, Copy, Debug)]
pub struct Bond {
    pub each: Kind,
    pub least: u8,
    pub most: u8,
    pub of: Kind,
    pub reach: Reach,
    pub rule: &'static Rule,
}

/// The laws of a hall, without those whose kinds it lacks.
#[derive(Debug, Default)]
pub struct Laws {
    pub zones: Vec<(Kind, Zone, &'static Rule)>,
    pub quartered: Vec<(Kind, &'static Rule)>,
    pub bonds: Vec<Bond>,
}

impl Laws {
    fn add(&mut self, law: &Law, rule: &'static Rule, present: KindSet) {
        let mut bind = |each, least, most, of, reach| {
            if present.contains(each) && present.contains(of) {
                self.bonds.push(Bond {
                    each,
                    least,
                    most,
                    of,
                    reach,
                    rule,
                });
            }
        };
        match *law {
            Law::Has(each, least, most, of, reach) => bind(each, least, most, of, reach),
            Law::Avoids(each, ref others, reach) => {
                others.iter().for_each(|of| bind(each, 0, 0, *of, reach));
            }
            Law::Stands(kind, zone) if present.contains(kind) => {
                self.zones.push((kind, zone, rule))
            }
            Law::OneAQuarter(kind) if present.contains(kind) => self.quartered.push((kind, rule)),
            Law::Stands(..) | Law::OneAQuarter(_) => {}
        }
    }
}

/// A blueprint made ready for the placer and the deducer. All of it is known to the player.
#[derive(Debug)]
pub struct Plan {
    pub blueprint: Blueprint,
    pub shape: Shape,
    pub laws: Laws,
    pub(crate) pieces: Pieces,
}

impl Plan {
    pub fn new(blueprint: Blueprint, rules: &'static [Rule]) -> Result<Self, DealError> {
        let (width, height) = (blueprint.width, blueprint.height);
        let shape = Shape::new(width, height).ok_or(DealError::Size { width, height })?;
        let present = KindSet::matching(|kind| blueprint.count(kind) > 0);
        let mut laws = Laws::default();
        for rule in rules
            .iter()
            .filter(|rule| !blueprint.waives.contains(&rule.id))
        {
            rule.laws
                .iter()
                .for_each(|law| laws.add(law, rule, present));
        }
        let pieces = Pieces::new(&blueprint, &shape, &laws)?;
        Ok(Self {
            blueprint,
            shape,
            laws,
            pieces,
        })
    }

    /// The score of a full clear.
    pub fn top_score(&self) -> u32 {
        let worth = |kind: Option<Kind>| kind.map_or(0, |kind| u32::from(kind.traits().xp));
        let mut score = 0;
        for &(kind, count) in &self.blueprint.roster {
            score += u32::from(count) * (worth(Some(kind)) + worth(kind.traits().leaves));
        }
        for &(kind, count, cache) in &self.blueprint.caches {
            score += u32::from(count) * worth(Some(cache));
            score -= u32::from(count) * worth(kind.traits().leaves);
        }
        score
    }
}
