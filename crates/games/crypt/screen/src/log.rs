//! The message log.

use std::collections::VecDeque;

use crypt::controls::Sheet;
use crypt::{Crypt, Event};
use leptos::prelude::*;
use ui::focus::keep_focus;
use ui::{Dialog, Table};

use crate::input;
use crate::state::ScreenState;

const MOST_KEPT: usize = 120;
const MOVES_RECALLED: usize = 300;
/// As many as the tallest layout has room for.
const MOST_RECENT: usize = 8;

#[derive(Clone)]
struct Line {
    /// Counts from the first line, so that the page keeps the lines that it has.
    number: usize,
    text: String,
    tone: &'static str,
}

#[derive(Clone, Copy)]
pub struct Log {
    /// Newest first.
    lines: RwSignal<VecDeque<Line>>,
    /// The number of the first line of the last turn that had any.
    fresh_from: RwSignal<usize>,
}

impl Log {
    /// It begins with what has happened so far, so a reload loses nothing.
    pub fn new(table: Table<Crypt>) -> Self {
        let log = Self {
            lines: RwSignal::default(),
            fresh_from: RwSignal::new(0),
        };
        let past = table.past_events(MOVES_RECALLED);
        if !table.is_stage() && past.len() < MOVES_RECALLED {
            let theme = table.peek().theme;
            log.note(&[Event::Arrived { floor: 1, theme }]);
        }
        for events in &past {
            log.note(events);
        }
        log
    }

    pub fn note(self, events: &[Event]) {
        let first = self
            .lines
            .with_untracked(|lines| lines.front().map_or(0, |line| line.number + 1));
        let told = events
            .iter()
            .map(|event| (words(event), tone(event)))
            .filter(|(text, _)| !text.is_empty());
        let new: Vec<Line> = told
            .zip(first..)
            .map(|((text, tone), number)| Line { number, text, tone })
            .collect();
        if new.is_empty() {
            return;
        }
        self.fresh_from.set(first);
        self.lines.update(|lines| {
            for line in new {
                lines.push_front(line);
            }
            lines.truncate(MOST_KEPT);
        });
    }
}

/// A floor's theme has a banner of its own.
fn words(event: &Event) -> String {
    match event {
        Event::Arrived { floor, .. } => format!("You are on floor {floor}."),
        _ => event.to_string(),
    }
}

fn tone(event: &Event) -> &'static str {
    use Event::*;
    match event {
        HeroHurt { .. }
        | HeroHarmed { .. }
        | PrizeLost { .. }
        | Escaped { .. }
        | GoldStolen { .. }
        | WoundUp { .. }
        | PhaseBegan { .. }
        | Stirred
        | Died => "bad",
        Healed { .. } | Dodged { .. } | Revived | WardSpent | RoomCleared | TrialWon | Won => {
            "good"
        }
        PickedUp { .. }
        | GoldGained { .. }
        | BoonTaken { .. }
        | SkillLearned { .. }
        | Recharged { .. }
        | Equipped { .. } => "gain",
        _ => "",
    }
}

/// The last few lines. Pressing them opens the [`LogSheet`].
#[component]
pub fn RecentLines(log: Log, state: ScreenState) -> impl IntoView {
    let recent = move || {
        log.lines
            .read()
            .iter()
            .take(MOST_RECENT)
            .rev()
            .cloned()
            .collect::<Vec<_>>()
    };
    view! {
        <button
            type="button"
            class="crypt-log"
            data-clips
            aria-label="Open the log"
            on:mousedown=keep_focus
            on:click=move |_| input::open(state, Sheet::Log)
        >
            <For each=recent key=|line| line.number let:line>
                <span class=line.tone class:old=move || log.fresh_from.get().gt(&line.number)>{line.text}</span>
            </For>
        </button>
    }
}

#[component]
pub fn LogSheet(log: Log, #[prop(into)] on_close: UnsyncCallback<()>) -> impl IntoView {
    let line = |line: Line| view! { <li class=line.tone>{line.text}</li> };
    view! {
        <Dialog title="Log, newest first" icon="ui.scroll" on_close=Some(on_close)>
            {input::close_on_key(Sheet::Log, on_close)}
            <ul class="crypt-history" tabindex="0">{move || log.lines.get().into_iter().map(line).collect_view()}</ul>
        </Dialog>
    }
}
