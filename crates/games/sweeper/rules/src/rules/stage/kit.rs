//! The tools that last from stage to stage, and the picks that come before play.

use engine::KitPiece;

use crate::content::{Bend, DelveTables, Tool, Trigger};
use crate::rules::delve::{Landing, route};
use crate::rules::event::Event;
use crate::rules::state::Sweeper;

pub(super) fn unpack(tables: &DelveTables, pieces: &[KitPiece]) -> Vec<Tool> {
    let mut kit = Vec::new();
    for piece in pieces {
        let tool = tables.tools.iter().find(|tool| tool.codex_id() == piece.id);
        kit.extend(tool.filter(|tool| !kit.contains(tool)));
    }
    kit
}

impl Sweeper {
    /// Puts a tool that has just been picked in a stage into its kit.
    pub(in crate::rules) fn pack(&mut self, tool: Tool, events: &mut Vec<Event>) {
        if let Some(stage) = &mut self.stage {
            stage.kit.push(tool);
            stage.picks -= 1;
            self.offer_or_begin(events);
        }
    }

    /// Offers the next pick. After the last, it readies the tools and play begins.
    pub(super) fn offer_or_begin(&mut self, events: &mut Vec<Event>) {
        let (Some(stage), Some(delve)) = (&mut self.stage, &mut self.delve) else {
            return;
        };
        let door = delve.takings().door.clone();
        let lent = door.twists.iter().filter_map(|twist| match twist.does {
            Bend::Lends(tool) => Some(tool),
            _ => None,
        });
        let mut carried = stage.kit.clone();
        if door.has(Bend::BarsTools) {
            carried.clear();
        }
        carried.extend(lent);
        // Only the first two have keys.
        carried.sort_by_key(|tool| tool.when != Trigger::Aim);
        delve.belt.clear();
        for tool in carried {
            delve.carry(tool);
        }

        let mut stream = self.seed.stream("tools", stage.picks);
        let mut tools = route::shuffled(&delve.tables.stage.tools, &mut stream);
        tools.retain(|tool| !stage.kit.contains(tool) && !delve.carries(*tool));
        tools.truncate(delve.tables.tuning.tools_offered.into());
        if stage.picks > 0 && !tools.is_empty() {
            let doors = Vec::new();
            delve.landing = Some(Landing { tools, doors });
        } else {
            (stage.picks, delve.landing) = (0, None);
            events.push(delve.arrival());
            delve.ready_tools(&mut self.hall, events);
        }
    }
}
