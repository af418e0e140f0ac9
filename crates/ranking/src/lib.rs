//! Internal to Undercroft: which runs rank where, and the leaderboards' messages.
