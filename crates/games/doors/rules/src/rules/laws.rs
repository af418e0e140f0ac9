//! What a stage that is played for tolls does to the rooms that it deals.

use engine::content::Handle;

use super::room::{Door, Room};
use crate::content::{Item, Law, Rank, Stat, Stats, Twist};

/// A stalker takes the door whose risk is nearest to this.
const STALKER_RISK: i32 = 30;

#[derive(Clone, Debug)]
pub struct Laws {
    pub twists: Vec<&'static Twist>,
    pub first_step: u32,
    /// The lair's boss is fought until it is beaten. Any other is a keeper, which is fought once.
    pub has_guardian: bool,
    pub lair_prize: Handle<Item>,
}

impl Laws {
    pub fn has(&self, law: Law) -> bool {
        self.twists.iter().any(|twist| twist.law == Some(law))
    }

    pub fn arm(&self, foe: &mut Stats) {
        for twist in &self.twists {
            *foe += twist.foes;
        }
    }

    /// Takes doors away by their risk, which must have been settled.
    pub fn narrow(&self, room: &mut Room, step: u32) {
        let foes = room.doors.iter().enumerate();
        let foes: Vec<_> = foes
            .filter_map(|(index, door)| Some((index, *door.foe()?)))
            .collect();
        if self.has(Law::Stalked) && step == self.first_step {
            let nearest = foes
                .into_iter()
                .min_by_key(|(_, foe)| (foe.risk - STALKER_RISK).abs());
            if let Some((_, mut stalker)) = nearest {
                stalker.stats[Stat::Clinging] = 1;
                room.doors = vec![Door::Foe(stalker)];
            }
        } else if self.has(Law::Lava)
            && foes.len() > 1
            && let Some((safest, _)) = foes.iter().min_by_key(|(_, foe)| foe.risk)
        {
            room.doors.remove(*safest);
        }
    }

    /// A keeper adds nothing to the pot, so that a pot is carried out only by choice.
    pub fn furnish_lair(&self, room: &mut Room) {
        for boss in room.foes_mut().filter(|foe| foe.monster.rank == Rank::Boss) {
            boss.prize = self.lair_prize;
            if !self.has_guardian {
                boss.pays = 0;
            }
        }
    }
}
