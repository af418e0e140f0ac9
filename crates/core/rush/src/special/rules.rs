//! A board's special rules, compiled to masks over its [`Layout`].

use crate::layout::Layout;
use crate::piece::bits;
use crate::{Board, Direction, Kind};

/// Two yoked pieces. Their move is the bit of the leader, which is the one with the lower index.
struct Yoke {
    leader: u64,
    follower: u64,
    /// How far the follower's bit lies above the leader's, which no move changes.
    shift: u32,
}

/// What a move does to a state.
#[derive(Clone, Copy, Default)]
struct Effect {
    kept: u64,
    set: u64,
}

pub(crate) struct Rules<'a> {
    pub layout: &'a Layout,
    /// The fields of the pieces that never move forwards, and of those that never move backwards.
    never_forwards: u64,
    never_backwards: u64,
    ice: u64,
    yoked: u64,
    yokes: Vec<Yoke>,
    /// For each plate, the placements that press it.
    plates: Vec<u64>,
    effects: [Effect; u64::BITS as usize],
}

impl<'a> Rules<'a> {
    /// The rules of `board`, which `layout` has loaded.
    pub fn new(layout: &'a Layout, board: &Board) -> Self {
        let starts: Vec<u32> = bits(layout.start()).map(u32::from).collect();
        let field = |piece: u8| layout.placement(starts[usize::from(piece)]).field;
        let pressing = |cell| layout.covering(cell) & !layout.primary();
        let mut rules = Self {
            layout,
            never_forwards: 0,
            never_backwards: 0,
            ice: 0,
            yoked: 0,
            yokes: Vec::new(),
            plates: board.plates().map(pressing).collect(),
            effects: [Effect::default(); u64::BITS as usize],
        };
        for piece in 0..board.block_count() {
            let (mut moved, mut shift) = (field(piece), 0);
            match board.kind(piece) {
                Kind::Ice => rules.ice |= moved,
                Kind::Ratchet(Direction::Forwards) => rules.never_backwards |= moved,
                Kind::Ratchet(Direction::Backwards) => rules.never_forwards |= moved,
                Kind::Yoke(partner) if partner > piece => {
                    shift = starts[usize::from(partner)] - starts[usize::from(piece)];
                    rules.yokes.push(Yoke {
                        leader: field(piece),
                        follower: field(partner),
                        shift,
                    });
                    moved |= field(partner);
                    rules.yoked |= moved;
                }
                Kind::Yoke(_) | Kind::Plain => {}
            }
            for bit in bits(field(piece)) {
                rules.effects[usize::from(bit)] = Effect {
                    kept: !moved,
                    set: 1 << bit | 1 << bit << shift,
                };
            }
        }
        rules
    }

    /// Whether walls and lanes alone rule a solution out.
    pub fn is_hopeless(&self) -> bool {
        self.layout.goal() == 0 || self.plates.contains(&0)
    }

    #[inline]
    pub fn is_solved(&self, state: u64) -> bool {
        state & self.layout.goal() != 0 && self.are_plates_pressed(state)
    }

    /// The moves of one who stops as soon as possible: none once it is solved, and only the way out once that is open.
    #[inline]
    pub fn moves_until_out(&self, state: u64) -> u64 {
        let moves = self.moves(state);
        if (state | moves) & self.layout.goal() != 0 && self.are_plates_pressed(state) {
            moves & self.layout.goal()
        } else {
            moves
        }
    }

    /// Every legal move from `state`.
    #[inline]
    pub fn moves(&self, state: u64) -> u64 {
        let (forwards, backwards) = self.layout.slides(state);
        let short_of_the_end = forwards & forwards >> 1 | backwards & backwards << 1;
        let allowed = forwards & !self.never_forwards | backwards & !self.never_backwards;
        self.in_step(allowed & !(short_of_the_end & self.ice))
    }

    /// The moves, legal or not, that lead from `state` to each state with a legal move to it.
    pub fn moves_back(&self, state: u64) -> u64 {
        let (forwards, backwards) = self.layout.slides(state);
        let mut origins = forwards & !self.never_backwards | backwards & !self.never_forwards;
        for bit in bits(state & self.ice) {
            let field = self.layout.placement(bit.into()).field;
            let rests_against_nothing = forwards & field != 0 && backwards & field != 0;
            if rests_against_nothing {
                origins &= !field;
            }
        }
        self.in_step(origins)
    }

    #[inline]
    pub fn after(&self, state: u64, bit: u8) -> u64 {
        let effect = self.effects[usize::from(bit) % self.effects.len()];
        state & effect.kept | effect.set
    }

    #[inline]
    fn are_plates_pressed(&self, state: u64) -> bool {
        self.plates.iter().all(|plate| state & plate != 0)
    }

    /// Leaves a yoke only the moves that both its pieces have.
    #[inline]
    fn in_step(&self, moves: u64) -> u64 {
        self.yokes.iter().fold(moves & !self.yoked, |kept, yoke| {
            kept | moves & yoke.leader & (moves & yoke.follower) >> yoke.shift
        })
    }
}
