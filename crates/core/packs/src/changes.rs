//! What a pack changes, in words.

use engine::Pack;
use engine::content::Outline;
use engine::pack::{PALETTE, SOUNDS, SPRITES};
use engine::text::{capitalised, counted};
use tables::Node;
use tables::patch::{self, Change};

const MOST_NAMED: usize = 6;

/// A line for each file, such as "Enemies: adds wasp and grub; removes rat". `ours` is its plain edition's.
pub fn changes(pack: &Pack, ours: &Outline) -> Vec<String> {
    let mut lines = Vec::new();
    for (name, laid) in pack.tables() {
        let own = ours.files.iter().find(|file| file.name == name);
        let changes = match own {
            Some(file) => patch::apply(&mut file.root.clone(), laid).unwrap_or_default(),
            None => laid
                .children
                .iter()
                .filter_map(Node::id)
                .map(added)
                .collect(),
        };
        let title = capitalised(&name.trim_end_matches(".ron").replace('/', ", "));
        lines.extend(deeds(&changes).map(|deeds| format!("{title}: {deeds}")));
    }
    let sounds = pack.file(SOUNDS);
    for (list, noun) in [
        (pack.file(SPRITES), "sprite"),
        (pack.file(PALETTE), "colour"),
        (sounds.and_then(|root| root.field("scores")), "tune"),
        (sounds.and_then(|root| root.field("effects")), "sound"),
    ] {
        let count = list.map_or(0, |list| list.children.len() as u64);
        lines.extend((count > 0).then(|| format!("{} of its own", counted(count, noun))));
    }
    lines
}

fn added(id: &str) -> Change {
    Change::Added(id.to_owned())
}

fn deeds(changes: &[Change]) -> Option<String> {
    let mut by_verb = [
        ("adds", Vec::new()),
        ("changes", Vec::new()),
        ("removes", Vec::new()),
    ];
    for change in changes {
        let (verb, name) = match change {
            Change::Added(name) => (0, name),
            Change::Replaced(name) => (1, name),
            Change::Removed(name) => (2, name),
        };
        by_verb[verb].1.push(match name.as_str() {
            "" => "the whole table".to_owned(),
            name => name.replace(['_', '.'], " "),
        });
    }
    let done = by_verb.iter().filter(|(_, names)| !names.is_empty());
    let deeds: Vec<String> = done
        .map(|(verb, names)| format!("{verb} {}", some_of(names)))
        .collect();
    (!deeds.is_empty()).then(|| deeds.join("; "))
}

fn some_of(names: &[String]) -> String {
    match names.split_at_checked(MOST_NAMED) {
        Some((named, rest)) if !rest.is_empty() => {
            format!("{} and {} more", named.join(", "), rest.len())
        }
        _ => names.join(", "),
    }
}
