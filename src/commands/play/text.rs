//! Play for people: the view as text, typed actions, and a real clock.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use engine::{AnyRun, CodexEntry, Millis};

use super::{Opener, typed};
use crate::gym::Session;
use crate::input::{BadLine, Lines};
use crate::runs;

const WIDTH: usize = 80;

const HOW_TO_TYPE: &str = "\
Type an action, the starts of its words, or the key in [brackets]; then Enter.
  actions   list every action
  explore   in Crypt and Cards, walk on until something turns up (or `x`)
  look      show the game again
  help      show this
  quit      leave without ending the run (`give up` ends it)";

/// What comes while the prompt waits.
enum Heard {
    Line(Result<String, BadLine>),
    Deadline,
    End,
}

pub(super) fn play(session: &mut Session, open: impl Opener, out: &mut dyn Write) -> Result<()> {
    let at_keyboard = io::stdin().is_terminal();
    let prompt = Prompt::start(open, session.run().log().millis());
    writeln!(out, "{}", runs::title(session.run()))?;
    write_rules_in_force(session.run(), out)?;
    writeln!(out, "Type `help` for the rules, or `quit` to leave.")?;
    write_turn(session, prompt.now(), out)?;

    while session.run().outcome().is_none() {
        if at_keyboard {
            // Ctrl-C then loses nothing.
            session.save()?;
        }
        write!(out, "> ")?;
        out.flush()?;
        let heard = prompt.listen(session.run().deadline())?;
        if !at_keyboard || !matches!(heard, Heard::Line(_)) {
            writeln!(out)?;
        }
        match heard {
            Heard::End => break,
            Heard::Line(Ok(line)) if is_any_of(&line, &["quit", "exit"]) => break,
            Heard::Line(Ok(line)) => obey(session, &line, prompt.now(), out)?,
            Heard::Line(Err(bad)) => writeln!(out, "Nothing was done: {bad}.")?,
            Heard::Deadline if session.pass_time(prompt.now()) => {
                write_turn(session, prompt.now(), out)?
            }
            // Not even time can act in a run that is as long as a run can be.
            Heard::Deadline => break,
        }
    }
    session.save()?;
    write_farewell(session, out)
}

/// A run's locks, or its challenge.
fn write_rules_in_force(run: &dyn AnyRun, out: &mut dyn Write) -> Result<()> {
    let options = run.options();
    if options.locks() > 0 || options.challenge().is_some() {
        let codex = catalog::game_of(run)?.codex();
        for rule in CodexEntry::in_force(codex, options) {
            writeln!(out, "{}: {}", rule.name, rule.text)?;
        }
    }
    Ok(())
}

fn obey(session: &mut Session, line: &str, now: Millis, out: &mut dyn Write) -> Result<()> {
    let run = session.run();
    match line.to_lowercase().as_str() {
        "" => {}
        "help" | "?" => write_help(run, out)?,
        "look" => write_turn(session, now, out)?,
        "explore" => explore(session, now, out)?,
        "x" if run.explore().is_ok() => explore(session, now, out)?,
        "actions" => write_list(&typed::in_full(run, &run.choices()), out)?,
        _ => match typed::understand(run, line).map(|encoded| session.act(now, &encoded)) {
            Ok(Ok(())) => write_turn(session, now, out)?,
            Ok(Err(refused)) => writeln!(out, "{refused}")?,
            Err(not_understood) => writeln!(out, "{not_understood}")?,
        },
    }
    Ok(())
}

fn explore(session: &mut Session, now: Millis, out: &mut dyn Write) -> Result<()> {
    match session.run().explore() {
        Ok(steps) => {
            for step in steps {
                session.act(now, &step)?;
            }
            Ok(write_turn(session, now, out)?)
        }
        Err(cause) => Ok(writeln!(out, "{cause}")?),
    }
}

fn is_any_of(line: &str, words: &[&str]) -> bool {
    words.iter().any(|word| line.eq_ignore_ascii_case(word))
}

