//! The view's fields, and simple questions about them.

use std::sync::Arc;

use engine::content::Handle;
use engine::lean;
use grid::{BitGrid, Grid, Point, Rect};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::offer::OfferView;
use crate::content::{
    Boon, EnemyKind, HeroKind, Key, Phase, Recharge, Role, RoomKind, Ruleset, Skill, Terrain,
    Theme, Tile, Twist, Weapon,
};
use crate::rules::{Action, Blow, Cell, Crypt, HERO_TARGET, Intent, Pickup, Status};

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct View {
    #[serde(skip)]
    pub ruleset: &'static Ruleset,
    pub floor: i32,
    #[serde(skip_serializing_if = "lean::omits")]
    pub last_floor: i32,
    /// Turns taken in the whole run.
    pub turn: i32,
    /// Turns taken on this floor.
    pub floor_turn: i32,
    pub theme: Handle<Theme>,
    /// Terrain and features as the hero knows them. In JSON, rows of text.
    #[serde(serialize_with = "as_rows")]
    #[schemars(with = "Vec<String>")]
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
    /// What waiting, drinking and each step or blow would cost. Empty when nothing near could hurt.
    pub costs: Vec<Cost>,
    /// The ground in sight that takes part in fights.
    pub ground: Vec<(Point, Handle<Terrain>)>,
    /// The room whose band is awake.
    pub arena: Option<Rect>,
    pub prize: Option<Prize>,
    /// `Some` in a stage of room fights.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage: Option<StageView>,
    /// The run without what is hidden, to look ahead on.
    #[serde(skip)]
    pub(crate) known: Arc<Crypt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct StageView {
    /// The one in hand or to come, from 1.
    pub fight: u8,
    pub fights: u8,
    pub twists: Vec<Handle<Twist>>,
}

/// What one action would cost, as the rules play it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Cost {
    pub action: Action,
    /// The tile that is stepped onto or struck, or else the hero's.
    pub at: Point,
    /// It strikes or knocks what is there, and is no step.
    pub blow: bool,
    pub health: i32,
    /// The hero would be hit, if only on the ward. Poison does not count.
    pub struck: bool,
    /// The hero would die, or spend a life.
    pub fatal: bool,
}

/// A reliquary that the room's band will destroy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Prize {
    pub at: Point,
    /// The turns in which it can still be reached.
    pub turns: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct SkillView {
    pub skill: Handle<Skill>,
    pub charges: i32,
    pub most_charges: i32,
    pub reach: i32,
    /// It takes no turn.
    pub quick: bool,
    #[serde(skip)]
    pub recharge: Recharge,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct HeroView {
    /// `None` in an edition with one hero.
    pub kind: Option<Handle<HeroKind>>,
    pub at: Point,
    pub health: i32,
    pub max_health: i32,
    pub weapon: Weapon,
    /// Of a plain blow, with honing and the boons that apply to any target.
    pub damage: i32,
    /// What boons add to each turn of an enemy's bleeding or burning.
    pub fester: i32,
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
    /// Boons whose lives have been used up.
    pub spent: Vec<Handle<Boon>>,
    pub skills: Vec<SkillView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct EnemyView {
    /// Unique in the run.
    pub id: u32,
    pub kind: Handle<EnemyKind>,
    pub elite: bool,
    /// A boss's, once it has woken.
    pub phase: Option<Handle<Phase>>,
    pub at: Point,
    pub health: i32,
    pub max_health: i32,
    /// The most that its hit would deal after any step, blow or wait; or if it cannot hit, as things stand.
    pub damage: i32,
    /// It knows of the hero.
    pub hunting: bool,
    pub intent: Intent,
    /// Turns for which it will stay off balance.
    pub rest: i32,
    /// It can still recharge a skill.
    pub recharges: bool,
    pub statuses: Vec<(Status, i32)>,
    /// What the hero's next blow would do to it.
    pub blow: Blow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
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

    /// Where one of a journey's [targets](engine::Staged::targets) is.
    pub fn tile_of_target(&self, id: u32) -> Option<Point> {
        if id == HERO_TARGET {
            return Some(self.hero.at);
        }
        Some(self.enemies.iter().find(|enemy| enemy.id == id)?.at)
    }

    pub fn terrain_at(&self, at: Point) -> Option<Handle<Terrain>> {
        self.map.get(at)?.terrain(self.ruleset)
    }

    /// What stepping onto or striking a tile beside the hero would cost, or on the hero's own, waiting.
    pub fn cost_at(&self, at: Point) -> Option<Cost> {
        self.costs.iter().find(|cost| cost.at == at).copied()
    }

    /// Whether the hero would be hit for acting on this tile now.
    pub fn is_costly(&self, at: Point) -> bool {
        self.cost_at(at).is_some_and(|cost| cost.struck)
    }

    /// Walking into it can do nothing at all.
    pub fn is_solid(&self, at: Point) -> bool {
        let can_be_knocked = self.tile(at) == Tile::Obstacle && self.terrain_at(at).is_some();
        self.tile(at).is_solid() && !can_be_knocked && self.enemy_at(at).is_none()
    }

    /// The least and most that the next blow would deal: to the enemies beside the hero, or else to any.
    pub fn next_blow(&self) -> (i32, i32) {
        let beside = self
            .enemies
            .iter()
            .filter(|enemy| enemy.at.steps_to(self.hero.at) == 1);
        let blows = beside
            .map(|enemy| enemy.blow.damage)
            .filter(|damage| *damage > 0);
        let plain = self.known.finished_blow(self.hero.damage);
        (
            blows.clone().min().unwrap_or(plain),
            blows.max().unwrap_or(plain),
        )
    }

    /// A hunting enemy is in sight, or an attack is marked.
    pub fn in_danger(&self) -> bool {
        !self.marks.is_empty() || self.enemies.iter().any(|enemy| enemy.hunting)
    }
}

impl HeroView {
    pub fn sprite(&self) -> &'static str {
        self.kind.map_or("crypt.hero", |kind| &kind.get().sprite)
    }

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

    /// The turns that a stage's fugitive has left.
    pub fn escapes_in(&self) -> Option<i32> {
        let found = self
            .statuses
            .iter()
            .find(|(status, _)| *status == Status::Fugitive);
        found.map(|(_, turns)| *turns)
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
