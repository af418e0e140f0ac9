//! What happens to the hero and the enemies.

use cards::content::{Aim, Area, Flair};
use cards::{Card, Ending, Event, Foe, Harm, Style};
use grid::Point;
use ui::map::{Cue, Stamp};

use super::cues::{BLOOD, DUST, EMBERS, Feedback, HEALING, MAGIC, SPARKS, colours_of};
use crate::scene::HERO;

impl Feedback {
    pub(super) fn on_the_hero(&mut self, event: &Event) {
        let hero = self.hero;
        match *event {
            Event::Waited => self.rise(hero, DUST, 4),
            Event::OpenedDoor(at) | Event::OpenedChest(at) | Event::Unlocked { at, .. } => {
                self.cue(Cue::Lunge(HERO, at));
                self.rise(
                    at,
                    if matches!(event, Event::OpenedDoor(_)) {
                        DUST
                    } else {
                        SPARKS
                    },
                    10,
                );
            }
            Event::Played {
                card,
                from,
                target,
                ref tiles,
                ..
            } => self.cast(card, from, target, tiles),
            Event::Healed(amount) => {
                self.rise(hero, HEALING, 12);
                self.write(hero, format!("+{amount}"), "lime");
            }
            Event::Shielded(amount) => self.write(hero, format!("+{amount} shield"), "sky"),
            Event::GainedWard => {
                self.rise(hero, SPARKS, 12);
                self.write(hero, "+1 ward".to_owned(), "gold");
            }
            Event::Warded => {
                self.cue(Cue::Flare(hero, "gold"));
                self.write(hero, "Warded".to_owned(), "gold");
            }
            Event::Hurt {
                damage: 0,
                blocked: 0,
                ..
            } => {}
            Event::Hurt { damage: 0, .. } => self.write(hero, "Blocked".to_owned(), "sky"),
            Event::Hurt { foe, damage, .. } => {
                let from = foe.at;
                self.cue(Cue::Flinch(HERO, from));
                self.cue(Cue::Burst {
                    from,
                    at: hero,
                    colours: BLOOD,
                    count: 8,
                });
                self.cue(Cue::Shake {
                    from,
                    to: hero,
                    pixels: 3.0,
                });
                self.cue(Cue::Wash("red"));
                self.write(hero, format!("-{damage}"), "coral");
            }
            Event::Webbed { card, .. } => {
                self.write(hero, format!("{} webbed", card.name()), "silver")
            }
            Event::Robbed { card, .. } => {
                self.write(hero, format!("{} stolen", card.name()), "coral")
            }
            Event::Suffered { damage, .. } => self.write(hero, format!("-{damage}"), "coral"),
            Event::Barred | Event::LavaRose => self.cue(Cue::Shake {
                from: hero,
                to: hero + Point::new(0, 1),
                pixels: 2.0,
            }),
            Event::Camped | Event::SatDown => self.rise(hero, EMBERS, 24),
            Event::Ended(Ending::Slain(_)) => self.cue(Cue::Shatter(HERO, hero)),
            Event::Ended(_) => {
                self.cue(Cue::Wash("cream"));
                self.rise(hero, SPARKS, 40);
            }
            _ => {}
        }
    }

    fn cast(&self, card: Card, from: Point, to: Point, tiles: &[Point]) {
        let kind = card.kind();
        let colours = colours_of(kind.flair);
        let colour = colours[0];
        self.cue(Cue::Flare(to, colour));
        match (kind.aim, &kind.area) {
            (Aim::Hero | Aim::Landing, _) => self.rise(from, colours, 10),
            (_, Area::Chain(_)) => {
                for (from, to) in [from].iter().chain(tiles).zip(tiles) {
                    self.cue(Cue::Missile {
                        from: *from,
                        to: *to,
                        colour,
                    });
                }
            }
            _ if from.steps_to(to) == 1 => {
                self.cue(Cue::Lunge(HERO, to));
                self.cue(Cue::Swipe {
                    from,
                    to,
                    sprite: Stamp::of("cards.swipe"),
                });
            }
            _ => {
                self.cue(Cue::Lunge(HERO, to));
                self.cue(Cue::Missile { from, to, colour });
            }
        }
        for &at in tiles {
            self.cue(Cue::Blast(at, colour));
            self.cue(Cue::Burst {
                from,
                at,
                colours,
                count: (12 / tiles.len()).max(2),
            });
        }
        if tiles.len() > 4 || kind.flair == Flair::Crash {
            self.cue(Cue::Shake {
                from,
                to,
                pixels: 3.0,
            });
        }
    }

    pub(super) fn on_enemies(&mut self, event: &Event) {
        let hero = self.hero;
        match *event {
            Event::Hit { foe, damage, harm } => self.wound(foe, damage, harm),
            Event::Killed(foe) => {
                self.cue(Cue::Shatter(foe.id, hero));
                self.cue(Cue::HitStop);
            }
            Event::Appeared(foe) | Event::Fled(foe) => self.rise(foe.at, MAGIC, 8),
            Event::Mended { foe, amount } => {
                self.rise(foe.at, HEALING, 8);
                self.write(foe.at, format!("+{amount}"), "lime");
            }
            Event::Attacked { foe, ref style } => {
                self.cue(Cue::Lunge(foe.id, hero));
                match style {
                    Style::Blow => {}
                    Style::Shot => self.cue(Cue::Missile {
                        from: foe.at,
                        to: hero,
                        colour: "lilac",
                    }),
                    Style::Barrage(tiles) => {
                        for at in tiles {
                            self.cue(Cue::Blast(*at, "coral"));
                        }
                    }
                }
            }
            _ => {}
        }
    }

    fn wound(&mut self, foe: Foe, damage: i32, harm: Harm) {
        self.cue(Cue::Flinch(foe.id, self.hero));
        match harm {
            Harm::Combo => self.write(foe.at, format!("Combo {damage}!"), "cream"),
            Harm::Fire => {
                self.rise(foe.at, EMBERS, 6);
                self.write(foe.at, damage.to_string(), "orange");
            }
            Harm::Slam => {
                self.rise(foe.at, DUST, 8);
                self.write(foe.at, format!("Slam {damage}"), "sand");
            }
            Harm::Fall => self.write(foe.at, "Into the pit".to_owned(), "sand"),
            Harm::Card | Harm::Thorns | Harm::Stray => {
                self.write(foe.at, damage.to_string(), "white")
            }
        }
    }
}
