//! The fight behind a door, and what comes of it.

use engine::Stream;

use super::combat::{Fight, HALF, Verdict};
use super::ending::Ending;
use super::event::Event;
use super::history::Gamble;
use super::room::{Door, Foe, lucky_chance};
use super::state::Doors;
use crate::content::{DEPTHS, Law, Rank, Stakes, Stat, Stats, Supply, Trigger, percent_of};

/// A fight whose dice have stopped, for the hero to flee or to fight on.
#[derive(Clone, Debug)]
pub struct Nerve {
    pub door: u8,
    pub foe: Foe,
    pub fight: Fight,
}

impl Doors {
    /// Each door has dice of its own, and new ones for each try at a boss.
    fn dice(&self, purpose: &str, door: u8) -> Stream {
        let tries = self.history.candles_lost << 20;
        let key = tries | self.location.number() << 8 | u32::from(door);
        self.seed.stream(purpose, key)
    }

    pub(super) fn fight(&mut self, foe: &Foe, door: u8, events: &mut Vec<Event>) {
        let (matchup, mut dice) = (self.hero.against(&foe.stats), self.dice("combat", door));
        let fight = match self.ruleset.stakes() {
            Some(_) if foe.omen.is_some() => self.foreseen_fight(foe, door),
            Some(_) if foe.can_be_fled() => matchup.fight_while_ahead(&mut dice),
            _ => matchup.fight(&mut dice),
        };
        let foe = *foe;
        self.judge(Nerve { door, foe, fight }, events);
    }

    /// It has dice of its own, so that an omen which has lapsed tells nothing of the usual ones.
    pub(super) fn foreseen_fight(&self, foe: &Foe, door: u8) -> Fight {
        let matchup = self.hero.against(&foe.stats);
        matchup.fight(&mut self.dice("omen", door))
    }

    pub(super) fn fight_on(&mut self, events: &mut Vec<Event>) {
        if let Some(mut nerve) = self.nerve.take() {
            nerve.fight.fight_on(&mut self.dice("nerve", nerve.door));
            self.judge(nerve, events);
        }
    }

    pub(super) fn flee(&mut self, events: &mut Vec<Event>) {
        if let Some(mut nerve) = self.nerve.take() {
            nerve.fight.flee();
            self.judge(nerve, events);
        }
    }

    fn judge(&mut self, encounter: Nerve, events: &mut Vec<Event>) {
        let Nerve { door, foe, fight } = encounter;
        let monster = foe.monster;
        if fight.verdict == Verdict::Wavering {
            let so_far = fight.clone();
            self.nerve = Some(Nerve { door, foe, fight });
            return events.push(Event::Fought {
                monster,
                fight: so_far,
            });
        }
        let (verdict, lost) = (fight.verdict, fight.health_lost);
        let dealt = fight.health_dealt();
        let stakes = self.ruleset.stakes();
        let staked = stakes.map(|stakes| (stakes, Gamble::of(monster, &fight)));
        events.push(Event::Fought { monster, fight });

        let stats = self.hero.fighting_stats();
        self.conclude(&foe, verdict, lost, events);
        if verdict == Verdict::Won {
            self.roll_loot(&foe, &stats, self.dice("loot", door), events);
        }
        if let Some((stakes, gamble)) = staked {
            self.history.gambles.push(gamble);
            self.settle_stakes(stakes, &foe, gamble, events);
            if verdict == Verdict::Lost && self.bars_the_way(&foe) && self.ending.is_none() {
                self.face_again(
                    door,
                    percent_of(dealt.cast_signed(), stakes.scars.into()),
                    events,
                );
            }
        }
    }

    fn bars_the_way(&self, foe: &Foe) -> bool {
        foe.monster.rank == Rank::Boss && !self.has_keeper()
    }

    /// All that follows from how a fight ended, but for loot and stakes.
    pub(crate) fn conclude(
        &mut self,
        foe: &Foe,
        verdict: Verdict,
        health_lost: u32,
        events: &mut Vec<Event>,
    ) {
        let stats = self.hero.fighting_stats();
        self.hero.health -= health_lost.cast_signed();
        self.hero.prepared = Stats::default();
        if verdict == Verdict::Lost && self.hero.is_on_last_life() {
            self.ending = Some(Ending::Slain(foe.monster));
        }
        if verdict == Verdict::Won {
            if health_lost > 0 {
                self.suffer_theft(&foe.stats, events);
            }
            self.reward(foe, &stats, events);
        }
        self.spend_room(Door::Foe(*foe));
    }

