//! The finale behind the engine's interface, so that Descent hosts it as it hosts the five games.

use engine::review::Verdict;
use engine::{
    About, BadOptions, BotSpec, CodexEntry, Digest, Edition, EditionSpec, GAVE_UP, Game, Millis,
    Moment, NoProgress, OptionSpec, Options, Outcome, Report, Seed, Showing, StageEntry, StageExit,
    Staged, Target, Verb,
};

use crate::content::FINALE;
use crate::content::finale::Ruleset;
use crate::rules::finale::{self, Action, Event, Finale, Refusal};
use crate::view::finale::View;
use crate::{bots, review, text};

/// For a duel outside a journey.
const FRESH_HEALTH: u32 = 40;

static EDITIONS: [Edition<Finale>; 1] = [Edition::new(&EditionSpec {
    rules: 1,
    options: &[OptionSpec::DIFFICULTY],
    hero: None,
    help: &[],
    files: engine::sources!("content/2": "finale.ron"),
})];

impl Game for Finale {
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Progress = NoProgress;
    type Ruleset = Ruleset;

    const ABOUT: &'static About = &FINALE;
    const EDITIONS: &'static [Edition<Self>] = &EDITIONS;
    const BOTS: &'static [BotSpec<Self>] = bots::finale::BOTS;

    fn start(ruleset: &'static Ruleset, seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        let entry = StageEntry {
            health: FRESH_HEALTH,
            max_health: FRESH_HEALTH,
            difficulty: options.difficulty(),
            ..StageEntry::default()
        };
        Ok(Self::begin(ruleset, seed, &entry))
    }

    fn actions(&self) -> Vec<Action> {
        self.legal_actions()
    }

    fn apply(&mut self, _: Millis, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.play(action, events)
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn redacted(&self) -> Self {
        self.without_secrets()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| match self.hits_left() {
            0 => self.ending("broke the Warden"),
            _ => self.ending("struck down by the Warden"),
        })
    }

    fn resign(&self) -> Outcome {
        self.ending(GAVE_UP)
    }

    fn digest(&self, digest: &mut Digest) {
        self.feed(digest);
    }

    fn depth(&self) -> u32 {
        self.hits + 1
    }

    fn report(&self) -> Report {
        Report::default()
    }

    fn judge(&self, _at: Millis, action: Option<&Action>) -> Option<Verdict<Action>> {
        review::judge_finale(self, *action?)
    }

    fn shortcut(&self, typed: &str) -> Option<Action> {
        text::finale::shortcut(typed)
    }

    fn show(
        ruleset: &'static Ruleset,
        seed: Seed,
        options: &Options,
    ) -> Result<Showing, BadOptions> {
        let view = Self::start(ruleset, seed, options)?.view();
        Ok(Showing {
            json: serde_json::json!(view),
            text: view.to_string(),
        })
    }

    fn codex(_: &'static Ruleset) -> Vec<CodexEntry> {
        Vec::new()
    }

    fn check_content(ruleset: &'static Ruleset, _: &EditionSpec) -> Vec<String> {
        finale::unproved_boards(ruleset)
    }
}

impl Staged for Finale {
    const MODIFIERS: &'static [&'static str] = finale::MODIFIERS;
    const VERBS: &'static [Verb] = finale::VERBS;
    const MOMENTS: &'static [Moment] = finale::MOMENTS;

    fn start_stage(ruleset: &'static Ruleset, seed: Seed, entry: &StageEntry) -> Self {
        Self::begin(ruleset, seed, entry)
    }

    fn stage_health(&self) -> u32 {
        self.health
    }

    fn stage_exit(&self) -> Option<StageExit> {
        self.exit()
    }

    fn targets(&self, verb: Verb) -> Result<Vec<Target>, String> {
        self.targets_of(verb).map_err(str::to_owned)
    }

    fn perform(&mut self, _: Millis, verb: Verb, target: u32, events: &mut Vec<Event>) {
        self.carry_out(verb, target, events);
    }

    fn moments(&self, events: &[Event]) -> Vec<Moment> {
        finale::moments(events)
    }
}
