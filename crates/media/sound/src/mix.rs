//! The numbers behind the mixer: its rooms and its soft limit.

/// How long each room rings. Convolution is costly, so every voice shares these, and sizes between are blends.
pub const ROOM_SECONDS: [f32; 3] = [0.5, 1.6, 3.6];
/// A room is convolved for this long, and rings on by repeating that.
pub const LAP_SECONDS: f32 = 0.25;
/// Sound passes untouched up to this level, and is rounded off above it.
const LIMIT_KNEE: f32 = 0.85;
/// The loudest sum that the limit's curve covers.
pub const LIMIT_RANGE: f32 = 2.0;

/// How much of each room makes one of this size, from 0 to 1.
pub fn room_blend(size: f32) -> [f32; ROOM_SECONDS.len()] {
    let position = size * (ROOM_SECONDS.len() - 1) as f32;
    std::array::from_fn(|room| (1.0 - (position - room as f32).abs()).max(0.0))
}

/// What is left after one lap, in a room that loses 60 dB in `seconds`.
pub fn lap_level(seconds: f32) -> f32 {
    crate::signal::amplitude(-60.0 * LAP_SECONDS / seconds)
}

/// The soft limit as a wave shaper's curve, for a sum that has been divided by [`LIMIT_RANGE`].
pub fn limit_curve() -> Vec<f32> {
    const POINTS_EACH_WAY: i16 = 256;
    let headroom = 1.0 - LIMIT_KNEE;
    let inputs = (-POINTS_EACH_WAY..=POINTS_EACH_WAY)
        .map(|point| f32::from(point) / f32::from(POINTS_EACH_WAY));
    let limit = |input: f32| {
        let size = input.abs() * LIMIT_RANGE;
        let excess = (size - LIMIT_KNEE).max(0.0);
        (size - excess + headroom * (excess / headroom).tanh()).copysign(input)
    };
    inputs.map(limit).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::signal;

    #[test]
    fn a_size_between_two_rooms_blends_them() {
        assert_eq!(room_blend(0.0), [1.0, 0.0, 0.0]);
        assert_eq!(room_blend(0.25), [0.5, 0.5, 0.0]);
        assert_eq!(room_blend(1.0), [0.0, 0.0, 1.0]);
    }

    #[test]
    fn the_limit_leaves_ordinary_levels_alone_and_never_passes_full_scale() {
        let curve = limit_curve();
        let middle = curve.len() / 2;
        assert_eq!(
            (curve[middle], curve[middle + 64], curve[middle - 96]),
            (0.0, 0.5, -0.75)
        );
        assert!(curve.is_sorted() && signal::peak(&curve) <= 1.0);
    }
}
