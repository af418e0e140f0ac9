use input::popup::{FINGER_GAP, MARGIN, place};

/// Sweeper's marking menu: four entries of 48 pixels each way.
const SIDE: f64 = 192.0;

#[test]
fn a_menu_is_on_the_stage_and_clear_of_the_finger_wherever_that_is() {
    let clearance = 17.0 + FINGER_GAP;
    for (width, height) in [(390, 796), (360, 592), (844, 342)] {
        for x in (17..width - 16).step_by(7) {
            for y in (17..height - 16).step_by(7) {
                let (x, y, stage) = (
                    f64::from(x),
                    f64::from(y),
                    (f64::from(width), f64::from(height)),
                );
                let (left, top) = place((x, y), clearance, SIDE, stage);
                assert!(
                    left >= MARGIN && left + SIDE + MARGIN <= stage.0,
                    "{x},{y} of {stage:?}"
                );
                assert!(
                    top >= MARGIN && top + SIDE + MARGIN <= stage.1,
                    "{x},{y} of {stage:?}"
                );
                let gap = (left - x)
                    .max(x - left - SIDE)
                    .max(top - y)
                    .max(y - top - SIDE);
                assert!(gap >= clearance, "{x},{y} of {stage:?}");
            }
        }
    }
}
