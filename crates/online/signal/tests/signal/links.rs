//! Whole links, between pretend browsers that share one pretend relay.

use serde_json::Value;
use signal::link::{Command, Event, Input, Link, PeerCommand, PeerEvent, TICK_MILLIS, Trouble};
use signal::wire::Reply;
use signal::{BadCode, Description, Pasted, Rendezvous, Role, Seat, SocketEvent, Time};

use crate::{description, room};

const HOST: usize = 0;
const GUEST: usize = 1;

struct Page {
    link: Link,
    /// The number and the description of the present connection.
    peer: Option<(u32, Description)>,
    /// The page and the connection at the channel's other end.
    partner: Option<(usize, u32)>,
    saved_seat: String,
    is_closed: bool,
    commands: Vec<Command>,
    events: Vec<Event>,
}

#[derive(Default)]
struct World {
    now: u64,
    pages: Vec<Page>,
    /// Channels lose all that is sent, and none opens.
    is_cut: bool,
    is_relay_down: bool,
}

impl World {
    fn add(&mut self, link: Link) -> usize {
        self.pages.push(Page {
            link,
            peer: None,
            partner: None,
            saved_seat: String::new(),
            is_closed: false,
            commands: Vec::new(),
            events: Vec::new(),
        });
        self.run(1_000);
        self.pages.len() - 1
    }

    fn take_seat(&mut self, seat: Seat) -> usize {
        let entropy = [self.pages.len() as u8; 32];
        self.add(Link::in_room(Rendezvous::new(&room(1), seat, entropy, 1)))
    }

    fn enter(&mut self, role: Role) -> usize {
        self.take_seat(Seat::new(role, [self.pages.len() as u8 + 1; 32]))
    }

    fn met_in_room() -> Self {
        let mut world = Self::default();
        world.enter(Role::Host);
        world.enter(Role::Guest);
        world.run(2_000);
        assert_eq!(
            world.news(HOST),
            [Event::Waiting, Event::Connecting, Event::Open]
        );
        assert_eq!(world.news(GUEST).last(), Some(&Event::Open));
        world
    }

    /// With the invitation, and the reply that has yet to be pasted.
    fn with_codes() -> (Self, String, String) {
        let mut world = Self::default();
        world.add(Link::by_codes(None));
        let invitation = world.code(HOST);
        world.add(Link::by_codes(Pasted::read_invitation(&invitation).ok()));
        let reply = world.code(GUEST);
        (world, invitation, reply)
    }

    fn met_by_codes() -> Self {
        let (mut world, _, reply) = Self::with_codes();
        world.paste(&reply).unwrap();
        assert_eq!(world.news(HOST), [Event::Connecting, Event::Open]);
        assert_eq!(world.news(GUEST), [Event::Open]);
        world
    }

    fn code(&mut self, page: usize) -> String {
        match &self.news(page)[..] {
            [Event::Code(code)] => code.clone(),
            other => panic!("{other:?} is not one code"),
        }
    }

    fn paste(&mut self, reply: &str) -> Result<(), BadCode> {
        let accepted = self.pages[HOST].link.accept(reply, self.now);
        self.run(500);
        accepted
    }

    /// What the page's owner has been told since this was last called.
    fn news(&mut self, page: usize) -> Vec<Event> {
        std::mem::take(&mut self.pages[page].events)
    }

    fn run(&mut self, millis: u64) {
        let end = self.now + millis;
        while self.now < end {
            self.now += u64::from(TICK_MILLIS);
            for page in 0..self.pages.len() {
                self.give(page, Input::Tick);
            }
        }
    }

    fn give(&mut self, page: usize, input: Input) {
        if self.pages[page].is_closed {
            return;
        }
        let time = Time {
            millis: self.now,
            unix_seconds: 1_800_000_000 + self.now / 1000,
        };
        self.pages[page].link.handle(input, time);
        while let Some(command) = self.pages[page].link.next_command() {
            self.pages[page].commands.push(command.clone());
            self.obey(page, command);
        }
        while let Some(event) = self.pages[page].link.next_event() {
            self.pages[page].events.push(event);
        }
    }

    fn report(&mut self, page: usize, event: PeerEvent) {
        let (number, _) = self.pages[page].peer.clone().unwrap();
        self.give(page, Input::Peer(number, event));
    }

