//! What a map is made of.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Only on the hero's own map.
    Unknown,
    Wall,
    Floor,
    Passage,
    /// The floor of the boss's lair.
    Carpet,
    /// A doorway with nothing in it, or with its door open.
    Doorway,
    Door,
    LockedDoor,
    LairDoor,
    Chest,
    /// A rich chest. One stands in each vault.
    Hoard,
    /// A rich chest with a lock of its own.
    Strongbox,
    EmptyChest,
    Bonfire,
    Ashes,
    Ladder,
}

impl Tile {
    /// Something can stand here.
    pub fn is_open(self) -> bool {
        matches!(
            self,
            Self::Floor | Self::Passage | Self::Carpet | Self::Doorway
        )
    }

    /// It stops sight and shots.
    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Unknown | Self::Wall) || self.is_shut()
    }

    /// Walking into it can do nothing at all.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::EmptyChest | Self::Ashes)
    }

    /// Something stands or hangs here: it is neither bare ground nor wall.
    pub fn is_furnished(self) -> bool {
        use Tile::{Carpet, Floor, Passage, Unknown, Wall};
        !matches!(self, Unknown | Wall | Floor | Passage | Carpet)
    }

    pub fn is_shut(self) -> bool {
        matches!(self, Self::Door | Self::LockedDoor | Self::LairDoor)
    }

    pub fn is_locked(self) -> bool {
        matches!(self, Self::LockedDoor | Self::Strongbox)
    }

    /// Worth stopping for when it first comes into sight.
    pub fn is_landmark(self) -> bool {
        use Tile::{Bonfire, Chest, Hoard, Ladder, LairDoor};
        self.is_locked() || matches!(self, Chest | Hoard | Bonfire | Ladder | LairDoor)
    }

    pub fn glyph(self) -> char {
        match self {
            Self::Unknown => ' ',
            Self::Wall => '#',
            Self::Floor | Self::Passage | Self::Carpet => '.',
            Self::Doorway => '\'',
            Self::Door => '+',
            Self::LockedDoor => '=',
            Self::LairDoor => '!',
            Self::Chest => '$',
            Self::Hoard => '*',
            Self::Strongbox => '%',
            Self::EmptyChest => '_',
            Self::Bonfire => '&',
            Self::Ashes => ',',
            Self::Ladder => '<',
        }
    }

    /// Its name, and what it is good for.
    pub fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Unknown => ("Darkness", "You have not seen this."),
            Self::Wall => ("Wall", "It stops sight, shots and cards."),
            Self::Floor => ("Floor", "Bare flagstones."),
            Self::Passage => ("Passage", "Enemies come down it one at a time."),
            Self::Carpet => ("Baize", "The Dealer's own floor."),
            Self::Doorway => ("Doorway", "A good place to meet a crowd."),
            Self::Door => ("Door", "Nudge it open. Enemies cannot."),
            Self::LockedDoor => ("Vault door", "It takes a key. A hoard lies behind it."),
            Self::LairDoor => ("The Dealer's door", "The boss waits behind it. Rest first."),
            Self::Chest => ("Chest", "Nudge it for two or three cards."),
            Self::Hoard => (
                "Hoard",
                "Nudge it for three fine cards, one of them sealed.",
            ),
            Self::Strongbox => ("Strongbox", "It takes a key, and holds three fine cards."),
            Self::EmptyChest => ("Empty chest", "You have had what was in it."),
            Self::Bonfire => (
                "Bonfire",
                "Once: heal, take back discards, change your deck.",
            ),
            Self::Ashes => ("Ashes", "This fire is spent."),
            Self::Ladder => ("Ladder", "Climb out, and keep all that you carry."),
        }
    }
}
