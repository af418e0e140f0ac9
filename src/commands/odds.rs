//! `undercroft odds`

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use doors::{Doors, Fighter, Fortunes, Item, Kind, Matchup, Odds, Stat, Stats};
use engine::Edition;
use engine::content::Handle;

const EXAMPLES: &str = "\
Examples:
  undercroft odds --hero hp=20,attack=8,defense=5,armor=2,speed=6 --foe hp=12,attack=6,defense=3,armor=1,speed=4
  undercroft odds --hero hp=20,attack=8,defense=5,armor=2,speed=6,ward=1,charm=hot_coal,streak=2 \\
                  --foe hp=30,attack=9,defense=3,armor=1,speed=7,keen

Each side needs all five stats: hp up to 10000, the others up to 1000. A stand-off gives 0.
It may add any trait that decides a fight (venom=2, keen), max_hp for fury, and charm=ID for each charm.
Charms that grow read streak, pot, coins and snuffed. In `play doors --json`, each door's `fight` has both sides.";

const HP: &str = "hp";
const MAX_HP: &str = "max_hp";
const REQUIRED: [&str; 5] = [HP, "attack", "defense", "armor", "speed"];
const FORTUNES: [&str; 4] = ["streak", "pot", "coins", "snuffed"];
/// The game's spellings, each with the one that errors use.
const SPELLINGS: [(&str, &str); 3] = [("health", HP), ("defence", "defense"), ("armour", "armor")];

/// Print the exact chance, from 0 to 1, that the hero wins a fight of Doors
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The hero, as hp=N,attack=N,defense=N,armor=N,speed=N, and any traits and charms
    #[arg(long, value_name = "STATS", value_parser = side)]
    hero: Box<Side>,
    /// The foe, in the same form
    #[arg(long, value_name = "STATS", value_parser = side)]
    foe: Box<Side>,
}

#[derive(Clone)]
struct Side {
    stats: Stats,
    health: i32,
}

#[derive(Debug, thiserror::Error)]
enum BadStats {
    #[error("unknown stat `{0}`; a fight is decided by: {names}", names = names().join(", "))]
    Unknown(String),
    #[error("unknown charm `{0}`; `undercroft codex doors` lists them")]
    UnknownCharm(String),
    #[error("missing {}", .0.join(", "))]
    Missing(Vec<&'static str>),
    #[error("{0} is given twice")]
    Repeated(&'static str),
    #[error("{0} is negative; it must be 0 or more")]
    Negative(&'static str),
    #[error("{0} is over the limit of {1}")]
    TooLarge(&'static str, i32),
    #[error("{0} needs a whole number, as in {0}=5")]
    NotANumber(&'static str),
    #[error("hp is more than max_hp")]
    Overfull,
}

pub fn run(Args { hero, foe }: Args, out: &mut dyn Write) -> Result<()> {
    let matchup = Matchup {
        hero: Fighter::facing(&hero.stats, hero.health, &foe.stats),
        foe: Fighter::facing(&foe.stats, foe.health, &hero.stats),
    };
    writeln!(out, "{:.9}", Odds::of(&matchup).win)?;
    Ok(())
}

fn spelt(name: &str) -> &str {
    let other = SPELLINGS.iter().find(|(spelling, _)| *spelling == name);
    other.map_or(name, |(_, usual)| usual)
}

fn fighting_stats() -> impl Iterator<Item = Stat> {
    Stat::ALL.into_iter().filter(|stat| stat.decides_fights())
}

/// All that takes a number.
fn names() -> Vec<&'static str> {
    let stats = fighting_stats().map(|stat| spelt(stat.id()));
    stats.chain([MAX_HP]).chain(FORTUNES).collect()
}

fn side(text: &str) -> Result<Box<Side>, BadStats> {
    let (mut amounts, mut charms) = (BTreeMap::new(), Vec::new());
    let text = engine::pasted::trim(text).to_lowercase();
    for pair in text.split(',').filter(|pair| !pair.trim().is_empty()) {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        let (name, value) = (spelt(name.trim()), value.trim());
        if name == "charm" {
            let charm = charm(value)?;
            if charms.contains(&charm) {
                return Err(BadStats::Repeated(&charm.get().id));
            }
            charms.push(charm);
            continue;
        }
        let known = names().into_iter().find(|known| *known == name);
        let name = known.ok_or_else(|| BadStats::Unknown(name.to_owned()))?;
        if amounts.insert(name, amount(name, value)?).is_some() {
            return Err(BadStats::Repeated(name));
        }
    }
    let missing: Vec<&str> = REQUIRED
        .into_iter()
        .filter(|name| !amounts.contains_key(name))
        .collect();
    if !missing.is_empty() {
        return Err(BadStats::Missing(missing));
    }
    assemble(&amounts, &charms).map(Box::new)
}

fn assemble(amounts: &BTreeMap<&str, i32>, charms: &[Handle<Item>]) -> Result<Side, BadStats> {
    let given = |name: &str| amounts.get(name).copied().unwrap_or(0);
    let mut stats: Stats = fighting_stats()
        .map(|stat| (stat, given(spelt(stat.id()))))
        .collect();
    let wounds = amounts.get(MAX_HP).map_or(0, |most| most - given(HP));
    if wounds < 0 {
        return Err(BadStats::Overfull);
    }
    stats[Stat::Health] += wounds;
    for charm in charms {
        stats += charm.stats;
    }
    let [streak, pot, coins, snuffed] = FORTUNES.map(given);
    let fortunes = Fortunes {
        streak,
        pot,
        coins,
        snuffed,
    };
    Ok(Side {
        stats: stats + fortunes.bonus(&stats, charms.iter().copied()),
        health: stats[Stat::Health] - wounds,
    })
}

fn charm(id: &str) -> Result<Handle<Item>, BadStats> {
    let item = Edition::<Doors>::newest().ruleset().items.named(id);
    let charm = item.filter(|item| item.kind == Kind::Charm);
    charm.ok_or_else(|| BadStats::UnknownCharm(id.to_owned()))
}

fn amount(name: &'static str, text: &str) -> Result<i32, BadStats> {
    let limit = match name {
        HP | MAX_HP | "pot" | "coins" => 10_000,
        _ => 1_000,
    };
    let is_flag = || fighting_stats().any(|stat| stat.id() == name && !stat.has_amount());
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    match text.parse::<u16>().map(i32::from) {
        Ok(value) if value <= limit => Ok(value),
        Ok(_) => Err(BadStats::TooLarge(name, limit)),
        Err(_) if text.is_empty() && is_flag() => Ok(1),
        Err(_) if is_digits(text) => Err(BadStats::TooLarge(name, limit)),
        Err(_) if text.strip_prefix('-').is_some_and(is_digits) => Err(BadStats::Negative(name)),
        Err(_) => Err(BadStats::NotANumber(name)),
    }
}
