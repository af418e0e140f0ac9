//! A close look at one door.

use doors::{Command, Door, Foe, Stat, View};
use leptos::prelude::*;
use ui::{Button, Sprite};

use crate::parts::{Sheet, band_name, description, explained};
use crate::state::ScreenState;

#[component]
pub fn DoorDetails(state: ScreenState, index: u8) -> impl IntoView {
    let door = *untrack(|| state.view())
        .room
        .doors
        .get(usize::from(index))?;
    Some(view! {
        <Sheet state title=door.name().to_owned() icon=door.sprite()>
            {move || door_details(state, index, door)}
        </Sheet>
    })
}

fn door_details(state: ScreenState, index: u8, door: Door) -> impl IntoView {
    let view = state.view();
    let command = Command::Open(index);
    let verb = match door {
        Door::Foe(foe) if foe.is_slipped_by(&view.hero) => "Slip past".to_owned(),
        Door::Foe(_) => "Fight".to_owned(),
        Door::Wares { price, .. } => format!("Buy for {price}"),
        Door::Camp => "Make camp".to_owned(),
        _ => "Go through".to_owned(),
    };
    let story = matches!(door, Door::Foe(_)) || door.prize().is_none();
    let costs = costs(&view, &door).map(|line| view! { <p class="bad">{line}</p> });
    let with_prize = boss_note(&view, &door);
    view! {
        {story.then(|| view! { <p class="dim">{door.text().to_owned()}</p> })}
        {door.foe().map(|foe| foe_details(&view, foe))}
        {door.prize().map(|item| description(&view, item))}
        {with_prize.map(|line| view! { <p>{line}</p> })}
        {costs}
        <div class="actions">
            <Button
                class="primary"
                silent=true
                label=verb
                disabled=!untrack(|| state.allows(command))
                on_press=move || state.open_door(index)
            />
        </div>
    }
}

fn costs(view: &View, door: &Door) -> Option<String> {
    let odds = view.odds(door);
    match door {
        _ if odds.warning().is_some() => odds.warning(),
        Door::Foe(_) if view.hero.bar.is_some() => view.toll_warning(),
        Door::Foe(_) if view.has_stakes() && odds.death > 0.0 => {
            Some("This is your last candle: a loss ends the run.".to_owned())
        }
        Door::Foe(_) => None,
        _ => (odds.loss > 0.0)
            .then(|| format!("Hunger and thirst will take {:.0} health.", odds.loss)),
    }
}

fn boss_note(view: &View, door: &Door) -> Option<String> {
    let (now, then) = (
        view.boss_odds()?.percent(),
        view.boss_odds_behind(door)?.percent(),
    );
    (now != then && !view.faces_boss())
        .then(|| format!("With it, your chance against the boss goes from {now} to {then}."))
}

/// How a door's risk comes to what it adds to the pot.
fn pot_sum(view: &View, foe: &Foe) -> Option<String> {
    let stakes = view.ruleset.stakes()?;
    let mut sentences = vec![format!("The door's risk is {}.", foe.risk)];
    if view.hero.streak > 0 {
        let more = view.hero.streak_percent() - 100;
        sentences.push(format!("Your streak adds {more}%."));
    }
    if foe.stats[Stat::Clinging] > 0 {
        let more = stakes.clinging_bonus;
        sentences.push(format!("A monster that clings adds {more}%."));
    }
    if let more @ 1.. = view.hero.stats()[Stat::Greed] {
        sentences.push(format!(
            "The greed of your gear, charms and insight adds {more}%."
        ));
    }
    (view.pays(&Door::Foe(*foe)) > 0).then(|| sentences.join(" "))
}

fn foe_details(view: &View, foe: &Foe) -> impl IntoView + use<> {
    let door = Door::Foe(*foe);
    let odds = view.odds(&door);
    let (band, chance) = (
        ui::text::capitalised(band_name(odds.band())),
        odds.percent(),
    );
    let verdict = match view.hero.against(&foe.stats).is_stand_off() {
        _ if foe.is_slipped_by(&view.hero) => "You will slip past.".to_owned(),
        true => "A stand-off.".to_owned(),
        false => format!("{band}: {chance} to win."),
    };
    let (icon, reward) = match (
        view.has_stakes(),
        view.pays(&door),
        view.experience_from(foe),
    ) {
        (true, 0, _) => (
            "doors.pot",
            "The prize below, and nothing for the pot".to_owned(),
        ),
        (true, pays, _) => (
            "doors.pot_full",
            format!("{pays} for the pot, and the prize below"),
        ),
        (false, _, 0) => ("ui.star", "The prize below, and nothing else".to_owned()),
        (false, _, experience) => (
            "ui.star",
            format!("{experience} experience, and the prize below"),
        ),
    };
    let loot = view.likely_loot(foe).into_iter();
    let loot = loot
        .map(|rule| view! { <li><Sprite id=rule.example.sprite() /> {rule.to_string()}</li> })
        .collect_view();
    view! {
        <p class=format!("doors-verdict {}", band_name(odds.band()))>
            <strong>{verdict}</strong>
            {format!(" Expect to lose {:.1} of your {} health.", odds.loss, view.hero.health)}
        </p>
        {explained(foe.stats.iter())}
        <h3>"Reward"</h3>
        <ul class="doors-lines">
            <li><Sprite id=icon /> {reward}</li>
            {pot_sum(view, foe).map(|sum| view! { <li class="dim">{sum}</li> })}
            {loot}
        </ul>
    }
}
