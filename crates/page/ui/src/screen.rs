//! What a game's screen gives the shell.

use std::any::Any;
use std::rc::Rc;

use engine::{AnyGame, BadOptions, Edition, Game, Millis, Options, Rules};
use leptos::prelude::*;
use tables::Node;

use crate::lobby::ruleset_of;
use crate::{AnyLobby, Dashboard, Host, Lobby, Table};

/// A game's name, and its [`Screen::KEYS`].
pub type StageKeys = (&'static str, &'static [(&'static str, &'static str)]);

pub trait Screen: 'static {
    type Game: Game;

    /// Keys and what they do, for help and rebinding. Each word of the first column that names a key is
    /// shown as one: "Arrows or W A S D". The shell keeps Esc, `?`, M and T, unless the screen takes
    /// the press first.
    const KEYS: &'static [(&'static str, &'static str)];
    /// The score to play when the game opens. The screen may change it afterwards.
    const MUSIC: &'static str;
    /// A seamless sprite for the wall behind the game's start screen.
    const WALL: &'static str = "ui.wall";
    /// The name of the palette colour that lights the game's gate.
    const GLOW: &'static str = "orange";
    /// A new player's options, where they differ from the defaults.
    const FIRST_OPTIONS: &'static [(&'static str, &'static str)] = &[];
    /// How long the last moment of a run stays in view before the end screen, at normal speed.
    const ENDING_MILLIS: f64 = 1200.0;
    /// A replay opens on its last position, for a game in which that is what players want to show.
    const REPLAY_OPENS_AT_END: bool = false;
    /// For the workshop: the tables that are most often added to.
    const WORKBENCHES: &'static [Workbench] = &[];

    /// The game itself. It fills the stage, a size container below the shell's bar: lay it out with
    /// `@container stage (…)` and `cqw`/`cqh`, as the stage is not always the whole window.
    ///
    /// It is built afresh whenever the run jumps (a replay is scrubbed, a bot plays on), so it must
    /// be able to start from any view.
    fn play(table: Table<Self::Game>) -> AnyView;

    /// The status and the main buttons at `now` on the play clock, for the companion window.
    fn dashboard(_view: &<Self::Game as Game>::View, _now: Millis) -> Dashboard {
        Dashboard::default()
    }

    /// The game's own part of the start screen.
    fn start_panel(_lobby: Lobby<Self::Game>) -> Option<AnyView> {
        None
    }

    /// What one of the hub's fixtures opens, for a game that the hall's plan gives some.
    fn hub_panel(_fixture: &str, _lobby: Lobby<Self::Game>) -> Option<AnyView> {
        None
    }

    /// The end screen's title and sprite, for a run that was not won but is no defeat either.
    fn retreat(_view: &<Self::Game as Game>::View) -> Option<(&'static str, &'static str)> {
        None
    }

    /// A CSS selector for what an action is done to, which a review rings.
    fn subject(_action: &<Self::Game as Game>::Action) -> Option<String> {
        None
    }

    /// The game's own part of the end screen.
    fn end_panel(_view: &<Self::Game as Game>::View) -> Option<AnyView> {
        None
    }

    /// For the help screen, while another game is being played as a stage of this one.
    fn stage_keys(_view: &<Self::Game as Game>::View) -> Option<StageKeys> {
        None
    }

    /// The game's own part of its codex.
    fn codex_panel(_ruleset: &'static <Self::Game as Game>::Ruleset) -> Option<AnyView> {
        None
    }

    /// For the workshop: a better tool than a form, if the screen has one for this record of a table.
    fn editor(
        _ruleset: &'static <Self::Game as Game>::Ruleset,
        _record: RwSignal<Node>,
    ) -> Option<Editor> {
        None
    }
}

pub struct Workbench {
    /// What one entry is called.
    pub noun: &'static str,
    pub sprite: &'static str,
    pub file: &'static str,
    /// It begins with the example pack's entries, and not with a copy of one of ours.
    pub is_from_example: bool,
}

impl Workbench {
    pub const fn new(noun: &'static str, sprite: &'static str, file: &'static str) -> Self {
        Self {
            noun,
            sprite,
            file,
            is_from_example: false,
        }
    }
}

/// A tool that edits some of a record's fields.
pub struct Editor {
    pub fields: &'static [&'static str],
    pub view: AnyView,
}

/// A [`Screen`] and one edition of its game, with their types erased.
#[derive(Clone, Copy)]
pub struct ScreenEntry {
    pub game: &'static dyn AnyGame,
    pub keys: &'static [(&'static str, &'static str)],
    pub music: &'static str,
    pub wall: &'static str,
    pub glow: &'static str,
    pub first_options: &'static [(&'static str, &'static str)],
    pub ending_millis: f64,
    pub replay_opens_at_end: bool,
    pub play: fn(Rc<dyn Host>) -> AnyView,
    pub dashboard: fn(&dyn Any, Millis) -> Option<Dashboard>,
    pub start_panel: fn(AnyLobby) -> Option<AnyView>,
    pub hub_panel: fn(&str, AnyLobby) -> Option<AnyView>,
    /// Takes [`AnyRun::view_any`](engine::AnyRun::view_any).
    pub end_panel: fn(&dyn Any) -> Option<AnyView>,
    pub retreat: fn(&dyn Any) -> Option<(&'static str, &'static str)>,
    /// Takes an encoded move.
    pub subject: fn(&[u8]) -> Option<String>,
    pub stage_keys: fn(&dyn Any) -> Option<StageKeys>,
    pub codex_panel: fn(&dyn AnyGame) -> Option<AnyView>,
    pub editor: fn(&dyn AnyGame, RwSignal<Node>) -> Option<Editor>,
    pub workbenches: &'static [Workbench],
}

impl ScreenEntry {
    /// With the newest edition.
    pub const fn of<S: Screen>() -> Self {
        Self {
            game: Edition::<S::Game>::newest(),
            keys: S::KEYS,
            music: S::MUSIC,
            wall: S::WALL,
            glow: S::GLOW,
            first_options: S::FIRST_OPTIONS,
            ending_millis: S::ENDING_MILLIS,
            replay_opens_at_end: S::REPLAY_OPENS_AT_END,
            play: |host| S::play(Table::new(host)),
            dashboard: |view, now| Some(S::dashboard(view.downcast_ref()?, now)),
            start_panel: |lobby| S::start_panel(Lobby::new(lobby)),
            hub_panel: |fixture, lobby| S::hub_panel(fixture, Lobby::new(lobby)),
            end_panel: |view| S::end_panel(view.downcast_ref()?),
            retreat: |view| S::retreat(view.downcast_ref()?),
            subject: |encoded| match engine::Move::decode(encoded) {
                Ok(engine::Move::Play(action)) => S::subject(&action),
                _ => None,
            },
            stage_keys: |view| S::stage_keys(view.downcast_ref()?),
            codex_panel: |game| S::codex_panel(ruleset_of::<S::Game>(game)),
            editor: |game, record| S::editor(ruleset_of::<S::Game>(game), record),
            workbenches: S::WORKBENCHES,
        }
    }

    /// The same screen, with another edition.
    pub fn under(self, rules: Rules) -> Result<Self, BadOptions> {
        let game = self.game.under(rules)?;
        Ok(Self { game, ..self })
    }

    /// The same screen, with the edition and the pack of a run.
    pub fn for_run(self, rules: Rules, options: &Options) -> Result<Self, BadOptions> {
        let game = self.game.named(rules, options.pack())?;
        Ok(Self { game, ..self })
    }

    pub fn id(&self) -> &'static str {
        self.game.about().id
    }
}
