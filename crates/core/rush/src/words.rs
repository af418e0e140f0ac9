//! The words after a board that name its special pieces and plates: `ice=BC ratchet=D+,E- yoke=FG plate=14,20`.

use crate::board::Board;
use crate::kind::{Direction, Excerpt, Kind, Special, SpecialError};

/// A line's cells, and its words, which begin with the name before the first `=`.
pub(crate) fn split(line: &str) -> (&str, &str) {
    let before = line
        .split_once('=')
        .map_or("", |(before, _)| before.trim_end());
    let cells = before.trim_end_matches(char::is_alphabetic);
    if cells.len() == before.len() {
        (line, "")
    } else {
        line.split_at(cells.len())
    }
}

/// Applies `words` to a board. They call the primary piece `primary`, and the piece with that letter `A`.
pub(crate) fn read(board: Board, mut words: &str, primary: char) -> Result<Board, SpecialError> {
    let mut draft = Draft { board, primary };
    while let Some((name, rest)) = words.split_once('=') {
        let special = name.trim().parse()?;
        let (values, later) = split(rest);
        let is_separator = |symbol: char| symbol.is_whitespace() || ",;\"'|".contains(symbol);
        let values: Vec<&str> = (values.split(is_separator))
            .filter(|value| !value.is_empty() && !is_move(value))
            .collect();
        if values.is_empty() {
            return Err(SpecialError::NoValue(special));
        }
        for value in values {
            draft.add(special, value)?;
        }
        words = later;
    }
    Ok(draft.board)
}

/// A solution may follow the words, as in `B-1 A+4`.
fn is_move(value: &str) -> bool {
    matches!(value.as_bytes(), [b'A'..=b'Z', b'+' | b'-', b'1'..=b'4'])
}

struct Draft {
    board: Board,
    primary: char,
}

impl Draft {
    fn add(&mut self, special: Special, value: &str) -> Result<(), SpecialError> {
        let bad_value = SpecialError::BadValue(special, Excerpt::of(value));
        if special == Special::Plate {
            let cell: u32 = value.parse().map_err(|_| bad_value)?;
            let cell = u8::try_from(cell).map_err(|_| SpecialError::PlateOffBoard(cell))?;
            self.board = self.board.with_plate(cell)?;
            return Ok(());
        }
        let mut symbols = value.chars().map(|symbol| symbol.to_ascii_uppercase());
        while let Some(letter) = symbols.next() {
            if !letter.is_ascii_uppercase() {
                return Err(bad_value);
            }
            let piece = self.plain_piece(letter)?;
            let kind = match special {
                Special::Ratchet => match symbols.next() {
                    Some('+') => Kind::Ratchet(Direction::Forwards),
                    Some('-' | '−' | '–') => Kind::Ratchet(Direction::Backwards),
                    _ => return Err(SpecialError::NoDirection(letter)),
                },
                Special::Yoke => match symbols.next() {
                    Some(partner @ 'A'..='Z') => Kind::Yoke(self.plain_piece(partner)?),
                    _ => return Err(SpecialError::NoPartner(letter)),
                },
                _ => Kind::Ice,
            };
            let name = |piece| self.exchanged(self.board.label(piece).unwrap_or('?'));
            self.board.check_kind(piece, kind, name)?;
            self.board = self.board.with_kind(piece, kind)?;
        }
        Ok(())
    }

    fn plain_piece(&self, letter: char) -> Result<u8, SpecialError> {
        let piece = self.board.piece_labelled(self.exchanged(letter));
        let piece = piece.ok_or(SpecialError::NoSuchPiece(letter))?;
        match self.board.kind(piece).special() {
            Some(special) => Err(SpecialError::SecondKind(letter, special)),
            None if piece == 0 => Err(SpecialError::Primary(letter)),
            None => Ok(piece),
        }
    }

    /// From a letter as it is written to the board's, or back.
    fn exchanged(&self, letter: char) -> char {
        match letter {
            'A' => self.primary,
            _ if letter == self.primary => 'A',
            _ => letter,
        }
    }
}

impl Board {
    /// What follows the cells in its puzzle line, such as `ice=B plate=14`; nothing for a plain board.
    pub fn words(&self) -> String {
        let word = |special| {
            let separator = if special == Special::Ice { "" } else { "," };
            format!("{special}={}", values(self, special).join(separator))
        };
        self.specials().map(word).collect::<Vec<_>>().join(" ")
    }
}

fn values(board: &Board, special: Special) -> Vec<String> {
    if special == Special::Plate {
        return board.plates().map(|cell| cell.to_string()).collect();
    }
    let value = |piece: u8| {
        let letter = board.label(piece)?;
        match board.kind(piece) {
            Kind::Ratchet(Direction::Forwards) => Some(format!("{letter}+")),
            Kind::Ratchet(Direction::Backwards) => Some(format!("{letter}-")),
            Kind::Yoke(partner) if partner < piece => None,
            Kind::Yoke(partner) => Some(format!("{letter}{}", board.label(partner)?)),
            Kind::Ice | Kind::Plain => Some(letter.to_string()),
        }
    };
    (0..board.block_count())
        .filter(|&piece| board.kind(piece).special() == Some(special))
        .filter_map(value)
        .collect()
}
