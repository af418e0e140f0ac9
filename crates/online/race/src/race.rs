//! One side of a meeting: the lobby, and then any number of heats.
//!
//! Silence looks the same from both sides, so it never makes a winner. A side wins by the two records,
//! or because the other has said that it is going.

use engine::{AnyGame, AnyRun, Millis};

use crate::budget::Budget;
use crate::draw::{Role, Secret};
use crate::ending::{Cause, Ending};
use crate::finish::{Margin, Verdict};
use crate::heat::{Heat, HeatState, Moves};
use crate::message::{Message, PROTOCOL, Stance};
use crate::seat::Seat;
use crate::sleep::SleepDetector;
use crate::terms::Terms;
use crate::{Instant, PATIENCE, SLACK};

const TICK_EVERY: Instant = 500;

type Snapshot = (
    u32,
    Seat,
    SleepDetector,
    Instant,
    Option<(HeatState, Moves, Moves)>,
);

pub struct Race {
    games: Vec<&'static dyn AnyGame>,
    seat: Seat,
    sleep: SleepDetector,
    heat: Option<Heat>,
    ending: Option<Ending>,
    is_linked: bool,
    /// When the time was last given.
    awake_at: Instant,
    dropped_at: Option<Instant>,
    heard_at: Instant,
    /// When the rival was first heard after their last silence.
    heard_since: Instant,
    ticked_at: Instant,
    /// Our stance as the rival has it, unless it must be sent again.
    sent_stance: Option<Stance>,
    owes_quit: bool,
    sending: Budget,
    receiving: Budget,
}

impl Race {
    /// The host gives `terms`; the guest learns them.
    pub fn new(games: Vec<&'static dyn AnyGame>, name: &str, terms: Option<Terms>) -> Self {
        Self::seated(games, Seat::new(tidy_name(name), terms))
    }

    /// The same player on the same terms, with no rival yet.
    pub(crate) fn restarted(&self) -> Self {
        let own = &self.seat.own;
        Self::new(self.games.clone(), &own.name, own.terms.clone())
    }

    fn seated(games: Vec<&'static dyn AnyGame>, seat: Seat) -> Self {
        Self {
            games,
            seat,
            sleep: SleepDetector::default(),
            heat: None,
            ending: None,
            is_linked: false,
            awake_at: 0,
            dropped_at: None,
            heard_at: 0,
            heard_since: 0,
            ticked_at: 0,
            sent_stance: None,
            owes_quit: false,
            sending: Budget::for_sending(),
            receiving: Budget::for_receiving(),
        }
    }

    /// For a page that is about to be reloaded. It holds our secret, so it is never sent.
    pub fn snapshot(&self) -> Vec<u8> {
        let (seat, sleep) = (self.seat.clone(), self.sleep.clone());
        let heat = self.heat.as_ref().map(Heat::snapshot);
        let snapshot: Snapshot = (PROTOCOL, seat, sleep, self.awake_at, heat);
        postcard::to_allocvec(&snapshot).expect("a snapshot is plain data")
    }

    /// Goes on from a [`Race::snapshot`], as after a drop. The clock must be the same one.
    pub fn restore(games: Vec<&'static dyn AnyGame>, snapshot: &[u8]) -> Option<Self> {
        let snapshot: Snapshot = postcard::from_bytes(snapshot).ok()?;
        let (PROTOCOL, seat, sleep, awake_at, heat) = snapshot else {
            return None;
        };
        let heat = match heat {
            Some(heat) => Some(Heat::restore(&games, heat)?),
            None => None,
        };
        Some(Self {
            sleep,
            heat,
            awake_at,
            dropped_at: seat.rival.is_some().then_some(awake_at),
            ..Self::seated(games, seat)
        })
    }

    pub fn role(&self) -> Role {
        self.seat.role
    }

    /// `None` until the rival has been heard. It is safe to show, and may be empty.
    pub fn rival_name(&self) -> Option<&str> {
        Some(&self.seat.rival.as_ref()?.name)
    }

    /// The terms of the next heat, once they are known.
    pub fn terms(&self) -> Option<&Terms> {
        self.seat.terms()
    }

