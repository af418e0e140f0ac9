//! Rooms, what stands in them, and the themes of floors.

use engine::content::Handle;
use engine::loot::LootTable;
use serde::Deserialize;

use super::effect::{Deed, Effect};
use super::gear::Service;
use super::ground::Terrain;
use super::tile::Tile;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoomKind {
    pub id: String,
    pub name: String,
    /// Its floor.
    pub sprite: String,
    pub text: String,
    pub role: Role,
    /// Each is placed if there is space.
    pub props: Vec<Handle<Prop>>,
    #[serde(default)]
    pub enemies: (i32, i32),
    /// Where enemies come in bands, it has one, and `enemies` and `ambushers` are not used.
    #[serde(default)]
    pub band: bool,
    /// Ambushers that hide among its props, on floors where one would fit in.
    #[serde(default)]
    pub ambushers: i32,
    /// Its first enemy is always an elite.
    #[serde(default)]
    pub elite: bool,
    #[serde(default)]
    pub loot: Vec<LootTable<Find>>,
    pub station: Option<Station>,
}

engine::entry!(RoomKind, "room");

impl RoomKind {
    /// It has a band, or a station that calls one up.
    pub fn sees_a_fight(&self) -> bool {
        let mut stock = self.station.iter().flat_map(|station| &station.stock);
        self.band || stock.any(|stock| matches!(stock, Stock::Trial(_)))
    }
}

/// How a kind of room comes to be on a floor. Chances are in percent.
#[derive(Debug, PartialEq, Eq, Deserialize)]
pub enum Role {
    Entrance,
    Exit,
    /// The exit of the last floor.
    Throne,
    Vault {
        chance: u32,
    },
    Secret {
        chance: u32,
    },
    Special {
        floors: Vec<i32>,
        #[serde(default)]
        chance: u32,
    },
    /// These fill the rooms that are left.
    Common {
        weight: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Find {
    Gold,
    Potion,
    Weapon,
    /// One better than is usual for the floor.
    FineWeapon,
}

/// The thing in a room that makes an offer.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Station {
    pub prop: Handle<Prop>,
    pub text: String,
    pub stock: Vec<Stock>,
    /// It sells any number of its wares. Other stations give one.
    #[serde(default)]
    pub shop: bool,
    /// Done on the first visit.
    #[serde(default)]
    pub deeds: Vec<Deed>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Stock {
    Boons(u8),
    Weapons(u8),
    /// From the common pool, for the last slot.
    Skills(u8),
    Service(Handle<Service>),
    /// A fight against so many champions, for a boon.
    Trial(u8),
    Leave,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    pub tile: Tile,
    /// The radius that it lights; 0 for none.
    #[serde(default)]
    pub light: i32,
}

engine::entry!(Prop, "prop");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub text: String,
    /// Mild enough for floor 1.
    #[serde(default)]
    pub gentle: bool,
    pub effects: Vec<Effect>,
    /// Its own ground, for a template's `x` and `X`.
    pub flat: Option<Handle<Terrain>>,
    pub standing: Option<Handle<Terrain>>,
    /// A room that each of its floors has, but for the first.
    pub reward: Option<Handle<RoomKind>>,
}

engine::entry!(Theme, "theme");
