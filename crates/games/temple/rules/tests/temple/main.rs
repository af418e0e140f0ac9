//! Temple's rules, as a player meets them.

mod chambers;
mod dealing;
mod endless;
mod modes;
mod players;
mod stage;
mod support;
