//! Internal to Undercroft: the rules of a race between two runs.
