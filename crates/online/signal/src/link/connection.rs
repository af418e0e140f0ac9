//! The present connection, and what the link's owner has been told of it.

use std::collections::VecDeque;

use super::command::{Command, PeerCommand};
use super::event::{Event, Trouble};
use crate::description::Description;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum State {
    #[default]
    Meeting,
    Open,
    Dropped,
}

#[derive(Default)]
pub(super) struct Connection {
    pub state: State,
    pub ours: Option<Description>,
    /// Counts connections, so that a late word from an earlier one is ignored.
    pub number: u32,
    /// It can find no route, as the page's server has not said which are allowed.
    pub lacks_server: bool,
    pub commands: VecDeque<Command>,
    pub events: VecDeque<Event>,
}

impl Connection {
    /// Starts a new connection, which answers `offer` or makes one.
    pub fn replace(&mut self, offer: Option<Description>) {
        self.mark_dropped();
        self.forget();
        let number = self.number;
        self.commands.push_back(Command::Connect { number, offer });
    }

    /// As if nobody had been met yet.
    pub fn reset(&mut self) {
        self.forget();
        self.state = State::Meeting;
        self.events.clear();
    }

    fn forget(&mut self) {
        self.number += 1;
        self.ours = None;
        self.lacks_server = false;
        self.commands.push_back(Command::Disconnect);
    }

    pub fn command(&mut self, command: PeerCommand) {
        self.commands.push_back(Command::Peer(command));
    }

    /// How the meeting is going. Once it has succeeded, `Dropped` says all that the owner needs.
    pub fn report(&mut self, event: Event) {
        if self.state == State::Meeting || event.is_final() {
            self.events.push_back(event);
        }
    }

    pub fn report_no_route(&mut self) {
        let trouble = if self.lacks_server {
            Trouble::NoServer
        } else {
            Trouble::NoRoute
        };
        self.report(Event::Trouble(trouble));
    }

    pub fn mark_dropped(&mut self) {
        if self.state == State::Open {
            self.state = State::Dropped;
            self.events.push_back(Event::Dropped);
        }
    }

    /// Our description, once it has an address to be reached at.
    pub fn reachable(&self) -> Option<&Description> {
        let ours = self.ours.as_ref();
        ours.filter(|ours| !ours.candidates().is_empty())
    }
}
