//! Crypt as the engine knows it: its facts, its editions and the engine's traits.

mod about;
mod editions;
mod interface;
