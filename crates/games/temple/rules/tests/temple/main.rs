//! Temple's rules, as a player meets them.

mod blessings;
mod chambers;
mod controls;
mod dealing;
mod editions;
mod endless;
mod gates;
mod modes;
mod players;
mod stage;
mod stones;
mod support;
mod tide;
mod tolls;
mod tools;
