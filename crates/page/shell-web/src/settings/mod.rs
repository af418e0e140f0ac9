//! The settings, with the profile's export and import, and playing offline.

mod backup_offer;
mod form;
mod import;
mod offline;
mod profile;

pub use self::backup_offer::BackupOffer;
pub use self::form::{SettingsForm, page};
pub use self::import::{ImportButton, question as import_question};
pub use self::offline::keep_for_offline;
pub use self::profile::KeyWarning;
