//! Walking without a press for each step, and when it must stop. It is for the screen: the rules see only the steps.

use grid::{Dir, Point};

use crate::{Errand, Tile, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Journey {
    /// While a key or the pad is held.
    Straight(Dir),
    To(Point),
    /// It ends when the errand changes, so the red door and the stairs each take a press of their own.
    Explore(Errand),
}

impl Journey {
    /// The next step, if it is one that may be taken unasked: never a blow, and never into harm.
    pub fn next_step(self, view: &View) -> Option<Dir> {
        let dir = match self {
            Self::Straight(dir) => {
                Some(dir).filter(|&dir| is_plain_going(view.tile(view.hero.at.step(dir))))
            }
            Self::To(goal) if goal == view.hero.at => None,
            Self::To(goal) => view.step_towards(goal),
            Self::Explore(errand) => view
                .explore()
                .filter(|step| step.errand == errand)
                .map(|step| step.dir),
        }?;
        let to = view.hero.at.step(dir);
        (view.enemy_at(to).is_none() && view.danger_at(to) == 0).then_some(dir)
    }

    /// Whether it goes on after a step from `before` to `after`.
    pub fn goes_on(self, before: &View, after: &View) -> bool {
        let has_opened_its_goal =
            matches!(self, Self::To(goal) if before.hero.at.steps_to(goal) == 1);
        !has_opened_its_goal && !after.in_danger() && !after.has_news_since(before)
    }
}

fn is_plain_going(tile: Tile) -> bool {
    tile.is_walkable() && tile != Tile::Stairs
}

/// Whether walking into it can do nothing at all.
pub fn is_solid(tile: Tile) -> bool {
    matches!(tile, Tile::Wall | Tile::Obstacle)
}

/// Where a tap on `at` should lead: there, or if that is in the dark, to the nearest ground that is known.
pub fn goal_for(view: &View, at: Point) -> Option<Point> {
    match view.tile(at) {
        Tile::Unknown => {
            let ground = view
                .map
                .iter()
                .filter(|(_, cell)| is_plain_going(cell.tile));
            ground
                .map(|(near, _)| near)
                .min_by_key(|near| near.steps_to(at))
        }
        tile => (!is_solid(tile)).then_some(at),
    }
}

#[cfg(test)]
mod tests {
    use engine::{Game, Options, Seed};

    use super::*;
    use crate::{Action, Crypt};

    fn start(seed: u64) -> Crypt {
        let options = Options::default().resolve(Crypt::ABOUT).unwrap();
        Crypt::start(1, Seed(seed), &options).unwrap()
    }

    /// Follows a journey as the controls do, and gives the view before each step and after the last.
    fn follow(crypt: &mut Crypt, journey: Journey) -> Vec<View> {
        let mut views = vec![crypt.view()];
        while let Some(dir) = journey.next_step(&crypt.view()) {
            let before = crypt.view();
            crypt.apply(0, Action::Move(dir), &mut Vec::new()).unwrap();
            views.push(crypt.view());
            if !journey.goes_on(&before, &crypt.view()) {
                break;
            }
        }
        views
    }

    #[test]
    fn exploring_stops_at_the_first_sight_of_an_enemy_and_costs_no_health() {
        let mut meetings = 0;
        for seed in 0..40 {
            let views = follow(&mut start(seed), Journey::Explore(Errand::Explore));
            let (last, earlier) = views.split_last().unwrap();
            assert!(
                earlier[1..]
                    .iter()
                    .all(|view| view.enemies.len() <= views[0].enemies.len()),
                "seed {seed}"
            );
            assert_eq!(last.hero.health, views[0].hero.health, "seed {seed}");
            meetings += last.enemies.len();
        }
        assert!(meetings > 0);
    }

    #[test]
    fn a_held_key_never_walks_into_a_wall() {
        for (seed, dir) in (0..20).flat_map(|seed| Dir::ALL.map(|dir| (seed, dir))) {
            let views = follow(&mut start(seed), Journey::Straight(dir));
            assert!(
                views
                    .windows(2)
                    .all(|pair| pair[1].hero.at == pair[0].hero.at.step(dir))
            );
        }
    }

    #[test]
    fn a_tap_in_the_dark_leads_to_known_ground_and_a_tap_on_a_wall_nowhere() {
        let view = start(1).view();
        let dark = view.map.find(|cell| cell.tile == Tile::Unknown).unwrap();
        assert!(view.tile(goal_for(&view, dark).unwrap()).is_walkable());
        assert_eq!(
            goal_for(
                &view,
                view.map.find(|cell| cell.tile == Tile::Wall).unwrap()
            ),
            None
        );
    }
}
