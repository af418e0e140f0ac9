//! The debug panel's commands. A cheat has no time of its own, so each holds the lava until the next action.

use engine::Cheat;

use super::event::Event;
use super::lava::Lava;
use super::mode::Route;
use super::state::{Location, Temple};

const FURTHEST_JUMP: u32 = 240;

pub(crate) fn all() -> Vec<Cheat> {
    let cheat = |id, label, numbers: &[u32]| {
        Cheat::new(id, label, numbers.iter().map(u32::to_string).collect())
    };
    vec![
        cheat("mana", "Set mana", &[0, 3, 12, 24, 48]),
        cheat("lead", "Put the lava seconds away", &[3, 10, 30, 120, 600]),
        cheat("clear", "Clear this chamber", &[]),
        cheat("deal", "Deal this chamber again", &[]),
        cheat("jump", "Jump to chamber", &[7, 13, 24, 25, 48, 49, 73]),
        cheat("revive", "Revive", &[]),
    ]
}

/// `None` if the cheat does nothing here, and then the run is unchanged.
pub(crate) fn apply(
    game: &mut Temple,
    id: &str,
    argument: &str,
    events: &mut Vec<Event>,
) -> Option<()> {
    let number = argument.parse::<u16>().ok().map(u32::from);
    if game.caught != (id == "revive") || matches!(game.location, Location::Outside) {
        return None;
    }
    match (id, &mut game.route, &game.location) {
        ("mana", ..) => game.mana = number?,
        ("lead", Route::Endless(_), _) => {
            game.lava = Lava::Held {
                lead: number?.max(1) * 1000,
            }
        }
        ("clear", _, Location::Chamber(_)) => game.pass_gate(events),
        ("deal", Route::Endless(dealer), Location::Chamber(_)) => {
            let deal = dealer.deal_again(game.ruleset);
            game.enter(deal, events);
        }
        ("jump", Route::Endless(dealer), location) => {
            let dealt = game.cleared + u32::from(matches!(location, Location::Chamber(_)));
            let target = number.filter(|target| (dealt + 1..=FURTHEST_JUMP).contains(target))?;
            for _ in dealt + 1..target {
                dealer.deal(game.ruleset);
            }
            game.cleared = target - 1;
            game.enter_next_chamber(events);
        }
        ("revive", ..) => {
            game.caught = false;
            game.lava = Lava::Held {
                lead: game.ruleset.numbers.lava.head_start,
            };
        }
        _ => return None,
    }
    game.lava.hold(game.now);
    Some(())
}
