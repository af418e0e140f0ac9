//! Tests of the rules and the controls, drawn as text maps.

mod aiming;
mod arena;
mod boons;
mod builds;
mod controls;
mod fights;
mod figures;
mod ground;
mod lessons;
mod look;
mod minds;
mod offers;
mod quirks;
mod scene;
mod skills;
mod themes;
mod travel;
mod turns;
mod walks;
mod warden;
mod weapons;
