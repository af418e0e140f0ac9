//! The draft on the bench, with all the tools' edits to it: it is stored and checked after each change.

use art::{Paint, Palette, Sheet, Sprite};
use engine::Pack;
use engine::pack::{PALETTE, PackError, SOUNDS, SPRITES};
use leptos::prelude::*;
use packs::{Draft, Media, TrialOrder};
use shell_web::parts::{Trying, use_app};
use sound::{Bank, Effect as Recipe, Score};
use tables::{Kind, Node};
use ui::dom::{self, Timer};
use ui::{ScreenEntry, sprites};

use crate::drafts;
use crate::looks::Studio;
use crate::parts::Catalogue;

/// The draft is stored and checked once the maker has paused for so long.
const PAUSE_MILLIS: f64 = 350.0;
const FIRST_GAME: &str = "crypt";
const NOT_KEPT: &str =
    "This browser is not keeping your draft. Save it as a file, under Pack, Share.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Pack,
    Tables,
    Sprite,
    Tiles,
    Palette,
    Music,
    Effects,
    Play,
}

/// What the page has before any edit.
#[derive(Clone, Copy)]
pub struct Ours {
    /// Those whose games take packs.
    pub screens: &'static [ScreenEntry],
    sheet: StoredValue<Sheet>,
    bank: StoredValue<Bank>,
    /// Which of the screens the draft is for.
    pub chosen: StoredValue<usize>,
    /// A draft that is to be put on the bench in place of the stored one.
    incoming: StoredValue<Option<Draft>>,
}

