//! Handshakes over a pretend relay that can lose, delay and repeat letters.

use proptest::prelude::*;
use signal::{
    Attempt, Body, Description, Handshake, Letter, Progress, PublicKey, Role, Seat, Step,
};

use crate::{candidate, description, seeded};

const TICK: u64 = 250;
const HOST: usize = 0;

/// A page, whose connection is the two descriptions that it holds.
struct Page {
    key: PublicKey,
    handshake: Handshake,
    ours: Option<Description>,
    theirs: Option<Description>,
    is_open: bool,
    told: Vec<Progress>,
}

#[derive(Default)]
struct World {
    now: u64,
    pages: Vec<Page>,
    /// Every letter that was published, with its sender.
    said: Vec<(PublicKey, Letter)>,
    /// With the time at which each arrives.
    in_flight: Vec<(u64, PublicKey, Letter)>,
    /// For each letter to come, the delays of its copies. After these, letters come once and at once.
    fates: Vec<Vec<u64>>,
    has_no_route: bool,
    connections: u32,
}

impl Page {
    fn new(seat: Seat) -> Self {
        let key = seat.secret;
        Self {
            key,
            handshake: Handshake::new(seat, key),
            ours: None,
            theirs: None,
            is_open: false,
            told: Vec::new(),
        }
    }
}

impl World {
    fn with_host() -> Self {
        let mut world = Self::default();
        world.enter(Role::Host);
        world
    }

    /// A host, and a guest whose link to them is open.
    fn linked() -> (Self, usize) {
        let mut world = Self::with_host();
        let guest = world.enter(Role::Guest);
        world.run(1_000);
        assert!(world.is_linked(guest));
        (world, guest)
    }

    fn enter(&mut self, role: Role) -> usize {
        let place = self.pages.len();
        self.pages
            .push(Page::new(Seat::new(role, [place as u8; 32])));
        self.join_relay(place);
        place
    }

    fn join_relay(&mut self, place: usize) {
        if let Some(letter) = self.pages[place].handshake.relay_joined(self.now) {
            self.post(place, letter);
        }
    }

    fn reload(&mut self, place: usize) {
        let seat = Seat::resume(&self.pages[place].handshake.seat().save()).unwrap();
        self.pages[place] = Page::new(seat);
        self.join_relay(place);
    }

    fn drop_link(&mut self, place: usize) {
        let page = &mut self.pages[place];
        (page.ours, page.theirs, page.is_open) = (None, None, false);
        page.handshake.dropped(self.now);
    }

    fn agree(&self, guest: usize) -> bool {
        let (host, guest) = (&self.pages[HOST], &self.pages[guest]);
        let knows = |one: &Page, other: &Page| one.theirs.is_some() && one.theirs == other.ours;
        knows(host, guest) && knows(guest, host)
    }

    fn is_linked(&self, guest: usize) -> bool {
        self.agree(guest) && self.pages[HOST].is_open && self.pages[guest].is_open
    }

    fn run(&mut self, millis: u64) {
        for _ in 0..millis / TICK {
            self.now += TICK;
            for place in 0..self.pages.len() {
                self.pages[place].handshake.tick(self.now);
                self.obey(place);
            }
            while let Some(due) = self.in_flight.iter().position(|(at, ..)| *at <= self.now) {
                let (_, from, letter) = self.in_flight.remove(due);
                self.deliver(from, &letter);
            }
            self.open_links();
        }
    }

    fn deliver(&mut self, from: PublicKey, letter: &Letter) {
        for place in 0..self.pages.len() {
            if self.pages[place].key != from {
                self.pages[place]
                    .handshake
                    .hear(from, letter.clone(), self.now);
                self.obey(place);
            }
        }
    }

    fn open_links(&mut self) {
        for guest in 1..self.pages.len() {
            if self.agree(guest) && !self.is_linked(guest) && !self.has_no_route {
                for place in [HOST, guest] {
                    self.pages[place].is_open = true;
                    self.pages[place].handshake.opened();
                }
            }
        }
    }

    fn obey(&mut self, place: usize) {
        for step in self.pages[place].handshake.take_steps() {
            let page = &mut self.pages[place];
            match step {
                Step::Publish(letter) => self.post(place, letter),
                Step::Offer => self.connect(place, None),
                Step::Answer(offer) => self.connect(place, Some(offer)),
                Step::Accept(answer) => page.theirs = Some(answer),
                Step::AddCandidates(fresh) => {
                    for candidate in fresh {
                        assert!(page.theirs.as_mut().unwrap().add(candidate), "added twice");
                    }
                }
                Step::Tell(progress) => page.told.push(progress),
            }
        }
    }

    fn post(&mut self, place: usize, letter: Letter) {
        let from = self.pages[place].key;
        for delay in self.fates.pop().unwrap_or(vec![0]) {
            self.in_flight
                .push((self.now + delay, from, letter.clone()));
        }
        self.said.push((from, letter));
    }

    /// As in a browser, a second candidate follows the first description.
    fn connect(&mut self, place: usize, theirs: Option<Description>) {
        self.connections += 1;
        let mut ours = description(&format!("link{}", self.connections));
        let page = &mut self.pages[place];
        page.handshake.described(ours.clone(), self.now);
        ours.add(candidate(5001));
        page.handshake.described(ours.clone(), self.now);
        page.handshake.gathered(self.now);
        (page.ours, page.theirs, page.is_open) = (Some(ours), theirs, false);
        self.obey(place);
    }
}

