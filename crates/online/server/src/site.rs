//! The page as a folder for a static host. Every address in it is relative, so it works under any path.

use art::{Bitmap, Paint, Sheet, Sprite, lettering};

use crate::Games;
use crate::install::{self, stamp};

const PREVIEW_SIZE: (usize, usize) = (1200, 630);
const DESCRIPTION: &str =
    "Five dungeon games that play fair, and a campaign through them all. No install, no account.";

pub struct Site<'a> {
    pub html: &'a str,
    pub games: Games,
    pub sprites: &'a Sheet,
    /// The base URL of a server for leaderboards, contests and races.
    pub server: Option<&'a str>,
    /// The site's own base URL, as most link previews need their picture's whole address.
    pub address: Option<&'a str>,
}

impl Site<'_> {
    /// Each with its name. The page is last, so that it is written after all that it needs.
    pub fn files(&self) -> Vec<(&'static str, Vec<u8>)> {
        let mut files = Vec::from(install::files().map(|file| (file.name, file.bytes().to_vec())));
        files.push(("preview.png", self.preview()));
        files.push(("index.html", self.page().into_bytes()));
        files
    }

    fn page(&self) -> String {
        let folder = self.address.map(|address| format!("{address}/"));
        let image = folder.unwrap_or_default() + "preview.png";
        let tags = [
            ("name", "undercroft-server", self.server.unwrap_or_default()),
            ("property", "og:type", "website"),
            ("property", "og:title", "Undercroft"),
            ("property", "og:description", DESCRIPTION),
            ("property", "og:image", &image),
            ("property", "twitter:card", "summary_large_image"),
        ];
        let tags = tags.map(|(kind, name, content)| {
            let content = content
                .replace('&', "&amp;")
                .replace('"', "&quot;")
                .replace('<', "&lt;");
            format!(r#"<meta {kind}="{name}" content="{content}">"#)
        });
        install::linked(self.html).replacen("</title>", &format!("</title>{}", tags.concat()), 1)
    }

    /// The logo on a wall, over a row of the games' emblems.
    fn preview(&self) -> Vec<u8> {
        let (width, height) = PREVIEW_SIZE;
        let sprite = |id: &str| Sprite::bitmap(self.sprites.get(id).expect("it is checked"), 0);
        let wall = sprite("ui.wall");
        let brick = |x: usize, y: usize| wall.get(x / 6 % wall.width(), y / 6 % wall.height());
        let mut picture = Bitmap::from_fn(width, height, brick);
        let logo = sprite("ui.logo");
        stamp(&mut picture, logo, (width / 2, 200), 900 / logo.width());
        let games = Vec::from_iter(
            self.games
                .iter()
                .filter(|game| !game.competition().daily_only),
        );
        for (game, place) in games.iter().zip(1..) {
            let (about, x) = (game.about(), place * width / (games.len() + 1));
            let emblem = sprite(about.emblem);
            stamp(&mut picture, emblem, (x, 420), 128 / emblem.width());
            let name = lettering(about.name, Paint::named("bone").unwrap_or(Paint::INK));
            stamp(&mut picture, &name, (x, 520), 5);
        }
        install::png(&picture)
    }
}
