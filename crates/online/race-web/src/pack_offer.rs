//! The host's pack, for a guest who does not have it.

use engine::Pack;
use engine::pack::MAX_PACKED_BYTES;
use leptos::prelude::*;
use race::Terms;
use shell_web::parts::{App, load_pack, pack_question};
use signal::parcel::{Download, Progress, Upload};
use ui::{Button, Dialog, Meter};

#[derive(Clone, Default)]
enum Fetching {
    #[default]
    Unasked,
    Percent(u8),
    Arrived(Box<Pack>),
    Failed(String),
}

#[derive(Clone, Copy)]
pub struct PackOffer {
    app: App,
    fetching: RwSignal<Fetching>,
    /// Each with its pack's hash.
    upload: StoredValue<Option<(String, Upload)>>,
    download: StoredValue<Option<(String, Download)>>,
}

/// The hash of the pack that the terms need, if it is not kept here. Tracked.
pub fn missing(app: App, terms: Option<&Terms>) -> Option<String> {
    let hash = terms?.options.pack()?;
    let is_here = app.store.pack(hash).is_some() && load_pack(app, hash).is_some();
    (!is_here).then(|| hash.to_owned())
}

impl PackOffer {
    pub fn new(app: App) -> Self {
        Self {
            app,
            fetching: RwSignal::default(),
            upload: StoredValue::new(None),
            download: StoredValue::new(None),
        }
    }

    /// The host's answer to a guest's message. Only the pack of the terms is ever sent.
    pub fn serve(self, terms: &Terms, message: &[u8]) -> Option<Vec<u8>> {
        let hash = terms.options.pack()?;
        let mut upload = self.upload.write_value();
        if upload.as_ref().is_none_or(|(served, _)| served != hash) {
            let code = self.app.store.pack(hash)?.code;
            *upload = Some((hash.to_owned(), Upload::new(code.as_bytes().to_vec())));
        }
        upload.as_mut()?.1.answer(message)
    }

    /// The next guest has an allowance of their own.
    pub fn forget_guest(self) {
        self.upload.set_value(None);
    }

    /// What the guest asks for next, if anything.
    pub fn want(self) -> Option<Vec<u8>> {
        Some(self.download.read_value().as_ref()?.1.want())
    }

    /// The guest's answer to a piece.
    pub fn receive(self, message: &[u8]) -> Option<Vec<u8>> {
        let mut download = self.download.write_value();
        let (hash, pieces) = download.as_mut()?;
        let fetched = match pieces.take(message)? {
            Progress::More(percent) => {
                self.fetching.set(Fetching::Percent(percent));
                return Some(pieces.want());
            }
            Progress::TooLarge => {
                Fetching::Failed("The pack is over the limit of 1 MB.".to_owned())
            }
            Progress::Whole(bytes) => match Pack::from_code(&String::from_utf8_lossy(&bytes)) {
                Ok(pack) if pack.hash() == hash => Fetching::Arrived(Box::new(pack)),
                _ => Fetching::Failed("What came is not that pack.".to_owned()),
            },
        };
        self.fetching.set(fetched);
        *download = None;
        None
    }

    /// For the lobby. `send` passes a message to the host.
    pub fn panel(self, hash: String, send: UnsyncCallback<Vec<u8>>) -> AnyView {
        self.fetching.set(Fetching::Unasked);
        self.download.set_value(None);
        let line = format!("This race is on a pack that you do not have ({hash:.8}).");
        let ask = UnsyncCallback::new(move |()| {
            let download = Download::new(MAX_PACKED_BYTES);
            send.run(download.want());
            self.download.set_value(Some((hash.clone(), download)));
            self.fetching.set(Fetching::Percent(0));
        });
        let close = UnsyncCallback::new(move |()| self.fetching.set(Fetching::Unasked));
        let button = move || view! { <Button class="primary" icon="ui.chest" label="Look at the pack" on_press=ask /> };
        let state = move || {
            match self.fetching.get() {
            Fetching::Unasked => button().into_any(),
            Fetching::Failed(cause) => view! { <p class="bad" role="alert">{cause}</p>{button()} }.into_any(),
            Fetching::Percent(percent) => view! { <Meter label="Fetching" colour="rust" value=i32::from(percent) most=100 /> }.into_any(),
            Fetching::Arrived(pack) => view! {
                <Dialog title="Open this pack?" icon="ui.chest" on_close=close>{untrack(|| pack_question(*pack, close, close))}</Dialog>
            }
            .into_any(),
        }
        };
        view! { <p>{line}</p>{state} }.into_any()
    }
}
