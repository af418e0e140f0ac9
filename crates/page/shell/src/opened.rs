//! A run with all that its save holds.

use engine::{AnyGame, AnyRun, Millis, Record, RecordError};
use profile::{HeldTicket, Save, Unknown};

/// A ticket's clock runs from its issue, so a run left unplayed for this long gets a new one.
const STALE_TICKET_SECONDS: u64 = 60;

pub struct Opened {
    pub run: Box<dyn AnyRun>,
    pub clock: Millis,
    pub daily: Option<String>,
    pub ticket: Option<HeldTicket>,
    /// A link or the calendar chose it, and not the player's own options.
    pub is_linked: bool,
}

impl Opened {
    pub fn new(run: Box<dyn AnyRun>, clock: Millis) -> Self {
        Self {
            run,
            clock,
            daily: None,
            ticket: None,
            is_linked: false,
        }
    }

    pub fn from_save(game: &dyn AnyGame, save: Save) -> Result<Self, RecordError> {
        let run = game.resume(&Record::from_code(&save.code)?)?;
        Ok(Self {
            clock: save.clock.max(run.log().millis()),
            run,
            daily: save.daily,
            ticket: save.ticket,
            is_linked: save.is_preview,
        })
    }

    pub fn save(&self) -> Save {
        Save {
            code: self.run.record().to_code(),
            clock: self.clock,
            depth: self.run.depth(),
            daily: self.daily.clone(),
            ticket: self.ticket.clone(),
            is_preview: self.is_preview(),
            unknown: Unknown::new(),
        }
    }

    /// Nothing would be lost by replacing it. A daily has only the one ticket.
    pub fn is_replaceable(&self) -> bool {
        let holds_daily_ticket = self.daily.is_some() && self.ticket.is_some();
        self.run.log().is_empty() && !holds_daily_ticket
    }

    /// The player has only looked at it.
    pub fn is_preview(&self) -> bool {
        self.is_linked && self.is_replaceable()
    }

    /// A try at a daily begins with its first move. Until then it has no ticket, and its clock stands still.
    pub fn awaits_first_move(&self) -> bool {
        self.daily.is_some() && self.is_replaceable()
    }

    /// `now` is in seconds since 1970.
    pub fn needs_new_ticket(&self, now: u64) -> bool {
        let is_stale = |ticket: &HeldTicket| now.abs_diff(ticket.since) > STALE_TICKET_SECONDS;
        self.is_replaceable() && self.ticket.as_ref().is_some_and(is_stale)
    }

    pub fn give_up(&mut self) {
        self.run.pass_time(self.clock);
        // Refused only if time has just ended the run.
        let _ = self.run.give_up(self.clock);
    }
}
