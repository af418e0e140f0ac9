//! Faults in the tables that parsing does not catch.

use super::{
    Boon, EnemyKind, Entry, Id, Mind, Phase, Prop, Role, RoomKind, Service, Stock, Theme,
    WeaponKind, tuning,
};
use crate::Tile;

pub fn faults() -> Vec<String> {
    let floors = 1..=tuning().floors;
    let rooms = RoomKind::table();
    let stations = || rooms.iter().filter_map(|room| room.station.as_ref());
    let mut faults = [
        table_faults::<Boon>(|_| true),
        table_faults::<Theme>(|_| true),
        table_faults::<Phase>(|phase| phase.below > 0 && !phase.script.is_empty()),
        table_faults::<EnemyKind>(|kind| {
            let has_a_home = kind.disguise.is_none_or(|disguise| {
                rooms
                    .iter()
                    .any(|room| room.ambushers > 0 && room.props.contains(&disguise))
            });
            kind.mind == Mind::Warden
                || has_a_home && floors.clone().any(|floor| kind.weight_on(floor) > 0)
        }),
        table_faults::<WeaponKind>(|kind| kind.weight > 0 && floors.contains(&kind.floors.0)),
        table_faults::<RoomKind>(|room| match &room.role {
            Role::Entrance | Role::Exit | Role::Throne => true,
            Role::Vault { chance } | Role::Secret { chance } => *chance > 0,
            Role::Special {
                floors: own,
                chance,
            } => *chance > 0 || own.iter().any(|floor| floors.contains(floor)),
            Role::Common { weight } => *weight > 0,
        }),
        table_faults::<Prop>(|prop| {
            prop.tile == Tile::Wall
                || rooms.iter().any(|room| room.props.contains(&prop))
                || stations().any(|station| station.prop == prop)
        }),
        table_faults::<Service>(|service| {
            let mut stock = stations().flat_map(|station| &station.stock);
            stock.any(|stock| matches!(stock, Stock::Service(offered) if *offered == service))
        }),
    ]
    .concat();
    for kind in EnemyKind::table() {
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

fn table_faults<T: Entry>(can_appear: impl Fn(Id<T>) -> bool) -> Vec<String> {
    let mut faults = engine::content::repeated_ids(T::KIND, T::table().iter().map(T::id));
    let unreachable = Id::all().filter(|entry| !can_appear(*entry));
    faults.extend(unreachable.map(|entry| format!("{} `{entry:?}` can never appear", T::KIND)));
    faults
}
