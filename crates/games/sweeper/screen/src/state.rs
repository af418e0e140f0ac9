//! The state that the parts of the screen share, and the carrying out of what input asks for.

use engine::Verb;
use leptos::html::Div;
use leptos::prelude::*;
use sweeper::controls::{Bounds, Controls, Geometry, Intent, Menu, Mode, Page, Question, pages};
use sweeper::{Action, Effect, Kind, Sweeper, Tile, TileSet, Tool, View};
use ui::{Aim, Table};
use web_sys::Element;

use crate::look;

/// The id of the remembered switch for the remainder aid.
pub const REMAINDERS: &str = "sweeper.remainders";

/// A line in the panel.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub sprite: String,
    pub text: String,
}

/// A dialog that the player may close.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Doorway,
    Book,
    Riddle,
}

#[derive(Clone, Copy)]
pub struct ScreenState {
    pub table: Table<Sweeper>,
    pub root: NodeRef<Div>,
    pub board: NodeRef<Div>,
    /// The board lies on its side: its rows run down the screen.
    pub turned: Memo<bool>,
    /// The tile under the mouse or the keys.
    pub cursor: RwSignal<Option<Tile>>,
    /// Which of a hint's reasons is being shown.
    pub reason: RwSignal<usize>,
    pub remark: RwSignal<Remark>,
    pub menu: RwSignal<Option<Menu>>,
    pub question: RwSignal<Option<Question>>,
    pub overlay: RwSignal<Option<Overlay>>,
    /// The tool that the next press will aim.
    pub aiming: RwSignal<Option<u8>>,
}

impl ScreenState {
    pub fn new(table: Table<Sweeper>, root: NodeRef<Div>, turned: Memo<bool>) -> Self {
        Self {
            table,
            root,
            board: NodeRef::new(),
            turned,
            cursor: RwSignal::new(None),
            reason: RwSignal::new(0),
            remark: RwSignal::new(Remark::opening(&table.peek())),
            menu: RwSignal::new(None),
            question: RwSignal::new(None),
            overlay: RwSignal::new(None),
            aiming: RwSignal::new(None),
        }
    }

    pub fn find(self, selector: &str) -> Option<Element> {
        self.root.get_untracked()?.query_selector(selector).ok()?
    }

    pub fn element_of(self, tile: Tile) -> Option<Element> {
        self.find(&format!("[data-tile={tile}]"))
    }

    /// The page of the hint or inquest that is showing. Tracked.
    pub fn page(self) -> Option<Page> {
        pages(&self.table.view()).into_iter().nth(self.reason.get())
    }

    /// The journey's relic, while one is aimed. Tracked.
    pub fn relic(self) -> Option<Aim> {
        self.table.journey()?.aim.get()
    }

    /// The tiles that it can be used on, and the one that the keys are on. Tracked.
    pub fn relic_tiles(self) -> Option<(TileSet, Option<Tile>)> {
        let aim = self.relic()?;
        if !matches!(aim.verb, Verb::Destroy | Verb::Reveal) {
            return Some((TileSet::EMPTY, None));
        }
        let tiles = aim
            .targets
            .iter()
            .filter_map(|target| Tile::with_id(target.id));
        Some((tiles.collect(), Tile::with_id(aim.focused)))
    }

    /// Whether it can be used on the tool at a position. Tracked.
    pub fn relic_fits_tool(self, position: u8) -> bool {
        self.relic().is_some_and(|aim| {
            let mut ids = aim.targets.iter().map(|target| target.id);
            aim.verb == Verb::Refresh && ids.any(|id| id == u32::from(position))
        })
    }

    fn pick(self, target: u32) {
        if let Some(journey) = self.table.journey() {
            journey.pick.run(target);
        }
    }

