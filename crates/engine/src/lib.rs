//! Internal to Undercroft: the game interface, seeds, records and the simulator.
