//! Why a meeting is over.

use std::fmt;

use engine::Rules;
use serde::{Deserialize, Serialize};

/// It is sent to the rival, so variants are append-only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// With no run at stake.
    Left,
    /// The other side said that its page was closing, and did not come back in time.
    Silent,
    /// This side did.
    Away,
    Protocol,
    Rules {
        host: Rules,
        guest: Rules,
    },
    UnknownGame,
    Options,
    Garbled,
    Oversized,
    Flood,
    Illegal,
    Clock,
    Reveal,
    /// The other side has heard of moves that this one no longer has.
    Diverged,
    /// Left in mid-run.
    Forfeited,
    /// The two were out of reach for too long, and neither can tell whose fault it was.
    Split,
}

/// `Display` tells it to this side's player, in a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub cause: Cause,
    /// The rival ended the meeting, and the cause is as they see it.
    pub by_rival: bool,
    /// The rule that an illegal action broke, or nothing.
    pub detail: String,
}

impl Ending {
    pub(crate) fn told(cause: Cause) -> Self {
        Self {
            by_rival: true,
            ..cause.into()
        }
    }

    /// Whether the rival is the one who has dropped out, if one side has.
    fn is_rival_gone(&self) -> Option<bool> {
        match self.cause {
            Cause::Left | Cause::Forfeited | Cause::Away => Some(self.by_rival),
            Cause::Silent => Some(!self.by_rival),
            _ => None,
        }
    }
}

impl From<Cause> for Ending {
    fn from(cause: Cause) -> Self {
        Self {
            cause,
            by_rival: false,
            detail: String::new(),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const UPDATE: &str = "Both players need the same version of Undercroft.";
        let is_rival = self.is_rival_gone() == Some(true);
        let seconds = crate::PATIENCE / 1000;
        let offender = if self.by_rival {
            "Your rival's page says that yours"
        } else {
            "Your rival's page"
        };
        match self.cause {
            Cause::Left | Cause::Forfeited if is_rival => write!(out, "Your rival has left."),
            Cause::Left | Cause::Forfeited => write!(out, "You have left."),
            Cause::Silent | Cause::Away if is_rival => write!(
                out,
                "Your rival closed their page, and was not back within {seconds} seconds."
            ),
            Cause::Silent | Cause::Away => write!(
                out,
                "Your page was closed, and was not back in the race within {seconds} seconds."
            ),
            Cause::Split => write!(
                out,
                "You and your rival were out of touch for {seconds} seconds."
            ),
            Cause::Protocol => write!(out, "The two pages race by different protocols. {UPDATE}"),
            Cause::Rules { host, guest } => write!(
                out,
                "The host has rules {host} of this game, and the guest has rules {guest}. {UPDATE}"
            ),
            Cause::UnknownGame => write!(out, "The guest's page does not have this game. {UPDATE}"),
            Cause::Options => write!(out, "The host chose options that a race does not allow."),
            Cause::Garbled => write!(out, "{offender} sent a message that cannot be read."),
            Cause::Oversized => write!(out, "{offender} sent an oversized message."),
            Cause::Flood => write!(out, "{offender} sent a flood of messages."),
            Cause::Illegal if self.detail.is_empty() => {
                write!(out, "{offender} sent an illegal action.")
            }
            Cause::Illegal => write!(
                out,
                "{offender} sent an illegal action (“{}”).",
                self.detail.trim_end_matches('.')
            ),
            Cause::Clock => write!(
                out,
                "{offender} sent times that disagree with the race clock."
            ),
            Cause::Reveal => write!(out, "{offender} broke its promise in drawing the seed."),
            Cause::Diverged => write!(out, "The two pages' records of the race differ."),
        }
    }
}
