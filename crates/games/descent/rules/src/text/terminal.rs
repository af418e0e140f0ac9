//! The view for the terminal.

use std::fmt::{self, Display, Formatter};

use engine::Showing;

use super::shortcut::HANDS;
use crate::rules::{Briefing, Line};
use crate::view::{
    ActView, DoorView, GameView, HaltView, NodeState, NodeView, RelicView, Scene, StageView, View,
};

/// A relic with more targets than this has only the likeliest listed.
const MOST_TARGETS: usize = 6;

/// The whole map, and the Warden's twists. Nothing of them is hidden.
pub fn showing(view: &View) -> Showing {
    let mut json = serde_json::json!({ "acts": view.acts });
    if !view.warden.is_empty() {
        json["warden"] = serde_json::json!(view.warden);
    }
    let map: String = view.acts.iter().map(act_text).collect();
    let text = map + &warden_text(view);
    Showing { json, text }
}

fn warden_text(view: &View) -> String {
    let mut text = String::new();
    for twist in view.warden.iter().filter(|twist| !twist.struck) {
        let effects = twist
            .effects
            .iter()
            .map(|(game, does)| format!(" {game}: {does}"));
        let does = twist.rule.to_owned() + &effects.collect::<String>();
        text += &format!("Warden's twist, {}: {}\n", twist.badge.name, does.trim());
    }
    text
}

fn write_kits(f: &mut Formatter<'_>, view: &View) -> fmt::Result {
    for kit in &view.kits {
        let pieces = kit.pieces.iter().map(|(piece, count)| match count {
            1 => piece.name.to_owned(),
            _ => format!("{count} {}", piece.name),
        });
        let pieces: Vec<String> = pieces.collect();
        writeln!(f, "Kit in {}: {}", kit.game, pieces.join(", "))?;
    }
    Ok(())
}

/// Each relic that is used by hand, with what to type.
fn write_hands(f: &mut Formatter<'_>, view: &View) -> fmt::Result {
    let hands = view
        .relics
        .iter()
        .filter_map(|relic| Some((relic, relic.hand.as_ref()?)));
    for ((relic, hand), sign) in hands.zip(HANDS) {
        let targets = (1..).zip(hand.targets.iter().take(MOST_TARGETS));
        let targets: Vec<String> = targets
            .map(|(number, target)| format!("{sign}{number} {}", target.name))
            .collect();
        let options = hand.refusal.clone().unwrap_or_else(|| targets.join("; "));
        writeln!(f, "{} ({} left): {options}", relic.badge.name, hand.uses)?;
    }
    Ok(())
}

impl Display for View {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (hero, act) = (&self.hero, &self.acts[self.act]);
        write!(
            f,
            "{}, stage {} of {}. ",
            act.badge.name, self.stage, self.stages
        )?;
        writeln!(
            f,
            "{}: health {}/{}, gold {}",
            hero.badge.name, hero.health, hero.max_health, hero.gold
        )?;
        let carried: Vec<&str> = self.relics.iter().map(|relic| relic.badge.name).collect();
        writeln!(f, "Carrying: {}\n", carried.join(", "))?;
        match &self.scene {
            Scene::Fork(doors) => {
                write_kits(f, self)?;
                writeln!(f, "{}{}", warden_text(self), act_text(act))?;
                for door in doors {
                    write_door(f, door)?;
                }
            }
            Scene::Stage(stage) => {
                write_stage(f, stage, &self.relics)?;
                if stage.result.is_none() {
                    write_hands(f, self)?;
                }
            }
            Scene::Halt(halt) => write_halt(f, halt)?,
        }
        match &self.ending {
            Some(ending) => writeln!(f, "\n{}. {}\n\n{}", ending.title, ending.text, self.share),
            None => Ok(()),
        }
    }
}

/// An act's map, a row to a line. `*` marks the path, and `>` gives the lanes that a node leads to.
fn act_text(act: &ActView) -> String {
    let mut text = format!("{}\n", act.badge.name);
    for row in &act.rows {
        let cells = (1..)
            .zip(row)
            .map(|(lane, node)| format!("{:<38}", map_cell(lane, node)));
        text += cells.collect::<String>().trim_end();
        text.push('\n');
    }
    text
}

fn map_cell(lane: u8, node: &NodeView) -> String {
    let mark = match node.state {
        NodeState::Taken | NodeState::Here => '*',
        NodeState::Missed => return format!(" {lane} -"),
        NodeState::Open | NodeState::Ahead => ' ',
    };
    let name = match node.kind.game() {
        Some(game) => {
            let reward = node.reward.map_or("", |reward| reward.name);
            format!("{game} {} {reward}", "!".repeat(node.danger.into()))
        }
        None => node.badge.name.to_owned(),
    };
    let ways: Vec<String> = node
        .next
        .iter()
        .map(|lane| (lane + 1).to_string())
        .collect();
    let arrow = if ways.is_empty() { "" } else { " > " };
    format!("{mark}{lane} {}{arrow}{}", name.trim_end(), ways.join(","))
}

