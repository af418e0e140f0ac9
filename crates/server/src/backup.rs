//! The backup file: lines of JSON that either store can write or take. See `docs/hosting.md`.

use std::time::Duration;

use engine::Seed;
use ranking::{Board, clean_name};
use serde::{Deserialize, Serialize};

use crate::calendar::{self, Daily};
use crate::store::{Item, Run};
use crate::verify::replay;
use crate::{Fault, Games, Id, MAX_BODY_BYTES};

const FORMAT: u32 = 1;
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
    },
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
            Written::Claim { run, player } => Item::Claim { run, player },
            Written::Run { boards, mut run } => {
                run.name = clean_name(&run.name).map_err(Fault::from)?.to_owned();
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
            Self::Item(Item::Claim { run, player }) => Written::Claim { run, player },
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
    let Item::Run(run, boards) = item else {
        return Ok(());
    };
    let found = replay(games, run.code.clone(), WORK_LIMIT)?;
    let game = found.game.about().id;
    let is_its_daily = |daily: &Daily| {
        *daily == Daily::new(game, found.rules, daily.date())
            && found.seed == Seed::daily(game, found.rules, daily.date())
    };
    let agreements = [
        ("id", run.id == found.id),
        ("game", run.game == game),
        ("score", run.score == found.score),
        ("play time", run.millis == found.millis),
        ("daily", run.daily.as_ref().is_none_or(is_its_daily)),
    ];
    if let Some((what, _)) = agreements.into_iter().find(|(_, agrees)| !agrees) {
        return Err(BadLine::Altered(what));
    }
    let open = (found.boards(run.daily.as_ref(), true)).map_err(Fault::from)?;
    match boards.iter().find(|board| !open.contains(board)) {
        Some(board) => Err(BadLine::Board(board.to_string())),
        None => Ok(()),
    }
}
