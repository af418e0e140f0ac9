//! A close look at one door, and the choice that a selector lays out.

use doors::{Command, Door, Foe, Item, Supply, View};
use engine::content::Handle;
use leptos::prelude::*;
use ui::{Button, ChoiceCard, ChoiceDialog, Fact, Sprite, Trend};

use crate::doorway::band_name;
use crate::parts::{Sheet, description, explained};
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
        Door::Wares(item) => format!("Buy for {}", item.price),
        _ => "Go through".to_owned(),
    };
    let story = matches!(door, Door::Foe(_)) || door.prize().is_none();
    let wants = Supply::BOTH.into_iter().filter(|supply| view.hero.privation(*supply) > 0).map(|supply| {
        let damage = view.hero.privation(supply);
        view! { <p class="bad">"With no " {supply.to_string()} ", each room costs " {damage} " health."</p> }
    });
    let wants = wants.collect_view();
    view! {
        {story.then(|| view! { <p class="dim">{door.text().to_owned()}</p> })}
        {door.foe().map(|foe| foe_details(&view, foe))}
        {door.prize().map(|item| description(&view, item))}
        {wants}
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

fn foe_details(view: &View, foe: &Foe) -> impl IntoView + use<> {
    let odds = view.hero.odds(&Door::Foe(*foe));
    let experience = foe.experience_for(&view.hero.fighting_stats());
    let loot = view.likely_loot(foe).into_iter();
    let loot = loot
        .map(|rule| view! { <li><Sprite id=rule.example.sprite() /> {rule.to_string()}</li> })
        .collect_view();
    let verdict = match view.hero.against(&foe.stats).is_stand_off() {
        true => "A stand-off".to_owned(),
        false => format!(
            "{}: {} to win",
            ui::text::capitalised(band_name(odds.band())),
            odds.percent()
        ),
    };
    view! {
        <p class=format!("doors-verdict {}", band_name(odds.band()))>
            <strong>{verdict}</strong>
            {format!(", losing about {:.1} of your {} health.", odds.loss, view.hero.health)}
        </p>
        {explained(foe.stats.iter())}
        <h3>"Reward"</h3>
        <ul class="doors-lines">
            <li><Sprite id="ui.star" /> {experience} " experience, and the prize below"</li>
            {loot}
        </ul>
    }
}

#[component]
pub fn Offer(state: ScreenState) -> impl IntoView {
    let is_open = Memo::new(move |_| state.allows(Command::Choose(0)));
    let cards = state.select(|view| {
        view.offer
            .iter()
            .map(|item| card(view, *item))
            .collect::<Vec<_>>()
    });
    let pick = move |index: usize| state.act(Command::Choose(index as u8));
    view! {
        <Show when=move || is_open.get()>
            <ChoiceDialog title="Choose one" icon="doors.reliquary" cards on_pick=pick />
        </Show>
    }
}

fn card(view: &View, item: Handle<Item>) -> ChoiceCard {
    let change = |(stat, amount): (doors::Stat, i32)| Fact {
        label: ui::text::capitalised(stat.name()),
        value: format!("{amount:+}"),
        trend: if amount > 0 {
            Trend::Better
        } else {
            Trend::Worse
        },
    };
    let (text, facts) = match (item.slot(), view.hero.can_wear(item)) {
        (None, _) => (
            format!("{}.", ui::text::capitalised(&view.ruleset.facts(item))),
            Vec::new(),
        ),
        (Some(slot), wearable) => {
            let note = wearable.map_or_else(
                |refusal| refusal.to_string(),
                |_| format!("Against your {}:", slot.name()),
            );
            (
                note,
                view.hero.change_from(item).iter().map(change).collect(),
            )
        }
    };
    ChoiceCard {
        sprite: item.sprite(),
        name: item.name.clone(),
        text,
        facts,
        verb: "Take".to_owned(),
        verb_sprite: view.is_upgrade(item).then(|| "doors.upgrade".to_owned()),
        disabled: false,
    }
}
