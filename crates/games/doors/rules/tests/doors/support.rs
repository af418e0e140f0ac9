//! What is at the top level is for the first edition; [`second`] has the same for the second.

use doors::{Command, Doors, Event, Hero, Item, Refusal, Ruleset};
use engine::content::Handle;
use engine::{Edition, Game, Options, Rules, Run, Seed};

pub fn edition(rules: Rules) -> &'static Edition<Doors> {
    Edition::numbered(rules).unwrap()
}

pub fn run(rules: Rules, seed: u64, options: &[(&str, &str)]) -> Run<Doors> {
    let options: Options = options.iter().copied().collect();
    Run::under(edition(rules), Seed(seed), &options).unwrap()
}

pub fn after_cheats(mut game: Doors, cheats: &[(&str, &str)]) -> Doors {
    for (id, argument) in cheats {
        cheat(&mut game, id, argument);
    }
    game
}

pub fn ruleset() -> &'static Ruleset {
    edition(1).ruleset()
}

pub fn start(options: &[(&str, &str)]) -> Doors {
    run(1, 1, options).game().clone()
}

/// A new knight's run, after these cheats.
pub fn set_up(cheats: &[(&str, &str)]) -> Doors {
    after_cheats(start(&[]), cheats)
}

pub fn cheat(game: &mut Doors, id: &str, argument: &str) {
    assert!(game.cheat(id, argument, &mut Vec::new()), "{id} {argument}");
}

pub fn item(id: &str) -> Handle<Item> {
    ruleset().items.named(id).unwrap()
}

pub fn hero(game: &Doors) -> Hero {
    game.view().hero
}

pub fn play(game: &mut Doors, command: Command) -> Vec<Event> {
    let mut events = Vec::new();
    game.apply(0, command.into(), &mut events).unwrap();
    events
}

pub fn told(game: &mut Doors, command: Command) -> Vec<String> {
    let sentences = play(game, command)
        .into_iter()
        .map(|event| event.to_string());
    sentences.filter(|sentence| !sentence.is_empty()).collect()
}

pub fn refusal(game: &mut Doors, command: Command) -> Refusal {
    game.apply(0, command.into(), &mut Vec::new()).unwrap_err()
}

pub fn play_any(game: &mut Doors) {
    let first = game.actions().remove(0);
    game.apply(0, first, &mut Vec::new()).unwrap();
}

pub mod second {
    use doors::{Door, Verdict};

    use super::*;

    pub fn ruleset() -> &'static Ruleset {
        edition(2).ruleset()
    }

    pub fn item(id: &str) -> Handle<Item> {
        ruleset().items.named(id).unwrap()
    }

    pub fn set_up(cheats: &[(&str, &str)]) -> Doors {
        after_cheats(run(2, 1, &[]).game().clone(), cheats)
    }

    /// The same, with these charms put on first, whatever their drawbacks.
    pub fn wearing(charms: &[&str], cheats: &[(&str, &str)]) -> Doors {
        let mut game = set_up(&[]);
        for charm in charms {
            cheat(&mut game, "item", charm);
            if game.view().prompt().is_some() {
                play(&mut game, Command::Wear(item(charm)));
            }
        }
        after_cheats(game, cheats)
    }

    pub fn camp_door(game: &Doors) -> Command {
        let doors = game.view().room.doors;
        Command::Open(
            doors
                .iter()
                .position(|door| matches!(door, Door::Camp))
                .unwrap() as u8,
        )
    }

    pub fn verdict(events: &[Event]) -> Option<Verdict> {
        events.iter().find_map(|event| match event {
            Event::Fought { fight, .. } => Some(fight.verdict),
            _ => None,
        })
    }

    /// The run before and after the first fight, from seed 1 up, in which the dice give these verdicts:
    /// one at the door, and perhaps one more after fighting on.
    pub fn fought(cheats: &[(&str, &str)], verdicts: &[Verdict]) -> (Doors, Doors) {
        for seed in 1..500 {
            let before = after_cheats(run(2, seed, &[]).game().clone(), cheats);
            let mut after = before.clone();
            let mut steps = [Command::Open(0), Command::FightOn]
                .into_iter()
                .zip(verdicts);
            if steps.all(|(command, wanted)| verdict(&play(&mut after, command)) == Some(*wanted)) {
                return (before, after);
            }
        }
        panic!("no seed gives {verdicts:?}");
    }
}
