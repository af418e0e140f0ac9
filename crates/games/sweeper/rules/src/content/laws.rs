//! Where things may stand, from `rules.ron`.

use engine::content::Handle;
use serde::Deserialize;

use super::kind::Kind;
use super::kind_set::KindSet;
use super::shape::{Reach, Zone};

/// A placement rule: a sentence for the player, and the same as laws for the programs.
#[derive(Debug, Deserialize)]
pub struct Rule {
    pub id: String,
    /// The kind that illustrates it.
    pub about: Kind,
    pub text: String,
    pub laws: Vec<Law>,
}

engine::entry!(Rule, "rule");

/// `rules.ron` explains each.
#[derive(Clone, Debug, Deserialize)]
pub enum Law {
    Stands(Kind, Zone),
    OneAQuarter(Kind),
    Has(Kind, u8, u8, Kind, Reach),
    Avoids(Kind, Vec<Kind>, Reach),
}

/// A law in force: every `each` has from `least` to `most` of `of` within `reach`.
#[derive(Clone, Copy, Debug)]
pub struct Bond {
    pub each: Kind,
    pub least: u8,
    pub most: u8,
    pub of: Kind,
    pub reach: Reach,
    pub rule: Handle<Rule>,
    /// `each` and `of`.
    pub kinds: KindSet,
}

/// The laws of a hall, without those whose kinds it lacks.
#[derive(Debug, Default)]
pub struct Laws {
    pub zones: Vec<(Kind, Zone, Handle<Rule>)>,
    pub quartered: Vec<(Kind, Handle<Rule>)>,
    pub bonds: Vec<Bond>,
}

impl Laws {
    pub(super) fn add(&mut self, rule: Handle<Rule>, present: KindSet) {
        let mut bind = |each, least, most, of, reach| {
            let kinds = KindSet::of(each) | KindSet::of(of);
            if (kinds - present).is_empty() {
                self.bonds.push(Bond {
                    each,
                    least,
                    most,
                    of,
                    reach,
                    rule,
                    kinds,
                });
            }
        };
        for law in &rule.laws {
            match *law {
                Law::Has(each, least, most, of, reach) => bind(each, least, most, of, reach),
                Law::Avoids(each, ref others, reach) => {
                    for of in others {
                        bind(each, 0, 0, *of, reach);
                    }
                }
                Law::Stands(kind, zone) if present.contains(kind) => {
                    self.zones.push((kind, zone, rule));
                }
                Law::OneAQuarter(kind) if present.contains(kind) => {
                    self.quartered.push((kind, rule))
                }
                Law::Stands(..) | Law::OneAQuarter(_) => {}
            }
        }
    }
}
