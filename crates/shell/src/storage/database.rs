//! IndexedDB as a map from text to text, which only the tab that holds the lease may write.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use js_sys::{Array, Promise};
use leptos::prelude::window;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbTransaction, IdbTransactionMode};

const NAME: &str = "undercroft";
const STORE: &str = "entries";
const LEASE_KEY: &str = "lease";
/// A browser that keeps storage from a frame may never answer, and the page would never start.
const FRAME_PATIENCE_MILLIS: i32 = 8000;

/// A key, and its new value or `None` to delete it.
pub type Change = (String, Option<String>);

pub struct Claim {
    pub database: Database,
    pub entries: BTreeMap<String, String>,
    /// The tab that held the lease before.
    pub last_holder: Option<String>,
}

pub enum WriteError {
    /// Another tab has claimed the database since this one did. Nothing was written.
    LeaseLost,
    Failed(JsValue),
}

#[derive(Clone)]
pub struct Database {
    connection: IdbDatabase,
    tab: String,
}

impl Database {
    /// Takes the lease for `tab` and reads everything, in one transaction.
    pub async fn claim(tab: &str) -> Result<Claim, JsValue> {
        let database = Self {
            connection: connect().await?,
            tab: tab.to_owned(),
        };
        let (transaction, store) = database.begin()?;
        let (keys, values) = (store.get_all_keys()?, store.get_all()?);
        store.put_with_key(&tab.into(), &LEASE_KEY.into())?;
        completion(&transaction).await?;
        let (keys, values) = (Array::from(&keys.result()?), Array::from(&values.result()?));
        let entries = keys.iter().zip(values.iter());
        let entries = entries.filter_map(|(key, value)| Some((key.as_string()?, as_text(&value))));
        let mut entries: BTreeMap<_, _> = entries.collect();
        Ok(Claim {
            database,
            last_holder: entries.remove(LEASE_KEY),
            entries,
        })
    }

    /// Makes all of the changes or none. The write starts at once, whether or not the result is awaited.
    pub fn write(
        &self,
        changes: &[Change],
    ) -> impl Future<Output = Result<(), WriteError>> + use<> {
        let lease_lost = Rc::new(Cell::new(false));
        let started = self.start_write(changes, Rc::clone(&lease_lost));
        async move {
            let result = async { started?.await }.await;
            result.map_err(|error| match lease_lost.get() {
                true => WriteError::LeaseLost,
                false => WriteError::Failed(error),
            })
        }
    }

    fn start_write(
        &self,
        changes: &[Change],
        lease_lost: Rc<Cell<bool>>,
    ) -> Result<impl Future<Output = Result<(), JsValue>> + use<>, JsValue> {
        let (transaction, store) = self.begin()?;
        let lease = store.get(&LEASE_KEY.into())?;
        for (key, value) in changes {
            let request = match value {
                Some(value) => store.put_with_key(&value.into(), &key.into()),
                None => store.delete(&key.into()),
            };
            request.inspect_err(|_| drop(transaction.abort()))?;
        }
        let finished = completion(&transaction);
        let (holder, tab) = (lease.clone(), self.tab.clone());
        let check_lease = Closure::once_into_js(move || {
            let holder = holder.result().ok().and_then(|holder| holder.as_string());
            if holder.is_some_and(|holder| holder != tab) {
                lease_lost.set(true);
                let _ = transaction.abort();
            }
        });
        lease.set_onsuccess(Some(check_lease.unchecked_ref()));
        Ok(finished)
    }

    fn begin(&self) -> Result<(IdbTransaction, IdbObjectStore), JsValue> {
        let mode = IdbTransactionMode::Readwrite;
        let transaction = self.connection.transaction_with_str_and_mode(STORE, mode)?;
        let store = transaction.object_store(STORE)?;
        Ok((transaction, store))
    }
}

/// A value that is not text is damaged, but must still be noticed and kept.
fn as_text(value: &JsValue) -> String {
    let written = || js_sys::JSON::stringify(value).ok()?.as_string();
    value.as_string().or_else(written).unwrap_or_default()
}

async fn connect() -> Result<IdbDatabase, JsValue> {
    let factory = window().indexed_db()?;
    let request = factory
        .ok_or_else(|| js_sys::Error::new("it has no IndexedDB"))?
        .open(NAME)?;
    let created = request.clone();
    let make_store = Closure::once_into_js(move || {
        created
            .result()?
            .unchecked_into::<IdbDatabase>()
            .create_object_store(STORE)
    });
    request.set_onupgradeneeded(Some(make_store.unchecked_ref()));
    let opened = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
        if crate::pages::is_framed() {
            let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
                &reject,
                FRAME_PATIENCE_MILLIS,
            );
        }
    });
    if JsFuture::from(opened).await.is_err() {
        let unanswered = || js_sys::Error::new("it does not answer").into();
        return Err(request
            .error()
            .ok()
            .flatten()
            .map_or_else(unanswered, JsValue::from));
    }
    Ok(request.result()?.unchecked_into())
}

fn completion(transaction: &IdbTransaction) -> impl Future<Output = Result<(), JsValue>> + use<> {
    let ended = JsFuture::from(Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    }));
    let transaction = transaction.clone();
    async move {
        let cause = |event| transaction.error().map_or(event, JsValue::from);
        ended.await.map(drop).map_err(cause)
    }
}
