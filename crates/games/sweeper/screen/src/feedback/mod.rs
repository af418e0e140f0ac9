//! Sound and motion for each event.

mod delve;
mod motions;

use leptos::prelude::*;
use sweeper::controls::headline;
use sweeper::{Aftermath, Event, Face, Kind, Tile, View};
use ui::feel::Motion;

use crate::state::{Remark, ScreenState};

/// From this strength up, a fight shakes the hall.
const HEAVY: u8 = 7;
const DUST: &[&str] = &["stone", "slate", "silver"];
const FIRE: &[&str] = &["cream", "gold", "orange", "red"];

/// The music tightens as the hero grows into a match for the master, and eases once it has fallen.
pub fn set_mood(view: &View) {
    let master = view
        .sight
        .standing()
        .map(|(_, kind)| kind)
        .find(|kind| kind.keeps_prize());
    let readiness = |master: Kind| f32::from(view.hero().max_hearts) / f32::from(master.strength);
    sound_web::set_danger(master.map_or(0.0, |master| readiness(master).min(1.0).powi(3)));
}

pub fn perform(state: ScreenState, events: &[Event], view: &View) {
    set_mood(view);
    let scene = Scene { state, view };
    let told = headline(events);
    let mut sounds = Vec::new();
    for event in events {
        if !matches!(event, Event::Marked { .. }) {
            state.reason.set(0);
        }
        let (sound, sprite) = scene.animate(event);
        if !sounds.contains(&sound) {
            sounds.push(sound);
            sound_web::effect(sound);
        }
        if told == Some(event) {
            let task = view.attempt().filter(|_| view.ending.is_none());
            let text = match (event, task) {
                (Event::Arrived { .. }, _) => format!("{event} {}", Remark::opening(view).text),
                (Event::Slipped { .. }, _) => {
                    let toll = events.get(1).map(Event::to_string);
                    format!("{event} {}", toll.unwrap_or_default())
                }
                (_, Some(attempt)) => format!("{event} {}", attempt.task()),
                (_, None) => event.to_string(),
            };
            state.remark.set(Remark { sprite, text });
        }
    }
}

struct Scene<'a> {
    state: ScreenState,
    view: &'a View,
}

