//! Doors' part in a [review](engine::review). A door is judged by its exact odds, and never by how its dice fell.

use engine::review::{FULL_WEIGHT, Kind, Verdict, Vitals, weight_of};
use engine::text::counted;

use crate::content::Rank;
use crate::rules::{self, Action, Command, Door, Doors, Event, Fight};
use crate::view::{Odds, View};

/// Smaller differences in a chance do not show on a door.
const LEAST_EDGE: f64 = 0.01;
/// The error of the odds is far below this.
const EQUAL: f64 = 1e-9;

/// All that a door is weighed by.
struct Terms<'a> {
    number: u8,
    door: &'a Door,
    odds: Odds,
    pays: i32,
    experience: i32,
    price: i32,
}

impl<'a> Terms<'a> {
    /// `None` for a door that is closed, or that is no fight and no find.
    fn of(view: &'a View, number: u8) -> Option<Self> {
        view.check(Command::Open(number)).ok()?;
        let door = &view.room.doors[usize::from(number)];
        let (Door::Foe(rules::Foe { prize, .. }) | Door::Find(prize)) = door else {
            return None;
        };
        Some(Self {
            number,
            door,
            odds: view.odds(door),
            pays: view.pays(door),
            experience: door.foe().map_or(0, |foe| view.experience_from(foe)),
            price: prize.price,
        })
    }

    /// A prize is as good if it is worth as many coins, and leaves as good a chance against the boss.
    fn beats(&self, other: &Self, view: &View) -> bool {
        let boss_odds = |terms: &Self| view.boss_odds_behind(terms.door).map(|odds| odds.win);
        self.odds.win >= other.odds.win + LEAST_EDGE
            && self.odds.death <= other.odds.death + EQUAL
            && self.pays >= other.pays
            && self.experience >= other.experience
            && self.price >= other.price
            && boss_odds(self).map(|win| win + EQUAL) >= boss_odds(other)
    }
}

pub fn judge(known: &Doors, action: &Action) -> Option<Verdict<Action>> {
    let Action::Open(number) = *action else {
        return None;
    };
    let view = View::of(known.clone());
    let played = Terms::of(&view, number)?;
    let all = (0..view.room.doors.len() as u8).filter_map(|number| Terms::of(&view, number));
    let mut better: Vec<Terms<'_>> = all.filter(|other| other.beats(&played, &view)).collect();
    better.sort_by(|one, other| other.odds.win.total_cmp(&one.odds.win));
    let best = better.first()?;

    let (did, chance) = (number + 1, played.odds.percent());
    let (other, other_chance) = (best.number + 1, best.odds.percent());
    Some(Verdict {
        kind: Kind::Mistake,
        topic: "A beaten door",
        weight: ((best.odds.win - played.odds.win) * f64::from(weight_of_defeat(known))) as u32,
        text: format!(
            "You opened door {did} at {chance}, when door {other} stood at {other_chance}, paid as much, and held as good a prize."
        ),
        played: format!("You opened door {did} at {chance}."),
        better: better
            .iter()
            .map(|terms| Action::Open(terms.number))
            .collect(),
    })
}

fn weight_of_defeat(doors: &Doors) -> u32 {
    match (doors.hero.toll(), &doors.stage) {
        (Some(toll), Some(stage)) => weight_of(toll, stage.max_health),
        _ => FULL_WEIGHT / doors.hero.candles.max(1).unsigned_abs(),
    }
}

pub fn look_back(events: &[Event]) -> Option<Verdict<Action>> {
    luck(events).or_else(|| banking(events))
}

fn banking(events: &[Event]) -> Option<Verdict<Action>> {
    let coins = events.iter().find_map(|event| match event {
        Event::Banked(coins) if *coins > 0 => Some(coins.unsigned_abs()),
        _ => None,
    })?;
    let text = format!("You banked a pot of {}.", counted(coins, "coin"));
    Some(Verdict::remark(Kind::Best, "A pot banked", coins, text))
}

/// Each fight that could have gone either way. It weighs as much as its ending was unlikely.
fn luck(events: &[Event]) -> Option<Verdict<Action>> {
    let (name, fight) = fought(events)?;
    let odds = Odds::of(&fight.matchup);
    let chance = odds.percent();
    let (surprise, text) = match fight.verdict {
        rules::Verdict::Won => (1.0 - odds.win, format!("You beat {name}, at {chance}.")),
        rules::Verdict::Lost => (odds.win, format!("You lost to {name}, at {chance}.")),
        rules::Verdict::Fled => (
            odds.win / 2.0,
            format!("You fled from {name}, whose door showed {chance}."),
        ),
        rules::Verdict::StandOff | rules::Verdict::Wavering => return None,
    };
    let topic = match (fight.verdict, surprise > 0.5) {
        (rules::Verdict::Fled, _) => "A flight",
        (rules::Verdict::Won, true) => "Good luck",
        (rules::Verdict::Won, false) => "A likely win",
        (_, true) => "Bad luck",
        (_, false) => "A likely loss",
    };
    let weight = (surprise * f64::from(FULL_WEIGHT)) as u32;
    (surprise >= LEAST_EDGE).then(|| Verdict::remark(Kind::Luck, topic, weight, text))
}

pub fn sequel(events: &[Event]) -> Option<String> {
    let sentence = match fought(events)?.1.verdict {
        rules::Verdict::Won => "You won all the same.",
        rules::Verdict::Lost => "You lost the fight.",
        rules::Verdict::Wavering | rules::Verdict::Fled => "The fight went badly.",
        rules::Verdict::StandOff => "Neither of you could win.",
    };
    Some(sentence.to_owned())
}

fn fought(events: &[Event]) -> Option<(String, &Fight)> {
    events.iter().find_map(|event| match event {
        Event::Fought { monster, fight } => Some((monster.mention(), fight)),
        _ => None,
    })
}

pub fn vitals(doors: &Doors) -> Vitals {
    let mut foes = doors.room.doors.iter().filter_map(Door::foe);
    Vitals::health(
        doors.hero.health,
        foes.any(|foe| foe.monster.rank == Rank::Boss),
    )
}
