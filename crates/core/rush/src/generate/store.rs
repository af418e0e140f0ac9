//! Finished shards on disk, so that a long run can be stopped and resumed.

use std::fmt::Write;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{Find, GenerateError};

/// The result of one shard.
#[derive(Default)]
pub(super) struct Harvest {
    pub candidates: u64,
    pub clusters: u64,
    pub solvable: u64,
    pub finds: Vec<Find>,
}

impl Harvest {
    /// A line of totals, then `MOVES BOARD` for each find.
    fn to_text(&self) -> String {
        let mut text = format!(
            "{} {} {} {}\n",
            self.candidates,
            self.clusters,
            self.solvable,
            self.finds.len()
        );
        for Find { moves, board } in &self.finds {
            let _ = writeln!(text, "{moves} {board}");
        }
        text
    }

    fn from_text(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        let totals: Vec<u64> = lines
            .next()?
            .split(' ')
            .map(|total| total.parse().ok())
            .collect::<Option<_>>()?;
        let [candidates, clusters, solvable, count] = totals.try_into().ok()?;
        let find = |line: &str| {
            let (moves, board) = line.split_once(' ')?;
            Some(Find {
                moves: moves.parse().ok()?,
                board: board.parse().ok()?,
            })
        };
        let finds: Vec<Find> = lines.map(find).collect::<Option<_>>()?;
        (finds.len() as u64 == count).then_some(Self {
            candidates,
            clusters,
            solvable,
            finds,
        })
    }
}

/// Where finished shards are kept. A shard's name says all that its result depends on, so runs with different plans
/// can share a folder.
#[derive(Clone, Debug)]
pub struct Store {
    folder: Option<PathBuf>,
}

impl Store {
    /// Keeps nothing.
    pub const NONE: Self = Self { folder: None };

    /// Keeps each shard as a text file in `folder`, which is made if need be.
    ///
    /// # Errors
    /// The folder cannot be made.
    pub fn open(folder: &Path) -> Result<Self, GenerateError> {
        fs::create_dir_all(folder).map_err(failed_at(folder))?;
        Ok(Self {
            folder: Some(folder.to_owned()),
        })
    }

    /// The shard called `name`: as it was saved, or else done now by `work` and saved.
    pub(super) fn recall_or(
        &self,
        name: &str,
        work: impl FnOnce() -> Harvest,
    ) -> Result<Harvest, GenerateError> {
        let Some(folder) = &self.folder else {
            return Ok(work());
        };
        let path = folder.join(format!("{name}.txt"));
        match fs::read(&path) {
            Ok(bytes) => Harvest::from_text(&String::from_utf8_lossy(&bytes))
                .ok_or(GenerateError::DamagedShard(path)),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let harvest = work();
                // A run that is stopped while writing must not leave half a shard under the real name.
                let draft = path.with_extension(format!("{}.part", std::process::id()));
                fs::write(&draft, harvest.to_text())
                    .and_then(|()| fs::rename(&draft, &path))
                    .map_err(failed_at(&path))?;
                Ok(harvest)
            }
            Err(error) => Err(failed_at(&path)(error)),
        }
    }
}

fn failed_at(path: &Path) -> impl Fn(io::Error) -> GenerateError {
    move |source| GenerateError::Store {
        path: path.to_owned(),
        source,
    }
}
