//! A tile and a stall in words, for inspecting it and for screen readers.

use engine::text::sentence_case;

use super::View;
use crate::content::{Kind, Plan, Tile};
use crate::rules::Face;

impl View {
    pub fn describe(&self, tile: Tile) -> String {
        let (seen, plan) = (self.sight.tiles[tile], &self.sight.plan);
        let shown = match (seen.face, seen.sounded) {
            (Face::Rock, _) => "Solid rock. Nothing lies here.".to_owned(),
            (Face::Hidden, None) => "Face down.".to_owned(),
            (Face::Hidden, Some(kind)) => format!("Face down, and sounded. {}", heading(kind)),
            (Face::Fog, _) if plan.blueprint.lava.contains(tile) => {
                "Lava hides this number.".to_owned()
            }
            (Face::Fog, _) => {
                let source = plan.fogger().map_or("monster", |kind| &kind.get().name);
                format!("A living {source} nearby hides this number.")
            }
            (Face::Number(number), _) => describe_number(number),
            (Face::Beaten(kind), _) => {
                format!(
                    "{}: press to collect {} experience.",
                    sentence_case(&kind.name),
                    kind.xp
                )
            }
            (Face::Standing(kind), _) => format!("{} {}", heading(kind), self.lore(kind)),
        };
        let earlier = seen
            .dealt
            .filter(|kind| seen.face.is_open() && !kind.is_empty());
        let earlier = earlier.map(|kind| describe_trace(plan, kind, tile));
        let mark = self.marks[tile].map(|mark| format!("Marked: {mark}."));
        let sentences: Vec<String> = [Some(shown), earlier, mark].into_iter().flatten().collect();
        sentences.join(" ")
    }

    /// What ending a stalled run would mean.
    pub fn way_out(&self) -> String {
        match (self.stage(), self.toll) {
            (Some(stage), _) => {
                let health = stage.price(stage.tolls.leaving);
                format!("You can leave the hall, for {health} health.")
            }
            (None, Some(_)) => "You can leave the hall, for some health.".to_owned(),
            (None, None) => "You can end here and keep your score.".to_owned(),
        }
    }

    /// The law that the door shows for a kind, or else its page of the book.
    fn lore(&self, kind: Kind) -> &'static str {
        let of_family = self
            .sight
            .plan
            .family_of(kind)
            .map(|family| &family.get().rule);
        let rule = of_family.or_else(|| self.laws().into_iter().find(|rule| rule.about == kind));
        rule.map_or(&kind.get().text, |rule| &rule.text)
    }
}

fn heading(kind: Kind) -> String {
    let name = sentence_case(&kind.name);
    match kind.is_monster() {
        true => format!("{name}, strength {}.", kind.strength),
        false => format!("{name}."),
    }
}

fn describe_trace(plan: &Plan, kind: Kind, tile: Tile) -> String {
    match plan.reach_of_law(kind, tile).is_empty() {
        true => format!("It held {}.", kind.with_article()),
        false => format!("It held {}. {}", kind.with_article(), kind.text),
    }
}

fn describe_number(number: u16) -> String {
    let (mines, rest) = (number / 100, number % 100);
    match mines {
        0 => format!("The tiles around this one add up to {rest}."),
        1 => format!("Around this tile: a mine, and {rest} from monsters."),
        _ => format!("Around this tile: {mines} mines, and {rest} from monsters."),
    }
}
