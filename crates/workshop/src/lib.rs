//! Internal to Undercroft: the live editor of sprites, colours and sounds.
