//! Game feel: one table of timings, and the motions and sparks that follow it.
//!
//! Nothing here holds up input. The speed setting, the shake switch and reduced motion are applied
//! here, so a screen that uses this kit, or the `--t-*` variables in its CSS, honours them all.

mod motion;
mod sparks;
mod timing;

pub use motion::{Motion, play};
pub use scenery::Beat;
pub use sparks::{burst, float, fly};
pub use timing::{css_variables, is_calm, may_shake, millis, scaled};
