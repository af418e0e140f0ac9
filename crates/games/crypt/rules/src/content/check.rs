//! Faults in the tables that do not stop them from loading.

use engine::content::{Entry, Handle, Table};

use super::bestiary::Mind;
use super::places::{Role, Stock};
use super::ruleset::Ruleset;
use super::tile::Tile;

pub fn faults(ruleset: &Ruleset) -> Vec<String> {
    let floors = 1..=ruleset.tuning.floors;
    let rooms = &ruleset.rooms;
    let stations = || rooms.iter().filter_map(|room| room.get().station.as_ref());
    let mut faults = [
        unreachable(&ruleset.phases, |phase| phase.below > 0),
        unreachable(&ruleset.enemies, |kind| {
            let has_a_home = kind.disguise.is_none_or(|disguise| {
                rooms
                    .iter()
                    .any(|room| room.ambushers > 0 && room.props.contains(&disguise))
            });
            kind.mind == Mind::Warden
                || has_a_home && floors.clone().any(|floor| kind.weight_on(floor) > 0)
        }),
        unreachable(&ruleset.weapons, |kind| {
            kind.weight > 0 && floors.contains(&kind.floors.0)
        }),
        unreachable(rooms, |room| match &room.role {
            Role::Entrance | Role::Exit | Role::Throne => true,
            Role::Vault { chance } | Role::Secret { chance } => *chance > 0,
            Role::Special {
                floors: own,
                chance,
            } => *chance > 0 || own.iter().any(|floor| floors.contains(floor)),
            Role::Common { weight } => *weight > 0,
        }),
        unreachable(&ruleset.props, |prop| {
            prop.tile == Tile::Wall
                || rooms.iter().any(|room| room.props.contains(&prop))
                || stations().any(|station| station.prop == prop)
        }),
        unreachable(&ruleset.services, |service| {
            let mut stock = stations().flat_map(|station| &station.stock);
            stock.any(|stock| matches!(stock, Stock::Service(offered) if *offered == service))
        }),
    ]
    .concat();
    for kind in &ruleset.enemies {
        if matches!(kind.mind, Mind::Sentinel | Mind::Brute | Mind::Ambusher)
            && kind.attack.is_none()
        {
            faults.push(format!("enemy `{}` needs an attack for its mind", kind.id));
        }
        if (kind.mind == Mind::Ambusher) != kind.disguise.is_some() {
            faults.push(format!(
                "enemy `{}` must have a disguise if and only if it is an ambusher",
                kind.id
            ));
        }
    }
    faults
}

fn unreachable<T: Entry>(table: &Table<T>, can_appear: impl Fn(Handle<T>) -> bool) -> Vec<String> {
    let absent = table.iter().filter(|entry| !can_appear(*entry));
    absent
        .map(|entry| format!("{} `{}` can never appear", T::KIND, entry.id()))
        .collect()
}
