//! The two kinds of pin, and their lines in a file.

use std::fmt;
use std::str::FromStr;

use data_encoding::BASE64_NOPAD;
use engine::{AnyGame, AnyRun, Digest, Options, Playback, Record, Seed};

/// Written `PLAYER CODE CHECKS`.
pub struct PinnedRun {
    /// The bot that played it.
    pub player: String,
    pub record: Record,
    /// The low byte of the state's digest after each move, so that a failure names the move.
    pub checks: Vec<u8>,
}

impl PinnedRun {
    pub fn of(game: &dyn AnyGame, player: &str, record: Record) -> Self {
        let mut playback = Playback::new(game, record.clone()).unwrap();
        let mut checks = Vec::new();
        while playback.step() {
            checks.push(playback.run().check() as u8);
        }
        Self {
            player: player.to_owned(),
            record,
            checks,
        }
    }

    /// The run at its end, or the first way in which it differs from the pinned one.
    pub fn replay(&self, game: &dyn AnyGame) -> Result<Box<dyn AnyRun>, String> {
        let record = &self.record;
        assert_eq!(record.log.len(), self.checks.len());
        let started = game.restart(record);
        let mut run = started.map_err(|error| error.to_string())?;
        for (index, (at, encoded)) in record.log.iter().enumerate() {
            let fault = match run.act_encoded(at, encoded) {
                Ok(()) if run.check() as u8 == self.checks[index] => continue,
                Ok(()) => "leads to another state".to_owned(),
                Err(refusal) => format!("is refused: {refusal}"),
            };
            let action = run
                .action_json(encoded)
                .unwrap_or("not the player's".into());
            let (number, view) = (index + 1, run.view_text());
            return Err(format!("move {number}, {action}, {fault}\n{view}"));
        }
        if !run.bears_out(record) {
            let (now, pinned) = (run.outcome(), &record.outcome);
            return Err(format!("it ends as {now:?}, and was pinned as {pinned:?}"));
        }
        Ok(run)
    }
}

impl fmt::Display for PinnedRun {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let checks = BASE64_NOPAD.encode(&self.checks);
        write!(out, "{} {} {checks}", self.player, self.record.to_code())
    }
}

impl FromStr for PinnedRun {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let [player, code, checks] = fields(line)?;
        let checks = BASE64_NOPAD.decode(checks.as_bytes());
        Ok(Self {
            player: player.to_owned(),
            record: Record::from_code(code).map_err(|error| error.to_string())?,
            checks: checks.map_err(|error| error.to_string())?,
        })
    }
}

/// The digest of what `show --json` prints for a seed. Written `SEED DIGEST OPTIONS`.
#[derive(Debug, PartialEq)]
pub struct PinnedDeal {
    pub seed: Seed,
    pub options: Options,
    digest: String,
}

impl PinnedDeal {
    pub fn of(game: &dyn AnyGame, seed: Seed, options: Options) -> Self {
        let json = game.show(seed, &options).unwrap().json.to_string();
        Self {
            seed,
            options,
            digest: format!("{:016x}", Digest::default().text(&json).finish()),
        }
    }
}

impl fmt::Display for PinnedDeal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = serde_json::to_string(&self.options).unwrap();
        write!(out, "{} {} {options}", self.seed, self.digest)
    }
}

impl FromStr for PinnedDeal {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let [seed, digest, options] = fields(line)?;
        Ok(Self {
            seed: Seed::from_text(seed),
            options: serde_json::from_str(options).map_err(|error| error.to_string())?,
            digest: digest.to_owned(),
        })
    }
}

fn fields(line: &str) -> Result<[&str; 3], String> {
    let fields: Vec<_> = line.splitn(3, ' ').collect();
    (fields.try_into()).map_err(|_| format!("a line needs three fields: {line}"))
}
