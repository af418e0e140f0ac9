//! One `RTCPeerConnection` with its one data channel.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{ArrayBuffer, Uint8Array};
use signal::link::{PeerCommand, PeerEvent};
use signal::{Candidate, Description, Route};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    EventTarget, RtcDataChannel, RtcDataChannelInit, RtcDataChannelType, RtcIceCandidateInit,
    RtcPeerConnection, RtcSdpType, RtcSessionDescriptionInit,
};

use crate::browser::field;

/// Closing a connection at once would throw away what its channel has yet to deliver.
const LINGER_MILLIS: u32 = 1_000;

pub(crate) struct Peer {
    connection: RtcPeerConnection,
    channel: RtcDataChannel,
    _listeners: [EventListener; 5],
}

impl Peer {
    /// Answers `offer`, or makes one if there is none. `None` if the browser has no WebRTC.
    pub(crate) fn start(
        offer: Option<&Description>,
        route: impl Future<Output = Route> + 'static,
        tell: impl Fn(PeerEvent) + Clone + 'static,
    ) -> Option<Self> {
        let connection = RtcPeerConnection::new().ok()?;
        let agreed = RtcDataChannelInit::new();
        agreed.set_negotiated(true);
        agreed.set_id(0);
        let channel = connection.create_data_channel_with_data_channel_dict("race", &agreed);
        channel.set_binary_type(RtcDataChannelType::Arraybuffer);

        let listen =
            |target: &EventTarget, name: &'static str, read: fn(&JsValue) -> Option<PeerEvent>| {
                let tell = tell.clone();
                EventListener::new(target, name, move |event| {
                    if let Some(event) = read(event) {
                        tell(event);
                    }
                })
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
        let is_answering = offer.is_some();
        spawn_local(async move {
            let described = describe(&connection, is_answering, route.await, &tell).await;
            if described.is_err() {
                tell(PeerEvent::Failed);
            }
        });
        Some(peer)
    }

    pub(crate) fn obey(&self, command: PeerCommand) {
        match command {
            PeerCommand::Accept(answer) => self.set_remote(RtcSdpType::Answer, &answer),
            PeerCommand::AnswerAgain(offer) => self.answer_again(&offer),
            PeerCommand::AddCandidates(candidates) => self.add_candidates(&candidates),
            PeerCommand::SendText(text) => {
                self.channel.send_with_str(text).ok();
            }
        }
    }

    /// Starts Firefox's wait afresh. With no address of the other side's to try, it fails for good 5 s
    /// after its last answer, though they could still reach us. The new answer says what the first did.
    fn answer_again(&self, offer: &Description) {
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

    fn add_candidates(&self, candidates: &[Candidate]) {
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
}

impl Drop for Peer {
    fn drop(&mut self) {
        self.channel.close();
        let connection = self.connection.clone();
        Timeout::new(LINGER_MILLIS, move || connection.close()).forget();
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
