//! One `RTCPeerConnection` with its one data channel.

use js_sys::{ArrayBuffer, Uint8Array};
use signal::{Candidate, Description, Route};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    EventTarget, RtcDataChannel, RtcDataChannelInit, RtcDataChannelType, RtcIceCandidateInit,
    RtcPeerConnection, RtcSdpType, RtcSessionDescriptionInit,
};

use crate::browser::{Listener, field, window};
use crate::driver::{Input, Post};

/// Closing a connection at once would throw away what its channel has yet to deliver.
const LINGER_MILLIS: i32 = 1_000;

pub(crate) enum PeerEvent {
    /// No address will be gathered, for want of the server's word.
    LacksServer,
    /// Our offer or answer, as yet with no candidates.
    Described(Description),
    Candidate(Candidate),
    /// There will be no more candidates.
    Gathered,
    Open,
    Bytes(Vec<u8>),
    Text(String),
    Closed,
    Failed,
}

pub(crate) struct Peer {
    connection: RtcPeerConnection,
    channel: RtcDataChannel,
    _listeners: [Listener; 5],
}

impl Peer {
    /// Answers `offer`, or makes one if there is none. Its events are posted with `number`.
    /// `None` if the browser has no WebRTC.
    pub(crate) fn start(
        offer: Option<&Description>,
        route: impl Future<Output = Route> + 'static,
        post: &Post,
        number: u32,
    ) -> Option<Self> {
        let connection = RtcPeerConnection::new().ok()?;
        let agreed = RtcDataChannelInit::new();
        agreed.set_negotiated(true);
        agreed.set_id(0);
        let channel = connection.create_data_channel_with_data_channel_dict("race", &agreed);
        channel.set_binary_type(RtcDataChannelType::Arraybuffer);

        let listen = |target: &EventTarget, name, read: fn(&JsValue) -> Option<PeerEvent>| {
            let post = post.clone();
            let handler = move |event: JsValue| {
                if let Some(event) = read(&event) {
                    post.send(Input::Peer(number, event));
                }
            };
            Listener::new(target, name, Box::new(handler))
        };
        let _listeners = [
            listen(&connection, "icecandidate", read_candidate),
            listen(&connection, "connectionstatechange", read_state),
            listen(&channel, "open", |_| Some(PeerEvent::Open)),
            listen(&channel, "message", read_message),
            listen(&channel, "close", |_| Some(PeerEvent::Closed)),
        ];
        let peer = Self {
            connection: connection.clone(),
            channel,
            _listeners,
        };
        if let Some(offer) = offer {
            peer.set_remote(RtcSdpType::Offer, offer);
        }
        let (post, is_answering) = (post.clone(), offer.is_some());
        spawn_local(async move {
            let tell = |event| post.send(Input::Peer(number, event));
            if describe(&connection, is_answering, route.await, &tell)
                .await
                .is_err()
            {
                tell(PeerEvent::Failed);
            }
        });
        Some(peer)
    }

    pub(crate) fn accept(&self, answer: &Description) {
        self.set_remote(RtcSdpType::Answer, answer);
    }

    /// Starts Firefox's wait afresh. With no address of the other side's to try, it fails for good 5 s
    /// after its last answer, though they could still reach us. The new answer says what the first did.
    pub(crate) fn answer_again(&self, offer: &Description) {
        self.set_remote(RtcSdpType::Offer, offer);
        let answer = RtcSessionDescriptionInit::new(RtcSdpType::Answer);
        ignore_failure(self.connection.set_local_description(&answer));
    }

    fn set_remote(&self, kind: RtcSdpType, theirs: &Description) {
        let description = RtcSessionDescriptionInit::new(kind);
        description.set_sdp(&theirs.to_sdp());
        ignore_failure(self.connection.set_remote_description(&description));
        self.add_candidates(theirs.candidates());
    }

    pub(crate) fn add_candidates(&self, candidates: &[Candidate]) {
        for candidate in candidates {
            let init = RtcIceCandidateInit::new(&candidate.to_sdp());
            init.set_sdp_m_line_index(Some(0));
            ignore_failure(
                self.connection
                    .add_ice_candidate_with_opt_rtc_ice_candidate_init(Some(&init)),
            );
        }
    }

    pub(crate) fn send(&self, bytes: &[u8]) -> bool {
        self.channel.send_with_u8_array(bytes).is_ok()
    }

    pub(crate) fn send_text(&self, text: &str) {
        self.channel.send_with_str(text).ok();
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        self.channel.close();
        let close = field(&self.connection, "close").unchecked_into::<js_sys::Function>();
        let close = close.bind0(&self.connection);
        window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(
                close.unchecked_ref(),
                LINGER_MILLIS,
            )
            .ok();
    }
}

async fn describe(
    connection: &RtcPeerConnection,
    is_answering: bool,
    route: Route,
    tell: &dyn Fn(PeerEvent),
) -> Result<(), JsValue> {
    if route.lacks_server() {
        tell(PeerEvent::LacksServer);
    }
    // No address is gathered before the local description is set, so the policy is in time here.
    let configuration = js_sys::JSON::parse(&route.to_json().to_string())?;
    let configure = field(connection, "setConfiguration").unchecked_into::<js_sys::Function>();
    configure.call1(connection, &configuration)?;

    let making = if is_answering {
        connection.create_answer()
    } else {
        connection.create_offer()
    };
    let made = JsFuture::from(making).await?;
    let sdp = field(&made, "sdp").as_string().unwrap_or_default();
    tell(PeerEvent::Described(
        Description::from_sdp(&sdp).ok_or(JsValue::NULL)?,
    ));
    JsFuture::from(connection.set_local_description(made.unchecked_ref())).await?;
    Ok(())
}

/// What the browser refuses shows as a link that does not open, which has its own time limit.
fn ignore_failure(promise: js_sys::Promise) {
    spawn_local(async {
        JsFuture::from(promise).await.ok();
    });
}

fn read_candidate(event: &JsValue) -> Option<PeerEvent> {
    let found = field(event, "candidate");
    if found.is_null() {
        return Some(PeerEvent::Gathered);
    }
    Candidate::from_sdp(&field(&found, "candidate").as_string()?).map(PeerEvent::Candidate)
}

fn read_state(event: &JsValue) -> Option<PeerEvent> {
    (field(&field(event, "target"), "connectionState") == "failed").then_some(PeerEvent::Failed)
}

fn read_message(event: &JsValue) -> Option<PeerEvent> {
    let data = field(event, "data");
    match data.dyn_ref::<ArrayBuffer>() {
        Some(buffer) => Some(PeerEvent::Bytes(Uint8Array::new(buffer).to_vec())),
        None => data.as_string().map(PeerEvent::Text),
    }
}
