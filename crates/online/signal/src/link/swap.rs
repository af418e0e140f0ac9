//! Meeting by two pasted codes.

use signal::{BadCode, Description, Pasted, Role};

use crate::driver::{Line, State};
use crate::event::{Event, Trouble};

/// A code cannot be added to, so it waits this long for STUN and TURN servers, but not for dead ones.
const GATHERING: u64 = 2_500;
const HOST_PATIENCE: u64 = 15_000;
/// The guest cannot know when its reply has been pasted.
const GUEST_PATIENCE: u64 = 120_000;
/// Well within the 5 s that Firefox waits, even in a hidden tab, whose timers come a second late.
const RETRY: u64 = 2_000;

pub(crate) struct Swap {
    role: Role,
    theirs: Option<Description>,
    /// As it stands in our code, once that has been given out.
    ours: Option<Description>,
    started_at: Option<u64>,
    despair_at: Option<u64>,
    retry_at: u64,
}

impl Swap {
    pub(crate) fn new(offer: Option<Description>) -> Self {
        Self {
            role: if offer.is_some() {
                Role::Guest
            } else {
                Role::Host
            },
            theirs: offer,
            ours: None,
            started_at: None,
            despair_at: None,
            retry_at: 0,
        }
    }

    pub(crate) fn tick(&mut self, line: &mut Line, now: u64) {
        let Some(started_at) = self.started_at else {
            self.started_at = Some(now);
            self.despair_at = Some(now + HOST_PATIENCE);
            self.retry_at = now + RETRY;
            return line.replace_peer(self.theirs.as_ref());
        };
        if now >= started_at + GATHERING {
            self.give_code(line, now);
        }
        if self.despair_at.take_if(|at| now >= *at).is_some() {
            line.report(Event::Trouble(Trouble::NoRoute));
        }
        // Browsers give up on an address within seconds, and people take minutes to pass a code on.
        // Naming the addresses again is also the only repair that needs no new codes.
        if let (Some(peer), Some(theirs)) = (&line.peer, &self.theirs)
            && line.state != State::Open
            && now >= self.retry_at
        {
            self.retry_at = now + RETRY;
            let is_reply_on_its_way = self.role == Role::Guest && self.ours.is_some();
            if is_reply_on_its_way && line.state == State::Meeting {
                peer.answer_again(theirs);
            } else {
                peer.add_candidates(theirs.candidates());
            }
        }
    }

    /// Does nothing if the code is out already, or if there is no address yet to put in it.
    pub(crate) fn give_code(&mut self, line: &mut Line, now: u64) {
        let is_ready = |ours: &&Description| self.ours.is_none() && !ours.candidates().is_empty();
        let Some(ours) = line.ours.as_ref().filter(is_ready).cloned() else {
            return;
        };
        let code = match &self.theirs {
            Some(offer) => Pasted::reply(offer, ours.clone()),
            None => Pasted::Invitation(ours.clone()),
        };
        self.ours = Some(ours);
        self.retry_at = now;
        self.despair_at = (self.role == Role::Guest).then_some(now + GUEST_PATIENCE);
        line.report(Event::Code(code.to_string()));
    }

    pub(crate) fn failed(&self, line: &mut Line) {
        let is_reply_on_its_way = self.role == Role::Guest && self.ours.is_some();
        if !is_reply_on_its_way {
            line.report(Event::Trouble(Trouble::NoRoute));
        }
    }

    pub(crate) fn accept(&mut self, reply: &str, line: &mut Line, now: u64) -> Result<(), BadCode> {
        let (Some(offer), Some(peer)) = (&self.ours, &line.peer) else {
            return Err(BadCode::OtherInvitation);
        };
        let answer = Pasted::read_reply(reply, offer)?;
        match &self.theirs {
            Some(known) if *known == answer => return Ok(()),
            Some(_) => return Err(BadCode::Used),
            None => peer.accept(&answer),
        }
        self.theirs = Some(answer);
        self.despair_at = Some(now + HOST_PATIENCE);
        self.retry_at = now + RETRY;
        line.report(Event::Connecting);
        Ok(())
    }
}
