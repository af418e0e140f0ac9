//! What keys, mouse and touch mean.

mod guidance;
mod keyboard;
mod pointer;
mod screen;
