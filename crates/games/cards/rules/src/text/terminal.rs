//! The view as the terminal shows it.

use std::fmt;

use grid::{Point, Rect};

use crate::content::Card;
use crate::view::{View, enemy_facts};

/// How much of the map is drawn, to each side of the hero.
const WINDOW: Point = Point::new(24, 9);

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(camp) = &self.camp {
            writeln!(
                f,
                "At the bonfire.\nDeck: {}",
                Card::write_deck(camp.deck())
            )?;
            return write!(f, "Pack: {}", Card::write_deck(camp.spare()));
        }
        self.write_map(f)?;
        let (hero, Point { x, y }) = (&self.hero, self.hero.at);
        let (health, most, shield) = (hero.health, hero.max_health, hero.shield);
        writeln!(
            f,
            "You at {x},{y}. Health {health}/{most}, shield {shield}."
        )?;
        for enemy in &self.enemies {
            let (glyph, name, Point { x, y }) = (enemy.glyph(), &enemy.breed.name, enemy.at);
            writeln!(f, "{glyph} {name} at {x},{y}. {}", enemy_facts(enemy))?;
        }
        for (card, number) in self.hand.iter().zip(1..) {
            if let Some(card) = card {
                writeln!(f, "{number}. {}: {}", card.name(), card.describe())?;
            }
        }
        let [draw, discards, spare] = [&self.draw, &self.discards, &self.spare].map(Vec::len);
        let toll = self.toll;
        write!(
            f,
            "Deck {draw}, discards {discards}, pack {spare}. A reshuffle costs {toll}."
        )
    }
}

impl View {
    fn write_map(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let window = Rect::spanning(self.hero.at - WINDOW, self.hero.at + WINDOW);
        for y in window.min.y..=window.max.y {
            let row = (window.min.x..=window.max.x).map(|x| self.glyph_at(Point::new(x, y)));
            let row: String = row.collect();
            if !row.trim().is_empty() {
                writeln!(f, "{}", row.trim_end())?;
            }
        }
        Ok(())
    }

    fn glyph_at(&self, at: Point) -> char {
        match self.field().enemy_at(at) {
            Some(enemy) => enemy.glyph(),
            None if at == self.hero.at => '@',
            None if self.marks.iter().any(|(mark, _)| *mark == at) => 'x',
            None => self.tile(at).glyph(),
        }
    }
}
