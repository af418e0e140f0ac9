//! Deciding what a new run is to be.

use engine::{AnyGame, BadOptions, Options, PACK, Seed};
use profile::{Career, HeldTicket};
use ranking::api::{Ticket, TicketRequest};
use routes::{Request, Route};

use crate::editions::{self, UnknownEdition};
use crate::opened::Opened;
use crate::{choices, daily, sharing, tickets};

/// A run that has not started yet.
#[derive(Clone)]
pub struct Plan {
    /// The edition that it is to be played in.
    pub game: &'static dyn AnyGame,
    /// See [`sharing::newest_instead`].
    pub newest_instead: Option<Route>,
    seed: Seed,
    options: Options,
    daily: Option<String>,
    /// The player did not choose the seed, so a server may.
    takes_ticket: bool,
    ticket: Option<HeldTicket>,
    is_linked: bool,
}

/// All that a [`Plan`] depends on.
#[derive(Clone, Copy)]
pub struct Planner<'a> {
    /// The edition to plan for, unless a link or a save names another.
    pub game: &'static dyn AnyGame,
    pub career: &'a Career,
    /// A newcomer's options, where they differ from the defaults.
    pub first_options: &'a [(&'a str, &'a str)],
    /// Runs are to accept cheats.
    pub is_debug: bool,
    pub today: &'a str,
    /// For a run whose seed nobody chooses.
    pub random_seed: Seed,
}

impl Planner<'_> {
    /// These options and no others. With no seed it is left to chance, or to the server.
    pub fn exact(self, seed: Option<Seed>, mut options: Options) -> Plan {
        if self.is_debug {
            options = options.with_debug();
        }
        if let Some(hash) = self.game.pack_hash() {
            options.set(PACK, hash);
        }
        Plan {
            game: self.game,
            newest_instead: None,
            seed: seed.unwrap_or(self.random_seed),
            options,
            daily: None,
            takes_ticket: seed.is_none(),
            ticket: None,
            is_linked: false,
        }
    }

    /// The player's own next run: their chosen options, what they have earned, and then `extra`.
    pub fn own(self, seed: Option<Seed>, extra: &Options) -> Plan {
        let (game, career) = (self.game, self.career);
        let chosen = choices::remembered(game, career, self.first_options);
        let mut options = choices::with_progress(game, career, &chosen, extra);
        if seed.is_some_and(|seed| game.is_repeat(&career.progress, seed)) {
            options = game.on_loan(&options);
        }
        self.exact(seed, options)
    }

    /// The player's own next run, less whatever they have chosen or earned that would leave it unranked.
    pub fn own_ranked(self, chosen: &Options) -> Plan {
        let none = Options::default();
        self.ranked(&choices::with_progress(
            self.game,
            self.career,
            chosen,
            &none,
        ))
    }

    /// A run on those of `chosen` that rank.
    pub fn ranked(self, chosen: &Options) -> Plan {
        self.exact(None, ranking::ranked_options(self.game.edition(), chosen))
    }

    /// An unplayed run again, on a new ticket.
    pub fn renewal(self, saved: &Opened) -> Plan {
        Plan {
            is_linked: saved.is_linked,
            ..self.in_edition_of(saved).ranked(saved.run.options())
        }
    }

    /// What follows an ended run. A ranked one is followed by another, even where progress would change the options.
    pub fn again(self, ended: &Opened, was_ranked: bool) -> Plan {
        let planner = self.in_edition_of(ended);
        if was_ranked {
            planner.ranked(ended.run.options())
        } else if ended.run.options().challenge().is_some() {
            planner.exact(None, self.game.on_loan(ended.run.options()))
        } else {
            planner.own(None, &Options::default())
        }
    }

    /// An ended run from its start, with nothing at stake.
    pub fn same_seed(self, ended: &Opened) -> Plan {
        let options = self.game.on_loan(ended.run.options());
        let planner = self.in_edition_of(ended);
        planner.exact(Some(ended.run.seed()), options)
    }

    pub fn for_request(self, request: &Request) -> Result<Plan, UnknownEdition> {
        let game = match self.game.pack() {
            Some(_) => self.game,
            None => editions::requested(self.game, request)?,
        };
        let planner = Self { game, ..self };
        Ok(match request {
            Request::Daily => planner.daily(),
            Request::Custom { seed, options, .. } => Plan {
                is_linked: true,
                newest_instead: sharing::newest_instead(game, request),
                ..planner.exact(*seed, game.on_loan(options))
            },
            Request::Any | Request::BadRules(_) => planner.own(None, &Options::default()),
        })
    }

    fn daily(self) -> Plan {
        let seed = Seed::daily(self.game.about().id, self.game.rules(), self.today);
        Plan {
            daily: Some(self.today.to_owned()),
            is_linked: true,
            ..self.exact(Some(seed), Options::default())
        }
    }

    fn in_edition_of(self, opened: &Opened) -> Self {
        let game = self.game.as_in(&*opened.run).unwrap_or(self.game);
        Self { game, ..self }
    }
}

impl Plan {
    /// What to ask of a server that the player has joined with `key`. A daily asks later, at its first move.
    pub fn ticket_request(&self, key: &str) -> Option<TicketRequest> {
        if !self.takes_ticket || self.game.competition().daily_only {
            return None;
        }
        tickets::request(self.game, key, &self.options)
    }

    /// The server's seed takes the place of ours. `now` is in seconds since 1970.
    pub fn on_ticket(self, ticket: &Ticket, now: u64) -> Self {
        Self {
            ticket: Some(tickets::held(ticket, now)),
            seed: ticket.seed,
            ..self
        }
    }

    /// What the player should know as the run starts.
    pub fn caution(&self, career: &Career) -> Option<&'static str> {
        match &self.daily {
            Some(day) if career.daily(self.game.rules(), day).is_some() => {
                Some("This try is for practice: only the first at a daily counts.")
            }
            Some(_) => Some("Your one try today begins with your first move."),
            None if daily::past_day(&self.options).is_some() => {
                Some("A past day is unranked, and keeps no streak.")
            }
            None if self.ticket.is_some() && self.game.competition().against_clock => {
                Some("This run is ranked. A long pause would unrank it.")
            }
            None => None,
        }
    }

    pub fn start(&self) -> Result<Opened, BadOptions> {
        Ok(Opened {
            run: self.game.start(self.seed, &self.options)?,
            clock: 0,
            daily: self.daily.clone(),
            ticket: self.ticket.clone(),
            is_linked: self.is_linked,
        })
    }
}
