//! Laying one table over another, and finding the patch between two.
//!
//! | in a patch | does |
//! |---|---|
//! | an entry, in a list of entries with ids | replaces its namesake whole, or is added |
//! | `Remove("id")`, `RemoveAll` | take entries out of that list, or a key out of a map |
//! | a field of a record, or a key of a map | is laid over its namesake in turn, or is added |
//! | `Ours`, in any other list | stands for all that the list held |
//! | anything else | replaces what was there |

use crate::fault::Fault;
use crate::node::{Kind, Node};

const REMOVE: &str = "Remove";
const REMOVE_ALL: &str = "RemoveAll";
const OURS: &str = "Ours";

/// One thing that a patch does. It names an entry's id, or a field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Added(String),
    Replaced(String),
    Removed(String),
}

/// Lays `patch` over `table`, and says what that changed.
pub fn apply(table: &mut Node, patch: &Node) -> Result<Vec<Change>, Fault> {
    let mut patch = patch.clone();
    patch.visit_mut(&mut |node| node.place.is_in_patch = true);
    let mut merger = Merger {
        root: &patch,
        changes: Vec::new(),
    };
    merger.lay(table, &patch, &[])?;
    Ok(merger.changes)
}

/// The patch that makes `edited` of `table`, if they differ. A record cannot lose a field by it.
pub fn between(table: &Node, edited: &Node) -> Option<Node> {
    if table == edited {
        return None;
    }
    let mut children = Vec::new();
    if lists_entries(table) && edited.kind == Kind::List {
        let is_kept = |id: &&str| edited.children.iter().any(|entry| entry.id() == Some(id));
        let ids = table.children.iter().filter_map(Node::id);
        let removed: Vec<&str> = ids.filter(|id| !is_kept(id)).collect();
        match removed.len() == table.children.len() {
            true => children.push(Node::word(REMOVE_ALL)),
            false => children.extend(removed.into_iter().map(removal)),
        }
        let is_new = |entry: &&Node| !table.children.contains(entry);
        children.extend(edited.children.iter().filter(is_new).cloned());
    } else if merges_by_key(table, edited) {
        for field in &edited.children {
            children.extend(match namesake(table, field) {
                Some(old) => between(&table.children[old], field),
                None => Some(field.clone()),
            });
        }
        let is_gone = |old: &&Node| table.kind == Kind::Map && namesake(edited, old).is_none();
        for gone in table.children.iter().filter(is_gone) {
            let key = gone.key.clone();
            children.push(Node {
                key,
                ..Node::word(REMOVE)
            });
        }
    } else {
        return Some(edited.clone());
    }
    (!children.is_empty()).then(|| edited.shell().holding(children))
}

/// Whether a patch changes it entry by entry.
pub fn lists_entries(node: &Node) -> bool {
    let has_ids = node.children.iter().all(|entry| entry.id().is_some());
    node.kind == Kind::List && !node.children.is_empty() && has_ids
}

fn merges_by_key(table: &Node, patch: &Node) -> bool {
    let is_plain_record = |node: &Node| node.is_record() && node.text.is_empty();
    let are_maps = table.kind == Kind::Map && patch.kind == Kind::Map;
    are_maps || is_plain_record(table) && is_plain_record(patch)
}

fn namesake(parent: &Node, child: &Node) -> Option<usize> {
    let mut others = parent.children.iter();
    others.position(|other| other.key == child.key)
}

fn removal(id: &str) -> Node {
    Node::new(Kind::Group, REMOVE).holding(vec![Node::quoted(id)])
}

struct Merger<'a> {
    root: &'a Node,
    changes: Vec<Change>,
}

impl Merger<'_> {
    /// `path` leads to `patch`.
    fn lay(&mut self, table: &mut Node, patch: &Node, path: &[usize]) -> Result<(), Fault> {
        let by_entry = lists_entries(table) && patch.kind == Kind::List;
        if !by_entry && !merges_by_key(table, patch) {
            self.changes.push(Change::Replaced(self.root.spell(path)));
            let ours = std::mem::replace(table, patch.clone()).children;
            let is_ours = |item: &Node| item.kind == Kind::Word && item.text == OURS;
            if let (Kind::List, Some(at)) = (table.kind, table.children.iter().position(is_ours)) {
                table.children.splice(at..=at, ours);
            }
            return Ok(());
        }
        for (step, child) in patch.children.iter().enumerate() {
            let path = [path, &[step]].concat();
            let is_twin = |other: &Node| match by_entry {
                true => child.id().is_some() && other.id() == child.id(),
                false => other.key == child.key,
            };
            if patch.children[..step].iter().any(is_twin) {
                return Err(Fault::at(self.root, &path, "it is given twice"));
            }
            match by_entry {
                true => self.lay_entry(&mut table.children, child, &path)?,
                false => self.lay_field(table, child, &path)?,
            }
        }
        Ok(())
    }

    fn lay_field(&mut self, table: &mut Node, field: &Node, path: &[usize]) -> Result<(), Fault> {
        match namesake(table, field) {
            Some(old) if table.kind == Kind::Map && field.line() == REMOVE => {
                table.children.remove(old);
                self.changes.push(Change::Removed(self.root.spell(path)));
            }
            Some(old) => self.lay(&mut table.children[old], field, path)?,
            None => {
                table.children.push(field.clone());
                self.changes.push(Change::Replaced(self.root.spell(path)));
            }
        }
        Ok(())
    }

    fn lay_entry(
        &mut self,
        list: &mut Vec<Node>,
        entry: &Node,
        path: &[usize],
    ) -> Result<(), Fault> {
        let position = |id: &str| list.iter().position(|old| old.id() == Some(id));
        let id = entry.id().unwrap_or_default().to_owned();
        match (&*entry.text, &entry.children[..]) {
            (REMOVE_ALL, []) => {
                let ids = list.iter().filter_map(Node::id);
                (self.changes).extend(ids.map(|id| Change::Removed(id.to_owned())));
                list.clear();
            }
            (REMOVE, [id]) => {
                let cause = format!("there is no entry `{}` to remove", id.text);
                let old = position(&id.text).ok_or_else(|| Fault::at(self.root, path, &cause))?;
                list.remove(old);
                self.changes.push(Change::Removed(id.text.clone()));
            }
            _ => match position(&id) {
                Some(old) => {
                    list[old] = entry.clone();
                    self.changes.push(Change::Replaced(id));
                }
                None => {
                    list.push(entry.clone());
                    self.changes.push(Change::Added(id));
                }
            },
        }
        Ok(())
    }
}
