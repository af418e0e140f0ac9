//! One moment of a review on the board: finding the better move, or being shown it.

use engine::review::{Kind, Moment};
use engine::{AnyRun, Millis, Refused};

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

    /// The encoded moves to point out: a mistake, and once that is no secret, what was better.
    pub fn marked(&self) -> (Option<&[u8]>, Option<&[u8]>) {
        let played = (self.moment.kind == Kind::Mistake).then_some(&*self.played.1);
        let better = self
            .moment
            .better
            .first()
            .filter(|_| self.step == Step::Told);
        (played, better.map(Vec::as_slice))
    }

    pub fn words(&self) -> String {
        let Moment { played, text, .. } = &self.moment;
        match self.step {
            Step::Asked => format!("{played} There was a better move."),
            Step::Trying => format!("Your move. {played}"),
            Step::Missed => "That is not as good as the best. Try again, or be shown.".to_owned(),
            Step::Found => format!("Found it. {text}"),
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

    fn rewind(&mut self, step: Step) {
        self.run = self.start.duplicate();
        self.step = step;
    }
}