    /// After [`Race::unready`], it holds until the rival has let us go.
    pub fn is_ready(&self) -> bool {
        self.seat.own_pledge().is_some()
    }

    pub fn is_rival_ready(&self) -> bool {
        let pledge = self.seat.rival_pledge();
        pledge.is_some_and(|pledge| !pledge.is_withdrawn)
    }

    pub fn is_linked(&self) -> bool {
        self.is_linked
    }

    /// The link is up, and the rival has said something lately.
    pub fn is_heard(&self, now: Instant) -> bool {
        self.is_linked && now < self.heard_at + SLACK
    }

    /// A heat has been drawn, and has no verdict yet.
    pub fn is_under_way(&self) -> bool {
        (self.heat.as_ref()).is_some_and(|heat| heat.verdict().is_none())
    }

    /// The latest heat.
    pub fn heat(&self) -> Option<&Heat> {
        self.heat.as_ref()
    }

    /// Once there is one, nothing more is heard, and only a last word is sent.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// The time left before the heat is cut short, unless the rival is heard in step.
    ///
    /// Once a run is over, time alone cuts nothing short: one side may come to have both records, and
    /// the other must be able to reach the same verdict whenever the link mends.
    pub fn patience_left(&self, now: Instant) -> Option<Instant> {
        let heat = self.heat.as_ref().filter(|_| self.is_under_way())?;
        let is_either_away = self.seat.is_away() || self.seat.is_rival_away();
        let are_both_running = heat.is_own_running() && heat.is_rival_running();
        let left = (heat.in_step_at() + PATIENCE).saturating_sub(now);
        (is_either_away || are_both_running).then_some(left)
    }

    pub fn rename(&mut self, name: &str) {
        self.seat.own.name = tidy_name(name);
    }

    /// Ignored but from a host who could still get ready. A guest must get ready for new terms anew.
    pub fn propose(&mut self, terms: Terms) {
        if self.seat.role == Role::Host && self.is_between_heats() && !self.is_ready() {
            self.seat.own.terms = Some(terms);
        }
    }

    /// Commits to the next heat. `secret` must be new, and beyond the rival's guessing.
    pub fn ready(&mut self, now: Instant, secret: Secret) {
        if self.is_between_heats() && self.seat.rival.is_some() {
            self.seat.pledge(secret);
            if let Err(cause) = self.draw(now) {
                self.end(cause.into());
            }
        }
    }

    /// Takes [`Race::ready`] back, unless a secret has been shown: then the heat starts all the same.
    pub fn unready(&mut self) {
        self.seat.withdraw();
    }

    /// Call it before [`Race::receive`] and [`Race::poll`], so that sleep is not taken for a false clock.
    pub fn read_wall_clock(&mut self, now: Instant, unix_millis: u64) {
        self.sleep.read(now, unix_millis);
    }

    /// Takes note of the player's run in the latest heat, and of the clock that stamps its moves.
    /// Call it before each [`Race::poll`].
    pub fn follow(&mut self, own: &dyn AnyRun, clock: Millis) {
        if let Some(heat) = &mut self.heat {
            heat.follow(own, clock);
        }
    }

    /// The last message of a page that is closing in mid-run, and so forfeits unless it comes back
    /// in time. Take the [`Race::snapshot`] after this.
    pub fn step_out(&mut self, now: Instant) -> Option<Vec<u8>> {
        self.pass_time(now);
        let is_running = self.heat.as_ref().is_some_and(Heat::is_own_running);
        if !(is_running && self.is_under_way() && self.is_linked && self.ending.is_none()) {
            return None;
        }
        self.seat.own.absences += 1;
        Some(Message::Away(self.seat.own.absences).encode())
    }

    pub fn leave(&mut self) {
        let is_running = self.heat.as_ref().is_some_and(Heat::is_own_running);
        let cause = if is_running || self.seat.is_away() {
            Cause::Forfeited
        } else {
            Cause::Left
        };
        self.end(cause.into());
    }

