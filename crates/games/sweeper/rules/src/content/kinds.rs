//! The table of kinds, with what is worked out from it.

use engine::content::{ContentError, Loader, Table};

use super::kind::{Kind, KindSpec, MINE_STRENGTH, Nature};
use super::kind_set::KindSet;
use super::scale::{STRENGTHS, Scale};

pub(super) const KINDS_FILE: &str = "kinds.ron";

#[derive(Debug)]
pub struct Kinds {
    table: Table<KindSpec>,
    pub empty: Kind,
    pub scale: Scale,
}

impl Kinds {
    pub(super) fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        let table: Table<KindSpec> = loader.table(KINDS_FILE)?;
        if let Some(extra) = table.iter().nth(KindSet::CAPACITY) {
            let cause = format!("there can be at most {} kinds", KindSet::CAPACITY);
            return Err(loader.fault(KINDS_FILE, &extra.id, "id", &cause));
        }
        for kind in &table {
            if let Some((field, cause)) = fault_in(kind) {
                return Err(loader.fault(KINDS_FILE, &kind.id, field, &cause));
            }
        }
        let no_kinds = || loader.fault(KINDS_FILE, "", "id", "it lists no kind");
        let empty = table.iter().next().ok_or_else(no_kinds)?;
        Ok(Self {
            scale: Scale::new(&table),
            empty,
            table,
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = Kind> {
        self.table.iter()
    }

    pub fn named(&self, id: &str) -> Option<Kind> {
        self.table.named(id)
    }

    pub fn matching(&self, test: impl Fn(Kind) -> bool) -> KindSet {
        self.iter().filter(|kind| test(*kind)).collect()
    }

    /// In the order of the table.
    pub fn members(&self, set: KindSet) -> impl Iterator<Item = Kind> {
        set.indices().map(|index| self.table.as_slice()[index])
    }

    /// The set's member, if it has just one.
    pub fn only(&self, set: KindSet) -> Option<Kind> {
        set.only_index().map(|index| self.table.as_slice()[index])
    }

    /// A burrower trades places with empty tiles, so no deduction may tell the two apart.
    pub fn as_deduced(&self, kind: Kind) -> Kind {
        match kind.nature {
            Nature::Burrower(_) => self.empty,
            _ => kind,
        }
    }
}

/// The field that makes a kind unusable, and why.
fn fault_in(kind: Kind) -> Option<(&'static str, String)> {
    if kind.is_empty() != (kind.index() == 0) {
        Some((
            "nature",
            "the first kind, and no other, must be `Empty`".to_owned(),
        ))
    } else if matches!(kind.nature, Nature::Wall(0)) {
        Some(("nature", "a wall must take a blow".to_owned()))
    } else if kind.is_mine() && kind.strength != MINE_STRENGTH {
        Some(("strength", format!("a mine's must be {MINE_STRENGTH}")))
    } else if !kind.is_mine() && usize::from(kind.strength) >= STRENGTHS {
        Some(("strength", format!("it must be under {STRENGTHS}")))
    } else if kind.counts.is_some() && !kind.is_monster() {
        Some(("counts", "only a monster can miscount".to_owned()))
    } else if kind
        .counts
        .is_some_and(|counts| usize::from(counts) >= STRENGTHS)
    {
        Some(("counts", format!("it must be under {STRENGTHS}")))
    } else {
        None
    }
}
