//! Internal to Undercroft: the rules of Crypt.