impl Scene<'_> {
    /// Starts the event's motions, and gives its sound and the sprite for its line in the panel.
    fn animate(&self, event: &Event) -> (&'static str, String) {
        let named = |sprite: &str| sprite.to_owned();
        match *event {
            Event::Turned { tile, face } => {
                self.burst(tile, DUST, 5);
                match face {
                    Face::Standing(kind) => ("sweeper.find", kind.sprite()),
                    _ => ("sweeper.turn", named("sweeper.empty")),
                }
            }
            Event::Fought { tile, kind, .. } => (self.fight(tile, kind), kind.sprite()),
            Event::Collected { tile, kind, .. } => (self.collect(tile, kind), kind.sprite()),
            Event::Struck { tile, fell } => {
                self.hurt(tile, 1);
                self.stir(tile, Motion::Shake(4.0, 0.0));
                self.burst(tile, &["sand", "tan", "oak"], if fell { 16 } else { 5 });
                (
                    if fell {
                        "sweeper.crumble"
                    } else {
                        "sweeper.strike"
                    },
                    named("sweeper.wall"),
                )
            }
            Event::Opened { tile, holds } => {
                self.stir(tile, Motion::Pop);
                self.burst(tile, &["gold", "cream", "tan"], 12);
                ("sweeper.chest", holds.sprite())
            }
            Event::Fled { tile, kind } => {
                self.burst(tile, &["tan", "oak", "gold"], 14);
                self.float(tile, "Missed!", "gold");
                ("sweeper.flee", kind.sprite())
            }
            Event::Caught { tile, kind } => {
                self.float(tile, "Caught!", "gold");
                ("sweeper.gem", kind.sprite())
            }
            Event::Healed { tile, .. } => {
                self.burst(tile, &["coral", "pink", "white"], 12);
                self.fly(tile, "ui.heart", ".sweeper-hearts b");
                ("sweeper.heal", named("sweeper.heal"))
            }
            Event::Shown { tile, item, tiles } => {
                self.wave(tile, tiles);
                self.burst(tile, &["cyan", "white", "sky"], 18);
                ("sweeper.scry", item.sprite())
            }
            Event::Disarmed { tile, mines } => (
                self.aftermath(tile, Aftermath::Disarms, mines),
                named("sweeper.mine_disarmed"),
            ),
            Event::Levelled { grew, .. } => {
                self.celebrate(if grew { "+1 heart" } else { "Refilled" });
                (
                    "sweeper.level",
                    named(self.state.table.hero_sprite("ui.hero")),
                )
            }
            Event::Marked { tile, .. } => {
                self.stir(tile, Motion::Squash);
                ("sweeper.mark", named("ui.flag"))
            }
            Event::Hinted => {
                if let Some(page) = self.state.page() {
                    let place = page.spotlight.ringed.map(|tile| format!("Tile {tile}. "));
                    ui::dom::announce(&format!(
                        "{}{} {}",
                        place.unwrap_or_default(),
                        page.reasoning,
                        page.advice
                    ));
                }
                ("sweeper.hint", named("ui.hint"))
            }
            Event::Spared { by, .. } => {
                self.shake(6.0);
                self.state.table.notify(&by.sprite(), &event.to_string());
                ("sweeper.warn", by.sprite())
            }
            Event::Entered => {
                self.state.cursor.set(None);
                ("sweeper.roar", named("sweeper.dragon"))
            }
            Event::Killed { tile, by } => {
                self.wave(tile, self.view.unveiled);
                self.burst(tile, FIRE, 36);
                self.shake(12.0);
                (
                    if by.is_mine() {
                        "sweeper.blast"
                    } else {
                        "sweeper.fall"
                    },
                    by.sprite(),
                )
            }
            Event::Won { tile, .. } => {
                self.wave(tile, self.view.unveiled);
                self.burst(tile, FIRE, 60);
                self.fly(tile, "sweeper.heartstone", ".sweeper-hero");
                ("sweeper.gem", named("sweeper.heartstone"))
            }
            Event::Retired => ("ui.back", named("ui.flag")),
            Event::Spread { tiles } => {
                if let Some(first) = tiles.first() {
                    self.wave(first, tiles);
                }
                ("sweeper.spread", named("sweeper.empty"))
            }
            Event::Followed {
                tile,
                kind,
                aftermath,
                tiles,
            } => (self.aftermath(tile, aftermath, tiles), kind.sprite()),
            Event::Routed { tile, tiles, .. } => {
                self.wave(tile, tiles);
                for victim in tiles.iter() {
                    self.burst(victim, FIRE, 4);
                }
                ("sweeper.burst", named("sweeper.broom"))
            }
            Event::Swept { points, .. } => {
                self.score(points);
                ("sweeper.swept", named("sweeper.broom"))
            }
            Event::Gilded { points } => {
                self.score(points);
                ("sweeper.chest", named("sweeper.door_gilded"))
            }
            Event::Took(tool) => ("sweeper.take", tool.sprite()),
            Event::Arrived { master, .. } => {
                self.state.cursor.set(None);
                ("sweeper.door", master.sprite())
            }
            Event::Worked { tool, tile, gift } => (self.gift(tool, tile, gift), tool.sprite()),
            Event::Named { points: 0, .. } => ("sweeper.warn", named("sweeper.stranger")),
            Event::Named { points, .. } => {
                self.score(points);
                ("sweeper.swept", named("sweeper.stranger"))
            }
            Event::Slipped { tile, by } => {
                self.burst(tile, FIRE, 24);
                self.shake(9.0);
                ("sweeper.blast", by.sprite())
            }
            Event::Paid { health } => {
                self.toll(&format!("-{health} health"), "coral");
                ("sweeper.strike", named("ui.heart"))
            }
            Event::Warded => {
                self.toll("Warded!", "sky");
                ("sweeper.tool", named("ui.shield"))
            }
            Event::Shielded => {
                self.toll("+1 ward", "sky");
                ("sweeper.tool", named("ui.shield"))
            }
            Event::Mended => ("sweeper.heal", named("ui.heart")),
            Event::Heartened => {
                self.celebrate("+1 heart");
                ("sweeper.level", named("sweeper.heal"))
            }
            Event::Refreshed(tool) => {
                self.pop_tool(tool, "Ready");
                ("sweeper.tool", tool.sprite())
            }
            Event::Destroyed { tile, kind } => {
                self.burst(tile, FIRE, 24);
                self.shake(5.0);
                ("sweeper.burst", kind.sprite())
            }
            Event::Solved => {
                self.celebrate("Solved!");
                ("sweeper.swept", named("ui.star"))
            }
            Event::Guessed { tile } => {
                self.wave(tile, self.view.unveiled);
                self.shake(6.0);
                ("sweeper.warn", named("ui.dice"))
            }
        }
    }

    fn fight(&self, tile: Tile, kind: Kind) -> &'static str {
        let strength = kind.strength;
        self.stir(tile, Motion::Flash);
        self.stir(tile, Motion::Squash);
        if strength == 0 {
            self.burst(tile, &["bone", "gold"], 10);
            return "sweeper.egg";
        }
        self.hurt(tile, strength);
        self.ghost(tile, kind);
        self.burst(
            tile,
            &["coral", "white", "red"],
            4 + 2 * usize::from(strength),
        );
        if strength >= HEAVY {
            self.shake(f64::from(strength) * 0.7);
        }
        match strength {
            _ if kind.keeps_prize() => "sweeper.roar",
            HEAVY.. => "sweeper.slay_big",
            _ => "sweeper.slay",
        }
    }

    fn collect(&self, tile: Tile, kind: Kind) -> &'static str {
        let (hero, xp) = (self.view.hero(), kind.xp);
        // In a brisk hall the fight's own figure is rising from the same tile.
        if !(self.view.sight.plan.blueprint.brisk && kind.is_monster()) {
            self.float(tile, &format!("+{xp}"), "sky");
        }
        self.fly(tile, "sweeper.spark", ".sweeper-xp .sprite");
        self.stir(tile, Motion::Squash);
        if hero.can_level_up() && hero.xp < hero.next_level + u32::from(xp) {
            sound_web::effect("sweeper.ready");
        }
        if kind.strength == 0 {
            "sweeper.gem"
        } else {
            "sweeper.collect"
        }
    }
}
