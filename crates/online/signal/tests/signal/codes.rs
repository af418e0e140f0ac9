//! Rooms' codes, invitation links and pasted codes, and the descriptions that they carry.

use proptest::prelude::*;
use signal::{BadCode, BadRoom, Candidate, Description, Pasted, Role, Room, Seat, is_pasted_code};

use crate::{candidate, description, room, sdp, seeded};

fn wrapped(code: &str, width: usize, joint: &str) -> String {
    let lines: Vec<_> = code
        .as_bytes()
        .chunks(width)
        .map(String::from_utf8_lossy)
        .collect();
    lines.join(joint)
}

/// A code as mail, chat, editors and keyboards leave it.
fn mangled(code: &str) -> Vec<String> {
    let full_width = |c: char| char::from_u32(c as u32 + 0xFEE0).unwrap();
    vec![
        code.to_lowercase(),
        format!("\u{feff}{code}\r\n\r\n"),
        format!("\n  “{code}”."),
        format!("```\n{code}\n```"),
        code.replace('-', "\u{a0}"),
        code.replace('-', "–"),
        code.replace('0', "O").replace('1', "l"),
        code.chars().map(full_width).collect(),
        wrapped(code, 7, "\r\n> "),
        wrapped(code, 5, "\u{200b}"),
    ]
}

#[test]
fn a_rooms_code_reads_however_it_was_passed_on() {
    let code = room(7).to_string();
    let link = format!("http://192.0.2.7:8080/#/race/temple/{code}");
    let links = [
        format!("<{link}>"),
        format!("{link}/"),
        format!("{link}?utm_source=chat"),
        format!("Race me! {link}\nSee you there, 8/9 pm?"),
        format!("[a race]({link})"),
        link.replace("#/", "%23%2F"),
        wrapped(&link, 20, "\r\n"),
        wrapped(&link, 23, "\r\n> "),
        link,
    ];
    for text in mangled(&code).into_iter().chain(links) {
        assert_eq!(text.parse(), Ok(room(7)), "{text:?}");
        assert!(!is_pasted_code(&text), "{text:?}");
    }
}

#[test]
fn any_one_slip_in_a_rooms_code_is_caught() {
    let code = room(7).to_string().replace('-', "").into_bytes();
    let check = |slipped: Vec<u8>| {
        if slipped != code {
            let typed = String::from_utf8(slipped).unwrap();
            assert_eq!(typed.parse::<Room>(), Err(BadRoom::Mistyped), "{typed}");
        }
    };
    for place in 0..code.len() {
        for &symbol in b"0123456789ABCDEFGHJKMNPQRSTVWXYZ" {
            let mut slipped = code.clone();
            slipped[place] = symbol;
            check(slipped);
        }
        for other in 0..place {
            let mut slipped = code.clone();
            slipped.swap(place, other);
            check(slipped);
        }
    }
}

#[test]
fn a_bad_rooms_code_is_refused_with_its_cause() {
    let code = room(7).to_string();
    for (text, cause) in [
        (" \n".to_owned(), BadRoom::Empty),
        ("ABCD-EFG".to_owned(), BadRoom::Length(7)),
        (format!("{code} X"), BadRoom::Length(13)),
        (
            format!("http://localhost/#/race/{code}X"),
            BadRoom::Length(13),
        ),
        ("ABCD-EFGH-JKMé".to_owned(), BadRoom::Symbol('é')),
        ("A".repeat(20_000), BadRoom::TooLong),
    ] {
        assert_eq!(text.parse::<Room>(), Err(cause));
    }
}

#[test]
fn pasted_codes_read_however_they_were_passed_on() {
    let (offer, answer) = (description("host"), description("guest"));
    for text in mangled(&Pasted::Invitation(offer.clone()).to_string()) {
        assert!(is_pasted_code(&text), "{text:?}");
        assert_eq!(
            Pasted::read_invitation(&text),
            Ok(offer.clone()),
            "{text:?}"
        );
    }
    for text in mangled(&Pasted::reply(&offer, answer.clone()).to_string()) {
        assert_eq!(
            Pasted::read_reply(&text, &offer),
            Ok(answer.clone()),
            "{text:?}"
        );
    }
}

