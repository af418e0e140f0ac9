//! Starting runs and playing them.

use engine::{Edition, Game, Millis, Move, Options, Run, Seed};
use rush::{Axis, Solver};
use temple::{Action, Board, ChamberView, Clear, Event, Ruleset, Stone, Temple};

pub const FIRST: &Edition<Temple> = &Temple::EDITIONS[0];
pub const SECOND: &Edition<Temple> = &Temple::EDITIONS[1];

/// The first edition's.
pub fn ruleset() -> &'static Ruleset {
    FIRST.ruleset()
}

/// A run of the first edition.
pub fn endless(seed: u64) -> Run<Temple> {
    Run::under(FIRST, Seed(seed), &Options::default().with_debug()).unwrap()
}

/// A run of the second edition.
pub fn climb(seed: u64) -> Run<Temple> {
    Run::under(SECOND, Seed(seed), &Options::default().with_debug()).unwrap()
}

pub fn at_gates(seed: u64, number: u32) -> Run<Temple> {
    let mut run = climb(seed);
    cheat(&mut run, "jump", &number.to_string());
    run
}

/// `gate` is `quick` or `hard`.
pub fn behind_gate(seed: u64, number: u32, gate: &str) -> Run<Temple> {
    let mut run = at_gates(seed, number);
    play(&mut run, gate);
    run
}

pub fn in_shop_with_wares(seed: u64, mana: u32) -> Run<Temple> {
    let mut run = behind_gate(seed, 6, "quick");
    cheat(&mut run, "clear", "");
    cheat(&mut run, "mana", &mana.to_string());
    run
}

pub fn in_shop(seed: u64, mana: u32) -> Run<Temple> {
    let mut run = endless(seed);
    cheat(&mut run, "jump", "24");
    cheat(&mut run, "clear", "");
    cheat(&mut run, "mana", &mana.to_string());
    run
}

/// A run of the first edition on one board, drawn with its gate at the top.
pub fn custom(map: &str) -> Run<Temple> {
    Run::under(FIRST, Seed(0), &with_board(map)).unwrap()
}

/// A run of the second edition on one board.
pub fn special(puzzle: &str) -> Run<Temple> {
    Run::under(SECOND, Seed(0), &with_board(puzzle).with_debug()).unwrap()
}

pub fn with_board(board: &str) -> Options {
    Options::default()
        .with("mode", "custom")
        .with("board", board)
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
    let board = chamber(game).board;
    slides_of(board, &Solver::new().solve(&board).unwrap())
}

/// The solver's moves as a player makes them, up to where the sarcophagus leaves by itself.
pub fn slides_of(mut board: Board, moves: &[rush::Move]) -> Vec<Action> {
    let mut slides = Vec::new();
    for &step in moves {
        if board.exit_move().is_some() {
            break;
        }
        let piece = usize::from(step.piece);
        let cells = match board.pieces()[piece].axis {
            Axis::Horizontal => -step.steps,
            Axis::Vertical => step.steps,
        };
        slides.push(Action::Slide(Stone::all(&board)[piece].slide(cells)));
        board.apply(step).unwrap();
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
