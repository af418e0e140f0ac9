//! `undercroft scores remove` and `unban`

use std::io::Write;

use anyhow::{Context, Result, bail};
use engine::text::counted;
use server::{Admin, Id};

const REMOVE_EXAMPLES: &str = "\
A run's id is the `run` of its row. A player's id is in backups, and `remove` prints it.

Examples:
  undercroft scores remove --run 5d41402abc4b2a76b9719d911017c592          That run, for good
  undercroft scores remove --run 5d41402abc4b2a76b9719d911017c592 --ban    All that its sender has
  undercroft scores remove --player 7d793037a0760186574b0282f2f435e7";

const UNBAN_EXAMPLES: &str = "\
Examples:
  undercroft scores unban --player 7d793037a0760186574b0282f2f435e7";

/// Remove a run or all of a player's rows, and perhaps ban their key
#[derive(clap::Args)]
#[command(after_help = REMOVE_EXAMPLES)]
pub struct RemoveArgs {
    #[command(flatten)]
    subject: Subject,
    /// Also remove the player's other rows, and refuse their key from now on
    #[arg(long)]
    ban: bool,
}

/// Accept a banned key again. Its rows do not come back
#[derive(clap::Args)]
#[command(after_help = UNBAN_EXAMPLES)]
pub struct UnbanArgs {
    #[command(flatten)]
    subject: Subject,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Subject {
    /// A run, by its id
    #[arg(long, value_name = "ID")]
    run: Option<Id>,
    /// A player, by their id, which is the hash of their key
    #[arg(long, value_name = "ID")]
    player: Option<Id>,
    /// A player, by their key
    #[arg(long, value_parser = Id::of_key)]
    key: Option<Id>,
}

impl Subject {
    fn player(&self, admin: &Admin) -> Result<Id> {
        let Some(run) = self.run else {
            return self.player.or(self.key).context("name a run or a player");
        };
        let sender = admin.sender(run)?;
        sender.with_context(|| format!("there is no run {run}, or it has been removed already"))
    }
}

pub fn remove(args: RemoveArgs, admin: &Admin, out: &mut dyn Write) -> Result<()> {
    let player = args.subject.player(admin)?;
    // The ban comes first, so that no row can arrive after the removal.
    if args.ban {
        admin.set_banned(player, true)?;
    }
    let mut rows = 0;
    if let Some(run) = args.subject.run {
        rows += admin.remove_run(run)?;
    }
    if args.ban || args.subject.run.is_none() {
        rows += admin.remove_player(player)?;
    }
    if rows == 0 && !args.ban && args.subject.run.is_none() {
        bail!("player {player} has no rows");
    }
    let rows = counted(rows, "row");
    let ban = if args.ban { ", and banned them" } else { "" };
    Ok(writeln!(out, "Removed {rows} of player {player}{ban}.")?)
}

pub fn unban(args: UnbanArgs, admin: &Admin, out: &mut dyn Write) -> Result<()> {
    let player = args.subject.player(admin)?;
    if !admin.set_banned(player, false)? {
        bail!("player {player} is not banned");
    }
    Ok(writeln!(out, "Player {player} is no longer banned.")?)
}
