//! What a lock or a challenge does to a delve. Every hall is proved under all of them.

use serde::Deserialize;

use super::tool::Tool;
use super::twist::Twist;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Decree {
    /// It holds in every hall.
    Twist(Twist),
    NoHints,
    /// Every hall has a heal fewer, and its proof need have no heart to spare.
    Lean,
    /// A proof may compare two numbers, as on hard.
    Overlaps,
    /// Both doors of a pair are gilded.
    Gilded,
    /// A landing offers this many tools.
    ToolsOffered(u8),
    /// A tool is left behind with the hall for which it was taken.
    ToolsBreak,
    /// The delve begins with it.
    Tool(Tool),
}
