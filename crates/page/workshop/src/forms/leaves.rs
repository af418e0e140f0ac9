//! The fields of a form that hold one value.

use leptos::prelude::*;
use tables::{Kind, Node, Shape};
use ui::Switch;

use super::form::Form;
use crate::parts::{Select, TextField, reader};

pub fn field(form: Form, path: &[usize], label: &str, shape: Shape) -> AnyView {
    let (node, path, label) = (form.node(path), path.to_vec(), label.to_owned());
    let shown = RwSignal::new(if shape == Shape::Any {
        node.line()
    } else {
        node.text
    });
    let put = move |text: &str| {
        let value = read(text, shape)?;
        form.change(&path, &|node| {
            *node = Node {
                key: node.key.take(),
                ..value.clone()
            };
        });
        shown.set(text.to_owned());
        Ok::<(), String>(())
    };
    match shape {
        Shape::Flag => {
            let on = Signal::derive(move || shown.get() == "true");
            view! { <Switch label on on_switch=move |on| _ = put(&on.to_string()) /> }.into_any()
        }
        Shape::Reference(kind) => {
            let mut choices = form.ids_of(kind);
            let known = choices.iter().position(|id| *id == shown.get_untracked());
            let picked = known.unwrap_or(choices.len());
            choices.extend(known.is_none().then(|| shown.get_untracked()));
            let ids = choices.clone();
            view! { <Select label choices picked on_pick=move |index: usize| _ = put(&ids[index]) /> }.into_any()
        }
        _ => view! { <TextField label value=shown reader=reader(put) /> }.into_any(),
    }
}

fn read(text: &str, shape: Shape) -> Result<Node, String> {
    let word = text.trim();
    let fits = match shape {
        Shape::Text | Shape::Reference(_) => return Ok(Node::quoted(text)),
        Shape::Any => return tables::parse(text).map_err(|fault| fault.cause),
        Shape::Letter if text.chars().count() == 1 => return Ok(Node::new(Kind::Letter, text)),
        Shape::Whole { least, most } => word
            .parse()
            .is_ok_and(|number| (least..=most).contains(&number)),
        Shape::Fraction => word.parse().is_ok_and(f64::is_finite),
        _ => shape == Shape::Flag,
    };
    fits.then(|| Node::word(word))
        .ok_or_else(|| format!("expected {shape}"))
}