    /// The link is up, for the first time or again. Whatever was on its way before may be lost.
    pub fn link(&mut self) {
        (self.is_linked, self.dropped_at, self.sent_stance) = (true, None, None);
    }

    pub fn unlink(&mut self, now: Instant) {
        self.is_linked = false;
        self.dropped_at.get_or_insert(now);
    }

    /// Takes in anything at all. What breaks the protocol or the game's rules ends the meeting.
    pub fn receive(&mut self, now: Instant, bytes: &[u8]) {
        self.pass_time(now);
        if self.ending.is_none() {
            if now >= self.heard_at + SLACK {
                self.heard_since = now;
            }
            self.heard_at = now;
            if let Err(ending) = self.take(now, bytes) {
                self.end(ending);
            }
            self.pass_time(now);
        }
    }

    /// Lets time pass, and gives what is to be sent. Call it after any change, and a few times a second.
    pub fn poll(&mut self, now: Instant) -> Vec<Vec<u8>> {
        self.pass_time(now);
        let mut out = Vec::new();
        if self.is_linked && (self.ending.is_none() || self.owes_quit) {
            self.speak(now, &mut out);
            if let Some(ending) = &self.ending {
                out.push(Message::Quit(ending.cause).encode());
                self.owes_quit = false;
            }
        }
        out
    }

    /// Stops at the first message that the budget cannot pay for.
    fn speak(&mut self, now: Instant, out: &mut Vec<Vec<u8>>) -> Option<()> {
        let mut say = |message: Message| {
            let bytes = message.encode();
            if !self.sending.spend(now, &bytes) {
                return None;
            }
            out.push(bytes);
            Some(())
        };
        if self.sent_stance.as_ref() != Some(&self.seat.own) {
            let mut stance = self.seat.own.clone();
            stance.heard = self.heat.as_ref().map(|heat| (heat.number(), heat.heard()));
            let protocol = PROTOCOL;
            say(Message::Stance { protocol, stance })?;
            self.sent_stance = Some(self.seat.own.clone());
        }
        // Whoever has cut the heat short, or might yet forfeit, sends no move that could decide it.
        let is_cut_short = (self.ending.as_ref()).is_some_and(|ending| ending.cause != Cause::Left);
        if is_cut_short || self.seat.is_away() {
            return None;
        }
        let heat = self.heat.as_mut()?;
        while let Some((batch, count)) = heat.batch() {
            say(batch)?;
            heat.note_sent(count);
        }
        if now >= self.ticked_at + TICK_EVERY || self.ending.is_some() {
            say(heat.tick(now)?)?;
            self.ticked_at = now;
        }
        Some(())
    }

    fn pass_time(&mut self, now: Instant) {
        self.awake_at = now;
        if let Some(cause) = self.overdue(now) {
            self.end(cause.into());
        }
        // While we might yet forfeit, we claim nothing.
        let may_judge = !self.seat.is_away() || self.ending.is_some();
        if let Some(heat) = self.heat.as_mut().filter(|_| may_judge) {
            heat.judge();
            if heat.verdict().is_some() {
                self.seat.own.decided = heat.number();
            }
        }
    }

    /// Why the meeting can wait no longer.
    fn overdue(&self, now: Instant) -> Option<Cause> {
        let is_overdue = |since: Instant| now.saturating_sub(since) >= PATIENCE;
        let Some(heat) = self.heat.as_ref().filter(|_| self.is_under_way()) else {
            // A rival who lacks the last verdict may come back for it at any time.
            let decided = self.seat.rival.as_ref().map_or(0, |rival| rival.decided);
            let dropped_at = self.dropped_at.filter(|_| decided >= self.seat.own.decided);
            let waits = [dropped_at, self.seat.sealed_at()];
            let is_split = waits.into_iter().flatten().any(is_overdue);
            return is_split.then_some(Cause::Split);
        };
        let is_out_of_step =
            self.is_heard(now) && is_overdue(heat.in_step_at().max(self.heard_since));
        if is_out_of_step && heat.is_rival_running() {
            Some(Cause::Clock)
        } else if self.patience_left(now) != Some(0) {
            None
        } else if self.seat.is_away() {
            Some(Cause::Away)
        } else if self.seat.is_rival_away() {
            Some(Cause::Silent)
        } else {
            Some(Cause::Split)
        }
    }

