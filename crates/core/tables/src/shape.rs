//! What a table's type wants at one place.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Flag,
    Whole {
        least: i64,
        most: i64,
    },
    Fraction,
    Letter,
    Text,
    /// The id of an entry of this kind.
    Reference(&'static str),
    List,
    Map,
    Tuple(usize),
    /// With the names of its fields.
    Record(&'static [&'static str]),
    /// With the names of its variants.
    Choice(&'static [&'static str]),
    /// The type decides as it reads.
    Any,
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag => write!(out, "true or false"),
            Self::Whole { least, .. } if *least < i16::MIN.into() => write!(out, "a whole number"),
            Self::Whole { least, most } if *most > u16::MAX.into() => {
                write!(out, "a whole number, {least} or more")
            }
            Self::Whole { least, most } => write!(out, "a whole number from {least} to {most}"),
            Self::Fraction => write!(out, "a number"),
            Self::Letter => write!(out, "one character in 'single quotes'"),
            Self::Text => write!(out, "text in \"quotes\""),
            Self::Reference(kind) => write!(out, "the {kind}'s id, in \"quotes\""),
            Self::List => write!(out, "a list in [brackets]"),
            Self::Map => write!(out, "keys and values in {{braces}}"),
            Self::Tuple(0) => write!(out, "nothing after the word"),
            Self::Tuple(1) => write!(out, "one value in (parentheses)"),
            Self::Tuple(length) => write!(out, "{length} values in (parentheses)"),
            Self::Record(_) => write!(out, "named fields in (parentheses)"),
            Self::Choice(words) => write!(out, "one of: {}", words.join(", ")),
            Self::Any => write!(out, "a value"),
        }
    }
}
