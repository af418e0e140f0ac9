//! Expeditions on small maps drawn as text. A letter is the enemy whose id starts with it, at level 1.

use engine::{Edition, Game, Options, Rules, Seed};
use grid::{Grid, Point};

use crate::content::Card;
use crate::rules::action::{Action, Refusal};
use crate::rules::course::Course;
use crate::rules::enemy::{Enemy, Intent};
use crate::rules::event::Event;
use crate::rules::generate::{Arena, Layout};
use crate::rules::piles::SLOTS;
use crate::rules::state::Cards;
use crate::rules::tile::Tile;
use crate::rules::turn::Cost;

fn edition(rules: Rules) -> &'static Edition<Cards> {
    Edition::numbered(rules).unwrap()
}

/// Of the first edition, as are [`set_up`] and [`corridor`].
pub fn card(text: &str) -> Card {
    edition(1).ruleset().read_card(text).unwrap()
}

/// The first four cards are the hand, and the rest are drawn in order.
pub fn set_up(map: &str, deck: &str) -> Cards {
    lay_out(edition(1), map, deck)
}

/// A fight of the second edition, in a barred room that fills the map. Enemies have announced their moves.
pub fn room(map: &str, deck: &str) -> Cards {
    let mut game = lay_out(edition(2), map, deck);
    let read = |text| game.ruleset.read_card(text).unwrap();
    game.arenas.push(Arena {
        bounds: game.map.bounds().grown(-1),
        is_lair: game.enemies.iter().any(|enemy| enemy.breed.is_boss()),
        sleepers: Vec::new().into(),
        offer: ["comet", "slash", "mine"].map(read).to_vec(),
    });
    game.enter_any_arena(game.hero.at);
    game.dungeon_answers(Cost::Turn);
    game.events.clear();
    game
}

/// The same in one row, at `y` = 1, with one enemy of the kind that is named, where `e` is.
pub fn duel(row: &str, breed: &str, deck: &str) -> Cards {
    let wall = "#".repeat(row.len() + 2);
    let mut game = room(&format!("{wall}\n#{row}#\n{wall}"), deck);
    let (breed, at) = (
        game.ruleset.breeds.named(breed).unwrap(),
        game.enemies[0].at,
    );
    game.enemies[0] = Enemy::new(1, breed, 1, at);
    game.enemies[0].intent = Intent::Rest(1);
    game.arenas[0].is_lair = breed.is_boss();
    game.announce(0);
    game
}

/// The same, against an enemy that has 99 health and never moves.
pub fn target_practice(row: &str, deck: &str) -> Cards {
    let mut game = duel(row, "hound", deck);
    let enemy = &mut game.enemies[0];
    (enemy.health, enemy.max_health, enemy.intent) = (99, 99, Intent::Rest(99));
    game
}

fn lay_out(edition: &Edition<Cards>, map: &str, deck: &str) -> Cards {
    let ruleset = edition.ruleset();
    let card = |text| ruleset.read_card(text).unwrap();
    let glyphs = Grid::parse(map).unwrap();
    let things = [
        Tile::Wall,
        Tile::LairDoor,
        Tile::Door,
        Tile::LockedDoor,
        Tile::Chest,
        Tile::Bonfire,
        Tile::Ladder,
        Tile::Pit,
    ];
    let tile = |glyph: &char| things.into_iter().find(|tile| tile.glyph() == *glyph);
    let enemies = glyphs.iter().filter_map(|(at, glyph)| {
        let mut kinds = ruleset
            .breeds
            .iter()
            .map(|breed| Enemy::new(0, breed, 1, at));
        kinds.find(|enemy| enemy.breed.glyph() == *glyph)
    });
    let layout = Layout {
        map: glyphs.map(|glyph| tile(glyph).unwrap_or(Tile::Floor)),
        rooms: Vec::new(),
        arenas: Vec::new(),
        start: glyphs.find(|glyph| *glyph == '@').unwrap(),
        enemies: enemies
            .zip(1..)
            .map(|(enemy, id)| Enemy { id, ..enemy })
            .collect(),
        chests: Vec::from_iter(
            glyphs
                .find(|glyph| *glyph == '$')
                .map(|at| (at, vec![card("comet")])),
        ),
    };
    let options = Options::default()
        .with("deck", deck)
        .resolve(edition.spec())
        .unwrap();
    let course = Course::from_options(ruleset, &options).unwrap();
    let mut game = Cards::begin_in(ruleset, layout, Seed(1), course);
    game.piles.draw = deck.split(' ').rev().map(card).collect();
    game.piles.hand = [None; SLOTS];
    game.piles.fill_hand();
    game
}

pub fn act(game: &mut Cards, action: Action) -> Vec<String> {
    let mut events: Vec<Event> = Vec::new();
    game.apply(0, action, &mut events).unwrap();
    let sentences = events.iter().map(ToString::to_string);
    sentences.filter(|sentence| !sentence.is_empty()).collect()
}

/// One row between walls. The hero and everything else stand at `y` = 1.
pub fn corridor(row: &str, deck: &str) -> Cards {
    let wall = "#".repeat(row.len() + 2);
    set_up(&format!("{wall}\n#{row}#\n{wall}"), deck)
}

pub const KNIVES: &str = "knife knife knife knife knife knife knife knife";

pub fn with_knives(first: &str) -> String {
    format!("{first} {KNIVES}")
}

pub fn play(slot: u8, x: i32, y: i32) -> Action {
    let target = Some(Point::new(x, y));
    Action::Play { slot, target }
}

pub fn play_alone(slot: u8) -> Action {
    Action::Play { slot, target: None }
}

/// Also asserts that it changed nothing.
pub fn refusal(game: &mut Cards, action: Action) -> Refusal {
    let before = serde_json::to_value(game.view()).unwrap();
    let refusal = game.apply(0, action, &mut Vec::new()).unwrap_err();
    assert_eq!(serde_json::to_value(game.view()).unwrap(), before);
    refusal
}
