//! Descent behind the engine's interface.

use engine::sim::{Figure, Study, Tally};
use engine::{
    About, BadOptions, BotSpec, CodexEntry, Competition, Digest, GAVE_UP, Game, Millis, NoProgress,
    Options, Outcome, Report, Rules, Seed, Showing,
};

use crate::content::{self, Relic};
use crate::rules::{self, Ending, Place};
use crate::{Action, Descent, Event, Kind, Refusal, View, about, bots, codex, view};

impl Game for Descent {
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    /// Heroes are unlocked by wins in the other games, which the profile keeps.
    type Progress = NoProgress;

    const ABOUT: &'static About = &about::ABOUT;
    const BOTS: &'static [BotSpec<Self>] = bots::BOTS;
    /// Only Temple's stages have a clock, and the other games hide things.
    const COMPETITION: Competition = Competition::TURNS;

    fn start(_rules: Rules, seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        Self::begin(seed, options)
    }

    fn actions(&self) -> Vec<Action> {
        let mut actions: Vec<Action> = match &self.place {
            _ if self.ending.is_some() => return Vec::new(),
            Place::Stage(stage) if stage.result.is_none() => return stage.guest.actions(),
            Place::Stage(_) => Vec::new(),
            Place::Fork => self.ways_on().iter().copied().map(Action::Enter).collect(),
            Place::Halt(halt) => (0..halt.offers.len() as u8).map(Action::Choose).collect(),
        };
        actions.push(Action::Onward);
        actions.retain(|action| self.check(*action).is_ok());
        actions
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

    fn outcome(&self) -> Option<Outcome> {
        Some(self.outcome_as(match self.ending.as_ref()? {
            Ending::Won => "defeated the Warden".to_owned(),
            Ending::Died(kind, cause) => format!("{cause} in {kind}"),
        }))
    }

    fn resign(&self) -> Outcome {
        self.outcome_as(GAVE_UP.to_owned())
    }

    fn digest(&self, digest: &mut Digest) {
        self.feed(digest);
    }

    fn depth(&self) -> u32 {
        self.stage_number()
    }

    fn report(&self) -> Report {
        self.summary()
    }

    fn is_practice(options: &Options) -> bool {
        !options.get(about::RELICS).is_empty()
    }

    fn deadline(&self) -> Option<Millis> {
        let stage = self.playing()?;
        Some(stage.began.saturating_add(stage.guest.game().due()?))
    }

    fn reach_deadline(&mut self, events: &mut Vec<Event>) {
        if let Some(stage) = self.stage_in_play() {
            stage.guest.reach_deadline(events);
            self.settle_if_over(events);
        }
    }

    fn cheat(&mut self, id: &str, argument: &str, events: &mut Vec<Event>) -> bool {
        self.apply_cheat(id, argument, events).is_some()
    }

    fn shortcut_here(&self, typed: &str) -> Option<Action> {
        let index = typed
            .parse::<u8>()
            .ok()
            .and_then(|number| number.checked_sub(1));
        match &self.place {
            Place::Stage(stage) if stage.result.is_none() => stage.guest.shortcut(typed),
            _ if typed == "o" => Some(Action::Onward),
            Place::Fork => index.map(Action::Enter),
            _ => index.map(Action::Choose),
        }
    }

    /// The whole map. Nothing on it is hidden.
    fn show(_rules: Rules, seed: Seed, options: &Options) -> Result<Showing, BadOptions> {
        let acts = Self::begin(seed, options)?.view().acts;
        Ok(Showing {
            json: serde_json::json!({ "acts": acts }),
            text: acts.iter().map(view::act_text).collect(),
        })
    }

    fn codex() -> Vec<CodexEntry> {
        codex::entries()
    }

    fn check_content() -> Vec<String> {
        content::faults()
    }

    fn sim_figures(tally: &Tally) -> Vec<Figure> {
        let deaths = Kind::ALL.map(|kind| {
            let there = tally
                .endings
                .iter()
                .filter(|(cause, _)| kind.is_named_in(cause));
            there.map(|(_, count)| count).sum::<u64>() as f64
        });
        let all = deaths.iter().sum::<f64>().max(1.0);
        let shares = DEATHS
            .into_iter()
            .zip(deaths)
            .map(|((key, label), deaths)| Figure {
                key,
                label,
                value: 100.0 * deaths / all,
            });
        let stages = tally.mean(rules::CLEARED) + tally.mean(rules::LOST);
        let pace = Figure {
            key: "minutes_a_stage",
            label: "Minutes a stage and its halt, at a person's pace",
            value: tally.per_run(tally.millis as f64) / 60_000.0 / stages.max(1.0),
        };
        shares.chain([pace]).collect()
    }

    fn sim_study() -> Option<Study> {
        Some(Study {
            option: about::RELICS,
            arms: Relic::dealt().map(|relic| relic.id.as_str()).collect(),
        })
    }
}

/// The simulator's figures, in the order of [`Kind::ALL`].
const DEATHS: [(&str, &str); 5] = [
    ("deaths_crypt", "Percent of deaths in Crypt"),
    ("deaths_cards", "Percent of deaths in Cards"),
    ("deaths_doors", "Percent of deaths in Doors"),
    ("deaths_sweeper", "Percent of deaths in Sweeper"),
    ("deaths_temple", "Percent of deaths in Temple"),
];
