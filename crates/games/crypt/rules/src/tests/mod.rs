//! Rule tests, drawn as text maps.

mod boons;
mod minds;
mod offers;
mod scene;
mod themes;
mod travel;
mod turns;
mod warden;
mod weapons;
