//! Tools, and what using one forfeits.

use engine::{Game, Run};
use rush::Solver;
use temple::controls::aim;
use temple::{Action, Stone, Target, Temple};

use crate::support::{behind_gate, chamber, cheat, clear_at, play, refusal, special};

/// Par 4: `C` and the pillar hold `B` in the lane.
const HALL: &str = "
    . . . . C .
    x B B B C .
    . . . . . .
    . . D D . .
    . . A . . .
    . . A . . .";

fn holding(mut run: Run<Temple>, tool: &str) -> Run<Temple> {
    cheat(&mut run, "tool", tool);
    run
}

fn on(target: Target) -> Action {
    Action::Use { tool: 0, target }
}

fn after(tool: &str, target: Target) -> Run<Temple> {
    let mut run = holding(special(HALL), tool);
    run.play(0, on(target)).unwrap();
    run
}

fn shape(run: &Run<Temple>, letter: char) -> (u8, u8, (u8, u8)) {
    let stone: Stone = run.game().view().stone(letter).unwrap();
    (stone.x, stone.y, stone.size())
}

#[test]
fn each_tool_of_masonry_changes_the_board_as_it_says() {
    let lifted = chamber(after("crowbar", Target::Stone('B')).game());
    let letters: String = lifted.stones.iter().map(|stone| stone.letter).collect();
    assert_eq!(letters, "ACD");
    assert_eq!(
        shape(&after("capstan", Target::Cell { x: 3, y: 3 }), 'D'),
        (3, 2, (1, 2))
    );
    assert_eq!(
        shape(&after("chisel", Target::Cell { x: 1, y: 1 }), 'B'),
        (2, 1, (2, 1))
    );
    let broken = after("mallet", Target::Cell { x: 0, y: 1 });
    assert!(chamber(broken.game()).pillars.is_empty());
    assert_eq!(broken.game().view().tools, [None, None]);

    let mut run = holding(behind_gate(1, 24, "hard"), "natron");
    let plain = chamber(run.game()).board.plain();
    run.play(0, on(Target::Chamber)).unwrap();
    assert_eq!(chamber(run.game()).board, plain);
}

#[test]
fn a_tool_that_misses_or_would_leave_no_way_out_is_not_spent() {
    for (tool, target, why) in [
        ("capstan", Target::Cell { x: 2, y: 3 }, "leave no way out"),
        ("capstan", Target::Cell { x: 200, y: 6 }, "room to swing"),
        ("crowbar", Target::Stone('A'), "not the sarcophagus"),
        ("crowbar", Target::Chamber, "needs a stone"),
        ("chisel", Target::Cell { x: 2, y: 1 }, "one end of a beam"),
        ("mallet", Target::Cell { x: 1, y: 1 }, "needs a pillar"),
        ("natron", Target::Chamber, "special stones"),
    ] {
        let mut run = holding(special(HALL), tool);
        let told = refusal(&mut run, on(target));
        assert!(told.contains(why), "{tool}: {told}");
        assert!(run.game().view().tool(0).is_some());
        assert!(!run.game().actions().contains(&on(target)));
    }
}

#[test]
fn one_is_used_in_a_chamber_and_cannot_be_undone() {
    let mut run = holding(holding(special(HALL), "mallet"), "crowbar");
    play(&mut run, "cs1");
    run.play(0, on(Target::Cell { x: 0, y: 1 })).unwrap();
    let worked = chamber(run.game());
    let (tool, target) = (1, Target::Stone('B'));
    assert_eq!(
        refusal(&mut run, Action::Use { tool, target }),
        "It is one tool to a chamber."
    );
    assert_eq!(
        refusal(&mut run, Action::Undo),
        "Nothing has been moved yet."
    );
    play(&mut run, "cs1 bw1 r");
    assert_eq!((chamber(run.game()), worked.moves), (worked, 1));
}

#[test]
fn a_hard_chamber_cleared_with_a_tool_pays_the_quick_gate_s_time_and_no_mana() {
    let mut run = holding(behind_gate(2, 21, "hard"), "flask");
    let quick = chamber(behind_gate(2, 21, "quick").game()).reward.unwrap();
    assert!(chamber(run.game()).reward.unwrap().time > quick.time);
    run.play(0, on(Target::Chamber)).unwrap();
    let clear = clear_at(&mut run, 0);
    assert_eq!(
        (clear.gained, clear.mana, clear.efficient),
        (quick.time, 0, false)
    );
}

#[test]
fn frost_holds_the_lava_and_what_is_left_of_it_is_lost_at_the_gate() {
    let mut run = holding(behind_gate(2, 21, "quick"), "flask");
    let lead = run.game().view().lava.lead(0).unwrap();
    run.play(0, on(Target::Chamber)).unwrap();
    assert_eq!(run.deadline(), Some(lead + 40_000));
    assert_eq!(run.game().view().lava.lead(45_000), Some(lead - 5_000));
    let gained = clear_at(&mut run, 10_000).gained;
    assert_eq!(run.game().view().lava.lead(10_000), Some(lead + gained));
}

#[test]
fn the_feather_leads_all_the_way_for_no_mana() {
    let mut run = holding(behind_gate(2, 21, "hard"), "feather");
    run.play(0, on(Target::Chamber)).unwrap();
    while let Some(room) = run.game().view().chamber().cloned() {
        run.play(0, Action::Slide(room.hint.unwrap().slide))
            .unwrap();
    }
    assert_eq!(run.game().view().mana, 3);
}

#[test]
fn a_spot_that_is_offered_is_accepted_exactly_if_a_way_out_remains() {
    for tool in ["crowbar", "capstan", "chisel", "mallet", "natron"] {
        let mut used = 0;
        for seed in 0..10 {
            let run = holding(behind_gate(seed, 17, "hard"), tool);
            for spot in aim::spots(&run.game().view(), 0) {
                let mut tried = run.clone();
                match tried.play(0, spot.action) {
                    Err(refused) => assert!(refused.to_string().contains("no way out")),
                    Ok(()) => used += 1,
                }
                if let Some(room) = tried.game().view().chamber() {
                    assert!(Solver::new().fewest_moves(&room.board).is_some());
                }
            }
        }
        assert!(used > 0, "{tool}");
    }
}
