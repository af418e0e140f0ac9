//! One line about each idea, when it comes up. The shell shows each once.

use crate::content::{Nature, Trigger};
use crate::rules::{Event, Face, Gift};
use crate::view::View;

/// The id by which the profile remembers it, and its line.
pub type Lesson = (&'static str, &'static str);

const MINES: Lesson = (
    "mines",
    "The red digit counts mines, at 100 each: 107 is one mine, and 7 in monsters.",
);

/// The lessons that a move calls for. `view` is the position after it.
pub fn due_lessons(events: &[Event], view: &View, is_touch: bool) -> Vec<Lesson> {
    let mut lessons: Vec<Lesson> = events
        .iter()
        .filter_map(|event| lesson_for(event, view, is_touch))
        .collect();
    let counts_mines = |tile| matches!(view.sight.face(tile), Face::Number(100..));
    let is_beginning = view.lesson && view.hero().level == 1;
    if !is_beginning && view.sight.shape().tiles.iter().any(counts_mines) {
        lessons.push(MINES);
    }
    lessons
}

fn lesson_for(event: &Event, view: &View, is_touch: bool) -> Option<Lesson> {
    let marking = match is_touch {
        true => "To note what a tile holds: hold it, slide to a mark, and let go.",
        false => "To note what a tile holds: right-click it, or point and type a digit.",
    };
    let plan = &view.sight.plan;
    Some(match *event {
        Event::Fought { tile, kind, .. } if !plan.reach_of_law(kind, tile).is_empty() => (
            "clues",
            match is_touch {
                true => "A slain family member leaves its picture. Tap it to see its law.",
                false => "A slain family member leaves its picture. Point at it to see its law.",
            },
        ),
        Event::Fought { .. }
            if !plan.blueprint.brisk && view.hero().level == 1 && view.hero().hearts > 0 =>
        {
            (
                "collect",
                "In this hall, press what you have slain to collect it.",
            )
        }
        Event::Routed { .. } => (
            "rout",
            "When the master falls, your spare hearts finish off the rest, if they can.",
        ),
        Event::Spread { .. } => ("blanks", "A blank tile turns up its neighbours for you."),
        Event::Arrived { .. } if view.open_riddle().is_some() => (
            "strangers",
            "Strangers keep a secret law. Name it early, for more points.",
        ),
        Event::Arrived { .. } if carries_aimed_tool(view) => (
            "aiming",
            "To use your tool, pick it beside the laws and then press a tile.",
        ),
        Event::Healed { .. } if view.delve().is_some() => (
            "thrift",
            "Clear the hall, and every heal that you did not need will score.",
        ),
        Event::Worked {
            gift: Gift::Reserve(_),
            ..
        } => (
            "reserve",
            "Your reserve pays for what your hearts cannot. No refill wastes it.",
        ),
        Event::Shown { .. } => (
            "numbers",
            "A number adds up the strengths on the eight tiles around it.",
        ),
        Event::Fought { hearts: 0, .. } => (
            "nought",
            "You survive at 0 hearts. Only a fight you cannot pay for kills.",
        ),
        Event::Levelled { level: 2, .. } => (
            "levels",
            "A level refills your hearts, so spend them all first.",
        ),
        Event::Levelled { level: 3, .. } if view.lesson => (
            "alone",
            "Your turn: grow to 7 hearts and slay the whelp. Hints are free.",
        ),
        Event::Collected { .. } if view.hero().level >= 3 => ("marks", marking),
        Event::Hinted if view.attempt().is_some() => {
            ("starless", "A puzzle solved with a hint earns no star.")
        }
        Event::Hinted if !view.lesson && view.toll.is_none() && view.stage().is_none() => {
            ("hints", "A run with hints is marked as unranked.")
        }
        Event::Entered => (
            "great hall",
            "Now the real hall. It too can be cleared without a guess.",
        ),
        Event::Turned {
            tile,
            face: Face::Fog,
        } if !plan.blueprint.lava.contains(tile) => (
            "fog",
            "A monster nearby hides this number until you slay it.",
        ),
        Event::Turned {
            face: Face::Standing(kind),
            ..
        } if kind.nature == Nature::Chest => (
            "chests",
            "One chest is a mimic of strength 11. The numbers give it away.",
        ),
        _ => return None,
    })
}

fn carries_aimed_tool(view: &View) -> bool {
    let mut belt = view.delve().into_iter().flat_map(|delve| &delve.belt);
    belt.any(|held| held.tool.when == Trigger::Aim)
}
