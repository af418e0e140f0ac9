//! Sweeper behind the engine's traits.

mod about;
mod check;
mod editions;
mod help;

use engine::content::Source;
use engine::review::{Verdict, Vitals};
use engine::{
    About, BadOptions, BotSpec, Cheat, CodexEntry, Digest, Edition, EditionSpec, GAVE_UP, Game,
    Millis, Moment, Options, Outcome, Report, Seed, Showing, StageEntry, StageExit, Staged, Target,
    Verb,
};

use crate::content::Ruleset;
use crate::rules::options::{CUSTOM, HALL, LESSON, PUZZLE};
use crate::rules::{
    Action, Event, MODIFIERS, MOMENTS, Passport, Refusal, Sweeper, VERBS, cheats, report,
};
use crate::view::View;
use crate::{bots, review, text};

impl Game for Sweeper {
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Progress = Passport;
    type Ruleset = Ruleset;

    const ABOUT: &'static About = &about::ABOUT;
    const EDITIONS: &'static [Edition<Self>] = &editions::EDITIONS;
    const EXAMPLE_PACK: &'static [Source<'static>] = engine::sources!("content/example-pack": "pack.ron", "delve.ron", "palette.ron", "tools.ron");
    const BOTS: &'static [BotSpec<Self>] = bots::BOTS;

    fn start(ruleset: &'static Ruleset, seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        Self::deal(ruleset, seed, options)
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
        self.result()
    }

    fn resign(&self) -> Outcome {
        Outcome {
            won: false,
            score: self.score(),
            cause: GAVE_UP.to_owned(),
        }
    }

    fn digest(&self, digest: &mut Digest) {
        self.feed(digest);
    }

    fn depth(&self) -> u32 {
        self.level()
    }

    fn report(&self) -> Report {
        report(self)
    }

    fn is_practice(options: &Options) -> bool {
        matches!(options.get(HALL), CUSTOM | PUZZLE)
    }

    fn judge(&self, _at: Millis, action: Option<&Action>) -> Option<Verdict<Action>> {
        review::judge(self, *action?)
    }

    fn look_back(events: &[Event]) -> Option<Verdict<Action>> {
        review::look_back(events)
    }

    fn sequel(events: &[Event]) -> Option<String> {
        review::sequel(events)
    }

    fn is_note(action: &Action) -> bool {
        matches!(action, Action::Mark { .. })
    }

    fn vitals(&self) -> Vitals {
        review::vitals(self)
    }

    fn cheats(ruleset: &'static Ruleset) -> Vec<Cheat> {
        cheats::list(ruleset)
    }

    fn cheat(&mut self, id: &str, argument: &str, events: &mut Vec<Event>) -> bool {
        cheats::apply(self, id, argument, events).is_some()
    }

    fn shortcut(&self, typed: &str) -> Option<Action> {
        text::shortcut(typed)
    }

    fn show(
        ruleset: &'static Ruleset,
        seed: Seed,
        options: &Options,
    ) -> Result<Showing, BadOptions> {
        let game = Self::deal(ruleset, seed, &options.clone().with(LESSON, "off"))?;
        text::show(&game).map_err(|error| BadOptions::Value {
            key: "seed",
            cause: error.to_string(),
        })
    }

    fn codex(ruleset: &'static Ruleset) -> Vec<CodexEntry> {
        [text::codex(ruleset), ruleset.ladder.codex()].concat()
    }

    fn check_content(ruleset: &'static Ruleset, edition: &EditionSpec) -> Vec<String> {
        let mut faults = check::faults(ruleset, edition);
        faults.extend(ruleset.ladder.fault(edition));
        faults
    }
}

impl Staged for Sweeper {
    const MODIFIERS: &'static [&'static str] = MODIFIERS;
    const VERBS: &'static [Verb] = VERBS;
    const MOMENTS: &'static [Moment] = MOMENTS;

    fn start_stage(ruleset: &'static Ruleset, seed: Seed, entry: &StageEntry) -> Self {
        Self::deal_stage(ruleset, seed, entry)
    }

    fn stage_health(&self) -> u32 {
        self.journey_health()
    }

    fn stage_exit(&self) -> Option<StageExit> {
        self.exit()
    }

    fn targets(&self, verb: Verb) -> Result<Vec<Target>, String> {
        self.relic_targets(verb)
    }

    fn perform(&mut self, _at: Millis, verb: Verb, target: u32, events: &mut Vec<Event>) {
        self.work_relic(verb, target, events);
    }

    fn moments(&self, events: &[Event]) -> Vec<Moment> {
        self.moments_in(events)
    }
}
