//! Test data that lies beside the project, when it does.

use std::io::Write;
use std::path::Path;

/// The fields of each line of a file in `../shared/data`, or `None` if it is absent.
pub fn rows(name: &str) -> Option<Vec<Vec<String>>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../../../shared/data")
        .join(name);
    let Ok(text) = std::fs::read_to_string(path) else {
        // Not `eprintln!`, which the test harness would swallow.
        writeln!(
            std::io::stderr(),
            "../shared/data/{name} is absent: going without it"
        )
        .ok();
        return None;
    };
    Some(
        text.lines()
            .map(|line| line.split(' ').map(str::to_owned).collect())
            .collect(),
    )
}
