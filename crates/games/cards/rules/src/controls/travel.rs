//! Walking without a press for each step, and when it must stop.

use grid::{Dir, Point};

use crate::rules::Tile;
use crate::view::{Errand, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walk {
    /// While a key is held: straight on in a room, and round the bends of a corridor.
    Onward(Dir),
    To(Point),
    Explore,
}

/// One step of a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Move(Dir),
    /// The step would climb a ladder and so end the expedition. The player is asked first.
    AskToClimb(Dir),
}

impl Stride {
    pub(super) fn towards(view: &View, dir: Dir) -> Self {
        if view.tile(view.hero.at.step(dir)) == Tile::Ladder && view.ending.is_none() {
            Self::AskToClimb(dir)
        } else {
            Self::Move(dir)
        }
    }
}

impl Walk {
    /// The next step, if it may be taken unasked. Only a walk to a thing nudges it, and the
    /// boss's door is opened by nothing else.
    pub fn next_stride(self, view: &View) -> Option<Stride> {
        let dir = match self {
            Self::Onward(heading) => way_on(view, heading),
            Self::To(goal) => view.route(|at| at == goal).map(|route| route.first),
            Self::Explore => view.explore().and_then(|(route, errand)| {
                (errand == Errand::Explore || route.steps > 1).then_some(route.first)
            }),
        }?;
        let to = view.hero.at.step(dir);
        let may_enter = view.tile(to).is_open() || !matches!(self, Self::Onward(_));
        let is_clear = may_enter && view.field().enemy_at(to).is_none();
        is_clear.then(|| Stride::towards(view, dir))
    }

    /// What is left of it after a step `dir`, from `before` to `after`.
    pub fn after(self, dir: Dir, before: &View, after: &View) -> Option<Self> {
        match self {
            _ if has_news(before, after) => None,
            Self::To(goal) if before.hero.at.step(dir) == goal => None,
            Self::Onward(_) => Some(Self::Onward(dir)),
            _ => Some(self),
        }
    }
}

/// The way on down a corridor, round its bends, for a hero who last stepped `heading`.
fn way_on(view: &View, heading: Dir) -> Option<Dir> {
    let leads_on = |dir: &Dir| view.tile(view.hero.at.step(*dir)) != Tile::Wall;
    let ahead = Dir::ALL
        .into_iter()
        .filter(|dir| *dir != heading.opposite());
    let ways: Vec<Dir> = ahead.filter(leads_on).collect();
    match (view.tile(view.hero.at), &ways[..]) {
        (Tile::Passage | Tile::Doorway, [only]) => Some(*only),
        (Tile::Passage, _) => None,
        _ => Some(heading).filter(leads_on),
    }
}

/// Whether a walk should stop: there is danger, or something new has come into sight.
fn has_news(before: &View, after: &View) -> bool {
    let is_new_landmark = |at| after.tile(at).is_landmark() && before.tile(at) == Tile::Unknown;
    let was_seen = |id| before.enemies.iter().any(|enemy| enemy.id == id);
    after.ending.is_some()
        || after.camp.is_some()
        || after.hero.health < before.hero.health
        || after.finds.len() > before.finds.len()
        || !after.marks.is_empty()
        || after
            .enemies
            .iter()
            .any(|enemy| enemy.is_awake() || !was_seen(enemy.id))
        || after.visible.iter().any(is_new_landmark)
}
