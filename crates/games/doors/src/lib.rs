//! Internal to Undercroft: the rules of Doors.
