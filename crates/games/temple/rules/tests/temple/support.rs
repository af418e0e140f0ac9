//! Starting runs and playing them.

use engine::{Edition, Game, Millis, Move, Options, Run, Seed};
use temple::{Action, ChamberView, Clear, Event, Ruleset, Temple};

pub const GAME: &Edition<Temple> = Edition::newest();

pub fn ruleset() -> &'static Ruleset {
    GAME.ruleset()
}

pub fn endless(seed: u64) -> Run<Temple> {
    Run::new(Seed(seed), &Options::default().with_debug()).unwrap()
}

pub fn in_shop(seed: u64, mana: u32) -> Run<Temple> {
    let mut run = endless(seed);
    cheat(&mut run, "jump", "24");
    cheat(&mut run, "clear", "");
    cheat(&mut run, "mana", &mana.to_string());
    run
}

/// A run on one board, drawn with its gate at the top.
pub fn custom(map: &str) -> Run<Temple> {
    Run::new(
        Seed(0),
        &Options::default().with("mode", "custom").with("board", map),
    )
    .unwrap()
}

/// An action as it is typed in the terminal, such as `be2`.
pub fn typed(run: &Run<Temple>, text: &str) -> Action {
    run.game().shortcut(text).unwrap()
}

pub fn play(run: &mut Run<Temple>, actions: &str) {
    for action in actions.split_whitespace() {
        let action = typed(run, action);
        run.play(run.log().millis(), action).unwrap();
    }
}

pub fn refusal(run: &mut Run<Temple>, action: Action) -> String {
    let before = run.check();
    let refused = run.play(run.log().millis(), action).unwrap_err();
    assert_eq!(run.check(), before);
    refused.to_string()
}

pub fn cheat(run: &mut Run<Temple>, id: &str, argument: &str) {
    let (id, argument) = (id.to_owned(), argument.to_owned());
    run.act(run.log().millis(), Move::Cheat { id, argument })
        .unwrap();
}

pub fn chamber(game: &Temple) -> ChamberView {
    game.view().chamber().unwrap().clone()
}

/// The slides that clear the present chamber at par.
pub fn solution(game: &Temple) -> Vec<Action> {
    let mut run = custom(&chamber(game).board.to_string());
    let mut slides = Vec::new();
    while run.outcome().is_none() {
        play(&mut run, "o");
        let slide = Action::Slide(chamber(run.game()).hint.unwrap().slide);
        run.play(0, slide).unwrap();
        slides.push(slide);
    }
    slides
}

/// Clears the present chamber at par, all at one time.
pub fn clear_at(run: &mut Run<Temple>, at: Millis) -> Clear {
    for slide in solution(run.game()) {
        run.play(at, slide).unwrap();
    }
    last_clear(run)
}

pub fn last_clear(run: &Run<Temple>) -> Clear {
    let clear = run.events().iter().find_map(|event| match event {
        Event::Cleared(clear) => Some(*clear),
        _ => None,
    });
    clear.expect("the last move cleared a chamber")
}
