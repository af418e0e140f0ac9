//! A form for any part of a table. It asks the table's own type what belongs at each place.

use std::collections::BTreeSet;

use leptos::prelude::*;
use packs::Draft;
use tables::{Kind, Node, Schema, Shape};
use ui::text::capitalised;
use ui::{Button, Editor};
use wasm_bindgen::JsCast;

use super::leaves;
use crate::parts::{Select, keyed};
use crate::work::Work;

#[derive(Clone, Copy)]
pub struct Form {
    pub work: Work,
    table: usize,
    /// Counts the changes after which the form has other fields.
    reshapings: RwSignal<u32>,
    unfolded: StoredValue<BTreeSet<Vec<usize>>>,
}

impl Form {
    /// For all that is within the value at `path`.
    pub fn whole(work: Work, table: usize, path: Vec<usize>) -> AnyView {
        let form = Self {
            work,
            table,
            reshapings: RwSignal::new(0),
            unfolded: StoredValue::default(),
        };
        let build = move |_| {
            view! { <div class="form">{form.contents(&path, form.shape(&path))}</div> }.into_any()
        };
        keyed(move || form.reshapings.get(), build)
    }

    pub fn node(self, path: &[usize]) -> Node {
        self.ask(|_, root| root.at(path).cloned().unwrap_or_default())
    }

    pub fn change(self, path: &[usize], change: &dyn Fn(&mut Node)) {
        if let Some(node) = self.work.draft.write().tables[self.table]
            .edited
            .at_mut(path)
        {
            change(node);
        }
    }

    pub fn ids_of(self, kind: &str) -> Vec<String> {
        self.work.draft.read_untracked().ids_of(kind)
    }

    fn ask<T>(self, question: impl FnOnce(Schema, &Node) -> T) -> T {
        self.work.draft.read_untracked().tables[self.table].ask(question)
    }

    fn shape(self, path: &[usize]) -> Shape {
        self.ask(|schema, root| schema.shape(root, path))
    }

    /// Builds the form again after the change, with the focus at `focus`.
    fn reshape(self, focus: &[usize], change: &dyn Fn(&mut Draft)) {
        change(&mut self.work.draft.write());
        self.unfolded.write_value().insert(focus.to_vec());
        *self.reshapings.write() += 1;
        let selector = format!("[data-path='{focus:?}'] :is(select, textarea, summary, button)");
        request_animation_frame(move || {
            if let Ok(Some(control)) = document().query_selector(&selector) {
                let _ = control.unchecked_into::<web_sys::HtmlElement>().focus();
            }
        });
    }

    /// Appends `child` to the value at `path`. A blank one is then filled in.
    fn append(self, path: &[usize], child: Node) {
        let inner = [path, &[self.node(path).children.len()]].concat();
        self.reshape(&inner, &|draft| {
            if let Some(parent) = draft.tables[self.table].edited.at_mut(path) {
                parent.children.push(child.clone());
            }
            if child.kind == Kind::Word && child.text.is_empty() {
                draft.make_blank(self.table, &inner, "");
            }
        });
    }

    fn row(self, path: &[usize], label: &str, can_go: bool) -> AnyView {
        let (node, path) = (self.node(path), path.to_vec());
        let is_wrapped = ["None", "Some"].contains(&&*node.text) && node.kind != Kind::Text;
        let control = match self.shape(&path) {
            _ if is_wrapped => leaves::field(self, &path, label, Shape::Any),
            Shape::Choice(words) => self.choice(&path, label, words),
            shape @ (Shape::List | Shape::Map | Shape::Record(_) | Shape::Tuple(_)) => {
                self.fold(&path, label, shape)
            }
            shape => leaves::field(self, &path, label, shape),
        };
        let place = format!("{path:?}");
        let remove = can_go.then(|| {
            let on_press = move || self.remove(&path);
            view! { <Button bare=true class="quiet" icon="ui.close" label=format!("Remove {label}") on_press /> }
        });
        view! { <div class="form-row" data-path=place><div class="form">{control}</div>{remove}</div> }.into_any()
    }

    fn remove(self, path: &[usize]) {
        if let Some((&last, parent)) = path.split_last() {
            self.reshape(parent, &|draft| {
                if let Some(parent) = draft.tables[self.table].edited.at_mut(parent) {
                    parent.children.remove(last);
                }
            });
        }
    }

