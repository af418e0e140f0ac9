//! What has happened in a run, and the statistics and achievements that follow from it.

use std::collections::BTreeSet;

use engine::{Difficulty, Millis, Report, Stat};

use crate::content::{RULES, VASES, cycle_length};
use crate::{Clear, Fortune, Mode, Temple, Wager, Wing};

pub(crate) const CHAMBERS: &str = "Chambers cleared";
pub(crate) const MANA_EARNED: &str = "Mana earned";
pub(crate) const MANA_LEFT: &str = "Mana left";
pub(crate) const HINTS: &str = "Oracle's answers";

const CLOSE_CALL: Millis = 3_000;
const STREAK: usize = 8;
const UNAIDED: u32 = 16;
const HEAVY_LOSS: u32 = 12;
const LONG_PAR: u32 = 25;
const OWN_PAR: u32 = 8;

#[derive(Clone, Default)]
pub(crate) struct Ledger {
    pub clears: Vec<Clear>,
    pub wagers: Vec<Wager>,
    pub ideas: BTreeSet<&'static str>,
    pub hints: u32,
    /// Chambers cleared before the oracle was first asked.
    pub unaided: u32,
    pub most_mana: u32,
    /// The least lead with which a chamber was cleared.
    pub closest_call: Option<Millis>,
}

impl Ledger {
    pub fn sum(&self, part: impl Fn(&Clear) -> u32) -> u32 {
        self.clears.iter().map(part).sum()
    }

    /// The most chambers in a row at par.
    fn best_streak(&self) -> usize {
        self.clears
            .split(|clear| !clear.perfect)
            .map(<[Clear]>::len)
            .max()
            .unwrap_or(0)
    }
}

pub(crate) fn report(game: &Temple) -> Report {
    let ledger = &game.ledger;
    let stats = vec![
        Stat::new(CHAMBERS, game.cleared),
        Stat::new("Cleared at par", ledger.sum(|clear| clear.perfect.into())),
        Stat::new("Moves", ledger.sum(|clear| clear.moves)),
        Stat::new(
            "Moves over par",
            ledger.sum(|clear| clear.moves - clear.par),
        ),
        Stat::new(HINTS, ledger.hints),
        Stat::new(MANA_EARNED, ledger.sum(|clear| clear.mana)),
        Stat::new(MANA_LEFT, game.mana),
    ];
    let ideas = ledger.ideas.iter().map(|id| (*id).to_owned());
    let wings = (0..=game.cycle())
        .take(Wing::all().len())
        .map(|cycle| Wing::of_cycle(cycle).id.clone());
    let vases = VASES
        .iter()
        .filter(|_| game.has_reached_shop())
        .map(|vase| vase.id.clone());
    Report {
        stats,
        met: ideas.chain(wings).chain(vases).collect(),
        achievements: achievements(game),
        assisted: ledger.hints > 0 && !game.route.mode().has_mana(),
    }
}

fn achievements(game: &Temple) -> Vec<&'static str> {
    let (ledger, mode) = (&game.ledger, game.route.mode());
    let endless = mode == Mode::Endless;
    let wagered = |fortune, least| {
        ledger
            .wagers
            .iter()
            .any(|bet| bet.fortune == fortune && bet.stake >= least)
    };
    let starred = |least| {
        ledger
            .clears
            .iter()
            .any(|clear| clear.perfect && clear.par >= least)
    };
    let conditions = [
        ("awake", endless && game.cleared >= 6),
        ("window_shopper", game.has_reached_shop()),
        ("regular", endless && game.cleared >= 2 * cycle_length()),
        (
            "fireproof",
            game.has_reached_shop() && game.difficulty == Difficulty::Hard,
        ),
        (
            "singed",
            ledger.closest_call.is_some_and(|lead| lead < CLOSE_CALL),
        ),
        ("mason", endless && ledger.best_streak() >= STREAK),
        ("own_counsel", endless && ledger.unaided >= UNAIDED),
        ("brimming", ledger.most_mana >= RULES.mana.most),
        ("overflowing", wagered(Fortune::Doubled, 1)),
        ("potsherds", wagered(Fortune::Lost, HEAVY_LOSS)),
        ("patience", mode == Mode::Calm && starred(LONG_PAR)),
        ("architect", mode == Mode::Custom && starred(OWN_PAR)),
    ];
    conditions
        .into_iter()
        .filter(|(_, earned)| *earned)
        .map(|(id, _)| id)
        .collect()
}
