//! Meeting in a room: the browser's half of a [`Rendezvous`].

use signal::{Pace, Progress, Reach, Rendezvous, Role, Room, Seat, SocketEvent, Step, Task, Time};
use web_sys::Storage;

use crate::browser::{now, random, window};
use crate::driver::{Line, Post, State};
use crate::event::{Event, Trouble};
use crate::socket::Socket;

pub(crate) struct Meeting {
    pub(crate) rendezvous: Rendezvous,
    relays: Vec<String>,
    sockets: Vec<Option<Socket>>,
    seat_key: String,
    post: Post,
}

/// Where the seat is kept in `sessionStorage`, which a reload keeps and another tab does not share.
pub fn seat_key(room: &Room) -> String {
    format!("undercroft:seat:{room}")
}

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

fn saved_seat(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

fn time() -> Time {
    Time {
        millis: now(),
        unix_seconds: (js_sys::Date::now() / 1000.0) as u64,
    }
}

impl Meeting {
    pub(crate) fn new(room: &Room, role: Role, relays: Vec<String>, post: &Post) -> Self {
        let seat_key = seat_key(room);
        let resumed = saved_seat(&seat_key).and_then(|saved| Seat::resume(&saved));
        let seat = resumed.unwrap_or_else(|| Seat::new(role, random()));
        let meeting = Self {
            rendezvous: Rendezvous::new(room, seat, random(), relays.len()),
            sockets: relays.iter().map(|_| None).collect(),
            relays,
            seat_key,
            post: post.clone(),
        };
        meeting.save_seat();
        meeting
    }

    fn seat(&self) -> String {
        self.rendezvous.handshake.seat().save()
    }

    fn save_seat(&self) {
        if let Some(storage) = storage() {
            storage.set_item(&self.seat_key, &self.seat()).ok();
        }
    }

    /// True if the link is to someone who has taken the last rival's seat.
    pub(crate) fn opened(&mut self) -> bool {
        let is_newcomer = self.rendezvous.opened();
        self.save_seat();
        is_newcomer
    }

    pub(crate) fn vacate(&mut self, now: u64) {
        self.rendezvous.vacate(now);
        self.save_seat();
    }

    pub(crate) fn tick(&mut self, line: &Line, now: u64) {
        let pace = match line.state {
            State::Dropped => Pace::URGENT,
            State::Meeting | State::Open => Pace::CALM,
        };
        self.rendezvous.tick(now, &pace);
    }

    pub(crate) fn hear(&mut self, relay: usize, event: &SocketEvent) {
        self.rendezvous.hear(relay, event, time());
    }

    /// Does what the rendezvous has asked for.
    pub(crate) fn act(&mut self, line: &mut Line) {
        for task in self.rendezvous.take_tasks(time()) {
            match task {
                Task::Open(index) => {
                    self.sockets[index] = Socket::open(&self.relays[index], index, &self.post);
                    if self.sockets[index].is_none() {
                        self.hear(index, &SocketEvent::Closed);
                    }
                }
                Task::Send(index, message) => {
                    if let Some(socket) = &self.sockets[index] {
                        socket.send(&message);
                    }
                }
                Task::Close(index) => self.sockets[index] = None,
                Task::Tell(reach) => tell_reach(line, reach),
                Task::Step(step) => take_step(line, step),
            }
        }
    }
}

fn tell_reach(line: &mut Line, reach: Reach) {
    line.report(match reach {
        Reach::Listening => Event::Waiting,
        Reach::Trying => return,
        Reach::Busy => Event::Trouble(Trouble::Busy),
        Reach::Refused(reason) => Event::Trouble(Trouble::Refused(reason)),
        Reach::Nothing => Event::Trouble(Trouble::NoRelay),
    });
}

fn take_step(line: &mut Line, step: Step) {
    match (step, &line.peer) {
        (Step::Offer, _) => line.replace_peer(None),
        (Step::Answer(offer), _) => line.replace_peer(Some(&offer)),
        (Step::Accept(answer), Some(peer)) => peer.accept(&answer),
        (Step::AddCandidates(fresh), Some(peer)) => peer.add_candidates(&fresh),
        (Step::Tell(progress), _) => line.report(match progress {
            Progress::Connecting => Event::Connecting,
            Progress::NobodyThere => Event::Trouble(Trouble::NobodyThere),
            Progress::NoRoute => Event::Trouble(Trouble::NoRoute),
            Progress::RoomFull => Event::Trouble(Trouble::RoomFull),
            Progress::OtherVersion => Event::Trouble(Trouble::OtherVersion),
        }),
        _ => {}
    }
}

impl Drop for Meeting {
    fn drop(&mut self) {
        // A later link to the same room may have taken the seat up already.
        let is_ours = saved_seat(&self.seat_key) == Some(self.seat());
        if let Some(storage) = storage().filter(|_| is_ours) {
            storage.remove_item(&self.seat_key).ok();
        }
    }
}
