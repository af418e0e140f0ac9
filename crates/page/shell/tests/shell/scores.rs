use profile::Profile;
use ranking::Board;
use routes::Route;
use shell::editions;
use shell::listing::{self, Listing, Row, Run};
use shell::selection::{Rows, Selection, heading};

use crate::fixtures::{TODAY, options};
use crate::toy::{FIRST, SECOND, ended};

fn board_of(selection: &Selection) -> Board {
    selection.board(editions::named(SECOND, &selection.rules).unwrap())
}

fn board_at(path: &str) -> Board {
    board_of(&Selection::parse(path, TODAY))
}

fn page(ranks: std::ops::RangeInclusive<u32>, own: u32) -> Listing {
    let row = |rank| Row {
        rank,
        name: String::new(),
        score: 0,
        millis: 0,
        run: Run::OnServer(String::new()),
    };
    Listing {
        rows: ranks.map(row).collect(),
        total: 23,
        own: Some(row(own)),
    }
}

#[test]
fn an_address_selects_a_board_of_the_newest_edition_unless_it_names_another() {
    for (path, key) in [
        ("tower", "tower/2/normal/score/all"),
        (
            "Tower/?by=time&difficulty=hard&from=11",
            "tower/2/hard/time/all",
        ),
        (
            "tower?rules=1&period=2026-01-02",
            "tower/1/normal/score/2026-01-02",
        ),
        ("tower?variant=frost", "tower/2/normal/frost/score/all"),
    ] {
        assert_eq!(board_at(path).to_string(), key);
    }
    assert!(editions::named(SECOND, &Selection::parse("tower?rules=9", TODAY).rules).is_err());
}

#[test]
fn what_has_no_board_falls_back_to_the_usual_one() {
    for (path, key) in [
        (
            "tower?variant=ruin&difficulty=absurd&period=2026-13-01",
            "tower/2/normal/score/all",
        ),
        (
            "tower?variant=ruin&period=mine",
            "tower/2/normal/ruin/score/all",
        ),
        ("tower?variant=frost&rules=1", "tower/1/normal/score/all"),
        (
            "tower?variant=frost&difficulty=hard&period=daily",
            "tower/2/normal/score/2026-03-01",
        ),
    ] {
        assert_eq!(board_at(path).to_string(), key);
    }
}

#[test]
fn a_selection_reads_back_from_its_address() {
    for path in [
        "tower?by=score&period=all",
        "tower?by=time&period=mine&difficulty=hard&variant=frost&rules=2&from=11",
        "tower?by=score&period=daily&from=me",
        "tower?by=score&period=2026-01-02&rules=1",
    ] {
        let route = Selection::parse(path, TODAY).route(TODAY);
        assert_eq!(route, Route::parse(&format!("#/scores/{path}")));
    }
}

#[test]
fn a_placing_and_a_start_screen_lead_to_their_own_boards() {
    for key in ["tower/1/hard/time/all", "tower/2/easy/frost/score/all"] {
        let board = Board::from_key(key).unwrap();
        assert_eq!(board_of(&Selection::around_me(&board)), board);
    }
    let chosen = options(&[("difficulty", "hard"), ("wing", "frost")]);
    let key = |game| board_of(&Selection::for_options(game, &chosen)).to_string();
    assert_eq!(key(FIRST), "tower/1/hard/score/all");
    assert_eq!(key(SECOND), "tower/2/hard/frost/score/all");
}

#[test]
fn another_game_opens_on_its_newest_edition() {
    let mut selection = Selection::parse("tower?rules=1&variant=frost&by=time", TODAY);
    selection.switch_game("crypt");
    assert_eq!(selection, Selection::parse("crypt?by=time", TODAY));
}

#[test]
fn a_heading_names_an_old_edition_and_a_variant() {
    let old = heading(FIRST, &board_at("tower?rules=1&by=time"), true);
    assert_eq!(old, "Tower, edition 1, normal: your fastest wins");
    let frost = heading(SECOND, &board_at("tower?variant=frost"), false);
    assert_eq!(frost, "Tower, frost, normal: best scores");
}

#[test]
fn variants_go_by_their_options_values() {
    let edition = SECOND.edition();
    let variants = ranking::all_variants(edition).into_iter();
    let labels: Vec<_> = variants
        .map(|variant| editions::variant_label(edition, variant))
        .collect();
    assert_eq!(labels, ["Keep", "Frost", "Ruin"]);
    assert_eq!(ranking::all_variants(FIRST.edition()), [None]);
}

#[test]
fn personal_bests_are_those_of_the_boards_edition_and_variant() {
    let mut profile = Profile::default();
    for (game, chosen, steps) in [
        (FIRST, options(&[]), 1),
        (SECOND, options(&[]), 2),
        (SECOND, options(&[]), 3),
        (SECOND, options(&[("wing", "frost")]), 4),
    ] {
        profile.settle(&*ended(game, 0, &chosen, steps), None, TODAY);
    }
    for (path, scores) in [
        ("tower?rules=1", vec![10]),
        ("tower", vec![30, 20]),
        ("tower?variant=frost", vec![40]),
        ("tower?by=time", vec![]),
    ] {
        let rows = Listing::personal(&profile, &board_at(path)).rows;
        assert_eq!(
            Vec::from_iter(rows.iter().map(|row| row.score)),
            scores,
            "{path}"
        );
    }
}

#[test]
fn pages_turn_by_ten_and_the_players_row_is_on_each_once() {
    let middle = page(11..=20, 23);
    assert_eq!(
        (middle.previous_page(), middle.next_page()),
        (Rows::From(0), Rows::From(20))
    );
    assert_eq!(middle.leaders(), None);
    assert_eq!(middle.into_rows().last().unwrap().rank, 23);
    let top = page(1..=10, 4);
    assert_eq!(top.leaders().unwrap().len(), 3);
    assert_eq!(top.into_rows().len(), 10);
}

#[test]
fn only_a_player_with_a_key_can_be_looked_for() {
    let path = |has_key| listing::path(&board_at("tower"), Rows::AroundMe, has_key);
    assert!(path(true).ends_with("&around=me") && path(false).ends_with("&offset=0"));
}
