//! Keys that mean the same in several scenes. Holding one down does nothing more.

use input::Press;

/// The door or choice that a number key means, counting from 0.
pub fn numbered(press: &Press) -> Option<usize> {
    press.index().filter(|_| !press.repeat)
}

pub fn goes_on(press: &Press) -> bool {
    press.key == "enter" && !press.repeat
}
