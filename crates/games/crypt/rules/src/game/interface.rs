//! Crypt behind the engine's interface.

use engine::sim::{Figure, Tally};
use engine::{
    About, BadOptions, BotSpec, CodexEntry, Digest, GAVE_UP, Game, Millis, NoProgress, Options,
    Outcome, Report, Rules, Seed, Showing,
};
use grid::Dir;

use crate::rules::Course;
use crate::{Action, Crypt, Event, Refusal, View, about, bots, content, show};

impl Game for Crypt {
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Progress = NoProgress;

    const ABOUT: &'static About = &about::ABOUT;
    const BOTS: &'static [BotSpec<Self>] = bots::BOTS;

    fn start(_rules: Rules, seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        Ok(Self::begin(seed, Course::from_options(options)?))
    }

    fn actions(&self) -> Vec<Action> {
        let cards = self
            .offers
            .first()
            .map_or(0, |offer| offer.wares.len() as u8);
        let turns = Dir::ALL
            .map(Action::Move)
            .into_iter()
            .chain([Action::Wait, Action::Drink]);
        let all = turns.chain((0..cards).map(Action::Choose));
        all.filter(|action| self.ending.is_none() && self.check(*action).is_ok())
            .collect()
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
        View::of(self)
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
        self.summary()
    }

    fn cheat(&mut self, id: &str, argument: &str, events: &mut Vec<Event>) -> bool {
        self.telling(events, |crypt| crypt.apply_cheat(id, argument))
            .is_some()
    }

    fn shortcut(typed: &str) -> Option<Action> {
        Action::from_shortcut(typed)
    }

    fn show(_rules: Rules, seed: Seed, options: &Options) -> Result<Showing, BadOptions> {
        Ok(show::show(seed, &Course::from_options(options)?))
    }

    fn codex() -> Vec<CodexEntry> {
        content::codex()
    }

    fn check_content() -> Vec<String> {
        content::faults()
    }

    fn sim_figures(tally: &Tally) -> Vec<Figure> {
        vec![Figure {
            key: "minutes",
            label: "Minutes a run, at a person's pace",
            value: tally.per_run(tally.millis as f64) / 60_000.0,
        }]
    }
}
