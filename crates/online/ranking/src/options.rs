//! Which of an edition's options rank, and on whose boards.

use engine::{EditionSpec, OptionKind, OptionSpec, Options, Ranks};

/// The difficulties for which an edition has boards.
pub fn difficulties(edition: &EditionSpec) -> &'static [&'static str] {
    match edition.option(OptionSpec::DIFFICULTY.key) {
        Some(spec) => spec.kind.choices(),
        None => &[OptionSpec::DIFFICULTY.default],
    }
}

/// The variants for which an edition has boards. The first is `None`, for its usual boards.
pub fn variants(edition: &EditionSpec) -> Vec<Option<&'static str>> {
    listed_variants(edition, is_ranked)
}

/// Every [variant](Options::variant) of an edition, ranked or not. The first is `None`.
pub fn all_variants(edition: &EditionSpec) -> Vec<Option<&'static str>> {
    listed_variants(edition, |_, _| true)
}

fn listed_variants(
    edition: &EditionSpec,
    is_wanted: fn(&OptionSpec, &str) -> bool,
) -> Vec<Option<&'static str>> {
    let mut variants = vec![None];
    for spec in edition.variant_options() {
        let choices = spec.kind.choices().iter().copied();
        let others = choices.filter(|choice| *choice != spec.default && is_wanted(spec, choice));
        variants.extend(others.map(Some));
    }
    variants
}

/// The options of a ranked run: those chosen, less any that would leave it unranked.
pub fn ranked_options(edition: &EditionSpec, chosen: &Options) -> Options {
    let is_kept = |(key, value): &(&str, &str)| {
        let spec = edition.option(key);
        spec.is_some_and(|spec| spec.ranks != Ranks::OnlyDefault && is_ranked(spec, value))
    };
    chosen.iter().filter(is_kept).collect()
}

/// Only a listed choice can rank apart, since it goes into a board's key.
pub(crate) fn is_ranked(spec: &OptionSpec, value: &str) -> bool {
    let is_among = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(value));
    let is_choice = is_among(spec.kind.choices());
    match spec.ranks {
        _ if value == spec.default => true,
        Ranks::OnlyDefault => is_choice && is_among(&[spec.default]),
        Ranks::Together => is_choice || matches!(spec.kind, OptionKind::Text),
        Ranks::Apart { except } => is_choice && !is_among(except),
    }
}
