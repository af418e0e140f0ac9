//! A run of Sweeper: the hall, with the marks, hints and teaching board around it.

use std::sync::{Arc, LazyLock};

use engine::{
    About, BadOptions, BotSpec, CodexEntry, Difficulty, Digest, GAVE_UP, Game, Millis, Options,
    Outcome, Report, Rules, Seed, Showing,
};

use crate::action::{Action, Event, Mark, Refusal};
use crate::deduce::{Deducer, Depth};
use crate::drawing::LESSON;
use crate::hall::{Ending, Hall};
use crate::hint::{Hint, Inquest};
use crate::plan::{Blueprint, Plan, RULES};
use crate::proof::{self, Terms};
use crate::report::Deeds;
use crate::stage::Fare;
use crate::stamps::{Passport, Stamp};
use crate::tile::{Tile, TileMap, TileSet};
use crate::view::{Stall, View};
use crate::{about, bots, codex, planner, text};

pub static GREAT_HALL: LazyLock<Arc<Plan>> = LazyLock::new(|| {
    let plan = Plan::new(Blueprint::named("great").clone(), &RULES);
    Arc::new(plan.expect("the great hall fits its board"))
});

/// The teaching board shows every step until this level, and after it only on request.
const GUIDED_UNTIL_LEVEL: u8 = 3;

#[derive(Clone, Debug)]
pub struct Sweeper {
    pub(crate) hall: Hall,
    /// The real board, while the teaching board is being played.
    waiting: Option<Hall>,
    pub(crate) seed: Seed,
    pub(crate) terms: Terms,
    pub(crate) difficulty: Difficulty,
    pub(crate) marks: TileMap<Option<Mark>>,
    hint: Option<Arc<Hint>>,
    pub(crate) inquest: Option<Arc<Inquest>>,
    pub(crate) deeds: Deeds,
    pub(crate) fare: Option<Fare>,
}

impl Sweeper {
    pub fn new(hall: Hall, seed: Seed, terms: Terms, difficulty: Difficulty) -> Self {
        Self {
            hall,
            waiting: None,
            seed,
            terms,
            difficulty,
            marks: TileMap::filled(None),
            hint: None,
            inquest: None,
            deeds: Deeds::default(),
            fare: None,
        }
    }

    pub fn hall(&self) -> &Hall {
        &self.hall
    }

    pub fn stamps(&self) -> Vec<Stamp> {
        let won = matches!(self.hall.ending, Some(Ending::Won { .. }));
        let earned = |stamp: &Stamp| won && stamp.is_earned(&self.hall.sight);
        Stamp::ALL.into_iter().filter(earned).collect()
    }

    pub(crate) fn in_lesson(&self) -> bool {
        self.waiting.is_some()
    }

    /// Changes the board, and forgets what belonged to the old one.
    pub(crate) fn enter(&mut self, hall: Hall) {
        self.hall = hall;
        self.marks = TileMap::filled(None);
        self.hint = None;
        self.inquest = None;
    }

    pub(crate) fn leave_lesson(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let hall = self.waiting.take().ok_or(Refusal::NoLesson)?;
        self.enter(hall);
        self.deeds = Deeds::beginning_at(self.deeds.latest);
        events.push(Event::Entered);
        Ok(())
    }

    fn stall(&self) -> Option<Stall> {
        let sight = &self.hall.sight;
        let hearts = sight.hero.hearts;
        let easy_prey = |(_, kind): (Tile, crate::Kind)| (1..=hearts).contains(&kind.strength());
        if self.hall.ending.is_some() || sight.standing().any(easy_prey) {
            return None;
        }
        let mut deducer = Deducer::new(sight.plan.clone(), Depth::Overlaps);
        if planner::next_step(sight, &mut deducer).is_some() {
            return None;
        }
        let may_afford = |tile| {
            deducer
                .costs(sight, tile)
                .iter()
                .any(|cost| (1..=hearts).contains(&cost))
        };
        Some(if sight.hidden.iter().any(may_afford) {
            Stall::OnlyGambles
        } else {
            Stall::Spent
        })
    }

