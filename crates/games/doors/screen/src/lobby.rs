//! Doors' part of the start screen: the class, the world and the skill tree.

use doors::{Doors, Grant, Ruleset, Skill, Standing, Unlocks};
use engine::content::Handle;
use leptos::prelude::*;
use ui::{Button, Dialog, Lobby, Sprite};

use crate::parts::Figure;

#[component]
pub fn Start(lobby: Lobby<Doors>) -> impl IntoView {
    let shows_tree = RwSignal::new(false);
    let ruleset = lobby.ruleset();
    let unlocks = Memo::new(move |_| lobby.progress());
    let choice =
        move |grant: Grant, sprite: String, name: &'static str, is_chosen: Signal<bool>| {
            let is_open = move || unlocks.read().has(ruleset, grant);
            let press = move |_| {
                sound_web::effect("ui.click");
                match untrack(is_open) {
                    true => lobby.update_progress(|unlocks| unlocks.choose(ruleset, grant)),
                    false => shows_tree.set(true),
                }
            };
            view! {
                <button
                    type="button"
                    class="button"
                    class:locked=move || !is_open()
                    aria-pressed=move || is_chosen.get().to_string()
                    on:click=press
                >
                    <Sprite id=sprite idle=true />
                    {name}
                    <Show when=move || !is_open()>
                        <span class="doors-flag"><Sprite id="ui.lock" label="locked" /></span>
                    </Show>
                </button>
            }
        };
    let classes = ruleset.classes.iter().map(move |class| {
        let is_chosen = Signal::derive(move || unlocks.read().class(ruleset) == class);
        choice(
            Grant::Class(class),
            class.sprite(),
            &class.get().name,
            is_chosen,
        )
    });
    let worlds = ruleset.worlds.iter().map(move |world| {
        let is_chosen = Signal::derive(move || unlocks.read().world(ruleset) == world);
        choice(
            Grant::World(world),
            world.emblem.sprite(),
            &world.get().name,
            is_chosen,
        )
    });
    let label = move || match unlocks.read().stars(ruleset) {
        0 => "Skills".to_owned(),
        stars => format!("Skills: {stars} to spend"),
    };
    view! {
        <div class="doors-stack">
            <div class="doors-picks classes" role="group" aria-label="Class">{classes.collect_view()}</div>
            <p class="dim">{move || unlocks.read().class(ruleset).text.clone()}</p>
            <div class="doors-picks" role="group" aria-label="World">{worlds.collect_view()}</div>
            <p class="dim">{move || unlocks.read().world(ruleset).text.clone()}</p>
            <Button icon="ui.star" label on_press=move || shows_tree.set(true) />
        </div>
        <Show when=move || shows_tree.get()><Tree lobby shown=shows_tree /></Show>
    }
}

/// A skill and those that follow from it, in order.
fn branch(ruleset: &'static Ruleset, root: Handle<Skill>) -> impl Iterator<Item = Handle<Skill>> {
    let next = |skill: &Handle<Skill>| {
        ruleset
            .skills
            .iter()
            .find(|other| other.after == Some(*skill))
    };
    std::iter::successors(Some(root), next)
}

#[component]
fn Tree(lobby: Lobby<Doors>, shown: RwSignal<bool>) -> impl IntoView {
    let ruleset = lobby.ruleset();
    let unlocks = Memo::new(move |_| lobby.progress());
    let first = ruleset.skills.iter().next()?;
    let chosen = RwSignal::new(first);
    let standing = move |skill: Handle<Skill>| unlocks.read().standing(ruleset, skill);
    let node = move |skill: Handle<Skill>| {
        let class = move || match standing(skill) {
            Standing::Owned => "doors-skill owned",
            Standing::Affordable => "doors-skill affordable",
            Standing::TooDear | Standing::OutOfReach => "doors-skill",
        };
        let badge = move || match standing(skill) {
            Standing::Owned => view! { <Sprite id="ui.check" label="learned" /> }.into_any(),
            _ => view! { <Figure icon="ui.star" label="Cost">{skill.cost}</Figure> }.into_any(),
        };
        view! {
            <button
                type="button"
                class=class
                aria-pressed=move || (chosen.get() == skill).to_string()
                on:focus=move |_| chosen.set(skill)
                on:click=move |_| chosen.set(skill)
            >
                <Sprite id=skill.sprite.clone() label=skill.name.clone() />
                <span class="doors-cost">{badge}</span>
            </button>
        }
    };
    let roots = ruleset.skills.iter().filter(|skill| skill.after.is_none());
    let branches = roots.map(move |root| {
        let nodes = branch(ruleset, root).map(node).collect_view();
        view! { <div class="doors-branch">{nodes}</div> }
    });
    let note = move || match standing(chosen.get()) {
        Standing::Owned => "Learned.",
        Standing::Affordable => "",
        Standing::TooDear => "Earn more achievements.",
        Standing::OutOfReach => "Learn the one above it first.",
    };
    let learn = move || {
        let skill = chosen.get_untracked();
        sound_web::effect("doors.level");
        lobby.update_progress(|unlocks| {
            unlocks.buy(ruleset, skill);
            unlocks.choose(ruleset, skill.grants);
        });
    };
    Some(view! {
        <Dialog title="Skills" icon="ui.star" on_close=UnsyncCallback::new(move |()| shown.set(false))>
            <p>"Each achievement is a star. You have " {move || unlocks.read().stars(ruleset)} " to spend."</p>
            <div class="doors-tree">{branches.collect_view()}</div>
            <div class="doors-skill-text" aria-live="polite">
                <h3>{move || chosen.get().name.clone()}</h3>
                <p>{move || chosen.get().text.clone()} " " <span class="dim">{note}</span></p>
            </div>
            <div class="actions">
                <Button label="Take all back" on_press=move || lobby.update_progress(Unlocks::refund) />
                <Button
                    class="primary"
                    silent=true
                    label="Learn"
                    disabled=Signal::derive(move || standing(chosen.get()) != Standing::Affordable)
                    on_press=learn
                />
            </div>
        </Dialog>
    })
}
