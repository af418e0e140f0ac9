//! Sweeper in the terminal: the board as text, typed shortcuts, and `show`.

use std::fmt;

use engine::Showing;
use serde_json::json;

use crate::action::{Action, Mark};
use crate::hall::Hall;
use crate::hint::{Argument, Hint};
use crate::kind::Kind;
use crate::shape::{Bearing, Shape};
use crate::sight::Face;
use crate::tile::Tile;
use crate::view::View;

const CELL_WIDTH: usize = 7;
const LEGEND: &str = "## face down, [n] marked, ? fog, *beaten, <>^v| tells. \
    Type e7 to press, `mark e7 4` to mark, u to level up, h for a hint.";

/// Three letters, and the strength if it has any: `gar4`.
fn tag(kind: Kind) -> String {
    let words: Vec<&str> = kind.id().split('_').collect();
    let letters: String = match words[..] {
        [first, second] => first
            .chars()
            .take(2)
            .chain(second.chars().take(1))
            .collect(),
        _ => kind.id().chars().take(3).collect(),
    };
    match kind.strength() {
        _ if kind == Kind::EMPTY => ".".to_owned(),
        _ if kind.is_mine() => "MINE".to_owned(),
        0 => kind.id().chars().take(CELL_WIDTH - 2).collect(),
        strength => format!("{letters}{strength}"),
    }
}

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

fn draw(shape: &Shape, cell: impl Fn(Tile) -> String) -> String {
    let mut text = "  ".to_owned();
    for letter in ('a'..).take(shape.width.into()) {
        text += &format!("{letter:>CELL_WIDTH$}");
    }
    for tile in shape.tiles.iter() {
        if tile.x() == 0 {
            text += &format!("\n{:>2}", tile.y() + 1);
        }
        text += &format!("{:>CELL_WIDTH$}", cell(tile));
    }
    text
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
    reasons.iter().try_for_each(|reason| {
        let clues: Vec<String> = reason.clues.iter().map(|tile| tile.to_string()).collect();
        let source = if clues.is_empty() {
            "the rules".to_owned()
        } else {
            clues.join(" and ")
        };
        let sentence = reason
            .sentence
            .replace("the ringed tile", &reason.subject.to_string());
        writeln!(formatter, "  From {source}: {sentence}")
    })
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

pub fn shortcut(typed: &str) -> Option<Action> {
    match typed.trim().to_ascii_lowercase().as_str() {
        "u" => Some(Action::LevelUp),
        "h" => Some(Action::Hint),
        place => {
            let column = place.bytes().next()?.checked_sub(b'a')?;
            let row: u8 = place.get(1..)?.parse().ok()?;
            Tile::at(column, row.checked_sub(1)?).map(Action::Press)
        }
    }
}

pub fn show(hall: &Hall) -> Showing {
    let (plan, layout) = (&hall.sight().plan, hall.layout());
    let tile = |tile: Tile| json!({ "kind": layout[tile], "strength": layout[tile].strength() });
    let tiles: Vec<_> = plan.shape.tiles.iter().map(tile).collect();
    Showing {
        json: json!({
            "width": plan.shape.width,
            "height": plan.shape.height,
            "top_score": plan.top_score(),
            "tiles": tiles,
        }),
        text: draw(&plan.shape, |tile| tag(layout[tile])),
    }
}
