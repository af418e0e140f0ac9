//! From a tree to RON text.

use std::fmt::{self, Write};

use crate::node::{Kind, Node};

const WIDTH: usize = 110;
const INDENT: usize = 4;

impl Node {
    /// Without a blank. Packs are hashed in this form, so it never changes.
    pub fn compact(&self) -> String {
        let mut text = String::new();
        self.write_line(&mut text, "");
        text
    }

    /// On one line, but for the breaks in its texts.
    pub fn line(&self) -> String {
        let mut text = String::new();
        self.write_line(&mut text, " ");
        text
    }

    fn brackets(&self) -> (&'static str, &'static str) {
        match self.kind {
            Kind::Word | Kind::Probe => ("", ""),
            Kind::Text => ("\"", "\""),
            Kind::Letter => ("'", "'"),
            Kind::List => ("[", "]"),
            Kind::Map => ("{", "}"),
            Kind::Group => ("(", ")"),
        }
    }

    fn write_line(&self, out: &mut String, gap: &str) {
        let (open, close) = self.brackets();
        if let Kind::Text | Kind::Letter = self.kind {
            let escaped = self.text.replace('\\', "\\\\");
            *out += &[open, &escaped.replace(open, &format!("\\{open}")), close].concat();
            return;
        }
        *out += &self.text;
        *out += open;
        for (position, child) in self.children.iter().enumerate() {
            if position > 0 {
                *out += ",";
                *out += gap;
            }
            if let Some(key) = &child.key {
                key.write_line(out, gap);
                *out += ":";
                *out += gap;
            }
            child.write_line(out, gap);
        }
        *out += close;
    }

    fn write_indented(&self, out: &mut fmt::Formatter<'_>, indent: usize) -> fmt::Result {
        let (line, inner) = (self.line(), indent + INDENT);
        let (open, close) = self.brackets();
        if self.kind == Kind::Text && line.contains('\n') {
            out.write_char('"')?;
            for row in line[1..line.len() - 1].lines() {
                write!(out, "\n{:inner$}{row}", "")?;
            }
        } else if self.children.is_empty() || indent + line.len() <= WIDTH && !line.contains('\n') {
            return out.write_str(&line);
        } else {
            write!(out, "{}{open}", self.text)?;
            for child in &self.children {
                write!(out, "\n{:inner$}", "")?;
                if let Some(key) = &child.key {
                    write!(out, "{}: ", key.line())?;
                }
                child.write_indented(out, inner)?;
                out.write_char(',')?;
            }
        }
        write!(out, "\n{:indent$}{close}", "")
    }
}

/// Laid out for people. Its texts are indented, so it reads back the same only once it is [tidied](Node::tidy).
impl fmt::Display for Node {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_indented(out, 0)
    }
}
