//! The pages under `#/move/`, which send a profile to another device over a race's kind of link.

use leptos::prelude::*;
use shell_web::parts::{
    ImportButton, KeyWarning, Route, Sheet, dead_end, import_question, use_app,
};
use signal::handover::{Giver, Stage, Taker};
use signal::link::{Event, Trouble};
use signal::{Role, Room};
use signal_web::Link;
use ui::{Button, Meter, dom, qr_code};

use crate::connection::ConnectionButton;
use crate::network;
use crate::parts::code_field;

const SEND: &str = "send";

pub fn page(path: &str) -> AnyView {
    match (path, path.parse::<Room>()) {
        ("", _) => chooser(),
        (SEND, _) => giving(),
        (_, Ok(room)) => taking(room),
        (_, Err(bad)) => dead_end(
            "That code does not open",
            bad.to_string().trim_end_matches('.'),
        ),
    }
}

fn route(path: &str) -> Route {
    let path = path.to_owned();
    Route::Move { path }
}

fn sheet(body: AnyView) -> AnyView {
    view! { <Sheet title="Move to another device" icon="ui.share">{body}</Sheet> }.into_any()
}

fn chooser() -> AnyView {
    let app = use_app();
    let join = move |typed: &str| {
        let room = typed.parse::<Room>().map_err(|bad| bad.to_string())?;
        app.go(&route(&room.to_string()));
        Ok(())
    };
    let body = view! {
        <p>"The other device can merge your progress with its own. This one keeps all that it has."</p>
        <Button class="primary" icon="ui.share" label="Send from this device" on_press=move || app.go(&route(SEND)) />
        <h2 class="heading">"Receive here"</h2>
        {code_field("The other device's code", "Receive", RwSignal::default(), join)}
        <h2 class="heading">"With no network"</h2>
        <div class="pairs">
            <Button icon="ui.share" label="Export" on_press=move || app.store.export() />
            <ImportButton />
        </div>
        <KeyWarning />
    };
    sheet(body.into_any())
}

/// One end of the link, as the page shows it.
#[derive(Clone, Copy)]
struct End {
    link: StoredValue<Option<Link>, LocalStorage>,
    stage: RwSignal<Stage>,
    trouble: RwSignal<&'static str>,
}

impl End {
    fn new() -> Self {
        let link = StoredValue::new_local(None);
        on_cleanup(move || _ = link.try_set_value(None));
        Self {
            link,
            stage: RwSignal::new(Stage::Apart),
            trouble: RwSignal::new(""),
        }
    }

    fn enter(self, room: &Room, role: Role, hear: impl Fn(Event) + 'static) {
        let hear = move |event: Event| {
            self.trouble.set(trouble_of(&event));
            untrack(|| hear(event));
        };
        self.link
            .set_value(Some(Link::enter(room, role, network::setup(true), hear)));
    }

    fn go_on(self, stage: Stage, message: Option<Vec<u8>>) {
        if let (Some(link), Some(message)) = (&*self.link.read_value(), message) {
            link.send(&message);
        }
        if self.stage.get_untracked() != stage {
            self.stage.set(stage);
        }
    }

    fn news(self) -> AnyView {
        let app = use_app();
        let is_stuck = move || !self.trouble.get().is_empty() && self.stage.get() != Stage::Done;
        view! {
            <Show when=is_stuck>
                <p class="bad" role="alert">{self.trouble}</p>
                <div class="pairs">
                    <ConnectionButton on_change=move || app.visit(&route("")) />
                    <Button icon="ui.scroll" label="Use a file" on_press=move || app.go(&route("")) />
                </div>
            </Show>
        }
        .into_any()
    }
}

fn trouble_of(event: &Event) -> &'static str {
    match event {
        Event::Dropped => "The link has dropped, and is being mended. Nothing has changed.",
        Event::Trouble(Trouble::NobodyThere) => "No device is sending with that code.",
        Event::Trouble(Trouble::RoomFull) => {
            "Another device has taken that code. Start again on the sending one."
        }
        Event::Trouble(_) => "The two devices cannot reach each other.",
        _ => "",
    }
}

