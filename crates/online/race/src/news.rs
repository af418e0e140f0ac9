//! How a race stands, in the words of its lanes and its result.

use engine::About;
use engine::text::{capitalised, clock};

use crate::finish::{Margin, Standing, Verdict};

/// What is known of a race beyond what the two runs say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct News {
    pub name: String,
    pub verdict: Option<Verdict>,
    /// A word or two in the rival's lane while they are out of reach, or gone.
    pub absence: String,
    /// Why the link has ended, if it has.
    pub ending: String,
    /// Where the rival will end, which is known of a ghost.
    pub foretold: Option<Standing>,
}

impl News {
    /// The result's title, and its sprite.
    pub fn heading(&self) -> (&'static str, &'static str) {
        match self.verdict {
            Some(Verdict::Won(_)) => ("You win", "ui.trophy"),
            Some(Verdict::Lost(_)) => ("You lose", "ui.flag"),
            Some(Verdict::Drawn) => ("A draw", "ui.race"),
            Some(Verdict::Off) => ("Race called off", "ui.warning"),
            None => ("Your run is over", "ui.hourglass"),
        }
    }

    /// Why the result is what it is.
    pub fn reason(&self, about: &About) -> String {
        let name = &self.name;
        let reason = match self.verdict {
            None if self.absence.is_empty() => format!("{name} is still running."),
            None => format!("{name} is out of reach. The result follows if the link comes back."),
            Some(Verdict::Off) => String::new(),
            Some(Verdict::Drawn) => "You finished level.".to_owned(),
            Some(Verdict::Won(margin) | Verdict::Lost(margin)) => match margin {
                Margin::FirstWin => "The first win decides it.".to_owned(),
                Margin::Depth => format!("The furthest {} decides it.", about.depth_name),
                Margin::Score => "The score decides it.".to_owned(),
                Margin::Forfeit => "A forfeit decides it.".to_owned(),
            },
        };
        format!("{reason} {}", self.ending).trim().to_owned()
    }
}

/// A racer's `absence` is as in [`News`], and is empty for the player.
impl Standing {
    /// "Floor 3".
    fn depth_label(&self, about: &About) -> String {
        format!("{} {}", capitalised(about.depth_name), self.depth)
    }

    pub fn lane_status(&self, about: &About, absence: &str) -> String {
        let state = match &self.outcome {
            Some(outcome) if outcome.won => "won".to_owned(),
            Some(_) => "out".to_owned(),
            None if !absence.is_empty() => return absence.to_owned(),
            None => format!("move {}", self.moves),
        };
        format!("{} · {state}", self.depth_label(about))
    }

    /// For screen readers, so it changes only with the depth, or with the end.
    pub fn announcement(&self, about: &About) -> String {
        match &self.outcome {
            Some(outcome) => outcome.cause.clone(),
            None => self.depth_label(about),
        }
    }

    /// The lines under the racer's name in the result.
    pub fn summary(&self, about: &About, absence: &str) -> Vec<String> {
        let reached = format!("{} · {}", self.depth_label(about), clock(self.millis));
        match &self.outcome {
            Some(outcome) => vec![
                reached,
                format!("Score {}", outcome.score),
                capitalised(&outcome.cause),
            ],
            None if absence.is_empty() => vec![reached, "Still running".to_owned()],
            None => vec![reached, absence.to_owned()],
        }
    }
}
