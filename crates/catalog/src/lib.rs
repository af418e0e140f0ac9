//! Internal to Undercroft: the list of games.
