//! What a stage's twists, or a run's locks, do to the rooms that are dealt.

use engine::content::Handle;

use super::room::{Door, Foe, Room};
use crate::content::{Decree, Item, Law, Rank, Stat, Twist};

/// A stalker takes the door whose risk is nearest to this.
const STALKER_RISK: i32 = 30;

#[derive(Clone, Debug, Default)]
pub struct Laws {
    pub twists: Vec<&'static Twist>,
    pub decrees: Vec<&'static Decree>,
    pub first_step: u32,
    /// In a stage that is played for tolls.
    pub lair: Option<Lair>,
}

#[derive(Clone, Copy, Debug)]
pub struct Lair {
    /// Its boss is fought until it is beaten. Any other is a keeper, which is fought once.
    pub has_guardian: bool,
    pub prize: Handle<Item>,
}

impl Laws {
    pub fn has(&self, law: Law) -> bool {
        let decrees = |decree: &&Decree| matches!(decree, Decree::Law(own) if *own == law);
        self.twists.iter().any(|twist| twist.law == Some(law)) || self.decrees.iter().any(decrees)
    }

    pub fn arm(&self, foe: &mut Foe) {
        for twist in &self.twists {
            foe.stats += twist.foes;
        }
        for decree in &self.decrees {
            if let Decree::Foes(rank, stats) = decree
                && *rank == foe.monster.rank
            {
                foe.stats += *stats;
            }
        }
    }

    /// Takes doors away by their risk, which must have been settled.
    pub fn narrow(&self, room: &mut Room, step: u32, pot: i32) {
        let is_stalked = self.has(Law::Stalked) && step == self.first_step;
        let has_lava = self.has(Law::Lava) || self.has(Law::Envy) && pot > 0;
        if !is_stalked && !has_lava {
            return;
        }
        let foes = room.doors.iter().enumerate();
        let foes: Vec<_> = foes
            .filter_map(|(index, door)| Some((index, *door.foe()?)))
            .collect();
        if is_stalked {
            let nearest = foes
                .into_iter()
                .min_by_key(|(_, foe)| (foe.risk - STALKER_RISK).abs());
            if let Some((_, mut stalker)) = nearest {
                stalker.stats[Stat::Clinging] = 1;
                room.doors = vec![Door::Foe(stalker)];
            }
        } else if foes.len() > 1
            && let Some((safest, _)) = foes.iter().min_by_key(|(_, foe)| foe.risk)
        {
            room.doors.remove(*safest);
        }
    }

    /// A keeper adds nothing to the pot, so that a pot is carried out only by choice.
    pub fn furnish_lair(&self, room: &mut Room) {
        let Some(lair) = self.lair else { return };
        for boss in room.foes_mut().filter(|foe| foe.monster.rank == Rank::Boss) {
            boss.prize = lair.prize;
            if !lair.has_guardian {
                boss.pays = 0;
            }
        }
    }
}