    fn obey(&mut self, page: usize, command: Command) {
        match command {
            Command::OpenRelay(_) if self.is_relay_down => {
                self.give(page, Input::Relay(0, SocketEvent::Closed))
            }
            Command::OpenRelay(_) => self.give(page, Input::Relay(0, SocketEvent::Open)),
            Command::SendToRelay(_, text) => {
                self.relay(page, &serde_json::from_str(&text).unwrap())
            }
            Command::SaveSeat => {
                self.pages[page].saved_seat = self.pages[page].link.seat().unwrap().save()
            }
            Command::Connect { number, .. } => {
                let ours = description(&format!("page{page}peer{number}"));
                self.pages[page].peer = Some((number, ours.clone()));
                self.report(page, PeerEvent::Described(ours));
                self.report(page, PeerEvent::Gathered);
            }
            Command::Disconnect => (self.pages[page].peer, self.pages[page].partner) = (None, None),
            Command::Peer(PeerCommand::Accept(answer)) if !self.is_cut => {
                self.open_channel(page, &answer)
            }
            Command::Peer(PeerCommand::SendText(text)) => {
                if let Some((other, number)) = self.pages[page].partner.filter(|_| !self.is_cut) {
                    self.give(other, Input::Peer(number, PeerEvent::Text(text.to_owned())));
                }
            }
            Command::CloseRelay(_) | Command::Peer(_) => {}
        }
    }

    fn open_channel(&mut self, offerer: usize, answer: &Description) {
        let has_answered = |page: &Page| page.peer.as_ref().is_some_and(|(_, ours)| ours == answer);
        let answerer = self.pages.iter().position(has_answered).unwrap();
        for (page, other) in [(offerer, answerer), (answerer, offerer)] {
            let (number, _) = self.pages[other].peer.clone().unwrap();
            self.pages[page].partner = Some((other, number));
        }
        self.report(offerer, PeerEvent::Open);
        self.report(answerer, PeerEvent::Open);
    }

