//! Small pieces that several panels share.

use doors::{Band, Command, Item, Odds, Stat, Stats, View};
use engine::content::Handle;
use leptos::prelude::*;
use ui::{Dialog, Sprite};

use crate::keyboard;
use crate::state::ScreenState;

/// A dialog over the room, in which the room's letter keys still work.
#[component]
pub fn Sheet(
    state: ScreenState,
    #[prop(into)] title: TextProp,
    #[prop(into)] icon: TextProp,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let share_keys = move || keyboard::listen_in_panel(state);
    view! {
        <Dialog title icon class on_close=UnsyncCallback::new(move |()| state.close())>
            {share_keys()}
            {children()}
        </Dialog>
    }
}

/// An item in a frame of its rarity's colour, with as many pips as the rarity has steps.
#[component]
pub fn Framed(
    item: Handle<Item>,
    #[prop(optional, into)] count: MaybeProp<u32>,
    #[prop(optional, into)] upgrade: MaybeProp<bool>,
) -> impl IntoView {
    let count = move || count.get().filter(|count| *count > 1);
    view! {
        <span class=format!("doors-item {}", item.rarity.name()) style=format!("--pips:{}", item.rarity as u8)>
            <Sprite id=item.sprite() />
            {move || count().map(|count| view! { <span class="doors-count outlined">{count}</span> })}
            <Show when=move || upgrade.get().unwrap_or(false)>
                <span class="doors-flag"><Sprite id="doors.upgrade" label="upgrade" /></span>
            </Show>
        </span>
    }
}

/// A small sprite and a figure.
#[component]
pub fn Figure(
    #[prop(into)] icon: String,
    #[prop(into)] label: String,
    children: Children,
) -> impl IntoView {
    view! {
        <span class="doors-figure" title=label.clone()>
            <Sprite id=icon label=label.clone() />
            {children()}
        </span>
    }
}

/// An arrow for a change, if there is one worth showing. More is better.
pub fn trend(change: f64) -> impl IntoView {
    let (class, label) = if change > 0.0 {
        ("trend better", "better")
    } else {
        ("trend worse", "worse")
    };
    (change.abs() > 1e-4).then(|| view! { <span class=class role="img" aria-label=label></span> })
}

pub fn band_name(band: Band) -> &'static str {
    match band {
        Band::Safe => "safe",
        Band::Fair => "fair",
        Band::Risky => "risky",
        Band::Deadly => "deadly",
    }
}

pub fn loss(odds: &Odds) -> String {
    match odds.loss {
        ..0.05 => "0".to_owned(),
        loss @ ..9.95 => format!("-{loss:.1}"),
        loss => format!("-{loss:.0}"),
    }
}

/// Each guarded door's odds as they would be after `command`.
#[component]
pub fn Forecast(state: ScreenState, command: Command) -> impl IntoView {
    move || {
        let view = state.view();
        let after = view.preview(command)?;
        Some(view! { <span class="doors-forecast">{forecasts(&view, &after)}</span> })
    }
}

fn forecasts(view: &View, after: &View) -> impl IntoView + use<> {
    let doors = view.room.doors.iter().zip(&after.room.doors);
    let guarded = doors.filter(|(door, _)| door.foe().is_some());
    let forecast = |(door, door_after)| {
        let (now, then) = (view.odds(door), after.odds(door_after));
        view! {
            <Figure icon=door.sprite() label=door.name()>
                {then.percent()} <span class="dim">{loss(&then)}</span> {trend(gain(&now, &then))}
            </Figure>
        }
    };
    guarded.map(forecast).collect_view()
}

