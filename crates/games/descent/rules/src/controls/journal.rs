//! The journal, which can be opened over any scene.

use input::Press;

use crate::view::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Relics,
    Kits,
    Warden,
    Map,
    Stage,
}

impl Page {
    pub fn name(self) -> &'static str {
        match self {
            Self::Relics => "Relics",
            Self::Kits => "Kits",
            Self::Warden => "Warden",
            Self::Map => "Map",
            Self::Stage => "Stage",
        }
    }
}

/// Those that have something to tell.
pub fn pages(view: &View) -> Vec<Page> {
    let pages = [
        Some(Page::Relics),
        (!view.kits.is_empty()).then_some(Page::Kits),
        (!view.warden.is_empty()).then_some(Page::Warden),
        Some(Page::Map),
        view.scene.stage().map(|_| Page::Stage),
    ];
    pages.into_iter().flatten().collect()
}

pub fn is_toggled_by(press: &Press) -> bool {
    press.key == "j" && !press.repeat
}
