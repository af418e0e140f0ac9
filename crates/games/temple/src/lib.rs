//! Internal to Undercroft: the rules of Temple.
