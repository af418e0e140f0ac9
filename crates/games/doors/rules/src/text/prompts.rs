//! What is being asked, for the terminal.

use std::fmt::{self, Formatter};

use engine::content::Handle;

use crate::content::{Attribute, Item, Kind};
use crate::rules::{Action, Command, Prompt};
use crate::view::{Odds, View};

impl View {
    pub(super) fn write_prompt(&self, out: &mut Formatter, prompt: Prompt) -> fmt::Result {
        match prompt {
            Prompt::Nerve => self.write_nerve(out),
            Prompt::Pick => self.write_pick(out),
            Prompt::Swap(item) => self.write_swap(out, item),
            Prompt::Camp => self.write_camp(out),
        }
    }

    fn write_nerve(&self, out: &mut Formatter) -> fmt::Result {
        let (Some(nerve), Some(odds)) = (self.nerve(), self.nerve_odds()) else {
            return Ok(());
        };
        let (foe, left) = (nerve.foe.monster.mention(), nerve.fight.now().foe.health);
        writeln!(out, "The dice stop, with {foe} at {left} health.")?;
        writeln!(
            out,
            "[1] fight on: {} to win; a loss snuffs a candle",
            odds.percent()
        )?;
        writeln!(
            out,
            "[2] flee: keep the candle and your wounds, and spill the pot"
        )
    }

    fn write_pick(&self, out: &mut Formatter) -> fmt::Result {
        for (item, number) in self.offer().iter().zip(1..) {
            writeln!(out, "choose {number}: {}", self.weighed(*item))?;
        }
        match self.preview(Command::Sell) {
            Some(sold) => writeln!(
                out,
                "sell: take {} coins instead",
                sold.hero.coins - self.hero.coins
            ),
            None => Ok(()),
        }
    }

    fn write_swap(&self, out: &mut Formatter, item: Handle<Item>) -> fmt::Result {
        writeln!(out, "Found: {}", self.described(item, None))?;
        for (command, number) in self.legal_commands().into_iter().zip(1..) {
            let Some(after) = self.preview(command) else {
                continue;
            };
            let (action, coins) = (Action::from(command), after.hero.coins - self.hero.coins);
            writeln!(
                out,
                "[{number}] {action}: +{coins} coins{}",
                boss_note(after.boss_odds())
            )?;
        }
        Ok(())
    }

    fn write_camp(&self, out: &mut Formatter) -> fmt::Result {
        let price = self.hero.training_price().unwrap_or_default();
        writeln!(out, "Camp. A point of an attribute costs {price} coins.")?;
        for attribute in Attribute::ALL {
            let note = boss_note(self.boss_odds_after(Command::Raise(attribute)));
            let gives = self.ruleset.tuning.point_of(attribute);
            writeln!(
                out,
                "[{}] raise {}: {gives:+}{note}",
                attribute.key(),
                attribute.id()
            )?;
        }
        for (index, ware) in (0..).zip(self.wares()) {
            let told = self.described(*ware, self.boss_odds_after(Command::Buy(index)));
            writeln!(out, "[{}] buy for {}: {told}", index + 1, ware.price)?;
        }
        for product in self.hero.craftable() {
            writeln!(out, "craft {}: {}", product.id, self.weighed(product))?;
        }
        writeln!(out, "[w] leave")
    }

    fn weighed(&self, item: Handle<Item>) -> String {
        self.described(item, self.boss_odds_with(item))
    }

    /// An item's name and facts, what it would replace, and the chance against the boss if it lasts.
    pub(super) fn described(&self, item: Handle<Item>, boss_odds: Option<Odds>) -> String {
        let lasts = matches!(item.kind, Kind::Gear(_) | Kind::Charm | Kind::Tonic);
        let (name, note) = (&item.name, boss_note(boss_odds.filter(|_| lasts)));
        let facts = self.ruleset.facts(item);
        match item.slot().and_then(|slot| self.hero.worn(slot)) {
            Some(worn) => {
                let (old, its) = (worn.name.to_lowercase(), self.ruleset.facts(worn));
                format!("{name} ({facts}), in place of your {old} ({its}){note}")
            }
            None => format!("{name} ({facts}){note}"),
        }
    }
}

fn boss_note(odds: Option<Odds>) -> String {
    odds.map_or_else(String::new, |odds| format!("; boss {}", odds.percent()))
}
