//! The view as text, for the terminal.

use std::fmt;

use grid::{Grid, Point};

use super::shortcut::typed_skill;
use crate::content::{EnemyKind, Mind};
use crate::rules::Action;
use crate::view::{OfferView, View};

/// Of a skill's targets, the terminal tells the result for so many.
const MOST_AIMS_TOLD: usize = 6;

/// A letter that no tile or item uses, for each mind.
pub(super) fn enemy_glyph(kind: &EnemyKind) -> char {
    match kind.mind {
        Mind::Coward => 'c',
        Mind::Skirmisher => 'k',
        Mind::Sentinel => 'n',
        Mind::Brute => 'b',
        Mind::Stalker => 't',
        Mind::Ambusher => 'a',
        Mind::Warden => 'W',
        Mind::Boss => 'B',
    }
}

impl View {
    fn drawing(&self) -> Grid<char> {
        let mut drawing = self.map.map(|cell| {
            cell.terrain(self.ruleset)
                .map_or(cell.tile.glyph(), |terrain| terrain.glyph)
        });
        let items = self
            .items
            .iter()
            .map(|pickup| (pickup.at, pickup.item.glyph()));
        let marks = self.marks.iter().map(|mark| (mark.at, '*'));
        let enemies = self
            .enemies
            .iter()
            .map(|enemy| (enemy.at, enemy_glyph(&enemy.kind)));
        let layers: Vec<(Point, char)> = items
            .chain(marks)
            .chain(enemies)
            .chain([(self.hero.at, '@')])
            .collect();
        for (at, glyph) in layers {
            drawing[at] = glyph;
        }
        drawing
    }

    fn write_hero(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hero = &self.hero;
        write!(
            f,
            "Health {}/{} | {} ({} damage)",
            hero.health, hero.max_health, hero.weapon, hero.damage
        )?;
        write!(f, " | Potions {} | Gold {}", hero.potions, hero.gold)?;
        for key in &hero.keys {
            write!(f, " | {key} key")?;
        }
        for (status, amount) in &hero.statuses {
            write!(f, " | {} {amount}", status.name())?;
        }
        if !hero.boons.is_empty() {
            let names: Vec<&str> = hero
                .boons
                .iter()
                .map(|boon| boon.get().name.as_str())
                .collect();
            write!(f, "\nBoons: {}", names.join(", "))?;
        }
        Ok(())
    }

    fn write_legend(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut foes: Vec<_> = self.enemies.iter().map(|enemy| enemy.kind).collect();
        foes.sort();
        foes.dedup();
        for kind in foes {
            write!(f, "\n{} {}: {}", enemy_glyph(&kind), kind.name, kind.text)?;
            for quirk in &kind.quirks {
                write!(f, " {}", quirk.text())?;
            }
        }
        let mut kinds: Vec<_> = self.ground.iter().map(|(_, terrain)| *terrain).collect();
        kinds.sort();
        kinds.dedup();
        for terrain in kinds {
            write!(f, "\n{} {}: {}", terrain.glyph, terrain.name, terrain.text)?;
        }
        Ok(())
    }

    /// Each skill, and the whole result of aiming it at the tiles where it would do most.
    fn write_skills(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (slot, held) in (0..).zip(&self.hero.skills) {
            let about = self.inspect_skill(*held);
            write!(
                f,
                "\n{}. {}: {}",
                slot + 1,
                about.name,
                about.lines.join(" ")
            )?;
            let outlook = |at| Some((at, self.outlook(Action::Skill { slot, at })?));
            let mut aims: Vec<_> = self.targets(slot).into_iter().filter_map(outlook).collect();
            aims.sort_by_key(|(_, outlook)| {
                std::cmp::Reverse((outlook.kills(), outlook.fates.len()))
            });
            // Of those that touch no enemy, one is enough to show how the skill is typed.
            let telling = aims.iter().filter(|(_, outlook)| !outlook.fates.is_empty());
            for (at, outlook) in aims.iter().take(telling.count().clamp(1, MOST_AIMS_TOLD)) {
                let typed = typed_skill(slot, *at - self.hero.at);
                write!(
                    f,
                    "\n   {typed}: {} {}",
                    outlook.summary(),
                    outlook.lines.join(" ")
                )?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{}, {}: {}",
            self.whereabouts(),
            self.theme.name,
            self.theme.text
        )?;
        for twist in self.stage.iter().flat_map(|stage| &stage.twists) {
            writeln!(f, "{}: {}", twist.name, twist.text)?;
        }
        let mut rows = self.drawing().rows();
        rows.retain(|row| !row.trim().is_empty());
        let indent = rows
            .iter()
            .map(|row| row.len() - row.trim_start().len())
            .min()
            .unwrap_or(0);
        for row in rows {
            writeln!(f, "{}", row[indent..].trim_end())?;
        }
        self.write_hero(f)?;
        match &self.offer {
            Some(offer) => write!(f, "\n{offer}"),
            None => {
                for line in self.surroundings() {
                    write!(f, "\n{line}")?;
                }
                self.write_legend(f)?;
                self.write_skills(f)?;
                write!(
                    f,
                    "\nw a s d move or attack, . waits, p drinks. * will be hit next turn."
                )?;
                if !self.hero.skills.is_empty() {
                    write!(f, " A skill's number and some steps aim it: 1 ddw.")?;
                }
                Ok(())
            }
        }
    }
}

impl fmt::Display for OfferView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.title, self.text)?;
        for (card, number) in self.cards.iter().zip(1..) {
            write!(f, "\n  {number}. {}", card.name)?;
            if card.price > 0 {
                write!(f, " ({} gold)", card.price)?;
            }
            write!(f, ": {}", card.text)?;
            for (label, value) in &card.facts {
                write!(f, " {label}: {value}.")?;
            }
            for row in &card.comparison {
                write!(
                    f,
                    "\n       {:<8}{:<19}-> {}",
                    row.label, row.held, row.offered
                )?;
            }
        }
        Ok(())
    }
}
