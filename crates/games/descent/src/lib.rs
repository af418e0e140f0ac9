//! Internal to Undercroft: the rules of Descent.
