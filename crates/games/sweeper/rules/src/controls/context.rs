//! All that the meaning of an input depends on, and the commands that every kind of input leads to.

use super::geometry::Geometry;
use super::intent::Intent;
use super::menu::Menu;
use super::pages::pages;
use super::question::Question;
use crate::content::{Tile, TileSet};
use crate::rules::{Action, Face, Mark};
use crate::view::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Playing,
    Ended,
    /// A replay.
    Watching,
}

/// The view and the screen's own state, at the moment of an input.
#[derive(Clone, Copy, Debug)]
pub struct Controls<'a> {
    pub view: &'a View,
    pub mode: Mode,
    pub geometry: Geometry,
    /// The tile under the mouse or the keys.
    pub cursor: Option<Tile>,
    pub menu: Option<Menu>,
    /// Which page of a hint or inquest is showing.
    pub page: usize,
    /// The tool that the next press will aim.
    pub aiming: Option<u8>,
    /// While a journey's relic is aimed, the tiles that it can be used on.
    pub relic_targets: Option<TileSet>,
}

impl Controls<'_> {
    /// Presses a tile, asking first if that looks like a mistake. An open tile is inspected instead.
    pub fn press(&self, tile: Tile) -> Vec<Intent> {
        let face = self.view.sight.face(tile);
        if let Some(targets) = self.relic_targets {
            match targets.contains(tile) {
                true => vec![Intent::Pick(tile)],
                false => self.inspect(tile),
            }
        } else if let Some(tool) = self.aiming.filter(|_| self.mode == Mode::Playing) {
            vec![Intent::Aim(None), Intent::Act(Action::Use { tool, tile })]
        } else if self.mode != Mode::Playing || face.is_open() || face == Face::Rock {
            self.inspect(tile)
        } else if let Some(question) = Question::about(self.view, tile) {
            vec![Intent::Ask(question)]
        } else {
            vec![Intent::Act(Action::Press(tile))]
        }
    }

    /// Choosing the mark that is there already clears it.
    pub fn mark(&self, tile: Tile, mark: Option<Mark>) -> Vec<Intent> {
        let present = self.view.marks[tile];
        let mark = if mark == present { None } else { mark };
        let mut intents = vec![Intent::CloseMenu];
        if mark != present && self.can_mark(tile) {
            intents.push(Intent::Act(Action::Mark { tile, mark }));
        }
        intents
    }

    /// Takes up the tool at a position, or puts it away. One that cannot be aimed is only told of.
    pub fn tool(&self, position: u8) -> Vec<Intent> {
        let Some(delve) = self.view.delve() else {
            return Vec::new();
        };
        let is_aimable =
            self.mode == Mode::Playing && delve.aimable().any(|(other, _)| other == position);
        match delve.belt.get(usize::from(position)) {
            None => Vec::new(),
            Some(_) if self.aiming == Some(position) => vec![Intent::Aim(None)],
            Some(_) if is_aimable => vec![Intent::Aim(Some(position))],
            Some(held) => vec![Intent::DescribeTool(held.tool)],
        }
    }

    /// Asks for a hint, or goes on to the next reason of the one that is showing.
    pub fn hint(&self) -> Vec<Intent> {
        match pages(self.view).len() {
            0 => vec![Intent::Act(Action::Hint)],
            count => vec![Intent::ShowPage((self.page + 1) % count)],
        }
    }

    /// Moves the cursor to a tile, and tells of it in the panel if there is anything to tell.
    pub(super) fn point_at(&self, tile: Tile) -> Vec<Intent> {
        let mut intents = vec![Intent::Select(Some(tile))];
        let seen = self.view.sight.tiles[tile];
        if seen.face != Face::Hidden || seen.sounded.is_some() {
            intents.push(Intent::Describe(tile));
        }
        intents
    }

    /// As [`Self::point_at`], but on request, so it answers even while the panel is busy.
    pub(super) fn inspect(&self, tile: Tile) -> Vec<Intent> {
        let mut intents = self.point_at(tile);
        if self.view.is_explaining() {
            intents.push(Intent::Notify(tile));
        }
        intents
    }

    /// The menu that would open on a tile; `None` where no mark can go.
    pub(super) fn menu_for(&self, tile: Tile, by_finger: bool) -> Option<Menu> {
        let shape = self.view.sight.shape();
        self.can_mark(tile)
            .then(|| Menu::beside(tile, shape, &self.geometry, by_finger))
    }

    fn can_mark(&self, tile: Tile) -> bool {
        self.mode == Mode::Playing && self.view.allows_marks() && self.view.sight.is_in_doubt(tile)
    }
}
