//! The rows that a store starts with, and the runs that are sent to it.

use engine::{AnyRun, Options, Seed};
use ranking::api::Submission;
use ranking::{Board, By};
use server::harness::key;
use server::store::{Item, Run};
use server::{Admin, Id};

const GAME: &str = "crypt";
/// The rows' scores spread from this down to 0, which is about the spread of real runs.
const TOP_SCORE: u64 = 5000;
/// One player in this many has a key. The others' ids ascend, which makes filling much quicker.
const KEYED_EVERY: u32 = 100;
const BATCH: usize = 5000;
/// Playing a run takes far longer than replaying it, so each win also serves given up just short of its end.
const ENDINGS_EACH: usize = 40;

pub fn board() -> Board {
    Board {
        game: GAME.to_owned(),
        rules: catalog::find(GAME).expect("a game").rules(),
        difficulty: "normal".to_owned(),
        variant: None,
        by: By::Score,
        date: None,
    }
}

/// The rows' runs have no records, which neither reading nor ranking touches.
pub fn fill(store: &str, rows: u32) {
    let admin = Admin::open(&store.parse().expect("a store")).expect("the store opens");
    let board = board();
    let item = |number: u32| {
        let id = Id((u128::MAX / u128::from(rows) * u128::from(number)).to_be_bytes());
        let keyed = number.is_multiple_of(KEYED_EVERY);
        let run = Run {
            id,
            player: if keyed {
                Id::of_key(&key(number)).expect("a key")
            } else {
                id
            },
            name: format!("Player {number}"),
            game: GAME.to_owned(),
            daily: None,
            score: (TOP_SCORE * u64::from(rows - number) / u64::from(rows)) as u32,
            millis: number,
            ties_by_arrival: false,
            sent: 0,
            code: String::new(),
        };
        Item::Run(run.into(), vec![board.clone()])
    };
    for first in (0..rows).step_by(BATCH) {
        let items = (first..rows).take(BATCH).map(item).collect();
        admin.import(items).expect("the store takes the rows");
    }
}

/// The number of a player who has a key. Neighbouring indexes are far apart on the board.
pub fn keyed_player(index: usize, rows: u32) -> u32 {
    const PRIME: u32 = 7919;
    index as u32 * PRIME % rows.div_ceil(KEYED_EVERY) * KEYED_EVERY
}

/// The bodies of requests, each with a run through all ten floors, from a new player.
pub fn submissions(count: usize, first_player: u32) -> Vec<Vec<u8>> {
    let codes = (0..)
        .map(Seed)
        .filter_map(win)
        .flat_map(|run| endings(&*run));
    let body = |(code, player): (String, u32)| {
        let submission = Submission {
            name: format!("Player {player}"),
            key: key(player),
            code,
            ticket: None,
        };
        serde_json::to_vec(&submission).expect("plain data")
    };
    codes.zip(first_player..).take(count).map(body).collect()
}

fn start(seed: Seed) -> Box<dyn AnyRun> {
    let game = catalog::find(GAME).expect("a game");
    game.start(seed, &Options::default())
        .expect("the defaults are valid")
}

fn win(seed: Seed) -> Option<Box<dyn AnyRun>> {
    let mut run = start(seed);
    run.play_out("careful", None).expect("the bot exists");
    run.outcome()?.won.then_some(run)
}

fn endings(win: &dyn AnyRun) -> Vec<String> {
    let mut run = start(win.seed());
    let mut codes = vec![win.record().to_code()];
    for (at, encoded) in win.log().iter() {
        if win.log().len() - run.log().len() < ENDINGS_EACH {
            let mut shorter = run.duplicate();
            shorter.give_up(at).expect("a run can be given up");
            codes.push(shorter.record().to_code());
        }
        run.act_encoded(at, encoded).expect("a run replays");
    }
    codes
}
