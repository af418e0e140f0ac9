//! A run's state, and its place in the engine.

use engine::sim::{Figure, Tally};
use engine::{
    About, BadOptions, BotSpec, CodexEntry, Competition, Difficulty, Digest, GAVE_UP, Game, Millis,
    Options, Outcome, Report, Rules, Seed, Showing,
};

use crate::chamber::Chamber;
use crate::content::{self, RULES, VASES, cycle_length};
use crate::ledger::{self, Ledger};
use crate::mode::Route;
use crate::stage::Hero;
use crate::{
    Action, Event, Lava, Mode, Refusal, Slide, Stars, View, Wager, about, bots, cheats, codex, text,
};

#[derive(Clone)]
pub struct Temple {
    pub(crate) seed: Seed,
    pub(crate) difficulty: Difficulty,
    pub(crate) route: Route,
    pub(crate) place: Place,
    pub(crate) cleared: u32,
    pub(crate) lava: Lava,
    /// How much ground a clear gains, in percent.
    pub(crate) pace: u32,
    pub(crate) caught: bool,
    pub(crate) mana: u32,
    pub(crate) oracle_cost: u32,
    pub(crate) score: u32,
    /// The time of the last action.
    pub(crate) now: Millis,
    pub(crate) ledger: Ledger,
    /// Whom a stage is played for.
    pub(crate) hero: Option<Hero>,
}

/// Where the sarcophagus is.
#[derive(Clone)]
pub(crate) enum Place {
    Chamber(Box<Chamber>),
    Shop(Option<Wager>),
    Outside,
}

impl Temple {
    pub(crate) fn new(seed: Seed, difficulty: Difficulty, route: Route) -> Self {
        let mut game = Self {
            seed,
            difficulty,
            route,
            place: Place::Outside,
            cleared: 0,
            lava: Lava::Absent,
            pace: RULES.lava.pace[&difficulty],
            caught: false,
            mana: 0,
            oracle_cost: 0,
            score: 0,
            now: 0,
            ledger: Ledger::default(),
            hero: None,
        };
        if game.route.mode().has_mana() {
            game.lava = Lava::Rising {
                arrives_at: RULES.lava.head_start,
            };
            game.mana = RULES.mana.start;
            game.oracle_cost = RULES.mana.oracle;
        }
        game.enter_next_chamber(&mut Vec::new());
        game
    }

    pub(crate) fn has_reached_shop(&self) -> bool {
        self.route.mode() == Mode::Endless && self.cleared >= cycle_length()
    }

    /// The cycle, counted from 0. A shop belongs to the one that it ends.
    pub(crate) fn cycle(&self) -> u32 {
        (self.depth() - 1) / cycle_length()
    }

    fn ending(&self, won: bool, cause: &str) -> Outcome {
        Outcome {
            won,
            score: self.score,
            cause: cause.to_owned(),
        }
    }
}

impl Game for Temple {
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Progress = Stars;

    const ABOUT: &'static About = &about::ABOUT;
    const BOTS: &'static [BotSpec<Self>] = bots::BOTS;
    const COMPETITION: Competition = Competition {
        against_clock: true,
        open_board: true,
    };

    fn start(_rules: Rules, seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        Ok(Self::new(
            seed,
            options.difficulty(),
            Route::from_options(seed, options)?,
        ))
    }

    fn actions(&self) -> Vec<Action> {
        match &self.place {
            _ if self.caught => Vec::new(),
            Place::Chamber(chamber) => {
                let slides = chamber
                    .board
                    .moves()
                    .map(|step| Action::Slide(Slide::of(&chamber.board, step)));
                let mut actions: Vec<Action> = slides.collect();
                if chamber.moves() > 0 {
                    actions.extend([Action::Undo, Action::Restart]);
                }
                if chamber.hint.is_none() && self.mana >= self.oracle_cost {
                    actions.push(Action::Oracle);
                }
                actions
            }
            Place::Shop(wager) => {
                let vases = (0..VASES.len() as u8).filter(|_| wager.is_none() && self.mana > 0);
                vases
                    .map(|vase| Action::Bet { vase })
                    .chain([Action::Leave])
                    .collect()
            }
            Place::Outside => Vec::new(),
        }
    }

    fn apply(
        &mut self,
        at: Millis,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match action {
            Action::Bet { vase } => self.bet(vase, events)?,
            Action::Leave => self.leave_shop(events)?,
            Action::Slide(slide) => self.slide(slide, events)?,
            Action::Undo => events.push(Event::Undid(self.chamber()?.undo()?)),
            Action::Restart => {
                self.chamber()?.restart()?;
                events.push(Event::Restarted);
            }
            Action::Oracle => self.ask_oracle(events)?,
        }
        self.settle_turn(at, events);
        Ok(())
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.place {
            _ if self.caught => Some(self.ending(self.has_reached_shop(), "caught by the lava")),
            Place::Outside => Some(self.ending(true, "walked free")),
            _ => None,
        }
    }

    fn resign(&self) -> Outcome {
        self.ending(self.has_reached_shop(), GAVE_UP)
    }

    fn digest(&self, digest: &mut Digest) {
        digest
            .number(self.cleared)
            .number(self.mana)
            .number(self.score)
            .number(self.caught)
            .number(self.ledger.hints);
        self.lava.digest(digest);
        match &self.place {
            Place::Chamber(chamber) => chamber.digest(digest),
            Place::Shop(wager) => {
                _ = digest
                    .text("shop")
                    .number(wager.map_or(-1, |wager| i64::from(wager.vase)))
            }
            Place::Outside => _ = digest.text("outside"),
        }
    }

    fn depth(&self) -> u32 {
        self.cleared + u32::from(matches!(self.place, Place::Chamber(_)))
    }

    fn report(&self) -> Report {
        ledger::report(self)
    }

    fn is_practice(options: &Options) -> bool {
        options.get("mode") != "endless"
    }

    fn deadline(&self) -> Option<Millis> {
        match self.lava {
            Lava::Rising { arrives_at } if !self.caught => Some(arrives_at),
            _ => None,
        }
    }

    fn reach_deadline(&mut self, events: &mut Vec<Event>) {
        self.now = self.deadline().unwrap_or(self.now);
        self.get_caught(events);
    }

    fn cheat(&mut self, id: &str, argument: &str, events: &mut Vec<Event>) -> bool {
        cheats::apply(self, id, argument, events).is_some()
    }

    fn shortcut(typed: &str) -> Option<Action> {
        text::shortcut(typed)
    }

    fn show(_rules: Rules, seed: Seed, options: &Options) -> Result<Showing, BadOptions> {
        let mut route = Route::from_options(seed, options)?;
        let count = route.length().unwrap_or(cycle_length());
        let deals: Vec<_> = (0..count).map(|cleared| route.deal(cleared)).collect();
        Ok(text::showing(&deals))
    }

    fn codex() -> Vec<CodexEntry> {
        codex::entries()
    }

    fn check_content() -> Vec<String> {
        content::check()
    }

    fn sim_figures(tally: &Tally) -> Vec<Figure> {
        let mean = |key, label, stat| Figure {
            key,
            label,
            value: tally.mean(stat),
        };
        let minutes = tally.per_run(tally.millis as f64) / 60_000.0;
        vec![
            mean("chambers", "chambers cleared", ledger::CHAMBERS),
            Figure {
                key: "minutes",
                label: "run time in minutes",
                value: minutes,
            },
            mean("mana_earned", "mana earned", ledger::MANA_EARNED),
            mean("mana_left", "mana left", ledger::MANA_LEFT),
            mean("hints", "hints bought", ledger::HINTS),
        ]
    }
}
