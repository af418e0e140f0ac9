//! Work that would outlast a frame, done in a worker that shares the page's compiled module.

mod errand;
mod reviewing;
mod simulation;

use js_sys::Function;
use ui::ScreenEntry;

use self::errand::Job;
pub use self::errand::{Simulation, remember_module};
pub use self::reviewing::Reviewing;
pub use self::simulation::{bot_run, simulate};

/// The worker's side. `on_progress` takes a percentage.
pub fn work(screens: &[ScreenEntry], request: &str, on_progress: &Function) -> String {
    let tell =
        &mut |percent: u32| _ = on_progress.call1(&wasm_bindgen::JsValue::NULL, &percent.into());
    match serde_json::from_str(request).expect("the page wrote the request") {
        Job::Report(simulation) => simulation::report(screens, &simulation),
        Job::Code(simulation) => simulation::code(screens, &simulation),
        Job::Review(codes) => reviewing::review_all(screens, &codes, tell),
    }
}
