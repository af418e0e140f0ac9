//! What a lock or a challenge does to a run.

use engine::content::Handle;
use serde::Deserialize;

use super::effect::Effect;
use super::gear::Boon;
use super::heroes::Skill;
use super::stage::Twist;

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Decree {
    Twist(Handle<Twist>),
    Effect(Effect),
    /// The hero begins with it.
    Boon(Handle<Boon>),
    Skill(Handle<Skill>),
}
