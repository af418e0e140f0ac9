//! A Strudel program as a score. It is parsed, and never run.
//!
//! ```
//! let imported = sound::strudel::import("setcpm(24)\n$: s(\"bd sd\").crush(4)", "my.theme")?;
//! assert_eq!((imported.score.tempo, imported.score.voices.len()), (24.0, 1));
//! assert_eq!(imported.remarks[0].to_string(), "line 2: `crush` is not supported, and is left out");
//! # Ok::<(), sound::strudel::Refusal>(())
//! ```

mod layer;
mod program;
mod reader;
mod remark;
mod tokens;

pub use self::remark::{Refusal, Remark};
use crate::Score;

pub const MAX_BYTES: usize = 64 * 1024;

#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub score: Score,
    /// All that was left out or changed, in order of line.
    pub remarks: Vec<Remark>,
}

pub fn import(source: &str, id: &str) -> Result<Imported, Refusal> {
    if source.len() > MAX_BYTES {
        return Err(Refusal::TooLong(MAX_BYTES));
    }
    let read = program::read(&tokens::parse(source)?)?;
    let mut remarks = read.remarks;
    let mut voices = Vec::new();
    for layer in read.layers {
        voices.extend(layer.into_voice(voices.len() + 1, &mut remarks));
    }
    remarks.sort();
    remarks.dedup();
    if voices.is_empty() {
        return Err(Refusal::Silent(remarks));
    }
    let score = Score {
        id: id.to_owned(),
        tempo: read.tempo,
        gain: 1.0,
        form: Vec::new(),
        voices,
    };
    Ok(Imported { score, remarks })
}