    fn take(&mut self, now: Instant, bytes: &[u8]) -> Result<(), Ending> {
        let message = Message::decode(bytes)?;
        if !self.receiving.spend(now, bytes) {
            return Err(Cause::Flood.into());
        }
        match (message, &mut self.heat) {
            (Message::Stance { stance, .. }, _) => self.take_stance(now, stance)?,
            (Message::Quit(cause), _) => return Err(Ending::told(cause)),
            (Message::Away(absences), _) => self.seat.rival_absences = absences,
            (Message::Moves { heat, first, moves }, Some(ours)) if heat == ours.number() => {
                ours.take_moves(now, first, &moves, &mut self.sleep)?;
            }
            (Message::Tick(tick), Some(ours)) if tick.heat == ours.number() => {
                if tick.moves == ours.heard() {
                    ours.take_tick(now, tick, &mut self.sleep)?;
                } else {
                    // Some moves were lost, and our stance says from where to send them again.
                    self.sent_stance = None;
                }
            }
            // Of a heat that one side has left behind, or has not yet begun.
            _ => {}
        }
        Ok(())
    }

    fn take_stance(&mut self, now: Instant, mut stance: Stance) -> Result<(), Ending> {
        stance.name = tidy_name(&stance.name);
        if self.seat.role == Role::Guest {
            let terms = stance.terms.as_ref().ok_or(Cause::Garbled)?;
            terms.check(&self.games)?;
        }
        if let Some(heat) = &mut self.heat {
            let pledged = stance.pledge.as_ref().map_or(0, |pledge| pledge.heat);
            // A page that has forgotten the heat has lost its run, too.
            if pledged.max(stance.decided) < heat.number() {
                return Err(Ending::told(Cause::Left));
            }
            if let Some((_, heard)) = stance.heard.filter(|(number, _)| *number == heat.number()) {
                heat.resend_from(heard)?;
            }
        }
        self.seat.hear(stance);
        Ok(self.draw(now)?)
    }

    fn draw(&mut self, now: Instant) -> Result<(), Cause> {
        if self.seat.sealed_at().is_none() && self.is_between_heats() {
            // No clock has started yet, so there is nothing to catch up with.
            self.sleep.forget();
        }
        if let Some(state) = self.seat.draw(now)? {
            self.heat = Some(Heat::new(&self.games, state)?);
            self.sent_stance = None;
        }
        Ok(())
    }

    fn end(&mut self, ending: Ending) {
        if self.ending.is_some() {
            return;
        }
        let verdict = self.verdict_on(&ending);
        if let (Some(heat), Some(verdict)) = (&mut self.heat, verdict) {
            heat.cut_short(verdict);
        }
        self.owes_quit = !ending.by_rival;
        self.ending = Some(ending);
    }

    /// `None` if the rival's run is over: it stands, even though its player goes.
    fn verdict_on(&self, ending: &Ending) -> Option<Verdict> {
        let is_rival_over = !self.heat.as_ref()?.is_rival_running();
        Some(match (ending.cause, ending.by_rival) {
            (Cause::Forfeited | Cause::Away, true) => Verdict::Won(Margin::Forfeit),
            (Cause::Forfeited | Cause::Away, false) => Verdict::Lost(Margin::Forfeit),
            (Cause::Silent, false) => Verdict::Won(Margin::Forfeit),
            (Cause::Silent, true) if self.seat.is_away() => Verdict::Lost(Margin::Forfeit),
            (Cause::Left, true) if is_rival_over => return None,
            _ => Verdict::Off,
        })
    }

    fn is_between_heats(&self) -> bool {
        self.ending.is_none() && !self.is_under_way()
    }
}

/// A name that a leaderboard would take, or else an empty one.
pub fn tidy_name(name: &str) -> String {
    ranking::clean_name(name).unwrap_or_default().to_owned()
}
