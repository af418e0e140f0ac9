//! Packs that each push one field to an extreme, in every entry that has it.

use std::collections::BTreeMap;

use engine::content::UNREACHABLE;
use engine::{AnyGame, Options, Pack, Seed};
use packs::Draft;
use tables::{Kind, Node};

const EXTREMES: [&str; 4] = ["0", "-999", "255", "999"];
/// The bots play so far, which takes in a boss in most games.
const DEPTH: u32 = 5;

pub struct Mutant {
    pub label: String,
    pack: Pack,
}

/// One in `step` of them.
pub fn all(game: &'static dyn AnyGame, step: usize) -> Vec<Mutant> {
    let mut draft = Draft::new(game).expect("our tables load");
    let mut mutants = Vec::new();
    for table in 0..draft.tables.len() {
        let ours = draft.tables[table].edited.clone();
        let mut fields = BTreeMap::new();
        gather(&ours, String::new(), &mut Vec::new(), &mut fields);
        for ((field, value), paths) in fields.into_iter().skip(step / 6).step_by(step) {
            let mut edited = ours.clone();
            for path in paths.iter().rev() {
                let node = edited.at_mut(path).expect("it was found there");
                match value {
                    "" => node.children.clear(),
                    number => node.text = number.to_owned(),
                }
            }
            draft.tables[table].edited = edited;
            let label = format!("{}{field} = [{value}]", draft.tables[table].name);
            mutants.extend(draft.to_pack().ok().map(|pack| Mutant { label, pack }));
        }
        draft.tables[table].edited = ours;
    }
    mutants
}

type Fields = BTreeMap<(String, &'static str), Vec<Vec<usize>>>;

/// Finds each number and each list, by a name that the same field of every entry shares.
fn gather(node: &Node, field: String, path: &mut Vec<usize>, fields: &mut Fields) {
    let values = match node.kind {
        Kind::Word if node.text.parse::<i64>().is_ok() => &EXTREMES[..],
        Kind::List | Kind::Map => &[""],
        _ => &[],
    };
    for value in values {
        fields
            .entry((field.clone(), value))
            .or_default()
            .push(path.clone());
    }
    for (step, child) in node.children.iter().enumerate() {
        let name = match (node.kind, child.key_text()) {
            (Kind::Group, "") => format!(".{}{step}", node.text),
            (Kind::Group, key) => format!(".{key}"),
            _ => "[]".to_owned(),
        };
        path.push(step);
        gather(child, format!("{field}{name}"), path, fields);
        path.pop();
    }
}

impl Mutant {
    /// Whether it passed the checks, and so was played. It fails if a run was stuck.
    pub fn play(&self) -> Result<bool, &'static str> {
        let Ok(game) = packs::game_of(catalog::GAMES, &self.pack) else {
            return Ok(false);
        };
        let faults = game.check_content().expect("it has loaded");
        if !faults.iter().all(|fault| fault.contains(UNREACHABLE)) {
            return Ok(false);
        }
        game.codex();
        for (bot, seed) in [(game.reference_bot(), 1), ("random", 2)] {
            let Ok(mut run) = game.start(Seed(seed), &Options::default()) else {
                return Ok(false);
            };
            let summary = run.play_out(bot, Some(DEPTH)).expect("the bot exists");
            run.view_json();
            if summary.stuck && run.choices().len() < 2 {
                return Err("has no move");
            }
        }
        Ok(true)
    }
}