fn write_node(f: &mut Formatter<'_>, node: &NodeView, briefing: Option<&Briefing>) -> fmt::Result {
    match node.kind.game() {
        Some(game) => writeln!(f, "{} ({game}, danger {})", node.badge.name, node.danger)?,
        None => writeln!(f, "{}: {}", node.badge.name, node.badge.text)?,
    }
    if let Some(twist) = node.twist {
        writeln!(f, "   Twist, {}: {}", twist.badge.name, twist.effect)?;
    }
    let Some(briefing) = briefing else {
        return Ok(());
    };
    for (twist, does) in &briefing.twists {
        writeln!(f, "   Twist, {}: {does}", twist.name)?;
    }
    if let Some((leak, does)) = &briefing.leak {
        writeln!(f, "   Follows you in, {}: {does}", leak.name)?;
    }
    if let Some(leak) = briefing.leaves {
        writeln!(f, "   May leave, {}: {}", leak.name, leak.text)?;
    }
    if briefing.picks > 0 {
        writeln!(f, "   Picks before play: {}", briefing.picks)?;
    }
    if let Some(reward) = &briefing.reward {
        writeln!(f, "   Reward: {reward}")?;
    }
    Ok(())
}

fn write_door(f: &mut Formatter<'_>, door: &DoorView) -> fmt::Result {
    write!(f, "{}. ", door.lane + 1)?;
    write_node(f, &door.node, door.briefing.as_ref())?;
    if let Some(briefing) = &door.briefing
        && briefing.first_visit
    {
        for line in briefing.lesson.iter().chain([&briefing.exchange]) {
            writeln!(f, "   - {line}")?;
        }
    }
    Ok(())
}

fn write_stage(f: &mut Formatter<'_>, stage: &StageView, relics: &[RelicView]) -> fmt::Result {
    write_node(f, &stage.node, Some(&stage.briefing))?;
    for (relic, does) in &stage.briefing.relics {
        let held = relics.iter().find(|held| held.badge == *relic);
        let here = held.map(|held| held.here).filter(|here| here != does);
        let words = format!("{does} {}", here.unwrap_or_default());
        writeln!(f, "   {}: {}", relic.name, words.trim_end())?;
    }
    writeln!(f, "\n{}", stage.game.to_string().trim_end())?;
    match &stage.result {
        Some(result) => writeln!(f, "\n{}: {}.", result.title, joined(&result.lines)),
        None => Ok(()),
    }
}

impl Display for GameView {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Crypt(view) => view.fmt(f),
            Self::Cards(view) => view.fmt(f),
            Self::Doors(view) => view.fmt(f),
            Self::Sweeper(view) => view.fmt(f),
            Self::Temple(view) => view.fmt(f),
            Self::Finale(view) => view.fmt(f),
        }
    }
}

fn write_halt(f: &mut Formatter<'_>, halt: &HaltView) -> fmt::Result {
    writeln!(f, "{}: {}", halt.badge.name, halt.badge.text)?;
    if let Some(puzzle) = &halt.puzzle {
        for row in &puzzle.figure {
            let cells = row.iter().flat_map(|cell| [' ', cell.glyph]);
            writeln!(f, "  {}", cells.collect::<String>())?;
        }
        writeln!(f, "{}", puzzle.question)?;
    }
    if !halt.lines.is_empty() {
        writeln!(f, "{}.", joined(&halt.lines))?;
    }
    for (number, choice) in (1..).zip(&halt.choices) {
        let price = (choice.price > 0).then(|| format!("({} gold)", choice.price));
        let refusal = choice.refusal.as_ref().map(|why| format!("[{why}]"));
        let creed = choice.relic.as_ref().and_then(|relic| relic.creed.clone());
        let text = Some(choice.text.replace('\n', " ")).filter(|text| !text.is_empty());
        let notes: Vec<String> = [price, text, creed, refusal]
            .into_iter()
            .flatten()
            .collect();
        writeln!(f, "{number}. {}: {}", choice.label, notes.join(" "))?;
        if let Some(relic) = &choice.relic {
            write_effects(f, relic)?;
        }
    }
    if let Some(label) = halt.onward {
        writeln!(f, "o. {label}")?;
    }
    Ok(())
}

fn write_effects(f: &mut Formatter<'_>, relic: &RelicView) -> fmt::Result {
    if !relic.rule.is_empty() {
        let games: Vec<&str> = relic.games.iter().map(|game| game.about().name).collect();
        writeln!(f, "   {} ({})", relic.rule, games.join(", "))?;
    }
    if !relic.gloss.is_empty() {
        writeln!(f, "   {}", relic.gloss)?;
    }
    if !relic.always.is_empty() {
        writeln!(f, "   Always: {}", relic.always)?;
    }
    if !relic.when.is_empty() {
        writeln!(f, "   {}", relic.when)?;
    }
    for (game, does) in &relic.effects {
        writeln!(f, "   {game}: {does}")?;
    }
    Ok(())
}

fn joined(lines: &[Line]) -> String {
    let words: Vec<&str> = lines.iter().map(|(_, words)| words.as_str()).collect();
    words.join(", ")
}
