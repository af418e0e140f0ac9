//! Finding the boards in a text, a line at a time.

mod drawing;
mod line;
mod single;

use std::collections::VecDeque;

pub use drawing::Doubt;
pub use single::{ReadError, read_one};

use crate::{Board, BoardError};
use drawing::Style;
use line::{Line, Otherwise, ROW, Written, is_cell};

const ROWS: usize = ROW;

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
    /// The line names special pieces or plates, and has no cells.
    #[error(
        "these special stones belong to no board: write them on its line, or on its grid's last row"
    )]
    StrayWords,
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
/// A board is a line of 36 cells, a row of a table that has one (`60 BOARD 2332`), or six lines of six cells, and its
/// [words](Board::words) follow on the same line. One bad board does not affect those around it.
///
/// An empty cell may also be `_`, `-` or `0`, a wall `#`, and the primary piece `X` or `R`, which then exchanges letters
/// with `A`. Frames, punctuation between cells, titles, blank lines and `#` comments are skipped.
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
    style: Style,
    /// Words that apply to every board.
    common_words: String,
}

#[derive(Debug)]
struct Row {
    line: u64,
    written: Written,
    otherwise: Otherwise,
}

impl Row {
    fn length(&self) -> usize {
        self.written.cells.chars().count()
    }

    fn fault(&self, fault: LineFault) -> LineError {
        let line = self.line;
        LineError { line, fault }
    }

    fn wrong_length(&self) -> LineError {
        self.fault(LineFault::RowLength(self.length()))
    }
}