    fn check_mark(&self, tile: Tile, mark: Option<Mark>) -> Result<(), Refusal> {
        if !self.hall.sight.is_in_doubt(tile) {
            Err(Refusal::Unmarkable)
        } else if mark.is_some_and(|mark| !Mark::all().any(|known| known == mark)) {
            Err(Refusal::NoSuchMark)
        } else if self.marks[tile] == mark {
            Err(Refusal::SameMark)
        } else {
            Ok(())
        }
    }

    fn press(&mut self, tile: Tile, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.hall.check_press(tile)?;
        if self.hall.true_cost(tile) > self.hall.sight.hero.hearts {
            let killer = self.hall.layout()[tile];
            if self.in_lesson() {
                self.hall.turn_up_all(TileSet::of(tile));
                events.push(Event::Spared { tile, by: killer });
                return Ok(());
            }
            let inquest = Inquest::new(&self.hall.sight, tile, killer, self.terms.depth);
            self.inquest = Some(Arc::new(inquest));
        }
        self.hall.press(tile, events)
    }

    fn perform(&mut self, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match action {
            Action::Press(tile) => self.press(tile, events)?,
            Action::LevelUp => self.hall.level_up(events)?,
            Action::Mark { tile, mark } => {
                self.check_mark(tile, mark)?;
                self.marks[tile] = mark;
                events.push(Event::Marked { tile, mark });
                return Ok(());
            }
            Action::Hint => {
                // Asking again about the same position is the same hint, and must cost a replay nothing.
                if self.hint.is_none() {
                    self.deeds.hints += 1;
                    self.hint = Some(Arc::new(self.work_out_hint()));
                }
                events.push(Event::Hinted);
                return Ok(());
            }
            Action::Retire => {
                self.stall().ok_or(Refusal::NotStalled)?;
                self.hall.ending = Some(Ending::Retired);
                events.extend((!self.in_lesson()).then_some(Event::Retired));
            }
            Action::SkipLesson if self.in_lesson() => self.hall.ending = Some(Ending::Retired),
            Action::SkipLesson => return Err(Refusal::NoLesson),
        }
        self.tidy();
        Ok(())
    }

    /// Drops the hint, and the marks on tiles that are no longer in doubt.
    pub(crate) fn tidy(&mut self) {
        self.hint = None;
        let sight = &self.hall.sight;
        for tile in (sight.shape().tiles - sight.hidden).iter() {
            self.marks[tile] = self.marks[tile].filter(|_| sight.is_in_doubt(tile));
        }
    }

    fn work_out_hint(&self) -> Hint {
        let sight = &self.hall.sight;
        if self.in_lesson() {
            Hint::gentle(sight)
        } else {
            Hint::new(sight, self.terms.depth)
        }
    }

    fn score(&self) -> u32 {
        if self.in_lesson() {
            0
        } else {
            self.hall.sight.hero.score
        }
    }
}

fn deal_great_hall(seed: Seed, difficulty: Difficulty) -> Result<Hall, BadOptions> {
    let deal = proof::deal(&GREAT_HALL, &Terms::of(difficulty), seed);
    let bad_seed = |error: crate::DealError| BadOptions::Value {
        key: "seed",
        cause: error.to_string(),
    };
    Ok(deal.map_err(bad_seed)?.hall)
}

impl Game for Sweeper {
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Progress = Passport;

    const ABOUT: &'static About = &about::ABOUT;
    const BOTS: &'static [BotSpec<Self>] = bots::BOTS;

    fn start(_rules: Rules, seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        let difficulty = options.difficulty();
        let hall = deal_great_hall(seed, difficulty)?;
        let mut game = Self::new(hall, seed, Terms::of(difficulty), difficulty);
        if options.get(about::LESSON.key) == "on" {
            game.waiting = Some(std::mem::replace(&mut game.hall, LESSON.clone()));
        }
        Ok(game)
    }

