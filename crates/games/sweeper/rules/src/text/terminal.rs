//! The view as the terminal shows it.

use std::fmt;

use super::board::{draw, tag};
use crate::content::{Bearing, Tile};
use crate::rules::{Argument, Face, Hint, Mark};
use crate::view::View;

const LEGEND: &str = "## face down, [n] marked, ? fog, *beaten, <>^v| tells. \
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

fn cell(view: &View, tile: Tile) -> String {
    let seen = view.sight.tiles[tile];
    match (view.marks[tile], seen.face) {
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
    for reason in reasons {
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
    write_reasons(formatter, &hint.reasons)
}

impl fmt::Display for View {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hero = self.hero();
        writeln!(
            formatter,
            "{}",
            draw(self.sight.shape(), |tile| cell(self, tile))
        )?;
        writeln!(
            formatter,
            "Level {}  Hearts {}/{}  Experience {}/{}  Score {}/{}",
            hero.level,
            hero.hearts,
            hero.max_hearts,
            hero.xp,
            hero.next_level,
            hero.score,
            self.sight.plan.top_score(),
        )?;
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
                "{} Type `retire` to end with your score.",
                stall.sentence()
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
