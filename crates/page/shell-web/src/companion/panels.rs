//! What the companion window shows: an alcove of the game's own stone, its gauges, and its buttons.

use input::companion::{ARROWS, Report, State, Tap};
use leptos::prelude::*;
use ui::{Dashboard, Figure, Gauge, Remote, ScreenEntry, Sprite, sprites};

use super::client::Companion;

pub fn waiting() -> AnyView {
    let dashboard = Dashboard {
        sprite: "ui.hourglass".to_owned(),
        place: "No game in play".to_owned(),
        advice: "Start or resume one in the other window. Its figures and buttons will show here."
            .to_owned(),
        ..Dashboard::default()
    };
    view! {
        <main class="companion waiting" style=scenery("ui.wall", "orange")>
            {alcove("Companion", Signal::stored(dashboard))}
        </main>
    }
    .into_any()
}

pub fn following(companion: Companion, screen: ScreenEntry) -> AnyView {
    // The last report stays while this view is on its way out.
    let report = Memo::new(move |before: Option<&Report>| {
        companion
            .report
            .get()
            .or_else(|| before.cloned())
            .unwrap_or_default()
    });
    let state = Memo::new(move |_| report.read().state);
    let dashboard = Signal::derive(move || report.read().dashboard.clone());
    let figures = Memo::new(move |_| report.read().dashboard.figures.clone());
    let buttons = Memo::new(move |_| report.read().dashboard.buttons.clone());
    let steers = Memo::new(move |_| report.read().dashboard.steers);
    let is_live = move || matches!(state.get(), State::Playing | State::Racing);
    let remotes = move || {
        let button = |remote: Remote| {
            let is_enabled = remote.enabled && is_live();
            button(companion, remote.enabled(is_enabled))
        };
        buttons.get().into_iter().map(button).collect_view()
    };
    let arrows = move || {
        let arrow = |key: &str| {
            let remote = Remote::new(key, &format!("ui.{}", key.to_lowercase()), key);
            button(companion, remote.enabled(is_live()))
        };
        steers
            .get()
            .then(|| view! { <div class="companion-arrows">{ARROWS.map(arrow)}</div> })
    };
    view! {
        <main class="companion" data-game=screen.id() style=scenery(screen.wall, screen.glow)>
            {alcove(screen.game.about().name, dashboard)}
            <div class="companion-desk frame">
                {move || dashboard.get().gauges.into_iter().map(gauge).collect_view()}
                <dl class="companion-figures">{move || figures.get().into_iter().map(figure).collect_view()}</dl>
                <div class="companion-buttons" data-count=move || buttons.read().len()>{remotes}</div>
                {arrows}
                <div class="companion-pause">{move || button(companion, pause_button(state.get()))}</div>
            </div>
        </main>
    }
    .into_any()
}

fn scenery(wall: &str, glow: &str) -> String {
    format!("--wall:{};--glow:var(--{glow})", sprites::css_url(wall))
}

fn alcove(name: &'static str, dashboard: Signal<Dashboard>) -> AnyView {
    let text = |part: fn(Dashboard) -> String| Memo::new(move |_| part(dashboard.get()));
    let (sprite, place) = (text(|shown| shown.sprite), text(|shown| shown.place));
    let advice = text(|shown| shown.advice);
    let flood = move || {
        let gauge = dashboard
            .get()
            .gauges
            .into_iter()
            .find(|gauge| gauge.floods)?;
        Some(view! { <div class="companion-flood" style=filling(&gauge)></div> })
    };
    let torch =
        || view! { <span class="companion-torch"><Sprite id="ui.torch" idle=true /></span> };
    view! {
        <div class="companion-alcove">
            <h1 class="outlined">{name} <small>{place}</small></h1>
            <div class="companion-shrine">
                {torch()}
                <span class="companion-niche">
                    <Sprite id="ui.arch" />
                    <span class="companion-figure"><Sprite id=move || sprite.get() idle=true /></span>
                </span>
                {torch()}
                {flood}
            </div>
            <p class="companion-advice" role="status">{advice}</p>
        </div>
    }
    .into_any()
}

fn filling(gauge: &Gauge) -> String {
    format!(
        "--share:{};--fill:var(--{})",
        f64::from(gauge.filled) / 1000.0,
        gauge.colour
    )
}

fn gauge(gauge: Gauge) -> impl IntoView {
    let style = filling(&gauge);
    let caption = format!("{} {}", gauge.label, gauge.reading);
    view! {
        <div
            class="meter"
            style=style
            role="meter"
            aria-label=gauge.label
            aria-valuemax="1000"
            aria-valuenow=gauge.filled
            aria-valuetext=gauge.reading
        >
            <Sprite id=gauge.sprite />
            <span class="meter-bar"><span>{caption}</span></span>
        </div>
    }
}

fn figure(figure: Figure) -> impl IntoView {
    view! {
        <div class="well">
            <dt class="dim">{figure.label}</dt>
            <dd><Sprite id=figure.sprite />{figure.value}</dd>
        </div>
    }
}

fn pause_button(state: State) -> Remote {
    let idle = |label, sprite| Remote::new(label, sprite, Tap::PAUSE).enabled(false);
    match state {
        State::Playing => Remote::new("Pause", "ui.pause", Tap::PAUSE),
        State::Paused => Remote::new("Resume", "ui.play", Tap::RESUME).primary(),
        State::Racing => idle("No pause in a race", "ui.flag"),
        State::Held => idle("Go on in the game's window", "ui.hourglass"),
        State::Over => idle("The run is over", "ui.flag"),
    }
}

fn button(companion: Companion, remote: Remote) -> AnyView {
    let Remote { key, note, .. } = remote;
    view! {
        <button
            type="button"
            class="button"
            class:primary=remote.primary && remote.enabled
            disabled=!remote.enabled
            on:click=move |_| companion.tap(&key)
        >
            <Sprite id=remote.sprite />
            <span>{remote.label} " " <small>{note}</small></span>
        </button>
    }
    .into_any()
}
