//! The view for the terminal.

use std::fmt::{self, Display, Formatter};

use crate::content::{Attribute, Kind, Supply};
use crate::rules::{Door, Foe, RestCost};
use crate::view::{CampTerms, LikelyLoot, Odds, View};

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
        let (depth, name) = (self.location.depth, &self.location.level().name);
        match self.rooms() {
            (0, _) => writeln!(out, "Depth {depth}, {name}: the head of the stairs")?,
            (room, rooms) => {
                let title = &self.room.template.name;
                writeln!(
                    out,
                    "Depth {depth}, {name}, room {room} of {rooms}: {title}"
                )?;
            }
        }
        self.write_hero(out)?;
        self.write_belongings(out)?;
        match self.has_stakes() {
            true => self.write_stakes(out)?,
            false => self.write_upkeep(out)?,
        }
        if let Some(prompt) = self.prompt() {
            return self.write_prompt(out, prompt);
        }
        if self.ending.is_some() && self.has_stakes() {
            return writeln!(out, "{} {}", self.luck(), self.luck().verdict());
        }
        for (door, number) in self.room.doors.iter().zip(1..) {
            self.write_door(out, number, door)?;
        }
        Ok(())
    }
}

impl View {
    fn write_hero(&self, out: &mut Formatter) -> fmt::Result {
        let hero = &self.hero;
        let (food, drink) = (hero.stock(Supply::Food), hero.stock(Supply::Drink));
        write!(out, "{}, level {}", hero.class.name, hero.level)?;
        write!(out, "  health {}/{}", self.health(), hero.most_health())?;
        writeln!(out, "  food {food}  drink {drink}  coins {}", hero.coins)?;
        writeln!(out, "Stats: {}", hero.fighting_stats())?;
        let attributes = Attribute::ALL
            .map(|attribute| format!("{} {}", attribute.name(), hero.attribute(attribute)));
        writeln!(out, "{}", attributes.join(", "))
    }

    fn write_belongings(&self, out: &mut Formatter) -> fmt::Result {
        let hero = &self.hero;
        let worn: Vec<&str> = hero.outfit().map(|item| item.get().id.as_str()).collect();
        writeln!(out, "Worn: {}", worn.join(", "))?;
        let stacks = hero.inventory.stacks().iter();
        let stacks = stacks
            .filter(|(item, _)| item.kind != Kind::Charm)
            .map(|(item, count)| {
                let flag = if self.is_upgrade(*item) {
                    " (upgrade)"
                } else {
                    ""
                };
                format!("{count} {}{flag}", item.id)
            });
        writeln!(out, "Pack: {}", stacks.collect::<Vec<_>>().join(", "))?;
        for charm in hero.charms() {
            let flag = if hero.is_spent(charm) { " (used)" } else { "" };
            writeln!(
                out,
                "Charm {}{flag}: {}",
                charm.id,
                self.ruleset.facts(charm)
            )?;
        }
        Ok(())
    }

    fn write_stakes(&self, out: &mut Formatter) -> fmt::Result {
        let hero = &self.hero;
        write!(out, "Candles {} of {}", hero.candles, hero.most_candles())?;
        writeln!(out, "  pot {}  streak {}", hero.pot, hero.streak)?;
        if let Some(warning) = self.toll_warning() {
            writeln!(out, "{warning}")?;
        }
        for twist in self.twists() {
            writeln!(out, "{}: {}", twist.name, twist.text)?;
        }
        match self.boss().zip(self.boss_odds()) {
            Some((boss, odds)) => {
                writeln!(
                    out,
                    "Boss: {}, win {}; {}",
                    boss.monster.name,
                    odds.percent(),
                    boss.stats
                )
            }
            None => Ok(()),
        }
    }

    fn write_upkeep(&self, out: &mut Formatter) -> fmt::Result {
        let hero = &self.hero;
        let (experience, next) = (hero.experience, hero.next_level_at());
        writeln!(
            out,
            "Experience {experience} of {next}; {} points to spend",
            hero.points
        )?;
        let (food, drink) = self.location.level().walk;
        writeln!(out, "Each room takes {food} food and {drink} drink.")?;
        match hero.rest_cost() {
            RestCost { hours: 0, .. } => Ok(()),
            RestCost { hours, healed } => {
                writeln!(
                    out,
                    "Rest heals {healed} for {hours} food and {hours} drink."
                )
            }
        }
    }

    fn write_door(&self, out: &mut Formatter, number: u32, door: &Door) -> fmt::Result {
        writeln!(out, "[{number}] {door}")?;
        let odds = self.odds(door);
        match door {
            Door::Foe(foe) => {
                let (percent, loss) = (odds.percent(), odds.loss);
                writeln!(
                    out,
                    "    win {percent}, lose about {loss:.1} health; {}",
                    foe.stats
                )?;
                self.write_reward(out, foe)?;
            }
            Door::Camp => {
                let CampTerms { banks, heals, .. } = self.camp_terms();
                writeln!(out, "    banks {banks}, heals {heals}")?;
            }
            _ if odds.loss > 0.0 => writeln!(out, "    the walk costs {:.0} health", odds.loss)?,
            _ => {}
        }
        if let Some(warning) = odds.warning() {
            writeln!(out, "    {warning}")?;
        }
        match door.prize() {
            Some(item) => writeln!(
                out,
                "    prize: {}",
                self.described(item, self.boss_odds_behind(door))
            ),
            None => writeln!(out, "    {}", door.text()),
        }
    }

    fn write_reward(&self, out: &mut Formatter, foe: &Foe) -> fmt::Result {
        if self.has_stakes() {
            for (stat, amount) in foe.stats.traits() {
                writeln!(out, "    {}: {}", stat.name(), stat.explain(amount))?;
            }
            return writeln!(out, "    adds {} to the pot", self.pays(&Door::Foe(*foe)));
        }
        let mut rewards = vec![format!("{} experience", self.experience_from(foe))];
        rewards.extend(self.likely_loot(foe).iter().map(ToString::to_string));
        writeln!(out, "    {}", rewards.join("; "))
    }
}

impl Odds {
    /// For a door that may kill by hunger or thirst, whatever its chance to win.
    pub fn warning(&self) -> Option<String> {
        let chance = self.death_percent();
        (self.starvation() > 1e-6).then(|| format!("With hunger and thirst, {chance} to die."))
    }
}
