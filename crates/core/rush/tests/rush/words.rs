use rush::{Board, Direction, Kind};

use crate::{board, random};

const CELLS: &str = "BBoCCxDDoooEAAoFoEoooFooGGoooHoooooH";

fn with(words: &str) -> Result<Board, String> {
    let parsed = format!("{CELLS} {words}").parse::<Board>();
    parsed.map_err(|error| error.to_string())
}

#[test]
fn a_line_gives_each_stone_its_kind_and_is_written_back_in_one_order() {
    let words = "ice=BC ratchet=D+,H- yoke=EF plate=14,20";
    let read = with(words).unwrap();
    assert_eq!(read.to_string(), format!("{CELLS} {words}"));
    assert_eq!(read.plain().to_string(), CELLS);
    assert_eq!(
        [0, 1, 3, 4, 5].map(|piece| read.kind(piece)),
        [
            Kind::Plain,
            Kind::Ice,
            Kind::Ratchet(Direction::Forwards),
            Kind::Yoke(5),
            Kind::Yoke(4)
        ]
    );
    assert_eq!(
        with("PLATE = 20, 14  Yoke=fe ice=C ice=b, ratchet=H-D+"),
        Ok(read)
    );
}

#[test]
fn any_board_reads_back_from_its_line_and_from_its_grid() {
    for start in random::special_boards(7).take(500) {
        assert_eq!(board(&start.to_string()), start);
        assert_eq!(board(&format!("{start:#}")), start);
    }
}

#[test]
fn a_bad_word_names_the_stone_and_the_cause() {
    for (words, told) in [
        ("ice=Z", "there is no stone Z"),
        ("ice=A", "stone A is the primary piece"),
        ("yoke=BA", "stone A is the primary piece"),
        ("ice=B ratchet=B+", "stone B is already listed under ice"),
        ("yoke=BD,GD", "stone D is already listed under yoke"),
        ("ratchet=D", "ratchet D has no direction"),
        ("yoke=B", "stone B has no partner"),
        ("yoke=BB", "stone B has no partner"),
        ("yoke=BDG", "stone G has no partner"),
        (
            "yoke=BE",
            "stones B and E cannot be yoked: they do not lie the same way",
        ),
        (
            "yoke=BC",
            "stones B and C cannot be yoked: they are in the same lane",
        ),
        ("plate=36", "plate 36 is off the board"),
        ("plate=300", "plate 300 is off the board"),
        ("plate=5", "plate 5 is under a wall"),
        ("plate=2,2", "plate 2 is listed twice"),
        ("plate=B", "plate cannot be `B`: write it as in plate=14,20"),
        ("ice=B+", "ice cannot be `B+`"),
        ("ice= plate=2", "ice is given nothing"),
        ("lava=B", "unknown word `lava`"),
        ("extraordinarily=B", "unknown word `extraordina…`"),
    ] {
        let error = with(words).unwrap_err();
        assert!(error.starts_with(told), "{words}: {error}");
    }
}
