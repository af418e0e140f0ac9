//! Where things may stand, and what their fall does.

use serde::Deserialize;

use super::kind::Kind;
use super::kind_set::KindSet;
use super::kinds::Kinds;
use super::picture::Picture;
use super::reach::{Reach, Zone};
use super::shape::Shape;
use super::tile::TileMap;

/// A sentence for the player, and the same as laws for the programs.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// Only the entries of `rules.ron` have one. Other rules are part of a family, a master or a stranger.
    #[serde(default)]
    pub id: String,
    /// The kind that illustrates it.
    pub about: Kind,
    pub text: String,
    #[serde(default)]
    pub laws: Vec<Law>,
    #[serde(default)]
    pub picture: Picture,
}

engine::entry!(Rule, "rule");

impl Rule {
    /// It says what a fall does, which takes no reasoning to profit from.
    pub fn has_aftermath(&self) -> bool {
        self.laws.iter().any(|law| matches!(law, Law::Falls(..)))
    }
}

/// `rules.ron` and `families.ron` explain each.
#[derive(Clone, Debug, Deserialize)]
pub enum Law {
    Stands(Kind, Zone),
    OneAQuarter(Kind),
    Has(Kind, u8, u8, Kind, Reach),
    Avoids(Kind, Vec<Kind>, Reach),
    Alone(Kind, Reach),
    Chain(Vec<Kind>),
    Falls(Kind, Aftermath),
}

/// What a monster's fall does to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Aftermath {
    /// Turns up the tiles within reach.
    Lights(Reach),
    /// Turns them up, and slays every monster there but the master.
    Blasts(Reach),
    /// Every one of the first kind turns up as the second.
    Dazes(Kind, Kind),
    Disarms,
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
    /// `each` and `of`.
    pub kinds: KindSet,
}

/// The laws of a hall, without those whose kinds it lacks.
#[derive(Debug, Default)]
pub struct Laws {
    pub zones: Vec<(Kind, Zone, &'static Rule)>,
    pub quartered: Vec<(Kind, &'static Rule)>,
    pub bonds: Vec<Bond>,
    pub falls: Vec<(Kind, Aftermath)>,
}

impl Laws {
    pub fn new(rules: &[&'static Rule], kinds: &Kinds, present: KindSet) -> Self {
        let mut laws = Self::default();
        for rule in rules {
            for law in &rule.laws {
                laws.add(rule, law, kinds);
            }
        }
        laws.zones.retain(|(kind, ..)| present.contains(*kind));
        laws.quartered.retain(|(kind, _)| present.contains(*kind));
        laws.bonds.retain(|bond| (bond.kinds - present).is_empty());
        laws
    }

    /// Whether the known tiles of a board break a zone or a bond, whatever lies on the others.
    pub fn are_broken(&self, shape: &Shape, known: &TileMap<Option<Kind>>) -> bool {
        let holding = |kind| shape.tiles.filter(|tile| known[tile] == Some(kind));
        let unknown = shape.tiles.filter(|tile| known[tile].is_none());
        let strays =
            |&(kind, zone, _): &(Kind, Zone, _)| !(holding(kind) - shape.zone(zone)).is_empty();
        let is_broken = |bond: &Bond| {
            holding(bond.each).iter().any(|piece| {
                let reach = shape.reach(bond.reach, piece);
                let company = (reach & holding(bond.of)).len();
                company > bond.most.into() || company + (reach & unknown).len() < bond.least.into()
            })
        };
        self.zones.iter().any(strays) || self.bonds.iter().any(is_broken)
    }

    fn add(&mut self, rule: &'static Rule, law: &Law, kinds: &Kinds) {
        let mut bind = |each, least, most, of, reach| {
            self.bonds.push(Bond {
                each,
                least,
                most,
                of,
                reach,
                rule,
                kinds: KindSet::of(each) | KindSet::of(of),
            });
        };
        match *law {
            Law::Has(each, least, most, of, reach) => bind(each, least, most, of, reach),
            Law::Avoids(each, ref others, reach) => {
                for of in others {
                    bind(each, 0, 0, *of, reach);
                }
            }
            Law::Alone(each, reach) => {
                for of in kinds.iter().filter(|kind| !kind.is_empty()) {
                    bind(each, 0, 0, of, reach);
                }
            }
            // Each part shares a side with the next, and is in line with the one after that.
            Law::Chain(ref parts) => {
                for (gap, reach) in [(1, Reach::Side), (2, Reach::Skip)] {
                    for (one, other) in parts.iter().zip(parts.iter().skip(gap)) {
                        bind(*one, 1, 1, *other, reach);
                        bind(*other, 1, 1, *one, reach);
                    }
                }
            }
            Law::Stands(kind, zone) => self.zones.push((kind, zone, rule)),
            Law::OneAQuarter(kind) => self.quartered.push((kind, rule)),
            Law::Falls(kind, aftermath) => self.falls.push((kind, aftermath)),
        }
    }
}
