//! Short ways to type an action in the terminal.

use grid::{Dir, Point};

use crate::rules::{Action, Crypt};

/// A number picks a card of the open offer, and otherwise a skill. The steps after it aim that: `1 ddw`.
pub fn shortcut(crypt: &Crypt, typed: &str) -> Option<Action> {
    let mut letters = typed.chars().filter(|letter| *letter != ' ');
    let first = letters.next()?;
    if crypt.offers.is_empty()
        && !crypt.hero.skills.is_empty()
        && let Some(number) = first.to_digit(10)
    {
        let at = letters.try_fold(crypt.hero.at, |at, letter| Some(at.step(dir_of(letter)?)))?;
        return Some(Action::Skill {
            slot: (number as u8).checked_sub(1)?,
            at,
        });
    }
    Some(match (typed, dir_of(first)) {
        (_, Some(dir)) if typed.len() == 1 => Action::Move(dir),
        (".", _) => Action::Wait,
        ("p", _) => Action::Drink,
        (number, _) => Action::Choose(number.parse::<u8>().ok()?.checked_sub(1)?),
    })
}

fn dir_of(letter: char) -> Option<Dir> {
    match letter {
        'w' => Some(Dir::North),
        'd' => Some(Dir::East),
        's' => Some(Dir::South),
        'a' => Some(Dir::West),
        _ => None,
    }
}

/// What to type for a skill that is aimed at `offset` from the hero.
pub(super) fn typed_skill(slot: u8, offset: Point) -> String {
    let legs = [
        ("w", -offset.y),
        ("s", offset.y),
        ("a", -offset.x),
        ("d", offset.x),
    ];
    let steps: String = legs
        .into_iter()
        .map(|(letter, steps)| letter.repeat(steps.max(0) as usize))
        .collect();
    format!("{} {steps}", slot + 1).trim_end().to_owned()
}
