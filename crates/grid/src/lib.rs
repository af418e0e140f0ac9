//! Internal to Undercroft: grids, sight, paths and text maps.