/// What comes after the rows that are held.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    Unknown,
    Board,
    Nothing,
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
        self.take(line, Line::of(text));
        self.ready.drain(..)
    }

    /// Ends any grid in progress, and gives what was held back.
    pub fn finish(&mut self) -> impl Iterator<Item = Result<Board, LineError>> + use<'_> {
        self.settle(Next::Nothing);
        self.ready.drain(..)
    }

    fn take(&mut self, line: u64, content: Line) {
        let (next, result) = match content {
            Line::Blank => return,
            Line::Row(written, otherwise) => {
                self.rows.push(Row {
                    line,
                    written,
                    otherwise,
                });
                return self.settle(Next::Unknown);
            }
            Line::Board(written) => (Next::Board, self.read(written).map_err(LineFault::from)),
            Line::Words(_) => (Next::Nothing, Err(LineFault::StrayWords)),
        };
        self.settle(next);
        (self.ready).push_back(result.map_err(|fault| LineError { line, fault }));
    }

    fn read(&self, mut written: Written) -> Result<Board, BoardError> {
        written.words += &self.common_words;
        self.style.read(&written)
    }

    /// A good grid is taken at once. After a bad one, the rows that follow show where the next grid starts.
    fn settle(&mut self, next: Next) {
        while !self.rows.is_empty() {
            if let Some((board, end)) = self.first_grid() {
                self.ready.push_back(Ok(board));
                self.rows.drain(..end);
            } else if next == Next::Unknown && self.rows.len() < 2 * ROWS {
                return;
            } else if self.starts_with_a_row() {
                let bad_rows: Vec<Row> = self.rows.drain(..self.next_grid_start()).collect();
                let faults = self.faults_of(&bad_rows);
                self.ready.extend(faults.into_iter().map(Err));
            } else {
                self.drop_first_line(next);
            }
        }
    }

    /// The good grid that only titles and comments precede, and the index of the row after it.
    fn first_grid(&self) -> Option<(Board, usize)> {
        let may_be_skipped = |row: &&Row| row.otherwise != Otherwise::Fault;
        let last_start = self.rows.iter().take_while(may_be_skipped).count();
        let unbroken = |start| Some((self.grid_at(start)?, start + ROWS));
        let between_comments = |start| {
            let is_kept = |&index: &usize| self.rows[index].otherwise != Otherwise::Comment;
            let kept: Vec<usize> = (start..self.rows.len())
                .filter(is_kept)
                .take(ROWS)
                .collect();
            let rows: Vec<&Row> = kept.iter().map(|&index| &self.rows[index]).collect();
            Some((self.grid(&rows).ok()?, kept.last()? + 1))
        };
        (0..=last_start).find_map(|start| unbroken(start).or_else(|| between_comments(start)))
    }

    fn grid_at(&self, start: usize) -> Option<Board> {
        let rows: Vec<&Row> = self.rows.get(start..start + ROWS)?.iter().collect();
        self.grid(&rows).ok()
    }

    /// The board that is drawn in some rows.
    fn grid(&self, rows: &[&Row]) -> Result<Board, LineFault> {
        if let Some(misfit) = rows.iter().find(|row| row.length() != ROW) {
            return Err(LineFault::RowLength(misfit.length()));
        }
        if rows.len() < ROWS {
            return Err(LineFault::ShortGrid(rows.len()));
        }
        let mut whole = Written::default();
        for Row { written, .. } in rows {
            whole.cells += &written.cells;
            whole.words += " ";
            whole.words += &written.words;
        }
        Ok(self.read(whole)?)
    }

    /// What could be a title or a comment is the first row of a bad grid if it makes that grid's rows up to six.
    fn starts_with_a_row(&self) -> bool {
        let first = &self.rows[0];
        let is_in_block = |(line, row): &(u64, &Row)| row.line == *line && row.length() == ROW;
        let block = (first.line..)
            .zip(&self.rows)
            .take_while(is_in_block)
            .count();
        let could_be_a_row = block > 0 && first.written.cells.chars().all(is_cell);
        first.otherwise == Otherwise::Fault || (could_be_a_row && block % ROWS == 0)
    }

    /// Drops a comment, or prose. That is a fault unless it is the title of something.
    fn drop_first_line(&mut self, next: Next) {
        let first = self.rows.remove(0);
        let heads_a_grid = self
            .rows
            .iter()
            .any(|row| row.otherwise == Otherwise::Fault);
        let heads_a_line = next == Next::Board && first.otherwise == Otherwise::Heading;
        if first.otherwise != Otherwise::Comment && !heads_a_grid && !heads_a_line {
            self.ready.push_back(Err(first.wrong_length()));
        }
    }

    /// Six rows on if that works, else wherever a good grid stands on consecutive lines, else after the first gap.
    fn next_grid_start(&self) -> usize {
        let follows_gap = |index: usize| self.rows[index].line > self.rows[index - 1].line + 1;
        let is_unbroken_grid =
            |start| self.grid_at(start).is_some() && !(start + 1..start + ROWS).any(follows_gap);
        let first_six: Vec<&Row> = self.rows.iter().take(ROWS).collect();
        let is_well_drawn = matches!(
            self.grid(&first_six),
            Err(LineFault::Board(
                BoardError::TwoPrimaries(..) | BoardError::Special(_)
            ))
        );
        let in_step = (is_well_drawn || self.grid_at(ROWS).is_some()).then_some(ROWS);
        let out_of_step = || (1..ROWS).find(|&start| is_unbroken_grid(start));
        let whole = self.rows.len().min(ROWS);
        let double_spaced = (1..whole).all(follows_gap);
        let after_gap = || (1..whole).find(|&index| follows_gap(index) && !double_spaced);
        in_step
            .or_else(out_of_step)
            .or_else(after_gap)
            .unwrap_or(whole)
    }

    /// Each row of the wrong length, or else what is wrong with the rows together.
    fn faults_of(&self, rows: &[Row]) -> Vec<LineError> {
        let mut rows: Vec<&Row> = rows.iter().collect();
        let is_the_next_title =
            |row: &mut &Row| row.otherwise == Otherwise::Heading && row.length() > ROW;
        while rows.pop_if(is_the_next_title).is_some() {}
        let misfits = rows.iter().filter(|row| row.length() != ROW);
        let mut faults: Vec<_> = misfits.map(|row| row.wrong_length()).collect();
        if faults.is_empty() {
            faults.extend(self.grid(&rows).err().map(|fault| rows[0].fault(fault)));
        }
        faults
    }
}
