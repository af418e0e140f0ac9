//! Turns a gamepad's state, read many times a second, into presses.

/// A direction repeats after this long, like a held key.
const REPEAT_AFTER_MILLIS: f64 = 320.0;
const REPEAT_MILLIS: f64 = 100.0;
/// A stick points once it leans this far, and goes on pointing until it is back within `STICK_OFF`.
const STICK_ON: f64 = 0.6;
const STICK_OFF: f64 = 0.4;

/// The buttons of the standard layout, by their Xbox names. Each one's value is its index in the Gamepad API.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    A = 0,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up = 12,
    Down,
    Left,
    Right,
}

impl Pad {
    const DIRECTIONS: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
    const BUTTONS: [Self; 10] = [
        Self::A,
        Self::B,
        Self::X,
        Self::Y,
        Self::LeftBumper,
        Self::RightBumper,
        Self::LeftTrigger,
        Self::RightTrigger,
        Self::Select,
        Self::Start,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::A => "A",
            Self::B => "B",
            Self::X => "X",
            Self::Y => "Y",
            Self::LeftBumper => "LB",
            Self::RightBumper => "RB",
            Self::LeftTrigger => "LT",
            Self::RightTrigger => "RT",
            Self::Select => "Select",
            Self::Start => "Start",
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Left => "Left",
            Self::Right => "Right",
        }
    }

    fn is_in(self, buttons: u32) -> bool {
        buttons & (1 << self as u32) != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    pub button: Pad,
    /// A direction that is being held.
    pub repeat: bool,
}

#[derive(Debug, Default)]
pub struct Reader {
    buttons: u32,
    /// One at a time, so that a thumb which rolls onto a diagonal takes no second step.
    direction: Option<Pad>,
    repeats_at: f64,
}

impl Reader {
    /// What is new. `buttons` has a bit for each index that is down, and the left `stick` runs from -1 to 1.
    pub fn read(&mut self, now: f64, buttons: u32, stick: (f64, f64)) -> Vec<Push> {
        let is_new = |button: &Pad| button.is_in(buttons) && !button.is_in(self.buttons);
        let fresh = |button| Push {
            button,
            repeat: false,
        };
        let mut pushes: Vec<Push> = Pad::BUTTONS.into_iter().filter(is_new).map(fresh).collect();
        self.buttons = buttons;

        let lean = |direction: Pad| match direction {
            _ if direction.is_in(buttons) => 1.0,
            Pad::Up => -stick.1,
            Pad::Down => stick.1,
            Pad::Left => -stick.0,
            _ => stick.0,
        };
        let held = self
            .direction
            .filter(|direction| lean(*direction) > STICK_OFF);
        let leaning = Pad::DIRECTIONS
            .into_iter()
            .filter(|direction| lean(*direction) > STICK_ON);
        self.direction = held.or(leaning.max_by(|one, other| lean(*one).total_cmp(&lean(*other))));
        let repeat = held.is_some();
        if let Some(button) = self.direction.filter(|_| !repeat || now >= self.repeats_at) {
            self.repeats_at = now
                + if repeat {
                    REPEAT_MILLIS
                } else {
                    REPEAT_AFTER_MILLIS
                };
            pushes.push(Push { button, repeat });
        }
        pushes
    }
}
