//! Internal to Undercroft: fuzz targets for the parsers of outside input. `cargo xtask fuzz` runs them.

mod content;
mod network;
mod pack;
mod records;

/// One parser, and what is done with whatever it accepts.
pub struct Target {
    pub name: &'static str,
    /// Never panics, and says whether the input was accepted.
    pub feed: fn(&[u8]) -> bool,
    /// Accepted inputs, for the fuzzer to start from.
    pub examples: fn() -> Vec<Vec<u8>>,
}

pub const TARGETS: &[Target] = &[
    records::CODES,
    records::ENVELOPES,
    records::MOVES,
    content::BOARDS,
    content::PATTERNS,
    content::SOUNDS,
    content::PROGRAMS,
    content::PROFILES,
    pack::TABLES,
    pack::CODES,
    network::PEERS,
    network::RELAYS,
    network::LETTERS,
    network::INVITATIONS,
    network::COMPANIONS,
];

/// Reads pieces that each have a byte for the wait before them, a byte for their length, and their bytes.
fn frames(mut input: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    std::iter::from_fn(move || {
        let ([wait, length], tail) = input.split_first_chunk()?;
        let (piece, rest) = tail.split_at_checked(usize::from(*length))?;
        input = rest;
        Some((*wait, piece))
    })
}

fn texts(examples: &[impl AsRef<str>]) -> Vec<Vec<u8>> {
    let bytes = examples.iter().map(|text| text.as_ref().into());
    bytes.collect()
}

#[cfg(test)]
mod tests {
    use super::TARGETS;

    /// A target that refused everything at its door would fuzz nothing behind it.
    #[test]
    fn every_target_accepts_its_examples_and_not_every_cut_of_them() {
        for target in TARGETS {
            let examples = (target.examples)();
            for example in &examples {
                let text = String::from_utf8_lossy(example);
                assert!((target.feed)(example), "{}: {text}", target.name);
            }
            let mut cuts = (0..examples[0].len()).map(|length| &examples[0][..length]);
            assert!(cuts.any(|cut| !(target.feed)(cut)), "{}", target.name);
        }
    }
}
