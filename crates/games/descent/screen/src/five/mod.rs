//! The screen of the Daily Five, and of the prologue.

mod calendar;
mod hud;
mod parts;
mod threshold;

use std::rc::Rc;

use descent::Five;
use descent::five::{HERO, View, controls};
use leptos::prelude::*;
use ui::dom::Timer;
use ui::{Journey, Lobby, Screen, StageKeys, Table, feel, guard, keys};

use crate::guest;
use crate::host::{Hosting, StageHost, StageListener, Staging};
use crate::stage::LINGER;

pub struct FiveScreen;

impl Screen for FiveScreen {
    type Game = Five;

    const KEYS: &'static [(&'static str, &'static str)] = &[("Enter", "Go into the next stage")];
    const MUSIC: &'static str = "descent.cellars";
    const GLOW: &'static str = "gold";

    fn play(table: Table<Five>) -> AnyView {
        play(table)
    }

    fn subject(action: &descent::Action) -> Option<String> {
        guest::subject(action)
    }

    fn dashboard(view: &View, now: engine::Millis) -> ui::Dashboard {
        controls::dashboard(view, now)
    }

    fn start_panel(lobby: Lobby<Five>) -> Option<AnyView> {
        Some(calendar::calendar(lobby))
    }

    fn retreat(_view: &View) -> Option<(&'static str, &'static str)> {
        Some(("Day's end", "descent.five"))
    }

    fn end_panel(view: &View) -> Option<AnyView> {
        Some(parts::gates(view, false))
    }

    fn stage_keys(view: &View) -> Option<StageKeys> {
        let kind = view.playing()?.kind;
        Some((kind.about().name, guest::of(kind).keys))
    }
}

impl Hosting for Five {
    fn staging(view: &View) -> Option<Staging<'_>> {
        view.stage.as_ref().map(|stage| Staging {
            serial: stage.room as u32,
            kind: stage.kind,
            began: stage.began,
            game: &stage.game,
            is_over: stage.is_over,
            has_lessons: !view.is_prologue,
        })
    }
}

fn play(table: Table<Five>) -> AnyView {
    let listener = StoredValue::new_local(None::<StageListener>);
    table.on_events(move |events, view| StageListener::tell::<Five>(listener, events, view));
    let journey = Journey {
        hero: HERO,
        hero_name: "Wanderer",
        health: RwSignal::new(None),
        purse: NodeRef::new(),
        aim: Signal::stored(None),
        pick: Callback::new(|_| ()),
    };
    let shown = shown_room(table);
    guard::watch(move || shown.get());
    let scene = move || {
        let is_in_stage = shown.get().is_some();
        table.drop_lessons();
        journey.health.set(None);
        untrack(
            || match table.peek().stage.as_ref().filter(|_| is_in_stage) {
                Some(stage) => {
                    let host = StageHost::new(table, listener, journey);
                    let screen = (guest::of(stage.kind).play)(Rc::new(host));
                    view! { <div class="descent-stage" data-kind=stage.kind.about().id>{screen}</div> }.into_any()
                }
                None => threshold::threshold(table),
            },
        )
    };
    let hud = move || {
        shown
            .get()
            .map(|room| untrack(|| hud::hud(table, room, journey)))
    };
    view! { <div class="five-run">{hud}<div class="descent-scene">{scene}</div></div> }.into_any()
}

/// The room whose stage is in view. One that is over stays for its last moment, or until the player goes on.
fn shown_room(table: Table<Five>) -> Memo<Option<usize>> {
    let stage = table.select(|view| view.stage.as_ref().map(|it| (it.room, it.kind, it.is_over)));
    let ended = move || stage.get().filter(|(.., is_over)| *is_over);
    let put_away = RwSignal::new(untrack(ended).map(|(room, ..)| room));
    let timer = Timer::default();
    Effect::new(move || {
        let Some((room, kind, _)) =
            ended().filter(|(room, ..)| put_away.get_untracked() != Some(*room))
        else {
            return timer.cancel();
        };
        let is_cleared = table.peek().rooms[room].cleared == Some(true);
        sound_web::effect(if is_cleared {
            "descent.cleared"
        } else {
            "descent.failed"
        });
        let linger = feel::scaled(guest::of(kind).ending_millis * LINGER);
        timer.start(linger, move || put_away.set(Some(room)));
    });
    keys::on_press_at(keys::Turn::First, move |press| {
        let lingering = untrack(ended).map(|(room, ..)| room);
        let goes_on =
            lingering.is_some() && lingering != put_away.get_untracked() && press.confirms();
        let is_taken = goes_on && !table.paused().get_untracked() && !table.is_watching();
        if is_taken {
            put_away.set(lingering);
        }
        is_taken
    });
    Memo::new(move |_| {
        let room = stage.get().map(|(room, ..)| room);
        room.filter(|_| room != put_away.get())
    })
}
