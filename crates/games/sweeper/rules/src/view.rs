//! What the player may know, with the questions that a screen asks of it.

use std::sync::Arc;

use engine::Millis;
use engine::text::sentence_case;
use serde::{Serialize, Serializer};

use crate::content::{Kind, Nature, Tile, TileMap, TileSet};
use crate::rules::{
    Depth, Ending, Face, Hall, Hero, Hint, Inquest, Mark, Mood, Seen, Sight, Stall, Stamp, Sweeper,
};

#[derive(Clone, Debug)]
pub struct View {
    /// Once the run is over, every tile is face up.
    pub sight: Sight,
    /// The tiles that were still face down then.
    pub unveiled: TileSet,
    pub marks: TileMap<Option<Mark>>,
    /// The deepest reasoning that this board's proof used.
    pub depth: Depth,
    pub hint: Option<Arc<Hint>>,
    pub hints_taken: u32,
    pub stall: Option<Stall>,
    /// This is the teaching board.
    pub lesson: bool,
    /// When this board was entered, and when the last action was.
    pub began: Millis,
    pub latest: Millis,
    pub ending: Option<Ending>,
    pub inquest: Option<Arc<Inquest>>,
    pub stamps: Vec<Stamp>,
    /// In a stage: the journey's health that it has cost so far.
    pub toll: Option<u32>,
}

/// A line of the monster book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct BookLine {
    pub kind: Kind,
    pub strength: u8,
    pub left: u32,
}

impl View {
    pub(crate) fn of(game: &Sweeper) -> Self {
        let Hall { sight, ending, .. } = &game.hall;
        let lesson = game.in_lesson();
        let (shown, unveiled) = match ending {
            Some(_) => (game.hall.unveiled(), sight.hidden),
            None => (sight.clone(), TileSet::EMPTY),
        };
        Self {
            sight: shown,
            unveiled,
            marks: game.marks.clone(),
            depth: if lesson {
                Depth::Numbers
            } else {
                game.terms.depth
            },
            hint: game.showing_hint(),
            hints_taken: if lesson { 0 } else { game.deeds.hints },
            stall: Stall::of(&game.hall),
            lesson,
            began: game.deeds.began,
            latest: game.deeds.latest,
            ending: *ending,
            inquest: game.inquest.clone(),
            stamps: game.stamps(),
            toll: game.toll(),
        }
    }

    pub fn hero(&self) -> Hero {
        self.sight.hero
    }

    /// After a death, the position before the fatal press.
    pub fn before_death(&self) -> Self {
        let sight = self
            .inquest
            .as_ref()
            .map_or(&self.sight, |inquest| &inquest.sight);
        Self {
            sight: sight.clone(),
            unveiled: TileSet::EMPTY,
            ending: None,
            ..self.clone()
        }
    }

    /// Everything that was dealt, monsters first from the weakest up.
    pub fn book(&self) -> Vec<BookLine> {
        let dealt = self
            .sight
            .kinds()
            .iter()
            .filter(|kind| self.sight.plan.blueprint.count(*kind) > 0);
        let line = |kind: Kind| BookLine {
            kind,
            strength: kind.strength,
            left: self.sight.left(kind),
        };
        dealt.map(line).collect()
    }

    /// Why a press on this tile should be asked about first. It goes by what is showing.
    pub fn warning(&self, tile: Tile) -> Option<String> {
        let hearts = self.hero().hearts;
        match (self.marks[tile], self.sight.face(tile)) {
            (Some(Mark::Mine), _) => Some("You marked this as a mine.".to_owned()),
            (Some(Mark::Strength(strength)), _) if strength > hearts => Some(format!(
                "You marked this {strength}, and your hearts are at {hearts}."
            )),
            (_, Face::Standing(kind)) if kind.is_mine() => Some("This mine is armed.".to_owned()),
            (_, Face::Standing(kind)) if kind.strength > hearts => Some(format!(
                "The {} has strength {}, and your hearts are at {hearts}.",
                kind.name, kind.strength
            )),
            _ => None,
        }
    }

