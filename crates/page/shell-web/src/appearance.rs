//! Keeps the root element's variables and classes, and the audio, in step with the settings.

use leptos::prelude::*;
use ui::{caps, dom, feel, keys, settings, sprites};
use web_sys::Event;

/// How long each of a sprite's two idle frames shows.
const IDLE_FRAME_MILLIS: u32 = 500;

/// In percent. Every screen has room for the last at 360×640.
pub const TEXT_SIZES: [(u16, &str); 3] = [(100, "Normal"), (112, "Large"), (125, "Largest")];

pub fn install() {
    install_silently();
    follow_sound();
}

/// For a window that leaves the sound to another.
pub fn install_silently() {
    follow_style();
    if let Some(favicon) = document().get_element_by_id("favicon") {
        let _ = favicon.set_attribute("href", &untrack(|| sprites::data_url("ui.favicon")));
    }
    dom::every(IDLE_FRAME_MILLIS, beat_idle_frames);
}

pub fn remove_title() {
    if let Some(title) = document().get_element_by_id("title") {
        title.remove();
    }
}

fn root() -> web_sys::Element {
    document().document_element().expect("a page has a root")
}

fn follow_style() {
    let surroundings = Trigger::new();
    dom::listen(&window(), "resize", move |_: Event| surroundings.notify());
    if let Ok(Some(query)) = window().match_media("(prefers-reduced-motion: reduce)") {
        dom::listen(&query, "change", move |_: Event| surroundings.notify());
    }
    let art = Memo::new(|_| {
        ui::outfit::track();
        let palette = sprites::with(|_, palette| palette.css_variables());
        let image = |name: &str| format!("--{name}:{};", sprites::css_url(&format!("ui.{name}")));
        format!(
            "{};{}",
            palette.trim_end_matches(';'),
            ["frame", "wall", "floor"].map(image).concat()
        )
    });
    let style = Memo::new(move |_| {
        surroundings.track();
        let (least, most) = (TEXT_SIZES[0].0, TEXT_SIZES[TEXT_SIZES.len() - 1].0);
        let text = f64::from(settings::signal().read().text_size.clamp(least, most)) / 100.0;
        let dot = 1.0 / window().device_pixel_ratio();
        let variables = format!(
            "--dot:{dot}px;--text:{text};{}{}",
            feel::css_variables(),
            art.get()
        );
        (variables, feel::is_calm(), text > 1.0)
    });
    Effect::new(move || {
        let (variables, is_calm, is_enlarged) = style.get();
        let _ = root().set_attribute("style", &variables);
        let _ = root().class_list().toggle_with_force("calm", is_calm);
        let _ = root()
            .class_list()
            .toggle_with_force("large-text", is_enlarged);
    });
    Effect::new(|| {
        let _ = root()
            .class_list()
            .toggle_with_force("gamepad", caps::pad_in_use().get());
    });
}

fn beat_idle_frames() {
    if !feel::is_calm() {
        let _ = root().class_list().toggle("tock");
    }
}

fn follow_sound() {
    Effect::new(|| {
        settings::signal().with(|settings| {
            let level =
                |percent: u8| f32::from(percent.min(100)) / 100.0 * f32::from(!settings.muted);
            sound_web::set_volumes(level(settings.music), level(settings.effects));
        });
    });
    // Browsers start audio only on a gesture, and may stop it again at any time. Safari counts only the end of a touch.
    for gesture in ["pointerdown", "pointerup", "touchend", "keydown"] {
        dom::listen(&window(), gesture, |_: Event| sound_web::wake());
    }
    dom::listen(&document(), "visibilitychange", |_: Event| {
        sound_web::set_hidden(document().hidden())
    });
    keys::on_press_at(keys::Turn::Last, |press| {
        let is_mute = press.key == "m" && !press.repeat;
        if is_mute {
            toggle_mute();
        }
        is_mute
    });
}

pub fn toggle_mute() {
    settings::signal().update(|settings| {
        settings.muted = !settings.muted;
        dom::announce(if settings.muted {
            "Sound off."
        } else {
            "Sound on."
        });
    });
}
