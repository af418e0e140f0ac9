//! Lists of cards, in which the number of each counts and their order does not.

/// What is left of `pile` when one is taken out for each of `others`.
pub fn difference<T: Copy + PartialEq>(pile: &[T], others: &[T]) -> Vec<T> {
    let mut rest = pile.to_vec();
    for other in others {
        take(&mut rest, *other);
    }
    rest
}

/// Removes one `card` from a pile, and says whether it was there.
pub fn take<T: PartialEq>(pile: &mut Vec<T>, card: T) -> bool {
    let Some(index) = pile.iter().position(|held| *held == card) else {
        return false;
    };
    pile.remove(index);
    true
}
