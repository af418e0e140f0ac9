//! Records as codes: what must be read, and what must be refused.

use engine::record::{Log, MAX_ACTIONS, MAX_CODE_BYTES, MAX_MOVE_BYTES, MAX_OPTION_BYTES};
use engine::{BadOptions, Move, Options, Outcome, Record, RecordError, Refused, Run, Seed};
use miniz_oxide::deflate::compress_to_vec;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::toy::{Action, CANDLE, GAME, Ladder};

/// The run of [`played`]. Every later version must read it.
const GOLDEN: &str = "\
    UC1-0SP62S34CNS03ZZZZZZZZZZZZZZG20GACHMPCSK9CDTPRX3S0HM62WK40NSQ0RBJCM0K0080CG86RVVK\
    EGG6JVH0EHM6A834C5S6QQBXPY1Z6PWDJ8626VC984500C08RFD7HXFZ5ZEG7DM9VTJ9844J44DYJ0FKCNF4CSWK4ZV5VQTV66YG";

fn played() -> Record {
    let options = Options::default().with("difficulty", "hard");
    let mut run = GAME.start(Seed(u64::MAX), &options).unwrap();
    run.play_out("random", None).unwrap();
    run.record()
}

/// Format 1 as `docs/records.md` gives it, with any bytes for the actions.
fn envelope(actions: u32, columns: &[u8]) -> Vec<u8> {
    let head = (
        "ladder",
        1u16,
        0u64,
        Options::default(),
        None::<Outcome>,
        [0u8; 8],
    );
    postcard::to_allocvec(&(head, actions, compress_to_vec(columns, 1))).unwrap()
}

/// Gives the payload a good checksum, and reads it.
fn read_sealed(mut payload: Vec<u8>) -> Result<Record, RecordError> {
    payload.extend(crc32fast::hash(&payload).to_le_bytes());
    let mut base32 = data_encoding::Specification::new();
    base32.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    Record::from_code(&format!(
        "UC1-{}",
        base32.encoding().unwrap().encode(&payload)
    ))
}

fn columns(moves: usize, waits: &[u32]) -> Vec<u8> {
    postcard::to_allocvec(&(vec![Move::Play(Action::Rest).encode(); moves], waits)).unwrap()
}

fn refusal(change: impl Fn(&mut Record)) -> RecordError {
    let mut record = played();
    change(&mut record);
    let read = Record::from_code(&record.to_code()).unwrap();
    GAME.resume(&read).err().expect("the record is refused")
}

#[test]
fn the_golden_code_still_replays() {
    assert_eq!(
        Record::from_code(GOLDEN),
        Ok(played()),
        "today's code is {}",
        played().to_code()
    );
    assert_eq!(GAME.resume(&played()).unwrap().record(), played());
}

#[test]
fn a_code_is_read_however_it_was_pasted() {
    let (head, tail) = GOLDEN.split_at(40);
    for pasted in [
        GOLDEN.to_lowercase(),
        GOLDEN.replace('-', "–"),
        format!("\u{feff}\r\n  {head}\r\n\r\n\t{tail}\r\n"),
        format!("> {head}\n> {tail}"),
        format!("“{head}\u{a0}\u{200b}{tail}”."),
        format!("```\n{GOLDEN}\n```"),
        format!("<http://localhost:8417/#/replay/{head}%20{tail}>"),
        format!("file:///C:/my%20games/replay/undercroft.html#/replay/{GOLDEN}/"),
        format!("[my run](https://example.org/#/replay/{GOLDEN}?from=chat)"),
        format!("https://example.org/#%2Freplay%2F{GOLDEN}"),
    ] {
        assert_eq!(Record::from_code(&pasted), Ok(played()), "{pasted}");
    }
}

#[test]
fn every_cut_and_every_changed_letter_is_refused() {
    for place in "UC1-".len()..GOLDEN.len() {
        assert!(Record::from_code(&GOLDEN[..place]).is_err());
        for letter in ["0", "Z", "!"]
            .into_iter()
            .filter(|letter| **letter != GOLDEN[place..=place])
        {
            let mut altered = GOLDEN.to_owned();
            altered.replace_range(place..=place, letter);
            assert_eq!(Record::from_code(&altered), Err(RecordError::Damaged));
        }
    }
}

#[test]
fn what_is_no_code_of_ours_is_named() {
    for (pasted, error) in [
        (" \r\n".to_owned(), RecordError::Empty),
        ("hello".to_owned(), RecordError::NotACode),
        (GOLDEN.replacen("UC1", "UC0", 1), RecordError::NotACode),
        (
            GOLDEN.replacen("UC1", "UC2", 1),
            RecordError::NewerFormat(2),
        ),
        (
            GOLDEN.to_owned() + &" ".repeat(MAX_CODE_BYTES),
            RecordError::TooLarge,
        ),
    ] {
        assert_eq!(Record::from_code(&pasted), Err(error));
    }
}

