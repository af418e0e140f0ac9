//! The map on the page: its canvas, its frames, and the handle that a screen drives it by.

use grid::{Point, Rect};
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use scenery::map::{
    Atlas, Cue, Masonry, Note, Pace, Pointer, Renderer, Scene, Shades, Surface, WorldPoint, paint,
    scale_for, scale_to_fit,
};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::gesture::{self, Gesture, Spot};
use crate::keys::Arrow;
use crate::{dom, feel, sprites};

/// While only flames and idle frames move, this many milliseconds between frames is enough.
const RESTING_FRAME: f64 = 95.0;
/// After a longer gap than this, such as a hidden tab, animations carry on where they were.
const LONGEST_FRAME: f64 = 100.0;

/// A [`Gesture`] on a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MapGesture {
    Tap(Point),
    Inspect(Point),
    Swipe(Arrow),
    Hover(Option<Point>),
}

/// A screen's handle on its map. It does nothing once the screen is gone.
#[derive(Clone, Copy)]
pub struct Map {
    state: StoredValue<State, LocalStorage>,
    frame: NodeRef<Div>,
    /// Fires for each new scene.
    pub(super) shown: Trigger,
}

struct State {
    renderer: Renderer,
    shades: Shades,
    surface: Surface,
    /// CSS pixels to a sprite's pixel.
    scale: f64,
    /// How many tiles the shorter side should hold, if the screen has said.
    span: Option<f64>,
    /// The view's top left in the window. Kept, as asking the browser in the middle of a turn forces a layout.
    offset: Spot,
    /// What is still to be done, and when by the renderer's clock.
    pending: Vec<(f64, Box<dyn FnOnce()>)>,
    stale: bool,
    last_tick: f64,
    last_paint: f64,
    /// The canvas's style, which is set only when it changes.
    placing: String,
}

impl Map {
    pub fn new(masonry: Masonry, scene: Scene) -> Self {
        let pace = Pace {
            now: 0.0,
            length: feel::millis,
            calm: feel::is_calm(),
        };
        let renderer = Renderer::new(masonry, scene, pace);
        let state = State {
            shades: Shades::new(renderer.atlas.colour("ink")),
            renderer,
            surface: Surface::default(),
            scale: 1.0,
            span: None,
            offset: (0.0, 0.0),
            pending: Vec::new(),
            stale: true,
            last_tick: dom::now(),
            last_paint: 0.0,
            placing: String::new(),
        };
        Self {
            state: StoredValue::new_local(state),
            frame: NodeRef::new(),
            shown: Trigger::new(),
        }
    }

    /// Moves on to a new scene. Whatever the last turn still had to do is done first, at once.
    pub fn show(self, scene: Scene) {
        self.run_due(f64::INFINITY);
        self.change(|state| {
            state.renderer.show(scene);
            state.load_sprites();
        });
        self.shown.notify();
    }

    pub fn play(self, cue: Cue) {
        if !matches!(cue, Cue::Shake { .. }) || feel::may_shake() {
            self.change(|state| state.renderer.play(cue));
        }
    }

    /// Calls `then` after a wait on the map's clock, or at the next scene if that comes sooner.
    pub fn after(self, millis: f64, then: impl FnOnce() + 'static) {
        if millis <= 0.0 {
            return then();
        }
        self.change(|state| {
            state
                .pending
                .push((state.renderer.pace.now + millis, Box::new(then)))
        });
    }

    /// Marks a tile and the way to it. With `leads_camera`, the view scrolls to keep the tile in sight.
    pub fn point_at(self, tile: Option<Point>, route: Vec<Point>, leads_camera: bool) {
        self.change(|state| {
            state.renderer.pointer = Pointer {
                tile,
                leads_camera,
                route,
            }
        });
    }

    /// Draws tiles as large as lets the view's shorter side hold so many. Call it before the map is shown.
    pub fn close_up(self, tiles: f64) {
        self.change(|state| state.span = Some(tiles));
    }

    /// Holds the view still on an area, or lets it follow the hero again.
    pub fn focus(self, area: Option<Rect>) {
        self.change(|state| state.renderer.camera.focus = area);
    }

    /// Replaces what is drawn over the scene.
    pub fn annotate(self, notes: Vec<Note>) {
        self.change(|state| {
            state.renderer.notes = notes;
            state.load_sprites();
        });
    }

    /// The middle of a tile in the window's coordinates, for [`feel::float`] and [`feel::fly`].
    pub fn spot_of(self, tile: Point) -> Spot {
        let spot = self.state.try_with_value(|state| {
            let place = WorldPoint::centre_of(tile) - state.corner();
            (
                state.offset.0 + f64::from(place.x) * state.scale,
                state.offset.1 + f64::from(place.y) * state.scale,
            )
        });
        spot.unwrap_or_default()
    }

    /// The side of a tile in CSS pixels.
    pub fn tile_size(self) -> f64 {
        self.spot_of(Point::new(1, 0)).0 - self.spot_of(Point::default()).0
    }

    pub(super) fn with_renderer(self, look: impl FnOnce(&Renderer)) {
        self.state.try_with_value(|state| look(&state.renderer));
    }

