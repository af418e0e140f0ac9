//! The shell's dialogs over a game, of which one is open at a time.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Pause,
    Help,
    Codex,
    Settings,
    Share,
    GiveUp,
    End,
    Debug,
}

impl Menu {
    /// The menu that others return to.
    pub fn resting(is_over: bool) -> Self {
        if is_over { Self::End } else { Self::Pause }
    }
}
