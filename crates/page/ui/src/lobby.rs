//! A start screen's link to the game's progress and to the next run.

use std::marker::PhantomData;

use engine::{AnyGame, Edition, Game, Options, Outcome, Rules, SavedProgress};
use leptos::prelude::*;

/// The shell's side of a [`Lobby`].
#[derive(Clone, Copy)]
pub struct AnyLobby {
    /// The edition of the next run. A panel is built afresh when the player picks another.
    pub game: &'static dyn AnyGame,
    pub options: RwSignal<Options>,
    pub progress: Signal<SavedProgress>,
    pub store_progress: Callback<SavedProgress>,
    pub start: Callback<Options>,
    /// Ids of the games that the player has won.
    pub won: Signal<Vec<String>>,
    /// The first try at each day's daily, by date.
    pub dailies: Signal<Vec<(String, Outcome)>>,
    /// The UTC date.
    pub today: fn() -> String,
}

pub struct Lobby<G> {
    any: AnyLobby,
    game: PhantomData<fn() -> G>,
}

impl<G> Clone for Lobby<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G> Copy for Lobby<G> {}

impl<G: Game> Lobby<G> {
    pub fn new(any: AnyLobby) -> Self {
        let game = PhantomData;
        Self { any, game }
    }

    /// The edition of the next run.
    pub fn rules(self) -> Rules {
        self.any.game.rules()
    }

    /// Its tables.
    pub fn ruleset(self) -> &'static G::Ruleset {
        ruleset_of::<G>(self.any.game)
    }

    /// The options that the start button will use. They are remembered for later runs.
    pub fn options(self) -> RwSignal<Options> {
        self.any.options
    }

    /// Tracked.
    pub fn progress(self) -> G::Progress {
        let saved = self.any.progress.get();
        saved.read::<G>().unwrap_or_default()
    }

    /// Whether the player has ever won the game with this id. Tracked.
    pub fn has_won(self, game: &str) -> bool {
        self.any.won.with(|won| won.iter().any(|id| id == game))
    }

    /// Tracked.
    pub fn dailies(self) -> Vec<(String, Outcome)> {
        self.any.dailies.get()
    }

    pub fn today(self) -> String {
        (self.any.today)()
    }

    /// Changes the progress and saves it. Progress that cannot be read is never overwritten.
    pub fn update_progress(self, change: impl FnOnce(&mut G::Progress)) {
        if let Ok(mut progress) = self.any.progress.get_untracked().read::<G>() {
            change(&mut progress);
            self.any
                .store_progress
                .run(SavedProgress::of::<G>(&progress));
        }
    }

    /// Starts a run with `extra` laid over the options for this once, asking first if one is in progress.
    pub fn start(self, extra: Options) {
        self.any.start.run(extra);
    }
}

pub(crate) fn ruleset_of<G: Game>(game: &dyn AnyGame) -> &'static G::Ruleset {
    let edition = Edition::<G>::named(game.rules(), game.pack_hash());
    edition
        .expect("the shell offers only editions that exist")
        .ruleset()
}
