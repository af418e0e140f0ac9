//! Faults in the tables that do not stop them from loading.

use engine::content::{Entry, Handle, Table, UNREACHABLE};

use super::bestiary::{EnemyKind, Mind, ScriptStep};
use super::effect::{Effect, Trigger};
use super::places::{Role, Stock};
use super::quirk::Quirk;
use super::ruleset::Ruleset;
use super::tile::Tile;

pub fn faults(ruleset: &Ruleset) -> Vec<String> {
    let floors = 1..=ruleset.tuning.floors;
    let rooms = &ruleset.rooms;
    let stations = || rooms.iter().filter_map(|room| room.get().station.as_ref());
    let mut faults = [
        unreachable(&ruleset.phases, |phase| phase.below > 0),
        unreachable(&ruleset.enemies, |kind| {
            if ruleset.has_room_fights() {
                return is_met_in_a_room(ruleset, kind);
            }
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
            } => {
                let is_a_reward = ruleset
                    .themes
                    .iter()
                    .any(|theme| theme.reward == Some(room));
                *chance > 0 || is_a_reward || own.iter().any(|floor| floors.contains(floor))
            }
            Role::Common { weight } => *weight > 0,
        }),
        unreachable(&ruleset.props, |prop| {
            prop.tile == Tile::Wall
                || rooms.iter().any(|room| room.props.contains(&prop))
                || stations().any(|station| station.prop == prop)
                || ruleset
                    .enemies
                    .iter()
                    .any(|kind| kind.disguise == Some(prop))
        }),
        unreachable(&ruleset.services, |service| {
            let mut stock = stations().flat_map(|station| &station.stock);
            stock.any(|stock| matches!(stock, Stock::Service(offered) if *offered == service))
        }),
        unreachable(&ruleset.bands, |band| {
            band.floors.0 <= band.floors.1 && floors.contains(&band.floors.0)
        }),
        unreachable(&ruleset.builds, |build| {
            ruleset.boons.iter().any(|boon| boon.build == Some(build))
        }),
        farmable(ruleset),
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

fn is_met_in_a_room(ruleset: &Ruleset, kind: Handle<EnemyKind>) -> bool {
    let largest = ruleset
        .tuning
        .fights
        .band_sizes
        .iter()
        .max()
        .map_or(0, |size| usize::from(*size));
    let is_in_a_band = ruleset.bands.iter().any(|band| {
        band.members
            .iter()
            .take(largest)
            .any(|member| *member == kind)
    });
    let mut steps = ruleset.phases.iter().flat_map(|phase| &phase.get().script);
    let is_summoned =
        steps.any(|step| matches!(step, ScriptStep::Summon(servant) if *servant == kind));
    let is_a_part = ruleset
        .enemies
        .iter()
        .any(|whole| whole.has(Quirk::Splits(kind)));
    let has_a_lair = kind.is_boss() && (1..=ruleset.tuning.floors).contains(&kind.floors.0);
    is_in_a_band || is_summoned || is_a_part || has_a_lair || kind == ruleset.tuning.stirring.hunter
}

/// Boons that pay something lasting for what can be done again and again.
fn farmable(ruleset: &Ruleset) -> Vec<String> {
    use Trigger::{Arrive, Clear, Drink, Enter, Kill, Taken};
    let is_endless = |effect: &Effect| match effect {
        Effect::On(trigger, deed) | Effect::OnIf(trigger, _, deed) => {
            deed.is_lasting() && !matches!(trigger, Taken | Arrive | Drink | Kill | Enter | Clear)
        }
        Effect::Add(..) | Effect::While(..) => false,
    };
    let endless = ruleset
        .boons
        .iter()
        .filter(|boon| boon.effects.iter().any(is_endless));
    endless
        .map(|boon| format!("boon `{}` pays without limit", boon.id))
        .collect()
}

fn unreachable<T: Entry>(table: &Table<T>, can_appear: impl Fn(Handle<T>) -> bool) -> Vec<String> {
    let absent = table.iter().filter(|entry| !can_appear(*entry));
    absent
        .map(|entry| format!("{} `{}` {UNREACHABLE}", T::KIND, entry.id()))
        .collect()
}