    fn actions(&self) -> Vec<Action> {
        let sight = &self.hall.sight;
        let pressable = sight
            .shape()
            .tiles
            .filter(|tile| self.hall.check_press(tile).is_ok());
        let mut actions: Vec<Action> = pressable.iter().map(Action::Press).collect();
        actions.extend(sight.hero.can_level_up().then_some(Action::LevelUp));
        actions.push(Action::Hint);
        actions.extend(self.stall().map(|_| Action::Retire));
        actions.extend(self.in_lesson().then_some(Action::SkipLesson));
        for tile in pressable.filter(|tile| sight.is_in_doubt(tile)).iter() {
            let changes = Mark::all()
                .map(Some)
                .chain([None])
                .filter(|mark| *mark != self.marks[tile]);
            actions.extend(changes.map(|mark| Action::Mark { tile, mark }));
        }
        actions
    }

    fn apply(
        &mut self,
        at: Millis,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let (told, hearts) = (events.len(), self.hall.sight.hero.hearts);
        self.perform(action, events)?;
        self.deeds.note(at, hearts, &events[told..]);
        if self.in_lesson() && self.hall.ending.is_some() {
            self.leave_lesson(events)?;
        }
        Ok(())
    }

    fn view(&self) -> View {
        let Hall { sight, ending, .. } = &self.hall;
        let guided = self.in_lesson() && sight.hero.level < GUIDED_UNTIL_LEVEL;
        View {
            sight: if ending.is_some() {
                self.hall.unveiled()
            } else {
                sight.clone()
            },
            unveiled: if ending.is_some() {
                sight.hidden
            } else {
                TileSet::EMPTY
            },
            marks: self.marks.clone(),
            depth: if self.in_lesson() {
                Depth::Numbers
            } else {
                self.terms.depth
            },
            hint: self
                .hint
                .clone()
                .or_else(|| guided.then(|| Arc::new(self.work_out_hint()))),
            hints_taken: if self.in_lesson() {
                0
            } else {
                self.deeds.hints
            },
            stall: self.stall(),
            lesson: self.in_lesson(),
            began: self.deeds.began,
            latest: self.deeds.latest,
            ending: *ending,
            inquest: self.inquest.clone(),
            stamps: self.stamps(),
            toll: self.fare.map(|fare| fare.toll(self)),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = self.hall.ending?;
        let cause = match ending {
            Ending::Won { cleared: true } => "cleared the hall".to_owned(),
            Ending::Won { cleared: false } => "took the heartstone".to_owned(),
            Ending::Killed { by, .. } if by.is_mine() => "stepped on a mine".to_owned(),
            Ending::Killed { by, .. } => format!("slain by {}", by.with_article()),
            Ending::Retired => "ran out of hearts".to_owned(),
        };
        Some(Outcome {
            won: matches!(ending, Ending::Won { .. }),
            score: self.score(),
            cause,
        })
    }

    fn resign(&self) -> Outcome {
        Outcome {
            won: false,
            score: self.score(),
            cause: GAVE_UP.to_owned(),
        }
    }

    fn digest(&self, digest: &mut Digest) {
        self.hall.digest(digest);
        digest.number(self.in_lesson()).number(self.deeds.hints);
        for tile in self.hall.sight.shape().tiles.iter() {
            let rank = Mark::all()
                .zip(1u8..)
                .find(|(mark, _)| Some(*mark) == self.marks[tile]);
            digest.number(rank.map_or(0, |(_, rank)| rank));
        }
    }

    fn depth(&self) -> u32 {
        if self.in_lesson() {
            1
        } else {
            self.hall.sight.hero.level.into()
        }
    }

    fn report(&self) -> Report {
        crate::report::report(self)
    }

    fn cheat(&mut self, id: &str, argument: &str, events: &mut Vec<Event>) -> bool {
        crate::cheats::apply(self, id, argument, events).is_some()
    }

    fn shortcut(typed: &str) -> Option<Action> {
        text::shortcut(typed)
    }

    fn show(_rules: Rules, seed: Seed, options: &Options) -> Result<Showing, BadOptions> {
        Ok(text::show(&deal_great_hall(seed, options.difficulty())?))
    }

    fn codex() -> Vec<CodexEntry> {
        codex::entries()
    }

    fn check_content() -> Vec<String> {
        codex::faults()
    }
}
