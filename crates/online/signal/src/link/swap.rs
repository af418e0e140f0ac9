//! Meeting by two pasted codes.

use super::command::PeerCommand;
use super::connection::{Connection, State};
use super::event::Event;
use crate::description::Description;
use crate::paste::{BadCode, Pasted};
use crate::seat::Role;

/// A code cannot be added to, so it waits this long for STUN and TURN servers, but not for dead ones.
const GATHERING: u64 = 2_500;
const HOST_PATIENCE: u64 = 15_000;
/// The guest cannot know when its reply has been pasted.
const GUEST_PATIENCE: u64 = 120_000;
/// Well within the 5 s that Firefox waits, even in a hidden tab, whose timers come a second late.
const RETRY: u64 = 2_000;

pub(super) struct Swap {
    role: Role,
    theirs: Option<Description>,
    /// As it stands in our code, once that has been given out.
    ours: Option<Description>,
    started_at: Option<u64>,
    give_up_at: Option<u64>,
    retry_at: u64,
}

impl Swap {
    pub(super) fn new(offer: Option<Description>) -> Self {
        Self {
            role: if offer.is_some() {
                Role::Guest
            } else {
                Role::Host
            },
            theirs: offer,
            ours: None,
            started_at: None,
            give_up_at: None,
            retry_at: 0,
        }
    }

    pub(super) fn tick(&mut self, connection: &mut Connection, now: u64) {
        let Some(started_at) = self.started_at else {
            self.started_at = Some(now);
            self.give_up_at = Some(now + HOST_PATIENCE);
            self.retry_at = now + RETRY;
            return connection.replace(self.theirs.clone());
        };
        if now >= started_at + GATHERING {
            self.give_code(connection, now);
        }
        if self.give_up_at.is_some_and(|at| now >= at) {
            self.give_up_at = None;
            connection.report_no_route();
        }
        // Browsers give up on an address within seconds, and people take minutes to pass a code on.
        // Naming the addresses again is also the only repair that needs no new codes.
        if let Some(theirs) = &self.theirs
            && connection.state != State::Open
            && now >= self.retry_at
        {
            self.retry_at = now + RETRY;
            if self.has_replied() && connection.state == State::Meeting {
                connection.command(PeerCommand::AnswerAgain(theirs.clone()));
            } else {
                connection.command(PeerCommand::AddCandidates(theirs.candidates().to_vec()));
            }
        }
    }

    /// Does nothing if the code is out already, or if there is no address yet to put in it.
    pub(super) fn give_code(&mut self, connection: &mut Connection, now: u64) {
        let (None, Some(ours)) = (&self.ours, connection.reachable().cloned()) else {
            return;
        };
        let code = match &self.theirs {
            Some(offer) => Pasted::reply(offer, ours.clone()),
            None => Pasted::Invitation(ours.clone()),
        };
        self.ours = Some(ours);
        self.retry_at = now;
        self.give_up_at = (self.role == Role::Guest).then_some(now + GUEST_PATIENCE);
        connection.report(Event::Code(code.to_string()));
    }

    fn has_replied(&self) -> bool {
        self.role == Role::Guest && self.ours.is_some()
    }

    pub(super) fn failed(&self, connection: &mut Connection) {
        if !self.has_replied() {
            connection.report_no_route();
        }
    }

    pub(super) fn accept(
        &mut self,
        reply: &str,
        connection: &mut Connection,
        now: u64,
    ) -> Result<(), BadCode> {
        let Some(offer) = &self.ours else {
            return Err(BadCode::OtherInvitation);
        };
        let answer = Pasted::read_reply(reply, offer)?;
        match &self.theirs {
            Some(known) if *known == answer => return Ok(()),
            Some(_) => return Err(BadCode::Used),
            None => connection.command(PeerCommand::Accept(answer.clone())),
        }
        self.theirs = Some(answer);
        self.give_up_at = Some(now + HOST_PATIENCE);
        self.retry_at = now + RETRY;
        connection.report(Event::Connecting);
        Ok(())
    }
}
