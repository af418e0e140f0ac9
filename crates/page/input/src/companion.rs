//! What a game's window and its companion say to each other.
//!
//! The companion asks several times a second, and the game answers each time with all that there is to show. So
//! neither keeps anything about the other, and either may be reloaded.

use serde::{Deserialize, Serialize};

use crate::Dashboard;

/// Starts each message, before its JSON. It changes whenever an older page would misread one.
const PREFIX: &str = "undercroft-companion-1 ";
const MAX_BYTES: usize = 16 * 1024;
/// A second tap within this time is taken for a slip.
const DOUBLE_TAP_MILLIS: f64 = 500.0;

pub const ARROWS: [&str; 4] = ["Left", "Up", "Down", "Right"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Message {
    Ask,
    Tap(Tap),
    Report(Box<Report>),
}

/// The tap of a button, with the moment that the companion was showing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tap {
    pub moment: Moment,
    /// A button's key, one of [`ARROWS`], [`Tap::PAUSE`] or [`Tap::RESUME`].
    pub key: String,
}

impl Tap {
    pub const PAUSE: &str = "Pause";
    pub const RESUME: &str = "Resume";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// Chosen by chance each time that a run is opened.
    pub sitting: u32,
    /// How many actions the run has had.
    pub turn: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    #[default]
    Playing,
    /// Playing, with no pause.
    Racing,
    Paused,
    /// Only the game's own window can get it going: it is out of sight, say, or counting down to a race.
    Held,
    Over,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub game: String,
    pub moment: Moment,
    pub state: State,
    pub dashboard: Dashboard,
    /// The player's settings, which the companion cannot read for itself.
    pub text_size: u16,
    pub reduce_motion: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMessage {
    #[error("it is not a companion's message of this version")]
    Foreign,
    #[error("it is over {MAX_BYTES} bytes long")]
    TooLong,
    #[error("it is damaged")]
    Damaged,
}

impl Message {
    pub fn to_text(&self) -> String {
        PREFIX.to_owned() + &serde_json::to_string(self).unwrap_or_default()
    }

    pub fn from_text(text: &str) -> Result<Self, BadMessage> {
        let json = text.strip_prefix(PREFIX).ok_or(BadMessage::Foreign)?;
        if text.len() > MAX_BYTES {
            return Err(BadMessage::TooLong);
        }
        let message = serde_json::from_slice(json.as_bytes()).map_err(|_| BadMessage::Damaged)?;
        // A colour goes into a style, where it must be a name and no more.
        let is_name = |colour: &str| colour.bytes().all(|letter| letter.is_ascii_lowercase());
        match &message {
            Self::Report(report)
                if !report
                    .dashboard
                    .gauges
                    .iter()
                    .all(|gauge| is_name(&gauge.colour)) =>
            {
                Err(BadMessage::Damaged)
            }
            _ => Ok(message),
        }
    }
}

/// Decides, in the game's window, which taps count.
#[derive(Debug, Default)]
pub struct Gate {
    /// Pause and Resume are one button, so its second tap would undo its first.
    last_pause: Option<f64>,
    /// Of any button, since the first tap may put another under the finger.
    last_deed: Option<f64>,
}

impl Gate {
    /// Whether `tap` is of a button that is on offer in `present`, and is neither stale nor the second of a pair.
    pub fn admits(&mut self, tap: &Tap, present: &Report, now: f64) -> bool {
        if tap.moment.sitting != present.moment.sitting {
            return false;
        }
        let (key, dashboard) = (tap.key.as_str(), &present.dashboard);
        let mut offered = dashboard.buttons.iter().filter(|button| button.enabled);
        match (present.state, key) {
            (State::Playing, Tap::PAUSE) | (State::Paused, Tap::RESUME) => {
                is_single(&mut self.last_pause, now)
            }
            (State::Playing | State::Racing, _) => match offered.find(|button| button.key == key) {
                Some(button) if button.repeats => true,
                Some(_) => {
                    tap.moment.turn == present.moment.turn && is_single(&mut self.last_deed, now)
                }
                None => dashboard.steers && ARROWS.contains(&key),
            },
            _ => false,
        }
    }
}

/// Whether a tap at `now` is far enough from the `last` that counted, whose place it then takes.
fn is_single(last: &mut Option<f64>, now: f64) -> bool {
    let is_single = last.is_none_or(|last| now - last >= DOUBLE_TAP_MILLIS);
    if is_single {
        *last = Some(now);
    }
    is_single
}
