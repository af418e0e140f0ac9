use doors::{Command, Doors, Event, Hero, Item, Refusal, Ruleset};
use engine::content::Handle;
use engine::{Edition, Game, Options, Run, Seed};

pub fn ruleset() -> &'static Ruleset {
    Edition::<Doors>::newest().ruleset()
}

pub fn start(options: &[(&str, &str)]) -> Doors {
    let options: Options = options.iter().copied().collect();
    Run::<Doors>::new(Seed(1), &options).unwrap().game().clone()
}

/// A new knight's run, after these cheats.
pub fn set_up(cheats: &[(&str, &str)]) -> Doors {
    let mut game = start(&[]);
    for (id, argument) in cheats {
        cheat(&mut game, id, argument);
    }
    game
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
