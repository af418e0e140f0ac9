//! All that a dealt hall of a delve must keep.

use sweeper::Door;
use sweeper::route::Dealt;

use super::{Board, laws};

/// The ids of the laws that it breaks, and of the kinds that it has too many or too few of.
pub fn faults(door: &Door, dealt: &Dealt) -> Vec<String> {
    let hall = &dealt.deal.hall;
    let board = Board::of(hall);
    let families = door.families.iter().map(|family| family.id.clone());
    let strangers = dealt.stranger.map(|law| law.id.clone());
    let mut faults: Vec<String> = families
        .chain([door.master.id.clone()])
        .chain(strangers)
        .collect();
    faults.retain(|law| !laws::keeps(&board, law));
    if board.at((board.width / 2, board.height / 2)) != door.master.id {
        faults.push("centre".to_owned());
    }
    let blueprint = &hall.sight().plan.blueprint;
    for (kind, _) in &blueprint.roster {
        if board.all(&kind.id).len() != usize::from(blueprint.count(*kind)) {
            faults.push(kind.id.clone());
        }
    }
    faults
}
