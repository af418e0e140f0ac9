//! Cards behind the engine's interface.

mod about;
pub mod career;
mod check;
mod editions;
mod help;

use engine::content::Source;
use engine::review::{Verdict, Vitals, skirmish};
use engine::sim::{Figure, Tally};
use engine::{
    About, BadOptions, BotSpec, Cheat, CodexEntry, Digest, Edition, EditionSpec, GAVE_UP, Game,
    Millis, Moment, Options, Outcome, Report, Seed, Showing, StageEntry, StageExit, Staged, Target,
    Verb,
};

pub use self::editions::on_loan;
use crate::content::Ruleset;
use crate::rules::{
    Action, Cards, Course, Event, MODIFIERS, MOMENTS, Refusal, Stash, VERBS, cheats, moments,
    report,
};
use crate::view::View;
use crate::{bots, review, text};

impl Game for Cards {
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Progress = Stash;
    type Ruleset = Ruleset;

    const ABOUT: &'static About = &about::ABOUT;
    const EDITIONS: &'static [Edition<Self>] = &editions::EDITIONS;
    const EXAMPLE_PACK: &'static [Source<'static>] = engine::sources!("content/example-pack": "pack.ron", "cards.ron", "sprites.ron", "tuning.ron");
    const BOTS: &'static [BotSpec<Self>] = bots::BOTS;

    fn start(ruleset: &'static Ruleset, seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        let course = Course::from_options(ruleset, options)?;
        Ok(Self::begin(ruleset, seed, course))
    }

    fn actions(&self) -> Vec<Action> {
        if self.ending.is_some() {
            Vec::new()
        } else {
            self.legal_actions()
        }
    }

    fn apply(
        &mut self,
        _at: Millis,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.telling(events, |game| game.perform(action))
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn redacted(&self) -> Self {
        self.without_secrets()
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(self.outcome_as(self.ending?.cause()))
    }

    fn resign(&self) -> Outcome {
        self.outcome_as(GAVE_UP.to_owned())
    }

    fn digest(&self, digest: &mut Digest) {
        self.feed(digest);
    }

    fn depth(&self) -> u32 {
        self.deeds.rooms
    }

    fn report(&self) -> Report {
        report(self)
    }

    fn judge(&self, _at: Millis, action: Option<&Action>) -> Option<Verdict<Action>> {
        skirmish::judge(self, action?)
    }

    fn look_back(events: &[Event]) -> Option<Verdict<Action>> {
        review::look_back(events)
    }

    fn vitals(&self) -> Vitals {
        review::vitals(self)
    }

    fn cheats(ruleset: &'static Ruleset) -> Vec<Cheat> {
        cheats(ruleset)
    }

    fn cheat(&mut self, id: &str, argument: &str, events: &mut Vec<Event>) -> bool {
        let applied = self.telling(events, |game| game.apply_cheat(id, argument));
        applied.is_some()
    }

    fn shortcut(&self, typed: &str) -> Option<Action> {
        text::shortcut(typed, !self.prompts.is_empty())
    }

    fn explore(&self) -> Result<Vec<Action>, &'static str> {
        crate::controls::explore(self)
    }

    fn show(
        ruleset: &'static Ruleset,
        seed: Seed,
        options: &Options,
    ) -> Result<Showing, BadOptions> {
        let course = Course::from_options(ruleset, options)?;
        Ok(text::show(ruleset, seed, &course.plan))
    }

    fn codex(ruleset: &'static Ruleset) -> Vec<CodexEntry> {
        [text::codex(ruleset), ruleset.ladder.codex()].concat()
    }

    fn check_content(ruleset: &'static Ruleset, edition: &EditionSpec) -> Vec<String> {
        let mut faults = check::faults(ruleset, edition);
        faults.extend(ruleset.ladder.fault(edition));
        faults
    }

    fn sim_figures(tally: &Tally) -> Vec<Figure> {
        bots::figures(tally)
    }
}

impl Staged for Cards {
    const MODIFIERS: &'static [&'static str] = MODIFIERS;
    const VERBS: &'static [Verb] = VERBS;
    const MOMENTS: &'static [Moment] = MOMENTS;

    fn start_stage(ruleset: &'static Ruleset, seed: Seed, entry: &StageEntry) -> Self {
        Self::begin_stage(ruleset, seed, entry)
    }

    fn stage_health(&self) -> u32 {
        self.hero.health as u32
    }

    fn stage_exit(&self) -> Option<StageExit> {
        self.exit()
    }

    fn targets(&self, verb: Verb) -> Result<Vec<Target>, String> {
        self.targets_of(verb).map_err(str::to_owned)
    }

    fn perform(&mut self, _at: Millis, verb: Verb, target: u32, events: &mut Vec<Event>) {
        self.telling(events, |game| game.use_verb(verb, target));
    }

    fn moments(&self, events: &[Event]) -> Vec<Moment> {
        moments(events)
    }
}
