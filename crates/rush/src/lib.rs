//! A fast solver, enumerator and library for sliding-block puzzles.
