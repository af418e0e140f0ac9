//! Turning a command's result into a message and an exit status.

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use engine::BadOptions;

const BAD_DATA: u8 = 1;
const BAD_USAGE: u8 = 2;

/// The command was called wrongly, as against being given bad data. [`BadOptions`] counts as this too.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

pub fn report(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    if error.chain().any(is_closed_pipe) {
        return ExitCode::SUCCESS;
    }
    note(&format!("error: {}", describe(&error)));
    let is_usage = error.is::<Usage>() || error.is::<BadOptions>();
    ExitCode::from(if is_usage { BAD_USAGE } else { BAD_DATA })
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(line: &str) {
    writeln!(io::stderr(), "{line}").ok();
}

/// The reader has seen enough, as `head` has after its lines.
fn is_closed_pipe(cause: &(dyn Error + 'static)) -> bool {
    let kind = match cause.downcast_ref::<serde_json::Error>() {
        Some(error) => error.io_error_kind(),
        None => cause.downcast_ref::<io::Error>().map(io::Error::kind),
    };
    kind == Some(ErrorKind::BrokenPipe)
}

/// The error and its causes on one line, leaving out a cause that the message already quotes.
fn describe(error: &anyhow::Error) -> String {
    let mut message = error.to_string();
    for cause in error.chain().skip(1).map(ToString::to_string) {
        if !message.contains(&cause) {
            message = format!("{message}: {cause}");
        }
    }
    // A message may quote a stranger's record, which must not be able to steer the terminal.
    message.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}
