//! The view for the terminal.

use std::fmt::{self, Display, Formatter};

use crate::content::{Attribute, STEPS, Supply};
use crate::rules::Door;
use crate::view::{LikelyLoot, View};

impl Display for LikelyLoot {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{}%: {}", self.chance, self.name)?;
        match self.amount {
            (1, 1) => Ok(()),
            (least, most) => write!(out, ", {least} to {most}"),
        }
    }
}

impl Display for View {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let (room, rooms) = self.stage_rooms.unwrap_or((self.location.step, STEPS));
        let (depth, name) = (self.location.depth, &self.location.level().name);
        writeln!(
            out,
            "Depth {depth}, {name}, room {room} of {rooms}: {}",
            self.room.template.name
        )?;
        self.write_hero(out)?;
        for (door, number) in self.room.doors.iter().zip(1..) {
            self.write_door(out, number, door)?;
        }
        for (item, number) in self.offer.iter().zip(1..) {
            writeln!(
                out,
                "choose {number}: {} ({})",
                item.name,
                self.ruleset.facts(*item)
            )?;
        }
        Ok(())
    }
}

impl View {
    fn write_hero(&self, out: &mut Formatter) -> fmt::Result {
        let hero = &self.hero;
        let (experience, next) = (hero.experience, hero.next_level_at());
        let (food, drink) = (hero.stock(Supply::Food), hero.stock(Supply::Drink));
        write!(
            out,
            "{}, level {} ({experience}/{next})",
            hero.class.name, hero.level
        )?;
        write!(out, "  health {}/{}", hero.health, hero.most_health())?;
        writeln!(out, "  food {food}  drink {drink}  coins {}", hero.coins)?;
        writeln!(out, "Stats: {}", hero.fighting_stats())?;
        let attributes = Attribute::ALL
            .map(|attribute| format!("{} {}", attribute.name(), hero.attribute(attribute)));
        writeln!(
            out,
            "{}; {} points to spend",
            attributes.join(", "),
            hero.points
        )?;
        let worn: Vec<&str> = hero.outfit().map(|item| item.get().id.as_str()).collect();
        writeln!(out, "Worn: {}", worn.join(", "))?;
        let stacks = hero.inventory.stacks().iter().map(|(item, count)| {
            let flag = if self.is_upgrade(*item) {
                " (upgrade)"
            } else {
                ""
            };
            format!("{count} {}{flag}", item.id)
        });
        writeln!(out, "Pack: {}", stacks.collect::<Vec<_>>().join(", "))?;
        let (food, drink) = self.location.level().walk;
        writeln!(out, "Each room takes {food} food and {drink} drink.")?;
        let rest = hero.rest_cost();
        if rest.hours > 0 {
            writeln!(
                out,
                "Rest heals {0} for {1} food and {1} drink.",
                rest.healed, rest.hours
            )?;
        }
        Ok(())
    }

    fn write_door(&self, out: &mut Formatter, number: u32, door: &Door) -> fmt::Result {
        writeln!(out, "[{number}] {door}")?;
        if let Some(foe) = door.foe() {
            let odds = self.hero.odds(door);
            let loot: Vec<String> = self
                .likely_loot(foe)
                .iter()
                .map(ToString::to_string)
                .collect();
            writeln!(
                out,
                "    win {}, lose about {:.1} health; {}",
                odds.percent(),
                odds.loss,
                foe.stats
            )?;
            writeln!(
                out,
                "    {} experience; {}",
                foe.experience_for(&self.hero.fighting_stats()),
                loot.join("; ")
            )?;
        }
        match door.prize().map(|item| self.ruleset.facts(item)) {
            Some(facts) if !facts.is_empty() => writeln!(out, "    prize: {facts}"),
            Some(_) => Ok(()),
            None => writeln!(out, "    {}", door.text()),
        }
    }
}
