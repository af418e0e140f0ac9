//! Cards behind the engine's interface.

use engine::sim::{Figure, Tally};
use engine::{
    About, BadOptions, BotSpec, CodexEntry, Digest, GAVE_UP, Game, Millis, Options, Outcome,
    Report, Rules, Seed, Showing,
};

use crate::rules::Course;
use crate::{Action, Cards, Event, Refusal, Stash, View, about, bots, content, show};

impl Game for Cards {
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Progress = Stash;

    const ABOUT: &'static About = &about::ABOUT;
    const BOTS: &'static [BotSpec<Self>] = bots::BOTS;

    fn start(_rules: Rules, seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        Ok(Self::begin(seed, Course::from_options(options)?))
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
        self.summary()
    }

    fn cheat(&mut self, id: &str, argument: &str, events: &mut Vec<Event>) -> bool {
        self.telling(events, |game| game.apply_cheat(id, argument))
            .is_some()
    }

    fn shortcut(typed: &str) -> Option<Action> {
        Action::from_shortcut(typed)
    }

    fn show(_rules: Rules, seed: Seed, options: &Options) -> Result<Showing, BadOptions> {
        Ok(show::show(seed, &Course::from_options(options)?.plan))
    }

    fn codex() -> Vec<CodexEntry> {
        content::codex()
    }

    fn check_content() -> Vec<String> {
        content::faults()
    }

    fn sim_figures(tally: &Tally) -> Vec<Figure> {
        let minutes = Figure {
            key: "minutes",
            label: "Minutes an expedition, at a person's pace",
            value: tally.per_run(tally.millis as f64) / 60_000.0,
        };
        let walk = tally.stats.contains_key(bots::MEDIAN_WALK).then(|| Figure {
            key: "median_walk",
            label: "Median steps between enemies, averaged over runs",
            value: tally.mean(bots::MEDIAN_WALK),
        });
        [minutes].into_iter().chain(walk).collect()
    }
}
