//! One game in play, with the log of its accepted moves.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::record::{Log, MAX_ACTIONS, MAX_OPTION_BYTES};
use crate::{
    BadOptions, Digest, Edition, EditionSpec, Game, Millis, Options, Outcome, PACK, Record, Seed,
};

/// Anything that changes a run. Variants are append-only.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move<A> {
    Play(A),
    GiveUp,
    /// Time alone acted, exactly at [`Game::deadline`].
    Deadline,
    Cheat {
        id: String,
        argument: String,
    },
}

impl<A: Serialize + DeserializeOwned> Move<A> {
    /// The form in which a log holds it. Only `Play` depends on `A`.
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("an action is plain data")
    }

    pub fn decode(encoded: &[u8]) -> Result<Self, Refused> {
        match postcard::take_from_bytes(encoded) {
            Ok((decoded, [])) => Ok(decoded),
            _ => Err(Refused::Unknown),
        }
    }
}

/// Why a move changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused {
    /// The game's own reason.
    #[error("{0}")]
    Rule(String),
    #[error("That is not an action of this game.")]
    Unknown,
    #[error("The run is over.")]
    Ended,
    #[error("Time cannot run backwards: it is {now} ms already.")]
    Backwards { now: Millis },
    #[error("Too late: time ran out at {deadline} ms.")]
    Late { deadline: Millis },
    #[error("Nothing is due at that time.")]
    NotDue,
    #[error("Cheats need a debug run.")]
    NotDebug,
    #[error("That cheat does nothing here.")]
    BadCheat,
    #[error("This run is as long as a run can be. It can only be given up.")]
    Full,
}

#[derive(Clone)]
pub struct Run<G: Game> {
    game: G,
    edition: &'static EditionSpec,
    seed: Seed,
    options: Options,
    log: Log,
    outcome: Option<Outcome>,
    events: Vec<G::Event>,
}

impl<G: Game> Run<G> {
    /// Starts under the newest rules.
    pub fn new(seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        Self::under(Edition::newest(), seed, options)
    }

    pub fn under(edition: &Edition<G>, seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        let edition = edition.for_options(options)?;
        let mut options = options.resolve(edition.spec())?;
        if let Some(pack) = edition.pack() {
            options.set(PACK, pack.hash());
        }
        let option_bytes: usize = options.iter().map(|(_, value)| value.len()).sum();
        if option_bytes > MAX_OPTION_BYTES {
            return Err(BadOptions::Value {
                key: "options",
                cause: "together they are over the limit of 1 MB".to_owned(),
            });
        }
        let game = G::start(edition.ruleset(), seed, &options)?;
        Ok(Self {
            outcome: game.outcome(),
            game,
            edition: edition.spec(),
            seed,
            options,
            log: Log::default(),
            events: Vec::new(),
        })
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn edition(&self) -> &'static EditionSpec {
        self.edition
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// What the last accepted move caused.
    pub fn events(&self) -> &[G::Event] {
        &self.events
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.game.deadline().filter(|_| self.outcome.is_none())
    }

    /// Plays one of the game's actions.
    pub fn play(&mut self, at: Millis, action: G::Action) -> Result<(), Refused> {
        self.act(at, Move::Play(action))
    }

    pub fn act(&mut self, at: Millis, next: Move<G::Action>) -> Result<(), Refused> {
        self.admit(at, &next)?;
        let encoded = next.encode();
        // Time passes and a run can be given up, however full its log is.
        if !self.log.has_room_for(&encoded) && !matches!(next, Move::GiveUp | Move::Deadline) {
            return Err(Refused::Full);
        }
        let mut events = Vec::new();
        let gives_up = next == Move::GiveUp;
        match next {
            Move::Play(action) => {
                let applied = self.game.apply(at, action, &mut events);
                applied.map_err(|refusal| Refused::Rule(refusal.to_string()))?;
            }
            Move::GiveUp => {}
            Move::Deadline => self.game.reach_deadline(&mut events),
            Move::Cheat { id, argument } => {
                if !self.game.cheat(&id, &argument, &mut events) {
                    return Err(Refused::BadCheat);
                }
            }
        }
        self.outcome = if gives_up {
            Some(self.game.resign())
        } else {
            self.game.outcome()
        };
        self.events = events;
        self.log.push(at, &encoded);
        Ok(())
    }

    /// Lets time act if its deadline has come by `now`, and says whether it did.
    pub fn pass_time(&mut self, now: Millis) -> bool {
        match self.deadline() {
            Some(deadline) if deadline <= now => self.act(deadline, Move::Deadline).is_ok(),
            _ => false,
        }
    }

    /// For a run that has been gone back to. It sets no best from then on.
    pub fn mark_as_practice(&mut self) {
        if self.options.practice_from().is_none() {
            let actions = self.log.actions().len();
            self.options = self.options.clone().with_practice_from(actions);
        }
    }

    /// The digest of the present state.
    pub fn check(&self) -> u64 {
        let mut digest = Digest::default();
        self.game.digest(&mut digest);
        digest.finish()
    }

    pub fn record(&self) -> Record {
        Record {
            game: G::ABOUT.id.to_owned(),
            rules: self.edition.rules,
            seed: self.seed,
            options: self.options.clone(),
            outcome: self.outcome.clone(),
            check: self.check(),
            log: self.log.clone(),
        }
    }

    /// The checks that are the same for every game.
    fn admit(&self, at: Millis, next: &Move<G::Action>) -> Result<(), Refused> {
        let now = self.log.millis();
        if at < now {
            return Err(Refused::Backwards { now });
        }
        // The last place in the log is kept for giving up, however late, so that every run can end.
        if self.log.len() >= MAX_ACTIONS - 1 {
            return match next {
                _ if self.outcome.is_some() => Err(Refused::Ended),
                Move::GiveUp => Ok(()),
                _ => Err(Refused::Full),
            };
        }
        match (next, self.deadline()) {
            (Move::Deadline, deadline) if deadline == Some(at) => Ok(()),
            (Move::Deadline, _) => Err(Refused::NotDue),
            (_, Some(deadline)) if deadline <= at => Err(Refused::Late { deadline }),
            (Move::Cheat { .. }, _) if self.options.is_debug() => Ok(()),
            (Move::Cheat { .. }, _) => Err(Refused::NotDebug),
            _ if self.outcome.is_some() => Err(Refused::Ended),
            _ => Ok(()),
        }
    }
}
