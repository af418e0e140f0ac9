//! All that the page learns of a pack in a worker, where nothing in it can hang or crash the page.

use art::Sheet;
use engine::pack::PackError;
use engine::sim::Tally;
use engine::{AnyGame, Options, Pack, Seed};
use serde::{Deserialize, Serialize};

use crate::changes::changes;
use crate::examine::examine;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    /// With any, the rest is empty.
    pub faults: Vec<String>,
    pub warnings: Vec<String>,
    pub changes: Vec<String>,
    pub with_pack: Showing,
    /// On the same seeds, if that was asked for.
    pub without: Showing,
}

/// How the game's reference bot fared.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Showing {
    pub runs: u64,
    pub wins: u64,
    pub stuck: u64,
    /// The share of runs that reached each depth, from 1.
    pub survival: Vec<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TrialOrder {
    pub code: String,
    pub runs: u64,
    pub compares: bool,
}

impl TrialOrder {
    /// `tell` is given a percentage after each seed.
    pub fn carry_out(
        &self,
        games: &[&'static dyn AnyGame],
        ours: &Sheet,
        tell: &mut dyn FnMut(u32),
    ) -> Trial {
        self.try_out(games, ours, tell)
            .unwrap_or_else(|cause| Trial {
                faults: cause.lines().map(str::to_owned).collect(),
                ..Trial::default()
            })
    }

    fn try_out(
        &self,
        games: &[&'static dyn AnyGame],
        ours: &Sheet,
        tell: &mut dyn FnMut(u32),
    ) -> Result<Trial, String> {
        let pack = Pack::from_code(&self.code)
            .map_err(|error| error.to_string())?
            .laid_out();
        let examined =
            examine(games, &pack, ours).map_err(|faults| PackError::from(faults).to_string())?;
        let game = examined.game;
        let plain = game
            .under(game.rules())
            .map_err(|error| error.to_string())?;
        let (mut with_pack, mut without) = (Tally::default(), Tally::default());
        for seed in 1..=self.runs {
            play(game, seed, &mut with_pack)?;
            if self.compares {
                play(plain, seed, &mut without)?;
            }
            tell((100 * seed / self.runs) as u32);
        }
        Ok(Trial {
            faults: Vec::new(),
            warnings: examined
                .warnings
                .into_iter()
                .map(|warning| warning.cause)
                .collect(),
            changes: changes(&pack, &plain.outline().map_err(|error| error.to_string())?),
            with_pack: Showing::of(&with_pack),
            without: Showing::of(&without),
        })
    }
}

fn play(game: &dyn AnyGame, seed: u64, tally: &mut Tally) -> Result<(), String> {
    let run = game.start(Seed(seed), &Options::default());
    let played = run.and_then(|mut run| run.play_out(game.reference_bot(), None));
    tally.add(&played.map_err(|error| format!("seed {seed} does not start: {error}"))?);
    Ok(())
}

impl Showing {
    fn of(tally: &Tally) -> Self {
        Self {
            runs: tally.runs,
            wins: tally.wins,
            stuck: tally.stuck,
            survival: tally
                .survival()
                .into_iter()
                .map(|(_, share)| share)
                .collect(),
        }
    }
}
