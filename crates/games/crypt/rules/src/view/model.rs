//! The view's fields, and simple questions about them.

use engine::content::Handle;
use grid::{BitGrid, Grid, Point};
use serde::{Serialize, Serializer};

use super::offer::OfferView;
use crate::content::{Boon, EnemyKind, Key, Phase, Role, RoomKind, Ruleset, Theme, Tile, Weapon};
use crate::rules::{Blow, Cell, Intent, Pickup, Status};

#[derive(Clone, Debug, Serialize)]
pub struct View {
    #[serde(skip)]
    pub ruleset: &'static Ruleset,
    pub floor: i32,
    pub last_floor: i32,
    /// Turns taken in the whole run.
    pub turn: i32,
    pub theme: Handle<Theme>,
    /// Terrain and features as the hero knows them. In JSON, rows of text.
    #[serde(serialize_with = "as_rows")]
    pub map: Grid<Cell>,
    /// In sight now. Any other known tile is only remembered.
    #[serde(skip)]
    pub visible: BitGrid,
    /// Ever in sight. A tile can also be known from a map.
    #[serde(skip)]
    pub seen: BitGrid,
    pub hero: HeroView,
    /// In sight.
    pub enemies: Vec<EnemyView>,
    /// In sight.
    pub items: Vec<Pickup>,
    /// Where items were seen and left. Exploring goes back for them; they are not drawn.
    pub leads: Vec<Point>,
    /// Every tile that a wind-up will hit next turn, even if the attacker is out of sight.
    pub marks: Vec<Mark>,
    /// While there is one, only [`Action::Choose`](crate::Action::Choose) is accepted.
    pub offer: Option<OfferView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HeroView {
    pub at: Point,
    pub health: i32,
    pub max_health: i32,
    pub weapon: Weapon,
    /// Of a plain blow, with honing and the boons that apply to any target.
    pub damage: i32,
    pub sight: i32,
    pub potions: i32,
    pub potion_heal: i32,
    /// Drinking takes no turn.
    pub drinks_freely: bool,
    pub gold: i32,
    pub keys: Vec<Key>,
    pub statuses: Vec<(Status, i32)>,
    pub boons: Vec<Handle<Boon>>,
    /// How often the hero will yet rise from death.
    pub lives: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct EnemyView {
    /// Unique in the run.
    pub id: u32,
    pub kind: Handle<EnemyKind>,
    pub elite: bool,
    /// The Warden's, once he has woken.
    pub phase: Option<Handle<Phase>>,
    pub at: Point,
    pub health: i32,
    pub max_health: i32,
    /// What its hit would cost the hero as things stand.
    pub damage: i32,
    /// It knows of the hero.
    pub hunting: bool,
    pub intent: Intent,
    /// Turns for which it will stay off balance.
    pub rest: i32,
    pub statuses: Vec<(Status, i32)>,
    /// What the hero's next blow would do to it.
    pub blow: Blow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Mark {
    pub at: Point,
    pub damage: i32,
    /// The attacker's id.
    pub by: u32,
}

impl View {
    #[inline]
    pub fn tile(&self, at: Point) -> Tile {
        self.map.get(at).map_or(Tile::Unknown, |cell| cell.tile)
    }

    /// The room that the hero is in; `None` in a corridor or doorway.
    pub fn room(&self) -> Option<Handle<RoomKind>> {
        self.map[self.hero.at].room(self.ruleset)
    }

    /// Whether the tile is known to lie in a room with this role.
    pub fn lies_in(&self, role: &Role, at: Point) -> bool {
        let room = self.map[at].room(self.ruleset);
        room.is_some_and(|room| room.role == *role)
    }

    pub fn nearest_enemy(&self) -> Option<&EnemyView> {
        let enemies = self.enemies.iter();
        enemies.min_by_key(|enemy| enemy.at.steps_to(self.hero.at))
    }

    pub fn enemy_at(&self, at: Point) -> Option<&EnemyView> {
        self.enemies.iter().find(|enemy| enemy.at == at)
    }

    /// The damage that would come to a hero who ended this turn on `at`, by marks and by strikes.
    pub fn danger_at(&self, at: Point) -> i32 {
        let marked = self
            .marks
            .iter()
            .filter(|mark| mark.at == at)
            .map(|mark| mark.damage);
        let struck = self
            .enemies
            .iter()
            .filter(|enemy| enemy.strikes(at))
            .map(|enemy| enemy.damage);
        marked.chain(struck).sum()
    }

    /// A hunting enemy is in sight, or an attack is marked.
    pub fn in_danger(&self) -> bool {
        !self.marks.is_empty() || self.enemies.iter().any(|enemy| enemy.hunting)
    }
}

impl HeroView {
    /// At a third of full health or less.
    pub fn is_failing(&self) -> bool {
        self.health * 3 <= self.max_health
    }

    /// Zero when absent.
    pub fn status(&self, wanted: Status) -> i32 {
        let found = self.statuses.iter().find(|(status, _)| *status == wanted);
        found.map_or(0, |(_, amount)| *amount)
    }
}

impl EnemyView {
    pub fn sprite(&self) -> &'static str {
        self.phase
            .map_or(&self.kind.get().sprite, |phase| &phase.get().sprite)
    }

    pub fn name(&self) -> String {
        match self.phase {
            Some(phase) => format!("{}: {}", self.kind.name, phase.name),
            None if self.elite => format!("Elite {}", self.kind.name),
            None => engine::text::sentence_case(&self.kind.name),
        }
    }

    /// It would strike a hero who ended the turn on `at`.
    pub fn strikes(&self, at: Point) -> bool {
        matches!(self.intent, Intent::Strike) && self.at.steps_to(at) == 1
    }
}

fn as_rows<S: Serializer>(map: &Grid<Cell>, serializer: S) -> Result<S::Ok, S::Error> {
    map.map(|cell| cell.tile.glyph())
        .rows()
        .serialize(serializer)
}
