//! Internal to Undercroft: the screen of Crypt.
