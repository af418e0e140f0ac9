//! The debug panel's commands. A cheat has no time of its own, so each holds the lava until the next action.

use engine::Cheat;

use super::event::Event;
use super::lava::Lava;
use super::mode::Route;
use super::state::{Location, Temple};
use crate::content::Ruleset;

const FURTHEST_JUMP: u32 = 240;

pub(crate) fn all(ruleset: &Ruleset) -> Vec<Cheat> {
    let cheat = |id, label, numbers: &[u32]| {
        Cheat::new(id, label, numbers.iter().map(u32::to_string).collect())
    };
    let mut cheats = vec![
        cheat("mana", "Set mana", &[0, 3, 12, 24, 48]),
        cheat("lead", "Put the lava seconds away", &[3, 10, 30, 120, 600]),
        cheat("clear", "Clear this chamber", &[]),
        cheat("deal", "Deal this chamber again", &[]),
        cheat("jump", "Jump to chamber", &[7, 13, 24, 25, 48, 49, 73]),
        cheat("revive", "Revive", &[]),
    ];
    if ruleset.has_gates() {
        cheats.push(Cheat::new(
            "bless",
            "Give a blessing",
            ruleset.blessings.ids(),
        ));
        cheats.push(Cheat::new("tool", "Give a tool", ruleset.tools.ids()));
    }
    cheats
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
        ("deal", Route::Endless(dealer), Location::Chamber(chamber)) => {
            let (deals, terms) = (dealer.deal_again(game.ruleset), chamber.terms);
            let gate = terms.map_or(0, |terms| terms.gate);
            game.enter(deals[usize::from(gate)], terms, events);
        }
        ("jump", Route::Endless(dealer), _) => {
            let dealt = dealer.position();
            let target = number.filter(|target| (dealt + 1..=FURTHEST_JUMP).contains(target))?;
            for _ in dealt + 1..target {
                dealer.deal(game.ruleset);
            }
            game.cleared = target - 1;
            game.climb_on(events);
        }
        ("bless", ..) => {
            let blessing = game.ruleset.blessings.named(argument)?;
            let has_room = game.kit.has_room_for_blessing(game.ruleset);
            if !has_room || game.kit.blessings.contains(&blessing) {
                return None;
            }
            game.kit.blessings.push(blessing);
        }
        ("tool", ..) => {
            let tool = game.ruleset.tools.named(argument)?;
            if !game.kit.stow(game.ruleset, tool) {
                return None;
            }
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
