//! Who is asking, and how much of the server they may have.

pub(crate) mod host;
mod limits;
mod loopback;
mod origin;
pub(crate) mod proxy;

pub(crate) use self::limits::{Limits, Share};
pub(crate) use self::loopback::LoopbackGuard;
pub use self::origin::Origin;
pub use self::proxy::Proxy;
