//! The view for the terminal.

use std::fmt::{self, Display, Formatter};

use engine::Showing;

use crate::rules::{Briefing, Line};
use crate::view::{
    ActView, DoorView, GameView, HaltView, NodeState, NodeView, RelicView, Scene, StageView, View,
};

/// The whole map. Nothing on it is hidden.
pub fn showing(acts: &[ActView]) -> Showing {
    Showing {
        json: serde_json::json!({ "acts": acts }),
        text: acts.iter().map(act_text).collect(),
    }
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
                writeln!(f, "{}", act_text(act))?;
                for door in doors {
                    write_door(f, door)?;
                }
            }
            Scene::Stage(stage) => write_stage(f, stage)?,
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
    if let Some(reward) = briefing.and_then(|briefing| briefing.reward.as_ref()) {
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

fn write_stage(f: &mut Formatter<'_>, stage: &StageView) -> fmt::Result {
    write_node(f, &stage.node, Some(&stage.briefing))?;
    for (relic, does) in &stage.briefing.relics {
        writeln!(f, "   {}: {does}", relic.name)?;
    }
    let game: &dyn Display = match &stage.game {
        GameView::Crypt(view) => view,
        GameView::Cards(view) => view,
        GameView::Doors(view) => view,
        GameView::Sweeper(view) => view,
        GameView::Temple(view) => view,
    };
    writeln!(f, "\n{}", game.to_string().trim_end())?;
    match &stage.result {
        Some(result) => writeln!(f, "\n{}: {}.", result.title, joined(&result.lines)),
        None => Ok(()),
    }
}

fn write_halt(f: &mut Formatter<'_>, halt: &HaltView) -> fmt::Result {
    writeln!(f, "{}: {}", halt.badge.name, halt.badge.text)?;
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
