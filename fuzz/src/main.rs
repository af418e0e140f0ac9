//! Runs the target that `UNDERCROFT_FUZZ_TARGET` names, or lists the targets. See `cargo xtask fuzz`.

#![no_main]

use std::sync::LazyLock;
use std::{env, fs, process};

use fuzz::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let Ok(name) = env::var("UNDERCROFT_FUZZ_TARGET") else {
        for target in TARGETS {
            println!("{}", target.name);
        }
        process::exit(0);
    };
    let found = TARGETS.iter().find(|target| target.name == name);
    found.unwrap_or_else(|| {
        eprintln!("there is no fuzz target `{name}`");
        process::exit(2);
    })
});

/// The working folder is the corpus.
fn write_examples() {
    for (number, example) in (TARGET.examples)().iter().enumerate() {
        fs::write(format!("example-{number}"), example).expect("the corpus can be written");
    }
}

libfuzzer_sys::fuzz_target!(init: write_examples(), |input: &[u8]| {
    (TARGET.feed)(input);
});
