use doors::{Action, Doors, Event, Hero, Item, Refusal};
use engine::{Game, Options, Run, Seed};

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

pub fn item(id: &str) -> Item {
    Item::named(id).unwrap()
}

pub fn hero(game: &Doors) -> Hero {
    game.view().hero
}

pub fn play(game: &mut Doors, action: Action) -> Vec<Event> {
    let mut events = Vec::new();
    game.apply(0, action, &mut events).unwrap();
    events
}

pub fn told(game: &mut Doors, action: Action) -> Vec<String> {
    let sentences = play(game, action)
        .into_iter()
        .map(|event| event.to_string());
    sentences.filter(|sentence| !sentence.is_empty()).collect()
}

pub fn refusal(game: &mut Doors, action: Action) -> Refusal {
    game.apply(0, action, &mut Vec::new()).unwrap_err()
}
