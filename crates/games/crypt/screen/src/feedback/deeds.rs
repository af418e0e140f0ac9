//! Blows, wounds and gains.

use crypt::content::{Attack, Shape};
use crypt::{Event, Foe, Gait, Item, Status, Wound};
use grid::Point;
use ui::feel::{self, Beat};
use ui::map::{Cue, Stamp};

use super::{BLOOD, CURSE, DUST, EMBERS, Feedback, HEALING, MAGIC, SPARKS};
use crate::scene::HERO;

const MOST_COINS: i32 = 5;

impl Feedback {
    pub(super) fn hero_deed(&mut self, event: &Event) {
        let hero = self.hero;
        match *event {
            Event::HeroMoved { from, to } => self.cue(Cue::Burst {
                from: to,
                at: from,
                colours: DUST,
                count: 2,
            }),
            Event::Waited => self.cue(Cue::Rise {
                at: hero,
                colours: DUST,
                count: 4,
            }),
            Event::HeroStruck { from, foe, .. } => {
                self.cue(Cue::Lunge(HERO, foe.at));
                self.cue(Cue::Swipe {
                    from,
                    to: foe.at,
                    sprite: Stamp::of("crypt.slash"),
                });
            }
            Event::Blocked { foe } => {
                self.burst(foe.at, hero, SPARKS, 8);
                self.write(foe.at, "Blocked", "silver");
            }
            Event::EnemyHurt { foe, amount, wound } => self.wound(foe, amount, wound),
            Event::EnemyAfflicted {
                foe,
                status: Status::Stun,
            } => self.write(foe.at, "Stunned", "gold"),
            Event::EnemyAfflicted {
                foe,
                status: Status::Exposed,
            } => self.write(foe.at, "Exposed", "cyan"),
            Event::EnemyDied { foe } => {
                let shatters = self.delay() + feel::millis(Beat::HitStop);
                self.map.play(Cue::Linger(foe.id, shatters));
                self.cue(Cue::HitStop);
                self.cue_after(shatters, Cue::Shatter(foe.id, hero));
                self.shake(hero, foe.at, 2.0);
            }
            Event::DoorOpened { at, key: Some(_) } => self.sparkle(at, SPARKS),
            Event::SecretNoticed { at } => self.sparkle(at, MAGIC),
            Event::SecretOpened { at } | Event::ChestOpened { at } => {
                self.cue(Cue::Lunge(HERO, at));
                self.burst(hero, at, &["stone", "tan", "silver"], 24);
                self.shake(hero, at, 1.5);
            }
            _ => {}
        }
    }

    pub(super) fn enemy_deed(&mut self, event: &Event) {
        let hero = self.hero;
        match *event {
            Event::EnemyMoved {
                foe,
                to,
                gait: Gait::Blink | Gait::Regrouped,
            } => {
                self.cue(Cue::Materialise(foe.id));
                self.sparkle(foe.at, CURSE);
                self.sparkle(to, CURSE);
            }
            Event::EnemyMoved {
                foe,
                gait: Gait::Leap,
                ..
            } => {
                self.map.play(Cue::Linger(
                    foe.id,
                    self.delay() + feel::millis(Beat::HitStop),
                ));
            }
            Event::EnemyStruck { foe, at } => self.cue(Cue::Lunge(foe.id, at)),
            Event::Unleashed {
                foe,
                attack,
                ref tiles,
            } => self.unleash(foe, attack, tiles),
            Event::Dodged { .. } => self.write(hero, "Dodged", "cyan"),
            Event::Noticed { foe } => self.write(foe.at, "!", "gold"),
            Event::Unmasked { foe } => self.burst(foe.at, foe.at, DUST, 16),
            Event::Escaped { foe } => {
                self.burst(foe.at, foe.at, DUST, 24);
                self.write(foe.at, "Got away", "coral");
            }
            Event::Appeared { foe } => self.sparkle(foe.at, CURSE),
            Event::EnemyHealed { foe, amount } | Event::Mended { foe, amount } => {
                self.write(foe.at, &format!("+{amount}"), "lime")
            }
            Event::GoldStolen { amount, .. } => {
                self.write(hero, &format!("-{amount} gold"), "gold")
            }
            Event::PhaseBegan { foe, .. } => {
                self.burst(foe.at, foe.at, EMBERS, 60);
                self.cue(Cue::Wash("orange"));
                self.shake(foe.at, foe.at, 4.0);
            }
            Event::TrialBegan | Event::Stirred => self.shake(hero, hero, 3.0),
            Event::HeroHurt {
                amount, warded, by, ..
            } => self.hurt(amount, warded, by.map(|foe| foe.at)),
            Event::HeroHarmed {
                at, amount, warded, ..
            } => self.hurt(amount, warded, Some(at)),
            Event::Died => {
                self.cue(Cue::Shatter(HERO, hero));
                self.shake(hero, hero, 5.0);
            }
            _ => {}
        }
    }

