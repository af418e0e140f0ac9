//! What an action caused, in order, with the places and amounts needed to animate it.
//! Nothing is told of an enemy that the hero cannot see.

use engine::Moment;
use engine::content::Handle;
use grid::Point;

use super::map::Item;
use super::status::Status;
use crate::content::{
    Attack, Boon, Element, EnemyKind, Key, Phase, RoomKind, Service, Skill, Terrain, Theme, Weapon,
};

/// An enemy, as and where it was when the event began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foe {
    pub id: u32,
    pub kind: Handle<EnemyKind>,
    pub elite: bool,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Walk,
    /// A lunge, pounce or hop.
    Leap,
    Pushed,
    Blink,
    Swapped,
    /// Back to its post, as the hero has left its room.
    Regrouped,
}

/// Where a blast or a push came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Hero,
    Enemy(Foe),
    Ground(Handle<Terrain>),
    Slam,
}

/// What hurt an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wound {
    Blow,
    /// A blow on an opening.
    Opening,
    /// A cleave, thorns and the like.
    Effect,
    Slam,
    Bleed,
    Burn,
    FriendlyFire,
    Ground(Handle<Terrain>),
    /// Down a pit.
    Fall,
    /// Whatever summoned it has died.
    Dismissed,
    /// By a journey's relic.
    Destroyed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A new floor: all earlier places are void.
    Arrived {
        floor: i32,
        theme: Handle<Theme>,
    },
    HeroMoved {
        from: Point,
        to: Point,
    },
    Waited,
    /// For the first time.
    Entered {
        room: Handle<RoomKind>,
    },
    DoorOpened {
        at: Point,
        key: Option<Key>,
    },
    SecretNoticed {
        at: Point,
    },
    SecretOpened {
        at: Point,
    },
    ChestOpened {
        at: Point,
    },
    MapRevealed,
    /// Gold is told by [`Event::GoldGained`] instead.
    PickedUp {
        at: Point,
        item: Item,
    },
    GoldGained {
        at: Point,
        amount: i32,
    },
    GoldStolen {
        foe: Foe,
        amount: i32,
    },

    /// The swing. What it did follows.
    HeroStruck {
        from: Point,
        foe: Foe,
        weapon: Weapon,
    },
    /// A raised shield took the blow.
    Blocked {
        foe: Foe,
    },
    EnemyHurt {
        foe: Foe,
        amount: i32,
        wound: Wound,
    },
    EnemyHealed {
        foe: Foe,
        amount: i32,
    },
    EnemyAfflicted {
        foe: Foe,
        status: Status,
    },
    EnemyDied {
        foe: Foe,
    },

    EnemyMoved {
        foe: Foe,
        to: Point,
        gait: Gait,
    },
    Noticed {
        foe: Foe,
    },
    /// An ambusher dropped its disguise.
    Unmasked {
        foe: Foe,
    },
    Fled {
        foe: Foe,
    },
    /// It was summoned, or answered the gong.
    Appeared {
        foe: Foe,
    },
    WoundUp {
        foe: Foe,
        attack: &'static Attack,
    },
    /// A marked attack lands on these tiles.
    Unleashed {
        foe: Foe,
        attack: &'static Attack,
        tiles: Vec<Point>,
    },
    /// A plain strike at the hero, who is at `at`.
    EnemyStruck {
        foe: Foe,
        at: Point,
    },
    Dodged {
        foe: Foe,
    },
    PhaseBegan {
        foe: Foe,
        phase: Handle<Phase>,
    },
    /// The hero has lingered too long.
    Stirred,

    /// `amount` is health lost and `warded` is ward lost. Poison has no `by`.
    HeroHurt {
        at: Point,
        amount: i32,
        warded: i32,
        by: Option<Foe>,
    },
    Healed {
        at: Point,
        amount: i32,
    },
    StatusGained {
        status: Status,
        amount: i32,
    },
    Drank,
    Revived,

    OfferOpened,
    BoonTaken {
        boon: Handle<Boon>,
    },
    Equipped {
        weapon: Weapon,
    },
    Served {
        service: Handle<Service>,
    },
    Paid {
        amount: i32,
    },
    TrialBegan,
    TrialWon,
    Won,
    Died,

    /// A boon has had its effect, which follows.
    Triggered {
        boon: Handle<Boon>,
    },
    SkillUsed {
        skill: Handle<Skill>,
        from: Point,
        at: Point,
    },
    SkillLearned {
        skill: Handle<Skill>,
    },
    Recharged {
        slot: u8,
        skill: Handle<Skill>,
    },
    /// The action took no turn, though it usually would.
    Hasted,
    /// Damage to the hero that is no enemy's attack.
    HeroHarmed {
        at: Point,
        amount: i32,
        warded: i32,
        cause: Cause,
    },
    HeroPushed {
        from: Point,
        to: Point,
    },
    /// An enemy was to be pushed, and is too heavy.
    Unmoved {
        foe: Foe,
    },
    Mended {
        foe: Foe,
        amount: i32,
    },
    Blasted {
        tiles: Vec<Point>,
        element: Option<Element>,
        cause: Cause,
    },
    Laid {
        at: Point,
        terrain: Handle<Terrain>,
    },
    Rolled {
        terrain: Handle<Terrain>,
        from: Point,
        to: Point,
    },
    /// Its blast follows.
    SetOff {
        terrain: Handle<Terrain>,
        at: Point,
    },
    /// A step only tore the ground that held it.
    Tore {
        terrain: Handle<Terrain>,
        at: Point,
    },
    BandWoke {
        is_sealed: bool,
    },
    BandRegrouped,
    RoomCleared,
    PrizeLost {
        at: Point,
    },

    /// A stage's fugitive is gone.
    Escaped {
        foe: Foe,
    },
    /// A journey's ward has cancelled a loss of health.
    WardSpent,
    /// For a journey's relics. The player is told by the events round it.
    Reached(Moment),
}
