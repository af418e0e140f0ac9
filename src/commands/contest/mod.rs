//! `undercroft contest`

mod times;

use std::io::Write;

use anyhow::Result;
use engine::text::{clock, counted};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use ranking::contest::{CONTESTS, Founding, Phase, Proposal, Standings, Terms};

use crate::arguments::GameArgs;
use crate::remote::{self, Link, Remote, printable};
use crate::runs;

const EXAMPLES: &str = "\
A time is a date, a date and a time, or a span from now: 2027-03-05, '2027-03-05 18:00', 2027-03-05T17:00Z, 90m, 3d.
It is in your own zone unless it names one. A date alone stands for the whole of that day.

Examples:
  undercroft contest new crypt --server http://192.168.1.20:8417 --to 3d --tries 3
  undercroft contest show LINK --csv > results.csv
  undercroft contest close LINK --secret SECRET";

/// Hold a contest: everyone plays one seed, by a deadline
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Make one, and print its link, its QR code and its secret
    #[command(after_help = EXAMPLES)]
    New(Box<NewArgs>),
    /// Print its terms and its board
    #[command(after_help = EXAMPLES)]
    Show {
        link: Link,
        /// Print every row as CSV instead
        #[arg(long)]
        csv: bool,
    },
    /// End it now
    #[command(after_help = EXAMPLES)]
    Close(Organiser),
    /// Remove a row. Its player cannot enter again
    #[command(after_help = EXAMPLES)]
    Remove {
        #[command(flatten)]
        organiser: Organiser,
        /// Its id, from `contest show`
        row: server::Id,
    },
}

#[derive(clap::Args)]
struct Organiser {
    link: Link,
    /// From `contest new`
    #[arg(long, env = "UNDERCROFT_CONTEST_SECRET", hide_env_values = true)]
    secret: String,
}

#[derive(clap::Args)]
struct NewArgs {
    #[command(flatten)]
    game: GameArgs,
    /// The server, by the address that players will use
    #[arg(long, value_name = "URL")]
    server: Remote,
    /// Its host's token. It is not needed on the server's own machine
    #[arg(long, env = "UNDERCROFT_HOST_TOKEN", hide_env_values = true)]
    token: Option<String>,
    /// Up to 24 characters
    #[arg(long)]
    name: Option<String>,
    /// A number, a short code or any text [default: a random one, which not even you know]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// When it starts [default: now]
    #[arg(long, value_name = "T", value_parser = times::start)]
    from: Option<u64>,
    /// When it ends [default: a week after it starts]
    #[arg(long, value_name = "T", value_parser = times::end)]
    to: Option<u64>,
    /// How many each player has [default: 1]
    #[arg(long, value_name = "N")]
    tries: Option<u32>,
    /// Print one line of JSON: id, link, secret and terms
    #[arg(long)]
    json: bool,
}

pub fn run(Args { command }: Args, out: &mut dyn Write) -> Result<()> {
    let standings = match command {
        Command::New(args) => return found(*args, out),
        Command::Show { link, csv: true } => {
            return Ok(out.write_all(&link.ask("GET", "/board.csv", None)?)?);
        }
        Command::Show { link, csv: false } => link.ask("GET", "", None)?,
        Command::Close(Organiser { link, secret }) => link.ask("POST", "/close", Some(&secret))?,
        Command::Remove { organiser, row } => {
            let Organiser { link, secret } = organiser;
            link.ask("DELETE", &format!("/rows/{row}"), Some(&secret))?
        }
    };
    write_board(&remote::read(&standings)?, out)
}

fn found(args: NewArgs, out: &mut dyn Write) -> Result<()> {
    let game = args.game.game()?;
    let mut options = args.game.options()?.changed(game.edition());
    if let Some(hash) = game.pack_hash() {
        options.set(engine::PACK, hash);
    }
    let proposal = Proposal {
        game: game.about().id.to_owned(),
        rules: Some(game.rules()),
        options,
        name: args.name,
        seed: args.seed,
        from: args.from,
        to: args.to,
        tries: args.tries,
    };
    let body = serde_json::to_vec(&proposal)?;
    let answer = args
        .server
        .ask("POST", CONTESTS, args.token.as_deref(), body)?;
    let Founding { id, secret, terms } = remote::read(&answer)?;
    let link = args.server.link_to(&id);
    if args.server.is_loopback() {
        eprintln!(
            "warning: this link opens only on this machine. For others, serve with --addr 0.0.0.0:8417, and give --server this machine's address on the network"
        );
    }
    if args.json {
        let line = serde_json::json!({ "id": id, "link": link, "secret": secret, "terms": terms });
        return Ok(writeln!(out, "{line}")?);
    }
    let code = QrCode::new(&link)?;
    // Terminals draw light on dark, and a scanner wants the opposite.
    let picture = code
        .render()
        .dark_color(Dense1x2::Light)
        .light_color(Dense1x2::Dark)
        .build();
    writeln!(
        out,
        "{}\n\nLink:   {link}\nSecret: {secret}",
        describe(&terms)
    )?;
    writeln!(
        out,
        "\nHand out the link. Keep the secret, which closes the contest and removes rows.\n\n{picture}"
    )?;
    Ok(())
}

fn describe(terms: &Terms) -> String {
    let Terms {
        name, game, rules, ..
    } = terms;
    let (options, tries) = (runs::options_text(&terms.options), terms.tries);
    let (from, to) = (times::local(terms.from), times::local(terms.to));
    printable(&format!("{name}: {game}, rules {rules}{options}"))
        + &format!("\nFrom {from} to {to}. Tries: {tries}.")
}

fn write_board(standings: &Standings, out: &mut dyn Write) -> Result<()> {
    let phase = match standings.phase {
        Phase::Waiting => "It has not started",
        Phase::Open => "It is open",
        Phase::Over => "It is over",
    };
    let rows = counted(standings.total, "row");
    writeln!(out, "{}\n{phase}, with {rows}.", describe(&standings.terms))?;
    for row in &standings.rows {
        let line = format!(
            "{:>4}  {:<24} {:>7} {:>8}  {}",
            row.rank,
            row.name,
            row.score,
            clock(row.millis),
            row.id
        );
        writeln!(out, "{}", printable(&line))?;
    }
    Ok(())
}