#[test]
fn the_documented_layout_is_read() {
    let record = read_sealed(envelope(2, &columns(2, &[5, 7]))).unwrap();
    assert_eq!(
        record.log.iter().collect::<Vec<_>>(),
        [(5, &[0, 0][..]), (12, &[0, 0])]
    );
}

#[test]
fn too_many_actions_are_refused_before_decompressing() {
    let count = MAX_ACTIONS as u32 + 1;
    assert_eq!(
        read_sealed(envelope(count, &[])),
        Err(RecordError::TooManyActions(count))
    );
}

#[test]
fn malformed_records_with_good_checksums_are_refused() {
    let bomb = vec![0; 11 << 20];
    for (payload, cause) in [
        (envelope(0, &bomb), "its actions do not decompress"),
        (
            envelope(1, &columns(MAX_ACTIONS + 1, &[])),
            "its actions are not as many as it says",
        ),
        (
            envelope(2, &columns(2, &[1])),
            "its actions are not as many as it says",
        ),
        (envelope(2, &[2, 200]), "its actions cannot be read"),
        (
            envelope(2, &columns(2, &[10, u32::MAX])),
            "its times run backwards",
        ),
        (
            [envelope(0, &columns(0, &[])), vec![0]].concat(),
            "its envelope cannot be read",
        ),
    ] {
        assert_eq!(read_sealed(payload), Err(RecordError::Malformed(cause)));
    }
}

#[test]
fn the_largest_run_that_can_be_played_is_read_back() {
    let padded = |bytes| Options::default().with("spare", &"0".repeat(bytes));
    assert!(Run::<Ladder>::new(Seed(1), &padded(MAX_OPTION_BYTES)).is_err());
    let options = padded(MAX_OPTION_BYTES - 20).with_debug();
    let mut run = Run::<Ladder>::new(Seed(1), &options).unwrap();

    let mut noise = Seed(1).stream("noise", 0);
    let argument: String = (0..MAX_MOVE_BYTES / 100)
        .map(|_| char::from(noise.below(128) as u8))
        .collect();
    let cheat = Move::Cheat {
        id: "candle".to_owned(),
        argument,
    };
    for _ in 0..99 {
        run.act(0, cheat.clone()).unwrap();
    }
    assert_eq!(run.act(0, cheat), Err(Refused::Full));
    while run.play(0, Action::Rest).is_ok() {}
    assert!(run.pass_time(CANDLE));
    run.act(CANDLE, Move::GiveUp).unwrap();

    let read = Record::from_code(&run.record().to_code()).unwrap();
    assert!(GAME.resume(&read).unwrap().record() == run.record());
}

#[test]
fn false_claims_are_found_by_replaying() {
    assert_eq!(
        refusal(|record| record.outcome.as_mut().unwrap().score += 1),
        RecordError::Mismatch
    );
    assert_eq!(
        refusal(|record| record.game = "chess".into()),
        RecordError::UnknownGame("chess".into())
    );
    assert_eq!(
        refusal(|record| record.rules = 2),
        BadOptions::Rules {
            given: 2,
            newest: 1
        }
        .into()
    );
    let mut late = Log::default();
    late.push(9000, &Move::Play(Action::Rest).encode());
    let cause = Refused::Late { deadline: 2000 };
    assert_eq!(
        refusal(|record| record.log = late.clone()),
        RecordError::Illegal { number: 1, cause }
    );
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_run_survives_its_code(seed: u64, moves in vec((0..900u32, 0..4u32), 0..40)) {
        let mut run = Run::<Ladder>::new(Seed(seed), &Options::default()).unwrap();
        for (wait, rungs) in moves {
            let at = run.log().millis() + wait;
            run.pass_time(at);
            run.play(at, Action::Climb(rungs)).ok();
        }
        let read = Record::from_code(&run.record().to_code()).unwrap();
        prop_assert_eq!(GAME.resume(&read).unwrap().record(), run.record());
    }

    #[test]
    fn any_other_text_is_refused(text in "(UC1-)?\\PC{0,60}") {
        prop_assert!(Record::from_code(&text).is_err());
    }

    #[test]
    fn any_other_bytes_are_refused(count in 0..4u32, bytes in vec(0..4u8, 0..24)) {
        for payload in [envelope(count, &bytes), bytes] {
            prop_assert!(read_sealed(payload).and_then(|record| GAME.resume(&record)).is_err());
        }
    }
}
