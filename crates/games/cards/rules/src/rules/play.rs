//! Playing a card.

use grid::{Point, Rect, distances};

use super::action::Refusal;
use super::aim::Hit;
use super::ending::Ending;
use super::enemy::Intent;
use super::event::{Event, Harm};
use super::piles::is_recall;
use super::state::Cards;
use super::tile::Tile;
use crate::content::{Aim, Card, Effect};

const BURN_TURNS: i32 = 3;
/// Turns for which the boss cannot be stunned again.
const BOSS_STEADINESS: i32 = 6;

impl Cards {
    /// False for a card that would be wasted, such as a salve at full health.
    pub(crate) fn is_of_use(&self, card: Card) -> bool {
        let helps = |effect: &Effect| match effect {
            Effect::Heal(_) => self.hero.wounds() > 0,
            Effect::Shield(_) => self.hero.room_for_shield() > 0,
            Effect::Recall => self.piles.discards.iter().any(|card| !is_recall(*card)),
            Effect::Redraw => !self.piles.draw.is_empty(),
            Effect::Escape => !self.course.plan.is_den,
            _ => true,
        };
        card.kind().aim != Aim::Hero || card.has(helps)
    }

    pub(super) fn play(&mut self, slot: u8, target: Option<Point>) -> Result<(), Refusal> {
        let card = self.card_in(slot)?;
        let forecast = self.field().forecast(card, target)?;
        if !self.is_of_use(card) {
            return Err(Refusal::Useless);
        }
        let (from, target) = (self.hero.at, target.unwrap_or(self.hero.at));
        let tiles = forecast.tiles;
        self.events.push(Event::Played {
            card,
            slot,
            from,
            target,
            tiles,
        });
        self.deeds.plays += 1;

        let kills = forecast.hits.iter().filter(|hit| hit.kills).count() as u32;
        self.deeds.most_kills = self.deeds.most_kills.max(kills);
        if kills == 0 || !card.has(|effect| matches!(effect, Effect::Reap)) {
            self.piles.hand[usize::from(slot)] = None;
            self.piles.retire(card);
        }
        match card.kind().aim {
            Aim::Landing => self.hero.at = target,
            Aim::Lock => self.unlock(target, card),
            Aim::Hero | Aim::Enemy | Aim::Ground => {}
        }
        if !forecast.hits.is_empty() {
            self.hero.honed = 0;
        }
        for effect in &card.kind().effects {
            self.affect_hero(effect, effect.amount(card.level()));
        }
        for hit in forecast.hits {
            self.land(card, hit);
        }
        Ok(())
    }

    fn affect_hero(&mut self, effect: &Effect, amount: i32) {
        match effect {
            Effect::Heal(_) if self.hero.wounds() > 0 => {
                let healed = amount.min(self.hero.wounds());
                self.hero.health += healed;
                self.events.push(Event::Healed(healed));
            }
            Effect::Shield(_) if self.hero.room_for_shield() > 0 => {
                let gained = amount.min(self.hero.room_for_shield());
                self.hero.shield += gained;
                self.events.push(Event::Shielded(gained));
            }
            Effect::Thorns(_) => self.hero.thorns = self.hero.thorns.max(amount),
            Effect::Hone(_) => self.hero.honed += amount,
            Effect::Chart(_) => self.chart(self.hero.at, amount),
            Effect::Guide => self.chart_the_ways(),
            Effect::Redraw => self.piles.redraw(),
            Effect::Recall => self.piles.recall(),
            Effect::Escape => self.end(Ending::Roped),
            _ => {}
        }
    }

    fn land(&mut self, card: Card, hit: Hit) {
        let harm = if hit.is_combo {
            Harm::Combo
        } else {
            Harm::Card
        };
        self.deeds.combos += u32::from(hit.is_combo);
        self.wound(hit.enemy, hit.damage, harm);
        let Some(index) = self.index_of(hit.enemy) else {
            return;
        };
        for effect in &card.kind().effects {
            let (enemy, amount) = (&mut self.enemies[index], effect.amount(card.level()));
            match effect {
                Effect::Burn(_) => {
                    enemy.burn = enemy.burn.max(amount);
                    enemy.burn_turns = BURN_TURNS;
                }
                Effect::Push(_) if !enemy.breed.is_boss() => self.push(index, amount),
                Effect::Stun(_) => self.stun(index, amount),
                _ => {}
            }
        }
    }

    fn push(&mut self, index: usize, tiles: i32) {
        let dir = self.hero.at.facing(self.enemies[index].at);
        for _ in 0..tiles {
            let next = self.enemies[index].at.step(dir);
            if self.is_free(next) {
                self.enemies[index].at = next;
            }
        }
    }

    /// The enemy loses the move that it announced, and then stands stunned for `turns` of the hero's.
    fn stun(&mut self, index: usize, turns: i32) {
        let enemy = &mut self.enemies[index];
        let turns = enemy.stun_taken(turns);
        if turns == 0 {
            return;
        }
        if enemy.breed.is_boss() {
            enemy.cooldown = BOSS_STEADINESS;
        }
        enemy.intent = Intent::Stunned(turns + 1);
        self.events.push(Event::Stunned(enemy.foe()));
    }

    /// Puts on the hero's map all that is not solid rock, and the walls round it.
    pub(super) fn chart(&mut self, centre: Point, radius: i32) {
        for at in Rect::around(centre, radius).points() {
            let is_hollow = self.map.get(at).is_some_and(|tile| *tile != Tile::Wall);
            if is_hollow && centre.is_within(radius, at) {
                for near in Rect::around(at, 1).points() {
                    self.known[near] = self.map[near];
                }
            }
        }
    }

    fn chart_the_ways(&mut self) {
        let (width, height) = (self.map.width(), self.map.height());
        let steps = distances(width, height, [self.hero.at], |at| {
            self.map[at] != Tile::Wall
        });
        let is_goal = |tile| matches!(tile, Tile::LairDoor | Tile::Ladder | Tile::Bonfire);
        let goals = self.map.iter().filter(|(_, tile)| is_goal(**tile));
        let goals: Vec<Point> = goals.map(|(at, _)| at).collect();
        for goal in goals {
            let nearer = |at: &Point| {
                let is_nearer = |next: &Point| steps[*next].is_some() && steps[*next] < steps[*at];
                at.neighbours().into_iter().find(is_nearer)
            };
            for at in std::iter::successors(Some(goal), nearer) {
                self.chart(at, 0);
            }
        }
    }
}
