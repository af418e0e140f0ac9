//! What a run has counted and met so far.

use engine::content::HandleSet;

use crate::content::{Boon, EnemyKind, Phase, RoomKind, Theme, WeaponKind};

#[derive(Clone, Debug, Default)]
pub struct Ledger {
    pub turns: i32,
    /// Those that ended with a hunting enemy in sight.
    pub fighting_turns: i32,
    /// Also the id of the newest enemy.
    pub spawned: u32,
    pub kills: i32,
    pub friendly_kills: i32,
    pub openings: i32,
    pub dodges: i32,
    pub hardest_blow: i32,
    pub damage_taken: i32,
    pub potions: i32,
    pub gold: i32,
    pub spent: i32,
    pub secrets: i32,
    pub trials: i32,
    damage_before_this_floor: i32,
    pub flawless_floors: i32,
    pub enemies: HandleSet<EnemyKind>,
    pub phases: HandleSet<Phase>,
    pub weapons: HandleSet<WeaponKind>,
    pub boons: HandleSet<Boon>,
    pub themes: HandleSet<Theme>,
    pub rooms: HandleSet<RoomKind>,
}

impl Ledger {
    pub fn leave_floor(&mut self) {
        self.flawless_floors += i32::from(self.damage_taken == self.damage_before_this_floor);
        self.damage_before_this_floor = self.damage_taken;
    }
}
