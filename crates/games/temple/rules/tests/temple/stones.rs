//! Ice, ratchets, yokes and plates, in play and as they are dealt.

use std::collections::BTreeSet;
use std::fmt::Write;

use engine::{Game, Options, Run, Seed};
use rush::{Board, Solver};
use temple::controls::caption::{self, Caption};
use temple::{Action, Event, Purpose, Stone, Temple};

use crate::support::{
    FIRST, SECOND, behind_gate, chamber, cheat, climb, last_clear, play, refusal, special, typed,
};

/// Gate at the top, `B` lies in the lane with a pillar to its west, and `C` stands at its east end.
const ICE: &str = "ooooxoooooBoAAooBoooooCCoooooooooooo ice=BC";
/// `B` lies in the lane and goes only east, where `C` stands, which goes only south.
const RATCHETS: &str = "ooooooooooBoAAooBooooCCooooooooooooo ratchet=B+,C-";
const YOKE: &str = "oooooooooCoBAAoCoBoooooooooooooooooo yoke=BC";
/// The lane is clear, and `B` stands north of the plate.
const PLATE: &str = "ooooooooooooAAoooooooooooooBBooooooo plate=25";
/// Once `B` has gone east under `C`, `C` cannot come south, and holds `D` in the lane.
const TRAP: &str = "
    . . . . C .
    . x D D C .
    B B . . . .
    . . . . . .
    . . A . . .
    . . A . . .
    ratchet=B+";

fn shown(seed: u64) -> Vec<serde_json::Value> {
    let showing = Temple::show(SECOND.ruleset(), Seed(seed), &Options::default()).unwrap();
    showing.json["chambers"].as_array().unwrap().clone()
}

fn puzzle(chamber: &serde_json::Value) -> Board {
    chamber["puzzle"].as_str().unwrap().parse().unwrap()
}

/// The board behind each gate, for two cycles.
fn dealt(seed: u64) -> Vec<[Board; 2]> {
    let mut run = climb(seed);
    let mut pairs = Vec::new();
    for number in 2..=48 {
        cheat(&mut run, "jump", &number.to_string());
        pairs.push(["quick", "hard"].map(|gate| {
            let mut run = run.clone();
            play(&mut run, gate);
            chamber(run.game()).board
        }));
    }
    pairs
}

#[test]
fn ice_slides_to_the_end_and_an_undo_puts_it_back() {
    let mut run = special(ICE);
    let start = chamber(run.game());
    let short = typed(&run, "cs1");
    assert_eq!(
        refusal(&mut run, short),
        "Ice slides as far as it can, which here is 4."
    );
    play(&mut run, "cs");
    assert_eq!(chamber(run.game()).stone('C').unwrap().y, 4);
    play(&mut run, "u");
    assert_eq!(chamber(run.game()), start);
}

#[test]
fn a_ratchet_goes_one_way() {
    let mut run = special(RATCHETS);
    let back = typed(&run, "bw1");
    assert_eq!(
        refusal(&mut run, back),
        "A ratchet slides only the way that it points."
    );
    play(&mut run, "cs1 be2");
    assert!(last_clear(&run).perfect);
}

#[test]
fn a_dead_end_is_told_at_once_and_can_be_undone() {
    let mut run = special(TRAP);
    play(&mut run, "be3");
    assert!(run.events().contains(&Event::DeadEnd));
    let told = "There is no way out from here. Undo, or restart.";
    let Some(Caption::Note { line, .. }) = caption::standing(&run.game().view()) else {
        panic!("there is no caption")
    };
    assert_eq!(line, told);
    assert_eq!(refusal(&mut run, Action::Oracle), told);
    play(&mut run, "u");
    assert!(!chamber(run.game()).is_dead_end);
}

#[test]
fn a_dead_end_is_told_exactly_when_there_is_no_solution() {
    let (mut solver, mut dead_ends) = (Solver::new(), 0);
    for seed in 0..24 {
        let mut run = match seed % 2 {
            0 => special(TRAP),
            _ => behind_gate(seed, 17, "hard"),
        };
        let mut stream = Seed(seed).stream("wander", 0);
        for _ in 0..40 {
            let Some(room) = run.game().view().chamber().cloned() else {
                break;
            };
            assert_eq!(room.is_dead_end, solver.fewest_moves(&room.board).is_none());
            dead_ends += u32::from(room.is_dead_end);
            let slides: Vec<_> = room.stones.iter().flat_map(Stone::slides).collect();
            let slide = stream.pick(&slides).filter(|_| !room.is_dead_end);
            run.play(0, slide.map_or(Action::Undo, |slide| Action::Slide(*slide)))
                .unwrap();
        }
    }
    assert!(dead_ends > 0);
}

