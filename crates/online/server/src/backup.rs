//! The backup file: lines of JSON that either store can write or take. See `docs/hosting.md`.

use std::time::Duration;

use engine::Seed;
use ranking::{Attempt, BadName, Board, MAX_NAME_CHARS, Unranked, clean_name};
use serde::{Deserialize, Serialize};

use crate::calendar::{self, Daily};
use crate::store::{Claimant, Contest, Entry, Item, Run};
use crate::verify::{Admit, Replayed, Verified, replay};
use crate::{Fault, Games, Id, MAX_BODY_BYTES};

const FORMAT: u32 = 2;
pub const MAX_LINE_BYTES: usize = 2 * MAX_BODY_BYTES;
/// Generous, as a backup may come from a server with a higher limit than the default.
const WORK_LIMIT: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Start,
    Item(Item),
    /// Shows that the file was not cut short.
    End,
}

#[derive(Debug, thiserror::Error)]
pub enum BadLine {
    #[error("it is not a line of a backup: {0}")]
    Unreadable(String),
    #[error("it is from a newer Undercroft: it has format {0}, and this one reads {FORMAT}")]
    Newer(u32),
    #[error("`{0:.80}` is not a board of this run")]
    Board(String),
    #[error("the run's {0} is not what its record gives")]
    Altered(&'static str),
    #[error(transparent)]
    Refused(#[from] Fault),
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Written {
    Start {
        format: u32,
    },
    Ban {
        player: Id,
    },
    Run {
        boards: Vec<String>,
        #[serde(flatten)]
        run: Box<Run>,
    },
    Claim {
        run: Id,
        // A missing player would otherwise read as null, which removes the run.
        #[serde(deserialize_with = "Option::deserialize")]
        player: Option<Id>,
        /// `player` is a seal rather than an id.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        sealed: bool,
    },
    Contest(Box<Contest>),
    Entry(Box<Entry>),
    End,
}

impl Line {
    /// Checks all that can be checked without a replay.
    pub fn parse(text: &str) -> Result<Self, BadLine> {
        if !text.trim_start().starts_with('{') {
            return Err(BadLine::Unreadable("each is one JSON object".to_owned()));
        }
        let item = match serde_json::from_str(text).map_err(unreadable)? {
            Written::Start { format } if format > FORMAT => return Err(BadLine::Newer(format)),
            Written::Start { .. } => return Ok(Self::Start),
            Written::End => return Ok(Self::End),
            Written::Ban { player } => Item::Ban(player),
            Written::Contest(contest) => {
                stored_name(&contest.terms.name).map_err(Fault::from)?;
                Item::Contest(contest)
            }
            Written::Entry(entry) => {
                if let Some(best) = &entry.entrant.best {
                    stored_name(&best.name).map_err(Fault::from)?;
                }
                Item::Entry(entry)
            }
            Written::Claim {
                run,
                player,
                sealed,
            } => {
                let claimant = Claimant::from_fields(player, sealed);
                Item::Claim { run, claimant }
            }
            Written::Run { boards, mut run } => {
                run.name = stored_name(&run.name).map_err(Fault::from)?.to_owned();
                let boards = boards.into_iter().map(|key| board_of(&run, key));
                let boards = boards.collect::<Result<_, _>>()?;
                Item::Run(run, boards)
            }
        };
        Ok(Self::Item(item))
    }

    pub fn into_text(self) -> String {
        let written = match self {
            Self::Start => Written::Start { format: FORMAT },
            Self::End => Written::End,
            Self::Item(Item::Ban(player)) => Written::Ban { player },
            Self::Item(Item::Contest(contest)) => Written::Contest(contest),
            Self::Item(Item::Entry(entry)) => Written::Entry(entry),
            Self::Item(Item::Claim { run, claimant }) => {
                let (player, sealed) = claimant.fields();
                Written::Claim {
                    run,
                    player,
                    sealed,
                }
            }
            Self::Item(Item::Run(run, boards)) => {
                let boards = boards.iter().map(Board::to_string).collect();
                Written::Run { boards, run }
            }
        };
        serde_json::to_string(&written).expect("a line is plain data")
    }
}

/// The caller gives the line's number, so serde's own "line 1" would mislead.
fn unreadable(error: serde_json::Error) -> BadLine {
    BadLine::Unreadable(format!("{:.200}", error.to_string().replace("line 1 ", "")))
}

/// A store may hold a name that draws nothing, from before its characters were known to be blank.
fn stored_name(name: &str) -> Result<&str, BadName> {
    let length = name.trim().chars().count();
    match clean_name(name) {
        Err(BadName::Empty) if (1..=MAX_NAME_CHARS).contains(&length) => Ok(name.trim()),
        cleaned => cleaned,
    }
}

fn board_of(run: &Run, key: String) -> Result<Board, BadLine> {
    let is_its_day = |date: &str| {
        calendar::is_date(date) && run.daily.as_ref().is_some_and(|daily| daily.date() == date)
    };
    let fits =
        |board: &Board| board.game == run.game && board.date.as_deref().is_none_or(is_its_day);
    Board::from_key(&key)
        .filter(fits)
        .ok_or(BadLine::Board(key))
}

/// Replays an item's run, and checks the item against it. Its tickets are gone, and are taken on trust.
pub fn verify(games: Games, item: &Item) -> Result<(), BadLine> {
    match item {
        Item::Run(run, boards) => verify_run(games, run, boards),
        Item::Entry(entry) => verify_entry(games, entry),
        _ => Ok(()),
    }
}

fn replay_whole(games: Games, code: &str, admit: Admit) -> Result<Verified, Fault> {
    match replay(games, code, admit, WORK_LIMIT)? {
        Replayed::Whole(found) => Ok(found),
        Replayed::Assisted { .. } => Err(Unranked::Assisted.into()),
    }
}

fn verify_entry(games: Games, Entry { entrant, code }: &Entry) -> Result<(), BadLine> {
    let Some(best) = &entrant.best else {
        return Ok(());
    };
    let found = replay_whole(games, code.as_deref().unwrap_or_default(), Admit::Any)?;
    match (best.score, best.won, best.millis) == (found.score, found.won, found.millis) {
        true => Ok(()),
        false => Err(BadLine::Altered("result")),
    }
}

fn verify_run(games: Games, run: &Run, boards: &[Board]) -> Result<(), BadLine> {
    let found = replay_whole(games, &run.code, Admit::Ranked)?;
    let (game, rules) = (found.game.about().id, found.game.rules());
    let is_its_daily = |daily: &Daily| {
        *daily == Daily::new(game, rules, daily.date())
            && found.seed == Seed::daily(game, rules, daily.date())
    };
    // A stored row may be timed to its run's end and not to its win, which never flatters it.
    let is_its_time = [found.millis, found.played_millis].contains(&run.millis);
    let agreements = [
        ("id", run.id == found.id),
        ("game", run.game == game),
        ("score", run.score == found.score),
        ("play time", is_its_time),
        ("daily", run.daily.as_ref().is_none_or(is_its_daily)),
    ];
    if let Some((what, _)) = agreements.into_iter().find(|(_, agrees)| !agrees) {
        return Err(BadLine::Altered(what));
    }
    // The least pace is asked of new runs only: a row that was once given stays.
    let attempt = Attempt {
        too_fast: false,
        ..found.attempt(run.daily.as_ref(), true)
    };
    let open = attempt.boards().map_err(Fault::from)?;
    match boards.iter().find(|board| !open.contains(board)) {
        Some(board) => Err(BadLine::Board(board.to_string())),
        None => Ok(()),
    }
}
