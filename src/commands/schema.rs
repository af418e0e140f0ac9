//! `undercroft schema`

use std::io::Write;

use anyhow::Result;

use crate::arguments::EditionArgs;

const EXAMPLES: &str = "\
It describes one line of `play --json`, full or lean. The view is under `properties.view`, and an action under
`properties.actions.items`.

Examples:
  undercroft schema crypt > crypt.schema.json";

/// Print the JSON Schema of a game's view and actions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    edition: EditionArgs,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    Ok(writeln!(out, "{:#}", args.edition.game()?.turn_schema())?)
}
