//! A program's statements: which of them play, and which give names.

use super::layer::Layer;
use super::reader::{Reader, Value, check_voices};
use super::remark::Remark;
use super::tokens::{Kind, Token, split};

pub struct Read {
    pub tempo: f32,
    pub layers: Vec<Layer>,
    pub remarks: Vec<Remark>,
}

/// As in Strudel, every labelled pattern plays, or with none, the last one.
pub fn read(tokens: &[Token]) -> Result<Read, Remark> {
    let mut reader = Reader::new();
    let (mut labelled, mut last) = (None::<Vec<Layer>>, Vec::new());
    for statement in statements(tokens) {
        let kinds: Vec<&Kind> = statement.iter().take(3).map(|token| &token.kind).collect();
        match kinds[..] {
            [Kind::Word(label), Kind::Sign(':'), ..] => {
                let playing = labelled.get_or_insert_default();
                playing.extend(voices_of(&mut reader, label, &statement[2..])?);
                check_voices(playing, statement[0].line)?;
            }
            [Kind::Word(_), Kind::Word(name), Kind::Sign('=')] => {
                let value = reader.value(&statement[3..])?;
                reader.names.insert(name.clone(), value);
            }
            _ => {
                if let Value::Layers(layers) = reader.value(statement)? {
                    last = layers;
                }
            }
        }
    }
    Ok(Read {
        tempo: reader.tempo,
        layers: labelled.unwrap_or(last),
        remarks: reader.remarks,
    })
}

/// One ends at a semicolon, or where a word starts a line and no sign before it asks for more.
fn statements(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    let goes_on = |before: &Token, next: &Token| {
        let may_start = matches!(next.kind, Kind::Word(_) | Kind::Text(_));
        !next.starts_line || !may_start || matches!(before.kind, Kind::Sign(_))
    };
    split(tokens, ';')
        .into_iter()
        .flat_map(move |part| part.chunk_by(goes_on))
}

fn voices_of(reader: &mut Reader, label: &str, tokens: &[Token]) -> Result<Vec<Layer>, Remark> {
    let is_muted = label.starts_with('_') || label.ends_with('_');
    let mut layers = if is_muted {
        Vec::new()
    } else {
        reader.layers(tokens)?
    };
    for layer in &mut layers {
        layer.label = Some(label.replace('$', "")).filter(|name| !name.is_empty());
    }
    Ok(layers)
}