    fn suffer_theft(&mut self, foe: &Stats, events: &mut Vec<Event>) {
        for supply in Supply::BOTH {
            let amount = self.hero.use_up(supply, foe[supply.stolen_by()], events);
            if amount > 0 {
                events.push(Event::Robbed { supply, amount });
            }
        }
    }

    fn reward(&mut self, foe: &Foe, stats: &Stats, events: &mut Vec<Event>) {
        if stats[Stat::Mend] > 0 {
            let healed = self.hero.heal(stats[Stat::Mend]);
            events.push(Event::Healed(healed));
        }
        self.hero.fill(Supply::Food, stats[Stat::Forage]);
        if foe.monster.experience > 0 {
            self.hero.gain_experience(foe.experience_for(stats), events);
        }
        self.find(foe.prize, events);
    }

    fn roll_loot(&mut self, foe: &Foe, stats: &Stats, mut stream: Stream, events: &mut Vec<Event>) {
        for rule in &foe.monster.loot {
            if stream.percent(lucky_chance(rule.chance(), stats)) {
                let (least, most) = rule.amount();
                for _ in 0..least + stream.below(most - least + 1) {
                    let source = rule.draw(&mut stream);
                    self.find(source.draw(self.location.depth, &mut stream), events);
                }
            }
        }
    }

    fn settle_stakes(
        &mut self,
        stakes: &Stakes,
        foe: &Foe,
        gamble: Gamble,
        events: &mut Vec<Event>,
    ) {
        match gamble.verdict {
            Verdict::Won if self.bars_the_way(foe) => {
                self.collect(foe, gamble, events);
                self.triumph(events);
            }
            Verdict::Won => {
                self.collect(foe, gamble, events);
                self.hero.sip(stakes, events);
            }
            Verdict::Lost => self.snuff_candle(events),
            Verdict::Fled => {
                self.hero.spill(events);
                self.hero.trigger(Trigger::Flight, events);
                self.hero.sip(stakes, events);
            }
            Verdict::StandOff | Verdict::Wavering => {}
        }
    }

    /// What a win does for the pot, and the charms that answer it.
    pub(crate) fn collect(&mut self, foe: &Foe, gamble: Gamble, events: &mut Vec<Event>) {
        if foe.pays > 0 {
            self.hero.add_to_pot(foe.pays, events);
        }
        for (trigger, applies) in [
            (Trigger::Win, true),
            (Trigger::RiskyWin, foe.pays > 0),
            (Trigger::LongShot, gamble.chance < HALF),
            (Trigger::Comeback, gamble.was_tested),
        ] {
            if applies {
                self.hero.trigger(trigger, events);
            }
        }
    }

    /// A beaten boss relights a candle, and its lair is a camp at the head of the next depth.
    fn triumph(&mut self, events: &mut Vec<Event>) {
        self.history.boss_on_last_candle |= self.hero.candles == 1;
        if !self.dealer.laws.has(Law::Unlit) {
            self.hero.relight(events);
        }
        self.hero.heal_fully(events);
        self.hero.bank(events);
        self.hero.streak = 0;
        let depth = self.location.depth;
        if depth < DEPTHS && self.stage.is_none() {
            self.descend(depth + 1, events);
            self.onward = Some((depth + 1, 1));
            self.open_stall(events);
        }
    }

    fn snuff_candle(&mut self, events: &mut Vec<Event>) {
        self.pay_toll(events);
        self.history.candles_lost += 1;
        // A stage goes on without candles, for as long as its tolls can be paid.
        if self.hero.candles > 0 {
            self.hero.candles -= 1;
            events.push(Event::Snuffed {
                left: self.hero.candles,
            });
        }
        self.hero.spill(events);
        if self.ending.is_some() {
            return;
        }
        self.hero.trigger(Trigger::Defeat, events);
        self.hero.health = self.hero.most_health();
    }

    /// A boss is fought until it is beaten, and does not recover from all that it took.
    fn face_again(&mut self, door: u8, scars: i32, events: &mut Vec<Event>) {
        self.onward = None;
        if self.dealer.laws.has(Law::Unscarred) {
            return;
        }
        if let Door::Foe(boss) = &mut self.room.doors[usize::from(door)] {
            let scars = scars.min(boss.stats[Stat::Health] - 1);
            boss.stats[Stat::Health] -= scars;
            events.push(Event::Scarred(boss.monster, scars));
        }
    }
}
