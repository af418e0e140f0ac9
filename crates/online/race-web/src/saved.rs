//! Where this browser keeps races through a reload.

use race::SavedRaces;
use signal_web::WebStorage;

pub fn races() -> SavedRaces<'static> {
    SavedRaces {
        tab: &WebStorage::Session,
        shared: &WebStorage::Local,
    }
}

pub fn wall_clock() -> u64 {
    js_sys::Date::now() as u64
}
