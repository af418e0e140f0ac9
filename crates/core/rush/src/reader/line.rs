//! What one line holds, once its comment, its frame and a table's other columns are set aside.

use crate::{CELLS, SIZE, Special, words};

pub(super) const ROW: usize = SIZE as usize;
const BOARD: usize = CELLS as usize;

/// A line with no more cells than this is taken for a row of a grid, perhaps mistyped, and not for a whole board.
const LONGEST_ROW: usize = 11;
/// Anything longer than this without a space is meant for a board.
const LONGEST_WORD: usize = 24;

/// The ways to space a row or a board evenly: how many fields, and how wide each is.
const SHAPES: [(usize, usize); 4] = [(BOARD, 1), (ROW, ROW), (ROW, 1), (1, ROW)];

/// Byte-order marks, joiners, direction marks, soft hyphens, nulls and the Ctrl-Z that ends an old Windows file.
const INVISIBLE: &str = "\u{feff}\u{200b}\u{200e}\u{200f}\u{2060}\u{ad}\0\u{1a}";

/// A board or a row, as it is written.
#[derive(Debug, Default)]
pub(super) struct Written {
    pub cells: String,
    pub words: String,
    /// The special rules that a table's later columns name.
    pub tags: Vec<Special>,
}

/// What a short line is, if it turns out to be no row of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Otherwise {
    /// A mistake.
    Fault,
    /// A comment or a ruled line, such as `#AAC..` or `------`.
    Comment,
    /// Prose, which may stand above a grid.
    Caption,
    /// Prose with a capital, a number or columns, which may stand above any board.
    Heading,
}

pub(super) enum Line {
    Blank,
    Board(Written),
    Row(Written, Otherwise),
    /// Words with no cells before them.
    Words(String),
}

impl Line {
    pub fn of(text: &str) -> Self {
        if let Some(cells) = row_in_hash_frame(text).or_else(|| row_with_blank_fields(text)) {
            let written = Written {
                cells,
                ..Written::default()
            };
            return Self::Row(written, Otherwise::Comment);
        }
        let text = without_comment(text).replace("=>", " ");
        let (content, words) = words::split(&text);
        let fields = fields(content);
        let (cells, later_columns) = cells_among(&fields);
        let name = |column: &&str| column.split(':').next()?.parse().ok();
        let written = Written {
            cells,
            words: words.replace(is_padding, " "),
            tags: later_columns.iter().filter_map(name).collect(),
        };

        let length = written.cells.chars().count();
        let is_ruled = written.cells.chars().all(|cell| "-_#+=*~:".contains(cell));
        if length == 0 && !words.is_empty() {
            Self::Words(written.words)
        } else if written.cells.chars().all(|cell| cell == '#') {
            Self::Blank
        } else if length == ROW && (is_ruled || content.trim_start().starts_with('#')) {
            Self::Row(written, Otherwise::Comment)
        } else if is_ruled {
            Self::Blank
        } else if is_prose(&fields) {
            let marks_a_heading = |symbol: char| {
                symbol.is_uppercase() || symbol.is_numeric() || ",;:|\t".contains(symbol)
            };
            if content.contains(marks_a_heading) {
                Self::Row(written, Otherwise::Heading)
            } else {
                Self::Row(written, Otherwise::Caption)
            }
        } else if length <= LONGEST_ROW {
            Self::Row(written, Otherwise::Fault)
        } else {
            Self::Board(written)
        }
    }
}

/// White space, or something that cannot be seen.
pub(super) fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || (!symbol.is_ascii_graphic() && INVISIBLE.contains(symbol))
}

/// Padding, a table's punctuation, or a part of a frame.
fn is_separator(symbol: char) -> bool {
    let is_punctuation = matches!(
        symbol,
        ',' | ';' | '"' | '\'' | '`' | '/' | '[' | ']' | '|' | '@' | '>' | '─'..='╿'
    );
    is_punctuation || is_padding(symbol)
}

fn is_gap(symbol: char) -> bool {
    matches!(symbol, 'o' | 'O' | '.' | '_' | '-' | '0')
}

pub(super) fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_alphabetic() || is_gap(symbol) || symbol == '#'
}

fn fields(text: &str) -> Vec<&str> {
    let fields = text.split(is_separator);
    fields.filter(|field| !field.is_empty()).collect()
}

