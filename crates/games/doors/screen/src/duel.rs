//! A fight, die by die: as it is played, and afterwards as a list.

use doors::{Blow, Side, Stat, Verdict};
use leptos::prelude::*;
use ui::{Meter, Sprite};

use crate::parts::Sheet;
use crate::state::{Scene, ScreenState};

#[component]
pub fn Duel(state: ScreenState) -> impl IntoView {
    let bout = state.bout.get_untracked()?;
    let hero = untrack(|| state.view()).hero.clone();
    let struck = Memo::new(move |_| match state.scene.get() {
        Scene::Fighting(struck) => struck,
        _ => 0,
    });
    let duellist = |side: Side, sprite: String, name: String, most: i32| {
        let bout = bout.clone();
        let health = Memo::new(move |_| bout.fight.health_after(side, struck.get()));
        view! {
            <div class=format!("doors-duellist {}", side_name(side)) class:fallen=move || health.get() == 0>
                <span class="doors-body"><Sprite id=sprite mirror=side == Side::Foe idle=true /></span>
                <Meter label="Health in the fight" value=health most />
                <span class="outlined">{name}</span>
            </div>
        }
    };
    let (sprite, name) = state.figure();
    let sides = (
        duellist(Side::Hero, sprite, name, hero.most_health()),
        duellist(
            Side::Foe,
            bout.monster.sprite(),
            bout.monster.name.clone(),
            bout.fight.health_after(Side::Foe, 0),
        ),
    );
    let latest = move || {
        let blow = bout.fight.blows.get(struck.get().checked_sub(1)?)?;
        Some(dice(blow))
    };
    let hint = if ui::dom::is_touch() {
        "Tap to skip".to_owned()
    } else {
        ui::caps::with_caps("Click or press {Space} to skip")
    };
    let skip = move |_| state.finish();
    Some(view! {
        <div class="doors-duel" aria-hidden="true" on:pointerdown=skip>
            <div class="doors-duellists">{sides}</div>
            <div class="doors-tray panel">{latest}</div>
            <span class="dim outlined">{hint}</span>
        </div>
    })
}

fn side_name(side: Side) -> &'static str {
    if side == Side::Hero { "hero" } else { "foe" }
}

fn result(blow: &Blow) -> String {
    match blow.damage {
        _ if blow.warded => "Warded".to_owned(),
        0 if blow.armour.is_none() => "Miss".to_owned(),
        0 => "Blocked".to_owned(),
        damage if blow.by == Side::Hero => format!("Deal {damage}"),
        damage => format!("Take {damage}"),
    }
}

/// The speed dice, the attack against the defence, the armour, and what came of them.
fn dice(blow: &Blow) -> impl IntoView + use<> {
    let defender = if blow.by == Side::Hero {
        Side::Foe
    } else {
        Side::Hero
    };
    let die = |stat: Stat, side: Side, roll: Option<u32>| {
        view! {
            <span class=format!("doors-die {}", side_name(side)) class:unrolled=roll.is_none()>
                <Sprite id=stat.sprite() label=format!("{} {}", side_name(side), stat.name()) />
                <b>{roll}</b>
            </span>
        }
    };
    let tone = match (blow.damage, blow.by) {
        (0, _) => "dim",
        (_, Side::Hero) => "good",
        (_, Side::Foe) => "bad",
    };
    let attack = if blow.speeds.is_some() {
        Stat::Attack
    } else {
        Stat::Ambush
    };
    view! {
        {die(Stat::Speed, Side::Hero, blow.speeds.map(|speeds| speeds.0))}
        {die(Stat::Speed, Side::Foe, blow.speeds.map(|speeds| speeds.1))}
        {die(attack, blow.by, Some(blow.attack))}
        {die(Stat::Defence, defender, blow.speeds.map(|_| blow.defence))}
        {die(Stat::Armour, defender, blow.armour)}
        <span class=format!("doors-result {tone}")>{result(blow)}</span>
    }
}

#[component]
pub fn FightLog(state: ScreenState) -> impl IntoView {
    let bout = state.bout.get_untracked()?;
    let odds = doors::Odds::of(&bout.fight.matchup);
    let summary = match bout.fight.verdict {
        Verdict::StandOff => "Neither side could wound the other.".to_owned(),
        _ => format!(
            "You had {} to win, expected to lose {:.1} health, and lost {}. Your dice are the pale ones.",
            odds.percent(),
            odds.loss,
            bout.fight.health_lost,
        ),
    };
    let rounds = bout
        .fight
        .blows
        .iter()
        .map(|blow| view! { <li class="doors-tray">{dice(blow)}</li> })
        .collect_view();
    Some(view! {
        <Sheet state title=bout.monster.name.clone() icon="ui.dice">
            <p>{summary}</p>
            <ol class="doors-log" tabindex="0" aria-label="Rounds">{rounds}</ol>
        </Sheet>
    })
}
