//! A fight as it is played out in the doorway, and the choice when its dice stop.

use doors::controls::answers;
use doors::{Blow, Command, Matchup, Odds, Side, Verdict};
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::{KeyCap, Meter, Sprite};

use crate::dice::{dice, side_name};
use crate::parts::band_name;
use crate::state::{Scene, ScreenState};

#[component]
pub fn Duel(state: ScreenState) -> impl IntoView {
    let first = state.bout.get_untracked()?;
    let (monster, at_door) = (first.monster, first.fight.matchup);
    let now = Memo::new(move |_| state.fighters().unwrap_or(at_door));
    let odds = Memo::new(move |_| Odds::of(&now.get()));
    let latest = Memo::new(move |_| {
        let struck = state.struck()?.checked_sub(1)?;
        Some((struck, *state.bout.get()?.fight.blows.get(struck)?))
    });
    let blow = Signal::derive(move || latest.get().map(|(_, blow)| blow));
    let band = move || band_name(odds.get().band());
    let (sprite, name) = state.figure();
    let most = untrack(|| state.view()).hero.most_health();
    // The journey's own bar is the red one.
    let colour = state.table.peek().hero.bar.map_or("red", |_| "blue");
    let is_wavering = Memo::new(move |_| state.scene.get() == Scene::Wavering);
    let has_fled = move || {
        state
            .bout
            .get()
            .is_some_and(|bout| bout.fight.verdict == Verdict::Fled)
    };
    let body = move |side: Side, sprite: String| {
        view! {
            <span class=format!("doors-body {}", side_name(side)) class:fallen=move || now.get().side(side).health == 0>
                <Sprite id=sprite mirror=side == Side::Foe idle=true />
            </span>
        }
    };
    Some(view! {
        <div class=move || format!("doors-duel {}", band()) class:fled=has_fled on:pointerdown=move |_| state.finish()>
            <Chance odds />
            <div class="doors-arena" aria-hidden="true">
                <div class="doors-threshold">{body(Side::Hero, sprite)}</div>
                <div class="doors-threshold">
                    <span class="doors-opening"></span>
                    <Sprite id=move || format!("doors.arch_{}", band()) />
                    {body(Side::Foe, monster.sprite())}
                </div>
            </div>
            <div class="doors-duellists" aria-hidden="true">
                <Duellist side=Side::Hero name most colour now blow />
                <Duellist side=Side::Foe name=monster.name.clone() most=at_door.foe.health.cast_signed() colour="red" now blow />
            </div>
            <div class="doors-duel-foot">
                <Show when=move || !is_wavering.get() fallback=move || view! { <Nerve state /> }>
                    <div class="doors-tray panel" aria-hidden="true">
                        // Keyed by the round, so that each round's dice tumble anew.
                        <For each=move || latest.get() key=|(struck, _)| *struck let:latest>{dice(&latest.1)}</For>
                    </div>
                    <span class="dim outlined">{skip_hint()}</span>
                </Show>
            </div>
        </div>
    })
}

fn skip_hint() -> String {
    match ui::dom::is_touch() {
        true => "Tap to skip".to_owned(),
        false => ui::caps::with_caps("Click or press {Space} to skip"),
    }
}

/// The true chance to win from here, with a mark at half.
#[component]
fn Chance(odds: Memo<Odds>) -> impl IntoView {
    view! {
        <div class="doors-chance outlined" style=move || format!("--share:{:.3}", odds.get().win)>
            <span>{move || format!("{} to win", odds.get().percent())}</span>
        </div>
    }
}

#[component]
fn Duellist(
    side: Side,
    name: String,
    most: i32,
    colour: &'static str,
    now: Memo<Matchup>,
    blow: Signal<Option<Blow>>,
) -> impl IntoView {
    let health = Memo::new(move |_| now.get().side(side).health.cast_signed());
    let bites = move || {
        let bite =
            |stat: doors::Stat| view! { <span><Sprite id=stat.sprite() /> {stat.name()}</span> };
        Some(blow.get()?.bites(side).take(2).map(bite).collect_view())
    };
    view! {
        <div class="doors-duellist outlined">
            <Meter label="Health in the fight" value=health most colour />
            <span>{name}</span>
            <span class="doors-bites">{bites}</span>
        </div>
    }
}

#[component]
fn Nerve(state: ScreenState) -> impl IntoView {
    let view = untrack(|| state.view());
    let (foe, hero) = (view.nerve()?.foe, &view.hero);
    let (pot, prize) = (hero.pot + foe.pays, foe.prize.name.to_lowercase());
    let loss = view.toll_warning().unwrap_or_else(|| match hero.candles {
        1 => "A loss ends the run.".to_owned(),
        _ => "A loss costs a candle.".to_owned(),
    });
    let fight_on = format!("For {prize} and a pot of {pot}. {loss}");
    let flee = match hero.pot - view.preview(Command::Flee)?.hero.pot {
        0 if hero.bar.is_some() => "Pay no toll.".to_owned(),
        spilt if hero.bar.is_some() => format!("Pay no toll. Spill {spilt} coins."),
        0 => "Keep the candle and your wounds.".to_owned(),
        spilt => format!("Keep the candle and your wounds. Spill {spilt} coins."),
    };
    let buttons = (1..).zip(answers(&view)).zip([fight_on, flee]).map(|((key, answer), terms)| {
        let command = answer.command;
        view! {
            <button
                type="button"
                class="button doors-answer"
                class:danger=command == Command::FightOn
                disabled=move || !state.allows(command)
                on:mousedown=keep_focus
                on:click=move |_| state.act(command)
            >
                <strong><Sprite id=answer.sprite /> {answer.name} <KeyCap name=key.to_string() /></strong>
                <small>{terms}</small>
            </button>
        }
    });
    Some(
        view! { <div class="doors-nerve" role="group" aria-label="The dice stop">{buttons.collect_view()}</div> },
    )
}
