//! Reads a hint's sentences as a player would, and holds each claim against the board.

use sweeper::{Argument, Face, Hall, Hint, Kind, Tile, TileSet};

const COUNTS: [&str; 9] = [
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight",
];

pub fn assert_hint_is_true(hall: &Hall, hint: &Hint) {
    let means = hall.sight().hero.means();
    if let Some(tile) = hint.target() {
        let cost = u32::from(hall.true_cost(tile));
        assert!(
            hall.check_press(tile).is_ok() && cost <= means.into(),
            "{hint:?}"
        );
        let holds = match (
            after(&hint.advice, "It costs "),
            figures(&hint.advice).first(),
        ) {
            (Some(price), Some(most)) if price.starts_with("at most") => cost <= *most,
            (Some(_), Some(price)) => cost == *price,
            _ => cost == 0 || !hint.advice.contains("It is free"),
        };
        assert!(holds, "it costs {cost}: {}", hint.advice);
    }
    for reason in &hint.reasons {
        let (grounds, verdict) = reason
            .sentence
            .split_once(" So the ringed tile ")
            .expect("it has a verdict");
        let subject = hall.layout()[reason.subject];
        assert!(
            is_so(verdict.trim_end_matches('.'), subject),
            "{subject:?}: {reason:?}"
        );
        assert!(are_grounds(grounds, reason, hall), "{reason:?}");
        for &(tile, weight) in &reason.worked_out {
            assert_eq!(hall.layout()[tile].weight(), weight);
        }
    }
    if let Some(closer) = &hint.closer {
        assert_hint_is_true(hall, closer);
    }
}

fn after<'a>(text: &'a str, marker: &str) -> Option<&'a str> {
    text.split_once(marker).map(|(_, rest)| rest)
}

fn figures(text: &str) -> Vec<u32> {
    let words = text.split(|letter: char| !letter.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

/// The count in words that comes just before a noun.
fn count_of(text: &str, noun: &str) -> Option<u32> {
    let word = text.split_once(noun)?.0.split_whitespace().last()?;
    (0..)
        .zip(COUNTS)
        .find(|(_, name)| *name == word)
        .map(|(count, _)| count)
}

fn is_so(claim: &str, kind: Kind) -> bool {
    let strength = u32::from(kind.strength);
    if let Some((usually, exception)) = claim.split_once(", unless it is ") {
        let denial_holds = !usually.starts_with(&format!("is no {},", kind.name));
        return (kind.with_article() == exception && denial_holds) || is_so(usually, kind);
    }
    if let Some((other, rest)) = claim
        .strip_prefix("is no ")
        .and_then(|rest| rest.split_once(", and "))
    {
        return kind.name != other && is_so(rest, kind);
    }
    if let Some(otherwise) = claim.strip_prefix("is a mine or ") {
        return kind.is_mine() || is_so(otherwise, kind);
    }
    match figures(claim)[..] {
        [] if claim.ends_with("harmless") => strength == 0,
        [] => {
            claim == format!("is {}", kind.with_article())
                || claim == format!("is a real {}", kind.name)
        }
        [most] if claim.starts_with("holds at most") => strength <= most,
        [exact] if claim.starts_with("holds exactly") => strength == exact,
        [_] => claim == format!("is {}, of strength {strength}", kind.with_article()),
        [least, most] => (least..=most).contains(&strength),
        _ => false,
    }
}

fn are_grounds(grounds: &str, reason: &Argument, hall: &Hall) -> bool {
    let sight = hall.sight();
    if let Some((earlier, missing)) = grounds.split_once(" Nothing dealt here adds exactly ") {
        let mut weights = sight
            .shape()
            .tiles
            .iter()
            .map(|tile| hall.layout()[tile].weight());
        return weights.all(|weight| figures(missing) != [u32::from(weight)])
            && are_grounds(earlier, reason, hall);
    }
    let clues: Vec<Tile> = reason.clues.iter().collect();
    let shows = |clue: Tile, number: u32| sight.face(clue) == Face::Number(number as u16);
    let open_around = |clue: Tile| sight.shape().beside(clue) & reason.involved;
    let sum = |tiles: TileSet| -> u32 {
        tiles
            .iter()
            .map(|tile| u32::from(hall.layout()[tile].weight()))
            .sum()
    };
    let are_counted = |tiles: TileSet| match count_of(grounds, "hidden tile") {
        Some(count) => tiles.len() == count && (tiles - sight.hidden).is_empty(),
        None => count_of(grounds, "doubtful tile") == Some(tiles.len()),
    };
    let is_left = |clue, number, rest| shows(clue, number) && sum(open_around(clue)) == rest;
    let has_its_mines = || {
        let mines = reason.involved.filter(|tile| hall.layout()[tile].is_mine());
        count_of(grounds, "mine").is_none_or(|count| count == mines.len())
    };
    match (&clues[..], &figures(grounds)[..]) {
        (&[clue], []) if grounds.starts_with("This blank") => shows(clue, 0),
        (&[clue], &[number]) if grounds.starts_with("All of this") => is_left(clue, number, 0),
        (&[clue], &[number]) if grounds.starts_with("This") => {
            is_left(clue, number, number) && are_counted(reason.involved) && has_its_mines()
        }
        (&[clue], &[number, rest]) if grounds.starts_with("This") => {
            is_left(clue, number, rest) && are_counted(reason.involved) && has_its_mines()
        }
        (&[one, other], &[first, first_rest, second, second_rest]) => {
            let fit =
                |from, to| is_left(from, first, first_rest) && is_left(to, second, second_rest);
            (fit(one, other) || fit(other, one))
                && are_counted(open_around(one) & open_around(other))
        }
        (&[clue], []) if grounds.contains("hide this number") => {
            grounds.starts_with("A living") == (sight.face(clue) == Face::Fog)
        }
        (&[clue], []) if grounds.contains(" found here ") => {
            grounds.starts_with(&format!("The {} found", hall.layout()[clue].name))
        }
        _ if grounds.starts_with("A tool") => sight.tiles[reason.subject].sounded.is_some(),
        // The plain checkers hold the boards to their rules and counts.
        _ => {
            let laws = &sight.plan.laws;
            let rules = laws.bonds.iter().map(|bond| bond.rule);
            let mut rules = rules
                .chain(laws.zones.iter().map(|zone| zone.2))
                .chain(laws.quartered.iter().map(|law| law.1));
            grounds.starts_with("By the book's count")
                || rules.any(|rule| grounds.starts_with(&rule.text))
        }
    }
}
