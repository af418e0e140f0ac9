//! The motion and sound of whatever pays: a clear, a gem, a blessing, a purchase or a vase.

use engine::Millis;
use leptos::prelude::*;
use temple::controls::caption::Caption;
use temple::{Clear, Fortune, GATE_COLUMN, Gain, Wager, Ware};
use ui::dom;
use ui::feel::{self, Motion};

use crate::state::ScreenState;

pub const DUST: [&str; 3] = ["sand", "bone", "tan"];
const GLITTER: [&str; 3] = ["gold", "cream", "cyan"];
const MOST_DROPS: u32 = 8;

pub fn celebrate(state: ScreenState, clear: Clear) {
    sound_web::effect(if clear.perfect {
        "temple.perfect"
    } else {
        "temple.clear"
    });
    state.say(Caption::Cleared(clear));
    let gate = state.in_window(f64::from(GATE_COLUMN) + 0.5, -0.3);
    let reach = state.layout.get_untracked().cell() * 1.6;
    feel::burst(gate, &GLITTER, if clear.perfect { 18 } else { 8 }, reach);
    pour_mana(state, (gate.0, gate.1 + reach), clear.mana);
    if let Some(tool) = clear.tool {
        fly_to(state, ".temple-controls", &tool.sprite(), gate);
    }
    if let Some(gauge) = state.gauge.get_untracked().filter(|_| clear.gained > 0) {
        let (x, y) = dom::centre_of(&gauge);
        let gained = format!("+{}", ground(state, clear.gained));
        feel::float((x, y + 44.0), &gained, "lime");
    }
}

pub fn spill(state: ScreenState, time: Millis) {
    if let Some(counter) = state.mana_counter.get_untracked() {
        let (x, y) = dom::centre_of(&counter);
        feel::float(
            (x - 30.0, y + 100.0),
            &format!("Full: +{}", ground(state, time)),
            "cyan",
        );
    }
}

pub fn crown(state: ScreenState) {
    sound_web::effect("ui.victory");
    state.caption.set(None);
    let reach = state.layout.get_untracked().cell() * 4.0;
    feel::burst(state.in_window(3.0, 2.0), &GLITTER, 70, reach);
    state.table.notify("ui.trophy", "The run is won!");
}

pub fn take_gem(state: ScreenState) {
    sound_web::effect("temple.gem");
    if let Some(gem) = state.find(".temple-gem") {
        let at = dom::centre_of(&gem);
        let reach = state.layout.get_untracked().cell();
        feel::burst(at, &["lilac", "white", "violet"], 14, reach);
        fly_to(state, ".temple-moves b", "temple.gem", at);
    }
}

/// `earlier` counts the blessings that have answered the same move, so that their figures do not overlap.
pub fn bless(state: ScreenState, blessing: Ware, gain: Gain, earlier: u32) {
    let Some(icon) = state.find(&format!("[data-held='{}']", blessing.id())) else {
        return;
    };
    feel::play(&icon, Motion::Pop);
    feel::play(&icon, Motion::Flash);
    let (x, y) = dom::centre_of(&icon);
    feel::burst((x, y), &GLITTER, 8, 30.0);
    let (words, colour) = match gain {
        Gain::Time(time) => (format!("+{}", ground(state, time)), "lime"),
        Gain::Frost(time) => (format!("{} frost", ground(state, time)), "cyan"),
        Gain::Mana(mana) => (format!("+{mana} mana"), "cyan"),
        Gain::Tool(tool) => (tool.name.clone(), "gold"),
        Gain::Favour => return,
    };
    sound_web::effect("temple.blessed");
    feel::float(
        (x + 20.0, y + 50.0 + 26.0 * f64::from(earlier)),
        &words,
        colour,
    );
}

pub fn buy(state: ScreenState, ware: Ware) {
    sound_web::effect("temple.buy");
    let home = match ware {
        Ware::Blessing(_) => ".temple-blessings",
        Ware::Tool(_) => ".temple-controls",
    };
    fly_to(state, home, &ware.sprite(), state.in_window(3.0, 1.5));
    state.tell_of(ware);
}

pub fn smash(state: ScreenState, wager: Wager) {
    sound_web::effect("temple.smash");
    let vase = state.find(&format!("[data-vase='{}'] .sprite", wager.vase));
    let at = vase.map_or_else(|| state.in_window(4.0, 3.0), |vase| dom::centre_of(&vase));
    feel::burst(at, &DUST, 24, state.layout.get_untracked().cell() * 1.5);
    let (sound, text, colour) = match wager.fortune {
        Fortune::Lost => ("temple.lost", format!("-{}", wager.stake), "coral"),
        Fortune::Returned => ("temple.clear", "Returned".to_owned(), "white"),
        Fortune::Doubled => ("temple.doubled", format!("+{}", wager.stake), "cyan"),
    };
    sound_web::effect(sound);
    feel::float(at, &text, colour);
    state.caption.set(None);
    pour_mana(state, at, wager.payout());
}

fn ground(state: ScreenState, time: Millis) -> String {
    state.table.peek().ground(time)
}

fn pour_mana(state: ScreenState, (x, y): (f64, f64), mana: u32) {
    let Some(counter) = state.mana_counter.get_untracked() else {
        return;
    };
    for drop in 0..mana.min(MOST_DROPS) {
        let angle = f64::from(drop) * 0.8;
        let from = (x + 30.0 * angle.cos(), y + 30.0 * angle.sin());
        feel::fly("temple.mana", from, &counter);
    }
}

fn fly_to(state: ScreenState, selector: &str, sprite: &str, from: (f64, f64)) {
    if let Some(home) = state.find(selector) {
        feel::fly(sprite, from, &home);
    }
}
