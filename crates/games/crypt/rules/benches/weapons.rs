//! How the weapons compare: `careful`'s win rate when it is held to one kind, with the usual bonus
//! for each floor.
//! `cargo bench -p undercroft-crypt --bench weapons [-- RUNS]`

use crypt::Crypt;
use engine::{BotSpec, Edition, Game, Options, Seat, Seed};

const USUAL_RUNS: u64 = 300;
const KINDS: [&str; 5] = ["dirk", "sword", "mace", "axe", "hammer"];

fn main() {
    let runs = std::env::args().find_map(|argument| argument.parse().ok());
    let runs = runs.unwrap_or(USUAL_RUNS);
    for kind in KINDS {
        let wins = (1..=runs).filter(|seed| wins_with(kind, Seed(*seed)));
        println!("{kind}: won {} of {runs}", wins.count());
    }
}

fn wins_with(kind: &str, seed: Seed) -> bool {
    let edition = Edition::<Crypt>::newest();
    let options = Options::default()
        .resolve(edition.spec())
        .expect("the defaults are valid");
    let mut crypt =
        Crypt::start(edition.ruleset(), seed, &options).expect("the defaults are valid");
    let careful = BotSpec::<Crypt>::named("careful").expect("the bot exists");
    let mut bot = (careful.make)(seed.stream("bot", 0));
    let mut events = Vec::new();
    let mut granted = None;
    while crypt.outcome().is_none() {
        let holding = |crypt: &Crypt| Some((crypt.depth(), crypt.view().hero.weapon));
        if holding(&crypt) != granted && crypt.cheat("weapon", kind, &mut events) {
            granted = holding(&crypt);
        }
        let decision = bot
            .choose(Seat::new(&crypt, 0))
            .expect("the bot is not stuck");
        crypt
            .apply(0, decision.action, &mut events)
            .expect("the bot plays legally");
        events.clear();
    }
    crypt.outcome().is_some_and(|outcome| outcome.won)
}