    /// Puts a question to the controls, as things stand. Untracked.
    pub fn decide<T>(self, decide: impl FnOnce(&Controls<'_>) -> T) -> T {
        let mode = if self.table.is_watching() {
            Mode::Watching
        } else if self.table.ended().get_untracked() {
            Mode::Ended
        } else {
            Mode::Playing
        };
        decide(&Controls {
            view: &self.table.peek(),
            mode,
            geometry: Geometry {
                screen: bounds_of(self.root),
                board: bounds_of(self.board),
                turned: self.turned.get_untracked(),
            },
            cursor: self.cursor.get_untracked(),
            menu: self.menu.get_untracked(),
            page: self.reason.get_untracked(),
            aiming: self.aiming.get_untracked(),
            relic_targets: untrack(|| self.relic_tiles()).map(|(tiles, _)| tiles),
        })
    }

    pub fn carry_out(self, intents: Vec<Intent>) {
        for intent in intents {
            match intent {
                Intent::Act(action) => self.send(action),
                Intent::Ask(question) => {
                    sound_web::effect("sweeper.warn");
                    self.question.set(Some(question));
                }
                Intent::Select(tile) => self.cursor.set(tile),
                Intent::Describe(tile) => self.remark.set(Remark::about(&self.table.peek(), tile)),
                Intent::Notify(tile) => {
                    let Remark { sprite, text } = Remark::about(&self.table.peek(), tile);
                    self.table.notify(&sprite, &text);
                }
                Intent::Announce(line) => ui::dom::announce(&line),
                Intent::OpenMenu(menu) => {
                    sound_web::effect("ui.click");
                    self.menu.set(Some(menu));
                }
                Intent::AimMenu(aimed) => {
                    let open = self.menu.get_untracked();
                    self.menu.set(open.map(|menu| Menu { aimed, ..menu }));
                }
                Intent::CloseMenu => self.menu.set(None),
                Intent::ShowPage(page) => {
                    sound_web::effect("ui.click");
                    self.reason.set(page);
                }
                Intent::OpenBook => self.open(Overlay::Book),
                Intent::OpenRiddle => self.open(Overlay::Riddle),
                Intent::Aim(position) => self.aim(position),
                Intent::Pick(tile) => self.pick(tile.id()),
                Intent::DescribeTool(tool) => self.say(Remark::about_tool(tool)),
                Intent::ToggleRemainders => self.toggle_remainders(),
            }
        }
    }

    /// The shell shows a refusal.
    pub fn send(self, action: Action) {
        self.table.act(action);
    }

    pub fn hint(self) {
        self.carry_out(self.decide(|controls| controls.hint()));
    }

    pub fn tool(self, position: u8) {
        if untrack(|| self.relic_fits_tool(position)) {
            self.pick(position.into());
        } else {
            self.carry_out(self.decide(|controls| controls.tool(position)));
        }
    }

    pub fn open(self, overlay: Overlay) {
        self.overlay.set(Some(overlay));
    }

    /// Shows a hall's laws, if play in it has not begun.
    pub fn greet(self, view: &View) {
        if view.is_at_the_door() && !self.table.is_watching() && !self.table.ended().get_untracked()
        {
            self.open(Overlay::Doorway);
        }
    }

    fn aim(self, position: Option<u8>) {
        self.aiming.set(position);
        let view = self.table.peek();
        let held = position.and_then(|position| view.delve()?.belt.get(usize::from(position)));
        if let Some(held) = held {
            sound_web::effect("ui.click");
            let text = format!(
                "{} Press a tile to use it, or the tool again to put it away.",
                held.tool.text
            );
            self.say(Remark::new(&held.tool.sprite(), &text));
        } else {
            self.remark.set(Remark::opening(&view));
        }
    }

    /// In the panel and to screen readers, or in the shell's bar if the panel is busy.
    fn say(self, remark: Remark) {
        if self.table.peek().is_explaining() {
            self.table.notify(&remark.sprite, &remark.text);
        } else {
            ui::dom::announce(&remark.text);
            self.remark.set(remark);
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
}

fn bounds_of(node: NodeRef<Div>) -> Bounds {
    let Some(element) = node.get_untracked() else {
        return Bounds::default();
    };
    let rect = element.get_bounding_client_rect();
    Bounds {
        x: rect.x(),
        y: rect.y(),
        width: rect.width(),
        height: rect.height(),
    }
}

impl Remark {
    pub fn new(sprite: &str, text: &str) -> Self {
        Self {
            sprite: sprite.to_owned(),
            text: text.to_owned(),
        }
    }

    fn about(view: &View, tile: Tile) -> Self {
        Self {
            sprite: look::portrait(view, tile),
            text: view.describe(tile),
        }
    }

    fn about_tool(tool: Tool) -> Self {
        Self::new(&tool.sprite(), &format!("{}. {}", tool.name, tool.text))
    }

    pub fn opening(view: &View) -> Self {
        if let Some(attempt) = view.attempt() {
            let topic = attempt.puzzle.teaches;
            Self::new(
                &topic.sprite(),
                &format!("{} {}", topic.lesson(), attempt.task()),
            )
        } else if let Some(light) = first_light(view) {
            let text = format!(
                "Press the {} to begin. This hall is proved fair: it never needs a guess.",
                light.name
            );
            Self::new(&light.sprite(), &text)
        } else {
            Self::new(
                "sweeper.empty",
                "Each number is the sum of the strengths around it.",
            )
        }
    }
}

/// The orb or the brazier, in a hall where nothing has been fought yet.
fn first_light(view: &View) -> Option<Kind> {
    let mut standing = view.sight.standing().map(|(_, kind)| kind);
    standing.find(|kind| kind.has_effect(&Effect::Scry) && view.hero().spent == 0)
}
