//! A debug run that can be put in any place.

use std::ops::{Deref, DerefMut};

use descent::{
    Action, Descent, DoorView, Event, HaltView, HandView, Kind, RelicView, Ruleset, Scene,
    StageView, View,
};
use engine::{Bot, BotSpec, Edition, Game, Move, Options, Refused, Rules, Run, Seat, Seed};

#[derive(Clone)]
pub struct DebugRun(Run<Descent>);

impl Deref for DebugRun {
    type Target = Run<Descent>;

    fn deref(&self) -> &Run<Descent> {
        &self.0
    }
}

impl DerefMut for DebugRun {
    fn deref_mut(&mut self) -> &mut Run<Descent> {
        &mut self.0
    }
}

pub const NEWEST: Rules = 2;

pub fn edition(rules: Rules) -> &'static Edition<Descent> {
    Edition::numbered(rules).unwrap()
}

pub fn ruleset(rules: Rules) -> &'static Ruleset {
    edition(rules).ruleset()
}

/// The ids of the relics that are dealt and sold.
pub fn relics(rules: Rules) -> Vec<&'static str> {
    Descent::sim_study(ruleset(rules)).unwrap().arms
}

/// The ids of the halts that a map may have.
pub fn sites(rules: Rules) -> Vec<String> {
    let mut cheats = Descent::cheats(ruleset(rules)).into_iter();
    cheats.find(|cheat| cheat.id == "halt").unwrap().arguments
}

impl DebugRun {
    pub fn new(seed: u64, options: &[(&str, &str)]) -> Self {
        Self::under(NEWEST, seed, options)
    }

    pub fn under(rules: Rules, seed: u64, options: &[(&str, &str)]) -> Self {
        Self::of(edition(rules), seed, options)
    }

    pub fn of(edition: &'static Edition<Descent>, seed: u64, options: &[(&str, &str)]) -> Self {
        let options: Options = options.iter().copied().collect();
        Self(Run::under(edition, Seed(seed), &options.with_debug()).unwrap())
    }

    /// With all the relics that a hero can hold, drawn by the seed.
    pub fn with_a_full_pack(seed: u64, options: &[(&str, &str)]) -> Self {
        let (mut run, mut ids) = (Self::new(seed, options), relics(NEWEST));
        Seed(seed).stream("pack", 0).shuffle(&mut ids);
        for id in &ids[..12] {
            run.cheat("relic", id);
        }
        run
    }

    pub fn at_halt(site: &str, seed: u64, options: &[(&str, &str)]) -> Self {
        let mut run = Self::new(seed, options);
        run.cheat("halt", site);
        run
    }

    /// In the first stage of a run, made one of this game.
    pub fn in_stage(kind: Kind, options: &[(&str, &str)]) -> Self {
        let mut run = Self::new(1, options);
        run.enter_stage(kind);
        run
    }

    pub fn view(&self) -> View {
        self.0.game().view()
    }

    pub fn attempt(&mut self, action: Action) -> Result<(), Refused> {
        self.0.play(self.0.log().millis(), action)
    }

    pub fn play(&mut self, action: Action) {
        self.attempt(action).unwrap();
    }

    /// The reason why it is refused, having checked that nothing changed.
    pub fn refusal(&mut self, action: Action) -> String {
        let state = |run: &Self| (run.check(), serde_json::to_string(&run.view()).unwrap());
        let before = state(self);
        let refused = self.attempt(action.clone()).unwrap_err();
        assert!(state(self) == before, "refusing `{action}` changed the run");
        refused.to_string()
    }

    pub fn cheat(&mut self, id: &str, argument: &str) {
        let (id, argument) = (id.to_owned(), argument.to_owned());
        self.0
            .act(self.0.log().millis(), Move::Cheat { id, argument })
            .unwrap();
    }

    /// Goes through the mildest of the next stage doors, with this game behind it.
    pub fn enter_stage(&mut self, kind: Kind) {
        self.cheat("stage", kind.about().id);
        let doors = self.doors().into_iter();
        let mildest = doors.min_by_key(|door| (door.node.danger, door.node.twist.is_some()));
        self.play(Action::Enter(mildest.unwrap().lane));
    }

