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
        if view.tile(view.hero.at.step(dir)) == Tile::Ladder
            && view.ending.is_none()
            && !view.is_drafted()
        {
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
            Self::To(goal) => first_step(view, goal),
            Self::Explore => exploring_step(view),
        }?;
        let to = view.hero.at.step(dir);
        let may_enter = view.tile(to).is_open() || !matches!(self, Self::Onward(_));
        let is_clear = may_enter && view.enemy_at(to).is_none();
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

/// It never ends on a marked tile that was not asked for.
fn first_step(view: &View, goal: Point) -> Option<Dir> {
    let next = *view.path_to(goal).first()?;
    let is_marked = view.marks.iter().any(|(mark, _)| *mark == next);
    let is_lair = view.tile(next) == Tile::LairDoor && !view.is_uncleared(goal);
    (next == goal || !is_marked && !is_lair).then(|| view.hero.at.facing(next))
}

/// On a floor that is not passed again, it stops at the bonfire before it goes to the boss's door.
fn exploring_step(view: &View) -> Option<Dir> {
    let (route, errand) = view.explore()?;
    let fire = || view.route(|at| view.tile(at) == Tile::Bonfire);
    match errand {
        Errand::Explore => Some(route.first),
        Errand::Lair => match fire().filter(|_| view.is_drafted()) {
            Some(fire) => Some(fire.first),
            None => (route.steps > 1).then_some(route.first),
        },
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
        || after.prompt.is_some()
        || after.hero.health < before.hero.health
        || after.finds.len() > before.finds.len()
        || !after.marks.is_empty()
        || after
            .enemies
            .iter()
            .any(|enemy| enemy.is_awake() || !was_seen(enemy.id))
        || after.visible.iter().any(is_new_landmark)
}
