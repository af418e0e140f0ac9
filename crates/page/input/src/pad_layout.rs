//! A gamepad whose buttons are not where the standard layout has them, as its owner has mapped it.

use serde::{Deserialize, Serialize};

use crate::pad::Pad;

/// An axis counts once it has gone this far.
const LEAN: f64 = 0.6;
/// A hat reports its eight directions on one axis, 2/7 apart, and rests beyond the end of it.
const HAT_REST: f64 = 1.1;
const HAT_TOLERANCE: f64 = 0.1;

/// One reading of a gamepad.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// A bit for each index that is down.
    pub buttons: u32,
    pub axes: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Button(u32),
    /// An axis, and the sign of the end that is meant.
    Axis(usize, f64),
    Hat(usize, f64),
}

/// The source of each of [`Layout::ORDER`], unless it was skipped.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout(pub Vec<Option<Source>>);

impl Source {
    /// What is being pushed, compared with a reading in which nothing was.
    pub fn pushed(rest: &Reading, now: &Reading) -> Option<Self> {
        let pressed = now.buttons & !rest.buttons;
        if pressed != 0 {
            return Some(Self::Button(pressed.trailing_zeros()));
        }
        let mut axes = rest.axes.iter().zip(&now.axes).enumerate();
        axes.find_map(|(index, (&rest, &now))| match now.abs() {
            HAT_REST.. => None,
            _ if rest.abs() > HAT_REST => Some(Self::Hat(index, now)),
            lean if lean > LEAN && (now - rest).abs() > LEAN => {
                Some(Self::Axis(index, now.signum()))
            }
            _ => None,
        })
    }

    fn is_down(self, now: &Reading) -> bool {
        let axis = |index: usize| now.axes.get(index).copied();
        match self {
            Self::Button(index) => now
                .buttons
                .checked_shr(index)
                .is_some_and(|bits| bits & 1 == 1),
            Self::Axis(index, sign) => axis(index).is_some_and(|lean| lean * sign > LEAN),
            Self::Hat(index, value) => {
                axis(index).is_some_and(|hat| (hat - value).abs() < HAT_TOLERANCE)
            }
        }
    }
}

impl Layout {
    pub const ORDER: [Pad; 14] = [
        Pad::Up,
        Pad::Down,
        Pad::Left,
        Pad::Right,
        Pad::A,
        Pad::B,
        Pad::X,
        Pad::Y,
        Pad::LeftBumper,
        Pad::RightBumper,
        Pad::LeftTrigger,
        Pad::RightTrigger,
        Pad::Select,
        Pad::Start,
    ];

    /// The button to ask for next, unless it is complete.
    pub fn wanted(&self) -> Option<Pad> {
        Self::ORDER.get(self.0.len()).copied()
    }

    /// A bit for each button of the standard layout that is down.
    pub fn buttons(&self, now: &Reading) -> u32 {
        let mapped = Self::ORDER.into_iter().zip(&self.0);
        let down = mapped.filter(|(_, source)| source.is_some_and(|source| source.is_down(now)));
        down.map(|(button, _)| 1 << button as u32).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hat_a_stick_a_trigger_and_a_button_are_each_learnt() {
        let reading = |buttons, axes: [f64; 3]| Reading {
            buttons,
            axes: axes.into(),
        };
        let rest = reading(0, [1.286, 0.05, -1.0]);
        let pushes = [
            reading(0, [-1.0, 0.0, -1.0]),
            reading(0, [0.143, 0.0, -1.0]),
            reading(0, [1.286, -1.0, -1.0]),
            reading(0, [1.286, 0.0, 1.0]),
            reading(1 << 20, [1.286, 0.0, -1.0]),
        ];
        let layout = Layout(
            pushes
                .iter()
                .map(|now| Source::pushed(&rest, now))
                .collect(),
        );
        for (push, button) in pushes.iter().zip(Layout::ORDER) {
            assert_eq!(layout.buttons(push), 1 << button as u32, "{button:?}");
        }
        assert_eq!(
            (layout.buttons(&rest), Source::pushed(&rest, &rest)),
            (0, None)
        );
    }
}
