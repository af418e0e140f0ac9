//! Where a page keeps small texts.

/// As `sessionStorage` and `localStorage` are.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;

    /// `None` removes the key. False if the browser would not do it.
    fn set(&self, key: &str, value: Option<&str>) -> bool;
}
