//! The sum of the effects that bear on a run.

use engine::content::Handle;

use crate::content::{Boon, Condition, Deed, Effect, Stat, Trigger};

/// Effects, sorted for quick use.
#[derive(Clone, Debug, Default)]
pub struct Traits {
    pub stats: [i32; Stat::COUNT],
    pub conditional: Vec<(Condition, Stat, i32)>,
    pub hooks: Vec<Hook>,
}

#[derive(Clone, Copy, Debug)]
pub struct Hook {
    pub trigger: Trigger,
    pub condition: Option<Condition>,
    pub deed: Deed,
    pub boon: Option<Handle<Boon>>,
}

impl Traits {
    pub fn add(&mut self, effect: Effect, boon: Option<Handle<Boon>>) {
        let hook = |trigger, condition, deed| Hook {
            trigger,
            condition,
            deed,
            boon,
        };
        match effect {
            Effect::Add(stat, amount) => self.stats[stat as usize] += amount,
            Effect::While(condition, stat, amount) => {
                self.conditional.push((condition, stat, amount))
            }
            Effect::On(trigger, deed) => self.hooks.push(hook(trigger, None, deed)),
            Effect::OnIf(trigger, condition, deed) => {
                self.hooks.push(hook(trigger, Some(condition), deed))
            }
        }
    }
}
