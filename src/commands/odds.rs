//! `undercroft odds`

use std::io::Write;

use anyhow::Result;
use doors::{Fighter, Matchup, Odds};

const EXAMPLES: &str = "\
Examples:
  undercroft odds --hero hp=20,attack=8,defense=5,armor=2,speed=6 --foe hp=12,attack=6,defense=3,armor=1,speed=4

Each side needs all five stats: hp up to 10000, the others up to 1000. A stand-off gives 0.";

/// Each stat's spellings, and its limit.
const STATS: [(&[&str], u32); 5] = [
    (&["hp", "health"], 10_000),
    (&["attack"], 1_000),
    (&["defense", "defence"], 1_000),
    (&["armor", "armour"], 1_000),
    (&["speed"], 1_000),
];

/// Print the exact chance, from 0 to 1, that the hero wins a fight of Doors
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The hero, as hp=N,attack=N,defense=N,armor=N,speed=N
    #[arg(long, value_name = "STATS", value_parser = fighter)]
    hero: Fighter,
    /// The foe, in the same form
    #[arg(long, value_name = "STATS", value_parser = fighter)]
    foe: Fighter,
}

#[derive(Debug, thiserror::Error)]
enum BadStats {
    #[error("unknown stat `{0}`; the stats are hp, attack, defense, armor and speed")]
    Unknown(String),
    #[error("missing {}", .0.join(", "))]
    Missing(Vec<&'static str>),
    #[error("{0} is given twice")]
    Repeated(&'static str),
    #[error("{0} is negative; it must be 0 or more")]
    Negative(&'static str),
    #[error("{0} is over the limit of {1}")]
    TooLarge(&'static str, u32),
    #[error("{0} needs a whole number, as in {0}=5")]
    NotANumber(&'static str),
}

pub fn run(Args { hero, foe }: Args, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "{:.9}", Odds::of(&Matchup { hero, foe }).win)?;
    Ok(())
}

fn fighter(text: &str) -> Result<Fighter, BadStats> {
    let mut values = [None; STATS.len()];
    let pairs = engine::pasted::trim(text)
        .split(',')
        .filter(|pair| !pair.trim().is_empty());
    for pair in pairs {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        let name = name.trim().to_lowercase();
        let index = STATS
            .iter()
            .position(|(names, _)| names.contains(&name.as_str()));
        let index = index.ok_or(BadStats::Unknown(name))?;
        let (names, limit) = STATS[index];
        let amount = amount(names[0], value.trim(), limit)?;
        if values[index].is_some() {
            return Err(BadStats::Repeated(names[0]));
        }
        values[index] = Some(amount);
    }
    let [
        Some(health),
        Some(attack),
        Some(defence),
        Some(armour),
        Some(speed),
    ] = values
    else {
        let absent = STATS
            .iter()
            .zip(values)
            .filter(|(_, value)| value.is_none());
        return Err(BadStats::Missing(
            absent.map(|((names, _), _)| names[0]).collect(),
        ));
    };
    Ok(Fighter {
        health,
        attack,
        defence,
        armour,
        speed,
        ..Fighter::default()
    })
}

fn amount(stat: &'static str, text: &str, limit: u32) -> Result<u32, BadStats> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    match text.parse() {
        Ok(value) if value <= limit => Ok(value),
        Ok(_) => Err(BadStats::TooLarge(stat, limit)),
        Err(_) if is_digits(text) => Err(BadStats::TooLarge(stat, limit)),
        Err(_) if text.strip_prefix('-').is_some_and(is_digits) => Err(BadStats::Negative(stat)),
        Err(_) => Err(BadStats::NotANumber(stat)),
    }
}
