//! The graph of rooms, and which room is what.

use std::cmp::Reverse;

use engine::Stream;
use grid::Lattice;

use super::Plan;
use crate::content::{Id, Role, RoomKind};

pub const ENTRANCE: usize = 0;

/// The kinds of room that a floor should have.
pub struct Wanted {
    vault: Option<Id<RoomKind>>,
    secret: Option<Id<RoomKind>>,
    /// The most important first, as a small floor may not hold them all.
    specials: Vec<Id<RoomKind>>,
}

impl Wanted {
    pub fn roll(plan: Plan, stream: &mut Stream) -> Self {
        let (mut vault, mut secret) = (None, None);
        let (mut specials, mut extras) = (Vec::new(), Vec::new());
        for kind in Id::<RoomKind>::all() {
            match &kind.role {
                Role::Vault { chance } if stream.percent(*chance) => vault = Some(kind),
                Role::Secret { chance } if stream.percent(*chance) => secret = Some(kind),
                Role::Special { floors, .. } if floors.contains(&plan.number) => {
                    specials.push(kind)
                }
                Role::Special { chance, .. } if plan.number > 1 && stream.percent(*chance) => {
                    extras.push(kind)
                }
                _ => {}
            }
        }
        specials.append(&mut extras);
        Self {
            vault,
            secret,
            specials,
        }
    }
}

/// Rooms with their parts given out. Rooms are numbered as in the lattice.
pub struct Cast {
    pub lattice: Lattice,
    pub kinds: Vec<Id<RoomKind>>,
    pub exit: usize,
    pub vault: Option<usize>,
    pub secret: Option<usize>,
    /// The common rooms, highest rank first. The keys lie in them.
    pub commons: Vec<usize>,
}

/// `None` if the graph has too few dead ends for the locked rooms.
pub fn cast(plan: Plan, wanted: &Wanted, stream: &mut Stream) -> Option<Cast> {
    let mut lattice = Lattice::grow(plan.size.columns, plan.size.rows, plan.rooms.into(), stream);
    lattice.add_loops(plan.size.loops.into(), stream);

    let distances = lattice.distances(ENTRANCE);
    let mut ranked: Vec<usize> = (1..distances.len()).collect();
    ranked.sort_by_cached_key(|room| Reverse((lattice.is_dead_end(*room), distances[*room])));

    let (locked, open) = ranked.split_at(1 + usize::from(wanted.vault.is_some()));
    let exit = locked[0];
    if distances[exit] < 2 || !locked.iter().all(|room| lattice.is_dead_end(*room)) {
        return None;
    }
    let fewest_commons = open.len().div_ceil(3);
    let (specials, commons) = open.split_at(wanted.specials.len().min(open.len() - fewest_commons));

    let mut kinds = vec![kind_with(&Role::Entrance); distances.len()];
    kinds[exit] = kind_with(if plan.warden {
        &Role::Throne
    } else {
        &Role::Exit
    });
    for (room, kind) in locked[1..]
        .iter()
        .zip(&wanted.vault)
        .chain(specials.iter().zip(&wanted.specials))
    {
        kinds[*room] = *kind;
    }
    let all: Vec<Id<RoomKind>> = Id::all().collect();
    for room in commons {
        kinds[*room] = *stream.pick_weighted(&all, |kind| match kind.role {
            Role::Common { weight } => weight,
            _ => 0,
        })?;
    }
    let secret = wanted.secret.and_then(|kind| {
        let room = lattice.annex(|host| !locked.contains(&host), stream)?;
        kinds.push(kind);
        Some(room)
    });
    Some(Cast {
        lattice,
        kinds,
        exit,
        vault: locked.get(1).copied(),
        secret,
        commons: commons.to_vec(),
    })
}

fn kind_with(role: &Role) -> Id<RoomKind> {
    let found = Id::<RoomKind>::all().find(|kind| kind.role == *role);
    found.expect("rooms.ron has an entrance, an exit and a throne")
}
