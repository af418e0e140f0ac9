//! A key going down, whatever it came from.

use grid::Dir;

use crate::Bindings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

impl Arrow {
    /// One step that way, with y growing downwards.
    pub fn step(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }
}

impl From<Arrow> for Dir {
    fn from(arrow: Arrow) -> Self {
        match arrow {
            Arrow::Up => Self::North,
            Arrow::Right => Self::East,
            Arrow::Down => Self::South,
            Arrow::Left => Self::West,
        }
    }
}

/// A key going down. Presses with Ctrl, Alt or Cmd are left to the browser.
#[derive(Clone, Debug)]
pub struct Press {
    /// The physical key, such as `KeyW` or `Space`.
    pub code: String,
    /// What it types, in lower case, such as `p`, `?` or `enter`. Use it for mnemonic keys.
    pub key: String,
    pub shift: bool,
    /// The key is being held.
    pub repeat: bool,
}

impl Press {
    /// A press of the key with this on its cap, such as `P`, `1`, `Space`, `Esc` or `Up`.
    pub fn of(name: &str) -> Self {
        let code = match name.as_bytes() {
            [b'A'..=b'Z'] => format!("Key{name}"),
            [b'0'..=b'9'] => format!("Digit{name}"),
            b"Up" | b"Down" | b"Left" | b"Right" => format!("Arrow{name}"),
            b"Esc" => "Escape".to_owned(),
            _ => name.to_owned(),
        };
        let key = match name {
            "Space" => " ",
            _ if name.len() > 1 => &code,
            _ => name,
        };
        Self {
            key: key.to_lowercase(),
            code,
            shift: false,
            repeat: false,
        }
    }

    /// The name on its cap, if it is a key that may be rebound.
    pub fn name(&self) -> Option<String> {
        let digit = self.digit().map(|digit| digit.to_string());
        digit.or_else(|| Bindings::name_of(&self.key))
    }

    /// The standard key that the player has given this one's place.
    #[must_use]
    pub fn rebound(self, bindings: &Bindings) -> Self {
        let Some(name) = self.name() else { return self };
        match bindings.meaning_of(&name) {
            standard if standard == name => self,
            standard => Self {
                shift: self.shift,
                repeat: self.repeat,
                ..Self::of(standard)
            },
        }
    }

    /// The arrow keys, or the keys where WASD lie on any layout.
    pub fn arrow(&self) -> Option<Arrow> {
        match self.code.as_str() {
            "ArrowUp" | "KeyW" => Some(Arrow::Up),
            "ArrowDown" | "KeyS" => Some(Arrow::Down),
            "ArrowLeft" | "KeyA" => Some(Arrow::Left),
            "ArrowRight" | "KeyD" => Some(Arrow::Right),
            _ => None,
        }
    }

    /// A key of the number row or the keypad, on any layout.
    pub fn digit(&self) -> Option<usize> {
        let digit = self
            .code
            .strip_prefix("Digit")
            .or(self.code.strip_prefix("Numpad"));
        digit?.parse().ok()
    }

    /// The place in a numbered row that a digit picks, counted from 0. The key 0 picks none.
    pub fn index(&self) -> Option<usize> {
        self.digit()?.checked_sub(1)
    }

    /// Enter or Space.
    pub fn confirms(&self) -> bool {
        matches!(self.key.as_str(), "enter" | " ")
    }

    pub fn cancels(&self) -> bool {
        self.key == "escape"
    }
}
