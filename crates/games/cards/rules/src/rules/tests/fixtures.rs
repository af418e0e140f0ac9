//! Expeditions on small maps drawn as text. A letter is the enemy whose id starts with it, at level 1.

use engine::{Edition, Game, Options, Seed};
use grid::{Grid, Point};

use crate::content::{Card, Ruleset};
use crate::rules::action::Action;
use crate::rules::course::Course;
use crate::rules::enemy::Enemy;
use crate::rules::event::Event;
use crate::rules::generate::Layout;
use crate::rules::state::Cards;
use crate::rules::tile::Tile;

fn ruleset() -> &'static Ruleset {
    Edition::<Cards>::newest().ruleset()
}

pub fn card(text: &str) -> Card {
    ruleset().read_card(text).unwrap()
}

/// The first four cards are the hand, and the rest are drawn in order.
pub fn set_up(map: &str, deck: &str) -> Cards {
    let glyphs = Grid::parse(map).unwrap();
    let things = [
        Tile::Wall,
        Tile::LairDoor,
        Tile::Door,
        Tile::LockedDoor,
        Tile::Chest,
        Tile::Bonfire,
        Tile::Ladder,
    ];
    let tile = |glyph: &char| things.into_iter().find(|tile| tile.glyph() == *glyph);
    let enemies = glyphs.iter().filter_map(|(at, glyph)| {
        let mut kinds = ruleset()
            .breeds
            .iter()
            .map(|breed| Enemy::new(0, breed, 1, at));
        kinds.find(|enemy| enemy.glyph() == *glyph)
    });
    let layout = Layout {
        map: glyphs.map(|glyph| tile(glyph).unwrap_or(Tile::Floor)),
        rooms: Vec::new(),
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
        .resolve(Edition::<Cards>::newest().spec())
        .unwrap();
    let course = Course::from_options(ruleset(), &options).unwrap();
    let mut game = Cards::begin_in(ruleset(), layout, Seed(1), course);
    game.piles.draw = deck.split(' ').rev().map(card).collect();
    game.piles.hand = [None; 4];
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
