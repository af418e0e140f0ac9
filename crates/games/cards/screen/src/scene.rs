//! A view, as the map draws it.

use art::Mask;
use cards::content::{Aim, Floor, Moment};
use cards::{Enemy, Intent, Lying, Tile, View};
use engine::content::Handle;
use grid::{Dir, Grid, Point};
use ui::map::{self, Actor, ActorId, Ground, Lamp, Masonry, Scene, Sight, Stamp, Tint};

/// Enemies count from 1.
pub const HERO: ActorId = 0;
/// And helpers from here, which no count of enemies reaches.
const FIRST_HELPER: ActorId = 1 << 30;

const LANTERN: Tint = [0.85, 0.68, 0.38];
const FIRE: Tint = [0.85, 0.45, 0.08];
const DAYLIGHT: Tint = [0.6, 0.75, 0.8];
const GLOOM: Tint = [0.58, 0.68, 0.74];
/// One wall in so many, of those that face a room, bears a torch; and as many again each banner.
const HANGING_GAP: i32 = 9;

/// The stamps that every scene of one floor needs many of.
pub struct Scenery {
    pub floor: Option<Handle<Floor>>,
    /// By mask.
    walls: Vec<Stamp>,
    ground: Stamp,
    carpet: Stamp,
    passage: Stamp,
    hero: Stamp,
}

impl Scenery {
    pub fn load(hero: &str, floor: Option<Handle<Floor>>) -> Self {
        let look = floor.map_or("cards.", |floor| &floor.get().look);
        let stamp = |name| Stamp::of(&format!("{look}{name}"));
        let walls = ui::sprites::with(|sheet, _| sheet.autotiler(&format!("{look}walls")));
        let walls = walls.unwrap_or_else(|fault| panic!("{fault}"));
        Self {
            walls: (0..=u8::MAX)
                .map(|mask| Stamp::of(walls.sprite(Mask(mask))))
                .collect(),
            floor,
            ground: stamp("floor"),
            carpet: stamp("baize"),
            passage: stamp("passage"),
            hero: Stamp::of(hero),
        }
    }

    /// Each wall is covered by its autotiled picture, so only the floors' wear shows.
    pub fn masonry() -> Masonry {
        let top = Stamp::of("cards.wall_top");
        let wear = ["crack", "moss", "crack", "card", "wax"];
        Masonry {
            faces: vec![top],
            tops: vec![top],
            rims: [Dir::North, Dir::East, Dir::West].map(|dir| (dir, top)),
            rim_corner: top,
            bedrock: vec![Stamp::of("cards.bedrock")],
            wear: wear
                .map(|kind| Stamp::of(&format!("cards.wear_{kind}")))
                .to_vec(),
        }
    }

    pub fn scene(&self, view: &View) -> Scene {
        let mark = Stamp::of("cards.mark");
        let reach = if view.hero.health > 0 {
            view.hero.sight as f32 + 0.5
        } else {
            2.0
        };
        let enemies = view.enemies.iter().map(|enemy| actor(view, enemy));
        let helpers = view.lying.iter().filter(|lying| lying.is_helper());
        let helpers = helpers.map(|lying| helper(view, *lying));
        let light = |floor: Handle<Floor>| {
            <[u8; 3]>::from(floor.light).map(|percent| f32::from(percent) / 100.0)
        };
        Scene {
            level: view.depth.0.into(),
            tiles: Grid::from_fn(view.map.width(), view.map.height(), |at| {
                self.tile(view, at)
            }),
            hero: Actor {
                halo: (view.wards() > 0)
                    .then_some("gold")
                    .or((view.hero.shield > 0).then_some("sky")),
                watching: view.enemies.first().map(|enemy| enemy.at),
                ..Actor::new(HERO, view.hero.at, self.hero)
            },
            others: helpers.chain(enemies).collect(),
            lantern: Lamp {
                tint: LANTERN,
                reach,
            },
            ambient: self.floor.map_or(GLOOM, light),
            threats: view.marks.iter().map(|(at, _)| (*at, mark)).collect(),
        }
    }

    fn tile(&self, view: &View, at: Point) -> map::Tile {
        let sight = match view.tile(at) {
            Tile::Unknown => return map::Tile::default(),
            _ if view.visible.contains(at) => Sight::Visible,
            _ => Sight::Remembered,
        };
        let tile = view.tile(at);
        let floor = match tile {
            Tile::Wall => {
                return map::Tile {
                    sight,
                    ..self.wall(view, at)
                };
            }
            Tile::Passage | Tile::Doorway => self.passage,
            Tile::Ladder if view.is_drafted() => self.carpet,
            Tile::Carpet => self.carpet,
            _ => self.ground,
        };
        let stamp = sprite_of(tile).map(Stamp::of);
        let lies_flat = tile.is_shut() || matches!(tile, Tile::Doorway | Tile::Pit | Tile::Lava);
        let sleeper = view.sleeper_at(at).map(|breed| Stamp::of(&breed.sprite()));
        let loose = view.lying_at(at).filter(|lying| !lying.is_helper());
        map::Tile {
            sight,
            ground: Ground::Floor(floor),
            feature: stamp.filter(|_| lies_flat),
            prop: sleeper.or(stamp.filter(|_| !lies_flat)),
            item: loose.map(|lying| Stamp::of(&token_of(view, lying))),
            spent: tile == Tile::EmptyChest,
            lamp: lamp_of(tile),
            chart: chart_colour(tile)
                .or(view.quarry.contains(&at).then_some("coral"))
                .or(view.is_uncleared(at).then_some("wine")),
        }
    }

