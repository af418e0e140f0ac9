//! A whole walk of exploring at once, for the terminal. It stops where the screen's would.

use engine::Game;

use super::{Controls, Intent, Stride};
use crate::rules::{Action, Cards};

const LONGEST_WALK: usize = 500;

pub fn explore(game: &Cards) -> Result<Vec<Action>, &'static str> {
    let (mut game, mut steps) = (game.clone(), Vec::new());
    let mut view = game.view();
    let controls = Controls {
        view: &view,
        raised: None,
        looked_at: None,
        is_watching: false,
    };
    let (walk, mut next) = match controls.explore() {
        Intent::Walk(walk, stride) => (walk, Some(stride)),
        Intent::Refuse(cause) | Intent::NoWay(cause) => return Err(cause),
        _ => return Ok(steps),
    };
    while let Some(Stride::Move(dir)) = next.filter(|_| steps.len() < LONGEST_WALK) {
        if game.apply(0, Action::Move(dir), &mut Vec::new()).is_err() {
            break;
        }
        steps.push(Action::Move(dir));
        let before = std::mem::replace(&mut view, game.view());
        let rest = walk.after(dir, &before, &view);
        next = rest.and_then(|rest| rest.next_stride(&view));
    }
    match steps.is_empty() {
        true => Err("There is a choice to make first."),
        false => Ok(steps),
    }
}
