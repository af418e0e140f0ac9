use serde_json::json;

use crate::support::{editions, undercroft};

#[test]
fn every_entry_is_a_line_of_text_or_of_json() {
    for (id, rules, game) in editions() {
        let entries = game.codex();
        let lines = undercroft(&["codex", id, &rules, "--json"]).json_lines();
        let text = undercroft(&["codex", id, &rules]).ok();
        assert_eq!(lines.len(), entries.len());
        assert_eq!(text.lines().count(), entries.len());
        for ((entry, line), text) in entries.iter().zip(lines).zip(text.lines()) {
            let found = json!([line["id"], line["kind"], line["name"], line["text"]]);
            assert_eq!(found, json!([entry.id, entry.kind, entry.name, entry.text]));
            assert!(text.contains(&entry.id) && text.contains(&entry.text));
        }
    }
}