#[test]
fn a_waiting_host_calls_once_and_nothing_is_said_once_linked() {
    let mut alone = World::with_host();
    alone.run(60_000);
    assert!(alone.said.len() == 1 && alone.pages[HOST].told.is_empty());

    let (mut world, guest) = World::linked();
    world.said.clear();
    world.run(60_000);
    assert!(world.said.is_empty());
    assert_eq!(world.pages[guest].told, [Progress::Connecting]);
}

#[test]
fn a_guest_who_comes_first_is_told_so_and_gets_in_later() {
    let mut world = World::with_host();
    world.run(1_000);
    world.fates = vec![Vec::new(); 5];
    let guest = world.enter(Role::Guest);
    world.run(60_000);
    world.reload(HOST);
    world.run(TICK);
    assert_eq!(
        world.pages[guest].told,
        [Progress::NobodyThere, Progress::Connecting]
    );
    assert!(world.is_linked(guest));
}

#[test]
fn a_third_visitor_is_told_that_the_room_is_full_even_during_a_drop() {
    let (mut world, guest) = World::linked();
    let third = world.enter(Role::Guest);
    world.run(1_000);
    assert_eq!(world.pages[third].told, [Progress::RoomFull]);
    assert!(world.is_linked(guest));

    world.drop_link(HOST);
    let fourth = world.enter(Role::Guest);
    world.run(1_000);
    assert_eq!(world.pages[fourth].told, [Progress::RoomFull]);
}

#[test]
fn of_two_who_knock_at_once_one_gets_in() {
    let mut world = World::with_host();
    let (first, second) = (world.enter(Role::Guest), world.enter(Role::Guest));
    world.run(4_000);
    assert!(world.is_linked(first));
    assert_eq!(world.pages[second].told, [Progress::RoomFull]);
}

#[test]
fn a_visitor_who_was_turned_away_gets_the_seat_when_it_is_vacated() {
    let (mut world, _) = World::linked();
    let next = world.enter(Role::Guest);
    world.run(5_000);
    assert_eq!(world.pages[next].told, [Progress::RoomFull]);
    world.pages[HOST].handshake.vacate(world.now);
    world.run(1_000);
    assert!(world.is_linked(next));
}

#[test]
fn an_invitation_reopened_in_a_new_tab_gets_an_open_seat_once_the_old_link_is_down() {
    let (mut world, _) = World::linked();
    world.pages[HOST].handshake.set_seat_open(true, world.now);
    let reopened = world.enter(Role::Guest);
    world.run(1_000);
    assert_eq!(world.pages[reopened].told, [Progress::RoomFull]);
    world.drop_link(HOST);
    world.run(2_000);
    assert!(world.is_linked(reopened));
}

#[test]
fn the_link_comes_back_after_a_drop_or_a_reload_of_either_side() {
    let (mut world, guest) = World::linked();
    let mishaps: [&dyn Fn(&mut World); 4] = [
        &|world| world.drop_link(guest),
        &|world| world.reload(guest),
        &|world| {
            world.drop_link(HOST);
            world.drop_link(guest);
        },
        &|world| {
            world.reload(HOST);
            world.drop_link(guest);
        },
    ];
    for mishap in mishaps {
        mishap(&mut world);
        assert!(!world.is_linked(guest));
        world.run(1_000);
        assert!(world.is_linked(guest));
    }
}

#[test]
fn letters_that_a_relay_plays_again_do_not_break_a_link() {
    let (mut world, guest) = World::linked();
    world.drop_link(guest);
    world.run(1_000);
    let connections = world.connections;
    for (from, letter) in world.said.clone() {
        world.deliver(from, &letter);
    }
    assert!(world.is_linked(guest));
    assert_eq!(world.connections, connections);
}

#[test]
fn with_no_route_both_are_told_once_and_keep_trying() {
    let mut world = World::with_host();
    world.has_no_route = true;
    let guest = world.enter(Role::Guest);
    world.run(40_000);
    for page in &world.pages {
        assert_eq!(page.told, [Progress::Connecting, Progress::NoRoute]);
    }
    world.has_no_route = false;
    world.run(60_000);
    assert!(world.is_linked(guest));
}

#[test]
fn another_version_is_reported_and_answered() {
    let mut world = World::with_host();
    world.said.clear();
    let knock = Letter {
        guest: [9; 32],
        attempt: Attempt::default(),
        body: Body::Unreadable,
    };
    world.deliver([9; 32], &knock);
    assert_eq!(world.pages[HOST].told, [Progress::OtherVersion]);
    assert_eq!(world.said.len(), 1);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn two_pages_link_whatever_a_relay_does_to_their_first_letters(
        fates in prop::collection::vec(prop::collection::vec(0..15_000u64, 0..3), 0..30)
    ) {
        let mut world = World { fates, ..World::with_host() };
        let guest = world.enter(Role::Guest);
        for _ in 0..200 {
            world.run(4_000);
            // A late knock may have had the host replace a connection that had opened after all.
            if world.pages[guest].is_open && !world.is_linked(guest) {
                world.drop_link(guest);
            }
        }
        prop_assert!(world.is_linked(guest));
    }
}
