//! Tests of the rules and the controls, drawn as text maps.

mod boons;
mod controls;
mod lessons;
mod look;
mod minds;
mod offers;
mod scene;
mod themes;
mod travel;
mod turns;
mod walks;
mod warden;
mod weapons;
