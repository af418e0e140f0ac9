//! Who plays, from the `--bot` flags.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Result, ensure};
use engine::lean::Detail;
use engine::{AnyGame, BadOptions};

use super::args::Args;
use crate::exit::Usage;
use crate::gym::Program;

const EXEC: &str = "exec:";

/// Each once, in the order given. Programs go by `exec`, `exec2` and so on.
#[derive(Default)]
pub struct Entrants {
    pub bots: Vec<&'static str>,
    pub programs: BTreeMap<&'static str, Program>,
}

impl Entrants {
    pub fn of(game: &dyn AnyGame, args: &Args) -> Result<Self> {
        let mut entrants = Self::default();
        for flag in &args.bot {
            // A command may have commas of its own, so it takes the rest.
            let Some((names, command)) = flag.split_once(EXEC) else {
                entrants.add_ours(game, flag)?;
                continue;
            };
            if let Some(names) = names.trim_end().strip_suffix(',') {
                entrants.add_ours(game, names)?;
            }
            entrants.add_program(command, args)?;
        }
        Ok(entrants)
    }

    fn add_ours(&mut self, game: &dyn AnyGame, names: &str) -> Result<(), BadOptions> {
        let known: Vec<&str> = game.bots().into_iter().map(|(name, _)| name).collect();
        for name in names.split(',').map(|name| name.trim().to_lowercase()) {
            if name != "all" && !known.contains(&name.as_str()) {
                let choices = known.into_iter().chain(["all", "exec:COMMAND"]);
                return Err(BadOptions::unknown("bot", &name, choices));
            }
            for bot in &known {
                if (name == "all" || name == *bot) && !self.bots.contains(bot) {
                    self.bots.push(bot);
                }
            }
        }
        Ok(())
    }

    fn add_program(&mut self, command: &str, args: &Args) -> Result<()> {
        let advice = "give a command after `exec:`, such as 'exec:python3 bot.py'";
        ensure!(!command.trim().is_empty(), Usage(advice.to_owned()));
        let name: &str = match self.programs.len() {
            0 => "exec",
            earlier => format!("exec{}", earlier + 1).leak(),
        };
        let program = Program {
            command: command.to_owned(),
            detail: Detail::lean_if(args.lean),
            patience: Duration::from_secs(args.patience),
        };
        self.bots.push(name);
        self.programs.insert(name, program);
        Ok(())
    }
}
