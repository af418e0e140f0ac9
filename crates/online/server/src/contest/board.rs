//! A contest's rows, in order, for the page and as CSV.

use engine::text::clock;
use ranking::api::MAX_ROWS;
use ranking::contest::{Phase, Row, Standings, You};

use crate::Id;
use crate::calendar::{self, Timestamp};
use crate::store::{Contest, Entrant};

pub(crate) fn rows(entrants: &[Entrant]) -> Vec<Row> {
    let placed = entrants
        .iter()
        .filter_map(|entrant| Some((entrant, entrant.best.as_ref()?)));
    let mut placed = Vec::from_iter(placed);
    placed.sort_by_key(|(entrant, best)| (best.order(), entrant.id));
    let rows = placed
        .into_iter()
        .zip(1..)
        .map(|((entrant, best), rank)| Row {
            id: entrant.id.to_string(),
            rank,
            name: best.name.clone(),
            score: best.score,
            won: best.won,
            millis: best.millis,
            tries: entrant.tries.len() as u32,
            sent: best.sent,
        });
    rows.collect()
}

pub(crate) fn standings(
    contest: &Contest,
    entrants: &[Entrant],
    asker: Option<Id>,
    now: Timestamp,
) -> Standings {
    let mut rows = rows(entrants);
    let you = asker.map(|player| {
        let seal = player.seal(contest.id);
        let own = entrants.iter().find(|entrant| entrant.id == seal);
        own.map_or_else(You::default, |own| You {
            tries: own.tries.len() as u32,
            row: rows.iter().find(|row| row.id == seal.to_string()).cloned(),
            is_barred: own.is_barred,
        })
    });
    let (phase, total) = (contest.terms.phase_at(now), rows.len() as u32);
    rows.truncate(MAX_ROWS as usize);
    Standings {
        terms: contest.terms.clone(),
        seed: (phase == Phase::Over).then_some(contest.seed),
        phase,
        now,
        total,
        rows,
        you,
    }
}

/// It begins with a byte-order mark, without which Excel misreads any name that is not ASCII.
pub(crate) fn csv(rows: &[Row]) -> csv::Result<Vec<u8>> {
    let mut file = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    file.write_record([
        "rank", "name", "score", "won", "time", "tries", "sent", "row",
    ])?;
    for row in rows {
        let (name, sent) = (as_text(&row.name), calendar::moment(row.sent).to_string());
        file.serialize((
            row.rank,
            name,
            row.score,
            row.won,
            clock(row.millis),
            row.tries,
            sent,
            &row.id,
        ))?;
    }
    Ok(file.into_inner().map_err(|error| error.into_error())?)
}

/// A spreadsheet takes a cell that begins with an apostrophe as text. Some split at a semicolon even within quotes.
fn as_text(name: &str) -> String {
    let pieces = name.split(';').map(|piece| {
        let start =
            piece.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '"');
        match start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            true => format!("'{piece}"),
            false => piece.to_owned(),
        }
    });
    Vec::from_iter(pieces).join(";")
}
