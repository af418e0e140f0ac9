//! Internal to Undercroft: the palette and the sprite compiler.
