//! The figures of danger. Each comes from playing an action on the redacted run.

use grid::{Dir, Point};

use super::model::{Cost, View};
use crate::rules::{Action, Event, Forecast};

/// An enemy's hit on the hero, with what the ward would take of it.
struct Hit {
    by: u32,
    at: Point,
    damage: i32,
    /// It took the last of the hero's health, so it may have been harder than that.
    is_cut_short: bool,
}

impl View {
    /// `None` if the action would be refused, or leaves the floor.
    pub fn forecast(&self, action: Action) -> Option<Forecast> {
        self.known.forecast(action)
    }

    /// The tiles at which a skill could be used now, in reading order.
    pub fn targets(&self, slot: u8) -> Vec<Point> {
        match self.offer {
            Some(_) => Vec::new(),
            None => self.known.targets(slot),
        }
    }

    /// Fills in [`View::costs`], and makes the damage shown for each enemy and mark what it would really be.
    pub(crate) fn with_costs(mut self) -> Self {
        let hero = self.hero.at;
        let has_ground_near = hero
            .neighbours()
            .into_iter()
            .chain([hero])
            .any(|at| self.terrain_at(at).is_some());
        if self.enemies.is_empty() && !has_ground_near {
            return self;
        }
        let steps = Dir::ALL.map(|dir| (Action::Move(dir), hero.step(dir)));
        let mut hits = Vec::new();
        for (action, at) in [(Action::Wait, hero), (Action::Drink, hero)]
            .into_iter()
            .chain(steps)
        {
            let Some(forecast) = self.forecast(action) else {
                continue;
            };
            hits.extend(hits_in(&forecast.events));
            self.costs.push(Cost {
                action,
                at,
                blow: self.enemy_at(at).is_some() || self.known.standing_at(at).is_some(),
                health: forecast.cost,
                struck: forecast.is_struck,
                fatal: forecast.is_fatal,
            });
        }
        for enemy in &mut self.enemies {
            enemy.damage = hardest(hits.iter().filter(|hit| hit.by == enemy.id), enemy.damage);
        }
        for mark in &mut self.marks {
            let here = hits
                .iter()
                .filter(|hit| hit.by == mark.by && hit.at == mark.at);
            mark.damage = hardest(here, mark.damage);
        }
        self
    }
}

fn hits_in(events: &[Event]) -> impl Iterator<Item = Hit> {
    events.iter().enumerate().filter_map(|(index, event)| {
        let Event::HeroHurt {
            at,
            amount,
            warded,
            by: Some(foe),
        } = *event
        else {
            return None;
        };
        let next = events[index + 1..]
            .iter()
            .find(|next| !matches!(next, Event::Triggered { .. }));
        Some(Hit {
            by: foe.id,
            at,
            damage: amount + warded,
            is_cut_short: matches!(next, Some(Event::Died | Event::Revived)),
        })
    })
}

fn hardest<'a>(hits: impl Iterator<Item = &'a Hit>, as_things_stand: i32) -> i32 {
    let whole = |hit: &Hit| {
        if hit.is_cut_short {
            hit.damage.max(as_things_stand)
        } else {
            hit.damage
        }
    };
    hits.map(whole).max().unwrap_or(as_things_stand)
}
