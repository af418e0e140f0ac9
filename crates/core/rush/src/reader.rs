//! Finding the boards in a text, a line at a time.

use std::collections::VecDeque;

use crate::notation::BYTE_ORDER_MARK;
use crate::{Board, BoardError, CELLS, SIZE};

const ROWS: usize = SIZE as usize;

/// A line with no more cells than this is taken for a row of a grid, perhaps mistyped, and not for a whole board.
const LONGEST_ROW: usize = 11;

/// Why a line gave no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineFault {
    /// The line, or the grid that starts on it, is not a valid board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The line has this many cells, which suits neither a board nor a row.
    #[error("wrong length: a board has 36 cells and a row of a grid has 6, not {0}")]
    RowLength(usize),
    /// The grid that starts on the line has only this many rows.
    #[error("wrong length: a grid has 6 rows, not {0}")]
    ShortGrid(usize),
}

/// A fault, and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct LineError {
    /// The number that the line was given.
    pub line: u64,
    /// What is wrong there.
    pub fault: LineFault,
}

/// Turns lines into boards and errors, in order, holding at most twelve short lines.
///
/// A board is a line of 36 cells, a row of a table that has one (`60 BOARD 2332`), or six lines of six cells. Blank
/// lines and `#` comments are skipped. One bad board does not affect those around it.
///
/// ```
/// let text = "# a table's row, then half a grid\n02 ooooooooooBoAAooBooooooooooooooooooo 21\nBBoooo\noooooo\nAAoooo";
/// let results = rush::Reader::read_all(text);
/// assert!(results[0].is_ok());
/// assert_eq!(results[1].unwrap_err().to_string(), "line 3: wrong length: a grid has 6 rows, not 3");
/// ```
#[derive(Debug, Default)]
pub struct Reader {
    /// Short lines that are not yet part of a board or an error.
    rows: Vec<Row>,
    ready: VecDeque<Result<Board, LineError>>,
}

#[derive(Debug)]
struct Row {
    line: u64,
    cells: String,
}

impl Row {
    fn length(&self) -> usize {
        self.cells.chars().count()
    }
}

impl Reader {
    /// Every board and error in a whole text, whose lines are numbered from 1.
    pub fn read_all(text: &str) -> Vec<Result<Board, LineError>> {
        let mut reader = Self::default();
        let mut results = Vec::new();
        for (line, text) in (1..).zip(text.lines()) {
            results.extend(reader.feed(line, text));
        }
        results.extend(reader.finish());
        results
    }

    /// Takes the line with the number `line`, and gives the boards and errors that it completes.
    pub fn feed(
        &mut self,
        line: u64,
        text: &str,
    ) -> impl Iterator<Item = Result<Board, LineError>> + use<'_> {
        let cells = cells_of(text);
        match cells.chars().count() {
            0 => {}
            1..=LONGEST_ROW => {
                self.rows.push(Row { line, cells });
                self.settle(false);
            }
            _ => {
                self.settle(true);
                self.ready
                    .push_back(cells.parse().map_err(|fault: BoardError| LineError {
                        line,
                        fault: fault.into(),
                    }));
            }
        }
        self.ready.drain(..)
    }

    /// Ends any grid in progress, and gives what was held back.
    pub fn finish(&mut self) -> impl Iterator<Item = Result<Board, LineError>> + use<'_> {
        self.settle(true);
        self.ready.drain(..)
    }

    /// A good grid is taken at once. After a bad one, the rows that follow show where the next grid starts.
    fn settle(&mut self, no_more_rows: bool) {
        while !self.rows.is_empty() {
            if let Some(board) = self.grid_at(0) {
                self.ready.push_back(Ok(board));
                self.rows.drain(..ROWS);
            } else if no_more_rows || self.rows.len() == 2 * ROWS {
                let bad_rows: Vec<Row> = self.rows.drain(..self.next_grid_start()).collect();
                self.ready.extend(faults_of(&bad_rows).into_iter().map(Err));
            } else {
                return;
            }
        }
    }

    fn grid_at(&self, start: usize) -> Option<Board> {
        let rows = self.rows.get(start..start + ROWS)?;
        rows.iter()
            .all(|row| row.length() == ROWS)
            .then(|| join(rows).parse().ok())?
    }

    /// Six rows on if that works, else wherever a good grid stands on consecutive lines, else after the first gap.
    fn next_grid_start(&self) -> usize {
        let follows_gap = |index: usize| self.rows[index].line > self.rows[index - 1].line + 1;
        let is_unbroken_grid =
            |start| self.grid_at(start).is_some() && !(start + 1..start + ROWS).any(follows_gap);
        let in_step = self.grid_at(ROWS).map(|_| ROWS);
        let out_of_step = || (1..ROWS).find(|&start| is_unbroken_grid(start));
        let whole = self.rows.len().min(ROWS);
        let double_spaced = (1..whole).all(follows_gap);
        let after_gap = || (1..whole).find(|&index| follows_gap(index) && !double_spaced);
        in_step
            .or_else(out_of_step)
            .or_else(after_gap)
            .unwrap_or(whole)
    }
}

fn join(rows: &[Row]) -> String {
    rows.iter().map(|row| row.cells.as_str()).collect()
}

/// Each row of the wrong length, or else what is wrong with the rows together.
fn faults_of(rows: &[Row]) -> Vec<LineError> {
    let misfits = rows.iter().filter(|row| row.length() != ROWS);
    let mut faults: Vec<_> = misfits
        .map(|row| LineError {
            line: row.line,
            fault: LineFault::RowLength(row.length()),
        })
        .collect();
    if faults.is_empty() {
        let fault = match join(rows).parse::<Board>() {
            Err(error) if rows.len() == ROWS => error.into(),
            _ => LineFault::ShortGrid(rows.len()),
        };
        faults.push(LineError {
            line: rows[0].line,
            fault,
        });
    }
    faults
}

/// The cells on a line, without its comment, its padding, or the other columns of a table.
fn cells_of(line: &str) -> String {
    let is_separator = |symbol: char| {
        symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"' | BYTE_ORDER_MARK)
    };
    let content = line.split('#').next().unwrap_or_default();
    let fields: Vec<&str> = content
        .split(is_separator)
        .filter(|field| !field.is_empty())
        .collect();
    let mut boards = fields
        .iter()
        .filter(|field| field.len() == usize::from(CELLS));
    match (boards.next(), boards.next(), &fields[..]) {
        (Some(board), None, _) => (*board).to_owned(),
        (None, _, [moves, board, ..])
            if moves.parse::<i64>().is_ok() && board.len() > LONGEST_ROW =>
        {
            (*board).to_owned()
        }
        _ => fields.concat(),
    }
}
