//! Drawing the title screen, which is plain HTML.

use std::path::Path;

use anyhow::{Context, Result};
use art::{Palette, Sheet};
use data_encoding::BASE64;

use crate::sources::text;

pub struct Title {
    /// The variables that `title.css` uses.
    pub style: String,
    pub logo: String,
    pub gates: String,
}

/// Each game in `crates/games.txt` gets a link, with its sprite `GAME.emblem`.
pub fn draw(root: &Path, sheet: &Sheet) -> Result<Title> {
    let palette = Palette::default();
    let svg = |id: &str| {
        let sprite = sheet
            .get(id)
            .with_context(|| format!("the title needs the sprite `{id}`"));
        sprite.map(|sprite| sprite.svg(0, &palette))
    };
    let mut gates = String::new();
    let games = text(&root.join("crates/games.txt"))?;
    for id in games
        .lines()
        .map(str::trim)
        .filter(|line| line.starts_with(char::is_alphabetic))
    {
        let (emblem, name) = (
            svg(&format!("{id}.emblem"))?,
            id[..1].to_uppercase() + &id[1..],
        );
        gates += &format!(r##"<a id="/{id}" href="#/{id}">{emblem}{name}</a>"##);
    }
    let (colours, wall) = (
        palette.css_variables(),
        BASE64.encode(svg("ui.wall")?.as_bytes()),
    );
    Ok(Title {
        style: format!("html{{--title-wall:url(data:image/svg+xml;base64,{wall});{colours}}}"),
        logo: svg("ui.logo")?.replacen("<svg", r#"<svg role="img" aria-label="Undercroft""#, 1),
        gates,
    })
}
