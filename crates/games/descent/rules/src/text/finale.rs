//! The finale in the terminal.

use std::fmt;

use grid::Point;

use crate::content::finale::{SIZE, Tiles};
use crate::rules::finale::{Action, Landing, tile_name};
use crate::view::finale::{Preview, View};

const SHORTCUTS: [&str; 5] = ["w", "d", "s", "a", "."];

pub fn shortcut(typed: &str) -> Option<Action> {
    let place = SHORTCUTS.iter().position(|key| *key == typed)?;
    Some(Action::ALL[place])
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (hits, needed) = (self.hits, self.hits + self.hits_left);
        writeln!(f, "Hits on the Warden: {hits} of {needed}. {}", self.goal())?;
        writeln!(f, "A blow costs {}. Wards: {}.", self.toll, self.wards)?;
        for sentence in &self.twists {
            writeln!(f, "{sentence}")?;
        }
        let next = &self.cycle[(usize::from(self.beat) + 1) % self.cycle.len()];
        writeln!(f, "\n  Now: {:<14} Next: {}", self.blow().name, next.name)?;
        let warden = format!("{}W W", "  ".repeat(self.warden as usize));
        writeln!(f, "  {warden:<20}{warden}")?;
        for y in 0..SIZE {
            let (now, next) = (row(self, y, self.marks), row(self, y, self.next_marks));
            writeln!(f, "{0} {now}      {0} {1}", y + 1, next.trim_end())?;
        }
        writeln!(f, "  A B C D E F         A B C D E F")?;
        writeln!(f, "@ you  O stone  x marked  ! you, marked\n")?;
        for (key, action) in SHORTCUTS.iter().zip(Action::ALL) {
            if let Some(preview) = self.moves.iter().find(|each| each.action == action) {
                let best = match self.hint == Some(action) {
                    true => " This is the best move.",
                    false => "",
                };
                writeln!(f, "{key}  {} {}{best}", deed(preview), price(preview))?;
            }
        }
        Ok(())
    }
}

fn row(view: &View, y: i32, marks: Tiles) -> String {
    let sign = |tile| match (tile == view.hero, marks.contains(tile)) {
        _ if view.stones.contains(tile) => "O ",
        (true, true) => "! ",
        (true, false) => "@ ",
        (false, true) => "x ",
        (false, false) => ". ",
    };
    (0..SIZE).map(|x| sign(Point::new(x, y))).collect()
}

fn deed(preview: &Preview) -> String {
    let dir = match preview.action {
        Action::Move(dir) => dir,
        Action::Wait => return "Wait.".to_owned(),
    };
    let Some(slide) = preview.slide else {
        return format!("Step {dir}.");
    };
    match slide.landing {
        Landing::Rests => format!("Slide the stone {dir} to {}.", tile_name(slide.to)),
        Landing::Parried => "Slide the stone at the Warden, who will parry.".to_owned(),
        Landing::Hits => "Slide the stone into the Warden.".to_owned(),
    }
}

fn price(preview: &Preview) -> String {
    match (preview.is_struck, preview.cost) {
        (false, _) => "It is safe.".to_owned(),
        (true, 0) => "It costs a ward.".to_owned(),
        (true, cost) => format!("It costs {cost} health."),
    }
}
