//! The visited set: a flat table of states with linear probing.

/// No state is 0, as every board has a primary piece.
const VACANT: u64 = 0;
const FIRST_SLOTS: usize = 1 << 10;
const SLOTS_PER_STATE: usize = 4;

#[derive(Clone, Default)]
pub(crate) struct StateSet {
    slots: Vec<u64>,
    shift: u32,
}

impl StateSet {
    /// How many states the set may hold before it must be rebuilt.
    pub fn capacity(&self) -> usize {
        self.slots.len() / SLOTS_PER_STATE
    }

    /// Makes this the set of `states`, with room for `capacity` in all.
    pub fn rebuild(&mut self, states: &[u64], capacity: usize) {
        self.reset(
            (capacity * SLOTS_PER_STATE)
                .next_power_of_two()
                .max(FIRST_SLOTS),
        );
        for &state in states {
            self.insert(state);
        }
    }

    /// Adds a state, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, state: u64) -> bool {
        let slot = self.slot(state);
        std::mem::replace(&mut self.slots[slot], state) == VACANT
    }

    #[inline]
    pub fn contains(&self, state: u64) -> bool {
        self.slots[self.slot(state)] == state
    }

    #[inline]
    fn slot(&self, state: u64) -> usize {
        let mut slot = (state.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> self.shift) as usize;
        // One test for "vacant or the same": all states have equally many bits, so none is a subset of another.
        while self.slots[slot] & !state != 0 {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    fn reset(&mut self, slots: usize) {
        self.slots.clear();
        self.slots.resize(slots, VACANT);
        self.shift = u64::BITS - slots.trailing_zeros();
    }
}

/// A set that makes its own room. It must be cleared before its first use.
#[derive(Clone, Default)]
pub(crate) struct GrowingSet {
    set: StateSet,
    len: usize,
}

impl GrowingSet {
    pub fn clear(&mut self) {
        self.set.reset(FIRST_SLOTS);
        self.len = 0;
    }

    /// Adds a state, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, state: u64) -> bool {
        if self.len == self.set.capacity() {
            self.grow();
        }
        let is_new = self.set.insert(state);
        self.len += usize::from(is_new);
        is_new
    }

    #[inline]
    pub fn contains(&self, state: u64) -> bool {
        self.set.contains(state)
    }

    #[cold]
    fn grow(&mut self) {
        let mut states = self.set.slots.clone();
        states.retain(|&state| state != VACANT);
        self.set.rebuild(&states, self.len * 4);
    }
}

impl From<GrowingSet> for StateSet {
    fn from(growing: GrowingSet) -> Self {
        growing.set
    }
}

/// A number for each state of a fixed set.
#[derive(Clone)]
pub(crate) struct StateMap {
    states: StateSet,
    values: Vec<u16>,
}

impl StateMap {
    /// Maps each state of `layers` to the index of its layer; `states` holds exactly those states.
    pub fn of_layers<'a>(states: StateSet, layers: impl Iterator<Item = &'a [u64]>) -> Self {
        let mut values = vec![0; states.slots.len()];
        for (value, layer) in (0..).zip(layers) {
            for &state in layer.iter() {
                values[states.slot(state)] = value;
            }
        }
        Self { states, values }
    }

    pub fn get(&self, state: u64) -> Option<u16> {
        let slot = self.states.slot(state);
        (self.states.slots[slot] == state).then(|| self.values[slot])
    }
}