    pub(super) fn gain(&mut self, event: &Event) {
        let (hero, pockets) = (self.hero, self.pockets);
        match *event {
            Event::GoldGained { at, amount } => {
                for coin in 0..(amount / 2).clamp(1, MOST_COINS) {
                    self.fly("ui.coin", at, pockets.gold, f64::from(coin));
                }
                if at == hero {
                    self.write(at, &format!("+{amount}"), "gold");
                }
            }
            Event::PickedUp { at, item } => {
                self.sparkle(at, SPARKS);
                match item {
                    Item::Potion => self.fly(item.sprite(), at, pockets.potions, 0.0),
                    Item::Key(_) => self.fly(item.sprite(), at, pockets.keys, 0.0),
                    Item::Gold | Item::Weapon(_) | Item::Prize => {}
                }
            }
            Event::Healed { at, amount } => {
                self.sparkle(at, HEALING);
                self.write(at, &format!("+{amount}"), "lime");
            }
            Event::BoonTaken { boon } => {
                self.sparkle(hero, MAGIC);
                self.fly(&boon.get().sprite, hero, pockets.boons, 0.0);
            }
            Event::Equipped { weapon } => {
                self.fly(&weapon.kind.get().sprite, hero, pockets.weapon, 0.0)
            }
            Event::Served { .. }
            | Event::MapRevealed
            | Event::WardSpent
            | Event::StatusGained {
                status: Status::Warded,
                ..
            } => self.sparkle(hero, MAGIC),
            Event::Revived | Event::Won => {
                self.burst(hero, hero, EMBERS, 80);
                self.cue(Cue::Flare(hero, "gold"));
                self.cue(Cue::Wash("gold"));
            }
            _ => {}
        }
    }

    fn wound(&mut self, foe: Foe, amount: i32, wound: Wound) {
        let (colours, ink) = match wound {
            Wound::Fall => return self.write(foe.at, "Gone!", "sky"),
            Wound::Destroyed => {
                self.cue(Cue::Blast(foe.at, "gold"));
                return self.burst(foe.at, foe.at, EMBERS, 40);
            }
            Wound::Dismissed => return,
            _ if amount == 0 => return self.write(foe.at, "Sheltered", "sky"),
            Wound::Ground(_) | Wound::FriendlyFire => (EMBERS, "cream"),
            Wound::Opening => (SPARKS, "gold"),
            Wound::Bleed => (BLOOD, "pink"),
            Wound::Burn => (EMBERS, "orange"),
            _ => (SPARKS, "white"),
        };
        let is_lingering = matches!(wound, Wound::Bleed | Wound::Burn);
        let from = if is_lingering { foe.at } else { self.hero };
        self.cue(Cue::Flinch(foe.id, from));
        self.burst(from, foe.at, colours, 5 + amount.min(12) as usize);
        let mark = if wound == Wound::Opening { "!" } else { "" };
        self.write(foe.at, &format!("{amount}{mark}"), ink);
        if matches!(wound, Wound::Opening | Wound::Slam) {
            self.cue(Cue::HitStop);
            self.cue(Cue::Flare(foe.at, "gold"));
            self.shake(from, foe.at, 2.0);
        } else if wound == Wound::Blow {
            self.shake(from, foe.at, 0.8);
        }
    }

    fn unleash(&self, foe: Foe, attack: &Attack, tiles: &[Point]) {
        let Some(&farthest) = tiles.iter().max_by_key(|at| at.steps_to(foe.at)) else {
            return;
        };
        let is_shot =
            !attack.lunges && attack.range > 1 && matches!(attack.shape, Shape::Line | Shape::Spot);
        if is_shot {
            self.cue(Cue::Missile {
                from: foe.at,
                to: farthest,
                colour: "cream",
            });
        } else {
            self.shake(foe.at, farthest, 2.5);
        }
        self.cue(Cue::Lunge(foe.id, tiles[0]));
        for &at in tiles {
            if !is_shot {
                self.cue(Cue::Blast(at, "gold"));
            }
            self.burst(foe.at, at, EMBERS, 4);
        }
    }

    fn hurt(&mut self, amount: i32, warded: i32, by: Option<Point>) {
        let hero = self.hero;
        let Some(from) = by else {
            self.cue(Cue::Rise {
                at: hero,
                colours: &["green", "lime"],
                count: 6,
            });
            return self.write(hero, &format!("-{amount}"), "lilac");
        };
        if warded > 0 {
            self.burst(from, hero, MAGIC, 8);
        }
        if amount == 0 {
            return self.write(hero, "Warded", "sky");
        }
        self.cue(Cue::Flinch(HERO, from));
        self.cue(Cue::Wash("red"));
        self.burst(from, hero, BLOOD, 12);
        self.shake(from, hero, 1.5 + (amount as f32 / 4.0).min(2.5));
        self.write(hero, &format!("-{amount}"), "coral");
    }
}
