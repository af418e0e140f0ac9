//! A stranger's pack.

use engine::Pack;

use crate::{Target, texts};

/// Files, each after a form feed, with its name for a first line.
pub const TABLES: Target = Target {
    name: "packs",
    feed: load_files,
    examples: || {
        let games = catalog::GAMES
            .iter()
            .filter(|game| !game.example_pack().is_empty());
        let joined = games.map(|game| {
            let files = game.example_pack().iter();
            let files = files.map(|file| format!("\x0c{}\n{}", file.name, file.text));
            files.collect::<String>()
        });
        texts(&Vec::from_iter(joined))
    },
};

pub const CODES: Target = Target {
    name: "pack-codes",
    feed: |input| Pack::from_code(&String::from_utf8_lossy(input)).is_ok(),
    examples: || {
        let pack = Pack::from_files([("pack.ron", r#"(name: "A", game: "crypt", rules: 2)"#)]);
        texts(&[pack.expect("it is sound").to_code().expect("it is small")])
    },
};

fn load_files(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let files = text.split('\x0c').filter_map(|file| file.split_once('\n'));
    let Ok(pack) = Pack::from_files(files) else {
        return false;
    };
    let code = pack.to_code().expect("no input is as long as the limit");
    let again = Pack::from_code(&code).expect("a pack's own code opens");
    assert_eq!(again.hash(), pack.hash());
    packs::game_of(catalog::GAMES, &pack).is_ok()
}
