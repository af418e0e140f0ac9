//! What the pages show of a meeting.

use crate::terms::Terms;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    #[default]
    Lobby,
    Countdown,
    /// With its number, and how often its clock has been put forward: the run is then opened afresh.
    Heat(u32, u32),
}

/// The line on how the meeting is going.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub line: String,
    pub is_bad: bool,
}

/// A way round what keeps the two from meeting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallback {
    /// No relay will carry the host's room.
    SwapCodes,
    /// Swap codes without the word of a server that is out of reach.
    ShowAddress,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lobby {
    pub phase: Phase,
    pub status: Status,
    pub fallback: Option<Fallback>,
    /// The invitation or reply to pass on by hand, or nothing.
    pub code: String,
    pub rival: Option<String>,
    pub terms: Option<Terms>,
    pub is_host: bool,
    pub is_ready: bool,
    pub is_rival_ready: bool,
    /// A heat is under way, or may start at any moment.
    pub is_at_stake: bool,
    pub seconds_to_go: u64,
    /// Nobody more can be met or raced.
    pub is_over: bool,
}

impl Lobby {
    pub fn is_searching(&self) -> bool {
        self.rival.is_none() && !self.is_over
    }

    pub fn may_choose_terms(&self) -> bool {
        self.is_host && !self.is_ready && !self.is_over
    }

    pub fn may_get_ready(&self) -> bool {
        self.rival.is_some() && !self.is_over
    }

    /// Once the heat is decided. A guest has no lobby to go back to when the meeting is over.
    pub fn may_return(&self) -> bool {
        self.is_host || !self.is_over
    }

    /// The line above the Rematch button. `terms` are the next heat's, in words.
    pub fn rematch_offer(&self, terms: &str, is_decided: bool) -> Option<String> {
        let rival = self.rival.as_ref().filter(|_| !self.is_over)?;
        if self.is_ready {
            Some(format!("Waiting for {rival}: {terms}"))
        } else if self.is_rival_ready {
            Some(format!("{rival} wants a rematch: {terms}"))
        } else {
            is_decided.then(|| format!("Next: {terms}"))
        }
    }
}
