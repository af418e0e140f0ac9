//! The debug panel's commands. A cheat has no time of its own, so each holds the lava until the next action.

use engine::Cheat;

use crate::content::RULES;
use crate::game::Place;
use crate::mode::Route;
use crate::{Event, Lava, Temple};

const FURTHEST_JUMP: u32 = 240;

pub(crate) const CHEATS: &[Cheat] = &[
    Cheat {
        id: "mana",
        label: "Set mana",
        arguments: || numbers(&[0, 3, 12, 24, 48]),
    },
    Cheat {
        id: "lead",
        label: "Put the lava seconds away",
        arguments: || numbers(&[3, 10, 30, 120, 600]),
    },
    Cheat {
        id: "clear",
        label: "Clear this chamber",
        arguments: Vec::new,
    },
    Cheat {
        id: "deal",
        label: "Deal this chamber again",
        arguments: Vec::new,
    },
    Cheat {
        id: "jump",
        label: "Jump to chamber",
        arguments: || numbers(&[7, 13, 24, 25, 48, 49, 73]),
    },
    Cheat {
        id: "revive",
        label: "Revive",
        arguments: Vec::new,
    },
];

fn numbers(values: &[u32]) -> Vec<String> {
    values.iter().map(u32::to_string).collect()
}

/// `None` if the cheat does nothing here, and then the run is unchanged.
pub(crate) fn apply(
    game: &mut Temple,
    id: &str,
    argument: &str,
    events: &mut Vec<Event>,
) -> Option<()> {
    let number = argument.parse::<u16>().ok().map(u32::from);
    if game.caught != (id == "revive") || matches!(game.place, Place::Outside) {
        return None;
    }
    match (id, &mut game.route, &game.place) {
        ("mana", ..) => game.mana = number?,
        ("lead", Route::Endless(_), _) => {
            game.lava = Lava::Held {
                lead: number?.max(1) * 1000,
            }
        }
        ("clear", _, Place::Chamber(_)) => game.pass_gate(events),
        ("deal", Route::Endless(dealer), Place::Chamber(_)) => {
            let deal = dealer.deal_again();
            game.enter(deal, events);
        }
        ("jump", Route::Endless(dealer), place) => {
            let dealt = game.cleared + u32::from(matches!(place, Place::Chamber(_)));
            let target = number.filter(|target| (dealt + 1..=FURTHEST_JUMP).contains(target))?;
            (dealt + 1..target).for_each(|_| _ = dealer.deal());
            game.cleared = target - 1;
            game.enter_next_chamber(events);
        }
        ("revive", ..) => {
            game.caught = false;
            game.lava = Lava::Held {
                lead: RULES.lava.head_start,
            };
        }
        _ => return None,
    }
    game.lava.hold(game.now);
    Some(())
}
