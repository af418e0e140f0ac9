//! Temple as the engine sees it.

mod about;
mod editions;
mod help;

use engine::content::Source;
use engine::review::{Verdict, Vitals};
use engine::sim::{Figure, Tally};
use engine::{
    About, BadOptions, BotSpec, CHALLENGE, Cheat, CodexEntry, Competition, Digest, Edition,
    EditionSpec, GAVE_UP, Game, Millis, Moment, Options, Outcome, Report, Seed, Showing,
    StageEntry, StageExit, Staged, Target, Verb,
};

use crate::content::{self, Ruleset};
use crate::rules::action::Action;
use crate::rules::event::Event;
use crate::rules::mode::Route;
use crate::rules::options::{BOARD, ENDLESS, MODE};
use crate::rules::progress::Stars;
use crate::rules::refusal::Refusal;
use crate::rules::stage::verbs;
use crate::rules::state::{Location, Temple};
use crate::rules::{cheats, report, stage};
use crate::text::{codex, shortcut, terminal};
use crate::view::View;
use crate::{bots, review};

impl Game for Temple {
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Progress = Stars;
    type Ruleset = Ruleset;

    const ABOUT: &'static About = &about::ABOUT;
    const EDITIONS: &'static [Edition<Self>] = &editions::EDITIONS;
    const EXAMPLE_PACK: &'static [Source<'static>] =
        engine::sources!("content/example-pack": "pack.ron", "path/legs.ron");
    const BOTS: &'static [BotSpec<Self>] = bots::BOTS;
    const COMPETITION: Competition = Competition {
        against_clock: true,
        open_board: true,
        daily_only: false,
    };

    fn start(ruleset: &'static Ruleset, seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        let route = Route::from_options(ruleset, seed, options)?;
        if options.challenge().is_some() && options.get(MODE) != ENDLESS {
            let (key, cause) = (CHALLENGE, format!("it needs `{MODE}={ENDLESS}`"));
            return Err(BadOptions::Value { key, cause });
        }
        let mut game = Self::before_first_room(ruleset, seed, options.difficulty(), route);
        game.submit_to(options);
        game.climb_on(&mut Vec::new());
        Ok(game)
    }

    fn actions(&self) -> Vec<Action> {
        self.legal_actions()
    }

    fn apply(
        &mut self,
        at: Millis,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.play(at, action, events)
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn redacted(&self) -> Self {
        self.without_secrets()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending()
    }

    fn resign(&self) -> Outcome {
        self.cut_short(GAVE_UP)
    }

    fn digest(&self, digest: &mut Digest) {
        self.feed(digest);
    }

    /// At the gates, the chamber that they lead to.
    fn depth(&self) -> u32 {
        self.chamber_number() + u32::from(matches!(self.location, Location::Gates(_)))
    }

    fn report(&self) -> Report {
        report::report(self)
    }

    fn won_at(&self) -> Option<Millis> {
        self.won_at
    }

    fn is_practice(options: &Options) -> bool {
        options.get(MODE) != ENDLESS || !options.get(BOARD).is_empty()
    }

    fn deadline(&self) -> Option<Millis> {
        self.lava_arrival()
    }

    fn reach_deadline(&mut self, events: &mut Vec<Event>) {
        self.let_lava_arrive(events);
    }

    fn judge(&self, at: Millis, action: Option<&Action>) -> Option<Verdict<Action>> {
        review::judge(self, at, action.copied())
    }

    fn look_back(events: &[Event]) -> Option<Verdict<Action>> {
        review::look_back(events)
    }

    fn vitals(&self) -> Vitals {
        review::vitals(self)
    }

    fn cheats(ruleset: &'static Ruleset) -> Vec<Cheat> {
        cheats::all(ruleset)
    }

    fn cheat(&mut self, id: &str, argument: &str, events: &mut Vec<Event>) -> bool {
        cheats::apply(self, id, argument, events).is_some()
    }

    fn shortcut(&self, typed: &str) -> Option<Action> {
        shortcut::parse(&self.view(), typed)
    }

    fn show(
        ruleset: &'static Ruleset,
        seed: Seed,
        options: &Options,
    ) -> Result<Showing, BadOptions> {
        let route = Route::from_options(ruleset, seed, options)?;
        Ok(terminal::showing(ruleset, &route.into_deals(ruleset)))
    }

    fn codex(ruleset: &'static Ruleset) -> Vec<CodexEntry> {
        [codex::entries(ruleset), ruleset.ladder.codex()].concat()
    }

    fn check_content(ruleset: &'static Ruleset, edition: &EditionSpec) -> Vec<String> {
        let mut faults = content::check(ruleset);
        faults.extend(ruleset.ladder.fault(edition));
        faults
    }

    fn sim_figures(tally: &Tally) -> Vec<Figure> {
        let mean = |key, label, stat| Figure {
            key,
            label,
            value: tally.mean(stat),
        };
        let minutes = tally.per_run(tally.millis as f64) / 60_000.0;
        vec![
            mean("chambers", "chambers cleared", report::CHAMBERS),
            Figure {
                key: "minutes",
                label: "run time in minutes",
                value: minutes,
            },
            mean("mana_earned", "mana earned", report::MANA_EARNED),
            mean("mana_left", "mana left", report::MANA_LEFT),
            mean("hints", "hints bought", report::HINTS),
        ]
    }
}

impl Staged for Temple {
    const MODIFIERS: &'static [&'static str] = stage::MODIFIERS;
    const VERBS: &'static [Verb] = verbs::VERBS;
    const MOMENTS: &'static [Moment] = verbs::MOMENTS;

    fn start_stage(ruleset: &'static Ruleset, seed: Seed, entry: &StageEntry) -> Self {
        Self::for_stage(ruleset, seed, entry)
    }

    fn stage_health(&self) -> u32 {
        self.health_left()
    }

    fn stage_exit(&self) -> Option<StageExit> {
        self.takings()
    }

    fn targets(&self, verb: Verb) -> Result<Vec<Target>, String> {
        self.targets_of(verb).map_err(str::to_owned)
    }

    fn perform(&mut self, at: Millis, verb: Verb, target: u32, events: &mut Vec<Event>) {
        self.carry_out(at, verb, target, events);
    }

    fn moments(&self, events: &[Event]) -> Vec<Moment> {
        verbs::moments(events)
    }
}
