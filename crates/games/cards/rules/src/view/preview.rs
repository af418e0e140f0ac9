//! What an action would do, found by playing it on the redacted copy.

use grid::{Dir, Point};

use super::snapshot::View;
use crate::rules::{Action, Cards, Cost, Event, Harm, Hit, Refusal};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    /// The tiles that a card strikes.
    pub tiles: Vec<Point>,
    /// All that each enemy takes before any moves, with the tile that it stands on now.
    pub hits: Vec<Hit>,
    /// The same for the rest of the turn: from fire, traps, helpers and other enemies.
    pub later: Vec<Hit>,
    pub loss: Loss,
    /// No enemy moves.
    pub is_quick: bool,
}

/// What the hero loses in one action, to enemies that are in sight or have marked a tile that is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Loss {
    pub health: i32,
    pub shield: i32,
    /// The health that a reshuffle costs, apart from that.
    pub toll: i32,
    pub wards: i32,
    pub is_fatal: bool,
}

impl View {
    pub fn preview(&self, action: Action) -> Result<Preview, Refusal> {
        self.rehearse(self.game.clone(), action)
    }

    /// The cost of ending this turn on `at`: by waiting, by a step, or as if the hero had leapt there.
    pub fn loss_at(&self, at: Point) -> Loss {
        let mut steps = Dir::ALL.into_iter();
        let step = steps.find(|dir| self.hero.at.step(*dir) == at);
        let preview = match step {
            _ if at == self.hero.at => self.preview(Action::Wait),
            _ if !self.tile(at).is_open() || self.enemy_at(at).is_some() => Err(Refusal::NoRoom),
            Some(dir) => self.preview(Action::Move(dir)),
            None => {
                let mut game = self.game.clone();
                game.hero.at = at;
                self.rehearse(game, Action::Wait)
            }
        };
        preview.unwrap_or_default().loss
    }

    fn rehearse(&self, mut game: Cards, action: Action) -> Result<Preview, Refusal> {
        if self.ending.is_some() {
            return Ok(Preview::default());
        }
        let cost = game.hero_acts(action)?;
        let own = game.events.len();
        game.dungeon_answers(cost);
        let (now, later) = game.events.split_at(own);
        let mut preview = Preview {
            hits: self.hits_among(now),
            later: self.hits_among(later),
            is_quick: cost == Cost::Moment,
            ..Preview::default()
        };
        preview.loss.is_fatal = game.hero.health == 0;
        for event in &game.events {
            match event {
                Event::Played { tiles, .. } => preview.tiles.clone_from(tiles),
                Event::Reshuffled { toll } => preview.loss.toll += toll,
                Event::Warded => preview.loss.wards += 1,
                Event::Hurt {
                    damage, blocked, ..
                }
                | Event::Suffered { damage, blocked } => {
                    preview.loss.health += damage;
                    preview.loss.shield += blocked;
                }
                _ => {}
            }
        }
        Ok(preview)
    }

    /// For each enemy that is there now, and is hit.
    fn hits_among(&self, events: &[Event]) -> Vec<Hit> {
        let mut hits = Vec::new();
        for enemy in &self.enemies {
            let mut hit = Hit {
                enemy: enemy.id,
                at: enemy.at,
                damage: 0,
                is_combo: false,
                kills: false,
            };
            for event in events {
                match event {
                    Event::Hit { foe, damage, harm } if foe.id == enemy.id => {
                        hit.damage += damage;
                        hit.is_combo |= *harm == Harm::Combo;
                    }
                    Event::Killed(foe) => hit.kills |= foe.id == enemy.id,
                    _ => {}
                }
            }
            hits.extend((hit.damage > 0).then_some(hit));
        }
        hits
    }
}

impl Preview {
    /// In short sentences, for a raised card.
    pub fn describe(&self) -> String {
        let Loss {
            health,
            shield,
            toll,
            wards,
            is_fatal,
        } = self.loss;
        let mut sentences = Vec::new();
        sentences.extend(self.is_quick.then(|| "Takes no turn.".to_owned()));
        sentences.extend(match (health, shield) {
            _ if is_fatal => Some("You would die.".to_owned()),
            (0, 0) => (!self.is_quick && wards == 0).then(|| "Nothing hits you.".to_owned()),
            (0, _) => Some(format!("Your shield takes {shield}.")),
            _ => Some(format!("You take {health}.")),
        });
        sentences.extend((toll > 0).then(|| format!("The reshuffle costs {toll}.")));
        sentences.extend(match wards {
            0 => None,
            1 => Some("A ward breaks.".to_owned()),
            _ => Some(format!("{wards} wards break.")),
        });
        sentences.join(" ")
    }
}
