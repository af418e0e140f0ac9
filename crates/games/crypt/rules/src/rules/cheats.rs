//! The commands of the debug panel.

use engine::Cheat;
use engine::content::Handle;

use super::generate::{Spawn, generate, theme_of};
use super::state::Crypt;
use super::wares::Good;
use crate::content::{Deed, Key, RoomKind, Ruleset, Weapon};

pub fn cheats(ruleset: &Ruleset) -> Vec<Cheat> {
    let floors = (1..=ruleset.tuning.floors).map(|floor| floor.to_string());
    let mut cheats = vec![
        Cheat::new("revive", "Revive and heal", Vec::new()),
        Cheat::new("supplies", "Grant gold, potions and keys", Vec::new()),
        Cheat::new("strong", "Become very strong", Vec::new()),
        Cheat::new("map", "Map the floor", Vec::new()),
        Cheat::new("deal", "Deal this floor again", Vec::new()),
        Cheat::new("floor", "Jump to floor", floors.collect()),
        Cheat::new(
            "room",
            "Jump to the next room of a kind",
            ruleset.rooms.ids(),
        ),
        Cheat::new("boon", "Grant a boon", ruleset.boons.ids()),
        Cheat::new("weapon", "Grant a weapon", ruleset.weapons.ids()),
        Cheat::new("enemy", "Face an enemy", ruleset.enemies.ids()),
    ];
    if ruleset.has_room_fights() {
        let skills = ruleset.common_skills().map(|skill| skill.id.clone());
        cheats.extend([
            Cheat::new("skill", "Grant a skill", skills.collect()),
            Cheat::new("recharge", "Recharge all skills", Vec::new()),
            Cheat::new("theme", "Deal this floor in a theme", ruleset.themes.ids()),
            Cheat::new("terrain", "Lay ground nearby", ruleset.terrains.ids()),
        ]);
    }
    cheats
}

impl Crypt {
    /// `None`, with nothing changed, if the cheat or its argument is unknown or does not apply.
    pub(crate) fn apply_cheat(&mut self, id: &str, argument: &str) -> Option<()> {
        match id {
            "revive" if !self.has_won() => {
                self.ending = None;
                self.heal(self.hero.max_health);
                self.plan_enemies();
            }
            _ if self.ending.is_some() => return None,
            "supplies" => {
                self.enact(Deed::Gold(200), None);
                self.enact(Deed::Potions(3), None);
                self.hero.keys = vec![Key::Red, Key::Gold];
            }
            "strong" => {
                self.enact(Deed::Hone(10), None);
                self.enact(Deed::MaxHealth(100), None);
            }
            "map" => self.enact(Deed::RevealMap, None),
            "deal" => {
                self.seed = self.seed.plus(1);
                self.jump_to_floor(self.floor.number);
            }
            "floor" => {
                let floor = argument
                    .parse()
                    .ok()
                    .filter(|floor| (1..=self.course.last_floor).contains(floor))?;
                self.jump_to_floor(floor);
            }
            "room" => self.jump_to_room(self.ruleset.rooms.named(argument)?)?,
            "boon" => {
                let boon = self.ruleset.boons.named(argument)?;
                if self.hero.boons.contains(&boon) {
                    return None;
                }
                self.receive(Good::Boon(boon));
            }
            "weapon" => self.receive(Good::Weapon(Weapon {
                kind: self.ruleset.weapons.named(argument)?,
                // About what a hero has found by this floor.
                plus: self.floor.number / 2,
            })),
            "enemy" => {
                let kind = self.ruleset.enemies.named(argument)?;
                let is_cramped = kind.is_boss() || self.ruleset.has_room_fights();
                let gap = if is_cramped { 2 } else { 3 };
                self.raise(Spawn::awake(kind, self.hero.at), gap)?;
            }
            "skill" => {
                let skill = self
                    .ruleset
                    .common_skills()
                    .find(|skill| skill.id == argument)?;
                self.receive(Good::Skill(skill));
            }
            "recharge" => self.refill_skills(),
            "theme" => self.enter_floor(self.floor.number, self.ruleset.themes.named(argument)?),
            "terrain" => self.scatter(self.ruleset.terrains.named(argument)?, 1, self.hero.at),
            _ => return None,
        }
        self.tend_fight();
        Some(())
    }

    fn jump_to_floor(&mut self, number: i32) {
        self.enter_floor(number, theme_of(self.ruleset, self.seed, number));
    }

    /// Looks on this floor, then on those below, then on those above.
    fn jump_to_room(&mut self, kind: Handle<RoomKind>) -> Option<()> {
        let here = self.floor.number;
        // A room may be the reward of a theme that the floor does not begin with.
        let rewards = self
            .ruleset
            .themes
            .iter()
            .find(|theme| theme.reward == Some(kind));
        let (floor, theme, room) =
            (here..=self.course.last_floor)
                .chain(1..here)
                .find_map(|floor| {
                    let theme = rewards.unwrap_or_else(|| theme_of(self.ruleset, self.seed, floor));
                    let layout = generate(self.ruleset, self.seed, self.course.plan(floor, theme));
                    Some((
                        floor,
                        theme,
                        *layout.rooms.iter().find(|room| room.kind == kind)?,
                    ))
                })?;
        self.enter_floor(floor, theme);
        self.hero.at = room
            .area
            .points()
            .find(|at| self.is_free(*at) && !self.floor.cells[*at].has_terrain())
            .unwrap_or(self.hero.at);
        self.floor.sight_is_stale = true;
        self.look();
        self.tend_fight();
        self.plan_enemies();
        Some(())
    }
}
