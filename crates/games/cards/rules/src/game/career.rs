//! A simulated career: one stash, from a new profile up through the difficulties.

use engine::sim::play_out;
use engine::{BadOptions, BotSpec, Edition, Options, Progress, Rules, Run, Seed};

use crate::bots::next_edit;
use crate::content::Card;
use crate::rules::{Cards, Stash};

/// The edition in which the stash gives the whole deck.
pub const EDITION: Rules = 1;
/// A career that has not moved on after so many expeditions is counted at this many.
const MOST_EXPEDITIONS: u32 = 30;

/// The step from one difficulty to the next.
#[derive(Clone, Debug)]
pub struct Promotion {
    pub to: &'static str,
    /// Played on the difficulty before, until the deck was worth as much as this one's reference deck.
    pub expeditions: u32,
    pub deck: Vec<Card>,
}

/// The `prudent` bot plays, and merges and takes its best deck between expeditions.
pub fn career(seed: Seed) -> Result<Vec<Promotion>, BadOptions> {
    let bot = BotSpec::<Cards>::named("prudent")?;
    let edition = Edition::<Cards>::numbered(EDITION)?;
    let ruleset = edition.ruleset();
    let mut seeds = seed.stream("career", 0);
    let mut stash = Stash::default();
    let mut promotions = Vec::new();
    for pair in ruleset.tuning.challenges.windows(2) {
        let (from, to) = (pair[0].id.as_str(), pair[1].id.as_str());
        let mut expeditions = 0;
        while stash.readiness(ruleset, to) < Some(100) && expeditions < MOST_EXPEDITIONS {
            let mut options = Options::default().with("difficulty", from);
            stash.begin(ruleset, &mut options);
            let mut run = Run::under(edition, Seed(seeds.bits()), &options)?;
            play_out(&mut run, bot, None);
            if let Some(outcome) = run.outcome() {
                stash.settle(run.game(), outcome);
            }
            while let Some(edit) = next_edit(&stash.cards(ruleset)) {
                if stash.edit(ruleset, edit).is_err() {
                    break;
                }
            }
            expeditions += 1;
        }
        let deck = stash.cards(ruleset).deck().to_vec();
        promotions.push(Promotion {
            to,
            expeditions,
            deck,
        });
    }
    Ok(promotions)
}
