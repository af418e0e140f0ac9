//! All that one edition of Temple is played by.

use engine::Ladder;
use engine::content::{self, ContentError, Entry, Handle, Loader, Table};
use rush::{Board, Library};
use serde::Deserialize;

use super::blessings::{self, Blessing};
use super::boards::{Boards, Shelf};
use super::cycle::{self, Step};
use super::decree::Decree;
use super::entries::{Idea, Thing, Vase, Wing};
use super::numbers::Numbers;
use super::players::Players;
use super::stage::{self, StageRules};
use super::stones::{self, FixedBoard, Leg, SpecialStone};
use super::tools::Tool;

const LORE: &str = "lore.ron";
const VASES: &str = "vases.ron";
const WINGS: &str = "wings.ron";

pub struct Ruleset {
    pub(crate) numbers: Numbers,
    pub(crate) cycle: Vec<Step>,
    pub(crate) vases: Table<Vase>,
    pub(crate) wings: Table<Wing>,
    pub(crate) things: Table<Thing>,
    pub(crate) ideas: Table<Idea>,
    pub(crate) stones: Table<SpecialStone>,
    pub(crate) tools: Table<Tool>,
    pub(crate) blessings: Table<Blessing>,
    pub(crate) path: Table<Leg>,
    pub(crate) players: Players,
    /// With these, a stage is played for tolls.
    pub(crate) stage: Option<StageRules>,
    pub(crate) ladder: Ladder<Decree>,
    /// In its chamber, a hand shows the drag.
    pub(crate) first_lesson: Handle<Idea>,
    /// What a stage yields if every chamber was efficient.
    pub(crate) flawless_find: Handle<Thing>,
    boards: Boards,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lore {
    things: Vec<Thing>,
    ideas: Vec<Idea>,
}

impl content::Ruleset for Ruleset {
    fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        let lore: Lore = loader.value(LORE)?;
        let things = loader.define(LORE, lore.things)?;
        let ideas = loader.define(LORE, lore.ideas)?;
        let (numbers, cycle) = (Numbers::read(loader)?, cycle::read(loader)?);
        if numbers.gates.is_none() && cycle.iter().any(|step| step.recipes.len() > 1) {
            let cause = "two gates need `gates` in tuning.ron";
            return Err(loader.fault(cycle::FILE, "", "hard", cause));
        }
        let path: Table<Leg> = loader.table("path/")?;
        let on_path = path.iter().map(|leg| leg.boards.len() as u32).sum();
        Ok(Self {
            numbers,
            cycle,
            stones: stones::read(loader)?,
            tools: loader.table("tools/")?,
            blessings: blessings::read(loader)?,
            path,
            vases: read_vases(loader)?,
            wings: read_wings(loader)?,
            players: loader.value("players.ron")?,
            stage: stage::read(loader)?,
            ladder: Ladder::read(loader)?,
            first_lesson: lore_entry(loader, &ideas, "ideas", "blocker")?,
            flawless_find: lore_entry(loader, &things, "things", "oracle")?,
            things,
            ideas,
            boards: Boards::new(Library::embedded, on_path),
        })
    }
}

impl Ruleset {
    /// The wing of a cycle, counted from 0.
    pub fn wing(&self, cycle: u32) -> &'static Wing {
        self.wings.as_slice()[cycle as usize % self.wings.len()].get()
    }

    /// Calm's boards: the path, if there is one, and then each length from the shortest.
    pub fn shelves(&self) -> &[Shelf] {
        self.boards.shelves()
    }

    /// The part of the path that holds a board, counted from 1.
    pub fn leg_of(&self, number: u32) -> Option<&'static Leg> {
        let legs = self.path.iter().map(Handle::get);
        let mut by_board = legs.flat_map(|leg| leg.boards.iter().map(move |_| leg));
        by_board.nth(number.checked_sub(1)? as usize)
    }

    /// The kinds of special stone that boards may have.
    pub fn special_stones(&self) -> &[Handle<SpecialStone>] {
        self.stones.as_slice()
    }

    pub fn has_gates(&self) -> bool {
        self.numbers.gates.is_some()
    }

    pub(crate) fn stones_on(&self, board: &Board) -> Vec<Handle<SpecialStone>> {
        let stones = self.stones.iter();
        stones.filter(|stone| board.has(stone.rule)).collect()
    }

    pub(crate) fn path_boards(&self) -> impl Iterator<Item = &'static FixedBoard> {
        self.path.iter().flat_map(|leg| &leg.get().boards)
    }

    /// Chambers from one shop to the next.
    pub(crate) fn shop_interval(&self) -> u32 {
        let every = self.numbers.shop.every;
        every.map_or(self.cycle_length(), u32::from)
    }

    pub(crate) fn library(&self) -> &'static Library<'static> {
        self.boards.library()
    }

    pub(crate) fn cycle_length(&self) -> u32 {
        self.cycle.len() as u32
    }
}

fn read_vases(loader: &mut Loader<'_>) -> Result<Table<Vase>, ContentError> {
    let vases: Table<Vase> = loader.table(VASES)?;
    for vase in &vases {
        // An action names its vase in one byte.
        if vase.index() >= usize::from(u8::MAX) {
            return Err(loader.fault(VASES, &vase.id, "id", "the shop has too many vases"));
        }
        let chances = [vase.loses, vase.returns, vase.doubles];
        if chances.into_iter().map(u64::from).sum::<u64>() != 100 {
            let cause = "the three chances must add up to 100";
            return Err(loader.fault(VASES, &vase.id, "doubles", cause));
        }
    }
    Ok(vases)
}

fn read_wings(loader: &mut Loader<'_>) -> Result<Table<Wing>, ContentError> {
    let wings: Table<Wing> = loader.table(WINGS)?;
    if wings.is_empty() {
        return Err(loader.fault(WINGS, "", "[0]", "the temple needs a wing"));
    }
    Ok(wings)
}

fn lore_entry<T: Entry>(
    loader: &Loader<'_>,
    table: &Table<T>,
    field: &str,
    id: &str,
) -> Result<Handle<T>, ContentError> {
    let missing = || loader.fault(LORE, "", field, &format!("there is no {} `{id}`", T::KIND));
    table.named(id).ok_or_else(missing)
}
