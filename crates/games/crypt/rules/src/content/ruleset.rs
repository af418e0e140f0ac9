//! The tables of one edition.

use engine::content::{self, ContentError, Handle, Loader, Table};

use super::bestiary::{EnemyKind, Mind, Phase};
use super::effect::{Effect, Trigger};
use super::gear::{Boon, Service, WeaponKind};
use super::places::{Prop, Role, RoomKind, Theme};
use super::tile::Tile;
use super::tuning::Tuning;

const TUNING: &str = "tuning.ron";
const ENEMIES: &str = "enemies.ron";
const PHASES: &str = "warden.ron";
const WEAPONS: &str = "weapons.ron";
const BOONS: &str = "boons.ron";
const SERVICES: &str = "services.ron";
const ROOMS: &str = "rooms.ron";
const PROPS: &str = "props.ron";
const THEMES: &str = "themes.ron";

/// Who stands on a stage's stairs when its `guardian` is 1, 2 and 3.
const GUARDIANS: [&str; 3] = ["ghoul", "ogre", "minotaur"];
/// A map's cell names its room and its prop in a byte each.
const MOST_IN_A_BYTE: usize = 256;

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
        let ruleset = Self {
            tuning: loader.value(TUNING)?,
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
        ruleset.check_lengths(loader)?;
        ruleset.check_periods(loader)?;
        Ok(ruleset)
    }
}

impl Ruleset {
    fn check_lengths(&self, loader: &Loader<'_>) -> Result<(), ContentError> {
        if self.tuning.sizes.is_empty() {
            return Err(loader.fault(TUNING, "", "sizes", "there must be at least one"));
        }
        if self.themes.len() < 2 {
            return Err(loader.fault(THEMES, "", "id", "there must be at least two themes"));
        }
        for (file, length) in [(ROOMS, self.rooms.len()), (PROPS, self.props.len())] {
            if length > MOST_IN_A_BYTE {
                return Err(loader.fault(file, "", "id", "the table has over 256 entries"));
            }
        }
        match self.phases.iter().find(|phase| phase.script.is_empty()) {
            Some(idle) => Err(loader.fault(PHASES, &idle.id, "script", "it is empty")),
            None => Ok(()),
        }
    }

    /// The rules divide by these.
    fn check_periods(&self, loader: &Loader<'_>) -> Result<(), ContentError> {
        if self.tuning.stirring.every < 1 {
            return Err(loader.fault(TUNING, "", "every", "it must be 1 or more"));
        }
        for boon in &self.boons {
            check_effects(loader, BOONS, &boon.id, &boon.effects)?;
        }
        for weapon in &self.weapons {
            check_effects(loader, WEAPONS, &weapon.id, &weapon.effects)?;
        }
        for theme in &self.themes {
            check_effects(loader, THEMES, &theme.id, &theme.effects)?;
        }
        Ok(())
    }
}

fn check_effects(
    loader: &Loader<'_>,
    file: &str,
    id: &str,
    effects: &[Effect],
) -> Result<(), ContentError> {
    for effect in effects {
        if let Effect::On(Trigger::Every(..=0), _) | Effect::OnIf(Trigger::Every(..=0), ..) = effect
        {
            return Err(loader.fault(file, id, "effects", "`Every` needs 1 or more"));
        }
    }
    Ok(())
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
