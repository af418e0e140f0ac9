//! Packs over the real games: ours, released ones, faulty ones and mutated ones.

mod mutants;

use std::fs;
use std::path::{Path, PathBuf};

use engine::pack::PackError;
use engine::{AnyGame, Options, Pack, Seed};

const MANIFEST: (&str, &str) = ("pack.ron", r#"(name: "Mine", game: "crypt", rules: 2)"#);

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn with_packs() -> impl Iterator<Item = &'static dyn AnyGame> {
    let games = catalog::GAMES.iter().copied();
    games.filter(|game| game.about().id != "five")
}

fn example_of(game: &dyn AnyGame) -> Pack {
    let files = game.example_pack().iter();
    Pack::from_files(files.map(|file| (file.name, file.text))).unwrap()
}

fn faults_of(files: &[(&str, &str)]) -> Vec<String> {
    let pack = Pack::from_files([MANIFEST].iter().chain(files).copied());
    let faults = pack.and_then(|pack| catalog::examine(&pack)).err();
    let faults = faults.unwrap_or_default();
    faults.iter().map(ToString::to_string).collect()
}

#[test]
fn each_games_example_is_sound_and_its_runs_replay_by_its_hash() {
    for plain in with_packs() {
        let pack = example_of(plain);
        let examined = catalog::examine(&pack).unwrap();
        assert_eq!(examined.warnings, []);
        let mut run = examined.game.start(Seed(3), &Options::default()).unwrap();
        run.play_out(plain.reference_bot(), Some(2)).unwrap();
        let record = run.record();
        assert_eq!(record.options.pack(), Some(pack.hash()));
        assert_eq!(
            catalog::open(&record.to_code()).unwrap().view_json(),
            run.view_json()
        );
    }
}

#[test]
fn a_draft_gives_back_the_pack_that_it_was_opened_from() {
    for game in with_packs() {
        let drafted = |pack: &Pack| {
            packs::Draft::open(catalog::GAMES, pack.files())
                .unwrap()
                .to_pack()
                .unwrap()
        };
        let once = drafted(&example_of(game));
        assert_eq!(drafted(&once).hash(), once.hash());
        let codex = |pack: &Pack| {
            packs::game_of(catalog::GAMES, pack)
                .unwrap()
                .codex()
                .into_iter()
                .map(|entry| (entry.id, entry.text))
                .collect::<Vec<_>>()
        };
        assert_eq!(codex(&once), codex(&example_of(game)));
    }
}

/// Each file holds a pack's code, its hash, and a run on it with that run's score. None ever changes.
#[test]
fn released_packs_open_and_their_runs_end_as_they_did() {
    let files: Vec<_> = fs::read_dir(in_crate("tests/packs/released"))
        .unwrap()
        .collect();
    assert!(files.len() >= 3);
    for file in files {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let [code, hash, run, score] = Vec::from_iter(text.lines())[..] else {
            panic!("four lines");
        };
        let pack = Pack::from_code(code).unwrap();
        assert_eq!(pack.hash(), hash);
        catalog::examine(&pack).unwrap();
        assert_eq!(
            catalog::open(run)
                .unwrap()
                .outcome()
                .unwrap()
                .score
                .to_string(),
            score
        );
    }
}

#[test]
fn comments_spacing_order_and_windows_change_neither_hash_nor_code() {
    let tuning = "(floors: 5)";
    let plain = Pack::from_files([MANIFEST, ("path/tuning.ron", tuning)]).unwrap();
    let saved = "\u{feff}// Mine\r\n(\r\n\tfloors : 5 ,\r\n)\r\n";
    let windows = Pack::from_files([("Path\\Tuning.RON", saved), MANIFEST]).unwrap();
    assert_eq!(windows.hash(), plain.hash());
    assert_eq!(windows.to_code(), plain.to_code());
    let other = Pack::from_files([MANIFEST, ("path/tuning.ron", "(floors: 6)")]).unwrap();
    assert_ne!(other.hash(), plain.hash());
}

#[test]
fn every_fault_is_listed_with_its_file_line_and_field() {
    let enemies = r#"[
        (id: "rat", name: "rat", sprite: "crypt.rat", mind: Coward, health: "many",
            damage: 2, sight: 9, gold: 1, text: "A rat."),
        Remove("unicorn"),
    ]"#;
    let faults = faults_of(&[
        ("enemies.ron", enemies),
        ("palette.ron", r#"{"ink": "dark"}"#),
    ]);
    let starts = ["enemies.ron:2:", "enemies.ron:4:", "palette.ron:1:"];
    assert_eq!(faults.len(), starts.len(), "{faults:#?}");
    for (fault, (start, word)) in
        faults
            .iter()
            .zip(starts.iter().zip(["rat.health", "unicorn", "ink"]))
    {
        assert!(fault.starts_with(start) && fault.contains(word), "{fault}");
    }
}

#[test]
fn what_is_past_a_limit_is_refused_by_name() {
    let long_name = format!(r#"[(id: "a", name: "{}")]"#, "n".repeat(61));
    for (text, words) in [
        ("[".repeat(40), "32"),
        (format!("[{}]", "1,".repeat(1001)), "limit of 1000 entries"),
        (long_name, "limit of 60 characters"),
        ("[(name: \"\u{1b}[2J\")]".to_owned(), "control character"),
        (" ".repeat(8_000_001), "limit of 8 MB"),
    ] {
        let faults = faults_of(&[("enemies.ron", &text)]).concat();
        assert!(faults.contains(words), "{faults}");
    }
    assert!(faults_of(&[("../x.ron", "[]")])[0].contains("a table's name"));
    assert!(faults_of(&[("enemys.ron", "[]")])[0].contains("enemies.ron"));
}

#[test]
fn a_code_that_is_cut_or_newer_says_so() {
    let code = Pack::from_files([MANIFEST]).unwrap().to_code().unwrap();
    let error = |code: &str| Pack::from_code(code).unwrap_err();
    assert_eq!(error(&code[..code.len() - 3]), PackError::Damaged);
    assert_eq!(
        error(&code.replacen('1', "2", 1)),
        PackError::NewerFormat(2)
    );
    assert_eq!(error("hello"), PackError::NotAPack);
}

#[test]
fn a_pack_that_cannot_deal_a_level_names_the_entry() {
    let manifest = r#"(name: "Mine", game: "temple", rules: 2)"#;
    let shut_in = r#"[
        (id: "mine", name: "Mine", boards: [(puzzle: "oooooBoooooBAAoooBoooooCoooooCoooooC")]),
    ]"#;
    let pack = Pack::from_files([("pack.ron", manifest), ("path/legs.ron", shut_in)]).unwrap();
    let fault = catalog::examine(&pack).err().unwrap()[0].to_string();
    assert!(
        fault.starts_with("path/legs.ron:2:") && fault.contains("mine"),
        "{fault}"
    );
}

/// The example `mutate_packs` plays them all.
#[test]
fn bots_play_a_sample_of_mutated_packs_to_no_crash() {
    for game in with_packs() {
        let mutants = mutants::all(game, 60);
        let play = |mutant: &mutants::Mutant| mutant.play().expect(&mutant.label);
        assert!(mutants.iter().map(play).filter(|played| *played).count() > 0);
    }
}
