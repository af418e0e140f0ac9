//! What a room for stakes offers: each door's risk, what that adds to the pot, and its prize.

use engine::Stream;
use engine::content::Handle;

use super::combat::CERTAIN;
use super::hero::Hero;
use super::room::{Door, Foe, Room};
use crate::content::{Item, Rank, Source, Stakes, Stat, percent_of};

/// How often a source is drawn from before it is taken to hold nothing of use.
const DRAWS: usize = 12;
/// What may be added to a dire monster's health and attack, in percent.
const DIRENESS: [i32; 6] = [10, 20, 35, 50, 75, 100];

impl Room {
    pub(super) fn foes_mut(&mut self) -> impl Iterator<Item = &mut Foe> {
        self.doors.iter_mut().filter_map(|door| match door {
            Door::Foe(foe) => Some(foe),
            _ => None,
        })
    }

    /// Fixes what each door adds to the pot, by the hero's odds as they stand.
    pub(super) fn set_payouts(&mut self, hero: &Hero, stakes: &Stakes) {
        for foe in self.foes_mut() {
            foe.price(hero, stakes);
        }
    }

    /// However strong the hero, one door is a real bet.
    pub(super) fn make_one_risky(&mut self, hero: &Hero, stakes: &Stakes) {
        let worst = self
            .foes_mut()
            .max_by_key(|foe| (foe.risk, foe.monster.rank as u8));
        // A boss that has been on show all depth stays as it was shown.
        let Some(foe) = worst.filter(|foe| foe.monster.rank != Rank::Boss || foe.monster.hidden)
        else {
            return;
        };
        let usual = foe.stats;
        for more in DIRENESS {
            if foe.risk >= stakes.least_risk.into() {
                break;
            }
            foe.stats[Stat::Dire] = more;
            for stat in [Stat::Health, Stat::Attack] {
                foe.stats[stat] = percent_of(usual[stat], 100 + more);
            }
            foe.price(hero, stakes);
        }
    }

    /// The worse the odds, the better the prize; and none is of no use to the hero, or the same as its
    /// neighbour. This draws last, so that the hero does not change which monsters a room holds.
    pub(super) fn set_prizes(
        &mut self,
        hero: &Hero,
        stakes: &Stakes,
        depth: u32,
        stream: &mut Stream,
    ) {
        let mut shown = Vec::new();
        for foe in self.foes_mut() {
            let tier = stakes
                .prizes
                .iter()
                .find(|(risk, _)| foe.risk >= i32::from(*risk));
            let source = foe.monster.prize.or(tier.map(|(_, source)| *source));
            let drawn = source.and_then(|source| draw_useful(&source, depth, hero, &shown, stream));
            foe.prize = drawn.unwrap_or(hero.ruleset.consolation);
            shown.push(foe.prize);
        }
    }
}

impl Foe {
    fn price(&mut self, hero: &Hero, stakes: &Stakes) {
        let percent = (hero.against(&self.stats).chance() * 100 / CERTAIN).cast_signed();
        let clinging = i32::from(stakes.clinging_bonus) * self.stats[Stat::Clinging].clamp(0, 1);
        let bonus = (clinging + hero.stats()[Stat::Greed]).clamp(-100, 1000);
        self.risk = 100 - percent;
        self.pays = match percent < stakes.risky_below.into() {
            true => percent_of(percent_of(self.risk, hero.streak_percent()), 100 + bonus),
            false => 0,
        };
    }
}

pub(super) fn draw_useful(
    source: &Source,
    depth: u32,
    hero: &Hero,
    besides: &[Handle<Item>],
    stream: &mut Stream,
) -> Option<Handle<Item>> {
    for _ in 0..DRAWS {
        let item = source.draw(depth, stream);
        if hero.has_use_for(item) && !besides.contains(&item) {
            return Some(item);
        }
    }
    None
}
