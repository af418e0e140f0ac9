//! The view as the terminal shows it.

use std::fmt;

use grid::{Dir, Point, Rect};

use crate::content::{Aim, Card};
use crate::rules::{Action, Prompt, Service};
use crate::view::View;

/// How much of the map is drawn, to each side of the hero.
const WINDOW: Point = Point::new(24, 9);
const LEGEND: &str = "+ door, ! boss's door, & bonfire, $ chest, % strongbox, 0 crate, ^ pit, x marked, ? your card, H helper.";
const STAGE_LEGEND: &str = "0 crate, ^ pit, ~ lava, x marked, ? your card, H helper.";

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(camp) = &self.camp {
            writeln!(f, "At the bonfire.")?;
            writeln!(f, "Deck: {}", Card::write_deck(camp.deck()))?;
            return write!(f, "Pack: {}", Card::write_deck(camp.spare()));
        }
        if let Some(prompt) = &self.prompt {
            return self.write_prompt(f, prompt);
        }
        self.write_map(f)?;
        if self.turn == 0 && self.stage.is_some() {
            writeln!(f, "{STAGE_LEGEND}")?;
        } else if self.turn == 0 && self.is_drafted() {
            writeln!(f, "{LEGEND}")?;
        }
        self.write_figures(f)?;
        self.write_hand(f)?;
        self.write_steps(f)?;
        let [draw, discards, spare] = [&self.draw, &self.discards, &self.spare].map(Vec::len);
        let (toll, outlook) = (self.toll, self.outlook());
        write!(
            f,
            "Deck {draw}, discards {discards}, pack {spare}. A reshuffle costs {toll}. {outlook}"
        )
    }
}

impl View {
    fn write_map(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let window = match self.game.fight.arena {
            Some(room) => room.grown(1),
            None => Rect::spanning(self.hero.at - WINDOW, self.hero.at + WINDOW),
        };
        if self.game.fight.arena.is_some() {
            let ruler = (window.min.x..=window.max.x).map(|x| (x % 10).to_string());
            writeln!(f, "   {}", ruler.collect::<String>())?;
        }
        for y in window.min.y..=window.max.y {
            let row = (window.min.x..=window.max.x).map(|x| self.glyph_at(Point::new(x, y)));
            let row: String = row.collect();
            if self.game.fight.arena.is_some() {
                writeln!(f, "{y:2} {row}")?;
            } else if !row.trim().is_empty() {
                writeln!(f, "{}", row.trim_end())?;
            }
        }
        Ok(())
    }

    fn glyph_at(&self, at: Point) -> char {
        match (self.enemy_at(at), self.lying_at(at)) {
            (Some(enemy), _) => enemy.breed.glyph(),
            _ if at == self.hero.at => '@',
            (_, Some(lying)) if lying.is_helper() => 'H',
            _ if self.marks.iter().any(|(mark, _)| *mark == at) => 'x',
            (_, Some(_)) => '?',
            _ => self
                .sleeper_at(at)
                .map_or(self.tile(at).glyph(), |breed| breed.glyph()),
        }
    }

    fn write_figures(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (hero, Point { x, y }) = (&self.hero, self.hero.at);
        let (health, most, shield) = (hero.health, hero.max_health, hero.shield);
        writeln!(
            f,
            "You at {x},{y}. Health {health}/{most}, shield {shield}."
        )?;
        for enemy in &self.enemies {
            let (glyph, name, Point { x, y }) = (enemy.breed.glyph(), &enemy.breed.name, enemy.at);
            writeln!(f, "{glyph} {name} at {x},{y}. {}", self.enemy_facts(enemy))?;
        }
        for lying in &self.lying {
            let (name, Point { x, y }) = (lying.card.name(), lying.at);
            match lying.is_helper() {
                true => writeln!(f, "H {name} at {x},{y}. Health {}.", lying.health)?,
                false => writeln!(f, "? {name} lies at {x},{y}.")?,
            }
        }
        for power in &self.powers {
            writeln!(f, "In force: {}. {}", power.name(), power.describe_play())?;
        }
        if let Some(stage) = &self.stage {
            for twist in &stage.twists {
                writeln!(f, "{}: {}", twist.name, twist.text)?;
            }
            let (place, wards) = (self.place().unwrap_or_default(), stage.wards);
            let line = format!("{place}. Wards: {wards}. {}", self.forewarning());
            writeln!(f, "{}", line.trim_end())?;
        } else if self.game.stage.lava_in > 0 {
            writeln!(f, "{}", self.forewarning())?;
        }
        if let Some(chain) = self.chain {
            let (suit, most) = (chain.suit.name(), self.longest_chain());
            writeln!(f, "Chain: {suit}, {} of {most}.", chain.length)?;
        }
        if hero.honed > 0 {
            writeln!(f, "Your next attack deals {} more.", hero.honed)?;
        }
        Ok(())
    }

