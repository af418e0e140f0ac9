//! Moving the focus with arrows, and keeping Tab inside a dialog.

use std::cell::Cell;
use std::ops::Range;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent};

use crate::dom;
use crate::keys::Arrow;

/// Controls that take typing.
pub const FIELDS: &str = "input:not([type=range], [type=checkbox], [type=file]), textarea, select";
const CONTROLS: &str = ":is(button, a[href], input, textarea, select, summary, [tabindex])\
    :not(:disabled, [tabindex='-1'], [inert] *)";

/// Being off to the side counts for more than being far, so that the focus keeps to its row or column.
const SIDEWAYS_COST: f64 = 3.0;

thread_local! {
    /// The middle of the control that an arrow last led to on this page.
    static LAST_SPOT: Cell<Option<(f64, f64)>> = const { Cell::new(None) };
}

pub fn is_on_field() -> bool {
    let focused = document().active_element();
    focused.is_some_and(|element| element.matches(FIELDS).unwrap_or(false))
}

/// Focuses the nearest control that way, and says whether there was one.
pub fn move_towards(arrow: Arrow, within: Option<&Element>) -> bool {
    let controls = controls(within);
    let Some(current) = position_of_focus(&controls) else {
        return recover(within);
    };
    let (along, across) = spans(&controls[current], arrow);
    let cost = |control: &HtmlElement| {
        let (other_along, other_across) = spans(control, arrow);
        let ahead = other_along.start.midpoint(other_along.end) - along.end;
        // By edges, not centres, so that a wide button leads to the narrow ones next to it.
        let aside = (other_across.start - across.end).max(across.start - other_across.end);
        // A wide button in the next row begins no further on, and is not the way along this one.
        let is_beyond = ahead > 0.0 && other_along.start > along.start;
        is_beyond.then_some(ahead + SIDEWAYS_COST * aside.max(0.0))
    };
    let nearest = controls
        .iter()
        .filter_map(|control| Some((cost(control)?, control)))
        .min_by(|(one, _), (other, _)| one.total_cmp(other));
    nearest.is_some_and(|(_, control)| land_on(control))
}

/// Puts the focus on a control when none has it. Outside a dialog that is the one nearest to where it last was, so
/// that a button which goes away does not send the player back to the top.
pub fn recover(within: Option<&Element>) -> bool {
    let controls = controls(within);
    let nearest = LAST_SPOT
        .get()
        .filter(|_| within.is_none())
        .and_then(|(x, y)| {
            let distance = |control: &HtmlElement| {
                let middle = dom::centre_of(control);
                (middle.0 - x).hypot(middle.1 - y)
            };
            controls
                .iter()
                .min_by(|one, other| distance(one).total_cmp(&distance(other)))
        });
    let first_that = |selector| {
        controls
            .iter()
            .find(|control| control.matches(selector) == Ok(true))
    };
    let target = nearest
        .or_else(|| first_that("[data-first]"))
        .or_else(|| first_that(":not(.bar *, .dialog-head *)"));
    target.or(controls.first()).is_some_and(land_on)
}

/// For a new page.
pub fn forget() {
    LAST_SPOT.set(None);
}

fn land_on(control: &HtmlElement) -> bool {
    let has_landed = control.focus().is_ok();
    if control.closest("[role=dialog]") == Ok(None) {
        LAST_SPOT.set(Some(dom::centre_of(control)));
    }
    has_landed
}

/// Where an element lies along the way that `arrow` points, and across it.
fn spans(element: &Element, arrow: Arrow) -> (Range<f64>, Range<f64>) {
    let bounds = element.get_bounding_client_rect();
    let (x, y) = (bounds.left()..bounds.right(), bounds.top()..bounds.bottom());
    match arrow {
        Arrow::Right => (x, y),
        Arrow::Down => (y, x),
        Arrow::Left => (-x.end..-x.start, y),
        Arrow::Up => (-y.end..-y.start, x),
    }
}

/// Focuses the next control in `dialog`, going round at the ends.
pub fn cycle(dialog: &Element, backwards: bool) -> bool {
    let mut controls = controls(Some(dialog));
    if backwards {
        controls.reverse();
    }
    let next = position_of_focus(&controls).map_or(0, |current| (current + 1) % controls.len());
    if let Some(control) = controls.get(next) {
        let _ = control.focus();
    }
    true
}

fn position_of_focus(controls: &[HtmlElement]) -> Option<usize> {
    let focused = document().active_element()?;
    controls.iter().position(|control| **control == focused)
}

fn controls(within: Option<&Element>) -> Vec<HtmlElement> {
    let found = match within {
        Some(element) => element.query_selector_all(CONTROLS),
        None => document().query_selector_all(CONTROLS),
    };
    let Ok(found) = found else { return Vec::new() };
    (0..found.length())
        .filter_map(|index| found.item(index)?.dyn_into::<HtmlElement>().ok())
        .filter(is_shown)
        .collect()
}

/// The focus would stick before a control that is laid out but cannot take it.
fn is_shown(control: &HtmlElement) -> bool {
    let style = window().get_computed_style(control).ok().flatten();
    let visibility = style.and_then(|style| style.get_property_value("visibility").ok());
    control.offset_width() > 0 && visibility.as_deref() != Some("hidden")
}

/// For `on:mousedown`. The click leaves the focus where it was, so that Space and Enter still belong to the game.
pub fn keep_focus(event: MouseEvent) {
    event.prevent_default();
}