/// The chance against the boss after `command`, if that would change it.
#[component]
pub fn BossForecast(state: ScreenState, command: Command) -> impl IntoView {
    let change = state.select(move |view| {
        let then = match command {
            // A ware that is too dear cannot be previewed, but may be worth saving for.
            Command::Buy(index) if view.check(command).is_err() => {
                view.boss_odds_with(*view.wares().get(usize::from(index))?)
            }
            _ => view.boss_odds_after(command),
        };
        let (now, then) = (view.boss_odds()?, then?);
        (now.percent() != then.percent()).then(|| (then.percent(), then.win - now.win))
    });
    move || {
        let (percent, change) = change.get()?;
        Some(
            view! { <span class="doors-after" title="Your chance against the boss">{percent} {trend(change)}</span> },
        )
    }
}

/// How much better `then` is: by the chance to win, or failing that by the loss.
pub fn gain(now: &Odds, then: &Odds) -> f64 {
    let surer = then.win - now.win + now.starvation() - then.starvation();
    if surer.abs() > 1e-4 {
        surer
    } else {
        now.loss - then.loss
    }
}

/// A line for each stat, with what it means.
pub fn explained(stats: impl Iterator<Item = (Stat, i32)>) -> impl IntoView {
    let line = |(stat, amount): (Stat, i32)| {
        let heading = Stats::from_iter([(stat, amount)]).to_string();
        view! {
            <li>
                <Sprite id=stat.sprite() />
                <span>
                    <strong>{ui::text::capitalised(&heading)}</strong>
                    <span class="dim">" " {stat.explain(amount)}</span>
                </span>
            </li>
        }
    };
    view! { <ul class="doors-lines">{stats.map(line).collect_view()}</ul> }
}

/// An item's picture, name, line of text and facts; for gear, against what is worn.
pub fn description(view: &View, item: Handle<Item>) -> impl IntoView + use<> {
    let hero = &view.hero;
    let worn = item.slot().and_then(|slot| hero.worn(slot));
    let change = |(stat, amount): (Stat, i32)| {
        let class = if amount > 0 { "good" } else { "bad" };
        view! { <span class=class>{format!("{:+}", Stats::from_iter([(stat, amount)]))}</span> }
    };
    let comparison = worn.filter(|worn| *worn != item).map(|worn| {
        let changes = hero.change_from(item).iter().map(change).collect_view();
        let against = format!("Against {}:", worn.name.to_lowercase());
        view! { <p class="doors-changes"><span class="dim">{against}</span> {changes}</p> }
    });
    // With stakes, the facts already tell them.
    let traits = item.stats.traits().filter(|_| !view.has_stakes() && item.slot().is_some()).map(|(stat, amount)| {
        view! { <p class="dim">{ui::text::capitalised(stat.name())} ": " {stat.explain(amount)} "."</p> }
    });
    let bonus = Some(hero.bonus_from(item)).filter(|bonus| !bonus.is_empty());
    view! {
        <div class="doors-description">
            <Framed item upgrade=view.is_upgrade(item) />
            <div>
                <h3>
                    {item.name.clone()}
                    <small class=format!("doors-rarity {}", item.rarity.name())>{item.rarity.name()}</small>
                </h3>
                <p class="dim">{item.text.clone()}</p>
                <p>{ui::text::capitalised(&view.ruleset.facts(item))}</p>
                {traits.collect_view()}
                {bonus.map(|bonus| view! { <p class="good">{format!("Just now: {bonus:+}")}</p> })}
                {comparison}
            </div>
        </div>
    }
}

/// Previews `command` on the doors while the mouse or the focus is on what it holds.
#[component]
pub fn Previewed(state: ScreenState, command: Command, children: Children) -> impl IntoView {
    let hover = move |event: web_sys::PointerEvent| {
        if event.pointer_type() == "mouse" {
            state.consider(Some(command));
        }
    };
    view! {
        <span
            class="doors-previewed"
            on:pointerenter=hover
            on:pointerleave=move |_| state.consider(None)
            on:focusin=move |_| state.consider(Some(command))
            on:focusout=move |_| state.consider(None)
        >
            {children()}
        </span>
    }
}
