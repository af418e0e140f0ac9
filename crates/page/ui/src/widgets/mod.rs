//! The parts that every screen is built from.

mod button;
mod choice;
mod copyable;
mod dialog;
mod fields;
mod gauges;
mod qr;
mod sprite;

pub use button::Button;
pub use choice::{ChoiceCard, ChoiceDialog, Fact, Trend};
pub use copyable::{Copyable, ShareLink};
pub use dialog::{Confirm, Dialog};
pub use fields::{Picker, Slider, Switch};
pub use gauges::{Counter, Meter};
pub use qr::qr_code;
pub use sprite::Sprite;
