//! Internal to Undercroft: the screen of Sweeper.
