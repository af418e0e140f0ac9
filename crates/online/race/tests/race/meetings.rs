//! What the lobby and the lanes say, and what follows an ending.

use engine::Outcome;
use race::message::MAX_BYTES;
use race::{
    AfterEnding, COUNTDOWN, Fallback, Instant, Lobby, Margin, Meeting, News, PATIENCE, Phase, Race,
    SLACK, Standing, Verdict, Way,
};
use signal::link::{Event, Trouble};

use crate::pair::{GUEST, HOST, games, room, terms};
use crate::toy::TOY;

const OPEN_ROOM: &str = "The room is open. Waiting for a friend…";

struct Friends {
    sides: [Meeting; 2],
    now: Instant,
}

fn host(way: Way) -> Meeting {
    Meeting::new(Race::new(games(), "Ash", Some(terms(TOY))), way)
}

fn guest(name: &str, way: Way) -> Meeting {
    Meeting::new(Race::new(games(), name, None), way)
}

impl Friends {
    fn met(way: &Way) -> Self {
        let sides = [host(way.clone()), guest("Birch", way.clone())];
        let mut friends = Self { sides, now: 1_000 };
        friends.tell_both(&Event::Waiting);
        friends.tell_both(&Event::Open);
        friends
    }

    fn in_room() -> Self {
        Self::met(&Way::Room(room(1)))
    }

    fn racing() -> Self {
        let mut friends = Self::in_room();
        friends.get_ready(HOST);
        friends.get_ready(GUEST);
        friends.wait(COUNTDOWN);
        friends
    }

    fn tell_both(&mut self, event: &Event) {
        for side in &mut self.sides {
            side.hear(self.now, event.clone());
        }
        self.exchange();
    }

    fn get_ready(&mut self, side: usize) {
        self.sides[side].race.ready(self.now, [side as u8; 16]);
        self.exchange();
    }

    fn leave(&mut self, side: usize) {
        self.sides[side].race.leave();
        self.exchange();
    }

    fn wait(&mut self, millis: Instant) {
        self.now += millis;
        self.exchange();
    }

    fn exchange(&mut self) {
        for from in [HOST, GUEST].repeat(3) {
            for message in self.sides[from].race.poll(self.now) {
                self.sides[1 - from].hear(self.now, Event::Message(message));
            }
        }
    }

    fn lobby(&self, side: usize) -> Lobby {
        self.sides[side].lobby(self.now)
    }

    fn line(&self, side: usize) -> String {
        self.lobby(side).status.line
    }
}

#[test]
fn the_status_follows_the_search() {
    let in_room = || Way::Room(room(1));
    let code = || Event::Code("UCA1-X".to_owned());
    for (mut meeting, event, before, after) in [
        (
            host(in_room()),
            Event::Waiting,
            "Reaching a relay…",
            OPEN_ROOM,
        ),
        (
            guest("", in_room()),
            Event::Waiting,
            "Reaching a relay…",
            "Knocking at the room…",
        ),
        (
            guest("", in_room()),
            Event::Connecting,
            "Reaching a relay…",
            "Found your friend. Connecting…",
        ),
        (
            host(Way::Invite),
            code(),
            "Making your code…",
            "Waiting for your friend's reply…",
        ),
    ] {
        assert_eq!(meeting.lobby(0).status.line, before);
        meeting.hear(0, event);
        let lobby = meeting.lobby(0);
        assert_eq!((&*lobby.status.line, lobby.status.is_bad), (after, false));
        assert!(lobby.is_searching() && !lobby.may_get_ready());
        meeting.forget_search();
        assert_eq!(meeting.lobby(0).status.line, before);
    }
}

