//! Web Storage, which a browser may block.

use crate::browser::window;

#[derive(Clone, Copy)]
pub enum WebStorage {
    /// A reload keeps it, and another tab does not share it.
    Session,
    Local,
}

impl WebStorage {
    fn area(self) -> Option<web_sys::Storage> {
        let area = match self {
            Self::Session => window().session_storage(),
            Self::Local => window().local_storage(),
        };
        area.ok()?
    }
}

impl signal::Storage for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.area()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: Option<&str>) -> bool {
        let Some(area) = self.area() else {
            return false;
        };
        let written = match value {
            Some(value) => area.set_item(key, value),
            None => area.remove_item(key),
        };
        written.is_ok()
    }
}
