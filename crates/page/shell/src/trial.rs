//! One moment of a review on the board: finding the better move, or being shown it.

use engine::review::{Kind, Moment};
use engine::text::capitalised;
use engine::{AnyRun, Millis, Record, Refused};

use crate::transport::Transport;

pub struct Trial {
    moment: Moment,
    start: Box<dyn AnyRun>,
    /// The record's own move, and its time.
    played: (Millis, Vec<u8>),
    run: Box<dyn AnyRun>,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The better move is still a secret.
    Asked,
    /// The board waits for the player's move.
    Trying,
    Missed,
    Found,
    Told,
}

impl Trial {
    /// Moves the transport there. `None` if the moment is not of its record.
    pub fn open(transport: &mut Transport, moment: Moment) -> Option<Self> {
        let position = transport.log().position_after(moment.action).ok()?;
        let (at, encoded) = transport.log().get(position)?;
        let played = (at, encoded.to_vec());
        transport.seek(position);
        Some(Self {
            step: match moment.kind {
                Kind::Mistake => Step::Asked,
                Kind::Best | Kind::Luck => Step::Told,
            },
            moment,
            start: transport.run().duplicate(),
            played,
            run: transport.run().duplicate(),
        })
    }

    pub fn run(&self) -> &dyn AnyRun {
        &*self.run
    }

    pub fn step(&self) -> Step {
        self.step
    }

    /// The encoded moves to point out: a mistake, and a good move once that is no secret.
    pub fn marked(&self) -> (Option<&[u8]>, Option<&[u8]>) {
        let played = Some(&*self.played.1);
        let better = self
            .moment
            .better
            .first()
            .filter(|_| self.step == Step::Told);
        match self.moment.kind {
            Kind::Mistake => (played, better.map(Vec::as_slice)),
            Kind::Best => (None, played),
            Kind::Luck => (None, None),
        }
    }

    /// The run as the board shows it, or as it began if that has ended. It is practice from the moment on.
    pub fn onward(&self) -> Record {
        let run = if self.run.outcome().is_some() {
            &self.start
        } else {
            &self.run
        };
        let mut record = run.record();
        let since = record.options.practice_from().unwrap_or(usize::MAX);
        record.options = record
            .options
            .with_practice_from(since.min(self.moment.action));
        record
    }

    pub fn words(&self) -> String {
        let Moment { played, text, .. } = &self.moment;
        match self.step {
            Step::Asked => format!("{played} There was a better move."),
            Step::Trying => format!("Your move. {played}"),
            Step::Missed => format!("{} Try again, or be shown.", self.shortfall()),
            Step::Found if self.has_played_the_named() => format!("Found it. {text}"),
            Step::Found => format!("That is as good as the review's own move. {text}"),
            Step::Told => text.clone(),
        }
    }

    pub fn try_again(&mut self) {
        self.rewind(Step::Trying);
    }

    /// Sets the board back, for a move to be shown.
    pub fn tell(&mut self) {
        self.rewind(Step::Told);
    }

    /// The player's own move, for which no time passes.
    pub fn answer(&mut self, encoded: &[u8]) -> Result<(), Refused> {
        if self.step != Step::Trying {
            return Err(Refused::Ended);
        }
        self.run.act_encoded(self.run.log().millis(), encoded)?;
        if self.moment.better.iter().any(|better| better == encoded) {
            self.step = Step::Found;
        } else if !self.run.is_note(encoded) {
            self.step = Step::Missed;
        }
        Ok(())
    }

    pub fn show_played(&mut self) -> Result<(), Refused> {
        let (at, encoded) = &self.played;
        self.run.act_encoded(*at, encoded)
    }

    pub fn show_better(&mut self) -> Result<(), Refused> {
        let better = self.moment.better.first().ok_or(Refused::Unknown)?;
        self.run.act_encoded(self.run.log().millis(), better)
    }

    fn shortfall(&self) -> String {
        let (before, after) = (self.start.vitals(), self.run.vitals());
        match (self.run.outcome(), before.value.saturating_sub(after.value)) {
            (Some(outcome), _) if !outcome.won => format!("That ends the run: {}.", outcome.cause),
            (_, 1..) => format!(
                "{} falls from {} to {}, and the best move does better.",
                capitalised(after.label),
                before.value,
                after.value
            ),
            _ => "That is not as good as the best.".to_owned(),
        }
    }

    fn has_played_the_named(&self) -> bool {
        let last = self.run.log().iter().last().map(|(_, encoded)| encoded);
        last == self.moment.better.first().map(Vec::as_slice)
    }

    fn rewind(&mut self, step: Step) {
        self.run = self.start.duplicate();
        self.step = step;
    }
}
