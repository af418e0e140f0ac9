//! Internal to Undercroft: the page's race lobby, split screen and ghosts.
