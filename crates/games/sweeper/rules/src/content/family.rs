//! Who lives in a delve's halls: families, masters and strangers, each with one rule.

use engine::content::Handle;
use serde::Deserialize;

use super::kind::{Kind, Tell};
use super::kind_set::KindSet;
use super::laws::{Aftermath, Law, Rule};

pub type Family = Handle<FamilySpec>;
pub type Master = Handle<MasterSpec>;
pub type Stranger = Handle<StrangerSpec>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FamilySpec {
    pub id: String,
    pub name: String,
    pub members: Vec<(Kind, u8)>,
    /// The hearts that its law usually saves.
    #[serde(default)]
    pub saves: u8,
    pub rule: Rule,
}

/// The monster that keeps a hall's heartstone is the one that its rule is about.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MasterSpec {
    pub id: String,
    pub rule: Rule,
}

/// One way for the strangers of a last hall to stand.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StrangerSpec {
    pub id: String,
    pub rule: Rule,
}

engine::entry!(FamilySpec, "family");
engine::entry!(MasterSpec, "master");
engine::entry!(StrangerSpec, "stranger");

impl FamilySpec {
    /// Its members, and what its law may turn them into.
    pub fn kinds(&self) -> KindSet {
        let changed = self.rule.laws.iter().filter_map(|law| match law {
            Law::Falls(_, Aftermath::Dazes(_, dazed)) => Some(*dazed),
            _ => None,
        });
        let members = self.members.iter().map(|(kind, _)| *kind);
        members.chain(changed).collect()
    }

    /// How many tiles it takes.
    pub fn head_count(&self) -> u32 {
        let counts = self.members.iter().map(|(_, count)| u32::from(*count));
        counts.sum()
    }

    /// The hearts that it usually takes to slay them all.
    pub fn cost(&self) -> u32 {
        let cost = |(kind, count): &(Kind, u8)| u32::from(kind.strength) * u32::from(*count);
        let strength: u32 = self.members.iter().map(cost).sum();
        strength.saturating_sub(self.saves.into())
    }

    /// The field that makes it unusable, and why.
    pub(super) fn fault(&self) -> Option<(&'static str, &'static str)> {
        let mut members = self.members.iter().map(|(kind, _)| *kind);
        let is_lawless = |kind: Kind| !kind.is_monster() || kind.keeps_prize();
        if !self.kinds().contains(self.rule.about) {
            Some(("about", "a family's rule must be about one of its members"))
        } else if members.clone().any(is_lawless) {
            Some(("members", "each must be a monster, and no master"))
        } else if members.any(|kind| !self.bears_out_the_tell_of(kind)) {
            Some((
                "laws",
                "a member that faces something needs a law that gives it exactly one",
            ))
        } else {
            None
        }
    }

    fn bears_out_the_tell_of(&self, kind: Kind) -> bool {
        let Some(Tell::Faces(subject, within)) = kind.tell else {
            return true;
        };
        self.rule.laws.iter().any(|law| {
            matches!(*law, Law::Has(each, 1, 1, of, reach) if (each, of, reach) == (kind, subject, within))
        })
    }
}

impl MasterSpec {
    pub fn kind(&self) -> Kind {
        self.rule.about
    }
}
