//! The view as the terminal shows it.

use std::fmt;

use super::board::{draw, tag};
use super::delve::{write_hall, write_landing};
use crate::content::{Bearing, Tile};
use crate::rules::{Argument, Face, Hint, Mark};
use crate::view::View;

const LEGEND: &str = "## face down, [n] marked, (x) sounded, ? fog, *beaten, <>^v| tells, 3! a slain clue. \
    Type e7 to press, `mark e7 4` to mark, u to level up, h for a hint.";

fn arrow(bearing: Option<Bearing>) -> &'static str {
    match bearing.map(|bearing| (bearing.x, bearing.y)) {
        Some((-1, 0)) => "<",
        Some((1, 0)) => ">",
        Some((0, -1)) => "^",
        Some((0, 1)) => "v",
        Some((0, 0)) => "|",
        _ => "",
    }
}

/// A member of a family that was slain on a tile, and whose law still tells something.
fn slain_clue(view: &View, tile: Tile) -> Option<String> {
    let kind = view
        .clue_on(tile)
        .filter(|_| !view.sight.plan.families.is_empty())?;
    Some(format!(
        "{tile} {}{}",
        kind.name,
        arrow(view.sight.tiles[tile].bearing)
    ))
}

fn cell(view: &View, tile: Tile) -> String {
    let seen = view.sight.tiles[tile];
    if let Some(kind) = seen.sounded {
        return format!("({})", tag(kind));
    }
    match (view.marks[tile], seen.face) {
        (_, Face::Number(number)) if slain_clue(view, tile).is_some() => format!("{number}!"),
        (_, Face::Rock) => String::new(),
        (Some(Mark::Strength(strength)), Face::Hidden) => format!("[{strength}]"),
        (Some(Mark::Mine), Face::Hidden) => "[mine]".to_owned(),
        (Some(Mark::Unsure), Face::Hidden) => "[?]".to_owned(),
        (Some(Mark::Safe), Face::Hidden) => "[0]".to_owned(),
        (None, Face::Hidden) => "##".to_owned(),
        (_, Face::Fog) => "?".to_owned(),
        (_, Face::Number(0)) => ".".to_owned(),
        (_, Face::Number(number)) => number.to_string(),
        (_, Face::Standing(kind)) if seen.dealt == Some(kind) => tag(kind) + arrow(seen.bearing),
        (_, Face::Standing(kind)) => tag(kind),
        (_, Face::Beaten(kind)) => format!("*{}{}", tag(kind), arrow(seen.bearing)),
    }
}

fn write_reasons(formatter: &mut fmt::Formatter<'_>, reasons: &[Argument]) -> fmt::Result {
    // A page is read downwards, so the premises come first.
    for reason in reasons.iter().rev() {
        let clues: Vec<String> = reason.clues.iter().map(|tile| tile.to_string()).collect();
        let source = if clues.is_empty() {
            "the rules".to_owned()
        } else {
            clues.join(" and ")
        };
        let sentence = reason
            .sentence
            .replace("the ringed tile", &reason.subject.to_string());
        writeln!(formatter, "  From {source}: {sentence}")?;
    }
    Ok(())
}

fn write_hint(formatter: &mut fmt::Formatter<'_>, heading: &str, hint: &Hint) -> fmt::Result {
    let action = hint.action.map(|action| format!(" ({action})"));
    writeln!(
        formatter,
        "{heading}{}: {}",
        action.unwrap_or_default(),
        hint.advice
    )?;
    write_reasons(formatter, &hint.reasons)?;
    match &hint.closer {
        Some(closer) => write_hint(formatter, "A closer look", closer),
        None => Ok(()),
    }
}

fn write_figures(formatter: &mut fmt::Formatter<'_>, view: &View) -> fmt::Result {
    let hero = view.hero();
    let hearts = format!("Hearts {}/{}", hero.hearts, hero.max_hearts);
    if let Some(attempt) = view.attempt() {
        let (number, title) = (attempt.puzzle.number, attempt.puzzle.teaches.title());
        return writeln!(
            formatter,
            "Puzzle {number}: {title}  {hearts}\n{}",
            attempt.task()
        );
    }
    write!(formatter, "Level {}  {hearts}  ", hero.level)?;
    if hero.reserve > 0 {
        write!(formatter, "Reserve {}  ", hero.reserve)?;
    }
    let reward = match hero.grows_next {
        true => "a refill and a new heart",
        false => "a refill",
    };
    let (xp, next_level) = (hero.xp, hero.next_level);
    write!(formatter, "Experience {xp}/{next_level} for {reward}  ")?;
    match view.delve() {
        Some(delve) => {
            writeln!(formatter, "Score {}", view.score)?;
            write_hall(formatter, view, delve)
        }
        None => writeln!(
            formatter,
            "Score {}/{}",
            hero.score,
            view.sight.plan.top_score()
        ),
    }
}

impl fmt::Display for View {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Some(delve), Some(landing)) = (self.delve(), self.landing()) {
            return write_landing(formatter, delve, landing);
        }
        writeln!(
            formatter,
            "{}",
            draw(self.sight.shape(), |tile| cell(self, tile))
        )?;
        write_figures(formatter, self)?;
        for rule in self.laws() {
            writeln!(formatter, "Law: {}", rule.text)?;
        }
        let tiles = self.sight.shape().tiles.iter();
        let clues: Vec<String> = tiles.filter_map(|tile| slain_clue(self, tile)).collect();
        if !clues.is_empty() {
            writeln!(formatter, "Slain: {}", clues.join(", "))?;
        }
        let book = self.book().into_iter().filter(|line| line.left > 0);
        let book: Vec<String> = book
            .map(|line| format!("{} x{}", tag(line.kind), line.left))
            .collect();
        for row in book.chunks(8) {
            writeln!(formatter, "Left: {}", row.join(", "))?;
        }
        if let Some(hint) = &self.hint {
            write_hint(formatter, "Hint", hint)?;
        }
        if let Some(stall) = self.stall {
            writeln!(
                formatter,
                "{} {} Type `retire`.",
                stall.sentence(),
                self.way_out()
            )?;
        }
        if let Some(inquest) = &self.inquest {
            writeln!(formatter, "{}", inquest.finding)?;
            write_reasons(formatter, &inquest.reasons)?;
            write_hint(formatter, "Instead", &inquest.instead)?;
        }
        formatter.write_str(LEGEND)
    }
}
