//! The plan of a dungeon before it is dug: rooms on the cells of a coarse lattice, and their links.

use engine::Stream;

use crate::{Dir, Grid, Point};

/// Rooms are numbered in the order in which they were added. Links join neighbouring cells only.
#[derive(Clone, Debug)]
pub struct Lattice {
    rooms: Grid<Option<usize>>,
    cells: Vec<Point>,
    links: Vec<(usize, usize)>,
}

impl Lattice {
    /// A random tree of `rooms` rooms, or as many as fit, grown from room 0.
    pub fn grow(columns: i32, rows: i32, rooms: usize, stream: &mut Stream) -> Self {
        let mut lattice = Self {
            rooms: Grid::new(columns, rows, None),
            cells: Vec::new(),
            links: Vec::new(),
        };
        lattice.add(lattice.rooms.bounds().random_point(stream));
        while lattice.cells.len() < rooms && lattice.annex(|_| true, stream).is_some() {}
        lattice
    }

    /// Adds a room on a free cell, linked to one for which `may_host` holds. Returns its number.
    pub fn annex(
        &mut self,
        may_host: impl Fn(usize) -> bool,
        stream: &mut Stream,
    ) -> Option<usize> {
        let mut sites = Vec::with_capacity(4 * self.cells.len());
        for (host, cell) in self
            .cells
            .iter()
            .enumerate()
            .filter(|(host, _)| may_host(*host))
        {
            let free = cell
                .neighbours()
                .into_iter()
                .filter(|next| self.rooms.get(*next) == Some(&None));
            sites.extend(free.map(|next| (host, next)));
        }
        let (host, cell) = *stream.pick(&sites)?;
        let room = self.add(cell);
        self.links.push((host, room));
        Some(room)
    }

    /// Links up to `count` pairs of neighbours that were not linked.
    pub fn add_loops(&mut self, count: usize, stream: &mut Stream) {
        let mut pairs = Vec::new();
        for (room, cell) in self.cells.iter().enumerate() {
            for dir in [Dir::East, Dir::South] {
                if let Some(&Some(other)) = self.rooms.get(cell.step(dir))
                    && !self.linked_to(room).any(|linked| linked == other)
                {
                    pairs.push((room, other));
                }
            }
        }
        stream.shuffle(&mut pairs);
        self.links.extend(pairs.into_iter().take(count));
    }

    /// The cell of each room.
    pub fn cells(&self) -> &[Point] {
        &self.cells
    }

    pub fn links(&self) -> &[(usize, usize)] {
        &self.links
    }

    pub fn linked_to(&self, room: usize) -> impl Iterator<Item = usize> {
        let touching = self
            .links
            .iter()
            .filter(move |(a, b)| *a == room || *b == room);
        touching.map(move |(a, b)| a + b - room)
    }

    pub fn is_dead_end(&self, room: usize) -> bool {
        self.linked_to(room).count() == 1
    }

    /// How many links lie between `from` and each room.
    pub fn distances(&self, from: usize) -> Vec<u32> {
        let mut distances = vec![u32::MAX; self.cells.len()];
        distances[from] = 0;
        let mut queue = std::collections::VecDeque::from([from]);
        while let Some(room) = queue.pop_front() {
            for next in self.linked_to(room) {
                if distances[next] == u32::MAX {
                    distances[next] = distances[room] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    fn add(&mut self, cell: Point) -> usize {
        self.rooms[cell] = Some(self.cells.len());
        self.cells.push(cell);
        self.cells.len() - 1
    }
}
