//! The choice that a selector lays out, or that a prize asks for.

use doors::controls::{Answer, answers};
use doors::{Command, Item, Kind, Prompt, Stat, View};
use engine::content::Handle;
use leptos::prelude::*;
use ui::text::{capitalised, sentence_case};
use ui::{ChoiceCard, ChoiceDialog, Fact, Trend};

use crate::state::{Scene, ScreenState};

#[component]
pub fn Choices(state: ScreenState) -> impl IntoView {
    let prompt = Memo::new(move |_| {
        let prompt = state.view().prompt();
        prompt.filter(|_| state.is_playing() && state.scene.get() == Scene::Choosing)
    });
    move || {
        let (title, icon) = match prompt.get()? {
            Prompt::Pick => ("Choose one".to_owned(), "doors.reliquary".to_owned()),
            Prompt::Swap(new) if !state.table.peek().hero.can_put_on(new) => {
                ("Six charms: which one goes?".to_owned(), new.sprite())
            }
            Prompt::Swap(new) => ("Wear it, or sell it?".to_owned(), new.sprite()),
            Prompt::Nerve | Prompt::Camp => return None,
        };
        let cards = state.select(|view| {
            answers(view)
                .iter()
                .map(|answer| card(view, answer))
                .collect::<Vec<_>>()
        });
        let pick = move |index: usize| {
            if let Some(answer) = answers(&state.table.peek()).get(index) {
                state.act(answer.command);
            }
        };
        Some(
            view! { <div class="doors-choices"><ChoiceDialog title icon cards on_pick=pick /></div> },
        )
    }
}

fn card(view: &View, answer: &Answer) -> ChoiceCard {
    let (text, mut facts) = match answer.item {
        None => ("Take coins instead.".to_owned(), Vec::new()),
        Some(item) if item.slot().is_some() => gear(view, item),
        Some(item) => (sentence(&view.ruleset.facts(item)), Vec::new()),
    };
    facts.extend(against_the_boss(view, answer.command));
    let is_new =
        answer.command == Command::Sell && answer.item.is_some_and(|item| item.kind == Kind::Charm);
    ChoiceCard {
        sprite: answer.sprite.clone(),
        name: if is_new {
            format!("New: {}", answer.name)
        } else {
            answer.name.clone()
        },
        text,
        facts,
        verb: answer.verb.clone(),
        verb_sprite: answer
            .item
            .filter(|item| view.is_upgrade(*item))
            .map(|_| "doors.upgrade".to_owned()),
        disabled: false,
    }
}

fn sentence(facts: &str) -> String {
    format!("{}.", sentence_case(facts))
}

fn gear(view: &View, item: Handle<Item>) -> (String, Vec<Fact>) {
    let change = |(stat, amount): (Stat, i32)| Fact {
        label: capitalised(stat.name()),
        value: format!("{amount:+}"),
        trend: if amount > 0 {
            Trend::Better
        } else {
            Trend::Worse
        },
    };
    let note = match view.hero.can_wear(item) {
        Err(refusal) => refusal.to_string(),
        Ok(slot) if view.hero.worn(slot) == Some(item) => {
            "Keep this, and sell the new one.".to_owned()
        }
        Ok(_) if view.has_stakes() => sentence(&view.ruleset.facts(item)),
        Ok(slot) => format!("Against your {}:", slot.name()),
    };
    (
        note,
        view.hero.change_from(item).iter().map(change).collect(),
    )
}

fn against_the_boss(view: &View, command: Command) -> Option<Fact> {
    let (now, then) = (view.boss_odds()?, view.boss_odds_after(command)?);
    Some(Fact {
        label: "Boss".to_owned(),
        value: then.percent(),
        trend: match then.win - now.win {
            ..-0.002 => Trend::Worse,
            ..0.002 => Trend::Level,
            _ => Trend::Better,
        },
    })
}
