//! The tables of one edition.

use engine::Ladder;
use engine::content::{Handle, Table};

use super::bestiary::{EnemyKind, Phase};
use super::decree::Decree;
use super::encounters::{Band, Template};
use super::gear::{Boon, Build, Service, WeaponKind};
use super::ground::Terrain;
use super::heroes::{HeroKind, Skill};
use super::places::{Prop, RoomKind, Theme};
use super::stage::{StageNumbers, Twist};
use super::tuning::{Tuning, percent_of};

pub(super) const TUNING: &str = "tuning.ron";
pub(super) const ENEMIES: &str = "enemies.ron";
pub(super) const PHASES: &str = "warden.ron";
pub(super) const WEAPONS: &str = "weapons.ron";
pub(super) const BOONS: &str = "boons.ron";
pub(super) const SERVICES: &str = "services.ron";
pub(super) const ROOMS: &str = "rooms.ron";
pub(super) const PROPS: &str = "props.ron";
pub(super) const THEMES: &str = "themes.ron";
pub(super) const HEROES: &str = "heroes.ron";
pub(super) const SKILLS: &str = "skills.ron";
pub(super) const TERRAINS: &str = "terrain.ron";
pub(super) const TEMPLATES: &str = "templates.ron";
pub(super) const BANDS: &str = "bands.ron";
pub(super) const BUILDS: &str = "builds.ron";
pub(super) const STAGE: &str = "stage.ron";
pub(super) const TWISTS: &str = "twists.ron";

#[derive(Debug)]
pub struct Ruleset {
    pub tuning: Tuning,
    pub enemies: Table<EnemyKind>,
    pub phases: Table<Phase>,
    /// In order of tier.
    pub weapons: Table<WeaponKind>,
    pub boons: Table<Boon>,
    pub services: Table<Service>,
    pub rooms: Table<RoomKind>,
    pub props: Table<Prop>,
    pub themes: Table<Theme>,
    pub heroes: Table<HeroKind>,
    pub skills: Table<Skill>,
    pub terrains: Table<Terrain>,
    pub templates: Table<Template>,
    pub bands: Table<Band>,
    pub builds: Table<Build>,
    pub twists: Table<Twist>,
    pub ladder: Ladder<Decree>,
    /// `None` without room fights, where a stage is one small floor.
    pub stage: Option<StageNumbers>,
    pub(crate) warden: Handle<EnemyKind>,
    /// Weakest first.
    pub(crate) guardians: Vec<Handle<EnemyKind>>,
    pub(crate) entrance: Handle<RoomKind>,
    pub(crate) exit: Handle<RoomKind>,
    pub(crate) throne: Handle<RoomKind>,
    /// What hangs on the north wall of each room.
    pub(crate) torch: Option<Handle<Prop>>,
}

impl Ruleset {
    /// The skills that no hero starts with.
    pub fn common_skills(&self) -> impl Iterator<Item = Handle<Skill>> {
        let is_a_heros =
            |skill: &Handle<Skill>| self.heroes.iter().any(|hero| hero.skills.contains(skill));
        self.skills.iter().filter(move |skill| !is_a_heros(skill))
    }

    /// See the switch of that name.
    #[inline]
    pub fn has_room_fights(&self) -> bool {
        self.tuning.switches.room_fights
    }

    /// The damage of ground or a slam on a floor, from what it is on the first.
    pub fn grown(&self, damage: i32, floor: i32) -> i32 {
        percent_of(damage, 100 + self.tuning.ground_growth * (floor - 1))
    }
}
