//! Crypt through its public interface.

mod floors;
mod runs;
mod stages;
