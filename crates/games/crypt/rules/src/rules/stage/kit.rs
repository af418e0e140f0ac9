//! What the hero takes from one stage to the next: skills, boons and the weapon.

use engine::KitPiece;
use engine::content::{Entry, Handle, Table};

use crate::content::{Ruleset, SKILL_SLOTS, Weapon};
use crate::rules::hero::{Hero, Slot};
use crate::rules::state::Crypt;

impl Crypt {
    pub(super) fn pack_kit(&self) -> Vec<KitPiece> {
        let hero = &self.hero;
        let plain = |id| KitPiece {
            id,
            traits: Vec::new(),
        };
        let mut kit: Vec<_> = hero
            .skills
            .iter()
            .map(|slot| plain(slot.skill.codex_id()))
            .collect();
        let mut weapon = plain(hero.weapon.kind.codex_id());
        if hero.weapon.plus > 0 {
            weapon.traits.push(format!("+{}", hero.weapon.plus));
        }
        kit.push(weapon);
        kit.extend(hero.boons.iter().map(|boon| plain(boon.codex_id())));
        kit
    }
}

/// The hero has the starting skills already. A piece that is unknown, doubled or unfit for a stage is skipped.
pub fn unpack_kit(ruleset: &Ruleset, kit: &[KitPiece], hero: &mut Hero) {
    for piece in kit {
        if let Some(skill) = find(&ruleset.skills, piece)
            && hero.skills.len() < SKILL_SLOTS
            && ruleset.common_skills().any(|common| common == skill)
        {
            hero.skills.push(Slot {
                skill,
                charges: skill.charges,
            });
        }
        if let Some(boon) = find(&ruleset.boons, piece)
            && boon.suits_a_stage()
            && !hero.boons.contains(&boon)
        {
            hero.boons.push(boon);
        }
        if let Some(kind) = find(&ruleset.weapons, piece) {
            let plus = piece.traits.iter().find_map(|text| text.parse::<u8>().ok());
            hero.weapon = Weapon {
                kind,
                plus: plus.unwrap_or(0).into(),
            };
        }
    }
}

fn find<T: Entry>(table: &Table<T>, piece: &KitPiece) -> Option<Handle<T>> {
    table.named(piece.id.strip_prefix(T::KIND)?.strip_prefix('.')?)
}