#[test]
fn trouble_is_bad_news_and_may_have_a_way_round() {
    let in_room = || Way::Room(room(1));
    for (mut meeting, trouble, fallback) in [
        (host(in_room()), Trouble::NoRelay, Some(Fallback::SwapCodes)),
        (
            host(in_room()),
            Trouble::Refused("no".to_owned()),
            Some(Fallback::SwapCodes),
        ),
        (guest("", in_room()), Trouble::NoRelay, None),
        (host(in_room()), Trouble::NoServer, None),
        (
            host(Way::Invite),
            Trouble::NoServer,
            Some(Fallback::ShowAddress),
        ),
        (host(Way::Invite), Trouble::Unsupported, None),
    ] {
        meeting.hear(0, Event::Trouble(trouble.clone()));
        let lobby = meeting.lobby(0);
        assert_eq!(
            (lobby.status.line, lobby.status.is_bad),
            (trouble.to_string(), true)
        );
        assert_eq!(lobby.fallback, fallback, "{trouble:?}");
        assert_eq!(lobby.is_over, trouble == Trouble::Unsupported);
    }
}

#[test]
fn the_lobby_leads_through_ready_and_the_countdown_to_the_heat() {
    let mut friends = Friends::in_room();
    assert_eq!(
        friends.line(GUEST),
        "Ash is here. The race starts when both are ready."
    );
    assert!(friends.lobby(HOST).may_choose_terms() && !friends.lobby(GUEST).may_choose_terms());
    friends.get_ready(HOST);
    assert_eq!(friends.line(HOST), "Waiting for Birch to get ready…");
    assert_eq!(friends.line(GUEST), "Ash is ready. Are you?");
    assert!(friends.lobby(HOST).is_at_stake && !friends.lobby(HOST).may_choose_terms());
    assert!(!friends.lobby(GUEST).is_at_stake);

    friends.get_ready(GUEST);
    friends.wait(COUNTDOWN - 1_100);
    let lobby = friends.lobby(HOST);
    assert_eq!((lobby.phase, lobby.seconds_to_go), (Phase::Countdown, 2));
    assert_eq!(friends.sides[HOST].next_poll(friends.now), 100);
    friends.wait(1_100);
    assert_eq!(friends.lobby(GUEST).phase, Phase::Heat(1, 0));
}

#[test]
fn a_host_keeps_the_room_when_a_guest_leaves_or_misbehaves() {
    let oversized = Event::Message(vec![1; MAX_BYTES + 1]);
    for (event, cause) in [
        (None, "Your rival has left."),
        (
            Some(oversized),
            "Your rival's page sent an oversized message.",
        ),
    ] {
        let mut friends = Friends::in_room();
        assert_eq!(friends.sides[HOST].wind_up(), None);
        match event {
            Some(event) => friends.sides[HOST].hear(friends.now, event),
            None => friends.sides[GUEST].race.leave(),
        }
        friends.exchange();
        assert_eq!(friends.sides[HOST].wind_up(), Some(AfterEnding::Vacate));
        assert_eq!(
            friends.sides[GUEST].wind_up(),
            Some(AfterEnding::HangUp { alone: None })
        );
        assert_eq!(friends.line(HOST), format!("{cause} {OPEN_ROOM}"));

        friends.sides[GUEST] = guest("", Way::Room(room(1)));
        friends.tell_both(&Event::Open);
        assert!(friends.line(HOST).starts_with("Rival is here."));
        assert!(friends.line(GUEST).starts_with("Ash is here."));
        assert_eq!(friends.lobby(GUEST).terms, Some(terms(TOY)));
    }
}

#[test]
fn a_guest_who_is_cut_off_knocks_again_but_pasted_codes_end_there() {
    let hang_up = AfterEnding::HangUp { alone: None };
    for (way, expected) in [
        (Way::Room(room(1)), AfterEnding::Vacate),
        (Way::Invite, hang_up),
    ] {
        let mut friends = Friends::met(&way);
        friends.tell_both(&Event::Dropped);
        assert_eq!(friends.line(GUEST), "The link has dropped. Reconnecting…");
        friends.wait(PATIENCE);
        for side in &mut friends.sides {
            assert_eq!(side.wind_up().as_ref(), Some(&expected));
        }
    }
}