    /// Clears any stage in hand and takes the last choice of each halt, up to the next fork or the end.
    pub fn pass(&mut self) {
        while self.0.outcome().is_none() {
            match self.view().scene {
                Scene::Fork(_) => return,
                Scene::Stage(stage) if stage.result.is_none() => self.cheat("clear", ""),
                _ => {
                    let last = self.0.game().actions().pop();
                    self.play(last.unwrap());
                }
            }
        }
    }

    pub fn bot(&self, name: &str) -> Box<dyn Bot<Descent>> {
        let stream = self.seed().stream("bot", self.log().len() as u32);
        (BotSpec::named(name).unwrap().make)(stream)
    }

    /// The bot makes one move, unless time acts first.
    pub fn step(&mut self, bot: &mut dyn Bot<Descent>) {
        let now = self.log().millis();
        let decision = bot.choose(Seat::new(self.game(), now)).unwrap();
        let at = now + decision.delay;
        if !self.0.pass_time(at) {
            self.0.play(at, decision.action).unwrap();
        }
    }

    /// A bot plays the stage in hand to its end, and this gives all that happened.
    pub fn finish_stage(&mut self, bot: &str) -> Vec<Event> {
        let (mut bot, mut events) = (self.bot(bot), Vec::new());
        while !self.has_just_ended_a_stage() {
            self.step(&mut *bot);
            events.extend_from_slice(self.events());
        }
        events
    }

    pub fn has_just_ended_a_stage(&self) -> bool {
        let mut events = self.events().iter();
        events.any(|event| matches!(event, Event::StageEnded { .. }))
    }

    /// The ids of the relics that acted by themselves in the last move, in order.
    pub fn triggered(&self) -> Vec<&'static str> {
        let ids = self.events().iter().filter_map(|event| match event {
            Event::Triggered(relic) => Some(relic.id),
            _ => None,
        });
        ids.collect()
    }

    pub fn hand(&self, id: &str) -> HandView {
        self.held(id).unwrap().hand.unwrap()
    }

    /// On its first target, if it has any.
    pub fn use_of(&self, id: &str) -> Action {
        let HandView { slot, targets, .. } = self.hand(id);
        let target = targets.first().map_or(0, |target| target.id);
        Action::Use { slot, target }
    }

    /// Plays at random, but for relics, until this one could be used.
    pub fn ready(&mut self, id: &str) {
        let mut bot = self.bot("random");
        while self.hand(id).refusal.is_some() {
            let mut step = self.clone();
            step.step(&mut *bot);
            if !matches!(step.events().first(), Some(Event::Used(_))) {
                *self = step;
            }
        }
    }

    pub fn doors(&self) -> Vec<DoorView> {
        match self.view().scene {
            Scene::Fork(doors) => doors,
            _ => panic!("not at a fork:\n{}", self.view()),
        }
    }

    pub fn stage(&self) -> StageView {
        match self.view().scene {
            Scene::Stage(stage) => *stage,
            _ => panic!("not in a stage:\n{}", self.view()),
        }
    }

    pub fn halt(&self) -> HaltView {
        match self.view().scene {
            Scene::Halt(halt) => halt,
            _ => panic!("not at a halt:\n{}", self.view()),
        }
    }

    pub fn choice(&self, label: &str) -> Action {
        let index = self
            .halt()
            .choices
            .iter()
            .position(|choice| choice.label == label);
        Action::Choose(index.unwrap() as u8)
    }

    pub fn held(&self, id: &str) -> Option<RelicView> {
        self.view()
            .relics
            .into_iter()
            .find(|relic| relic.badge.id == id)
    }

    pub fn health(&self) -> u32 {
        self.view().hero.health
    }

    pub fn gold(&self) -> u32 {
        self.view().hero.gold
    }
}

/// The view of the stage in hand, which is of this game.
macro_rules! game {
    ($run:expr, $game:ident) => {
        match $run.stage().game {
            descent::GameView::$game(view) => view,
            _ => panic!("not in a stage of {}", stringify!($game)),
        }
    };
}

pub(crate) use game;