fn confirmation(stage: Stage, verb: &'static str, agree: impl Fn() + 'static) -> AnyView {
    let shown = |number: u16| view! { <p class="race-code well">{format!("{number:04}")}</p> };
    match stage {
        Stage::Asking(number) => view! {
            <p>"Does the other device show this number?"</p>
            {shown(number)}
            <Button class="primary" icon="ui.check" label=verb on_press=agree />
        }
        .into_any(),
        Stage::Agreed(number) => {
            view! { {shown(number)}<p role="status">"Confirm on the other device too."</p> }
                .into_any()
        }
        Stage::Taking(percent) => {
            view! { <Meter label="Receiving" colour="rust" value=i32::from(percent) most=100 /> }
                .into_any()
        }
        Stage::TooLarge => {
            view! { <p class="bad" role="alert">"The profile is over 50 MB. Use a file."</p> }
                .into_any()
        }
        Stage::Apart => view! { <p role="status">"Looking for the other device…"</p> }.into_any(),
        Stage::Done => {
            view! { <p class="good" role="status">"The profile has arrived."</p> }.into_any()
        }
    }
}

fn giving() -> AnyView {
    let (end, room) = (End::new(), signal_web::new_room());
    let giver = StoredValue::new(Giver::new(use_app().profile_to_move().into_bytes()));
    let step = move |act: &dyn Fn(&mut Giver) -> Option<Vec<u8>>| {
        let message = act(&mut giver.write_value());
        end.go_on(giver.read_value().stage, message);
    };
    step(&|_| None);
    end.enter(&room, Role::Host, move |event| {
        step(&|giver| match &event {
            Event::Open | Event::NewRival => giver.meet(signal_web::random()),
            Event::Reopened => giver.offer(),
            Event::Message(message) => giver.hear(message),
            _ => None,
        });
    });
    let body = move || match end.stage.get() {
        Stage::Apart => invitation(&room),
        stage => confirmation(stage, "Yes, send my profile", move || step(&Giver::agree)),
    };
    sheet(view! { {body}{end.news()} }.into_any())
}

fn invitation(room: &Room) -> AnyView {
    let link = dom::share_link(&route(&room.to_string()));
    let is_reachable = !link.starts_with('#') && !dom::is_loopback(&link);
    let lead = match is_reachable {
        true => "Scan this with the other device. Or there, in ",
        false => "On the other device, in ",
    };
    view! {
        <div class="race-invitation">
            {is_reachable.then(|| qr_code(&link))}
            <p class="race-code well">{room.to_string()}</p>
            <p class="dim race-small">
                {lead}
                "Settings, choose Move to another device and type the code."
            </p>
        </div>
    }
    .into_any()
}

fn taking(room: Room) -> AnyView {
    let (app, end, has_begun) = (use_app(), End::new(), RwSignal::new(false));
    let taker = StoredValue::new(Taker::default());
    let step = move |act: &dyn Fn(&mut Taker) -> Option<Vec<u8>>| {
        let message = act(&mut taker.write_value());
        end.go_on(taker.read_value().stage, message);
    };
    let begin = UnsyncCallback::new(move |()| {
        has_begun.set(true);
        end.enter(&room, Role::Guest, move |event| {
            if let Event::Message(message) = event {
                step(&|taker| taker.hear(&message));
            }
        });
    });
    let body = move || match (has_begun.get(), end.stage.get()) {
        (false, _) => view! {
            <p>"Connect only to a device of your own. " {network::privacy()}</p>
            <Button class="primary" icon="ui.check" label="Connect" on_press=begin />
        }
        .into_any(),
        (_, Stage::Done) => {
            let file = taker.read_value().profile.clone().unwrap_or_default();
            let on_close = UnsyncCallback::new(move |()| app.replace(&route("")));
            untrack(|| import_question(&String::from_utf8_lossy(&file), on_close))
        }
        (_, stage) => confirmation(stage, "Yes, receive it", move || step(&Taker::agree)),
    };
    sheet(view! { {body}{end.news()} }.into_any())
}
