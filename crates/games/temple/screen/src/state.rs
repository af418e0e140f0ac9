//! What the screen keeps beside the game's view.

use leptos::html::{Div, Span};
use leptos::prelude::*;
use temple::controls::caption::{self, Caption};
use temple::controls::choice::Choice;
use temple::controls::labels;
use temple::controls::layout::{CELL, Layout};
use temple::controls::pointer::Drag;
use temple::controls::shop::Counter;
use temple::controls::tide::Tide;
use temple::{Board, SARCOPHAGUS, Stone, Temple, View, Ware};
use ui::Table;
use ui::dom::{self, Timer};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::scene::{Kind, Setting};

/// The row at which the sarcophagus waits in a room without stones.
const WAITING_ROW: u8 = 4;
const CAPTION_MILLIS: f64 = 3200.0;

/// A room that is on the page: the present one, or the last while the sarcophagus walks out of it.
#[derive(Clone)]
pub struct Stay {
    /// Counts the rooms since the screen was built.
    pub serial: u32,
    pub setting: Setting,
    /// `None` in a room without stones.
    pub board: Option<ArcRwSignal<Board>>,
}

impl Stay {
    pub fn new(serial: u32, view: &View) -> Self {
        Self {
            serial,
            setting: Setting::of(view),
            board: view.chamber().map(|room| ArcRwSignal::new(room.board)),
        }
    }

    /// Where the sarcophagus's head is, in art pixels.
    pub fn resting_place(&self) -> f64 {
        let row = match &self.board {
            Some(board) => Stone::all(&board.read_untracked())[0].y,
            None => WAITING_ROW,
        };
        f64::from(i32::from(row) * CELL)
    }
}

/// The walk from one room to the next. Places are in art pixels from the new room's north wall.
#[derive(Clone, Copy, PartialEq)]
pub struct Walk {
    pub began: f64,
    pub millis: f64,
    pub from: f64,
    /// How far east of the lane its doorway is.
    pub aside: f64,
}

#[derive(Clone, Copy)]
pub struct ScreenState {
    pub table: Table<Temple>,
    pub root: NodeRef<Div>,
    /// What shakes.
    pub scene: NodeRef<Div>,
    pub mana_counter: NodeRef<Span>,
    pub gauge: NodeRef<Div>,
    pub layout: Memo<Layout>,

    /// The present room comes last.
    pub stays: RwSignal<Vec<Stay>>,
    pub behind: StoredValue<Setting>,
    pub walk: RwSignal<Option<Walk>>,
    /// How far the walk has come, from 0 to 1.
    pub progress: RwSignal<f64>,
    pub tide: StoredValue<Tide>,
    /// Where the lava's edge was last drawn.
    pub edge: StoredValue<Option<f64>>,
    /// Whole seconds until the lava arrives.
    pub seconds: RwSignal<Option<u32>>,
    /// Whole seconds for which it stays frozen.
    pub frost: RwSignal<u32>,

    pub drag: RwSignal<Option<Drag>>,
    /// The stone that has just been let go against something, and has made its noise already.
    pub has_struck: StoredValue<Option<char>>,
    /// `None` while the pointer is in use.
    pub choice: RwSignal<Option<Choice>>,
    /// The place of the tool that is being aimed.
    pub aimed: RwSignal<Option<u8>>,
    pub counter: RwSignal<Option<Counter>>,
    /// How many times the player has asked about what is held.
    reviews: StoredValue<usize>,
    pub caption: RwSignal<Option<Caption>>,
    caption_timer: Timer,
    pub landing_timer: Timer,
}

impl ScreenState {
    pub fn new(table: Table<Temple>) -> Self {
        let root = NodeRef::new();
        let size = dom::size_of(root);
        let view = table.peek();
        Self {
            table,
            root,
            scene: NodeRef::new(),
            mana_counter: NodeRef::new(),
            gauge: NodeRef::new(),
            layout: Memo::new(move |_| Layout::fit(size.get(), dom::whole_scale)),
            stays: RwSignal::new(vec![Stay::new(0, &view)]),
            behind: StoredValue::new(Setting {
                kind: Kind::Chamber,
                wing: view.wing,
            }),
            walk: RwSignal::new(None),
            progress: RwSignal::new(1.0),
            tide: StoredValue::default(),
            edge: StoredValue::default(),
            seconds: RwSignal::new(None),
            frost: RwSignal::new(0),
            drag: RwSignal::new(None),
            has_struck: StoredValue::default(),
            choice: RwSignal::new(None),
            aimed: RwSignal::new(None),
            counter: RwSignal::new(None),
            reviews: StoredValue::default(),
            caption: RwSignal::new(None),
            caption_timer: Timer::default(),
            landing_timer: Timer::default(),
        }
    }

    /// The present room, untracked.
    pub fn stay(self) -> Stay {
        self.stays
            .read_untracked()
            .last()
            .cloned()
            .expect("there is always a room")
    }

    /// A stone of the present chamber, untracked.
    pub fn stone(self, letter: char) -> Option<Stone> {
        self.table.peek().stone(letter)
    }

    pub fn stone_element(self, letter: char) -> Option<Element> {
        self.find(&format!(".temple-here [data-stone='{letter}']"))
    }

    pub fn find(self, selector: &str) -> Option<Element> {
        self.root.get_untracked()?.query_selector(selector).ok()?
    }

    pub fn focus(self, selector: &str) {
        if let Some(element) = self.find(selector) {
            let _ = element.unchecked_into::<HtmlElement>().focus();
        }
    }

    /// A point of the present room's floor, given in cells, in the window's coordinates.
    pub fn in_window(self, x: f64, y: f64) -> (f64, f64) {
        let layout = self.layout.get_untracked();
        let corner = self
            .root
            .get_untracked()
            .map(|root| root.get_bounding_client_rect());
        let (left, top) = corner.map_or((0.0, 0.0), |corner| (corner.x(), corner.y()));
        (
            left + f64::from(layout.origin.x) * layout.scale + x * layout.cell(),
            top + f64::from(layout.origin.y) * layout.scale + y * layout.cell(),
        )
    }

    pub fn accepts_input(self) -> bool {
        let table = self.table;
        !(table.is_watching() || table.ended().get_untracked() || table.paused().get_untracked())
    }

    /// Shows a caption for a few seconds.
    pub fn say(self, caption: Caption) {
        self.caption.set(Some(caption));
        self.caption_timer
            .start(CAPTION_MILLIS, move || self.caption.set(None));
    }

    pub fn note(self, sprite: &str, line: &str) {
        dom::announce(line);
        self.say(Caption::Note {
            sprite: sprite.to_owned(),
            line: line.to_owned(),
        });
    }

    pub fn tell_of(self, ware: Ware) {
        self.note(&ware.sprite(), &caption::about(ware));
    }

    /// Tells of the next of the blessings and tools that are held.
    pub fn review(self) {
        let held = caption::held(&self.table.peek());
        match self.reviews.get_value().checked_rem(held.len()) {
            Some(next) => self.tell_of(held[next]),
            None => self.note("temple.emblem", "You carry nothing yet."),
        }
        *self.reviews.write_value() += 1;
    }

    /// Tells what a stone is and where it can go.
    pub fn inspect(self, stone: &Stone) {
        let sprite = if stone.letter == SARCOPHAGUS {
            "temple.emblem"
        } else {
            "temple.hand"
        };
        self.note(sprite, &labels::describe(stone));
    }
}
