//! A plain check of every placement rule of the great hall. It shares nothing with the placer: not
//! the table of rules, nor the geometry.

use sweeper::{Layout, Tile};

type Point = (i32, i32);

const WIDTH: i32 = 10;
const HEIGHT: i32 = 13;
const CENTRE: Point = (4, 6);

#[rustfmt::skip]
const ROSTER: [(&str, usize); 25] = [
    ("imp", 13), ("moth", 12), ("spider", 10), ("gargoyle", 8), ("ooze", 8), ("troll", 5), ("sentinel", 4),
    ("big_slime", 5), ("groom", 1), ("bride", 1), ("lich", 1), ("mimic", 1), ("dragon", 1), ("slime_mage", 1),
    ("imp_queen", 1), ("fogcap", 2), ("mine", 9), ("egg", 1), ("mole", 1), ("wall", 6), ("chest", 5), ("heal", 5),
    ("orb", 1), ("map", 1), ("empty", 27),
];

fn steps(one: Point, other: Point) -> i32 {
    (one.0 - other.0).abs() + (one.1 - other.1).abs()
}

fn distance(one: Point, other: Point) -> f64 {
    f64::from(one.0 - other.0).hypot(f64::from(one.1 - other.1))
}

fn beside(one: Point, other: Point) -> bool {
    one != other && distance(one, other) < 1.5
}

/// How many of the board's four sides the point lies on.
fn sides((x, y): Point) -> usize {
    [x == 0, y == 0, x == WIDTH - 1, y == HEIGHT - 1]
        .into_iter()
        .filter(|on| *on)
        .count()
}

/// The names of the rules that the layout breaks.
pub fn broken_rules(layout: &Layout) -> Vec<&'static str> {
    let all = |id: &str| -> Vec<Point> {
        let points = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
        let holds =
            |&(x, y): &Point| Tile::at(x as u8, y as u8).is_some_and(|tile| layout[tile].id == id);
        points.filter(holds).collect()
    };
    if ROSTER.iter().any(|(id, count)| all(id).len() != *count) {
        return vec!["roster"];
    }
    let the = |id| all(id)[0];
    let around = |point, id| -> Vec<Point> {
        all(id)
            .into_iter()
            .filter(|other| beside(point, *other))
            .collect()
    };
    let apart = |id, least: f64| {
        let points = all(id);
        points.iter().all(|one| {
            points
                .iter()
                .all(|other| one == other || distance(*one, *other) >= least)
        })
    };
    let orb = the("orb");
    let in_view = |id| {
        all(id)
            .into_iter()
            .filter(|point| steps(orb, *point) <= 2)
            .count()
    };
    let has_one_twin = |one| {
        all("gargoyle")
            .into_iter()
            .filter(|other| steps(one, *other) == 1)
            .count()
            == 1
    };
    let is_paired = |wall| match around(wall, "wall")[..] {
        [other] => steps(wall, other) == 1 && (sides(wall) == 0 || sides(other) == 0),
        _ => false,
    };
    let quarter = |(x, y): Point| ((x - CENTRE.0).signum(), (y - CENTRE.1).signum());
    let mut quarters: Vec<Point> = all("sentinel").into_iter().map(quarter).collect();
    quarters.sort_unstable();
    let hidden_from_orb = [
        "dragon",
        "egg",
        "imp_queen",
        "map",
        "mimic",
        "mine",
        "chest",
        "fogcap",
        "big_slime",
    ];

    let rules = [
        (
            "lair",
            the("dragon") == CENTRE && beside(the("egg"), CENTRE),
        ),
        ("corner", sides(the("lich")) == 2),
        (
            "ring",
            sides(the("slime_mage")) == 1 && around(the("slime_mage"), "big_slime").len() == 5,
        ),
        ("twins", all("gargoyle").into_iter().all(has_one_twin)),
        (
            "betrothed",
            the("groom") == (the("bride").0, HEIGHT - 1 - the("bride").1),
        ),
        ("quarters", quarters == [(-1, -1), (-1, 1), (1, -1), (1, 1)]),
        (
            "hoards",
            all("troll")
                .into_iter()
                .all(|troll| around(troll, "chest").len() == 1),
        ),
        (
            "hoards",
            all("chest")
                .into_iter()
                .all(|chest| around(chest, "troll").len() == 1),
        ),
        (
            "backs",
            all("troll").into_iter().all(|troll| {
                around(troll, "chest")
                    .iter()
                    .all(|chest| chest.0 != troll.0)
            }),
        ),
        ("loners", apart("troll", 1.5) && apart("fogcap", 1.5)),
        ("chests", apart("chest", 3.0)),
        ("walls", all("wall").into_iter().all(is_paired)),
        ("heals", apart("heal", 3.5)),
        ("burrow", !around(the("mole"), "heal").is_empty()),
        (
            "view",
            (2..WIDTH - 2).contains(&orb.0) && (2..HEIGHT - 2).contains(&orb.1),
        ),
        (
            "view",
            in_view("heal") == 1 && (1..=2).contains(&in_view("wall")),
        ),
        (
            "calm",
            hidden_from_orb.into_iter().all(|id| in_view(id) == 0),
        ),
    ];
    rules
        .into_iter()
        .filter(|(_, kept)| !kept)
        .map(|(name, _)| name)
        .collect()
}
