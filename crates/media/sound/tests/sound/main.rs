//! The pattern language, scores and effects, through the public interface.

mod effects;
mod notation;
mod properties;
mod refusals;
mod scores;
mod strudel;
