//! Reading an edition's files into its ruleset.

use engine::Ladder;
use engine::content::{self, ContentError, Entry, Handle, Loader, Table};
use serde::de::DeserializeOwned;

use super::bestiary::{EnemyKind, Mind};
use super::limits;
use super::places::{Prop, Role, RoomKind};
use super::ruleset::{
    BANDS, BOONS, BUILDS, ENEMIES, HEROES, PHASES, PROPS, ROOMS, Ruleset, SERVICES, SKILLS, STAGE,
    TEMPLATES, TERRAINS, THEMES, TUNING, TWISTS, WEAPONS,
};
use super::tile::Tile;
use super::tuning::Tuning;

/// Who stands on a stage's stairs when its `guardian` is 1, 2 and 3.
const GUARDIANS: [&str; 3] = ["ghoul", "ogre", "minotaur"];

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
            ladder: Ladder::read(loader)?,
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
