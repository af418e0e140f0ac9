//! Doors behind the engine's traits.

mod about;
mod editions;
mod help;

use engine::content::Source;
use engine::review::{Verdict, Vitals};
use engine::sim::{Figure, Tally};
use engine::{
    About, BadOptions, BotSpec, Cheat, CodexEntry, Digest, Edition, EditionSpec, GAVE_UP, Game,
    Millis, Moment, Options, Outcome, Report, Seed, Showing, StageEntry, StageExit, Staged, Target,
    Verb,
};

use crate::content::{self, Ruleset};
use crate::rules::{self, Action, CLASS, Doors, Event, Refusal, Unlocks, WORLD};
use crate::view::View;
use crate::{bots, review, text};

impl Game for Doors {
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Progress = Unlocks;
    type Ruleset = Ruleset;

    const ABOUT: &'static About = &about::ABOUT;
    const EDITIONS: &'static [Edition<Self>] = &editions::EDITIONS;
    const EXAMPLE_PACK: &'static [Source<'static>] =
        engine::sources!("content/example-pack": "pack.ron", "monsters/keep.ron", "sprites.ron");
    const BOTS: &'static [BotSpec<Self>] = bots::BOTS;

    fn start(ruleset: &'static Ruleset, seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        Self::from_options(ruleset, seed, options)
    }

    fn actions(&self) -> Vec<Action> {
        let commands = self.legal_commands();
        commands.into_iter().map(Action::from).collect()
    }

    fn apply(
        &mut self,
        _at: Millis,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let command = action.resolve(self.ruleset)?;
        self.check(command)?;
        self.play(command, events);
        Ok(())
    }

    fn view(&self) -> View {
        View::of(self.redacted())
    }

    fn redacted(&self) -> Self {
        self.without_seed()
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = self.ending?;
        Some(Outcome {
            won: ending.is_win(),
            score: self.score(),
            cause: ending.cause(),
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
        self.feed(digest);
    }

    fn depth(&self) -> u32 {
        self.location.depth
    }

    fn report(&self) -> Report {
        rules::report(self)
    }

    fn judge(&self, _at: Millis, action: Option<&Action>) -> Option<Verdict<Action>> {
        review::judge(self, action?)
    }

    fn look_back(events: &[Event]) -> Option<Verdict<Action>> {
        review::look_back(events)
    }

    fn sequel(events: &[Event]) -> Option<String> {
        review::sequel(events)
    }

    fn vitals(&self) -> Vitals {
        review::vitals(self)
    }

    fn cheats(ruleset: &'static Ruleset) -> Vec<Cheat> {
        rules::cheats(ruleset)
    }

    fn cheat(&mut self, id: &str, argument: &str, events: &mut Vec<Event>) -> bool {
        rules::apply_cheat(self, id, argument, events).is_some()
    }

    fn shortcut(&self, typed: &str) -> Option<Action> {
        text::shortcut(&self.view(), typed)
    }

    fn show(
        ruleset: &'static Ruleset,
        seed: Seed,
        options: &Options,
    ) -> Result<Showing, BadOptions> {
        Self::start(ruleset, seed, options).map(text::show)
    }

    fn codex(ruleset: &'static Ruleset) -> Vec<CodexEntry> {
        [text::codex(ruleset), ruleset.ladder.codex()].concat()
    }

    fn check_content(ruleset: &'static Ruleset, edition: &EditionSpec) -> Vec<String> {
        let mut faults = content::faults(ruleset);
        faults.extend(edition.choices_fault(CLASS, ruleset.classes.ids()));
        faults.extend(edition.choices_fault(WORLD, ruleset.worlds.ids()));
        faults.extend(ruleset.ladder.fault(edition));
        faults
    }

    fn sim_figures(tally: &Tally) -> Vec<Figure> {
        bots::figures(tally)
    }
}

impl Staged for Doors {
    const MODIFIERS: &'static [&'static str] = rules::MODIFIERS;
    const VERBS: &'static [Verb] = rules::VERBS;
    const MOMENTS: &'static [Moment] = rules::MOMENTS;

    fn start_stage(ruleset: &'static Ruleset, seed: Seed, entry: &StageEntry) -> Self {
        Self::from_entry(ruleset, seed, entry)
    }

    fn stage_health(&self) -> u32 {
        self.journey_health()
    }

    fn stage_exit(&self) -> Option<StageExit> {
        self.exit()
    }

    fn targets(&self, verb: Verb) -> Result<Vec<Target>, String> {
        self.targets_of(verb).map_err(str::to_owned)
    }

    fn perform(&mut self, _at: Millis, verb: Verb, target: u32, events: &mut Vec<Event>) {
        self.carry_out(verb, target, events);
    }

    fn moments(&self, events: &[Event]) -> Vec<Moment> {
        rules::moments(events)
    }
}
