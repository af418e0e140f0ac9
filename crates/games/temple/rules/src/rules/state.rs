//! A run's state, and what can be read from it.

use engine::content::Handle;
use engine::{Difficulty, Digest, Millis, Outcome, Seed};

use super::chamber::Chamber;
use super::gate::Gate;
use super::hero::Hero;
use super::kit::Kit;
use super::lava::Lava;
use super::ledger::Ledger;
use super::mode::{Mode, Route};
use super::shop::{Shop, Ware};
use super::visit::Visit;
use crate::content::{Blessing, Decree, Ruleset};

#[derive(Clone)]
pub struct Temple {
    pub(crate) ruleset: &'static Ruleset,
    pub(crate) seed: Seed,
    pub(crate) difficulty: Difficulty,
    /// Those of the locks, or of a challenge.
    pub(crate) decrees: Vec<Decree>,
    pub(crate) route: Route,
    pub(crate) location: Location,
    pub(crate) cleared: u32,
    pub(crate) lava: Lava,
    /// A freeze that is still to begin, as soon as the lava is on its way.
    pub(crate) frost: Millis,
    /// How much ground a clear gains, in percent.
    pub(crate) pace: u32,
    pub(crate) caught: bool,
    pub(crate) mana: u32,
    pub(crate) oracle_cost: u32,
    pub(crate) score: u32,
    /// The time of the last action.
    pub(crate) now: Millis,
    /// When the first cycle was cleared.
    pub(crate) won_at: Option<Millis>,
    pub(crate) kit: Kit,
    /// The blessings that have answered a trigger since the last chamber was entered.
    pub(crate) triggered: Vec<Handle<Blessing>>,
    /// The place in its pair of the last gate taken.
    pub(crate) last_gate: Option<u8>,
    pub(crate) ledger: Ledger,
    /// Whom a stage without tolls is played for.
    pub(crate) hero: Option<Hero>,
    pub(crate) visit: Option<Visit>,
}

/// Where the sarcophagus is.
#[derive(Clone)]
pub(crate) enum Location {
    Chamber(Box<Chamber>),
    Gates(Vec<Gate>),
    Shop(Shop),
    Outside,
}

impl Temple {
    pub(crate) fn mode(&self) -> Mode {
        self.route.mode()
    }

    /// The chamber, counted from 1; past its gate, the one just left.
    pub(crate) fn chamber_number(&self) -> u32 {
        self.cleared + u32::from(matches!(self.location, Location::Chamber(_)))
    }

    /// The cycle, counted from 0. A shop belongs to the one that it ends.
    pub(crate) fn cycle(&self) -> u32 {
        self.chamber_number().saturating_sub(1) / self.ruleset.cycle_length()
    }

    pub(crate) fn cycles_cleared(&self) -> u32 {
        self.climbed() / self.ruleset.cycle_length()
    }

    pub(crate) fn shops_reached(&self) -> u32 {
        self.climbed() / self.ruleset.shop_interval()
    }

    /// Chambers cleared on the endless climb.
    fn climbed(&self) -> u32 {
        match self.mode() {
            Mode::Endless => self.cleared,
            Mode::Calm | Mode::Custom | Mode::Stage => 0,
        }
    }

    /// When the lava arrives, if it is on its way by the clock.
    pub(crate) fn lava_arrival(&self) -> Option<Millis> {
        self.lava.arrival().filter(|_| !self.caught)
    }

    /// Without the seed, and without the boards behind the gates.
    pub(crate) fn without_secrets(&self) -> Self {
        let mut copy = self.clone();
        copy.seed = Seed(0);
        copy.route.redact();
        if let Location::Gates(gates) = &mut copy.location {
            gates.iter_mut().for_each(Gate::redact);
        }
        copy
    }

    pub(crate) fn ending(&self) -> Option<Outcome> {
        match self.location {
            _ if self.caught => Some(self.cut_short("caught by the lava")),
            Location::Outside => Some(Outcome {
                won: true,
                score: self.score,
                cause: "walked free".to_owned(),
            }),
            _ => None,
        }
    }

    /// An end inside the temple, which is still a win after the first cycle.
    pub(crate) fn cut_short(&self, cause: &str) -> Outcome {
        Outcome {
            won: self.cycles_cleared() > 0,
            score: self.score,
            cause: cause.to_owned(),
        }
    }

    pub(crate) fn feed(&self, digest: &mut Digest) {
        digest
            .number(self.cleared)
            .number(self.mana)
            .number(self.score)
            .number(self.caught)
            .number(self.ledger.hints);
        self.lava.digest(digest);
        self.kit.digest(digest);
        if let Some(visit) = &self.visit {
            visit.digest(digest);
            digest.number(self.frost);
            match &self.location {
                Location::Chamber(chamber) => digest.number(chamber.answers_owed),
                Location::Shop(shop) => digest.number(shop.gifts),
                Location::Gates(_) | Location::Outside => digest,
            };
        }
        match &self.location {
            Location::Chamber(chamber) => chamber.digest(digest),
            Location::Gates(gates) => {
                digest.text("gates").number(self.frost);
                for Gate { deal, terms, .. } in gates {
                    digest
                        .text(&deal.board.to_string())
                        .number(terms.reward.time);
                }
            }
            Location::Shop(shop) => {
                let vase = shop.wager.map_or(-1, |wager| i64::from(wager.vase));
                digest.text("shop").number(vase);
                for ware in &shop.wares {
                    digest.text(ware.map_or("", Ware::id));
                }
            }
            Location::Outside => {
                digest.text("outside");
            }
        }
    }
}
