//! One module for each command. Each has its `Args`, with their help, and a `run`.

mod art;
mod boards;
mod check;
mod codex;
mod contest;
mod export;
mod manual;
mod odds;
mod pack;
mod play;
mod replay;
mod review;
mod schema;
mod scores;
mod serve;
mod show;
mod sim;
mod solve;
mod sound;

use std::io::Write;

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(Box<serve::Args>),
    Export(export::Args),
    Scores(scores::Args),
    Contest(contest::Args),
    Play(play::Args),
    Sim(sim::Args),
    Replay(replay::Args),
    Review(review::Args),
    Show(show::Args),
    Codex(codex::Args),
    Schema(schema::Args),
    Check(check::Args),
    Pack(pack::Args),
    Solve(solve::Args),
    Boards(boards::Args),
    Odds(odds::Args),
    Art(art::Args),
    Sound(sound::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

impl Command {
    /// `out` is standard output, buffered: a command that waits must flush it first.
    pub fn run(self, out: &mut dyn Write) -> anyhow::Result<()> {
        match self {
            Self::Serve(args) => serve::run(*args, out),
            Self::Export(args) => export::run(args, out),
            Self::Scores(args) => scores::run(args, out),
            Self::Contest(args) => contest::run(args, out),
            Self::Play(args) => play::run(args, out),
            Self::Sim(args) => sim::run(args, out),
            Self::Replay(args) => replay::run(args, out),
            Self::Review(args) => review::run(args, out),
            Self::Show(args) => show::run(args, out),
            Self::Codex(args) => codex::run(args, out),
            Self::Schema(args) => schema::run(args, out),
            Self::Check(args) => check::run(args, out),
            Self::Pack(args) => pack::run(args, out),
            Self::Solve(args) => solve::run(args, out),
            Self::Boards(args) => boards::run(args, out),
            Self::Odds(args) => odds::run(args, out),
            Self::Art(args) => art::run(args, out),
            Self::Sound(args) => sound::run(args, out),
            Self::Completions(args) => manual::completions(args, out),
            Self::Man(args) => manual::man(args, out),
        }
    }
}
