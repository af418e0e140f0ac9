//! What a press does to monsters, walls and chests.

use super::{Ending, Hall};
use crate::content::{Kind, Nature, Tile};
use crate::rules::action::Refusal;
use crate::rules::event::Event;
use crate::rules::sight::Face;

impl Hall {
    pub fn check_press(&self, tile: Tile) -> Result<(), Refusal> {
        if !self.sight.shape().tiles.contains(tile) {
            return Err(Refusal::OffBoard);
        }
        match self.sight.face(tile) {
            Face::Number(_) | Face::Fog => Err(Refusal::NothingThere),
            Face::Standing(kind)
                if matches!(kind.nature, Nature::Wall(_)) && self.sight.hero.hearts == 0 =>
            {
                Err(Refusal::TooTired)
            }
            _ => Ok(()),
        }
    }

    /// What is on a tile now. This reads the secret.
    pub fn occupant(&self, tile: Tile) -> Kind {
        self.present[tile]
    }

    /// The hearts that a press would take. This reads the secret.
    pub fn true_cost(&self, tile: Tile) -> u8 {
        let kind = self.present[tile];
        match (self.sight.face(tile), &kind.nature) {
            (Face::Beaten(_), _) | (Face::Hidden, Nature::Disguised(_)) => 0,
            (Face::Standing(_), Nature::Wall(_)) => 1,
            _ => kind.strength,
        }
    }

    pub fn press(&mut self, tile: Tile, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.check_press(tile)?;
        let kind = self.present[tile];
        match (self.sight.face(tile), &kind.nature) {
            (Face::Beaten(_), _) => self.collect(tile, events),
            (_, Nature::Monster | Nature::Mine) => self.fight(tile, events),
            (_, Nature::Burrower(lure)) => self.chase(tile, *lure, events),
            (Face::Hidden, _) | (_, Nature::Empty) => {
                self.turn_up(tile);
                events.push(Event::Turned {
                    tile,
                    face: self.sight.face(tile),
                });
            }
            (_, Nature::Disguised(_)) => self.fight(tile, events),
            (_, Nature::Wall(blows)) => self.strike(tile, *blows, events),
            (_, Nature::Chest) => {
                self.identify(tile);
                let holds = self.vacate(tile).unwrap_or(self.sight.kinds().empty);
                events.push(Event::Opened { tile, holds });
            }
            (_, Nature::Item(effect)) => self.use_item(tile, effect, events),
        }
        self.do_chores(events);
        Ok(())
    }

    fn fight(&mut self, tile: Tile, events: &mut Vec<Event>) {
        let kind = self.present[tile];
        self.identify(tile);
        if kind.strength > self.sight.hero.means() {
            self.sight.show(tile, Face::Standing(kind));
            self.ending = Some(Ending::Killed { tile, by: kind });
            events.push(Event::Killed { tile, by: kind });
            return;
        }
        self.sight.hero.pay(kind.strength);
        self.beat(tile);
        let hearts = self.sight.hero.hearts;
        events.push(Event::Fought { tile, kind, hearts });
        self.follow_fall(tile, events);
    }

    /// Shows what is on a tile as slain, caught or disarmed.
    pub(super) fn beat(&mut self, tile: Tile) {
        if self.sight.is_in_doubt(tile) {
            self.identify(tile);
        }
        self.sight.show(tile, Face::Beaten(self.present[tile]));
    }

    pub(super) fn collect(&mut self, tile: Tile, events: &mut Vec<Event>) {
        let kind = self.present[tile];
        self.sight.hero.gain(kind.xp);
        let leaves = self.vacate(tile);
        events.push(Event::Collected { tile, kind, leaves });
    }

    fn strike(&mut self, tile: Tile, blows: u8, events: &mut Vec<Event>) {
        self.sight.hero.pay(1);
        self.sight.tiles[tile].cracks += 1;
        let fell = self.sight.tiles[tile].cracks == blows;
        if fell {
            self.vacate(tile);
        }
        events.push(Event::Struck { tile, fell });
    }

    fn chase(&mut self, tile: Tile, lure: Kind, events: &mut Vec<Event>) {
        let kind = self.present[tile];
        let lures = self
            .sight
            .shape()
            .tiles
            .filter(|other| self.present[other] == lure);
        let holes = self
            .sight
            .hidden
            .filter(|other| self.present[other].is_empty());
        let nearest_lure = |hole: Tile| lures.iter().map(|lure| hole.distance_squared(lure)).min();
        let refuges = holes
            .iter()
            .filter_map(|hole| Some((nearest_lure(hole)?, hole)));
        let Some((_, hole)) = refuges.min() else {
            self.beat(tile);
            events.push(Event::Caught { tile, kind });
            return;
        };
        for layout in [&mut self.dealt, &mut self.present] {
            layout[hole] = kind;
            layout[tile] = self.sight.kinds().empty;
        }
        self.turn_up(tile);
        events.push(Event::Fled { tile, kind });
    }
}
