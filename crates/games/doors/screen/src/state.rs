//! What the screen shows, which lags behind the run for as long as a door's scene is playing.

use std::sync::Arc;

use doors::{Action, Doors, Event, Fight, Hero, Item, Monster, Rank, View};
use leptos::prelude::*;
use ui::dom::{self, Timer};
use ui::{Table, feel};

use crate::feedback;

const WALK_MILLIS: f64 = 220.0;
const FIGHT_MILLIS: f64 = 1300.0;
const BOSS_FIGHT_MILLIS: f64 = 2000.0;
/// However short the fight, one beat lasts no longer than this. A wound takes two beats.
const LONGEST_BEAT_MILLIS: f64 = 170.0;
/// Quicker blows than this are played several at a time.
const FRAME_MILLIS: f64 = 40.0;
const VERDICT_MILLIS: f64 = 320.0;
/// A tap meant to skip a scene must not open the door that has just come up under it.
const TAP_GUARD_MILLIS: f64 = 220.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Pack,
    Recipes,
    Character,
    Door(u8),
    LastFight,
}

impl Panel {
    pub fn from_key(key: &str) -> Option<Self> {
        match key {
            "b" => Some(Self::Pack),
            "r" => Some(Self::Recipes),
            "c" => Some(Self::Character),
            "l" => Some(Self::LastFight),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub struct Bout {
    pub monster: &'static Monster,
    pub fight: Fight,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scene {
    Choosing,
    Walking(u8),
    /// So many blows of the bout have been struck.
    Fighting(usize),
}

#[derive(Clone, Copy)]
pub struct Director {
    pub table: Table<Doors>,
    pub scene: RwSignal<Scene>,
    /// The fight being played, or else the one behind the last door.
    pub bout: RwSignal<Option<Arc<Bout>>>,
    /// What was last found, lying on the floor.
    pub spoils: RwSignal<Vec<Item>>,
    pub panel: RwSignal<Option<Panel>>,
    /// The item that the pack describes.
    pub selected: RwSignal<Option<Item>>,
    /// The last door was opened while it had the focus, which the next room's first door then takes.
    pub passes_focus: StoredValue<bool>,
    /// The action under the mouse or the focus, whose effect the doors show.
    considered: RwSignal<Option<Action>>,
    shown: RwSignal<Arc<View>>,
    /// What is to be shown once the scene is over.
    pending: StoredValue<Option<(Vec<Event>, Arc<View>)>>,
    scene_ended_at: StoredValue<f64>,
    timer: Timer,
}

impl Director {
    pub fn new(table: Table<Doors>) -> Self {
        let director = Self {
            table,
            scene: RwSignal::new(Scene::Choosing),
            bout: RwSignal::new(None),
            spoils: RwSignal::new(Vec::new()),
            panel: RwSignal::new(None),
            selected: RwSignal::new(None),
            passes_focus: StoredValue::new(false),
            considered: RwSignal::new(None),
            shown: RwSignal::new(table.peek()),
            pending: StoredValue::new(None),
            scene_ended_at: StoredValue::new(f64::MIN),
            timer: Timer::default(),
        };
        table.on_events(move |events, _| director.begin(events));
        director
    }

    /// Tracked.
    pub fn view(self) -> Arc<View> {
        self.shown.get()
    }

    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&View) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| part(&self.view()))
    }

    /// The hero's sprite and name: the journey's in a stage, and otherwise their class's.
    pub fn figure(self) -> (String, String) {
        let class = self.shown.read_untracked().hero.class;
        match self.table.journey() {
            Some(journey) => (journey.hero.to_owned(), journey.hero_name.to_owned()),
            None => (class.sprite(), class.name.clone()),
        }
    }

    /// The hero as they would be after the action under consideration. Tracked.
    pub fn foreseen(self) -> Option<Hero> {
        self.view().preview(self.considered.get()?)
    }

    pub fn consider(self, action: Option<Action>) {
        self.considered.set(action);
    }

    /// Tracked.
    pub fn allows(self, action: Action) -> bool {
        !self.table.is_watching() && !self.table.ended().get() && self.view().check(action).is_ok()
    }

    pub fn act(self, action: Action) {
        self.finish();
        self.table.act(action);
    }

    /// While a scene plays the next doors are unseen, so asking for one only ends the scene.
    pub fn open_door(self, index: u8) {
        self.passes_focus
            .set_value(crate::doorway::focused().is_some());
        if !self.finish() {
            self.table.act(Action::Open(index));
        }
    }

    pub fn tap_door(self, index: u8) {
        if dom::now() - self.scene_ended_at.get_value() > TAP_GUARD_MILLIS {
            self.open_door(index);
        }
    }

    pub fn show(self, panel: Panel) {
        self.finish();
        let has_subject = match panel {
            Panel::Door(index) => usize::from(index) < self.table.peek().room.doors.len(),
            Panel::LastFight => self.bout.with_untracked(Option::is_some),
            _ => true,
        };
        if has_subject {
            sound_web::effect("ui.open");
            self.consider(None);
            self.panel.set(Some(panel));
        }
    }

    pub fn show_item(self, item: Item) {
        self.selected.set(Some(item));
        self.show(Panel::Pack);
    }

    pub fn close(self) {
        self.consider(None);
        self.panel.set(None);
    }

    /// Ends the scene that is playing, and says whether there was one.
    pub fn finish(self) -> bool {
        let Some((events, view)) = self.pending.try_update_value(Option::take).flatten() else {
            return false;
        };
        self.timer.cancel();
        if self.scene.get_untracked() != Scene::Choosing {
            self.scene_ended_at.set_value(dom::now());
            self.scene.set(Scene::Choosing);
        }
        let found = events.iter().filter_map(|event| match event {
            Event::Found { item, .. } => Some(*item),
            _ => None,
        });
        let found: Vec<Item> = found.collect();
        if !found.is_empty() || matches!(events.first(), Some(Event::Opened(_))) {
            self.spoils.set(found);
        }
        if !view.offer.is_empty() {
            self.close();
        }
        self.shown.set(view);
        feedback::answer(self.table, &events);
        true
    }

    fn begin(self, events: &[Event]) {
        self.finish();
        self.pending
            .set_value(Some((events.to_vec(), self.table.peek())));
        let Some(&Event::Opened(index)) = events.first() else {
            self.finish();
            return;
        };
        let bout = events.iter().find_map(|event| match event {
            Event::Fought { monster, fight } => Some(Arc::new(Bout {
                monster,
                fight: fight.clone(),
            })),
            _ => None,
        });
        self.bout.set(bout);
        self.close();
        sound_web::effect("doors.open");
        if feel::scaled(WALK_MILLIS) == 0.0 {
            self.finish();
            return;
        }
        self.scene.set(Scene::Walking(index));
        self.timer
            .start(feel::scaled(WALK_MILLIS), move || self.strike(0));
    }

    /// Shows the fight after `struck` blows, and waits for as long as the next ones deserve.
    fn strike(self, struck: usize) {
        let Some(bout) = self.bout.get_untracked() else {
            self.finish();
            return;
        };
        let blows = &bout.fight.blows;
        self.scene.set(Scene::Fighting(struck));
        if struck > 0 {
            feedback::blow(&blows[struck - 1]);
        }
        if struck == blows.len() {
            feedback::verdict(bout.fight.verdict);
            return self.timer.start(feel::scaled(VERDICT_MILLIS), move || {
                self.finish();
            });
        }
        let beats = |index: usize| if blows[index].damage > 0 { 2.0 } else { 1.0 };
        let whole = if bout.monster.rank == Rank::Boss {
            BOSS_FIGHT_MILLIS
        } else {
            FIGHT_MILLIS
        };
        let beat = (whole / (0..blows.len()).map(beats).sum::<f64>()).min(LONGEST_BEAT_MILLIS);
        let mut wait = struck
            .checked_sub(1)
            .map_or(LONGEST_BEAT_MILLIS, |last| beats(last) * beat);
        let mut next = struck + 1;
        while wait < FRAME_MILLIS && next < blows.len() {
            wait += beats(next - 1) * beat;
            next += 1;
        }
        self.timer
            .start(feel::scaled(wait), move || self.strike(next));
    }
}
