//! Descent behind the engine's interface.

mod about;
mod editions;
mod figures;
mod finale;
mod help;

use engine::content::Source;
use engine::review::{Verdict, Vitals};
use engine::sim::{Figure, Study, Tally};
use engine::{
    About, BadOptions, BotSpec, Cheat, CodexEntry, Competition, Digest, Edition, EditionSpec, Game,
    Millis, NoProgress, Options, Outcome, Report, Seed, Showing,
};

use crate::content::{self, Ruleset};
use crate::rules::{self, Action, Descent, Event, HERO, RELICS, Refusal};
use crate::view::View;
use crate::{bots, review, text};

impl Game for Descent {
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    /// Heroes are unlocked by wins in the other games, which the profile keeps.
    type Progress = NoProgress;
    type Ruleset = Ruleset;

    const ABOUT: &'static About = &about::ABOUT;
    const EDITIONS: &'static [Edition<Self>] = &editions::EDITIONS;
    const EXAMPLE_PACK: &'static [Source<'static>] =
        engine::sources!("content/example-pack": "pack.ron", "events.ron");
    const BOTS: &'static [BotSpec<Self>] = bots::BOTS;
    /// A perfect solver pays nothing in the puzzles.
    const REFERENCE_BOT: &'static str = bots::HASTY;
    /// Only Temple's stages have a clock, and the other games hide things.
    const COMPETITION: Competition = Competition::TURNS;

    fn start(ruleset: &'static Ruleset, seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        Self::begin(ruleset, seed, options)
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
        self.perform(at, action, events)
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn redacted(&self) -> Self {
        self.without_secrets()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.final_outcome()
    }

    fn resign(&self) -> Outcome {
        self.resignation()
    }

    fn digest(&self, digest: &mut Digest) {
        self.feed(digest);
    }

    fn depth(&self) -> u32 {
        self.stage_number()
    }

    fn report(&self) -> Report {
        rules::report(self)
    }

    fn is_practice(options: &Options) -> bool {
        !options.get(RELICS).is_empty()
    }

    fn deadline(&self) -> Option<Millis> {
        self.stage_deadline()
    }

    fn reach_deadline(&mut self, events: &mut Vec<Event>) {
        self.reach_stage_deadline(events);
    }

    fn judge(&self, at: Millis, action: Option<&Action>) -> Option<Verdict<Action>> {
        review::judge(self, at, action)
    }

    fn look_back(events: &[Event]) -> Option<Verdict<Action>> {
        review::look_back(events)
    }

    fn sequel(events: &[Event]) -> Option<String> {
        review::sequel(events)
    }

    fn is_note(action: &Action) -> bool {
        review::is_note(action)
    }

    fn vitals(&self) -> Vitals {
        review::vitals(self)
    }

    fn cheats(ruleset: &'static Ruleset) -> Vec<Cheat> {
        rules::cheats(ruleset)
    }

    fn cheat(&mut self, id: &str, argument: &str, events: &mut Vec<Event>) -> bool {
        self.apply_cheat(id, argument, events).is_some()
    }

    fn shortcut(&self, typed: &str) -> Option<Action> {
        text::shortcut(self, typed)
    }

    fn show(
        ruleset: &'static Ruleset,
        seed: Seed,
        options: &Options,
    ) -> Result<Showing, BadOptions> {
        let view = Self::begin(ruleset, seed, options)?.view();
        Ok(text::showing(&view))
    }

    fn codex(ruleset: &'static Ruleset) -> Vec<CodexEntry> {
        [text::codex(ruleset), ruleset.ladder.codex()].concat()
    }

    fn check_content(ruleset: &'static Ruleset, edition: &EditionSpec) -> Vec<String> {
        let mut faults = content::faults(ruleset, rules::abilities);
        faults.extend(edition.choices_fault(HERO, ruleset.heroes.ids()));
        faults.extend(ruleset.ladder.fault(edition));
        faults
    }

    fn sim_figures(tally: &Tally) -> Vec<Figure> {
        figures::figures(tally)
    }

    fn sim_study(ruleset: &'static Ruleset) -> Option<Study> {
        let ids = ruleset.dealt_relics().map(|relic| relic.get().id.as_str());
        Some(Study {
            option: RELICS,
            arms: ids.collect(),
        })
    }
}