#[test]
fn a_bad_pasted_code_is_refused_with_its_cause() {
    let offer = description("host");
    let invitation = Pasted::Invitation(offer.clone()).to_string();
    let reply = Pasted::reply(&offer, description("guest")).to_string();
    let stray = Pasted::reply(&description("other"), description("guest")).to_string();
    assert_eq!(
        Pasted::read_invitation(&reply),
        Err(BadCode::NotAnInvitation)
    );
    for (text, cause) in [
        (String::new(), BadCode::Empty),
        ("hello".to_owned(), BadCode::NotACode),
        (reply.repeat(200), BadCode::NotACode),
        (reply[..reply.len() - 8].to_owned(), BadCode::Damaged),
        (reply.replacen("UCB1", "UCB2", 1), BadCode::OtherVersion),
        (invitation, BadCode::NotAReply),
        (stray, BadCode::OtherInvitation),
    ] {
        assert_eq!(Pasted::read_reply(&text, &offer), Err(cause));
    }
}

#[test]
fn candidates_keep_their_address_port_and_kind() {
    for place in [
        "192.0.2.7 5000 typ host",
        "2001:db8::7 5001 typ srflx",
        "198.51.100.2 49152 typ relay",
        "1f4712db-ea17-4bcf-a596-105139dfd8bf.local 5002 typ host",
    ] {
        let read =
            Candidate::from_sdp(&format!("candidate:9 1 UDP 77 {place} generation 0")).unwrap();
        assert!(read.to_sdp().contains(place), "{place}");
        assert_eq!(Candidate::from_sdp(&read.to_sdp()), Some(read));
    }
    assert_eq!(
        Candidate::from_sdp("candidate:9 1 tcp 77 192.0.2.7 9 typ host"),
        None
    );
    assert_eq!(
        Candidate::from_sdp("candidate:9 1 udp 77 example.org 9 typ host"),
        None
    );
}

#[test]
fn many_interfaces_leave_room_for_a_turn_server() {
    let mut ours = description("host");
    for port in 1..50 {
        ours.add(candidate(port));
    }
    assert!(
        ours.add(Candidate::from_sdp("candidate:9 1 udp 77 198.51.100.2 9 typ relay").unwrap())
    );
    assert_eq!(ours.candidates().len(), 7);
}

#[test]
fn a_description_cannot_carry_lines_of_its_own_into_sdp() {
    let plain = Description::from_sdp(&sdp("host")).unwrap();
    assert_eq!(Description::from_sdp(&plain.to_sdp()), Some(plain.clone()));

    let mut altered = serde_json::to_value(plain).unwrap();
    altered["ufrag"] = "host\r\nm=audio".into();
    let code = Pasted::Invitation(serde_json::from_value(altered).unwrap()).to_string();
    assert_eq!(code.parse::<Pasted>(), Err(BadCode::Damaged));
}

#[test]
fn a_saved_seat_comes_back_in_its_next_life() {
    for rival in [None, Some([2; 32])] {
        let seat = Seat {
            rival,
            ..Seat::new(Role::Guest, [1; 32])
        };
        assert_eq!(Seat::resume(&seat.save()), Some(Seat { life: 1, ..seat }));
    }
    assert_eq!(Seat::resume("host 12"), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_room_reads_back(entropy: [u8; 11]) {
        let room = Room::new(entropy);
        prop_assert_eq!(room.to_string().parse(), Ok(room));
    }

    #[test]
    fn stray_text_is_never_taken_for_a_description(text in "(UC[AB]1?|.{0,9}#/)?\\PC{0,60}") {
        text.parse::<Room>().ok();
        prop_assert!(text.parse::<Pasted>().is_err());
        prop_assert!(Description::from_sdp(&text).is_none());
        prop_assert!(Candidate::from_sdp(&text).is_none());
        prop_assert!(Seat::resume(&text).is_none());
    }

    #[test]
    fn an_altered_code_never_gives_another_description(place in 0..120usize, symbol in "[0-9A-Z]") {
        let offer = description("host");
        let mut code = Pasted::Invitation(offer.clone()).to_string();
        code.replace_range(place..=place, &symbol);
        prop_assert!(Pasted::read_invitation(&code).ok().is_none_or(|read| read == offer));
    }
}