fn write_turn(session: &mut Session, now: Millis, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{}\n", session.run().view_text().trim_end())?;
    for sentence in session.take_news() {
        writeln!(out, "* {sentence}")?;
    }
    let run = session.run();
    if let Some(deadline) = run.deadline() {
        let left = engine::text::clock(deadline.saturating_sub(now));
        writeln!(out, "The clock is running: {left} left.")?;
    }
    match run.outcome() {
        Some(_) => Ok(()),
        None => {
            let mut actions = typed::in_brief(run, &run.choices());
            if run.explore().is_ok() {
                actions.insert(0, "explore [x]".to_owned());
            }
            write_list(&actions, out)
        }
    }
}

fn write_help(run: &dyn AnyRun, out: &mut dyn Write) -> io::Result<()> {
    for topic in run.edition().help {
        writeln!(out, "{}", topic.title)?;
        write_wrapped("  ", topic.text.split_whitespace(), " ", out)?;
    }
    writeln!(out, "\n{HOW_TO_TYPE}\n")?;
    write_list(&typed::in_brief(run, &run.choices()), out)
}

fn write_list(actions: &[String], out: &mut dyn Write) -> io::Result<()> {
    write_wrapped("Actions: ", actions.iter().map(String::as_str), ", ", out)
}

/// Breaks lines only between pieces, and indents later lines as far as `lead` reaches.
fn write_wrapped<'a>(
    lead: &str,
    pieces: impl Iterator<Item = &'a str>,
    separator: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut line = lead.to_owned();
    for (index, piece) in pieces.enumerate() {
        if index > 0 {
            line += separator;
            if line.chars().count() + piece.chars().count() >= WIDTH {
                writeln!(out, "{}", line.trim_end())?;
                line = " ".repeat(lead.len());
            }
        }
        line += piece;
    }
    writeln!(out, "{line}")
}

fn write_farewell(session: &Session, out: &mut dyn Write) -> Result<()> {
    let run = session.run();
    writeln!(out, "{}", runs::summary(run))?;
    match (session.record_path(), run.outcome()) {
        (Some(path), Some(_)) => writeln!(out, "The record is in {}.", path.display())?,
        (Some(path), None) => {
            writeln!(
                out,
                "To carry on: undercroft play --resume {}",
                path.display()
            )?;
        }
        (None, _) => writeln!(
            out,
            "Its code, for `replay` or `--resume`:\n{}",
            run.record().to_code()
        )?,
    }
    Ok(())
}

/// The player's lines, and the play time at which they come.
struct Prompt {
    lines: Receiver<io::Result<Result<String, BadLine>>>,
    opened: Instant,
    played_before: Millis,
}

impl Prompt {
    /// Reads on a thread of its own, so that a deadline can interrupt the wait.
    fn start(open: impl Opener, played_before: Millis) -> Self {
        let (sender, lines) = mpsc::sync_channel(1);
        thread::spawn(move || match open() {
            Ok(text) => Lines::new(text).try_for_each(|line| sender.send(line)),
            Err(error) => sender.send(Err(error)),
        });
        Self {
            lines,
            opened: Instant::now(),
            played_before,
        }
    }

    fn now(&self) -> Millis {
        let elapsed = self.opened.elapsed().as_millis().try_into();
        self.played_before
            .saturating_add(elapsed.unwrap_or(Millis::MAX))
    }

    fn listen(&self, deadline: Option<Millis>) -> io::Result<Heard> {
        let left =
            |deadline: Millis| Duration::from_millis(deadline.saturating_sub(self.now()).into());
        let wait = deadline.map_or(Duration::MAX, left);
        match self.lines.recv_timeout(wait) {
            Ok(line) => line.map(Heard::Line),
            Err(RecvTimeoutError::Timeout) => Ok(Heard::Deadline),
            Err(RecvTimeoutError::Disconnected) => Ok(Heard::End),
        }
    }
}
