//! Somebody else's bot: a process for each run, which reads turns and writes actions.

use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use engine::AnyRun;
use engine::lean::Detail;
use engine::sim::{ACTION_CAP, STUCK, Summary};

use super::request::{self, Rejected};
use super::session::Session;
use crate::input::{BadLine, Lines};

/// How long a bot has to end by itself once its run is over.
const PARTING: Duration = Duration::from_millis(500);
const LOOK_AGAIN: Duration = Duration::from_millis(1);

pub struct Program {
    pub command: String,
    pub detail: Detail,
    /// For each answer.
    pub patience: Duration,
}

/// Its words are the run's ending.
#[derive(Debug, thiserror::Error)]
enum Lapse {
    #[error("bot crashed: {0}")]
    Crashed(String),
    #[error("bot stalled: no answer in {0:?}")]
    Stalled(Duration),
    #[error("bot talked nonsense: {0}")]
    Nonsense(&'static str),
    #[error("{STUCK}")]
    Endless,
}

impl Program {
    /// Gives the run back as it ended. A bot that lapses gives it up.
    pub fn play(&self, run: Box<dyn AnyRun>) -> Result<(Box<dyn AnyRun>, Summary)> {
        let mut session = Session::new(run, None)?;
        let mut process = Process::start(&self.command)?;
        let played = self.converse(&mut session, &mut process);
        let mut run = session.run().duplicate();
        let Err(lapse) = played else {
            process.part_with(session.take_turn(self.detail));
            let cause = run.outcome().map(|outcome| outcome.cause.clone());
            let summary = Summary::of(&*run, cause.unwrap_or_default());
            return Ok((run, summary));
        };
        run.give_up(session.now())?;
        let summary = Summary {
            won: false,
            stuck: matches!(lapse, Lapse::Endless),
            ..Summary::of(&*run, lapse.to_string())
        };
        Ok((run, summary))
    }

    fn converse(&self, session: &mut Session, process: &mut Process) -> Result<(), Lapse> {
        for _ in 0..ACTION_CAP {
            let answer = process.ask(session.take_turn(self.detail), self.patience)?;
            let obeyed = request::parse(answer).and_then(|asked| request::obey(session, &asked));
            obeyed.map_err(|rejected| match rejected {
                Rejected::Line(_) | Rejected::Json(_) => Lapse::Nonsense("not a line of JSON"),
                Rejected::Unlisted => Lapse::Nonsense("not one of the actions"),
                Rejected::Time | Rejected::Refused(_) => Lapse::Nonsense("an impossible time"),
            })?;
            if session.run().outcome().is_some() {
                return Ok(());
            }
        }
        Err(Lapse::Endless)
    }
}

/// Dropping it ends the process, and all that it has started.
struct Process {
    child: Child,
    turns: Option<Sender<String>>,
    answers: Receiver<Result<String, BadLine>>,
}

impl Process {
    /// Each pipe has a thread, as a bot that neither reads nor writes must not hold up the rest.
    fn start(command: &str) -> Result<Self> {
        let mut shell = shell(command);
        let started = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = started.context("cannot start a shell for the bot")?;
        let mut input = child.stdin.take().context("the bot has no input")?;
        let output = child.stdout.take().context("the bot has no output")?;
        let (turns, to_write) = mpsc::channel::<String>();
        let (answer, answers) = mpsc::sync_channel(1);
        let (written, may_read) = mpsc::channel();
        thread::spawn(move || {
            for turn in to_write {
                // A bot that has closed its input may still have answered.
                input.write_all((turn + "\n").as_bytes()).ok();
                written.send(()).ok();
            }
        });
        thread::spawn(move || {
            let lines = Lines::new(Box::new(BufReader::new(output))).map_while(Result::ok);
            let mut spoken = lines.filter(|line| !line.as_ref().is_ok_and(String::is_empty));
            while may_read.recv().is_ok()
                && let Some(line) = spoken.next()
            {
                answer.send(line).ok();
            }
        });
        Ok(Self {
            child,
            turns: Some(turns),
            answers,
        })
    }

    fn ask(&mut self, turn: String, patience: Duration) -> Result<Result<String, BadLine>, Lapse> {
        self.tell(turn);
        match self.answers.recv_timeout(patience) {
            Ok(answer) => Ok(answer),
            Err(RecvTimeoutError::Timeout) => Err(Lapse::Stalled(patience)),
            Err(RecvTimeoutError::Disconnected) => Err(Lapse::Crashed(self.await_exit())),
        }
    }

    fn tell(&self, turn: String) {
        if let Some(turns) = &self.turns {
            turns.send(turn).ok();
        }
    }

    fn part_with(mut self, last_turn: String) {
        self.tell(last_turn);
        self.await_exit();
    }

    /// Closes its input, and says how it ended.
    fn await_exit(&mut self) -> String {
        self.turns = None;
        let began = Instant::now();
        while began.elapsed() < PARTING {
            if let Ok(Some(status)) = self.child.try_wait() {
                return status.to_string();
            }
            thread::sleep(LOOK_AGAIN);
        }
        "it closed its output".to_owned()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            kill_process_group(Pid::from_child(&self.child), Signal::KILL).ok();
        }
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[cfg(unix)]
fn shell(command: &str) -> Command {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).process_group(0);
    shell
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut shell = Command::new("cmd");
    shell.arg("/C").raw_arg(command);
    shell
}
