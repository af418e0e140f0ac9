//! What a player passes to their friend: a room's link, code and QR code, or a code to paste.

use leptos::prelude::*;
use race::address::{self, GamePage};
use race::{Fallback, Way};
use signal::Room;
use ui::{Button, Copyable, dom, qr_code};

use crate::meeting::Meeting;
use crate::parts::code_field;

pub fn panel(meeting: Meeting) -> AnyView {
    let latest_code = Memo::new(move |_| meeting.lobby.read().code.clone());
    let code = move || latest_code.get();
    let fallback = Memo::new(move |_| meeting.lobby.read().fallback);
    let way_round = move || Some(fallback_button(meeting, fallback.get()?));
    let accept = move |reply: &str| meeting.accept(reply).map_err(|bad| bad.to_string());
    match meeting.way() {
        Way::Room(room) if meeting.lobby.read_untracked().is_host => {
            view! { {way_round} {room_panel(&room)} }.into_any()
        }
        Way::Room(room) => view! { <p class="race-code well">{room.to_string()}</p> }.into_any(),
        Way::Invite => view! {
            {way_round}
            <Copyable label="Send this invitation" button="Copy code" text=code />
            <p class="dim race-small">"Your friend pastes it under Races, and sends you the reply that it makes."</p>
            {code_field("Your friend's reply", "Connect", RwSignal::default(), accept)}
        }
        .into_any(),
        Way::Reply(_) => view! {
            {way_round}
            <Copyable label="Send this reply back" button="Copy code" text=code />
        }
        .into_any(),
    }
}

fn fallback_button(meeting: Meeting, fallback: Fallback) -> AnyView {
    let (icon, label) = match fallback {
        Fallback::SwapCodes => ("ui.scroll", "Swap codes instead"),
        Fallback::ShowAddress => ("ui.eye", "Show my address and go on"),
    };
    let on_press = move || match fallback {
        Fallback::SwapCodes => {
            if let Some(terms) = meeting.lobby.get_untracked().terms {
                meeting
                    .app
                    .replace(&address::on_terms(GamePage::Swap, terms));
            }
        }
        Fallback::ShowAddress => {
            meeting.skips_server.set_value(true);
            meeting.reconnect();
        }
    };
    view! { <Button icon label on_press /> }.into_any()
}

fn room_panel(room: &Room) -> AnyView {
    let link = dom::share_link(&address::join(room));
    if link.starts_with('#') {
        // A file has no address that would open on another device.
        return view! {
            <p class="race-code well">{room.to_string()}</p>
            <Copyable label="Invitation link" button="Copy link" text=link />
            <p class="dim race-small">"Your friend types the code, or pastes the link, under Races in their own copy."</p>
        }
        .into_any();
    }
    let advice = if dom::is_loopback(&link) {
        "The link opens on this computer only. For a friend's device, open the page by its address on your network."
    } else {
        "Your friend scans this, opens the link, or types the code under Races."
    };
    view! {
        <div class="race-invitation">
            {qr_code(&link)}
            <p class="race-code well">{room.to_string()}</p>
            <p class="dim race-small">{advice}</p>
        </div>
        <Copyable label="Invitation link" button="Copy link" text=link />
    }
    .into_any()
}