    fn wall(&self, view: &View, at: Point) -> map::Tile {
        // Darkness counts as wall, or a wall's shape would give away what lies behind it.
        let is_wall = |x, y| matches!(view.tile(at + Point::new(x, y)), Tile::Wall | Tile::Unknown);
        let faces_room = matches!(view.tile(at.step(Dir::South)), Tile::Floor | Tile::Carpet);
        let hanging = match (at.x * 2 + at.y * 7) % HANGING_GAP {
            _ if !faces_room => None,
            0 | 1 => Some("cards.torch"),
            5 if at.y % 4 == 0 => Some("cards.banner"),
            5 => Some("cards.banner_2"),
            _ => None,
        };
        map::Tile {
            feature: Some(self.walls[usize::from(Mask::of(is_wall).0)]),
            prop: hanging.map(Stamp::of),
            lamp: (hanging == Some("cards.torch")).then_some(Lamp {
                tint: FIRE,
                reach: 2.8,
            }),
            ..map::Tile::default()
        }
    }
}

pub fn sprite_of(tile: Tile) -> Option<&'static str> {
    Some(match tile {
        Tile::Doorway => "cards.doorway",
        Tile::Door => "cards.door",
        Tile::LockedDoor => "cards.locked_door",
        Tile::LairDoor => "cards.lair_door",
        Tile::Chest => "cards.chest",
        Tile::Hoard => "cards.hoard",
        Tile::Strongbox => "cards.strongbox",
        Tile::EmptyChest => "cards.empty_chest",
        Tile::Bonfire => "cards.bonfire",
        Tile::Ashes => "cards.ashes",
        Tile::Ladder => "cards.ladder",
        Tile::Barred => "cards.barred_door",
        Tile::Crate => "cards.crate",
        Tile::Pit => "cards.pit",
        Tile::Lava => "cards.lava",
        Tile::Unknown | Tile::Wall | Tile::Floor | Tile::Passage | Tile::Carpet => return None,
    })
}

fn lamp_of(tile: Tile) -> Option<Lamp> {
    let (tint, reach) = match tile {
        Tile::Bonfire => (FIRE, 4.5),
        Tile::Ladder => (DAYLIGHT, 2.5),
        Tile::Hoard | Tile::LairDoor | Tile::Lava => (FIRE, 1.8),
        _ => return None,
    };
    Some(Lamp { tint, reach })
}

fn chart_colour(tile: Tile) -> Option<&'static str> {
    Some(match tile {
        Tile::Bonfire => "orange",
        Tile::Ladder => "cyan",
        Tile::LairDoor => "red",
        Tile::Carpet => "green",
        Tile::Door => "tan",
        tile if tile.is_landmark() => "gold",
        _ => return None,
    })
}

pub fn helper_id(helper: Lying) -> ActorId {
    FIRST_HELPER + helper.id
}

pub fn figure_of(helper: Lying) -> String {
    format!("cards.helper_{}", helper.card.kind().id)
}

/// What stands for a card on the floor.
fn token_of(view: &View, lying: Lying) -> String {
    let (card, kind) = (lying.card, lying.card.kind());
    let is_wanted = (view.enemies.iter()).any(|enemy| enemy.intent == Intent::Snatch(lying.at));
    match kind.suit {
        _ if is_wanted => "cards.token_wanted".to_owned(),
        _ if view
            .lying
            .iter()
            .filter(|other| other.at == lying.at)
            .count()
            > 1 =>
        {
            "cards.token_pile".to_owned()
        }
        _ if card.triggers().any(|trigger| trigger.on == Moment::Turn) => {
            "cards.token_idol".to_owned()
        }
        _ if kind.aim == Aim::Spot => "cards.token_trap".to_owned(),
        Some(suit) => format!("cards.token_{}", suit.name()),
        None => "cards.back".to_owned(),
    }
}

fn helper(view: &View, lying: Lying) -> Actor {
    Actor {
        health: Some((lying.health, lying.max_health())),
        halo: Some("lime"),
        watching: view.enemies.first().map(|enemy| enemy.at),
        ..Actor::new(helper_id(lying), lying.at, Stamp::of(&figure_of(lying)))
    }
}

fn actor(view: &View, enemy: &Enemy) -> Actor {
    let statuses = [
        (enemy.burn_turns > 0, "cards.burning"),
        (enemy.armour > 0, "cards.armoured"),
        (enemy.exposed > 0, "cards.exposed"),
        (view.holds_a_card(enemy), "cards.seal"),
        (view.lying_at(enemy.at).is_some(), "cards.underfoot"),
    ];
    let statuses = statuses.into_iter().filter(|(holds, _)| *holds);
    Actor {
        health: Some((enemy.health, enemy.max_health)),
        badge: Some(Stamp::of(enemy.intent.sprite())),
        figure: Some(view.blow_of(enemy)).filter(|blow| *blow > 0),
        statuses: statuses.map(|(_, id)| Stamp::of(id)).collect(),
        watching: enemy.is_awake().then_some(view.hero.at),
        ..Actor::new(enemy.id, enemy.at, Stamp::of(&enemy.breed.sprite()))
    }
}
