//! What an import has to say of a program.

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("line {line}: {text}")]
pub struct Remark {
    pub line: usize,
    pub text: String,
}

impl Remark {
    pub(super) fn new(line: usize, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { line, text }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the program is over {0} bytes long")]
    TooLong(usize),
    #[error(transparent)]
    Malformed(#[from] Remark),
    #[error("the program has no voice that can be played{}", listed(.0))]
    Silent(Vec<Remark>),
}

fn listed(remarks: &[Remark]) -> String {
    let lines = remarks.iter().map(|remark| format!("\n{remark}"));
    lines.collect()
}