/// The cells, and the columns that follow them if the line is a table's.
fn cells_among<'a, 'b>(fields: &'a [&'b str]) -> (String, &'a [&'b str]) {
    let mut boards = (0..fields.len()).filter(|&column| fields[column].len() == BOARD);
    let column = match (boards.next(), boards.next(), fields) {
        (Some(column), None, _) => column,
        (None, _, [moves, board, ..])
            if moves.parse::<i64>().is_ok() && board.len() > LONGEST_ROW =>
        {
            1
        }
        _ => return (fields.concat(), &[]),
    };
    (fields[column].to_owned(), &fields[column + 1..])
}

/// A `#` is a wall where it is one of the cells of a row or a board. Any other starts a comment.
fn without_comment(text: &str) -> &str {
    if !text.contains('#') {
        return text;
    }
    let fields = fields(text);
    let has_shape = |&(count, width): &(usize, usize)| {
        let Some((cells, rest)) = fields.split_at_checked(count) else {
            return false;
        };
        let is_cells = |field: &&str| field.len() == width && field.chars().all(is_cell);
        let ends_cells = |field: &&str| field.starts_with('#') || field.contains('=');
        cells.iter().all(is_cells) && rest.first().is_none_or(ends_cells)
    };
    let spaced = SHAPES.into_iter().find(has_shape).map(|(count, _)| count);
    let first = fields.iter().position(|field| field.contains('#'));
    let unspaced = first.filter(|&column| is_meant_for_a_board(fields[column]));
    let cell_fields = spaced.or(unspaced.map(|column| column + 1)).unwrap_or(0);
    let walls = fields[..cell_fields].concat().matches('#').count();
    let comment = text.match_indices('#').nth(walls);
    comment.map_or(text, |(start, _)| &text[..start])
}

/// A longer field is a board that has been commented out, or that has a comment right after it.
fn is_meant_for_a_board(field: &str) -> bool {
    (LONGEST_WORD + 1..=BOARD).contains(&field.len())
        && field.chars().all(is_cell)
        && has_a_primary_piece(field)
}

fn has_a_primary_piece(cells: &str) -> bool {
    let pairs = ["AA", "aa", "XX", "RR", "rr"];
    pairs.iter().any(|pair| cells.contains(pair))
}

/// The row in `#..BB..#`, or in `#AA..B.` where the frame is open.
fn row_in_hash_frame(text: &str) -> Option<String> {
    let (row, side) = text.trim().strip_prefix('#')?.split_at_checked(ROW)?;
    let is_framed = side == "#" || (side.is_empty() && has_a_primary_piece(row));
    let is_row = row.chars().all(is_cell) && row.chars().any(|cell| cell != '#');
    (is_framed && is_row).then(|| row.to_owned())
}

/// The row in `A,A,,,B,`, as a spreadsheet saves empty cells.
fn row_with_blank_fields(text: &str) -> Option<String> {
    let cell = |field: &str| match field.trim().as_bytes() {
        [] => Some('.'),
        &[cell] => Some(char::from(cell)).filter(|&cell| is_cell(cell) && !is_gap(cell)),
        _ => None,
    };
    let cells: String = text.split([',', ';']).map(cell).collect::<Option<_>>()?;
    (cells.len() == ROW && cells.contains('.')).then_some(cells)
}

fn is_prose(fields: &[&str]) -> bool {
    if fields
        .iter()
        .any(|field| field.chars().count() > LONGEST_WORD)
    {
        return false;
    }
    let symbols: Vec<char> = fields.concat().chars().collect();
    // On a board, nearly every cell is empty or matches a neighbour.
    let is_drawn = |&index: &usize| {
        let neighbours = [1, ROW].map(|by| [index.wrapping_sub(by), index + by]);
        let mut neighbours = neighbours.as_flattened().iter();
        let symbol = symbols[index];
        is_gap(symbol) || is_cell(symbol) && neighbours.any(|&at| symbols.get(at) == Some(&symbol))
    };
    let drawn = (0..symbols.len()).filter(is_drawn).count();
    let has_a_number = symbols.iter().any(|symbol| matches!(symbol, '1'..='9'));
    let has_a_word = fields.iter().any(|field| is_capitalised_word(field));
    drawn * 2 < symbols.len() || (symbols.len() <= LONGEST_WORD && (has_a_number || has_a_word))
}

fn is_capitalised_word(field: &str) -> bool {
    let rest = field.strip_prefix(char::is_uppercase).unwrap_or_default();
    rest.chars().all(char::is_lowercase) && rest.contains(|letter| !matches!(letter, 'o' | 'x'))
}
