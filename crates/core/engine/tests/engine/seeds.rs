//! Seeds, streams and the digest. The pinned values must never change: records depend on them.

use engine::{Digest, Seed};
use proptest::prelude::*;

#[test]
fn streams_are_pinned_at_both_ends_of_the_seed_range() {
    assert_eq!(Seed(0).stream("layout", 1).bits(), 0x92f3c3ab22d400f4);
    assert_eq!(
        Seed(u64::MAX).stream("layout", 1).bits(),
        0xa93125be89212491
    );
}

#[test]
fn rolls_and_shuffles_are_pinned() {
    let mut stream = Seed(7).stream("dice", 0);
    assert_eq!(
        [(); 8].map(|()| stream.roll(1..=6)),
        [4, 5, 3, 1, 6, 4, 4, 2]
    );
    let mut deck = [0, 1, 2, 3, 4, 5, 6, 7];
    stream.shuffle(&mut deck);
    assert_eq!(deck, [2, 3, 1, 6, 7, 0, 4, 5]);
}

#[test]
fn the_digest_is_pinned_and_keeps_texts_apart() {
    let pinned = Digest::default()
        .number(-1)
        .number(true)
        .text("nine bytes")
        .finish();
    assert_eq!(pinned, 0x773eb766ead83296);
    let of = |first, second| Digest::default().text(first).text(second).finish();
    assert_ne!(of("ab", "c"), of("a", "bc"));
}

#[test]
fn streams_differ_by_seed_purpose_and_index() {
    let first = |seed, purpose, index| Seed(seed).stream(purpose, index).bits();
    for other in [
        first(2, "loot", 1),
        first(1, "layout", 1),
        first(1, "loot", 2),
    ] {
        assert_ne!(other, first(1, "loot", 1));
    }
}

#[test]
fn a_large_bound_is_not_biased() {
    // A plain remainder would land in the lowest third half of the time.
    let mut stream = Seed(1).stream("bias", 0);
    let low = (0..9000)
        .filter(|_| stream.below(3 << 30) < 1 << 30)
        .count();
    assert!((2850..3150).contains(&low), "{low}");
}

#[test]
fn the_widest_roll_does_not_overflow() {
    let mut stream = Seed(1).stream("wide", 0);
    let rolls = [(); 16].map(|()| stream.roll(i32::MIN..=i32::MAX));
    assert!(rolls.iter().any(|roll| *roll < 0) && rolls.iter().any(|roll| *roll > 0));
}

#[test]
fn seeds_are_read_as_people_type_them() {
    for typed in [
        "21",
        " 21\r\n",
        "\u{feff}021",
        "BBB-BBB-BCC",
        "bbb bbb bcc",
        "bbbbbbbcc",
    ] {
        assert_eq!(Seed::from_text(typed), Seed(21), "{typed:?}");
    }
    assert_eq!(Seed::from_text("Rusty Key"), Seed(8501876151809612929));
    assert_eq!(Seed::daily("crypt", 1, "2026-01-31"), Seed(44704637579));
}

#[test]
fn the_ends_of_the_range_lose_no_digits() {
    assert_eq!(Seed(0).code(), "BBB-BBB-BBB");
    assert_eq!(Seed(u64::MAX).plus(1), Seed(0));
    assert_eq!(Seed::from_text(&Seed(u64::MAX).code()), Seed(u64::MAX));
    let json = serde_json::to_string(&Seed(u64::MAX)).unwrap();
    assert_eq!(json, r#""18446744073709551615""#);
    assert_eq!(serde_json::from_str::<Seed>(&json).unwrap(), Seed(u64::MAX));
}

#[test]
fn what_lies_past_the_range_is_hashed_as_text() {
    for typed in ["18446744073709551616", "zzz-zzz-zzz-zzz-zzz", "-1"] {
        assert_eq!(
            Seed::from_text(typed),
            Seed(Digest::default().text(typed).finish())
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_seed_survives_being_written(bits: u64, shift in 0..64) {
        let seed = Seed(bits >> shift);
        prop_assert_eq!(Seed::from_text(&seed.code()), seed);
        prop_assert_eq!(Seed::from_text(&seed.to_string()), seed);
        prop_assert_eq!(Seed::short(bits).code().len(), 11);
    }

    #[test]
    fn rolls_stay_in_range(seed: u64, one: i32, other: i32) {
        let range = one.min(other)..=one.max(other);
        prop_assert!(range.contains(&Seed(seed).stream("any", 0).roll(range.clone())));
    }
}
