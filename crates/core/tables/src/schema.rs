//! What a file's type wants at each place, found by asking the type itself.
//!
//! A probe is put in the place, and the type reads as far as that. So a form cannot drift from the code that reads
//! its table, and costs no code for each type.

use serde::de::DeserializeOwned;

use crate::fault::{Fault, Reason, Stop};
use crate::node::{Kind, Node};
use crate::read::Reader;
use crate::shape::Shape;

/// A blank value is left at this depth, as a type may hold itself.
const DEEPEST_BLANK: usize = 12;

/// The type of one file. Each method takes that file's tree, and a path in it.
#[derive(Clone, Copy)]
pub struct Schema(fn(&Node) -> Result<(), Stop>);

impl Schema {
    pub fn of<T: DeserializeOwned>() -> Self {
        Self(|root| T::deserialize(Reader(root)).map(drop))
    }

    pub fn check(self, root: &Node) -> Result<(), Fault> {
        self.0(root).map_err(|stop| stop.into_fault(root))
    }

    pub fn shape(self, root: &Node, path: &[usize]) -> Shape {
        self.probe(root, path, Node::new(Kind::Probe, ""))
    }

    /// What follows the variant `name`, where there is a [`Shape::Choice`]: a tuple, perhaps of nothing, or a record.
    pub fn payload(self, root: &Node, path: &[usize], name: &str) -> Shape {
        self.probe(root, path, Node::new(Kind::Probe, name))
    }

    /// Of the keys of the map at `path`.
    pub fn key_shape(self, root: &Node, path: &[usize]) -> Shape {
        let entry = Node::default().keyed(Node::new(Kind::Probe, ""));
        self.probe(root, path, Node::new(Kind::Map, "").holding(vec![entry]))
    }

    /// Whether the record at `path` cannot do without this field.
    pub fn needs(self, root: &Node, path: &[usize], field: &str) -> bool {
        let mut record = root.at(path).cloned().unwrap_or_default();
        record.children.retain(|child| child.key_text() != field);
        self.missing(root, path, record) == Some(field)
    }

    /// Makes the value at `path` the plainest that belongs there, or the variant `name` if that is not empty.
    /// `first_id` gives an id for a kind of entry.
    pub fn make_blank(
        self,
        root: &mut Node,
        path: &[usize],
        name: &str,
        first_id: &dyn Fn(&str) -> String,
    ) {
        let (name, shape) = match self.shape(root, path) {
            Shape::Choice([first, ..]) => {
                let name = if name.is_empty() { first } else { name };
                (name, self.payload(root, path, name))
            }
            shape => ("", shape),
        };
        let Some(slot) = root.at_mut(path) else {
            return;
        };
        *slot = Node {
            key: slot.key.take(),
            ..plainest(shape, name, first_id)
        };
        if path.len() >= DEEPEST_BLANK {
            return;
        }
        for position in 0..slot.children.len() {
            self.make_blank(root, &[path, &[position]].concat(), "", first_id);
        }
        while let Some(record) = root.at(path).filter(|node| node.is_record())
            && let Some(field) = self.missing(root, path, record.clone())
            && let Some(record) = root.at_mut(path).filter(|node| node.field(field).is_none())
        {
            let inner = [path, &[record.children.len()]].concat();
            record.set_field(field, Node::default());
            self.make_blank(root, &inner, "", first_id);
        }
    }

    fn probe(self, root: &Node, path: &[usize], probe: Node) -> Shape {
        match self.0(&isolated(root, path, probe).0).map_err(|stop| stop.0.reason) {
            Err(Reason::Probed(shape)) => shape,
            _ => Shape::Any,
        }
    }

    /// The first field that `record` would lack at `path`.
    fn missing(self, root: &Node, path: &[usize], record: Node) -> Option<&'static str> {
        let (alone, path) = isolated(root, path, record);
        let stop = self.0(&alone).err()?;
        match stop.0.reason {
            Reason::Missing(field) if stop.path_in(&alone) == path => Some(field),
            _ => None,
        }
    }
}

/// The least of `node` that leads to `path`, with `value` there; and the new path to it.
fn isolated(node: &Node, path: &[usize], value: Node) -> (Node, Vec<usize>) {
    let Some((&step, rest)) = path
        .split_first()
        .filter(|(step, _)| **step < node.children.len())
    else {
        let key = node.key.clone();
        return (Node { key, ..value }, Vec::new());
    };
    let (child, mut path) = isolated(&node.children[step], rest, value);
    // A tuple's values are known by their positions.
    let (mut children, position) = match node.kind == Kind::Group && !node.is_record() {
        true => (node.children.clone(), step),
        false => (vec![Node::default()], 0),
    };
    children[position] = child;
    path.insert(0, position);
    (node.shell().holding(children), path)
}

fn plainest(shape: Shape, name: &str, first_id: &dyn Fn(&str) -> String) -> Node {
    match shape {
        Shape::Flag => Node::word("false"),
        Shape::Whole { .. } | Shape::Fraction | Shape::Any | Shape::Choice(_) => Node::word("1"),
        Shape::Letter => Node::new(Kind::Letter, "?"),
        Shape::Text => Node::quoted(""),
        Shape::Reference(kind) => Node::quoted(&first_id(kind)),
        Shape::List => Node::new(Kind::List, ""),
        Shape::Map => Node::new(Kind::Map, ""),
        Shape::Tuple(0) => Node::word(name),
        Shape::Tuple(length) => Node::new(Kind::Group, name).holding(vec![Node::default(); length]),
        Shape::Record(_) => Node::new(Kind::Group, name),
    }
}
