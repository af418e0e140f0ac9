//! Finding every fault of a pack, each at its line.

use art::Sheet;
use engine::content::{ContentError, UNREACHABLE};
use engine::pack::{MANIFEST, SOUNDS, SPRITES};
use engine::{AnyGame, BadOptions, Pack};
use tables::{Fault, Kind, Node, Place};

use crate::edition_checks::edition_faults;
use crate::media::Media;

const MOST_FAULTS: usize = 40;

/// A pack without a fault.
pub struct Examined {
    /// The edition that it makes.
    pub game: &'static dyn AnyGame,
    pub media: Media,
    /// Where its sprites and sounds break our rules of style. These stop nobody from playing.
    pub warnings: Vec<ContentError>,
}

/// The edition that a pack makes. Only the loader has checked it, so [`examine`] a pack that is new.
pub fn game_of(
    games: &[&'static dyn AnyGame],
    pack: &Pack,
) -> Result<&'static dyn AnyGame, ContentError> {
    let wanted = &pack.manifest().game;
    let open = || games.iter().filter(|game| !game.example_pack().is_empty());
    let Some(game) = open().find(|game| game.about().id == wanted) else {
        let unknown = BadOptions::unknown("game", wanted, open().map(|game| game.about().id));
        return Err(pack.fault("game", &unknown.to_string()));
    };
    game.with_pack(pack)
}

/// `ours` holds all our own sprites.
pub fn examine(
    games: &[&'static dyn AnyGame],
    pack: &Pack,
    ours: &Sheet,
) -> Result<Examined, Vec<ContentError>> {
    let load = |pack: &Pack| Ok((game_of(games, pack)?, Media::of(pack, ours)?));
    let (game, media) = load(pack).map_err(|first| all_that_stop_loading(pack, first, &load))?;
    let mut faults = Vec::new();
    for cause in edition_faults(game, &media.sheet_over(ours)) {
        let mut tables = pack.tables().map(|(_, root)| root);
        match tables.find_map(|root| place_in(root, &cause)) {
            Some(fault) => faults.push(fault),
            None if cause.contains(UNREACHABLE) => {}
            None => faults.push(ContentError::of_file("the pack", &cause)),
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    Ok(Examined {
        warnings: warnings(pack, &media),
        game,
        media,
    })
}

fn warnings(pack: &Pack, media: &Media) -> Vec<ContentError> {
    let looks = art::problems(&media.sprites).into_iter();
    let looks = looks.map(|problem| (SPRITES, format!("`{}", problem.replacen(' ', "` ", 1))));
    let sounds = media.sounds.check().into_iter();
    let all = looks.chain(sounds.map(|fault| (SOUNDS, fault)));
    let placed = |(file, cause): (&str, String)| {
        let found = pack.file(file).and_then(|root| place_in(root, &cause));
        found.unwrap_or_else(|| ContentError::of_file(file, &cause))
    };
    all.map(placed).collect()
}

/// A content check names its subjects between backticks: each an id, a codex id or a board.
fn place_in(root: &Node, cause: &str) -> Option<ContentError> {
    let mut subjects = cause.split('`').skip(1).step_by(2);
    subjects.find_map(|subject| place_of(root, subject, cause))
}

fn place_of(root: &Node, subject: &str, cause: &str) -> Option<ContentError> {
    let unqualified = subject.split_once('.').map_or(subject, |(_, id)| id);
    let entry = root.path_to(&|node| [Some(subject), Some(unqualified)].contains(&node.id()));
    let is_mention = |node: &Node| node.kind == Kind::Text && node.text == subject;
    let mention = || {
        root.path_to(&is_mention)
            .filter(|_| !cause.contains(UNREACHABLE))
    };
    let fault = Fault::at(root, &entry.or_else(mention)?, cause);
    Some(ContentError::new(root.key_text(), fault))
}

/// The loader stops at its first fault. So the faulty part is taken out, and the rest is loaded again.
fn all_that_stop_loading<T>(
    pack: &Pack,
    first: ContentError,
    load: &dyn Fn(&Pack) -> Result<T, ContentError>,
) -> Vec<ContentError> {
    let (mut faults, mut files, mut taken) = (Vec::new(), pack.files().to_vec(), Vec::new());
    let mut next = Some(first);
    while let Some(fault) = next.take().filter(|_| faults.len() < MOST_FAULTS) {
        let is_echo = |name: &String| fault.cause.ends_with(name);
        if !taken.iter().any(is_echo) {
            faults.push(fault.clone());
        }
        if let Some(names) = take_out(&mut files, &fault) {
            taken.extend(names);
            let rest = Pack::from_trees(files.clone());
            next = rest.ok().and_then(|rest| load(&rest).err());
        }
    }
    faults.sort_by_key(|fault| (fault.file.clone(), fault.place.map(|place| place.line)));
    faults
}

/// Removes the innermost field, entry or file that holds the fault. It gives the ends of the messages that
/// may follow from that alone.
fn take_out(files: &mut Vec<Node>, fault: &ContentError) -> Option<Vec<String>> {
    let is_its_file = |root: &Node| root.key_text() == fault.file && fault.file != MANIFEST;
    let file = files.iter().position(is_its_file)?;
    let at = |place: Place| files[file].path_to(&|node| node.place == place);
    let mut path = fault.place.and_then(at).unwrap_or_default();
    while let Some(step) = path.pop() {
        let parent = files[file].at_mut(&path)?;
        if parent.kind != Kind::Group || parent.is_record() {
            return Some(echoes_of(&parent.children.remove(step)));
        }
    }
    let root = files.remove(file);
    Some(root.children.iter().flat_map(echoes_of).collect())
}

fn echoes_of(removed: &Node) -> Vec<String> {
    let names = [removed.id(), Some(removed.key_text())]
        .into_iter()
        .flatten();
    names.map(|name| format!(" `{name}`")).collect()
}