    fn tile_at(self, (x, y): Spot) -> Point {
        let place = |state: &State| {
            state.corner() + WorldPoint::new(x as f32, y as f32) * (1.0 / state.scale as f32)
        };
        self.state.with_value(place).tile()
    }

    fn change(self, change: impl FnOnce(&mut State)) {
        self.state.try_update_value(|state| {
            change(state);
            state.stale = true;
        });
    }

    fn run_due(self, ahead: f64) {
        let due = self.state.try_update_value(|state| {
            let until = state.renderer.pace.now + ahead;
            state
                .pending
                .extract_if(.., |(at, _)| *at <= until)
                .collect::<Vec<_>>()
        });
        for (_, then) in due.into_iter().flatten() {
            then();
        }
    }

    fn fit(self, size: Spot) {
        let Some(frame) = self.frame.get_untracked() else {
            return;
        };
        let bounds = frame.get_bounding_client_rect();
        self.change(|state| {
            let ratio = window().device_pixel_ratio();
            state.scale = match state.span {
                Some(tiles) => scale_to_fit(size, ratio, tiles),
                None => scale_for(size, ratio),
            };
            state.offset = (bounds.x(), bounds.y());
            let Renderer { camera, scene, .. } = &mut state.renderer;
            camera.size =
                WorldPoint::new(size.0 as f32, size.1 as f32) * (1.0 / state.scale as f32);
            camera.cut_to(scene);
        });
    }
}

impl State {
    fn corner(&self) -> WorldPoint {
        self.renderer.camera.corner(self.renderer.pace.now)
    }

    fn load_sprites(&mut self) {
        untrack(|| sprites::stock(&mut self.renderer.atlas));
    }

    fn tick(&mut self, now: f64, resting: bool, canvas: &HtmlCanvasElement) {
        let elapsed = (now - self.last_tick).min(LONGEST_FRAME);
        self.last_tick = now;
        let in_motion = self.renderer.advance(elapsed);
        let idles = !resting && now - self.last_paint >= RESTING_FRAME;
        if self.stale || in_motion || idles {
            self.renderer.pace.calm = feel::is_calm();
            self.load_sprites();
            paint(&self.renderer, &self.shades, &mut self.surface);
            present(&self.surface, canvas);
            self.place(canvas);
            // The frame after a motion ends shows things at rest.
            (self.stale, self.last_paint) = (in_motion, now);
        }
    }

    /// Enlarges the canvas, and slides it by the part of a pixel that the camera is between two.
    fn place(&mut self, canvas: &HtmlCanvasElement) {
        let (corner, origin, ratio) = (
            self.corner(),
            self.surface.origin,
            window().device_pixel_ratio(),
        );
        let slide = |corner: f32, origin: i32| {
            ((f64::from(origin) - f64::from(corner)) * self.scale * ratio).round() / ratio
        };
        let (x, y) = (slide(corner.x, origin.x), slide(corner.y, origin.y));
        let placing = format!("transform:translate({x}px,{y}px) scale({})", self.scale);
        if placing != self.placing {
            let _ = canvas.set_attribute("style", &placing);
            self.placing = placing;
        }
    }
}

/// Puts a surface on a canvas, pixel for pixel.
pub fn present(surface: &Surface, canvas: &HtmlCanvasElement) -> Option<()> {
    let (width, height) = (surface.width as u32, surface.height as u32);
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(surface.pixels.as_flattened()), width).ok()?;
    context.put_image_data(&image, 0.0, 0.0).ok()
}

/// The map, filling its parent.
#[component]
pub fn MapView(
    map: Map,
    /// What a screen reader is told is on it.
    #[prop(into)]
    label: Signal<String>,
    /// While this is true, flames and idle frames stand still.
    #[prop(into)]
    resting: Signal<bool>,
    on_gesture: impl Fn(MapGesture) + Clone + 'static,
) -> impl IntoView {
    let canvas = NodeRef::<Canvas>::new();
    let size = dom::size_of(map.frame);
    Effect::new(move || map.fit(size.get()));
    Effect::new(move || {
        sprites::edition();
        map.change(|state| {
            state.renderer.atlas = Atlas::default();
            state.load_sprites();
            state.shades = Shades::new(state.renderer.atlas.colour("ink"));
        });
    });
    Effect::new(move || {
        let Some(frame) = map.frame.get() else { return };
        let on_gesture = on_gesture.clone();
        gesture::on_gesture(&frame, move |gesture| {
            on_gesture(match gesture {
                Gesture::Tap(spot) => MapGesture::Tap(map.tile_at(spot)),
                Gesture::Inspect(spot) => MapGesture::Inspect(map.tile_at(spot)),
                Gesture::Swipe(arrow) => MapGesture::Swipe(arrow),
                Gesture::Hover(spot) => MapGesture::Hover(spot.map(|spot| map.tile_at(spot))),
            });
        });
    });
    dom::each_frame(move |now| {
        map.run_due(0.0);
        if let Some(canvas) = canvas.get() {
            map.state
                .update_value(|state| state.tick(now, resting.get(), &canvas));
        }
    });
    view! {
        <div node_ref=map.frame class="map" role="img" aria-label=label>
            <canvas node_ref=canvas></canvas>
        </div>
    }
}
