//! The view as `play --json` gives it.

use engine::lean;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::{BookLine, View};
use crate::content::Kind;
use crate::rules::{Delve, Hero, Hint, Inquest, Mark, Mood, Seen, Stage, Stall, Stamp};

#[derive(Serialize, JsonSchema)]
struct LawJson<'a> {
    about: Kind,
    #[serde(skip_serializing_if = "lean::omits")]
    text: &'a str,
}

#[derive(Serialize, JsonSchema)]
struct PuzzleJson {
    number: u32,
    grade: u8,
    presses_left: u8,
}

#[derive(Serialize, JsonSchema)]
struct TileJson {
    #[serde(flatten)]
    seen: Seen,
    #[serde(skip_serializing_if = "Option::is_none")]
    mood: Option<Mood>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<Mark>,
}

#[derive(Serialize, JsonSchema)]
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
    score: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    laws: Vec<LawJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    delve: Option<&'a Delve>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<PuzzleJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stage: Option<&'a Stage>,
}

engine::schema_as!(View, ViewJson<'static>);

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let shape = self.sight.shape();
        let tile = |tile| TileJson {
            seen: self.sight.tiles[tile],
            mood: Some(self.sight.mood(tile)).filter(|mood| *mood != Mood::Calm),
            mark: self.marks[tile],
        };
        let laws = self.laws().into_iter().map(|rule| LawJson {
            about: rule.about,
            text: &rule.text,
        });
        let json = ViewJson {
            width: shape.width,
            height: shape.height,
            hero: self.hero(),
            top_score: self.sight.plan.top_score(),
            tiles: shape.frame.iter().map(tile).collect(),
            book: self.book(),
            hint: self.hint.as_deref(),
            hints_taken: self.hints_taken,
            stall: self.stall,
            lesson: self.lesson,
            inquest: self.inquest.as_deref(),
            stamps: &self.stamps,
            toll: self.toll,
            score: self.score,
            laws: laws.collect(),
            delve: self.delve(),
            stage: self.stage(),
            puzzle: self.attempt().map(|attempt| PuzzleJson {
                number: attempt.puzzle.number,
                grade: attempt.puzzle.grade,
                presses_left: attempt.presses_left,
            }),
        };
        json.serialize(serializer)
    }
}
