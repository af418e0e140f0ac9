//! Running the binary and looking at what it did.

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;

use engine::{AnyGame, AnyRun, Options, Seed};
use serde_json::Value;

/// What a finished command left behind.
#[derive(Debug)]
pub struct Ran {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Runs the binary with empty standard input.
pub fn undercroft(arguments: &[&str]) -> Ran {
    undercroft_with_input(arguments, "")
}

pub fn undercroft_with_input(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut child = spawn(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    thread::scope(|scope| {
        // A command may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        finish(child)
    })
}

/// Starts the binary with a pipe on each of its three streams.
pub fn spawn(arguments: &[&str]) -> Child {
    command(arguments).spawn().expect("the binary starts")
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_undercroft"));
    command
        .args(arguments)
        .env("RUST_BACKTRACE", "1")
        // No test may touch the user's own leaderboards.
        .env("UNDERCROFT_STORE", "none")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn finish(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    Ran {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).expect("the output is UTF-8"),
        stderr: String::from_utf8(output.stderr).expect("errors are UTF-8"),
    }
}

impl Ran {
    /// Asserts success, and gives standard output.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout
    }

    /// Asserts success, and reads each line of output as JSON.
    #[track_caller]
    pub fn json_lines(self) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).expect("each line is JSON");
        self.ok().lines().map(parse).collect()
    }

    /// Asserts success with exactly one line of JSON.
    #[track_caller]
    pub fn json(self) -> Value {
        let [line] = self.json_lines().try_into().expect("one line");
        line
    }

    /// Asserts this exit status, and an error that has these words and no backtrace.
    #[track_caller]
    pub fn fails(&self, status: i32, words: &str) {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        assert!(
            self.stderr.contains(words),
            "no `{words}` in: {}",
            self.stderr
        );
        assert!(!self.stderr.contains("backtrace"), "{}", self.stderr);
    }
}

/// The newest edition of each game, after its id.
pub fn games() -> impl Iterator<Item = (&'static str, &'static dyn AnyGame)> {
    assert!(!catalog::GAMES.is_empty(), "there is no game to test");
    catalog::GAMES.iter().map(|game| (game.about().id, *game))
}

/// Every edition of each game, after its id and the flag that picks it.
pub fn editions() -> impl Iterator<Item = (&'static str, String, &'static dyn AnyGame)> {
    let editions = games().flat_map(|(_, newest)| newest.editions());
    editions.map(|game| (game.about().id, format!("--rules={}", game.rules()), game))
}

/// A run on the default options, played to its end by a bot.
pub fn played(game: &dyn AnyGame, bot: &str, seed: u64) -> Box<dyn AnyRun> {
    let mut run = game.start(Seed(seed), &Options::default()).unwrap();
    run.play_out(bot, None).unwrap();
    run
}

/// Text as Windows saves it under the name "Unicode", or its big-endian twin.
pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    [0xfeff]
        .into_iter()
        .chain(text.encode_utf16())
        .flat_map(bytes)
        .collect()
}

/// A path in a temporary folder, as an argument.
pub fn path_in(folder: impl AsRef<Path>, name: &str) -> String {
    folder.as_ref().join(name).to_str().unwrap().to_owned()
}
