//! Internal to Undercroft: the screen of Temple.
