//! The arguments that several commands share.

use std::convert::Infallible;
use std::hash::{BuildHasher, RandomState};
use std::sync::OnceLock;

use engine::{AnyGame, BadOptions, OptionSpec, Options, Seed};
use packs::Examined;
use rayon::{ThreadPool, ThreadPoolBuilder};
use server::store::StoreAddress;

use crate::exit::Usage;
use crate::pack_files;

#[derive(clap::Args)]
pub struct EditionArgs {
    #[arg(help = game_help(), long_help = long_game_help(), required = true)]
    game: Option<String>,
    /// The edition of the game's rules [default: the newest]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rules: Option<String>,
    #[command(flatten)]
    pub pack: PackArgs,
}

impl EditionArgs {
    /// Only `play --resume` may go without.
    pub fn is_named(&self) -> bool {
        self.game.is_some()
    }

    pub fn game(&self) -> anyhow::Result<&'static dyn AnyGame> {
        let plain = self.plain()?;
        let Some(Examined { game, .. }) = self.pack.open()? else {
            return Ok(plain);
        };
        let (id, rules) = (game.about().id, game.rules());
        if id != plain.about().id || self.rules.is_some() && rules != plain.rules() {
            return Err(Usage(format!("that pack is for `{id}`, with rules {rules}")).into());
        }
        Ok(*game)
    }

    fn plain(&self) -> Result<&'static dyn AnyGame, BadOptions> {
        let newest = catalog::find(self.game.as_deref().unwrap_or_default())?;
        let Some(asked) = &self.rules else {
            return Ok(newest);
        };
        let rules = asked.trim().parse().ok();
        let found = rules.and_then(|rules| newest.under(rules).ok());
        found.ok_or_else(|| {
            let editions = newest.editions().into_iter();
            let numbers: Vec<_> = editions.map(|game| game.rules().to_string()).collect();
            BadOptions::unknown("rules", asked, numbers.iter().map(String::as_str))
        })
    }
}

#[derive(clap::Args)]
pub struct GameArgs {
    #[command(flatten)]
    pub edition: EditionArgs,
    /// Set one of the edition's options; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<String>,
    /// The same as --set difficulty=LEVEL
    #[arg(long, value_name = "LEVEL")]
    difficulty: Option<String>,
}

impl GameArgs {
    pub fn game(&self) -> anyhow::Result<&'static dyn AnyGame> {
        self.edition.game()
    }

    /// The options as set, with the defaults filled in.
    pub fn options(&self) -> anyhow::Result<Options> {
        let edition = self.game()?.edition();
        let mut options = Options::default();
        for setting in &self.settings {
            let Some((key, value)) = setting.split_once('=') else {
                let keys: Vec<&str> = edition.options.iter().map(|spec| spec.key).collect();
                let keys = keys.join(", ");
                let cause =
                    format!("`--set {setting}` is not KEY=VALUE; choose a key from: {keys}");
                return Err(Usage(cause).into());
            };
            options.set(key, value);
        }
        if let Some(level) = &self.difficulty {
            options.set(OptionSpec::DIFFICULTY.key, level);
        }
        Ok(options.resolve(edition)?)
    }
}

#[derive(clap::Args)]
pub struct PackArgs {
    /// A pack to lay over the game: its folder, its file or a link that holds it
    #[arg(long, value_name = "DIR|FILE", global = true)]
    pack: Option<String>,
    #[arg(skip)]
    opened: OnceLock<Examined>,
}

impl PackArgs {
    /// From then on, records that name the pack open.
    pub fn open(&self) -> anyhow::Result<Option<&Examined>> {
        if let (Some(source), None) = (&self.pack, self.opened.get()) {
            let examined = pack_files::open(source)?;
            self.opened.get_or_init(|| examined);
        }
        Ok(self.opened.get())
    }
}

#[derive(clap::Args)]
pub struct ThreadArgs {
    /// How many threads to work on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadArgs {
    pub fn pool(&self) -> anyhow::Result<ThreadPool> {
        let threads = self.threads.map_or(0, usize::from);
        Ok(ThreadPoolBuilder::new().num_threads(threads).build()?)
    }
}

#[derive(clap::Args)]
pub struct StoreArgs {
    /// Where the leaderboards are kept [default: SQLite, in the user's data folder]
    #[arg(long, value_name = "sqlite:PATH|redis://…", global = true)]
    #[arg(env = "UNDERCROFT_STORE", hide_env_values = true)]
    store: Option<String>,
}

impl StoreArgs {
    /// Read here rather than by clap, whose errors would quote a password.
    pub fn named(&self) -> Result<Option<StoreAddress>, Usage> {
        let parsed = self.store.as_deref().map(str::parse).transpose();
        parsed.map_err(|cause| Usage(format!("bad value for `--store`: {cause}")))
    }

    pub fn named_or_default(&self) -> anyhow::Result<StoreAddress> {
        Ok(self
            .named()?
            .map_or_else(StoreAddress::in_data_folder, Ok)?)
    }
}

pub fn random_seed() -> Seed {
    Seed::short(RandomState::new().hash_one(()))
}

/// For `value_parser`. Any text is a seed.
pub fn seed(text: &str) -> Result<Seed, Infallible> {
    Ok(Seed::from_text(text))
}

/// For `value_parser`: how many of something.
pub fn count(text: &str) -> Result<u64, &'static str> {
    let count = text.trim().parse().ok().filter(|count| *count > 0);
    count.ok_or("give a whole number, 1 or more")
}

fn game_help() -> String {
    let ids: Vec<&str> = catalog::GAMES.iter().map(|game| game.about().id).collect();
    format!("The game: {}", ids.join(", "))
}

fn long_game_help() -> String {
    let mut lines =
        vec!["The game, with its options for --set (default first) and its bots:".to_owned()];
    for game in catalog::GAMES {
        let about = game.about();
        lines.push(format!("\n{}: {}", about.id, about.tagline));
        for edition in game.editions().into_iter().rev() {
            let options = edition.edition().options.iter().map(option_help);
            lines.push(format!("  with --rules {}:", edition.rules()));
            lines.extend(options);
        }
        let bots: Vec<&str> = game.bots().into_iter().map(|(name, _)| name).collect();
        lines.push(format!("  bots: {}", bots.join(", ")));
    }
    lines.join("\n")
}

fn option_help(spec: &OptionSpec) -> String {
    let mut values: Vec<String> = spec
        .kind
        .choices()
        .iter()
        .map(ToString::to_string)
        .collect();
    values.retain(|value| value != spec.default);
    if !spec.default.is_empty() {
        values.insert(0, spec.default.to_owned());
    }
    if spec.kind.takes_text() {
        values.push(format!("TEXT ({})", spec.label));
    }
    let values = values.join("|");
    format!("    {}={values}", spec.key)
}
