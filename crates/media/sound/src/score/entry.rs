//! Writes a score as the table entry that it was read from.

use std::fmt;

use super::{Control, Part, Score, Voice};
use crate::{Pattern, quoted, write_fields};

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            formatter,
            "(\n    id: {},\n    tempo: {},",
            quoted(&self.id),
            self.tempo
        )?;
        writeln!(formatter, "    gain: {},", self.gain)?;
        if !self.form.is_empty() {
            let sections: Vec<_> = self
                .form
                .iter()
                .map(|(name, length)| format!("({}, {length})", quoted(name)))
                .collect();
            writeln!(formatter, "    form: [{}],", sections.join(", "))?;
        }
        writeln!(formatter, "    voices: [")?;
        for voice in &self.voices {
            write!(formatter, "        (\n            ")?;
            write_fields(formatter, &settings(voice), "            ")?;
            writeln!(formatter, ",")?;
            write_notes(formatter, &voice.parts)?;
            writeln!(formatter, "        ),")?;
        }
        write!(formatter, "    ],\n),")
    }
}

fn settings(voice: &Voice) -> Vec<String> {
    let mut fields = vec![format!("name: {}", quoted(&voice.name))];
    fields.extend(
        voice
            .wave
            .iter()
            .map(|wave| format!("wave: {}", quoted(wave.source()))),
    );
    fields.extend(voice.controls.iter().map(|(knob, control)| match control {
        Control::Pattern(pattern) => format!("{}: {}", knob.name(), quoted(pattern.source())),
        _ => format!("{}: {control}", knob.name()),
    }));
    fields.extend(
        voice
            .danger
            .map(|(silent, full)| format!("danger: ({silent}, {full})")),
    );
    fields
}

fn write_notes(formatter: &mut fmt::Formatter, parts: &[Part]) -> fmt::Result {
    const INDENT: &str = "            ";
    if let [Part { sections, notes }] = parts
        && sections.is_empty()
    {
        return writeln!(formatter, "{INDENT}notes: {},", indented(notes, INDENT));
    }
    writeln!(formatter, "{INDENT}notes: {{")?;
    let deeper = format!("{INDENT}    ");
    for Part { sections, notes } in parts {
        let key = quoted(&sections.join(" "));
        writeln!(formatter, "{deeper}{key}: {},", indented(notes, &deeper))?;
    }
    writeln!(formatter, "{INDENT}}},")
}

/// A pattern in quotes, its later lines set in from `indent`, but for one that closes it.
fn indented(notes: &Pattern, indent: &str) -> String {
    let lines = quoted(notes.source()).replace('\n', &format!("\n{indent}    "));
    lines.replace(&format!("\n{indent}    >"), &format!("\n{indent}>"))
}
