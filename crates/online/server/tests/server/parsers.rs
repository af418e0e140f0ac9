//! Text from outside never causes a panic.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ranking::api::{Submission, TicketRequest};
use ranking::clean_name;
use server::backup::{self, Line};
use server::store::{Run, StoreAddress};
use server::{Id, Proxy, read_json};

use crate::golden::BACKUP;
use crate::store::{item, run};
use crate::toy;

/// Unlike the golden backup's lines, it is of a game that can be replayed here.
fn toy_line() -> String {
    let record = toy::under(1, &[], toy::win(1, 5, 20));
    let replayed = toy::GAMES[0].resume(&record).unwrap();
    let run = Run {
        id: Id::of_run(&*replayed),
        code: record.to_code(),
        ..run(1, 1, 5, 20)
    };
    Line::Item(item(run, &["score/all"])).into_text()
}

/// The text with a piece of it replaced.
fn spliced(text: &str, at: prop::sample::Index, cut: usize, patch: &str) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    let at = at.index(characters.len());
    characters.splice(at..(at + cut).min(characters.len()), patch.chars());
    characters.into_iter().collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_line_of_a_backup_is_refused_or_survives_being_written(
        line: prop::sample::Index, at: prop::sample::Index, cut in 0..9usize, patch in "[ -~é]{0,3}",
    ) {
        let toy_line = toy_line();
        let lines: Vec<&str> = BACKUP.lines().flat_map(|golden| [golden, &toy_line]).collect();
        if let Ok(line) = Line::parse(&spliced(lines[line.index(lines.len())], at, cut, &patch)) {
            prop_assert_eq!(&Line::parse(&line.clone().into_text()).unwrap(), &line);
            if let Line::Item(item) = line {
                backup::verify(toy::GAMES, &item).ok();
            }
        }
    }

    #[test]
    fn a_damaged_body_is_read_or_refused(at: prop::sample::Index, cut in 0..9usize, patch in ".{0,3}") {
        let body = spliced(r#"{"name":"é","key":"0","code":"UC1-","options":{"a":"b"}}"#, at, cut, &patch);
        read_json::<TicketRequest>(body.as_bytes()).ok();
        if let Ok(submission) = read_json::<Submission>(body.as_bytes())
            && let Ok(name) = clean_name(&submission.name)
        {
            prop_assert_eq!(clean_name(name), Ok(name));
        }
    }

    #[test]
    fn a_stores_address_never_prints_its_password(password in "[ -~]{0,6}") {
        let text = format!("redis://user:{password}secret@localhost:6379/2");
        let printed = format!("{:?}", text.parse::<StoreAddress>());
        prop_assert!(!printed.contains("secret"), "{printed}");
        prop_assert!(text.parse::<Proxy>().is_err());
    }
}
