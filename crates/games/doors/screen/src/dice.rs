//! The dice of one round, and the list of all the last fight's.

use doors::{Blow, Side, Stat, Verdict};
use leptos::prelude::*;
use ui::Sprite;

use crate::parts::Sheet;
use crate::state::ScreenState;

pub fn side_name(side: Side) -> &'static str {
    if side == Side::Hero { "hero" } else { "foe" }
}

fn result(blow: &Blow) -> String {
    match blow.damage {
        _ if blow.warded => "Warded".to_owned(),
        _ if blow.is_defied() => "Defied".to_owned(),
        0 if blow.armour.is_none() => "Miss".to_owned(),
        0 => "Blocked".to_owned(),
        damage if blow.target() == Side::Foe => format!("Deal {damage}"),
        damage => format!("Take {damage}"),
    }
}

/// The speed dice, the attack against the defence, the armour, and what came of them.
pub fn dice(blow: &Blow) -> impl IntoView + use<> {
    let defender = blow.by.other();
    let die = |stat: Stat, side: Side, roll: Option<u32>| {
        view! {
            <span class=format!("doors-die {}", side_name(side)) class:unrolled=roll.is_none()>
                <Sprite id=stat.sprite() label=format!("{} {}", side_name(side), stat.name()) />
                <b>{roll}</b>
            </span>
        }
    };
    let tone = match (blow.damage, blow.target().other()) {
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
