//! Decides which presses count, so that one press does one thing.
//!
//! A press counts only for what was on screen when it began. Presses of one key, or on one spot, that follow each
//! other closely are a burst, and once the screen has changed under a burst, the rest of it is dropped. Any other key
//! or spot ends the burst, and counts at once. Times are milliseconds on one clock.

use crate::Press;

/// A burst lasts until this long after its last press, or after the change that cut it short.
pub const BURST_MILLIS: f64 = 300.0;
/// Presses this close together are on one spot.
pub const SPOT_PIXELS: f64 = 32.0;
/// A change this long after a press may still be its result, shown at the end of an animation.
const RESULT_MILLIS: f64 = 2000.0;
/// A click that comes later than this after a release is not of that press.
const CLICK_MILLIS: f64 = 500.0;

/// How what is on screen has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A choice has appeared, changed or gone, and what is around it stays.
    InPlace,
    /// A dialog has opened or closed.
    Dialog,
    /// Cards are on offer, which Escape would forfeit.
    Offer,
}

/// What a press is for, which decides the changes that matter to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It walks, moves the focus or types, and so can take no choice.
    Steer,
    /// It closes whatever is on top.
    Cancel,
    /// It is on a control that always means the same, unless a dialog covers it.
    Fixed,
    Choose,
}

impl Role {
    /// `is_typed` says that a field has the focus.
    pub fn of_key(press: &Press, is_typed: bool) -> Self {
        match press.key.as_str() {
            "escape" if !press.repeat => Self::Cancel,
            "escape" | "enter" => Self::Choose,
            "tab" => Self::Steer,
            _ if is_typed || press.arrow().is_some() => Self::Steer,
            _ => Self::Choose,
        }
    }

    fn minds(self, change: Change) -> bool {
        match self {
            Self::Steer => false,
            Self::Cancel => change == Change::Offer,
            Self::Fixed => change != Change::InPlace,
            Self::Choose => true,
        }
    }
}

/// What a burst is made on.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// By its [`Press::code`].
    Key(String),
    /// In the window's pixels.
    Spot(f64, f64),
}

impl Source {
    fn is_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Spot(x, y), Self::Spot(other_x, other_y)) => {
                (x - other_x).hypot(y - other_y) <= SPOT_PIXELS
            }
            _ => self == other,
        }
    }
}

#[derive(Debug)]
struct Burst {
    source: Source,
    role: Role,
    last_press: f64,
    /// Set once the screen has changed under it.
    dropped_until: Option<f64>,
}

#[derive(Debug)]
struct Contact {
    pointer: i32,
    role: Role,
    counts: bool,
    released: Option<f64>,
}

#[derive(Debug)]
struct HeldKey {
    code: String,
    counts: bool,
}

#[derive(Debug, Default)]
pub struct Guard {
    burst: Option<Burst>,
    /// The pointers that are down, and the latest one even if it is not.
    contacts: Vec<Contact>,
    /// The latest key, which is the only one that repeats.
    held_key: Option<HeldKey>,
    /// When each kind of change last happened.
    changes: Vec<(Change, f64)>,
}

impl Guard {
    pub fn change(&mut self, change: Change, now: f64) {
        self.changes.retain(|(kind, _)| *kind != change);
        self.changes.push((change, now));
        for contact in &mut self.contacts {
            contact.counts &= !contact.role.minds(change);
        }
        if let Some(key) = &mut self.held_key {
            key.counts = false;
        }
        let is_pointer_down = self.is_pointer_down();
        if let Some(burst) = &mut self.burst
            && burst.role.minds(change)
            && (is_pointer_down || now - burst.last_press < RESULT_MILLIS)
        {
            burst.dropped_until = Some(now + BURST_MILLIS);
        }
    }

    /// Whether a key that went down, or repeated, at `began` counts.
    pub fn key_down(&mut self, press: &Press, role: Role, began: f64) -> bool {
        let source = Source::Key(press.code.clone());
        if press.repeat {
            if let Some(burst) = self.burst.as_mut().filter(|burst| burst.source == source) {
                burst.prolong(began);
            }
            return role == Role::Steer || self.key_counts(&press.code);
        }
        let counts = self.begin(source, role, began);
        let code = press.code.clone();
        self.held_key = Some(HeldKey { code, counts });
        counts
    }

    /// Whether a key that is held, or has just been let go, still counts.
    pub fn key_counts(&self, code: &str) -> bool {
        let held = self.held_key.as_ref();
        held.is_none_or(|key| key.counts || key.code != code)
    }

    /// Whether a pointer that went down at `began` counts.
    pub fn pointer_down(&mut self, pointer: i32, spot: (f64, f64), role: Role, began: f64) -> bool {
        let counts = self.begin(Source::Spot(spot.0, spot.1), role, began);
        self.contacts
            .retain(|contact| contact.pointer != pointer && contact.released.is_none());
        self.contacts.push(Contact {
            pointer,
            role,
            counts,
            released: None,
        });
        counts
    }

    /// Whether the press of a pointer that is down, or has just been released, still counts.
    pub fn pointer_counts(&self, pointer: i32) -> bool {
        let mut contacts = self.contacts.iter();
        contacts.all(|contact| contact.counts || contact.pointer != pointer)
    }

    /// The pointer is released, or its press cancelled.
    pub fn pointer_up(&mut self, pointer: i32, at: f64) {
        let is_its = |contact: &&mut Contact| contact.pointer == pointer;
        let Some(contact) = self.contacts.iter_mut().find(is_its) else {
            return;
        };
        contact.released = Some(at);
        if let Some(burst) = &mut self.burst
            && matches!(burst.source, Source::Spot(..))
        {
            burst.prolong(at);
        }
    }

    /// Whether a click counts. It is the latest pointer's, unless it came by itself, as from a screen reader.
    pub fn click_counts(&self, at: f64) -> bool {
        self.contacts.last().is_none_or(|contact| {
            let is_apart = |released| at - released > CLICK_MILLIS;
            contact.counts || contact.released.is_some_and(is_apart)
        })
    }

    /// The key or spot whose next press would be dropped, and until when.
    pub fn dropping(&self, now: f64) -> Option<(&Source, f64)> {
        let burst = self.burst.as_ref()?;
        let until = burst.dropped_until.filter(|until| now < *until)?;
        Some((&burst.source, until))
    }

    pub fn is_pointer_down(&self) -> bool {
        let mut contacts = self.contacts.iter();
        contacts.any(|contact| contact.released.is_none())
    }

    fn begin(&mut self, source: Source, role: Role, began: f64) -> bool {
        let is_rest_of_burst = role != Role::Steer
            && self
                .dropping(began)
                .is_some_and(|(dropped, _)| dropped.is_same_as(&source));
        // A busy page hears of a press late, perhaps after a change.
        let is_late = self
            .changes
            .iter()
            .any(|(change, at)| role.minds(*change) && began < *at);
        let counts = !is_rest_of_burst && !is_late;
        let earlier = self.burst.take().and_then(|burst| burst.dropped_until);
        let until = earlier.unwrap_or(began).max(began + BURST_MILLIS);
        self.burst = Some(Burst {
            source,
            role,
            last_press: began,
            dropped_until: (!counts).then_some(until),
        });
        counts
    }
}

impl Burst {
    fn prolong(&mut self, at: f64) {
        self.last_press = self.last_press.max(at);
        if let Some(until) = &mut self.dropped_until {
            *until = until.max(at + BURST_MILLIS);
        }
    }
}
