//! Whole meetings through a pretend relay that is as strict as the public ones.

use serde_json::Value;
use signal::wire::Reply;
use signal::{Event, Pace, Reach, Rendezvous, Role, Seat, SocketEvent, Step, Task, Time};

use crate::{candidate, description, room};

const TICK: u64 = 250;
const MINUTE: u64 = 60_000;
const EPOCH: u64 = 1_800_000_000;
const HOUR: i64 = 3_600;

struct Page {
    rendezvous: Rendezvous,
    /// How many seconds its clock is ahead.
    skew: i64,
    has_answer: bool,
    /// When it sent each event, and when the relay took each.
    sent: Vec<u64>,
    taken: Vec<u64>,
    told: Vec<Reach>,
}

#[derive(Default)]
struct World {
    now: u64,
    pages: Vec<Page>,
    has_no_route: bool,
    hangs_up: bool,
    /// The relay does not say which way a time is wrong.
    is_vague: bool,
    is_linked: bool,
}

impl World {
    fn enter(&mut self, role: Role, skew: i64) {
        let secret = [self.pages.len() as u8 + 1; 32];
        self.pages.push(Page {
            rendezvous: Rendezvous::new(&room(1), Seat::new(role, secret), secret, 1),
            skew,
            has_answer: false,
            sent: Vec::new(),
            taken: Vec::new(),
            told: Vec::new(),
        });
    }

    fn time(&self, place: usize) -> Time {
        Time {
            millis: self.now,
            unix_seconds: (EPOCH + self.now / 1000).saturating_add_signed(self.pages[place].skew),
        }
    }

    /// Stops early if the link opens.
    fn run(&mut self, millis: u64) {
        let end = self.now + millis;
        while self.now < end && !self.is_linked {
            self.now += TICK;
            for place in 0..self.pages.len() {
                self.pages[place].rendezvous.tick(self.now, &Pace::CALM);
                let time = self.time(place);
                for task in self.pages[place].rendezvous.take_tasks(time) {
                    self.obey(place, task);
                }
            }
            self.is_linked = !self.has_no_route && self.pages.iter().any(|page| page.has_answer);
        }
    }

    fn tell(&mut self, place: usize, event: SocketEvent) {
        let time = self.time(place);
        self.pages[place].rendezvous.hear(0, &event, time);
    }

    fn obey(&mut self, place: usize, task: Task) {
        let page = &mut self.pages[place];
        match task {
            Task::Open(_) => self.tell(place, SocketEvent::Open),
            Task::Send(_, message) => self.relay(place, &serde_json::from_str(&message).unwrap()),
            Task::Tell(reach) => page.told.push(reach),
            Task::Step(Step::Offer | Step::Answer(_)) => {
                let mut ours = description(&format!("link{}", self.now));
                for port in 5001..5005 {
                    ours.add(candidate(port));
                    page.rendezvous.handshake.described(ours.clone(), self.now);
                }
            }
            Task::Step(Step::Accept(_)) => page.has_answer = true,
            Task::Close(_) | Task::Step(_) => {}
        }
    }

    fn relay(&mut self, from: usize, message: &Value) {
        if message[0] == "REQ" {
            return self.tell(from, SocketEvent::Said(Reply::Listening));
        }
        let event = Event::from_json(&message[1]).unwrap();
        self.pages[from].sent.push(self.now);
        if self.hangs_up {
            return self.tell(from, SocketEvent::Closed);
        }
        if let Some(reason) = self.refusal(from, &event) {
            return self.tell(from, SocketEvent::Said(Reply::Refused(reason.to_owned())));
        }
        self.pages[from].taken.push(self.now);
        self.tell(from, SocketEvent::Said(Reply::Accepted));
        for place in 0..self.pages.len() {
            self.tell(
                place,
                SocketEvent::Said(Reply::Event(Box::new(event.clone()))),
            );
        }
    }

