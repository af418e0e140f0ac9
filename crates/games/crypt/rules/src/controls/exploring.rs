//! A whole walk of exploring at once, for the terminal. It stops where the screen's would.

use engine::Game;

use super::{Controls, Intent};
use crate::rules::{Action, Crypt};

const LONGEST_WALK: usize = 500;

pub fn explore(game: &Crypt) -> Result<Vec<Action>, &'static str> {
    let (mut game, mut steps) = (game.clone(), Vec::new());
    let mut view = game.view();
    let controls = Controls {
        view: &view,
        subject: None,
        aim: None,
        is_watching: false,
        has_ended: false,
        is_touch: false,
    };
    let (walk, mut next) = match controls.explore() {
        Intent::Travel(walk, dir) => (walk, Some(dir)),
        Intent::Refuse(cause) => return Err(cause),
        _ => return Err("Choose first."),
    };
    while let Some(dir) = next.filter(|_| steps.len() < LONGEST_WALK) {
        if game.outcome().is_some() || game.apply(0, Action::Move(dir), &mut Vec::new()).is_err() {
            break;
        }
        steps.push(Action::Move(dir));
        let before = std::mem::replace(&mut view, game.view());
        next = walk
            .next_step(&view)
            .filter(|_| walk.goes_on(&before, &view));
    }
    Ok(steps)
}
