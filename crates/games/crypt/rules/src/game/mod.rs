//! Crypt behind the engine's interface.

mod about;
mod editions;
mod help;

use engine::content::Source;
use engine::review::{Verdict, Vitals};
use engine::sim::{Figure, Tally};
use engine::{
    About, BadOptions, BotSpec, Cheat, CodexEntry, Digest, Edition, EditionSpec, GAVE_UP, Game,
    Millis, Moment, NoProgress, Options, Outcome, Report, Seed, Showing, StageEntry, StageExit,
    Staged, Target, Verb,
};

use crate::content::{self, Ruleset};
use crate::rules::{self, Action, Course, Crypt, Event, HERO_KEY, Refusal, SIZE_KEY};
use crate::view::View;
use crate::{bots, review, text};

impl Game for Crypt {
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Progress = NoProgress;
    type Ruleset = Ruleset;

    const ABOUT: &'static About = &about::ABOUT;
    const EDITIONS: &'static [Edition<Self>] = &editions::EDITIONS;
    const EXAMPLE_PACK: &'static [Source<'static>] = engine::sources!("content/example-pack": "pack.ron", "bands.ron", "enemies.ron", "sprites.ron");
    const BOTS: &'static [BotSpec<Self>] = bots::BOTS;

    fn start(ruleset: &'static Ruleset, seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        let mut crypt = Self::begin(ruleset, seed, Course::from_options(ruleset, options)?);
        if options.challenge().is_some() {
            crypt.outfit(options);
        }
        Ok(crypt)
    }

    fn actions(&self) -> Vec<Action> {
        self.legal_actions()
    }

    fn apply(
        &mut self,
        _at: Millis,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check(action)?;
        self.telling(events, |crypt| crypt.perform(action));
        Ok(())
    }

    fn view(&self) -> View {
        View::of(self.known()).with_costs()
    }

    fn redacted(&self) -> Self {
        self.known()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.final_outcome()
    }

    fn resign(&self) -> Outcome {
        self.outcome_for(GAVE_UP.to_owned())
    }

    fn digest(&self, digest: &mut Digest) {
        self.feed(digest);
    }

    fn depth(&self) -> u32 {
        self.floor.number as u32
    }

    fn report(&self) -> Report {
        rules::report(self)
    }

    fn judge(&self, _at: Millis, action: Option<&Action>) -> Option<Verdict<Action>> {
        review::judge(self, *action?)
    }

    fn look_back(events: &[Event]) -> Option<Verdict<Action>> {
        review::look_back(events)
    }

    fn vitals(&self) -> Vitals {
        review::vitals(self)
    }

    fn cheats(ruleset: &'static Ruleset) -> Vec<Cheat> {
        rules::cheats(ruleset)
    }

    fn cheat(&mut self, id: &str, argument: &str, events: &mut Vec<Event>) -> bool {
        let applied = self.telling(events, |crypt| crypt.apply_cheat(id, argument));
        applied.is_some()
    }

    fn shortcut(&self, typed: &str) -> Option<Action> {
        text::shortcut(self, typed)
    }

    fn explore(&self) -> Result<Vec<Action>, &'static str> {
        crate::controls::explore(self)
    }

    fn show(
        ruleset: &'static Ruleset,
        seed: Seed,
        options: &Options,
    ) -> Result<Showing, BadOptions> {
        Ok(text::show(
            ruleset,
            seed,
            &Course::from_options(ruleset, options)?,
        ))
    }

    fn codex(ruleset: &'static Ruleset) -> Vec<CodexEntry> {
        [text::codex(ruleset), ruleset.ladder.codex()].concat()
    }

    fn check_content(ruleset: &'static Ruleset, edition: &EditionSpec) -> Vec<String> {
        let sizes = ruleset.tuning.sizes.iter().map(|size| &size.id);
        let mut faults = content::faults(ruleset);
        faults.extend(edition.choices_fault(SIZE_KEY, sizes));
        if ruleset.has_room_fights() {
            faults.extend(edition.choices_fault(HERO_KEY, ruleset.heroes.ids()));
        }
        faults.extend(ruleset.ladder.fault(edition));
        for twist in &ruleset.twists {
            if !rules::MODIFIERS.contains(&twist.id.as_str()) {
                faults.push(format!("twist `{}` is not among the modifiers", twist.id));
            }
        }
        faults
    }

    fn sim_figures(tally: &Tally) -> Vec<Figure> {
        let percent = |part: f64, whole: f64| 100.0 * part / whole.max(f64::MIN_POSITIVE);
        let actions = tally.per_run(tally.actions as f64);
        let figure = |key, label, value| Figure { key, label, value };
        let mut figures = vec![
            figure(
                "minutes",
                "Minutes a run, at a person's pace",
                tally.per_run(tally.millis as f64) / 60_000.0,
            ),
            figure(
                "felled",
                "Percent of kills by the ground or another enemy",
                percent(tally.mean("enemies_felled"), tally.mean("enemies_slain")),
            ),
        ];
        // Only the game's own bots count what they see.
        if tally.stats.contains_key(bots::ALONE) {
            figures.extend([
                figure(
                    "alone",
                    "Percent of actions with no enemy in sight",
                    percent(tally.mean(bots::ALONE), actions),
                ),
                figure(
                    "crowded",
                    "Percent of actions with three or more in sight",
                    percent(tally.mean(bots::CROWDED), actions),
                ),
            ]);
        }
        figures
    }
}

impl Staged for Crypt {
    const MODIFIERS: &'static [&'static str] = rules::MODIFIERS;
    const VERBS: &'static [Verb] = rules::VERBS;
    const MOMENTS: &'static [Moment] = rules::MOMENTS;

    fn start_stage(ruleset: &'static Ruleset, seed: Seed, entry: &StageEntry) -> Self {
        Self::begin_stage(ruleset, seed, entry)
    }

    fn stage_health(&self) -> u32 {
        self.journey_health()
    }

    fn stage_exit(&self) -> Option<StageExit> {
        self.takings()
    }

    fn targets(&self, verb: Verb) -> Result<Vec<Target>, String> {
        self.verb_targets(verb).map_err(str::to_owned)
    }

    fn perform(&mut self, _at: Millis, verb: Verb, target: u32, events: &mut Vec<Event>) {
        self.telling(events, |crypt| crypt.do_verb(verb, target));
    }

    fn moments(&self, events: &[Event]) -> Vec<Moment> {
        rules::moments_of(events)
    }
}
