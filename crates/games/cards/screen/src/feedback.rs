//! Acting out a turn's events: the hero's card at once, then each attacker in a moment of its own.

use cards::content::{Aim, Area, Flair};
use cards::{Card, Ending, Event, Foe, Harm, Style, View};
use grid::Point;
use leptos::prelude::*;
use ui::dom::centre_of;
use ui::feel::{self, Beat, Motion};
use ui::map::{Cue, Map, Stamp};

use crate::scene::HERO;
use crate::state::Anchors;

type Colours = &'static [&'static str];

const SPARKS: Colours = &["white", "cream", "gold"];
const EMBERS: Colours = &["orange", "cream", "rust"];
const FROST: Colours = &["sky", "white", "cyan"];
const DUST: Colours = &["sand", "tan", "stone"];
const BLOOD: Colours = &["coral", "red", "wine"];
const HEALING: Colours = &["lime", "cream", "green"];
const MAGIC: Colours = &["lilac", "white", "violet"];

/// However many attack, the last is no more than this many moments late.
const MOST_MOMENTS: f64 = 3.0;
/// Between two words that float from one tile, in CSS pixels.
const LINE_PIXELS: f64 = 22.0;

pub fn perform(map: Map, anchors: Anchors, events: &[Event], view: &View) {
    let mut feedback = Feedback {
        map,
        anchors,
        hero: view.hero.at,
        moment: 0.0,
        written: Vec::new(),
    };
    for event in events {
        if matches!(event, Event::Attacked { .. } | Event::Found { .. }) {
            feedback.moment = (feedback.moment + 1.0).min(MOST_MOMENTS);
        }
        if let Some(sound) = sound_of(event) {
            feedback.later(move || sound_web::effect(sound));
        }
        feedback.on_the_table(event);
        feedback.on_the_hero(event);
        feedback.on_enemies(event);
    }
    let menace = view.enemies.iter().filter(|enemy| enemy.is_awake());
    let menace: f32 = menace
        .map(|enemy| if enemy.breed.is_boss() { 1.0 } else { 0.25 })
        .sum();
    sound_web::set_danger(menace.min(1.0));
}

fn look_of(flair: Flair) -> (Colours, &'static str) {
    match flair {
        Flair::Blade => (SPARKS, "cards.blade"),
        Flair::Fire => (EMBERS, "cards.fire"),
        Flair::Frost => (FROST, "cards.frost"),
        Flair::Spark => (SPARKS, "cards.spark"),
        Flair::Crash => (DUST, "cards.crash"),
        Flair::Wind => (FROST, "cards.wind"),
        Flair::Charm => (MAGIC, "cards.charm"),
    }
}

fn sound_of(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Stepped | Event::Waited => "cards.step",
        Event::OpenedDoor(_) | Event::Unlocked { .. } => "cards.door",
        Event::OpenedChest(_) => "cards.chest",
        Event::Found { .. } => "cards.find",
        Event::Played { card, .. } => look_of(card.kind().flair).1,
        Event::Discarded { .. } | Event::Webbed { .. } => "cards.discard",
        Event::Reshuffled { .. } | Event::BrokeCamp => "cards.shuffle",
        Event::Healed(_) | Event::Mended { .. } => "cards.heal",
        Event::Shielded(_) | Event::Hurt { damage: 0, .. } => "cards.shield",
        Event::Hit {
            harm: Harm::Combo, ..
        } => "cards.combo",
        Event::Killed(_) => "cards.kill",
        Event::Woke(_) | Event::Robbed { .. } => "cards.wake",
        Event::Attacked {
            style: Style::Barrage(_),
            ..
        } => "cards.crash",
        Event::Hurt { .. } => "cards.hurt",
        Event::Camped => "cards.camp",
        Event::Ended(Ending::Slain(_)) => "ui.defeat",
        Event::Ended(ending) if ending.is_win() => "ui.victory",
        Event::Ended(_) => "ui.reward",
        _ => return None,
    })
}

struct Feedback {
    map: Map,
    anchors: Anchors,
    hero: Point,
    moment: f64,
    /// Where words have floated, so that the next go above them.
    written: Vec<Point>,
}

impl Feedback {
    fn on_the_table(&mut self, event: &Event) {
        let (map, anchors) = (self.map, self.anchors);
        match *event {
            Event::Played { slot, .. }
            | Event::Discarded { slot, .. }
            | Event::Webbed { slot, .. } => {
                replace_card(anchors, slot);
            }
            Event::BrokeCamp => {
                for slot in 0..cards::HAND_SIZE as u8 {
                    replace_card(anchors, slot);
                }
            }
            Event::Found {
                card,
                at,
                joins_deck,
            } => {
                self.write(at, card.name(), "gold");
                let pile = if joins_deck {
                    anchors.deck
                } else {
                    anchors.spare
                };
                self.later(move || {
                    if let Some(pile) = pile.try_get_untracked().flatten() {
                        feel::fly(&card.kind().sprite(), map.spot_of(at), &pile);
                    }
                });
            }
            Event::Reshuffled { toll } => {
                self.write(self.hero, format!("Reshuffle -{toll}"), "coral");
                if let (Some(from), Some(to)) = (anchors.discards.get(), anchors.deck.get()) {
                    feel::fly("cards.discards", centre_of(&from), &to);
                }
            }
            _ => {}
        }
    }

    fn on_the_hero(&mut self, event: &Event) {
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
            Event::Camped => self.rise(hero, EMBERS, 24),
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
        let colours = look_of(kind.flair).0;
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

    fn on_enemies(&mut self, event: &Event) {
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
            Harm::Card | Harm::Thorns | Harm::Stray => {
                self.write(foe.at, damage.to_string(), "white")
            }
        }
    }

    fn later(&self, then: impl FnOnce() + 'static) {
        self.map
            .after(self.moment * feel::millis(Beat::Recoil) * 0.8, then);
    }

    fn cue(&self, cue: Cue) {
        let map = self.map;
        self.later(move || map.play(cue));
    }

    fn rise(&self, at: Point, colours: Colours, count: usize) {
        self.cue(Cue::Rise { at, colours, count });
    }

    fn write(&mut self, at: Point, text: String, colour: &'static str) {
        let (map, line) = (
            self.map,
            self.written.iter().filter(|other| **other == at).count(),
        );
        self.written.push(at);
        self.later(move || {
            let (x, y) = map.spot_of(at);
            feel::float((x, y - (line + 1) as f64 * LINE_PIXELS), &text, colour);
        });
    }
}

/// The card in a slot flies to the discards, and the next slides in from the deck.
fn replace_card(anchors: Anchors, slot: u8) {
    let nodes = [
        anchors.hand[usize::from(slot)],
        anchors.deck,
        anchors.discards,
    ];
    if let [Some(card), Some(deck), Some(discards)] = nodes.map(|node| node.get()) {
        let (from, to) = (centre_of(&deck), centre_of(&card));
        feel::fly("cards.back", to, &discards);
        feel::play(&card, Motion::GlideFrom(from.0 - to.0, from.1 - to.1));
    }
}
