//! `undercroft scores`

mod export;
mod import;
mod moderate;

use std::io::Write;

use anyhow::{Result, bail};
use server::Admin;
use server::store::StoreAddress;

use crate::arguments::StoreArgs;

const EXAMPLES: &str = "\
Servers may go on using the store meanwhile.

Examples:
  undercroft scores export backup.jsonl
  undercroft scores import backup.jsonl --store redis://127.0.0.1
  undercroft scores remove --run 5d41402abc4b2a76b9719d911017c592 --ban";

/// Back up, move or moderate the leaderboards
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    store: StoreArgs,
}

#[derive(clap::Subcommand)]
enum Action {
    Export(export::Args),
    Import(import::Args),
    Remove(moderate::RemoveArgs),
    Unban(moderate::UnbanArgs),
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let address = args.store.named_or_default()?;
    match args.action {
        Action::Export(args) => export::run(args, &address, out),
        Action::Import(args) => import::run(args, &address, out),
        Action::Remove(args) => moderate::remove(args, &existing(&address)?, out),
        Action::Unban(args) => moderate::unban(args, &existing(&address)?, out),
    }
}

/// A mistyped path must not pass for an empty store.
fn existing(address: &StoreAddress) -> Result<Admin> {
    if matches!(address, StoreAddress::Sqlite(path) if !path.exists()) {
        bail!("there is no store at {address}; name another with --store");
    }
    Ok(Admin::open(address)?)
}
