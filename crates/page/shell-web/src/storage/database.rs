//! IndexedDB as a map from text to text, which only the tab that holds the lease may write.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Array, Promise};
use leptos::prelude::window;
use profile::storage::{LEASE_KEY, Texts, Write, WriteError};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbTransaction, IdbTransactionMode};

use crate::browser;

const NAME: &str = "undercroft";
const STORE: &str = "entries";
const PATIENCE_MILLIS: i32 = 8000;

/// A connection, which closes once it is dropped and its writes are through.
pub struct Database(IdbDatabase);

impl Database {
    /// Takes the lease for `tab`, and reads everything as it was before, in one transaction.
    pub async fn claim(tab: &str) -> Result<(Self, Texts), JsValue> {
        // A browser that keeps storage from a frame may never answer, and the page would never start.
        let database = Self::connect(browser::is_framed()).await?;
        let (transaction, store) = database.begin()?;
        let (keys, values) = (store.get_all_keys()?, store.get_all()?);
        store.put_with_key(&tab.into(), &LEASE_KEY.into())?;
        completion(&transaction).await?;
        let (keys, values) = (Array::from(&keys.result()?), Array::from(&values.result()?));
        let entries = keys.iter().zip(values.iter());
        let entries = entries.filter_map(|(key, value)| Some((key.as_string()?, as_text(&value))));
        Ok((database, entries.collect()))
    }

    /// Leaves the lease as it is, since another tab may hold it by now.
    pub async fn reopen() -> Result<Self, JsValue> {
        Self::connect(true).await
    }

    /// Makes all of the changes or none. The write starts at once, whether or not the result is awaited.
    pub fn write(&self, write: Write) -> impl Future<Output = Result<(), WriteError>> + use<> {
        let refusal = Rc::new(Cell::new(None));
        let started = self.start_write(write, Rc::clone(&refusal));
        async move {
            let result = async { started?.await }.await;
            result.map_err(|error| {
                let failed = || WriteError::Failed(browser::describe(&error));
                refusal.take().unwrap_or_else(failed)
            })
        }
    }

    fn start_write(
        &self,
        write: Write,
        refusal: Rc<Cell<Option<WriteError>>>,
    ) -> Result<impl Future<Output = Result<(), JsValue>> + use<>, JsValue> {
        let (transaction, store) = self.begin()?;
        let lease = store.get(&LEASE_KEY.into())?;
        for (key, value) in &write.changes {
            let request = match value {
                Some(value) => store.put_with_key(&value.into(), &key.into()),
                None => store.delete(&key.into()),
            };
            if let Err(error) = request {
                let _ = transaction.abort();
                return Err(error);
            }
        }
        let finished = completion(&transaction);
        let holder = lease.clone();
        let check_lease = Closure::once_into_js(move || {
            let holder = holder.result().ok().and_then(|holder| holder.as_string());
            if let Err(error) = write.check_lease(holder.as_deref()) {
                refusal.set(Some(error));
                let _ = transaction.abort();
            }
        });
        lease.set_onsuccess(Some(check_lease.unchecked_ref()));
        Ok(finished)
    }

    fn begin(&self) -> Result<(IdbTransaction, IdbObjectStore), JsValue> {
        let mode = IdbTransactionMode::Readwrite;
        let transaction = self.0.transaction_with_str_and_mode(STORE, mode)?;
        let store = transaction.object_store(STORE)?;
        Ok((transaction, store))
    }

    async fn connect(may_time_out: bool) -> Result<Self, JsValue> {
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
            if may_time_out {
                let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
                    &reject,
                    PATIENCE_MILLIS,
                );
            }
        });
        if JsFuture::from(opened).await.is_err() {
            let unanswered = || js_sys::Error::new("it does not answer").into();
            let error = request.error().ok().flatten();
            return Err(error.map_or_else(unanswered, JsValue::from));
        }
        let connection: IdbDatabase = request.result()?.unchecked_into();
        // An open connection would block a deletion, and with it every tab that opens afterwards.
        let blocking = connection.clone();
        let make_way = Closure::once_into_js(move || blocking.close());
        connection.set_onversionchange(Some(make_way.unchecked_ref()));
        Ok(Self(connection))
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// A value that is not text is damaged, but must still be noticed and kept.
fn as_text(value: &JsValue) -> String {
    let written = || js_sys::JSON::stringify(value).ok()?.as_string();
    value.as_string().or_else(written).unwrap_or_default()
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
