//! Choosing locks.

use engine::{EditionSpec, LOCKS, Options};

/// `options` with so many locks, and without whatever leaves no room for them.
pub fn choose(edition: &EditionSpec, options: &Options, count: u8) -> Options {
    let mut chosen = options.clone().with(LOCKS, &count.to_string());
    if count > 0 {
        for spec in edition.under_locks() {
            // Said outright, as a newcomer's options may differ from the defaults.
            chosen.set(spec.key, spec.default);
        }
    }
    chosen
}

/// `options`, less any locks that another of them leaves no room for.
pub fn yielding(edition: &EditionSpec, options: Options) -> Options {
    match options.against_locks(edition) {
        Some(_) => options.without(LOCKS),
        None => options,
    }
}
