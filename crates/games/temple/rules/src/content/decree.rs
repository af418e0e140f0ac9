//! What a lock or a challenge does to the endless climb.

use engine::content::Handle;
use serde::Deserialize;

use super::blessings::Blessing;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub(crate) enum Decree {
    /// The oracle answers once in each chamber.
    OneQuestion,
    /// The shop has no other wares to bring out.
    NoRestocking,
    /// It shows no tools.
    NoToolsSold,
    /// The last chamber before a shop has only its hard gate.
    Seals,
    /// So has any chamber that follows this many quick ones.
    QuickRun(u8),
    /// An undo or a restart brings the lava so many seconds nearer.
    UndoCosts(u8),
    /// So does a tool.
    ToolCosts(u8),
    /// Mana above this is lost on leaving a shop.
    Tithe(u8),
    /// In seconds.
    HeadStart(u8),
    /// What gates pay, in percent of the usual.
    Pace(u8),
    /// The run begins with it.
    Blessing(Handle<Blessing>),
}
