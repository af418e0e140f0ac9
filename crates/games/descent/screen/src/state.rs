//! The signals that the screen's parts share.

use descent::controls::hand::Aiming;
use descent::controls::journal::Page;
use descent::controls::result::Panel;
use descent::{Action, Descent, DoorView};
use leptos::html::{Div, Span};
use leptos::prelude::*;
use ui::Table;

use crate::host::ListenerSlot;

#[derive(Clone, Copy)]
pub struct ScreenState {
    pub table: Table<Descent>,
    pub stage_listener: ListenerSlot,
    /// Health and most health, from a stage that counts them in its own units or has yet to show their loss.
    pub stage_health: RwSignal<Option<(i32, i32)>>,
    pub result_panel: RwSignal<Panel>,
    /// The page at which the journal was opened.
    pub journal: RwSignal<Option<Page>>,
    pub aiming: RwSignal<Option<Aiming>>,
    pub hud: NodeRef<Div>,
    pub scene: NodeRef<Div>,
    pub heart: NodeRef<Span>,
    pub purse: NodeRef<Span>,
    pub relics: NodeRef<Span>,
}

impl ScreenState {
    pub fn new(table: Table<Descent>) -> Self {
        Self {
            table,
            stage_listener: StoredValue::new_local(None),
            stage_health: RwSignal::new(None),
            result_panel: RwSignal::new(Panel::NotYet),
            journal: RwSignal::new(None),
            aiming: RwSignal::new(None),
            hud: NodeRef::new(),
            scene: NodeRef::new(),
            heart: NodeRef::new(),
            purse: NodeRef::new(),
            relics: NodeRef::new(),
        }
    }

    pub fn act(self, action: Action) {
        self.table.act(action);
    }

    pub fn open_journal(self, page: Page) {
        self.aiming.set(None);
        self.journal.set(Some(page));
    }

    /// By a menu or the journal, which then has the keys.
    pub fn is_covered(self) -> bool {
        self.table.paused().get_untracked() || self.journal.read_untracked().is_some()
    }
}

/// It lasts as long as one fork.
#[derive(Clone, Copy)]
pub struct ForkState {
    pub state: ScreenState,
    pub doors: StoredValue<Vec<DoorView>>,
    /// The door being looked at closely.
    pub inspected: RwSignal<Option<usize>>,
    /// The door that last had the focus.
    pub focused: StoredValue<usize>,
}

impl ForkState {
    pub fn new(state: ScreenState, doors: &[DoorView]) -> Self {
        Self {
            state,
            doors: StoredValue::new(doors.to_vec()),
            inspected: RwSignal::new(None),
            focused: StoredValue::new(0),
        }
    }

    pub fn door(self, index: usize) -> Option<DoorView> {
        self.doors.read_value().get(index).cloned()
    }
}
