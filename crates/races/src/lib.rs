//! Internal to Undercroft: the page's race lobby, split screen and ghosts.

use leptos::prelude::*;

pub const RACES: shell::Races = shell::Races {
    page: |_| ().into_any(),
    settings: || ().into_any(),
};
