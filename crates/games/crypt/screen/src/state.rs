//! What the screen's parts share.

use crypt::Crypt;
use crypt::content::SKILL_SLOTS;
use crypt::controls::{Aim, Controls, Sheet, Subject};
use leptos::html::Span;
use leptos::prelude::*;
use ui::map::{Map, Walker};
use ui::{Table, dom};

#[derive(Clone, Copy)]
pub struct ScreenState {
    pub table: Table<Crypt>,
    pub map: Map,
    pub walker: Walker,
    pub sheet: RwSignal<Option<Sheet>>,
    /// What is being inspected.
    pub subject: RwSignal<Option<Subject>>,
    /// The skill that is raised.
    pub aim: RwSignal<Option<Aim>>,
}

impl ScreenState {
    pub fn new(table: Table<Crypt>, map: Map) -> Self {
        Self {
            table,
            map,
            walker: Walker::default(),
            sheet: RwSignal::new(None),
            subject: RwSignal::new(None),
            aim: RwSignal::new(None),
        }
    }

    /// Asks the controls, as things stand. Untracked.
    pub fn decide<T>(self, question: impl FnOnce(Controls<'_>) -> T) -> T {
        let (view, subject) = (self.table.peek(), self.subject.get_untracked());
        question(Controls {
            view: &view,
            subject: subject.as_ref(),
            aim: self.aim.get_untracked(),
            is_watching: self.table.is_watching(),
            has_ended: self.table.ended().get_untracked(),
            is_touch: dom::is_touch(),
        })
    }

    /// The journey's relic that waits for its target. Tracked.
    pub fn relic(self) -> Option<ui::Aim> {
        self.table.journey()?.aim.get()
    }

    /// The journey's hero is drawn wherever the game would draw its own.
    pub fn dress(self, sprite: &'static str) -> &'static str {
        if sprite == self.table.peek().hero.sprite() {
            self.table.hero_sprite(sprite)
        } else {
            sprite
        }
    }

    /// Turns to a subject, or to none, and marks it on the map.
    pub fn inspect(self, subject: Option<Subject>) {
        if self.subject.get_untracked() == subject {
            return;
        }
        let view = self.table.peek();
        let highlight = subject.as_ref().map(|subject| subject.highlight(&view));
        let highlight = highlight.unwrap_or_default();
        self.map
            .point_at(highlight.tile, highlight.route, highlight.is_cursor);
        self.subject.set(subject);
    }

    /// Raises a skill, moves its aim or puts it away, and says what it would do.
    pub fn take_aim(self, aim: Option<Aim>) {
        if self.aim.get_untracked() == aim {
            return;
        }
        self.stop_inspecting();
        self.aim.set(aim);
        sound_web::effect("crypt.aim");
        if let Some(aim) = aim {
            dom::announce(&aim.spoken(&self.table.peek()));
        }
    }

    /// Takes away the card and whatever the map points at, a walk's goal included.
    pub fn stop_inspecting(self) {
        self.inspect(None);
        self.map.point_at(None, Vec::new(), false);
    }
}

/// The places in the HUD that gains fly to.
#[derive(Clone, Copy, Default)]
pub struct Pockets {
    pub gold: NodeRef<Span>,
    pub keys: NodeRef<Span>,
    pub potions: NodeRef<Span>,
    pub weapon: NodeRef<Span>,
    pub boons: NodeRef<Span>,
    pub skills: [NodeRef<Span>; SKILL_SLOTS],
}

impl Pockets {
    pub fn of(table: Table<Crypt>) -> Self {
        let own = Self::default();
        let gold = table.journey().map_or(own.gold, |journey| journey.purse);
        Self { gold, ..own }
    }
}
