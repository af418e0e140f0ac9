//! Each law of a family, a master or the strangers, written out by its id.

use super::{Board, Point, ROCK, gap};

fn in_line((across, down): Point) -> bool {
    across == 0 || down == 0
}

fn on_diagonal((across, down): Point) -> bool {
    across == down
}

fn touching((across, down): Point) -> bool {
    across <= 1 && down <= 1
}

fn a_leap_apart(gap: Point) -> bool {
    matches!(gap, (1, 2) | (2, 1))
}

pub fn keeps(board: &Board, law: &str) -> bool {
    let centre = (board.width / 2, board.height / 2);
    let the = |id| board.all(id)[0];
    let every = |id, test: &dyn Fn(Point) -> bool| board.all(id).into_iter().all(test);
    let from =
        |origin: Point, id, test: fn(Point) -> bool| every(id, &|piece| test(gap(origin, piece)));
    let strangers_lie = |test| every("stranger", &|one| from(one, "stranger", test));
    let by_a_wall = |piece| board.on_sides(piece, ROCK) > 0;
    match law {
        "serpent" => {
            let (tail, coil) = (the("serpent_tail"), the("serpent_coil"));
            let step = (coil.0 - tail.0, coil.1 - tail.1);
            let along = |steps| board.at((tail.0 + steps * step.0, tail.1 + steps * step.1));
            step.0.abs() + step.1.abs() == 1
                && along(2) == "serpent_hood"
                && along(3) == "serpent_head"
        }
        "twins" => every("sun", &|(x, y)| {
            board.at((board.width - 1 - x, board.height - 1 - y)) == "moon"
        }),
        "court" => from(the("king"), "knight", a_leap_apart),
        "wolves" => from(the("wolf"), "cub", |gap| gap == (1, 1)),
        "cult" => from(the("idol"), "acolyte", in_line),
        "kobolds" => every("kobold", &|kobold| board.on_sides(kobold, "mine") == 1),
        "crabs" => every("crab", &by_a_wall),
        "skunks" => every("skunk", &|skunk| {
            board.on_sides(skunk, "empty") + board.on_sides(skunk, ROCK) == 4
        }),
        "shades" => {
            every("shade", &|shade| board.on_sides(shade, "gravedigger") == 1)
                && every("gravedigger", &|digger| {
                    board.on_sides(digger, "shade") == 1
                })
        }
        // These say nothing of where a piece may lie.
        "bullfrogs" | "squids" | "hive" | "lamplighters" | "beetles" => true,

        "weaver" => from(centre, "spider", on_diagonal),
        "ogre" => from(centre, "heal", in_line),
        "gorgon" => from(centre, "mine", in_line),
        "hydra" => from(centre, "ooze", touching),
        "dragon" => every("mine", &|mine| !by_a_wall(mine)),
        "golem" => every("mine", &by_a_wall),

        "walls" => every("stranger", &by_a_wall),
        "axes" => from(centre, "stranger", in_line),
        "diagonals" => from(centre, "stranger", on_diagonal),
        "ring" => from(centre, "stranger", touching),
        "leap" => from(centre, "stranger", a_leap_apart),
        "file" => strangers_lie(in_line),
        "slant" => strangers_lie(on_diagonal),
        "huddle" => strangers_lie(touching),
        unknown => panic!("the plain checker does not know the law `{unknown}`"),
    }
}
