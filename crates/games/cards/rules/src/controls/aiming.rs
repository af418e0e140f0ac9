//! A card that has been raised from the hand, and where it points. None of this costs a turn.

use grid::{Dir, Point};

use crate::content::Aim;
use crate::rules::{Action, Forecast};
use crate::view::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Raised {
    pub slot: u8,
    pub target: Option<Point>,
}

impl Raised {
    /// It points where it would do most. `None` if the slot is empty.
    pub fn from_slot(view: &View, slot: u8) -> Option<Self> {
        view.card_in(slot)?;
        let target = ranked_targets(view, slot).first().copied();
        Some(Self { slot, target })
    }

    pub fn play(self) -> Action {
        let Self { slot, target } = self;
        Action::Play { slot, target }
    }

    pub(super) fn needs_target(self, view: &View) -> bool {
        let card = view.card_in(self.slot);
        card.is_some_and(|card| card.kind().aim != Aim::Hero)
    }

    /// Unchanged for a card that takes no target.
    pub(super) fn aimed_at(self, view: &View, at: Point) -> Self {
        if !self.needs_target(view) {
            return self;
        }
        let target = Some(at);
        Self { target, ..self }
    }

    /// The nearest legal target that way.
    pub(super) fn target_towards(self, view: &View, dir: Dir) -> Option<Point> {
        let (from, way) = (self.target.unwrap_or(view.hero.at), dir.offset());
        let cost = |at: Point| {
            let Point { x, y } = at - from;
            let (ahead, aside) = (x * way.x + y * way.y, (x * way.y + y * way.x).abs());
            (ahead > 0).then_some((ahead + 2 * aside, at))
        };
        let targets = ranked_targets(view, self.slot).into_iter();
        let (_, nearest) = targets.filter_map(cost).min()?;
        Some(nearest)
    }

    /// The legal target after this one, going round.
    pub(super) fn next_target(self, view: &View) -> Option<Point> {
        let targets = ranked_targets(view, self.slot);
        let present = targets.iter().position(|at| Some(*at) == self.target);
        let next = present.and_then(|index| targets.get(index + 1));
        next.or(targets.first()).copied()
    }
}

/// The most damaging first; of equals, one with an enemy on it. A card that is set down goes next to an
/// enemy, a leap to where no mark is, and anything else to the nearest.
fn ranked_targets(view: &View, slot: u8) -> Vec<Point> {
    let harm = |forecast: &Forecast| -> i32 {
        forecast
            .hits
            .iter()
            .map(|hit| hit.damage + i32::from(hit.kills))
            .sum()
    };
    let is_set_down = view
        .card_in(slot)
        .is_some_and(|card| card.kind().aim == Aim::Spot);
    let rank = |(target, forecast): (Option<Point>, Forecast)| {
        let at = target?;
        let is_bare = view.enemy_at(at).is_none();
        let is_marked =
            forecast.landing.is_some() && view.marks.iter().any(|(mark, _)| *mark == at);
        let gaps = view.enemies.iter().map(|enemy| enemy.at.steps_to(at));
        let gap = gaps.min().filter(|_| is_set_down);
        Some((
            -harm(&forecast),
            is_bare,
            is_marked,
            gap,
            at.steps_to(view.hero.at),
            at,
        ))
    };
    let mut ranked: Vec<_> = view.plays(slot).into_iter().filter_map(rank).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(.., at)| at).collect()
}
