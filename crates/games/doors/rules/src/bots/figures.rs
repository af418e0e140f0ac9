//! What a bot counts as it plays, and what the simulator makes of that.

use engine::Stat;
use engine::sim::{Figure, Tally};

use super::policy::best_by;
use crate::content::Attribute;
use crate::rules::{Command, Door, Verdict};
use crate::view::{Band, Odds, View};

const ROOMS: &str = "rooms";
const RISKY_ROOMS: &str = "risky_rooms";
const DEADLY_DOORS: &str = "doors_risking_death";
const UNDER_90: &str = "doors_under_90";
const UNDER_75: &str = "doors_under_75";
const WIDE_ROOMS: &str = "wide_rooms";
const TESTS: &str = "tests_of_nerve";
const FLIGHTS: &str = "flights";
const WINNING_ACTIONS: &str = "winning_actions";

/// A door is costlier than another if it is expected to take at least this much more health.
const COSTLIER: f64 = 0.5;
/// A room is wide if the chances to win of its best and worst doors are this far apart.
const WIDE: f64 = 0.15;

#[derive(Default)]
pub struct Counts {
    has_stakes: bool,
    actions: u32,
    rooms: u32,
    risky_rooms: u32,
    deadly_doors: u32,
    under_90: u32,
    under_75: u32,
    wide_rooms: u32,
    tests: u32,
    flights: u32,
    /// The actions up to the last door, if the run came to it.
    winning_actions: u32,
    points: [u32; Attribute::ALL.len()],
    fights_before_camp: usize,
    /// The chance to win at the safest door of the last room.
    pub best_chance: f64,
}

impl Counts {
    pub fn wins_since_camp(&self, view: &View) -> usize {
        let fights = view.gambles().iter().skip(self.fights_before_camp);
        fights.filter(|fight| fight.verdict == Verdict::Won).count()
    }

    pub fn note(&mut self, view: &View, command: Command) {
        self.has_stakes = view.has_stakes();
        self.actions += 1;
        if view.location.step <= 1 && view.prompt().is_none() {
            self.fights_before_camp = view.gambles().len();
        }
        match command {
            Command::Open(index) => self.note_door(view, usize::from(index)),
            Command::Raise(attribute) => self.points[attribute as usize] += 1,
            Command::FightOn | Command::Flee => self.tests += 1,
            _ => {}
        }
        self.flights += u32::from(command == Command::Flee);
    }

    fn note_door(&mut self, view: &View, index: usize) {
        let doors = &view.room.doors;
        let all: Vec<Odds> = doors.iter().map(|door| view.hero.odds(door)).collect();
        let chosen = all[index];
        let open = (0..)
            .zip(&all)
            .filter(|(door, _)| view.check(Command::Open(*door)).is_ok());
        let safest = best_by(open.map(|(_, odds)| odds), |odds| {
            -odds.defeat * 1e3 - odds.loss
        })
        .unwrap_or(&chosen);
        let worst = all.iter().map(|odds| odds.win).fold(1.0, f64::min);
        self.rooms += 1;
        self.risky_rooms += u32::from(chosen.loss >= safest.loss + COSTLIER);
        self.deadly_doors += u32::from(chosen.band() > Band::Safe);
        self.under_90 += u32::from(chosen.win < 0.9);
        self.under_75 += u32::from(chosen.win < 0.75);
        self.wide_rooms += u32::from(safest.win - worst >= WIDE);
        self.best_chance = safest.win;
        if matches!(doors[index], Door::Camp) {
            self.fights_before_camp = view.gambles().len();
        }
        if doors.iter().any(|door| matches!(door, Door::Altar)) {
            self.winning_actions = self.actions;
        }
    }

    pub fn stats(&self) -> Vec<Stat> {
        let rooms = Stat::new(ROOMS, "Rooms", self.rooms);
        if !self.has_stakes {
            return vec![
                rooms,
                Stat::new(RISKY_ROOMS, "Risky rooms", self.risky_rooms),
                Stat::new(DEADLY_DOORS, "Doors risking death", self.deadly_doors),
            ];
        }
        let mut stats = vec![
            rooms,
            Stat::new(UNDER_90, "Doors under 90%", self.under_90),
            Stat::new(UNDER_75, "Doors under 75%", self.under_75),
            Stat::new(WIDE_ROOMS, "Wide rooms", self.wide_rooms),
            Stat::new(TESTS, "Tests of nerve", self.tests),
            Stat::new(FLIGHTS, "Flights", self.flights),
            Stat::new(WINNING_ACTIONS, "Winning actions", self.winning_actions),
        ];
        for (attribute, points) in Attribute::ALL.into_iter().zip(self.points) {
            stats.push(Stat::new(attribute.id(), attribute.name(), points));
        }
        stats
    }
}

pub fn figures(tally: &Tally) -> Vec<Figure> {
    let figure = |key, label, value| Figure { key, label, value };
    let per = |id: &str, whole: f64| {
        if whole > 0.0 {
            tally.mean(id) / whole
        } else {
            0.0
        }
    };
    let rooms = tally.mean(ROOMS);
    if !tally.stats.contains_key(UNDER_90) {
        return vec![
            figure(
                "risky_rooms",
                "share of rooms with a costlier door opened",
                per(RISKY_ROOMS, rooms),
            ),
            figure(
                "deadly_doors",
                "doors a run with over 1% to die",
                tally.mean(DEADLY_DOORS),
            ),
        ];
    }
    vec![
        figure(
            "under_90",
            "share of opened doors under 90%",
            per(UNDER_90, rooms),
        ),
        figure(
            "under_75",
            "share of opened doors under 75%",
            per(UNDER_75, rooms),
        ),
        figure(
            "wide_rooms",
            "share of rooms with doors 15 points apart",
            per(WIDE_ROOMS, rooms),
        ),
        figure(
            "flights",
            "share of tests of nerve that end in flight",
            per(FLIGHTS, tally.mean(TESTS)),
        ),
        figure(
            "actions_in_a_win",
            "actions in a win",
            per(WINNING_ACTIONS, tally.win_rate()),
        ),
    ]
}
