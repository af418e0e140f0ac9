//! What keys, mouse and touch mean.

mod delve;
mod guidance;
mod keyboard;
mod pointer;
mod screen;
