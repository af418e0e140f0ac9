//! The mark that each game leaves on the next stage.

use descent::{Action, Kind, RelicClass};

use crate::support::DebugRun;

fn mark(run: &DebugRun) -> Option<&'static str> {
    let mut relics = run.view().relics.into_iter();
    let leak = relics.find(|relic| relic.class == RelicClass::Leak)?;
    Some(leak.badge.id)
}

fn marked_by(game: Kind) -> DebugRun {
    let mut run = DebugRun::in_stage(game, &[]);
    run.cheat("leak", "");
    run
}

#[test]
fn play_leaves_the_mark_that_the_door_tells_of() {
    for game in Kind::ALL {
        let leaves_it = |seed| {
            let mut run = DebugRun::new(seed, &[("difficulty", "easy")]);
            run.enter_stage(game);
            let told = run.stage().briefing.leaves.unwrap();
            run.finish_stage(["hasty", "random"][seed as usize % 2]);
            assert!(mark(&run).is_none_or(|id| id == told.id));
            mark(&run).is_some()
        };
        assert!((0..40).any(leaves_it), "{game} never leaves its mark");
        assert!(!(0..40).all(leaves_it), "{game} always leaves its mark");
    }
}

#[test]
fn each_mark_is_told_at_the_door_of_any_other_game_and_lasts_one_stage() {
    for game in Kind::ALL {
        let others = Kind::ALL.into_iter().chain([Kind::Finale]);
        for next in others.filter(|next| *next != game) {
            let mut run = marked_by(game);
            let id = mark(&run).unwrap();
            match next {
                Kind::Finale => run.cheat("finale", ""),
                _ => run.cheat("stage", next.about().id),
            }
            let door = run.doors().remove(0);
            let briefing = door.briefing.unwrap();
            let (leak, words) = briefing.leak.unwrap_or_else(|| panic!("{id} in {next}"));
            assert!(leak.id == id && words.ends_with('.'));

            run.play(Action::Enter(door.lane));
            let has_fired = run.triggered().contains(&id) || run.held(id).unwrap().waiting;
            let acts = briefing.modifiers.contains_key(id) || has_fired || id == "pot";
            assert_ne!(acts, words.contains("forbids it"), "{id} in {next}");
            run.cheat("clear", "");
            assert_eq!(mark(&run), None);
        }
    }
}

#[test]
fn the_pot_is_doubled_by_a_clean_stage_and_lost_by_a_costly_one() {
    let mut run = marked_by(Kind::Doors);
    run.enter_stage(Kind::Temple);
    let (_, terms) = run.stage().briefing.leak.unwrap();
    assert!(terms.contains("at most 4 health") && terms.contains("your 20 gold"));

    let mut burnt = run.clone();
    let health = burnt.health();
    while burnt.health() == health {
        match burnt.deadline() {
            Some(due) => _ = burnt.pass_time(due),
            None => burnt.step(&mut *burnt.bot("careful")),
        }
    }
    run.cheat("clear", "");
    burnt.cheat("clear", "");
    assert_eq!(run.gold() - burnt.gold(), 40);
}
