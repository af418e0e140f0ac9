//! The list of games, and the parts of the catalog and the page that are written from it.
//!
//! Cargo reads dependencies only from manifests, so no build script could do this.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::process::root;

const LIST: &str = "crates/games.txt";
const START: &str = "Written from crates/games.txt by `cargo xtask games`.";
const END: &str = "End of the written part.";
/// It stands first in the page, behind the great gate, and needs the other games' sprites.
const CAMPAIGN: &str = "descent";
/// It is made in the campaign's crates, and stands last.
const DAILY: &str = "five";

/// A file, and the lines between its marks.
struct Part {
    file: &'static str,
    lines: Vec<String>,
}

pub fn list() -> Result<Vec<String>> {
    let text = fs::read_to_string(root().join(LIST)).context(LIST)?;
    let lines = text.lines().map(str::trim);
    let games = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    Ok(games.map(str::to_owned).collect())
}

pub fn write() -> Result<()> {
    for part in parts()? {
        let (now, wanted) = part.texts()?;
        if now != wanted {
            fs::write(root().join(part.file), wanted).context(part.file)?;
        }
    }
    // This adds a new game to the lock file.
    crate::process::output(&mut crate::process::command("cargo tree --depth 0"))?;
    Ok(())
}

pub fn check() -> Result<()> {
    for part in parts()? {
        let (now, wanted) = part.texts()?;
        let file = part.file;
        ensure!(
            now == wanted,
            "{file} differs from {LIST}. Run: cargo xtask games"
        );
    }
    Ok(())
}

fn parts() -> Result<[Part; 4]> {
    let games = list()?;
    for game in &games {
        let folder = root().join("crates/games").join(game);
        ensure!(
            folder.is_dir(),
            "{LIST} names `{game}`, which has no folder in crates/games"
        );
    }
    let mut in_page = games.clone();
    in_page.sort_by_key(|game| game != CAMPAIGN);
    Ok([
        Part {
            file: "crates/core/catalog/Cargo.toml",
            lines: games.iter().map(|game| rules_dependency(game)).collect(),
        },
        Part {
            file: "crates/core/catalog/src/games.rs",
            lines: with_daily(&games).map(catalog_entry).collect(),
        },
        Part {
            file: "crates/page/web/Cargo.toml",
            lines: page_manifest(&games),
        },
        Part {
            file: "crates/page/web/src/screens.rs",
            lines: with_daily(&in_page).flat_map(screen_entry).collect(),
        },
    ])
}

fn rules_dependency(game: &str) -> String {
    let version = env!("CARGO_PKG_VERSION");
    let path = format!("../../games/{game}/rules");
    format!(
        r#"{game} = {{ package = "undercroft-{game}", path = "{path}", version = "{version}" }}"#
    )
}

/// Each game's folder, and its id.
fn with_daily(games: &[String]) -> impl Iterator<Item = (&str, &str)> {
    let own = games.iter().map(|game| (game.as_str(), game.as_str()));
    own.chain([(CAMPAIGN, DAILY)])
}

fn catalog_entry((folder, game): (&str, &str)) -> String {
    format!("    Edition::<{folder}::{}>::newest(),", type_name(game))
}

/// The end of `[dependencies]`, and the start of `[features]`.
fn page_manifest(games: &[String]) -> Vec<String> {
    let mut lines = Vec::new();
    for game in games {
        let source =
            format!(r#"package = "undercroft-{game}-screen", path = "../../games/{game}/screen""#);
        lines.push(format!("{game}-screen = {{ {source}, optional = true }}"));
    }
    lines.push("\n[features]".to_owned());
    for game in games {
        let mut enabled = vec![format!("dep:{game}-screen")];
        if game == CAMPAIGN {
            enabled.extend(games.iter().filter(|other| *other != game).cloned());
        }
        lines.push(format!("{game} = {enabled:?}"));
    }
    lines.push(format!("games = {games:?}"));
    lines
}

fn screen_entry((folder, game): (&str, &str)) -> [String; 2] {
    let screen = format!("{folder}_screen::{}Screen", type_name(game));
    [
        format!(r#"    #[cfg(feature = "{folder}")]"#),
        format!("    ScreenEntry::of::<{screen}>(),"),
    ]
}

fn type_name(game: &str) -> String {
    let (first, rest) = game.split_at(1);
    first.to_uppercase() + rest
}

impl Part {
    /// The file as it is, and as it should be.
    fn texts(&self) -> Result<(String, String)> {
        let now = fs::read_to_string(root().join(self.file)).context(self.file)?;
        let lines: Vec<&str> = now.lines().collect();
        let find = |mark: &str| {
            let found = lines.iter().position(|line| line.ends_with(mark));
            found.with_context(|| format!("{} has lost its line `{mark}`", self.file))
        };
        let mut wanted = lines[..=find(START)?].to_vec();
        wanted.extend(self.lines.iter().map(String::as_str));
        wanted.extend(&lines[find(END)?..]);
        Ok((lines.join("\n") + "\n", wanted.join("\n") + "\n"))
    }
}
