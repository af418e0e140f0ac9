//! A copy of the run that holds no secret, for previews and bots to play on.

use engine::Seed;
use grid::Point;

use super::enemy::Enemy;
use super::generate::Arena;
use super::state::{Cards, Unseen};

impl Cards {
    pub(crate) fn without_secrets(&self) -> Self {
        let without_loot = |enemy: &Enemy| Enemy {
            loot: Vec::new(),
            ..enemy.clone()
        };
        let without_offer = |arena: &Arena| Arena {
            offer: Vec::new(),
            sleepers: arena.sleepers.clone(),
            ..*arena
        };
        let enemies: Vec<Enemy> = self.seen().map(without_loot).collect();
        let mut piles = self.piles.without_secrets();
        if self.stage.is_face_up {
            piles.draw.clone_from(&self.piles.draw);
        }
        Self {
            ruleset: self.ruleset,
            course: self.course.clone(),
            seed: Seed(0),
            floor: self.floor,
            map: self.known.clone(),
            known: self.known.clone(),
            visible: self.visible.clone(),
            unvisited: Vec::new(),
            arenas: self.arenas.iter().map(without_offer).collect(),
            chests: Vec::new(),
            last_enemy_id: enemies.iter().map(|enemy| enemy.id).max().unwrap_or(0),
            enemies,
            unseen: self.signs_of_the_unseen(),
            hero: self.hero,
            piles,
            reshuffles: self.reshuffles,
            fight: self.fight,
            prompts: self.prompts.clone(),
            stage: self.stage,
            in_camp: self.in_camp,
            ending: self.ending,
            deeds: self.deeds.clone(),
            events: Vec::new(),
            triggers_fired: 0,
        }
    }

    fn signs_of_the_unseen(&self) -> Unseen {
        let mut unseen = self.unseen.clone();
        let is_hidden = |at: &Point| !self.visible.contains(*at);
        for enemy in self.enemies.iter().filter(|enemy| is_hidden(&enemy.at)) {
            let marks = enemy.intent.marks().iter().filter(|at| !is_hidden(at));
            unseen.marks.extend(marks.map(|at| (*at, enemy.blow())));
            unseen.is_hunting |= enemy.is_awake();
            unseen.left += u32::from(!self.course.plan.has_boss);
        }
        unseen.quarry = self.quarry().into_iter().filter(is_hidden).collect();
        unseen
    }
}
