//! What a later version has stored, and this one does not understand.

use std::collections::BTreeMap;

/// Every stored part keeps its unknown fields, so that it loses nothing by passing through an older page.
pub type Unknown = BTreeMap<String, serde_json::Value>;
