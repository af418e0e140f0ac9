//! What a run has counted and met so far.

use engine::content::HandleSet;

use crate::content::{Boon, EnemyKind, Phase, RoomKind, Skill, Terrain, Theme, WeaponKind};

#[derive(Clone, Debug, Default)]
pub struct Ledger {
    pub turns: i32,
    /// Those that ended with a hunting enemy in sight.
    pub fighting_turns: i32,
    /// Also the id of the newest enemy.
    pub spawned: u32,
    pub kills: i32,
    pub friendly_kills: i32,
    /// Kills by the ground, or by another enemy.
    pub felled: i32,
    pub falls: i32,
    pub bosses_felled: i32,
    /// The most kills by one action.
    pub best_sweep: i32,
    pub skills_used: i32,
    pub prizes: i32,
    pub openings: i32,
    pub dodges: i32,
    pub hardest_blow: i32,
    pub damage_taken: i32,
    pub potions: i32,
    pub gold: i32,
    pub spent: i32,
    pub secrets: i32,
    pub trials: i32,
    pub damage_before_this_floor: i32,
    pub flawless_floors: i32,
    pub enemies: HandleSet<EnemyKind>,
    pub phases: HandleSet<Phase>,
    pub weapons: HandleSet<WeaponKind>,
    pub boons: HandleSet<Boon>,
    pub themes: HandleSet<Theme>,
    pub rooms: HandleSet<RoomKind>,
    pub skills: HandleSet<Skill>,
    pub terrains: HandleSet<Terrain>,
}

impl Ledger {
    pub fn leave_floor(&mut self) {
        self.flawless_floors += i32::from(self.damage_taken == self.damage_before_this_floor);
        self.damage_before_this_floor = self.damage_taken;
    }
}
