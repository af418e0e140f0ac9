//! A delve's laws, tools and choices, as the terminal shows them.

use std::fmt;

use crate::content::{Door, Trigger};
use crate::rules::{Delve, Landing, Riddle};
use crate::view::View;

pub fn door_line(door: &Door) -> String {
    let families: Vec<&str> = door
        .families
        .iter()
        .map(|family| family.id.as_str())
        .collect();
    match families.is_empty() {
        true => door.title(),
        false => format!("{}: {}", door.title(), families.join(", ")),
    }
}

pub fn write_landing(
    out: &mut fmt::Formatter<'_>,
    delve: &Delve,
    landing: &Landing,
) -> fmt::Result {
    let is_stage = landing.doors.is_empty();
    if is_stage {
        writeln!(out, "{}", door_line(&delve.takings().door))?;
    } else {
        writeln!(
            out,
            "Hall {} is won. Score {}",
            delve.ledger.len(),
            delve.score()
        )?;
    }
    for (number, tool) in (1..).zip(&landing.tools) {
        writeln!(out, "take {number}: {}. {}", tool.name, tool.text)?;
    }
    if is_stage {
        return out.write_str("Take a tool. It is yours in every hall from now on.");
    }
    if !landing.tools.is_empty() {
        return out.write_str("Take a tool, and then choose a door.");
    }
    for (number, door) in (1..).zip(&landing.doors) {
        writeln!(out, "enter {number}: {}", door_line(door))?;
        for family in &door.families {
            writeln!(out, "  {}", family.rule.text)?;
        }
        writeln!(out, "  {}", door.master.rule.text)?;
    }
    out.write_str(&delve.tables.gilded_terms())
}

pub fn write_hall(out: &mut fmt::Formatter<'_>, view: &View, delve: &Delve) -> fmt::Result {
    let (hall, halls) = (delve.ledger.len(), delve.halls);
    let door = door_line(&delve.takings().door);
    match view.stage() {
        Some(stage) => writeln!(
            out,
            "{door}\n{} Wards: {}.",
            stage.tolls.sentence(),
            stage.wards
        )?,
        None => writeln!(out, "Hall {hall} of {halls}. {door}")?,
    }
    for twist in view.twists() {
        writeln!(out, "{}", twist.describe())?;
    }
    for (number, held) in (1..).zip(&delve.belt) {
        match held.tool.when {
            Trigger::Aim => writeln!(out, "{} Type `use {number} e7`.", held.describe())?,
            _ => writeln!(out, "{}", held.describe())?,
        }
    }
    if let Some(riddle) = view.open_riddle() {
        let prize = Riddle::prize(delve.tables, &view.sight);
        writeln!(
            out,
            "You have one guess at the strangers' law, for {prize} points."
        )?;
        for (number, law) in (1..).zip(&riddle.laws) {
            writeln!(out, "  name {number}: {}", law.rule.text)?;
        }
    }
    Ok(())
}