    fn relay(&mut self, from: usize, message: &Value) {
        let said = |reply| Input::Relay(0, SocketEvent::Said(reply));
        if message[0] == "REQ" {
            return self.give(from, said(Reply::Listening));
        }
        self.give(from, said(Reply::Accepted));
        let delivery = format!(r#"["EVENT","room",{}]"#, message[1]);
        for page in 0..self.pages.len() {
            self.give(page, said(Reply::parse(&delivery).unwrap()));
        }
    }
}

#[test]
fn an_open_link_is_kept_by_its_heartbeat_and_carries_messages() {
    let mut world = World::met_in_room();
    world.run(60_000);
    world.report(HOST, PeerEvent::Bytes(vec![1, 2]));
    world.report(HOST, PeerEvent::Text("hi".to_owned()));
    let messages = [vec![1, 2], b"hi".to_vec()].map(Event::Message);
    assert_eq!(world.news(HOST), messages);
    assert_eq!(world.news(GUEST), []);
}

#[test]
fn silence_is_a_drop_after_four_seconds_and_both_hear_when_it_is_over() {
    for mut world in [World::met_in_room(), World::met_by_codes()] {
        world.is_cut = true;
        world.run(2_500);
        assert!(world.pages[HOST].link.is_open());
        world.run(2_000);
        assert!(!world.pages[HOST].link.is_open());
        world.is_cut = false;
        world.run(30_000);
        for page in [HOST, GUEST] {
            let news = world.news(page);
            assert_eq!(news.first(), Some(&Event::Dropped));
            assert_eq!(news.last(), Some(&Event::Reopened));
        }
    }
}

#[test]
fn a_page_that_was_held_up_does_not_take_that_for_silence() {
    let mut world = World::met_by_codes();
    world.now += 60_000;
    world.run(2_000);
    assert_eq!(world.news(HOST), []);
}

#[test]
fn a_flood_of_heartbeats_is_passed_on_as_nonsense() {
    let mut world = World::met_by_codes();
    for _ in 0..100 {
        world.report(HOST, PeerEvent::Text(".".to_owned()));
    }
    assert_eq!(world.news(HOST), []);
    for _ in 0..100 {
        world.report(HOST, PeerEvent::Text(".".to_owned()));
    }
    assert!(world.news(HOST).contains(&Event::Message(b".".to_vec())));
}

#[test]
fn a_late_word_from_an_earlier_connection_is_ignored() {
    let mut world = World::met_in_room();
    let (number, _) = world.pages[HOST].peer.clone().unwrap();
    world.give(HOST, Input::Peer(number - 1, PeerEvent::Failed));
    assert_eq!(world.news(HOST), []);
    world.give(HOST, Input::Peer(number, PeerEvent::Failed));
    assert_eq!(world.news(HOST), [Event::Dropped]);
}

#[test]
fn a_reloaded_page_gets_its_saved_seat_back() {
    let mut world = World::met_in_room();
    world.pages[GUEST].is_closed = true;
    let reloaded = world.take_seat(Seat::resume(&world.pages[GUEST].saved_seat).unwrap());
    world.run(10_000);
    assert_eq!(world.news(HOST), [Event::Dropped, Event::Reopened]);
    assert!(world.pages[reloaded].link.is_open());
}

#[test]
fn a_visitor_waits_until_an_open_seat_comes_free() {
    let mut world = World::met_in_room();
    world.pages[HOST].link.set_seat_open(true, world.now);
    let visitor = world.enter(Role::Guest);
    assert_eq!(
        world.news(visitor).last(),
        Some(&Event::Trouble(Trouble::RoomFull))
    );
    world.pages[GUEST].is_closed = true;
    world.run(40_000);
    assert_eq!(world.news(HOST), [Event::Dropped, Event::NewRival]);
    assert!(world.pages[visitor].link.is_open());
}

#[test]
fn a_vacated_room_waits_for_the_next_guest() {
    let mut world = World::met_in_room();
    world.pages[GUEST].is_closed = true;
    world.pages[HOST].link.vacate(world.now);
    world.run(1_000);
    assert_eq!(
        Seat::resume(&world.pages[HOST].saved_seat).unwrap().rival,
        None
    );
    world.enter(Role::Guest);
    world.run(2_000);
    assert_eq!(
        world.news(HOST),
        [Event::Waiting, Event::Connecting, Event::Open]
    );
}

#[test]
fn a_room_with_no_live_relay_says_so() {
    let mut world = World {
        is_relay_down: true,
        ..World::default()
    };
    world.enter(Role::Host);
    assert_eq!(world.news(HOST), [Event::Trouble(Trouble::NoRelay)]);
}

#[test]
fn pasted_codes_need_no_relay_and_a_wrong_one_can_be_put_right() {
    let (mut world, invitation, reply) = World::with_codes();
    assert_eq!(world.paste(&invitation), Err(BadCode::NotAReply));
    assert_eq!(
        world.paste(&reply[..reply.len() - 9]),
        Err(BadCode::Damaged)
    );
    assert_eq!(world.paste(&reply), Ok(()));
    assert_eq!(world.paste(&reply), Ok(()));

    let late = world.add(Link::by_codes(Pasted::read_invitation(&invitation).ok()));
    let second_reply = world.code(late);
    assert_eq!(world.paste(&second_reply), Err(BadCode::Used));
    assert!(world.pages[HOST].link.is_open() && world.pages[GUEST].link.is_open());
    let mut commands = world.pages.iter().flat_map(|page| &page.commands);
    assert!(!commands.any(|command| matches!(command, Command::OpenRelay(_))));
}

#[test]
fn a_guest_answers_again_while_its_reply_travels_and_waits_two_minutes() {
    let (mut world, ..) = World::with_codes();
    world.report(GUEST, PeerEvent::Failed);
    world.run(100_000);
    assert_eq!(world.news(GUEST), []);
    let commands = world.pages[GUEST].commands.iter();
    let answers =
        commands.filter(|command| matches!(command, Command::Peer(PeerCommand::AnswerAgain(_))));
    assert!((50..=51).contains(&answers.count()));
    world.run(20_000);
    assert_eq!(world.news(GUEST), [Event::Trouble(Trouble::NoRoute)]);
    assert_eq!(world.news(HOST), []);
}

#[test]
fn a_host_with_a_reply_and_no_route_is_told_after_fifteen_seconds() {
    let (mut world, _, reply) = World::with_codes();
    world.is_cut = true;
    world.paste(&reply).unwrap();
    world.run(14_000);
    assert_eq!(world.news(HOST), [Event::Connecting]);
    world.run(1_000);
    assert_eq!(world.news(HOST), [Event::Trouble(Trouble::NoRoute)]);
}

#[test]
fn the_lack_of_a_server_or_of_webrtc_is_named_as_the_cause() {
    let (mut world, ..) = World::with_codes();
    world.report(HOST, PeerEvent::LacksServer);
    world.report(HOST, PeerEvent::Failed);
    assert_eq!(world.news(HOST), vec![Event::Trouble(Trouble::NoServer); 2]);
    world.report(HOST, PeerEvent::Unsupported);
    assert!(world.news(HOST)[0].is_final());
}
