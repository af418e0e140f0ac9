//! Euclidean rhythms, by Bjorklund's algorithm.

/// Which of `steps` steps sound when `hits` are spread evenly over them, and then moved `turn` steps later.
/// A negative number of hits gives the gaps instead.
pub(super) fn rhythm(hits: i128, steps: usize, turn: i128) -> Vec<bool> {
    let count = hits.unsigned_abs().min(steps as u128) as usize;
    let (mut leading, mut leading_count) = (vec![true], count);
    let (mut spare, mut spare_count) = (vec![false], steps - count);

    // Deal the spare groups out, one behind each leading group, until at most one is left over.
    while leading_count.min(spare_count) > 1 {
        let joined = [leading.as_slice(), spare.as_slice()].concat();
        if leading_count > spare_count {
            spare = leading;
        }
        leading = joined;
        (leading_count, spare_count) = (
            leading_count.min(spare_count),
            leading_count.abs_diff(spare_count),
        );
    }

    let mut rhythm = [leading.repeat(leading_count), spare.repeat(spare_count)].concat();
    rhythm.rotate_right(turn.rem_euclid(steps as i128) as usize);
    rhythm
        .into_iter()
        .map(|sounds| sounds != (hits < 0))
        .collect()
}
