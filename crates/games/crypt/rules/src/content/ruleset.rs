//! The tables of one edition.

use engine::content::{self, ContentError, Entry, Handle, Loader, Table};
use serde::de::DeserializeOwned;

use super::bestiary::{EnemyKind, Mind, Phase};
use super::encounters::{Band, Template};
use super::gear::{Boon, Build, Service, WeaponKind};
use super::ground::Terrain;
use super::heroes::{HeroKind, Skill};
use super::limits;
use super::places::{Prop, Role, RoomKind, Theme};
use super::stage::{StageNumbers, Twist};
use super::tile::Tile;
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

/// Who stands on a stage's stairs when its `guardian` is 1, 2 and 3.
const GUARDIANS: [&str; 3] = ["ghoul", "ogre", "minotaur"];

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

impl content::Ruleset for Ruleset {
    fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        let enemies: Table<EnemyKind> = loader.table(ENEMIES)?;
        let rooms: Table<RoomKind> = loader.table(ROOMS)?;
        let props: Table<Prop> = loader.table(PROPS)?;
        let tuning: Tuning = loader.value(TUNING)?;
        let room_fights = tuning.switches.room_fights;
        let ruleset = Self {
            tuning,
            heroes: table_if(loader, room_fights, HEROES)?,
            skills: table_if(loader, room_fights, SKILLS)?,
            terrains: table_if(loader, room_fights, TERRAINS)?,
            templates: table_if(loader, room_fights, TEMPLATES)?,
            bands: table_if(loader, room_fights, BANDS)?,
            builds: table_if(loader, room_fights, BUILDS)?,
            twists: table_if(loader, room_fights, TWISTS)?,
            stage: room_fights.then(|| loader.value(STAGE)).transpose()?,
            phases: loader.table(PHASES)?,
            weapons: loader.table(WEAPONS)?,
            boons: loader.table(BOONS)?,
            services: loader.table(SERVICES)?,
            themes: loader.table(THEMES)?,
            warden: find_warden(loader, &enemies)?,
            guardians: find_guardians(loader, &enemies)?,
            entrance: find_room(loader, &rooms, Role::Entrance)?,
            exit: find_room(loader, &rooms, Role::Exit)?,
            throne: find_room(loader, &rooms, Role::Throne)?,
            torch: props.iter().find(|prop| prop.tile == Tile::Wall),
            enemies,
            rooms,
            props,
        };
        loader.link()?;
        limits::check(&ruleset, loader)?;
        Ok(ruleset)
    }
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

/// An empty table, unless the edition has the switch that needs it.
fn table_if<T: Entry + DeserializeOwned>(
    loader: &mut Loader<'_>,
    is_needed: bool,
    file: &str,
) -> Result<Table<T>, ContentError> {
    if is_needed {
        loader.table(file)
    } else {
        loader.define(file, Vec::new())
    }
}

fn find_warden(
    loader: &Loader<'_>,
    enemies: &Table<EnemyKind>,
) -> Result<Handle<EnemyKind>, ContentError> {
    let found = enemies.iter().find(|kind| kind.mind == Mind::Warden);
    found.ok_or_else(|| loader.fault(ENEMIES, "", "mind", "no enemy has the mind `Warden`"))
}

fn find_guardians(
    loader: &Loader<'_>,
    enemies: &Table<EnemyKind>,
) -> Result<Vec<Handle<EnemyKind>>, ContentError> {
    let find = |id| {
        let missing = || loader.fault(ENEMIES, id, "id", "a stage needs this enemy as a guardian");
        enemies.named(id).ok_or_else(missing)
    };
    GUARDIANS.into_iter().map(find).collect()
}

fn find_room(
    loader: &Loader<'_>,
    rooms: &Table<RoomKind>,
    role: Role,
) -> Result<Handle<RoomKind>, ContentError> {
    let found = rooms.iter().find(|kind| kind.role == role);
    found.ok_or_else(|| {
        loader.fault(
            ROOMS,
            "",
            "role",
            &format!("no room has the role `{role:?}`"),
        )
    })
}
