//! Internal to Undercroft: a data channel between two browsers.
