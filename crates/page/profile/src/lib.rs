//! Internal to Undercroft: settings, statistics and saves, as versioned JSON.
//!
//! Read them with `from_json` or `from_file`, which bring an older version up to date.

mod address;
mod backup;
mod bests;
mod career;
mod chronicle;
mod contests;
mod history;
mod merge;
mod migration;
mod online;
mod packs;
mod profile;
mod save;
mod settings;
pub mod storage;
mod streak;
mod unknown;

pub use self::address::{BadAddress, server_address};
pub use self::backup::{Backup, HEAD_BYTES, KEY_WARNING, LARGE_FILE_BYTES, Unreadable};
pub use self::bests::{Bests, Category};
pub use self::career::Career;
pub use self::chronicle::Chronicle;
pub use self::contests::{KnownContest, UnsentTry};
pub use self::history::{Best, FinishedRun, Gains};
pub use self::merge::Dispute;
pub use self::online::{Account, HeldTicket, OldKey, Online, RefusedRun, TicketTerms, WaitingRun};
pub use self::packs::{StoredPack, StoredPacks};
pub use self::profile::{Profile, VERSION};
pub use self::save::Save;
pub use self::settings::{Settings, Speed};
pub use self::streak::streak;
pub use self::unknown::Unknown;
