//! What the screen shows, which lags behind the run for as long as a door's scene is playing.

use std::sync::Arc;

use doors::controls::{self, Controls, Intent, Panel};
use doors::{Command, Doors, Event, Fight, Item, Matchup, Monster, Ruleset, View};
use engine::content::Handle;
use leptos::prelude::*;
use ui::dom::{self, Timer};
use ui::{Table, feel};

use crate::feedback;

const WALK_MILLIS: f64 = 220.0;
const VERDICT_MILLIS: f64 = 320.0;

#[derive(Clone)]
pub struct Bout {
    pub monster: Handle<Monster>,
    pub fight: Fight,
}

impl Bout {
    fn new(monster: Handle<Monster>, fight: &Fight) -> Arc<Self> {
        let fight = fight.clone();
        Arc::new(Self { monster, fight })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scene {
    Choosing,
    Walking(u8),
    /// So many blows of the bout have been struck.
    Fighting(usize),
    /// The dice have stopped, and the fight waits for an answer.
    Wavering,
}

impl Scene {
    fn at_rest(view: &View) -> Self {
        match view.nerve() {
            Some(_) => Self::Wavering,
            None => Self::Choosing,
        }
    }
}

#[derive(Clone, Copy)]
pub struct ScreenState {
    pub table: Table<Doors>,
    pub ruleset: &'static Ruleset,
    pub scene: RwSignal<Scene>,
    /// The fight being played, or else the one behind the last door.
    pub bout: RwSignal<Option<Arc<Bout>>>,
    /// What was last found, lying on the floor.
    pub spoils: RwSignal<Vec<Handle<Item>>>,
    pub panel: RwSignal<Option<Panel>>,
    /// The item that the inventory describes.
    pub selected: RwSignal<Option<Handle<Item>>>,
    /// The last door was opened while it had the focus, which the next room's first door then takes.
    pub passes_focus: StoredValue<bool>,
    /// The command under the mouse or the focus, whose effect the doors show.
    considered: RwSignal<Option<Command>>,
    shown: RwSignal<Arc<View>>,
    /// What is to be shown once the scene is over.
    pending: StoredValue<Option<(Vec<Event>, Arc<View>)>>,
    /// What screen readers are to be told then.
    withheld: StoredValue<Option<String>>,
    timer: Timer,
}

impl ScreenState {
    pub fn new(table: Table<Doors>) -> Self {
        let view = table.peek();
        let bout = view
            .nerve()
            .map(|nerve| Bout::new(nerve.foe.monster, &nerve.fight));
        let state = Self {
            table,
            ruleset: view.ruleset,
            scene: RwSignal::new(Scene::at_rest(&view)),
            bout: RwSignal::new(bout),
            spoils: RwSignal::new(Vec::new()),
            panel: RwSignal::new(None),
            selected: RwSignal::new(None),
            passes_focus: StoredValue::new(false),
            considered: RwSignal::new(None),
            shown: RwSignal::new(view),
            pending: StoredValue::new(None),
            withheld: StoredValue::new(None),
            timer: Timer::default(),
        };
        table.on_events(move |events, _| state.begin(events));
        state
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

    /// How many blows have been struck, while a fight is on show. Tracked.
    pub fn struck(self) -> Option<usize> {
        match self.scene.get() {
            Scene::Fighting(struck) => Some(struck),
            Scene::Wavering => Some(self.bout.get()?.fight.blows.len()),
            Scene::Choosing | Scene::Walking(_) => None,
        }
    }

    /// The two sides of that fight. Tracked.
    pub fn fighters(self) -> Option<Matchup> {
        let struck = self.struck()?;
        Some(self.bout.get()?.fight.after(struck))
    }

    /// The room as it would be after the action under consideration. Tracked.
    pub fn foreseen(self) -> Option<View> {
        self.view().preview(self.considered.get()?)
    }

    pub fn consider(self, command: Option<Command>) {
        self.considered.set(command);
    }

    /// Tracked.
    pub fn allows(self, command: Command) -> bool {
        self.is_playing() && self.view().check(command).is_ok()
    }

    /// Tracked.
    pub fn is_playing(self) -> bool {
        !self.table.is_watching() && !self.table.ended().get()
    }

    /// Untracked.
    pub fn controls(self) -> Controls {
        Controls {
            panel: self.panel.get_untracked(),
            selected: self.selected.get_untracked(),
            focused_door: focused_door(),
            is_animating: self.pending.with_value(Option::is_some),
            has_fought: self.bout.with_untracked(Option::is_some),
            is_watching: self.table.is_watching(),
            has_ended: self.table.ended().get_untracked(),
            is_touch: dom::is_touch(),
        }
    }

    pub fn carry_out(self, intent: Intent) {
        if matches!(intent, Intent::OpenDoor(_) | Intent::SkipToDoors) {
            self.passes_focus.set_value(focused_door().is_some());
        }
        match intent {
            Intent::Act(command) => self.act(command),
            Intent::OpenDoor(index) => self.act(Command::Open(index)),
            Intent::Show(panel) => self.open_panel(panel),
            Intent::ShowItem(item) => {
                self.selected.set(Some(item));
                self.open_panel(Panel::Inventory);
            }
            Intent::Select(item) => {
                sound_web::effect("ui.click");
                self.selected.set(Some(item));
            }
            Intent::Close => self.close(),
            Intent::Skip | Intent::SkipToDoors => self.finish(),
            Intent::Ignore => {}
        }
    }

    pub fn act(self, command: Command) {
        self.finish();
        self.table.act(command.into());
    }

    pub fn open_door(self, index: u8) {
        self.carry_out(self.controls().open_door(index));
    }

    pub fn show(self, panel: Panel) {
        self.carry_out(self.controls().show(&self.table.peek(), panel));
    }

    fn open_panel(self, panel: Panel) {
        self.finish();
        sound_web::effect("ui.open");
        self.consider(None);
        self.panel.set(Some(panel));
    }

    pub fn close(self) {
        self.consider(None);
        self.panel.set(None);
    }

    /// Ends the scene, if one is playing.
    pub fn finish(self) {
        let Some((events, view)) = self.pending.try_update_value(Option::take).flatten() else {
            return;
        };
        self.timer.cancel();
        if self.scene.get_untracked() != Scene::at_rest(&view) {
            self.scene.set(Scene::at_rest(&view));
        }
        let found = events.iter().filter_map(|event| match event {
            Event::Found { item, .. } => Some(*item),
            _ => None,
        });
        let found: Vec<Handle<Item>> = found.collect();
        if !found.is_empty() || matches!(events.first(), Some(Event::Opened(_))) {
            self.spoils.set(found);
        }
        if view.prompt().is_some() {
            self.close();
        }
        feedback::hold_bar(self.table, &view, false);
        self.shown.set(view);
        if let Some(words) = self.withheld.write_value().take() {
            dom::announce(&words);
        }
        feedback::perform(self.table, &events);
    }

    fn begin(self, events: &[Event]) {
        // This move has been told already, and the last must not speak over it.
        self.withheld.set_value(None);
        self.finish();
        self.pending
            .set_value(Some((events.to_vec(), self.table.peek())));
        let bout = events.iter().find_map(|event| match event {
            Event::Fought { monster, fight } => Some(Bout::new(*monster, fight)),
            _ => None,
        });
        let resumed_at = bout.as_ref().and_then(|bout| bout.fight.resumed_at);
        let door = match events.first() {
            Some(Event::Opened(index)) => Some(*index),
            _ if resumed_at.is_some() => None,
            _ => return self.finish(),
        };
        self.withheld.set_value(feedback::withhold_result(events));
        feedback::hold_bar(self.table, &self.shown.get_untracked(), true);
        self.bout.set(bout);
        self.close();
        if door.is_some() {
            sound_web::effect("doors.open");
        }
        match door {
            _ if feel::scaled(WALK_MILLIS) == 0.0 => self.finish(),
            Some(index) => {
                self.scene.set(Scene::Walking(index));
                self.timer
                    .start(feel::scaled(WALK_MILLIS), move || self.wait_after(0));
            }
            None => self.wait_after(resumed_at.unwrap_or_default()),
        }
    }

    /// Shows the fight after `struck` blows, and waits for as long as the next ones deserve.
    fn wait_after(self, struck: usize) {
        let Some(bout) = self.bout.get_untracked() else {
            return self.finish();
        };
        self.scene.set(Scene::Fighting(struck));
        let view = self.shown.get_untracked();
        let length = |millis: f64| feel::scaled(millis * controls::drama(&view));
        let Some(beat) = controls::next_beat(&bout.fight.blows, bout.monster.rank, struck) else {
            feedback::verdict(bout.fight.verdict);
            return self
                .timer
                .start(length(VERDICT_MILLIS), move || self.finish());
        };
        self.timer.start(length(beat.wait), move || {
            let view = self.shown.get_untracked();
            feedback::blow(&view, &bout.fight.blows[beat.struck - 1]);
            self.wait_after(beat.struck);
        });
    }
}

fn focused_door() -> Option<u8> {
    let focused = document().active_element()?;
    focused.get_attribute("data-door")?.parse().ok()
}