    fn write_hand(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for slot in self.slots() {
            let Some(card) = self.card_in(slot) else {
                continue;
            };
            let (play, chain) = (card.describe_play(), card.describe_chain(self.link(slot)));
            let hindrance = self.hindrance(slot).filter(|_| self.is_hunted);
            let hindrance = hindrance.map(|why| why.to_string()).unwrap_or_default();
            let line = format!("{}. {}: {play} {chain} {hindrance}", slot + 1, titled(card));
            writeln!(f, "{}", line.trim_end())?;
            if self.is_hunted && matches!(card.kind().aim, Aim::Hero | Aim::Enemy) {
                for (target, _) in self.plays(slot) {
                    self.write_preview(f, Action::Play { slot, target })?;
                }
            }
        }
        Ok(())
    }

    fn write_steps(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_hunted {
            writeln!(f, "Steps:")?;
            for dir in Dir::ALL {
                self.write_preview(f, Action::Move(dir))?;
            }
        }
        Ok(())
    }

    /// Writes nothing of an action that would be refused.
    fn write_preview(&self, f: &mut fmt::Formatter<'_>, action: Action) -> fmt::Result {
        let Ok(preview) = self.preview(action) else {
            return Ok(());
        };
        let hits = preview.hits.iter().chain(&preview.later);
        let (dealt, kills) = hits.fold((0, 0), |(dealt, kills), hit| {
            (dealt + hit.damage, kills + i32::from(hit.kills))
        });
        let outcome = preview.describe();
        match (dealt, kills) {
            (0, _) => writeln!(f, "   {action}: {outcome}"),
            (_, 0) => writeln!(f, "   {action}: Enemies take {dealt}. {outcome}"),
            _ => writeln!(
                f,
                "   {action}: Enemies take {dealt}, which kills {kills}. {outcome}"
            ),
        }
    }

    fn write_prompt(&self, f: &mut fmt::Formatter<'_>, prompt: &Prompt) -> fmt::Result {
        let (health, most) = (self.hero.health, self.hero.max_health);
        writeln!(
            f,
            "Health {health}/{most}. Deck: {}",
            Card::write_deck(&self.deck())
        )?;
        for (card, number) in prompt.cards().iter().zip(1..) {
            writeln!(f, "{number}. {}: {}", titled(*card), card.describe())?;
        }
        match prompt {
            Prompt::Bonfire { used } => {
                writeln!(f, "Services used: {} of 2.", used.len())?;
                if !used.contains(&Service::Sleep) {
                    writeln!(f, "Sleep heals {}.", self.healing_of_sleep())?;
                }
            }
            Prompt::Ladder => writeln!(
                f,
                "Climbing keeps {} points and {} finds. Dying below halves the points and loses the unsealed finds.",
                self.points,
                self.haul.len()
            )?,
            Prompt::Offer(_) | Prompt::Merge { .. } => {}
        }
        let answers: Vec<String> = self.answers().iter().map(Action::to_string).collect();
        write!(f, "{} Type: {}", self.outlook(), answers.join(", "))
    }
}

/// Its name, and its suit if it has one.
fn titled(card: Card) -> String {
    match card.kind().suit {
        Some(suit) => format!("{} ({})", card.name(), suit.name()),
        None => card.name(),
    }
}
