//! From the controls' signs to what the map draws over its scene.

use crypt::controls::Sign;
use ui::map::{Label, Note, Stamp};

/// `dress` gives the sprite to draw for a figure.
pub fn of(signs: Vec<Sign>, dress: impl Fn(&'static str) -> &'static str) -> Vec<Note> {
    let mut notes = Vec::new();
    for mut sign in signs {
        if let Sign::Moved { sprite, .. } = &mut sign {
            *sprite = sprite.map(&dress);
        }
        draw(sign, &mut notes);
    }
    // Figures and targets go on last, so that nothing covers one.
    notes.sort_by_key(|note| matches!(note, Note::Label(_) | Note::Outline(_, "white" | "cyan")));
    notes
}

fn draw(sign: Sign, notes: &mut Vec<Note>) {
    let label = |at, text: String, (colour, plate), is_high| {
        Note::Label(Label {
            at,
            text,
            colour,
            plate,
            is_high,
        })
    };
    match sign {
        Sign::Cost {
            at,
            health,
            is_fatal,
        } => {
            let colours = if health > 0 {
                ("white", "red")
            } else {
                ("lime", "ink")
            };
            // The outline says whose the figure is, as it sits in a corner.
            notes.push(Note::Outline(
                at,
                if health > 0 { "coral" } else { "green" },
            ));
            notes.push(label(at, health.to_string(), colours, false));
            if is_fatal {
                notes.push(Note::Icon(at, Stamp::of("crypt.sign_doom")));
            }
        }
        Sign::Target { at, is_aimed } => {
            notes.push(Note::Outline(at, if is_aimed { "white" } else { "cyan" }));
            notes.push(Note::Tint(at, if is_aimed { "cream" } else { "teal" }));
        }
        Sign::Kills { at, count } => {
            notes.push(Note::Icon(at, Stamp::of("crypt.sign_kills")));
            if count > 1 {
                notes.push(label(at, count.to_string(), ("ink", "cyan"), true));
            }
        }
        Sign::Swept(at) => notes.push(Note::Tint(at, "gold")),
        Sign::Laid(at, terrain) => notes.push(Note::Ghost(at, Stamp::of(&terrain.sprite))),
        Sign::Moved { from, to, sprite } => {
            notes.extend(sprite.map(|sprite| Note::Ghost(to, Stamp::of(sprite))));
            notes.push(Note::Path(from, to, "cream"));
        }
        Sign::Damage { at, amount } => {
            notes.push(label(at, format!("-{amount}"), ("ink", "gold"), true))
        }
        Sign::Stunned(at) => notes.push(Note::Icon(at, Stamp::of("crypt.stun"))),
        Sign::Dies(at) => notes.push(Note::Icon(at, Stamp::of("crypt.sign_dies"))),
        Sign::Fuse { at, turns } => {
            notes.push(label(at, turns.to_string(), ("ink", "orange"), true))
        }
    }
}