    /// A number less what is face up and what is marked around it. Wrong marks can make it negative.
    pub fn remainder(&self, tile: Tile) -> Option<i32> {
        let Face::Number(number) = self.sight.face(tile) else {
            return None;
        };
        let marks = self
            .sight
            .shape()
            .beside(tile)
            .iter()
            .filter_map(|other| self.marks[other]);
        let marked: i32 = marks.map(|mark| i32::from(mark.strength())).sum();
        Some(i32::from(number) - i32::from(self.sight.shown_around(tile)) - marked)
    }

    /// A tile in words, for inspecting it and for screen readers.
    pub fn describe(&self, tile: Tile) -> String {
        let seen = self.sight.tiles[tile];
        let shown = match seen.face {
            Face::Hidden => "Face down.".to_owned(),
            Face::Fog => "A fogcap within two steps hides this number.".to_owned(),
            Face::Number(0) => "Nothing around this tile has any strength.".to_owned(),
            Face::Number(number) => describe_number(number),
            Face::Beaten(kind) => {
                format!(
                    "{}: press to collect {} experience.",
                    sentence_case(&kind.name),
                    kind.xp
                )
            }
            Face::Standing(kind) => {
                let facts = match (kind.strength, &kind.nature) {
                    (0, _) | (_, Nature::Mine) => String::new(),
                    (strength, _) => format!(", strength {strength}"),
                };
                format!("{}{facts}. {}", sentence_case(&kind.name), kind.text)
            }
        };
        let is_open = matches!(seen.face, Face::Number(_) | Face::Fog);
        let earlier = seen.dealt.filter(|kind| is_open && !kind.is_empty());
        let earlier = earlier.map(|kind| format!(" It held {}.", kind.with_article()));
        let mark = self.marks[tile].map(|mark| format!(" Marked: {mark}."));
        [Some(shown), earlier, mark].into_iter().flatten().collect()
    }
}

fn describe_number(number: u16) -> String {
    let (mines, strength) = (number / 100, number % 100);
    match mines {
        0 => format!("The strengths around this tile add up to {strength}."),
        1 => format!("Around this tile: a mine, and {strength} in other strength."),
        _ => format!("Around this tile: {mines} mines, and {strength} in other strength."),
    }
}

#[derive(Serialize)]
struct TileJson {
    #[serde(flatten)]
    seen: Seen,
    #[serde(skip_serializing_if = "Option::is_none")]
    mood: Option<Mood>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<Mark>,
}

#[derive(Serialize)]
struct ViewJson<'a> {
    width: u8,
    height: u8,
    hero: Hero,
    top_score: u32,
    /// Row by row.
    tiles: Vec<TileJson>,
    book: Vec<BookLine>,
    hint: Option<&'a Hint>,
    hints_taken: u32,
    stall: Option<Stall>,
    lesson: bool,
    inquest: Option<&'a Inquest>,
    stamps: &'a [Stamp],
    toll: Option<u32>,
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let shape = self.sight.shape();
        let tile = |tile| TileJson {
            seen: self.sight.tiles[tile],
            mood: Some(self.sight.mood(tile)).filter(|mood| *mood != Mood::Calm),
            mark: self.marks[tile],
        };
        let json = ViewJson {
            width: shape.width,
            height: shape.height,
            hero: self.hero(),
            top_score: self.sight.plan.top_score(),
            tiles: shape.tiles.iter().map(tile).collect(),
            book: self.book(),
            hint: self.hint.as_deref(),
            hints_taken: self.hints_taken,
            stall: self.stall,
            lesson: self.lesson,
            inquest: self.inquest.as_deref(),
            stamps: &self.stamps,
            toll: self.toll,
        };
        json.serialize(serializer)
    }
}
