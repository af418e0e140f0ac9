//! Internal to Undercroft: the rules of Sweeper.
