//! Starting a worker on one job, and hearing from it.

use std::cell::RefCell;
use std::rc::Rc;

use engine::{Options, Rules, Seed};
use gloo_events::EventListener;
use js_sys::Array;
use leptos::prelude::document;
use packs::TrialOrder;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Url, Worker};

use crate::browser;

thread_local! {
    static MODULE: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
}

#[derive(Serialize, Deserialize)]
pub enum Job {
    Report(Simulation),
    /// The first run's share code.
    Code(Simulation),
    /// Of the runs with these codes.
    Review(Vec<String>),
    Trial(TrialOrder),
}

/// Runs for a bot to play.
#[derive(Clone, Serialize, Deserialize)]
pub struct Simulation {
    pub game: String,
    /// `None` for the newest edition.
    pub rules: Option<Rules>,
    pub bot: String,
    pub options: Options,
    pub first: Seed,
    pub runs: u64,
}

pub enum News {
    Percent(u32),
    Answer(String),
    Failure(String),
}

/// A worker at its job. Dropping this stops it.
pub struct Errand {
    worker: Worker,
    script: String,
    _listeners: [EventListener; 2],
}

pub fn remember_module(module: JsValue) {
    MODULE.set(module);
}

impl Errand {
    pub fn start(job: &Job, on_news: impl Fn(News) + 'static) -> Option<Self> {
        let on_news = Rc::new(on_news);
        let started = Self::try_to_start(job, on_news.clone());
        started
            .map_err(|error| on_news(News::Failure(browser::describe(&error))))
            .ok()
    }

    fn try_to_start(job: &Job, on_news: Rc<dyn Fn(News)>) -> Result<Self, JsValue> {
        let text = |id| document().get_element_by_id(id)?.text_content();
        let source = [text("glue"), text("worker")].map(Option::unwrap_or_default);
        let script = browser::blob_url(&source.join("\n"), "text/javascript")?;
        let worker = Worker::new(&script)?;
        let on_failure = on_news.clone();
        let _listeners = [
            EventListener::new(&worker, "message", move |event| {
                let data = event.unchecked_ref::<MessageEvent>().data();
                on_news(match data.as_f64() {
                    Some(percent) => News::Percent(percent as u32),
                    None => News::Answer(data.as_string().unwrap_or_default()),
                });
            }),
            EventListener::new(&worker, "error", move |event| {
                on_failure(News::Failure(browser::describe(event)))
            }),
        ];
        let pack = ui::outfit::worn().and_then(|pack| pack.to_code().ok());
        let request =
            serde_json::to_string(&(job, pack.unwrap_or_default())).expect("a job is plain data");
        worker.post_message(&MODULE.with_borrow(|module| Array::of2(module, &request.into())))?;
        Ok(Self {
            worker,
            script,
            _listeners,
        })
    }
}

impl Drop for Errand {
    fn drop(&mut self) {
        self.worker.terminate();
        let _ = Url::revoke_object_url(&self.script);
    }
}