    /// The limits on time, and their words, are strfry's.
    fn refusal(&self, from: usize, event: &Event) -> Option<&'static str> {
        let ahead = event.created_at as i64 - (EPOCH + self.now / 1000) as i64;
        let lately = self.pages[from]
            .taken
            .iter()
            .filter(|at| **at + MINUTE > self.now);
        match ahead {
            ..-60 | 901.. if self.is_vague => Some("invalid: event creation date is too far off"),
            ..-60 => Some("invalid: ephemeral event expired"),
            901.. => Some("invalid: created_at too late"),
            _ if lately.count() >= 6 => Some("rate-limited: you are noting too much"),
            _ => None,
        }
    }

    fn busiest_minute(&self, place: usize) -> usize {
        let sent = &self.pages[place].sent;
        let from = |start: &u64| {
            sent.iter()
                .filter(|at| (*start..start + MINUTE).contains(at))
                .count()
        };
        sent.iter().map(from).max().unwrap_or(0)
    }
}

#[test]
fn a_meeting_takes_two_events_from_each_side() {
    let mut world = World::default();
    world.enter(Role::Host, 0);
    world.run(5_000);
    world.enter(Role::Guest, 0);
    world.run(3_000);
    assert!(world.is_linked);
    assert_eq!(
        [world.pages[0].sent.len(), world.pages[1].sent.len()],
        [2, 2]
    );
}

#[test]
fn a_guest_may_wait_for_any_time_within_six_events_a_minute() {
    for seconds in [1, 5, 12, 26, 40, 70, 90, 600] {
        let mut world = World::default();
        world.enter(Role::Guest, 0);
        world.run(seconds * 1_000);
        assert!(world.busiest_minute(0) <= 5);
        world.enter(Role::Host, 0);
        world.run(4_000);
        assert!(world.is_linked, "after {seconds} s");
    }
}

#[test]
fn a_relay_that_asks_us_to_slow_down_is_left_alone_and_the_meeting_goes_on() {
    for spent in [[6, 0], [0, 5], [5, 6]] {
        let mut world = World::default();
        world.enter(Role::Host, 0);
        world.enter(Role::Guest, 0);
        for (page, spent) in world.pages.iter_mut().zip(spent) {
            page.taken = vec![0; spent];
        }
        world.run(MINUTE + 25_000);
        assert!(world.is_linked, "{spent:?}");
        assert!(world.busiest_minute(0).max(world.busiest_minute(1)) <= 6);
    }
}

#[test]
fn attempts_that_find_no_route_slow_to_six_events_a_minute() {
    let mut world = World {
        has_no_route: true,
        ..World::default()
    };
    world.enter(Role::Host, 0);
    world.enter(Role::Guest, 0);
    world.run(3 * MINUTE);
    for page in &mut world.pages {
        page.sent.clear();
    }
    world.run(10 * MINUTE);
    assert!((1..=6).contains(&world.busiest_minute(0)));
    assert!((1..=6).contains(&world.busiest_minute(1)));
}

#[test]
fn a_relay_that_hangs_up_on_each_event_is_not_pestered() {
    let mut world = World {
        hangs_up: true,
        ..World::default()
    };
    world.enter(Role::Guest, 0);
    world.run(MINUTE);
    assert!(world.busiest_minute(0) <= 7);
}

#[test]
fn players_meet_whatever_their_clocks_say() {
    let skews = [-90, 1_000, HOUR, -HOUR, -13 * HOUR, 24 * HOUR];
    for (host, guest) in skews.into_iter().zip(skews.into_iter().rev()) {
        let mut world = World::default();
        world.enter(Role::Host, host);
        world.enter(Role::Guest, guest);
        world.run(8_000);
        assert!(world.is_linked, "{host} and {guest}");
        assert_eq!(world.pages[1].told, [Reach::Listening]);
    }
}

#[test]
fn a_wrong_time_zone_is_found_even_if_the_relay_does_not_say_which_way() {
    let mut world = World {
        is_vague: true,
        ..World::default()
    };
    world.enter(Role::Host, 0);
    world.run(1_000);
    world.enter(Role::Guest, 5 * HOUR);
    world.run(8_000);
    assert!(world.is_linked);
}
