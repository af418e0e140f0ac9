//! Work that would outlast a frame, done in a worker that shares the page's compiled module.

mod errand;
mod reviewing;
mod simulation;
mod trial;

use engine::Pack;
use js_sys::Function;
use ui::ScreenEntry;
use wasm_bindgen::JsValue;

use self::errand::Job;
pub use self::errand::{Simulation, remember_module};
pub use self::reviewing::Reviewing;
pub use self::simulation::{bot_run, simulate};
pub use self::trial::Trying;

/// The worker's side. `on_progress` takes a percentage.
pub fn work(
    screens: &[ScreenEntry],
    module: &JsValue,
    request: &str,
    on_progress: &Function,
) -> String {
    let tell = &mut |percent: u32| _ = on_progress.call1(&JsValue::NULL, &percent.into());
    let (job, pack): (Job, String) =
        serde_json::from_str(request).expect("the page wrote the request");
    if let Ok(pack) = Pack::from_code(&pack) {
        // If it does not load, a job that needs it says that it is missing.
        let _ = packs::game_of(&crate::screens::games(screens), &pack);
    }
    match job {
        Job::Trial(order) => trial::carry_out(screens, module, &order, tell),
        Job::Report(simulation) => simulation::report(screens, &simulation),
        Job::Code(simulation) => simulation::code(screens, &simulation),
        Job::Review(codes) => reviewing::review_all(screens, &codes, tell),
    }
}
