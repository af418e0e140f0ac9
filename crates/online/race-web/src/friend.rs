//! A race against a friend: from the lobby, through the countdown, to each heat and its rematch.

use leptos::prelude::*;
use race::{Phase, Terms, Way, address};
use shell_web::parts::{App, Scene, Session};
use ui::{Button, dom};

use crate::duel::Duel;
use crate::meeting::Meeting;
use crate::parts::plates;
use crate::rival::Rival;
use crate::{lobby, own_run, result, terms, wake_lock};

/// The host gives `terms`.
pub fn page(app: App, way: Way, terms: Option<Terms>) -> AnyView {
    let meeting = Meeting::open(app, way, terms);
    wake_lock::hold_while(Memo::new(move |_| meeting.lobby.read().is_at_stake));
    let phase = Memo::new(move |_| meeting.lobby.read().phase);
    let show = move |phase| {
        untrack(|| match phase {
            Phase::Lobby => lobby::lobby(meeting),
            Phase::Countdown => countdown(meeting),
            Phase::Heat(..) => heat(meeting, phase).into_any(),
        })
    };
    view! { <For each=move || [phase.get()] key=|phase| *phase children=show /> }.into_any()
}

fn countdown(meeting: Meeting) -> AnyView {
    let state = meeting.lobby.get();
    let seconds = Memo::new(move |_| meeting.lobby.read().seconds_to_go);
    Effect::new(move || {
        sound_web::effect(if seconds.get() > 0 {
            "ui.choose"
        } else {
            "ui.open"
        })
    });
    let wall =
        (state.terms.as_ref()).map_or("ui.wall", |terms| terms::screen_of(meeting.app, terms).wall);
    let mut racers = lobby::racers(&state);
    for plate in &mut racers {
        plate.badge = None;
        plate.lines.clear();
    }
    view! {
        <Scene title="Get set" wall>
            <div class="race-countdown frame">
                <h1>"Get set"</h1>
                <p class="race-count" role="status">{move || seconds.get().max(1)}</p>
                {plates(racers)}
                {state.terms.map(|terms| terms::summary(meeting.app, &terms))}
            </div>
        </Scene>
    }
    .into_any()
}

fn heat(meeting: Meeting, phase: Phase) -> Option<AnyView> {
    let duel = start(meeting)?;
    meeting.duel.set_value(Some((phase, duel)));
    on_cleanup(move || {
        meeting
            .duel
            .try_update_value(|shown| shown.take_if(|(shown, _)| *shown == phase));
    });
    // Pasted codes cannot be used twice, so a reload can only carry the run on.
    if meeting.room().is_none() {
        meeting
            .app
            .rename(&address::alone(duel.session.screen.id()));
    }
    meeting.pump();
    Effect::new(move || {
        duel.session.moves.track();
        untrack(|| meeting.pump());
    });
    dom::each_frame(move |_| {
        let model = meeting.model.read_value();
        let race = &model.race;
        if let Some(heat) = race.heat().filter(|_| race.ending().is_none()) {
            duel.rival.clock.set_value(heat.clock(meeting.now()));
        }
    });
    Some(result::with_result(
        duel,
        Callback::new(move |()| rematch(meeting, duel)),
    ))
}

fn start(meeting: Meeting) -> Option<Duel> {
    let (app, model) = (meeting.app, meeting.model.read_value());
    let heat = model.race.heat()?;
    let (screen, run) = (terms::screen_of(app, heat.terms()), heat.own_run());
    let saved = own_run::take_up(app, screen, &*run);
    let is_racing = heat.verdict().is_none();
    let clock = match saved {
        Some(saved) if !is_racing => saved.clock,
        _ => heat.clock(meeting.now()),
    };
    let opened = own_run::opened(run, clock.max(heat.promised()));
    let session = Session::race(app, screen, opened, is_racing);
    Some(Duel::new(session, Rival::new(heat.rival_run().duplicate())))
}

fn rematch(meeting: Meeting, duel: Duel) -> AnyView {
    let state = meeting.lobby;
    let is_decided = move || duel.session.purpose().is_decided();
    let cannot = Signal::derive(move || state.read().is_over || !is_decided());
    let label = move || match state.read().is_ready {
        true => "Not ready",
        false => "Rematch",
    };
    let offer = move || {
        let state = state.read();
        let terms = terms::caption(meeting.app, state.terms.as_ref()?);
        state.rematch_offer(&terms, is_decided())
    };
    let has_no_lobby = Signal::derive(move || !is_decided() || !state.read().may_return());
    view! {
        <p class="race-offer" role="status">{offer}</p>
        <div class="pairs">
            <Button class="primary" icon="ui.again" label disabled=cannot on_press=move || meeting.toggle_ready() />
            <Button icon="ui.race" label="Lobby" disabled=has_no_lobby on_press=move || meeting.return_to_lobby() />
        </div>
    }
    .into_any()
}
