//! The journal, which can be opened over any scene.

use input::Press;

pub fn is_toggled_by(press: &Press) -> bool {
    press.key == "j" && !press.repeat
}
