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
    /// A door of the room in which a fight is on.
    Barred,
    /// These two stop feet, but not sight.
    Crate,
    Pit,
    /// Only in a gauntlet that it has followed the hero into.
    Lava,
}

impl Tile {
    /// Something can stand here.
    pub fn is_open(self) -> bool {
        matches!(
            self,
            Self::Floor | Self::Passage | Self::Carpet | Self::Doorway | Self::Lava
        )
    }

    /// It stops sight and shots.
    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Unknown | Self::Wall) || self.is_shut()
    }

    /// Walking into it can do nothing at all.
    pub fn is_solid(self) -> bool {
        use Tile::{Ashes, Barred, Crate, EmptyChest, Pit, Wall};
        matches!(self, Wall | EmptyChest | Ashes | Barred | Crate | Pit)
    }

    /// Something stands or hangs here: it is neither bare ground nor wall.
    pub fn is_furnished(self) -> bool {
        use Tile::{Carpet, Floor, Passage, Unknown, Wall};
        !matches!(self, Unknown | Wall | Floor | Passage | Carpet)
    }

    pub fn is_shut(self) -> bool {
        matches!(
            self,
            Self::Door | Self::LockedDoor | Self::LairDoor | Self::Barred
        )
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
            Self::Barred => '|',
            Self::Crate => '0',
            Self::Pit => '^',
            Self::Lava => '~',
        }
    }

    /// Its name, and what it is good for in a run that drafts its deck, or in one that does not.
    pub fn describe(self, is_drafted: bool) -> (&'static str, &'static str) {
        match self {
            Self::Door if is_drafted => ("Door", "A fight waits behind it, and then a card."),
            Self::Chest if is_drafted => ("Chest", "Nudge it to pick one card of three."),
            Self::Strongbox if is_drafted => (
                "Strongbox",
                "It takes a key, and offers fine, sealed cards.",
            ),
            Self::Bonfire if is_drafted => (
                "Bonfire",
                "Once, choose two: sleep, burn a card, merge a pair.",
            ),
            Self::Ladder if is_drafted => ("Ladder", "The way home, once the boss is dead."),
            Self::Barred => ("Barred door", "It opens when the room is cleared."),
            Self::Crate => ("Crate", "An enemy that is pushed against it is hurt."),
            Self::Pit => ("Pit", "An enemy that is pushed or pulled into it is gone."),
            Self::Lava => ("Lava", "It burns whoever stands in it when your turn ends."),
            Self::Unknown => ("Darkness", "You have not seen this."),
            Self::Wall => ("Wall", "It stops sight, shots and cards."),
            Self::Floor => ("Floor", "Bare flagstones."),
            Self::Passage => ("Passage", "Enemies come down it one at a time."),
            Self::Carpet => ("Baize", "A boss's own floor."),
            Self::Doorway => ("Doorway", "A good place to meet a crowd."),
            Self::Door => ("Door", "Nudge it open. Enemies cannot."),
            Self::LockedDoor => ("Vault door", "It takes a key. A hoard lies behind it."),
            Self::LairDoor => ("Skull door", "The boss waits behind it. Rest first."),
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
