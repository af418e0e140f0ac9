//! The terms of a stage that is played for tolls, and the journey's health within it.

use engine::Digest;
use engine::content::Handle;

use super::refusal::Refusal;
use crate::content::{Footing, Law, StageRules, Tool, Twist};

#[derive(Clone)]
pub(crate) struct Visit {
    pub rules: &'static StageRules,
    pub footing: Footing,
    pub twists: Vec<&'static Twist>,
    pub chambers: u32,
    /// The last chamber has only its hard gate.
    pub has_seal: bool,
    pub health: u32,
    pub max_health: u32,
    /// Each cancels one toll.
    pub wards: u32,
    pub toll: u32,
    pub is_burnt: bool,
    pub gold_percent: u32,
    pub last_tool_used: Option<Handle<Tool>>,
}

impl Visit {
    pub fn has(&self, law: Law) -> bool {
        self.twist_with(law).is_some()
    }

    /// Refuses what `law` forbids, in the words of its twist.
    pub fn check(&self, law: Law) -> Result<(), Refusal> {
        match self.twist_with(law) {
            Some(twist) => Err(Refusal::Twisted(&twist.text)),
            None => Ok(()),
        }
    }

    /// Whether the chamber that follows `cleared` others has only its hard gate.
    pub fn is_steep(&self, cleared: u32) -> bool {
        self.has(Law::Steep)
            || cleared == 0 && self.has(Law::Stalked)
            || cleared + 1 == self.chambers && self.has_seal
    }

    /// The chamber after which the shop comes.
    pub fn shop_after(&self) -> u32 {
        self.chambers - 1
    }

    pub fn gifts(&self) -> u32 {
        match self.has(Law::NoGifts) {
            true => 0,
            false => self.rules.gifts.into(),
        }
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest
            .number(self.health)
            .number(self.wards)
            .number(self.is_burnt)
            .text(self.last_tool_used.map_or("", |tool| &tool.get().id));
    }

    fn twist_with(&self, law: Law) -> Option<&'static Twist> {
        let mut twists = self.twists.iter().copied();
        twists.find(|twist| twist.law == Some(law))
    }
}