    fn choice(self, path: &[usize], label: &str, words: &'static [&'static str]) -> AnyView {
        let (word, owned) = (self.node(path).text, path.to_vec());
        let picked = words.iter().position(|known| *known == word).unwrap_or(0);
        let on_pick = move |index: usize| {
            self.reshape(&owned, &|draft| {
                draft.make_blank(self.table, &owned, words[index])
            })
        };
        let payload = self.ask(|schema, root| schema.payload(root, path, &word));
        let inner = (payload != Shape::Tuple(0))
            .then(|| view! { <div class="form inner">{self.contents(path, payload)}</div> });
        let choices = words.iter().map(|word| (*word).to_owned()).collect();
        view! { <Select label=label.to_owned() choices picked on_pick />{inner} }.into_any()
    }

    /// Its contents are built when it is opened, as a table may hold thousands of values.
    fn fold(self, path: &[usize], label: &str, shape: Shape) -> AnyView {
        let is_within = |open: &Vec<usize>| open.starts_with(path);
        let was_left_open = self.unfolded.read_value().iter().any(is_within);
        let is_open = RwSignal::new(was_left_open || self.leads_to_editor(path));
        let (path, was_open) = (StoredValue::new(path.to_vec()), is_open.get_untracked());
        let toggle = move |event: web_sys::Event| {
            let now_open = event_target::<web_sys::Element>(&event).has_attribute("open");
            let mut unfolded = self.unfolded.write_value();
            match now_open {
                true => _ = unfolded.insert(path.get_value()),
                false => unfolded.retain(|open| !open.starts_with(&path.read_value())),
            }
            is_open.set(now_open);
        };
        let gist = move || {
            self.work.draft.track();
            format!(
                "{:.90}",
                self.node(&path.read_value()).line().replace('"', "")
            )
        };
        let inner = move |is_open: bool| {
            is_open
                .then(|| self.contents(&path.get_value(), shape))
                .into_any()
        };
        view! {
            <details open=was_open on:toggle=toggle>
                <summary><span class="field-label">{label.to_owned()}</span><small>{gist}</small></summary>
                <div class="form inner">{keyed(move || is_open.get(), inner)}</div>
            </details>
        }
        .into_any()
    }

    /// Whether it is the first of a list's entries that have an editor of their own, or that list.
    fn leads_to_editor(self, path: &[usize]) -> bool {
        let node = self.node(path);
        let first = match node.kind {
            Kind::List => node.children.into_iter().next(),
            _ => Some(node).filter(|_| path.last() == Some(&0)),
        };
        let screen = self.work.screen;
        first.is_some_and(|record| (screen.editor)(screen.game, RwSignal::new(record)).is_some())
    }

    fn contents(self, path: &[usize], shape: Shape) -> AnyView {
        let node = self.node(path);
        let editor = self
            .editor(path, &node)
            .filter(|_| matches!(shape, Shape::Record(_)));
        let edited_apart = editor.as_ref().map_or(&[][..], |editor| editor.fields);
        let mut rows = Vec::new();
        for (position, child) in node.children.iter().enumerate() {
            let key = child.key_text();
            // Other tables name an entry by its id.
            if edited_apart.contains(&key) || key == "id" && path.len() == 1 {
                continue;
            }
            let (label, can_go) = match shape {
                Shape::Record(_) => (
                    capitalised(&key.replace('_', " ")),
                    self.can_drop(path, key),
                ),
                Shape::Map => (key.to_owned(), true),
                _ => ((position + 1).to_string(), shape == Shape::List),
            };
            rows.push(self.row(&[path, &[position]].concat(), &label, can_go));
        }
        let adder = self.adder(path.to_vec(), &node, shape, edited_apart);
        view! { {editor.map(|editor| editor.view)}{rows}{adder} }.into_any()
    }

    /// A patch lays a record over ours field by field, so ours keep theirs, but for those in a list.
    fn can_drop(self, path: &[usize], field: &str) -> bool {
        let ours = self.work.draft.read_untracked().tables[self.table]
            .ours
            .clone();
        let is_listed = (0..path.len()).any(|length| {
            ours.at(&path[..length])
                .is_none_or(|node| node.kind == Kind::List)
        });
        let is_ours = !is_listed
            && ours
                .at(path)
                .is_some_and(|record| record.field(field).is_some());
        !is_ours && !self.ask(|schema, root| schema.needs(root, path, field))
    }

    fn adder(
        self,
        path: Vec<usize>,
        node: &Node,
        shape: Shape,
        edited_apart: &[&str],
    ) -> Option<AnyView> {
        let mut keys: Vec<Node> = match shape {
            Shape::List => {
                let on_press =
                    move || self.append(&path, self.node(&path).children.pop().unwrap_or_default());
                return Some(view! { <Button label="Add another" on_press /> }.into_any());
            }
            Shape::Record(fields) => fields.iter().map(|field| Node::word(field)).collect(),
            Shape::Map => match self.ask(|schema, root| schema.key_shape(root, &path)) {
                Shape::Choice(words) => words.iter().map(|word| Node::word(word)).collect(),
                Shape::Reference(kind) => self
                    .ids_of(kind)
                    .iter()
                    .map(|id| Node::quoted(id))
                    .collect(),
                _ => return Some(leaves::field(self, &path, "As text", Shape::Any)),
            },
            _ => return None,
        };
        keys.retain(|key| node.field(&key.text).is_none() && !edited_apart.contains(&&*key.text));
        keys.first()?;
        let names = keys.iter().map(|key| key.text.replace('_', " "));
        let choices = ["Choose…".to_owned()].into_iter().chain(names).collect();
        let on_pick = move |index: usize| {
            if let Some(key) = index.checked_sub(1).map(|index| keys[index].clone()) {
                self.append(&path, Node::default().keyed(key));
            }
        };
        Some(view! { <Select label="Add" choices picked=0 on_pick /> }.into_any())
    }

    /// The game's own tool for this record, if it has one.
    fn editor(self, path: &[usize], node: &Node) -> Option<Editor> {
        let (record, path) = (RwSignal::new(node.clone()), path.to_vec());
        let editor = (self.work.screen.editor)(self.work.screen.game, record)?;
        let fields = editor.fields;
        let keep = move |edited: &Node, _: Option<&Node>, _: Option<()>| {
            self.change(&path, &|node| {
                for field in fields {
                    match edited.field(field) {
                        Some(value) => node.set_field(field, value.clone()),
                        None => node.children.retain(|child| child.key_text() != *field),
                    }
                }
            });
        };
        Effect::watch(move || record.get(), keep, false);
        Some(editor)
    }
}
