//! Play by programs, which `play --json` and `sim` share: a line of JSON each way. See `docs/gym.md`.

mod program;
pub mod request;
mod session;

pub use self::program::Program;
pub use self::session::Session;
