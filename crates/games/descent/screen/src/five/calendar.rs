//! The calendar: each day's stars, and past days to play.

use descent::Five;
use descent::five::calendar::{self, Day, Standing};
use descent::five::{DAY, MOST_STARS};
use engine::Options;
use leptos::prelude::*;
use ui::{Button, Lobby};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

pub fn calendar(lobby: Lobby<Five>) -> AnyView {
    let back = RwSignal::new(0_u16);
    let month = Memo::new(move |_| {
        let played = lobby.dailies().into_iter();
        let played = played.map(|(date, outcome)| (date, lobby.ruleset().stars_of(&outcome)));
        calendar::month(
            &lobby.today(),
            back.get(),
            &played.collect(),
            &lobby.progress().stars,
        )
    });
    let days = move || {
        let month = month.get()?;
        let blanks = (0..month.first_weekday).map(|_| view! { <span></span> });
        let days = month.days.into_iter().map(|day| cell(lobby, day));
        Some((blanks.collect_view(), days.collect_view()))
    };
    let weekdays =
        WEEKDAYS.map(|name| view! { <span class="dim" aria-hidden="true">{name}</span> });
    view! {
        <div class="five-calendar" role="group" aria-label="Calendar">
            <div class="five-month">
                <Button bare=true class="quiet" icon="ui.back" label="Earlier month"
                    on_press=move || back.update(|months| *months = months.saturating_add(1)) />
                <h2 aria-live="polite">{move || month.get().map(|month| month.title)}</h2>
                <Button bare=true class="quiet five-later" icon="ui.back" label="Later month"
                    disabled=Signal::derive(move || back.get() == 0)
                    on_press=move || back.update(|months| *months = months.saturating_sub(1)) />
            </div>
            <div class="five-days">{weekdays}{days}</div>
        </div>
    }
    .into_any()
}

fn cell(lobby: Lobby<Five>, day: Day) -> AnyView {
    let date = day.date;
    let (class, stars, label) = match day.standing {
        Standing::ToCome => {
            return view! { <span class="five-day to-come">{day.number}</span> }.into_any();
        }
        Standing::Unplayed => ("", None, format!("{date}: not played")),
        Standing::Played(stars) => (
            "played",
            Some(format!("{stars}★")),
            format!("{date}: {stars} of {MOST_STARS} stars"),
        ),
        Standing::Late(stars) => (
            "late",
            Some(format!("({stars})")),
            format!("{date}: {stars} of {MOST_STARS} stars, played late"),
        ),
    };
    let play = move |_| lobby.start(Options::default().with(DAY, &date));
    view! {
        <button type="button" class=format!("five-day {class}") aria-label=label aria-current=day.is_today.then_some("date") on:click=play>
            {day.number}
            <small>{stars}</small>
        </button>
    }
    .into_any()
}
