//! The relay, through real sockets on loopback.

mod bridge;
mod caps;
mod events;
mod ice;
mod support;
