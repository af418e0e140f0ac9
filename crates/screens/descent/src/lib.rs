//! Internal to Undercroft: the screen of Descent.