#[test]
fn a_newcomer_inherits_nothing_from_the_last_rival() {
    let mut friends = Friends::in_room();
    friends.get_ready(HOST);
    friends.sides[HOST].hear(friends.now, Event::NewRival);
    let lobby = friends.lobby(HOST);
    assert_eq!(
        (lobby.rival, lobby.is_ready, lobby.is_host),
        (None, false, true)
    );
}

#[test]
fn a_run_goes_on_alone_after_a_forfeit_and_only_the_host_can_return_to_the_room() {
    let mut friends = Friends::racing();
    friends.leave(GUEST);
    let alone = Some("toy".to_owned());
    assert_eq!(
        friends.sides[HOST].wind_up(),
        Some(AfterEnding::HangUp { alone })
    );
    let news = friends.sides[HOST].news(friends.now);
    assert_eq!((news.heading().0, &*news.absence), ("You win", "Gone"));
    assert_eq!(
        news.reason(TOY.about()),
        "A forfeit decides it. Your rival has left."
    );
    assert_eq!(friends.lobby(HOST).rematch_offer("Toy", true), None);
    assert!(friends.lobby(HOST).may_return() && !friends.lobby(GUEST).may_return());

    friends.sides[HOST].return_to_lobby();
    assert_eq!(friends.sides[HOST].wind_up(), Some(AfterEnding::Vacate));
    assert_eq!(friends.lobby(HOST).phase, Phase::Lobby);
}

#[test]
fn a_silent_rivals_lane_counts_down_until_the_race_is_called_off() {
    let mut friends = Friends::racing();
    assert_eq!(friends.sides[HOST].news(friends.now).absence, "");
    assert_eq!(
        friends.sides[HOST].news(friends.now + SLACK).absence,
        "Reconnecting: 25 s"
    );
    friends.tell_both(&Event::Dropped);
    friends.wait(PATIENCE);
    let news = friends.sides[HOST].news(friends.now);
    assert_eq!(news.heading().0, "Race called off");
    assert_eq!(
        news.reason(TOY.about()),
        "You and your rival were out of touch for 30 seconds."
    );
}

#[test]
fn the_rematch_line_says_who_waits_for_whom() {
    let mut friends = Friends::in_room();
    let offer =
        |friends: &Friends, side, is_decided| friends.lobby(side).rematch_offer("Toy", is_decided);
    assert_eq!(offer(&friends, HOST, false), None);
    assert_eq!(offer(&friends, HOST, true).unwrap(), "Next: Toy");
    friends.get_ready(GUEST);
    assert_eq!(
        offer(&friends, HOST, true).unwrap(),
        "Birch wants a rematch: Toy"
    );
    assert_eq!(
        offer(&friends, GUEST, true).unwrap(),
        "Waiting for Ash: Toy"
    );
}

#[test]
fn a_lane_and_a_result_tell_how_far_a_racer_has_come() {
    let about = TOY.about();
    let mut standing = Standing {
        depth: 3,
        moves: 12,
        outcome: None,
        millis: 247_000,
    };
    assert_eq!(standing.lane_status(about, ""), "Step 3 · move 12");
    assert_eq!(standing.lane_status(about, "Gone"), "Gone");
    assert_eq!(standing.announcement(about), "Step 3");
    assert_eq!(
        standing.summary(about, ""),
        ["Step 3 · 4:07", "Still running"]
    );

    let cause = "slain by a rat".to_owned();
    standing.outcome = Some(Outcome {
        won: false,
        score: 40,
        cause,
    });
    assert_eq!(standing.lane_status(about, "Gone"), "Step 3 · out");
    assert_eq!(standing.announcement(about), "slain by a rat");
    assert_eq!(
        standing.summary(about, "Gone")[1..],
        ["Score 40", "Slain by a rat"]
    );
    let news = News {
        verdict: Some(Verdict::Lost(Margin::Depth)),
        ..News::default()
    };
    assert_eq!(news.reason(about), "The furthest step decides it.");
}