#[test]
fn either_yoked_stone_moves_both_as_one_move() {
    let mut run = special(YOKE);
    play(&mut run, "be1");
    let room = chamber(run.game());
    assert_eq!(
        ['B', 'C'].map(|letter| room.stone(letter).unwrap().x),
        [2, 2]
    );
    play(&mut run, "ce1");
    assert_eq!(last_clear(&run).moves, 2);
}

#[test]
fn the_gate_opens_only_with_a_stone_on_each_plate() {
    let mut run = special(PLATE);
    play(&mut run, "o");
    assert_eq!(chamber(run.game()).hint.unwrap().moves_left, 2);
    play(&mut run, "an4");
    assert!(run.outcome().is_none());
    play(&mut run, "o");
    assert_eq!(chamber(run.game()).hint.unwrap().purpose, Purpose::Plate);
    play(&mut run, "bs2");
    assert_eq!(last_clear(&run).moves, 2);
}

#[test]
fn the_oracle_leads_out_of_any_chamber_at_par() {
    for seed in 0..10 {
        let mut run = special(
            &chamber(behind_gate(seed, 24, "hard").game())
                .board
                .to_string(),
        );
        let par = chamber(run.game()).par;
        while run.outcome().is_none() {
            play(&mut run, "o");
            let room = chamber(run.game());
            let hint = room.hint.unwrap();
            assert_eq!(room.moves + hint.moves_left, par);
            run.play(0, Action::Slide(hint.slide)).unwrap();
        }
        assert_eq!(last_clear(&run).moves, par);
    }
}

#[test]
fn each_kind_comes_alone_and_short_behind_both_gates_before_it_is_met_elsewhere() {
    let mut orders = BTreeSet::new();
    for seed in 0..6 {
        let (mut taught, mut seen) = (Vec::new(), BTreeSet::new());
        for pair in dealt(seed) {
            assert!(pair.iter().all(|board| seen.insert(board.relabelled())));
            let mut specials = pair.iter().flat_map(Board::specials);
            let Some(new) = specials.find(|special| !taught.contains(special)) else {
                continue;
            };
            for board in pair {
                assert!(board.specials().eq([new]), "{board}");
                assert!(
                    Solver::new().fewest_moves_within(&board, 3).is_some(),
                    "{board}"
                );
            }
            taught.push(new);
        }
        assert_eq!(taught.len(), 4);
        orders.insert(taught);
    }
    assert!(orders.len() > 1);
}

#[test]
fn show_lists_the_chambers_behind_the_first_gates() {
    let mut run = climb(3);
    let chambers = shown(3);
    for listed in &chambers {
        _ = run.play(0, Action::Leave);
        _ = run.play(0, Action::Enter { gate: 0 });
        let room = chamber(run.game());
        assert_eq!(puzzle(listed), room.board);
        assert_eq!(listed["board"], room.board.plain().to_string());
        assert_eq!(listed["par"], room.par);
        assert_eq!(listed["variation"], room.variation);
        cheat(&mut run, "clear", "");
    }
    let filled = |index: usize| puzzle(&chambers[index]).filled_cells();
    assert!(chambers.len() == 24 && filled(0) < 10 && filled(21) >= 25);
}

#[test]
fn a_bad_puzzle_line_names_the_stone_and_the_first_edition_takes_none() {
    let fault = |edition, board: &str| {
        let options = Options::default()
            .with("mode", "custom")
            .with("board", board);
        Run::<Temple>::under(edition, Seed(0), &options)
            .err()
            .unwrap()
            .to_string()
    };
    assert!(fault(SECOND, &ICE.replace("=BC", "=BZ")).contains('Z'));
    assert!(fault(SECOND, &ICE.replace("ice", "yoke")).contains('B'));
    assert!(fault(FIRST, ICE).ends_with("`ice` is not part of this edition"));
}

#[test]
fn seed_catalogue() {
    let mut catalogue = String::new();
    for (number, [quick, hard]) in (2..=24).zip(dealt(u64::MAX)) {
        writeln!(catalogue, "{number:2} {quick}\n   {hard}").unwrap();
    }
    insta::assert_snapshot!(catalogue);
}
