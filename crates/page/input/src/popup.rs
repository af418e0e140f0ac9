//! Where a square menu opens, clear of the finger and of the screen's edges.

/// A place in CSS pixels.
pub type Spot = (f64, f64);

/// Kept between the menu and the edge of the stage, for its frame and for a thumb.
pub const MARGIN: f64 = 12.0;
/// Kept between the menu and what it is about.
pub const FINGER_GAP: f64 = 22.0;
pub const MOUSE_GAP: f64 = 10.0;

/// The menu's top left: above the spot, where a hand does not cover it; else beside it; else below.
pub fn place((x, y): Spot, clearance: f64, side: f64, (width, height): (f64, f64)) -> Spot {
    let fit = |start: f64, room: f64| start.min(room - side - MARGIN).max(MARGIN);
    let (left, top) = (fit(x - side / 2.0, width), fit(y - side / 2.0, height));
    let places = [
        (left, y - clearance - side),
        (x - clearance - side, top),
        (x + clearance, top),
        (left, y + clearance),
    ];
    let fits = |&(left, top): &Spot| fit(left, width) == left && fit(top, height) == top;
    places
        .into_iter()
        .find(fits)
        .unwrap_or((left, fit(y + clearance, height)))
}