impl Ours {
    pub fn as_loaded() -> Self {
        let screens = use_app().screens.iter().copied();
        let screens: Vec<_> = screens
            .filter(|screen| !screen.game.example_pack().is_empty())
            .collect();
        let last = drafts::open_game().unwrap_or_else(|| FIRST_GAME.to_owned());
        Self {
            chosen: StoredValue::new(
                screens
                    .iter()
                    .position(|screen| screen.id() == last)
                    .unwrap_or(0),
            ),
            screens: screens.leak(),
            sheet: StoredValue::new(sprites::with(|sheet, _| sheet.clone())),
            bank: StoredValue::new(sound_web::bank()),
            incoming: StoredValue::new(None),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Work {
    pub ours: Ours,
    /// With no pack.
    pub screen: ScreenEntry,
    pub tab: RwSignal<Tab>,
    pub draft: RwSignal<Draft>,
    pub studio: Studio,
    pub scores: Catalogue<Score>,
    pub effects: Catalogue<Recipe>,
    /// The table, and the entry of it, that the forms show.
    pub subject: RwSignal<(usize, usize)>,
    /// Of the draft as it now is.
    pub check: Trying,
    pub trouble: RwSignal<Option<String>>,
    pack: StoredValue<Option<Pack>>,
    has_unsaved: StoredValue<bool>,
    pause: Timer,
    reopenings: RwSignal<u32>,
}

impl Work {
    pub fn open(ours: Ours, tab: RwSignal<Tab>, reopenings: RwSignal<u32>) -> Self {
        let screen = ours.screens[ours.chosen.get_value()];
        let incoming = ours.incoming.write_value().take();
        let has_unsaved = StoredValue::new(incoming.is_some());
        let (draft, trouble) = match incoming.map(Ok).or_else(|| drafts::load(screen.game)) {
            Some(Ok(draft)) => (draft, None),
            other => (blank(screen), other.and_then(Result::err)),
        };
        let (sheet, bank) = (ours.sheet.get_value(), ours.bank.read_value());
        let media = Media::among(&draft.media, &sheet).unwrap_or_default();
        let first_table = screen
            .workbenches
            .first()
            .and_then(|bench| draft.position_of(bench.file));
        let work = Self {
            ours,
            screen,
            tab,
            draft: RwSignal::new(draft),
            scores: Catalogue::new(bank.scores(), media.sounds.scores(), |score| &score.id),
            effects: Catalogue::new(bank.effects(), media.sounds.effects(), |effect| &effect.id),
            studio: Studio::new(ours.screens, ours.chosen.get_value(), sheet, &media),
            subject: RwSignal::new((first_table.unwrap_or(0), 0)),
            check: Trying::default(),
            trouble: RwSignal::new(trouble),
            pack: StoredValue::new(None),
            has_unsaved,
            pause: Timer::default(),
            reopenings,
        };
        work.scores.pick(screen.music);
        work.scores
            .all()
            .into_iter()
            .for_each(sound_web::replace_score);
        work.effects
            .all()
            .into_iter()
            .for_each(sound_web::replace_effect);
        work.follow_edits();
        work.settle();
        work
    }

    /// Puts this game's draft on the bench, or `incoming` in its place.
    pub fn switch_to(self, game: &str, incoming: Option<Draft>) {
        self.store();
        let position = self
            .ours
            .screens
            .iter()
            .position(|screen| screen.id() == game);
        self.ours.chosen.set_value(position.unwrap_or(0));
        self.ours.incoming.set_value(incoming);
        drafts::choose_game(game);
        *self.reopenings.write() += 1;
    }

    /// The pack that the draft makes, once it has passed its checks. Tracked.
    pub fn sound_pack(self) -> Option<Pack> {
        let has_passed =
            (self.check.trial.read().as_ref()).is_some_and(|trial| trial.faults.is_empty());
        self.pack.get_value().filter(|_| has_passed)
    }

    /// The same, checked or not.
    pub fn any_pack(self) -> Option<Pack> {
        self.pack.get_value()
    }

    fn follow_edits(self) {
        let changed = move |(): &(), _: Option<&()>, _: Option<()>| {
            self.has_unsaved.set_value(true);
            self.check.cancel();
            self.pause
                .start(PAUSE_MILLIS, move || untrack(|| self.settle()));
        };
        let track = move || {
            self.draft.track();
            self.studio.track();
            self.scores.track();
            self.effects.track();
        };
        Effect::watch(track, changed, false);
        dom::listen(&window(), "pagehide", move |_: web_sys::Event| self.store());
        dom::listen(&document(), "visibilitychange", move |_: web_sys::Event| {
            self.store()
        });
    }

    fn settle(self) {
        self.store();
        let pack = self
            .draft
            .read_untracked()
            .to_pack()
            .map_err(PackError::from);
        self.pack.set_value(pack.as_ref().ok().cloned());
        match pack.and_then(|pack| pack.to_code()) {
            Ok(code) => self.check.start(TrialOrder {
                code,
                runs: 0,
                compares: false,
            }),
            Err(error) => self
                .check
                .fail(error.to_string().lines().map(str::to_owned).collect()),
        }
    }

    fn store(self) {
        if !self.has_unsaved.get_value() {
            return;
        }
        let media = [
            (SPRITES, sprites_file(&self.studio.own_sprites())),
            (PALETTE, palette_file(&self.studio.palette.get_untracked())),
            (
                SOUNDS,
                sounds_file(&self.scores.own_entries(), &self.effects.own_entries()),
            ),
        ];
        let mut draft = self.draft.write_untracked();
        for (name, root) in media {
            draft.set_media(name, root);
        }
        let is_kept = drafts::store(&draft);
        self.has_unsaved.set_value(!is_kept);
        if !is_kept {
            self.trouble.set(Some(NOT_KEPT.to_owned()));
        }
    }
}

pub fn blank(screen: ScreenEntry) -> Draft {
    Draft::new(screen.game).expect("our own tables load")
}

fn sprites_file(own: &[Sprite]) -> Option<Node> {
    own.first()?;
    let entries: String = own.iter().map(Sprite::table_entry).collect();
    tables::parse(&format!("[{entries}]")).ok()
}

fn palette_file(palette: &Palette) -> Option<Node> {
    let mixed = Paint::all().filter(|paint| palette.rgb(*paint) != Palette::default().rgb(*paint));
    let colour = |paint| Node::quoted(&palette.hex(paint)).keyed(Node::quoted(paint.name()));
    let colours: Vec<Node> = mixed.map(colour).collect();
    (!colours.is_empty()).then(|| Node::new(Kind::Map, "").holding(colours))
}

/// Each entry ends with its comma.
fn sounds_file(scores: &[String], effects: &[String]) -> Option<Node> {
    scores.first().or(effects.first())?;
    tables::parse(&format!(
        "(scores: [{}], effects: [{}])",
        scores.concat(),
        effects.concat()
    ))
    .ok()
}
