//! The state that the parts of the screen share, and the commands that every kind of input leads to.

use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use sweeper::{Action, Argument, Face, Mark, Sweeper, Tile, View};
use ui::Table;
use web_sys::Element;

use crate::look::{self, Spotlight};
use crate::menu::Menu;
use crate::question::Question;

/// The id of the remembered switch for the remainder aid.
pub const REMAINDERS: &str = "sweeper.remainders";

/// A line in the panel.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub sprite: String,
    pub text: String,
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub table: Table<Sweeper>,
    pub root: NodeRef<Div>,
    /// The board lies on its side: its rows run down the screen.
    pub turned: Memo<bool>,
    /// The tile under the mouse or the keys.
    pub cursor: RwSignal<Option<Tile>>,
    /// Which of a hint's reasons is being shown.
    pub reason: RwSignal<usize>,
    pub remark: RwSignal<Remark>,
    pub menu: RwSignal<Option<Menu>>,
    pub question: RwSignal<Option<Question>>,
    pub book_open: RwSignal<bool>,
}

impl Desk {
    pub fn new(table: Table<Sweeper>, root: NodeRef<Div>, turned: Memo<bool>) -> Self {
        Self {
            table,
            root,
            turned,
            cursor: RwSignal::new(None),
            reason: RwSignal::new(0),
            remark: RwSignal::new(Remark::opening(&table.peek())),
            menu: RwSignal::new(None),
            question: RwSignal::new(None),
            book_open: RwSignal::new(false),
        }
    }

    pub fn find(self, selector: &str) -> Option<Element> {
        self.root.get_untracked()?.query_selector(selector).ok()?
    }

    pub fn element_of(self, tile: Tile) -> Option<Element> {
        self.find(&format!("[data-tile={tile}]"))
    }

    /// The shell shows a refusal.
    pub fn send(self, action: Action) {
        self.table.act(action);
    }

    pub fn can_act(self) -> bool {
        !self.table.is_watching() && !self.table.ended().get_untracked()
    }

    /// Presses a tile, asking first if that looks like a mistake. An open tile is inspected instead.
    pub fn press(self, tile: Tile) {
        let view = self.table.peek();
        if !self.can_act() || matches!(view.sight.face(tile), Face::Number(_) | Face::Fog) {
            self.inspect(tile);
        } else if let Some(question) = Question::about(&view, tile) {
            sound_web::effect("sweeper.warn");
            self.question.set(Some(question));
        } else {
            self.table.act(Action::Press(tile));
        }
    }

    pub fn can_mark(self, tile: Tile) -> bool {
        self.can_act() && self.table.peek().sight.is_in_doubt(tile)
    }

    /// Choosing the mark that is there already clears it.
    pub fn mark(self, tile: Tile, mark: Option<Mark>) {
        self.menu.set(None);
        let present = self.table.peek().marks[tile];
        let mark = mark.filter(|_| mark != present);
        if mark != present && self.can_mark(tile) {
            self.table.act(Action::Mark { tile, mark });
        }
    }

    /// Moves the cursor to a tile, and tells of it in the panel if there is anything to tell.
    pub fn point_at(self, tile: Tile) {
        self.cursor.set(Some(tile));
        let view = self.table.peek();
        if view.sight.face(tile) != Face::Hidden {
            self.remark.set(Remark {
                sprite: look::portrait(&view, tile),
                text: view.describe(tile),
            });
        }
    }

    /// As [`Desk::point_at`], but on request, so it answers even while the panel is busy.
    pub fn inspect(self, tile: Tile) {
        self.point_at(tile);
        let view = self.table.peek();
        if view.hint.is_some() || view.stall.is_some() || view.inquest.is_some() {
            self.table
                .notify(&look::portrait(&view, tile), &view.describe(tile));
        }
    }

    /// Asks for a hint, or goes on to the next reason of the one that is showing.
    pub fn hint(self) {
        let view = self.table.peek();
        if view.hint.is_none() && view.inquest.is_none() {
            self.table.act(Action::Hint);
        } else {
            sound_web::effect("ui.click");
            let pages = pages(&view).len();
            self.reason.update(|reason| *reason = (*reason + 1) % pages);
        }
    }

    pub fn toggle_remainders(self) {
        let on = !untrack(|| ui::settings::is_on(REMAINDERS));
        ui::settings::switch(REMAINDERS, on);
        let text = match on {
            true => {
                "Remainders on: each number also shows what is left after face-up monsters and your marks."
            }
            false => "Remainders off.",
        };
        self.remark.set(Remark::new("sweeper.pencil", text));
    }

    /// The page of the hint or inquest that is showing. Tracked.
    pub fn page(self) -> Option<Page> {
        let view: Arc<View> = self.table.view();
        pages(&view).into_iter().nth(self.reason.get())
    }
}

impl Remark {
    pub fn new(sprite: &str, text: &str) -> Self {
        Self {
            sprite: sprite.to_owned(),
            text: text.to_owned(),
        }
    }

    pub fn opening(view: &View) -> Self {
        if view.hero().score > 0 || view.sight.item(&sweeper::Effect::Scry).is_none() {
            Self::new(
                "sweeper.empty",
                "Each number is the sum of the strengths around it.",
            )
        } else {
            Self::new(
                "sweeper.orb",
                "Press the orb to begin. This hall is proved fair: it never needs a guess.",
            )
        }
    }
}

/// One step of an explanation, and the tiles that it lights.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub reasoning: String,
    pub advice: String,
    pub spotlight: Spotlight,
    /// Counted from 1, and of how many.
    pub place: (usize, usize),
}

impl Page {
    pub fn new(advice: &str, target: Option<Tile>, reason: Option<&Argument>) -> Self {
        Self {
            reasoning: reason
                .map(|reason| reason.sentence.clone())
                .unwrap_or_default(),
            advice: advice.to_owned(),
            spotlight: Spotlight::new(target, reason),
            place: (1, 1),
        }
    }
}

/// A hint is its conclusion and then its premises. An inquest is the fatal press and then the safe one.
fn pages(view: &View) -> Vec<Page> {
    let chain = |advice: &str, target, reasons: &[Argument]| {
        let premises = reasons
            .iter()
            .skip(1)
            .map(|reason| Page::new("An earlier step; not one to press.", None, Some(reason)));
        let conclusion = Page::new(advice, target, reasons.first());
        [conclusion].into_iter().chain(premises).collect::<Vec<_>>()
    };
    let mut pages = match (&view.inquest, &view.hint) {
        (Some(inquest), _) => {
            let instead = format!("Instead: {}", inquest.instead.advice);
            let fatal = chain(&inquest.finding, Some(inquest.tile), &inquest.reasons);
            [
                fatal,
                chain(&instead, inquest.instead.target(), &inquest.instead.reasons),
            ]
            .concat()
        }
        (None, Some(hint)) => chain(&hint.advice, hint.target(), &hint.reasons),
        (None, None) => Vec::new(),
    };
    let count = pages.len();
    for (page, number) in pages.iter_mut().zip(1..) {
        page.place = (number, count);
    }
    pages
}
