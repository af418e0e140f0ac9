//! Temple's rules, as a player meets them.

mod chambers;
mod controls;
mod dealing;
mod editions;
mod endless;
mod modes;
mod players;
mod stage;
mod support;
mod tide;
