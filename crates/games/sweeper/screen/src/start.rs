//! The game's part of the start screen, which depends on the hall that is picked.

use engine::{Difficulty, Options};
use leptos::prelude::*;
use routes::{Request, Route};
use sweeper::options::{CUSTOM, DEFAULT_SIZE, FAMILIES, GREAT, HALL, NUMBER, PUZZLE, SIZE};
use sweeper::proof::Terms;
use sweeper::{DelveTables, Family, Puzzle, Sweeper, read_families};
use ui::text::capitalised;
use ui::{Lobby, Picker, ShareLink, Sprite};

use crate::stamps::Stamps;

pub fn start_panel(lobby: Lobby<Sweeper>) -> AnyView {
    let Some(tables) = &lobby.ruleset().delve else {
        return great_hall(lobby);
    };
    let options = lobby.options();
    let hall = Memo::new(move |_| options.read().get(HALL).to_owned());
    // Any other hall would refuse what Custom leaves among the options.
    Effect::new(move || {
        if hall.get() != CUSTOM {
            options.write().set(FAMILIES, "");
            options.write().set(SIZE, DEFAULT_SIZE);
        }
    });
    let panel = move || match hall.get().as_str() {
        GREAT => great_hall(lobby),
        CUSTOM => custom(lobby, tables),
        PUZZLE => puzzles(lobby, tables),
        _ => delve(lobby, tables),
    };
    panel.into_any()
}

fn great_hall(lobby: Lobby<Sweeper>) -> AnyView {
    let promise = move || {
        let difficulty = lobby.options().get().difficulty();
        let needs = match difficulty {
            Difficulty::Easy => "Numbers and counts are enough, with many hearts to spare.",
            Difficulty::Normal => {
                "A full clear calls for the monsters' tells, with some hearts to spare."
            }
            Difficulty::Hard => {
                "A full clear calls for comparing numbers too, and spares almost nothing."
            }
        };
        format!("{} hearts. {needs}", Terms::of(difficulty).hearts)
    };
    view! {
        <p class="dim">{promise}" These stamps are for special wins:"</p>
        {move || view! { <Stamps earned=lobby.progress().stamps.into_iter().collect() /> }}
    }
    .into_any()
}

fn delve(lobby: Lobby<Sweeper>, tables: &'static DelveTables) -> AnyView {
    let needs = move || match lobby.options().get().difficulty() {
        Difficulty::Easy => "Each has many hearts to spare.",
        Difficulty::Normal => "In each, every family's law will come in useful.",
        Difficulty::Hard => "Each calls for comparing numbers too, and spares little.",
    };
    let member = |family: Family| view! { <Sprite id=family.rule.about.sprite() idle=true /> };
    view! {
        <p class="dim">"Three halls, with new laws to work out in each. "{needs}</p>
        <div class="sweeper-parade">{tables.families.iter().map(member).collect_view()}</div>
    }
    .into_any()
}

fn custom(lobby: Lobby<Sweeper>, tables: &'static DelveTables) -> AnyView {
    let (options, sizes) = (lobby.options(), tables.tuning.halls.as_slice());
    let size = Memo::new(move |_| {
        let named = tables.sizes.named(options.read().get(SIZE));
        named
            .or_else(|| tables.sizes.named(DEFAULT_SIZE))
            .unwrap_or(sizes[0])
    });
    let chosen =
        Memo::new(move |_| read_families(tables, options.read().get(FAMILIES)).unwrap_or_default());
    let toggle = move |family: Family| {
        let is_wanted =
            |other: &Family| chosen.read_untracked().contains(other) != (*other == family);
        let ids: Vec<&str> = tables
            .families
            .iter()
            .filter(is_wanted)
            .map(|family| family.get().id.as_str())
            .collect();
        sound_web::effect("ui.click");
        options.write().set(FAMILIES, &ids.join(","));
    };
    let button = move |family: Family| {
        view! {
            <button
                type="button"
                class="button"
                title=family.get().rule.text.as_str()
                aria-pressed=move || chosen.read().contains(&family).to_string()
                on:click=move |_| toggle(family)
            >
                <Sprite id=family.rule.about.sprite() />
                {capitalised(&family.id)}
            </button>
        }
    };
    let room = move || {
        let (heads, room): (u32, u32) = (
            chosen.read().iter().map(|family| family.head_count()).sum(),
            size.get().room.into(),
        );
        match heads {
            0 => "Pick the families, or leave them to the seed.".to_owned(),
            _ if heads > room => {
                format!("These bring {heads} monsters, and there is room for only {room}.")
            }
            _ => format!("These bring {heads} monsters, and there is room for {room}."),
        }
    };
    let link = move || {
        let options = options.read();
        let shared = [HALL, SIZE, FAMILIES, "difficulty"].map(|key| (key, options.get(key)));
        let request = Request::Custom {
            seed: None,
            rules: Some(lobby.rules()),
            options: shared
                .into_iter()
                .filter(|(_, value)| !value.is_empty())
                .collect(),
        };
        view! { <ShareLink label="Share this mix" route=Route::play("sweeper", request) /> }
    };
    view! {
        <Picker
            label="Size"
            choices=sizes.iter().map(|size| capitalised(&size.id)).collect()
            picked=Signal::derive(move || size.get().index())
            on_pick=move |index| options.write().set(SIZE, &sizes[index].id)
        />
        <h2 class="sweeper-heading">"Families"</h2>
        <div class="sweeper-mix" role="group" aria-label="Families">{tables.families.iter().map(button).collect_view()}</div>
        <p class="dim" role="status">{room}</p>
        {link}
    }
    .into_any()
}

fn puzzles(lobby: Lobby<Sweeper>, tables: &'static DelveTables) -> AnyView {
    let button = move |puzzle: &'static Puzzle| {
        let (number, passport) = (puzzle.number, lobby.progress());
        let is_starred = passport.stars.contains(&number);
        let label = match is_starred {
            true => format!("Puzzle {number}, starred: {}", puzzle.teaches.title()),
            false => format!("Puzzle {number}: {}", puzzle.teaches.title()),
        };
        view! {
            <button
                type="button"
                class="button"
                class:primary=number == passport.next_puzzle(lobby.ruleset())
                aria-label=label.clone()
                title=label
                on:click=move |_| lobby.start(Options::default().with(NUMBER, &number.to_string()))
            >
                <Sprite id=puzzle.teaches.sprite() />
                {number}
                {is_starred.then(|| view! { <span class="sweeper-star"><Sprite id="ui.star" scale=1.0 /></span> })}
            </button>
        }
    };
    let grade = move |puzzles: &'static [Puzzle]| {
        view! {
            <h2 class="sweeper-heading">{format!("Grade {}", puzzles[0].grade)}</h2>
            <div class="sweeper-shelf">{puzzles.iter().map(button).collect_view()}</div>
        }
    };
    let tally = move || {
        let stars = lobby.progress().stars.len();
        format!(
            "Each has exactly one safe way on. You have starred {stars} of {}.",
            tables.puzzles.len()
        )
    };
    view! {
        <p class="dim">{tally}</p>
        {move || tables.puzzles.chunk_by(|one, other| one.grade == other.grade).map(grade).collect_view()}
    }
    .into_any()
}
