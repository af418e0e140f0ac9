//! Internal to Undercroft: the screen of Doors.
