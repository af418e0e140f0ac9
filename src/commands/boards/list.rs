//! `undercroft boards list`

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::Result;
use rush::{Filter, Puzzle, Special, Tag};

use super::Source;

const DETAILS: &str = "\
A range includes both its ends, and either may be left out: 10..15, 30.., ..5, or just 12.

Tags:
  two-blockers     at least two pieces block the exit
  blocked-blocker  a blocker needs another piece moved first
  chain-N          that chain of pieces is N deep
  back-up          the primary piece must back up
  move-twice       some piece must move twice

These tags list the special boards instead, each followed by its special stones, as in `ice=B`:
  ice, ratchet, yoke, plate

Examples:
  undercroft boards list --moves 45..
  undercroft boards list --moves 6..8 --walls 0 --blocks ..7 --tag back-up --limit 5
  undercroft boards list --tag ice --tag plate --moves ..8";

/// Print `MOVES BOARD TAGS` for the library's boards, shortest first
#[derive(clap::Args)]
#[command(after_help = DETAILS)]
pub struct Args {
    /// The length of the shortest solution
    #[arg(long, value_name = "A..B", value_parser = range)]
    moves: Option<RangeInclusive<u32>>,
    /// The number of walls, or a range
    #[arg(long, value_name = "N", value_parser = range)]
    walls: Option<RangeInclusive<u32>>,
    /// The number of pieces, the primary piece included
    #[arg(long, value_name = "A..B", value_parser = range)]
    blocks: Option<RangeInclusive<u32>>,
    /// The number of cells under pieces and walls, of 36
    #[arg(long, value_name = "A..B", value_parser = range)]
    filled: Option<RangeInclusive<u32>>,
    /// A tag that the board must have; may be repeated
    #[arg(long, value_name = "T", value_delimiter = ',', value_parser = tag)]
    tag: Vec<AnyTag>,
    /// Print at most this many
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    #[command(flatten)]
    source: Source,
}

#[derive(Clone, Copy)]
enum AnyTag {
    Pattern(Tag),
    Special(Special),
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let filter = Filter::new()
        .moves(args.moves.clone().unwrap_or(0..=u32::MAX))
        .walls(small(args.walls.as_ref()))
        .blocks(small(args.blocks.as_ref()))
        .filled(small(args.filled.as_ref()));
    let filter = args.tag.iter().fold(filter, |filter, &tag| match tag {
        AnyTag::Pattern(tag) => filter.with(tag),
        AnyTag::Special(special) => filter.with_special(special),
    });
    let mut source = args.source.clone();
    source.special |= args.tag.iter().any(|tag| matches!(tag, AnyTag::Special(_)));
    source.with(|library| {
        let limit = args.limit.unwrap_or(usize::MAX);
        for puzzle in library.matching(&filter).take(limit) {
            writeln!(out, "{}", line(&puzzle))?;
        }
        Ok(())
    })
}

fn line(puzzle: &Puzzle) -> String {
    let Puzzle {
        moves,
        board,
        pattern,
    } = puzzle;
    if board.is_plain() {
        return format!("{moves} {board} {pattern}");
    }
    let rules: Vec<&str> = board.specials().map(Special::name).collect();
    let (cells, rules, words) = (board.plain(), rules.join(","), board.words());
    format!("{moves} {cells} {rules},{pattern} {words}")
}

fn tag(text: &str) -> Result<AnyTag, String> {
    if let Ok(special) = text.parse() {
        return Ok(AnyTag::Special(special));
    }
    let rules = Special::ALL.map(Special::name).join(", ");
    let pattern = text.parse().map(AnyTag::Pattern);
    pattern.map_err(|unknown| format!("{unknown}, {rules}"))
}

/// A range of things on a board, of which there are never 255.
fn small(range: Option<&RangeInclusive<u32>>) -> RangeInclusive<u8> {
    let clamp = |end: &u32| u8::try_from(*end).unwrap_or(u8::MAX);
    range.map_or(0..=u8::MAX, |range| {
        clamp(range.start())..=clamp(range.end())
    })
}

fn range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    const FORMS: &str = "give a number or a range, such as 12, 10..15, 30.. or ..5";
    let number = |text: &str| text.trim().parse().map_err(|_| FORMS);
    let end = |text: &str, open| {
        if text.trim().is_empty() {
            Ok(open)
        } else {
            number(text)
        }
    };
    let (low, high) = match text.split_once("..") {
        Some((low, high)) => (end(low, 0)?, end(high.trim_start_matches('='), u32::MAX)?),
        None => (number(text)?, number(text)?),
    };
    if low > high {
        return Err("the range runs backwards");
    }
    Ok(low..=high)
}
