//! A relay on a free port, and a client for it.

use std::io::{Read, Write};
use std::net::{IpAddr, SocketAddr, TcpStream};
use std::thread::sleep;
use std::time::{Duration, Instant};

use axum::extract::Request;
use axum::middleware::map_request;
use axum::serve::ListenerExt;
use relay::{Client, Limits, Relay, Settings};
use serde_json::{Value, json};
use signal::{Event, Identity, KIND};
use tokio::runtime::{Builder, Runtime};
use tungstenite::client::IntoClientRequest;
use tungstenite::{HandshakeError, Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(20);
/// Stands in for a proxy's header, so that a test can be several visitors.
const ADDRESS_HEADER: &str = "x-address";
pub const LOOPBACK: &str = "127.0.0.1";

pub struct Server {
    pub relay: Relay,
    address: SocketAddr,
    _runtime: Runtime,
}

pub struct Socket(pub WebSocket<TcpStream>);

async fn name_client(mut request: Request) -> Request {
    let address: IpAddr = request.headers()[ADDRESS_HEADER]
        .to_str()
        .unwrap()
        .parse()
        .unwrap();
    request.extensions_mut().insert(Client(address));
    request
}

impl Server {
    pub fn start(settings: Settings) -> Self {
        let runtime = Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()
            .unwrap();
        let (relay, address) = runtime.block_on(async {
            let relay = Relay::start(settings).unwrap();
            let listener = tokio::net::TcpListener::bind((LOOPBACK, 0)).await.unwrap();
            let address = listener.local_addr().unwrap();
            let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
            let routes = relay.routes().layer(map_request(name_client));
            tokio::spawn(axum::serve(listener, routes).into_future());
            (relay, address)
        });
        Self {
            relay,
            address,
            _runtime: runtime,
        }
    }

    pub fn standard() -> Self {
        Self::start(Settings::default())
    }

    pub fn limited(limits: Limits) -> Self {
        Self::start(Settings {
            limits,
            ..Settings::default()
        })
    }

    fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// The error is the status that it was turned away with.
    pub fn socket_as(&self, visitor: &str) -> Result<Socket, u16> {
        let mut request = format!("ws://{}/relay", self.address)
            .into_client_request()
            .unwrap();
        request
            .headers_mut()
            .insert(ADDRESS_HEADER, visitor.parse().unwrap());
        match tungstenite::client(request, self.stream()) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                Err(response.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub fn socket(&self) -> Socket {
        self.socket_as(LOOPBACK).unwrap()
    }

    /// A socket whose subscription is named after its room.
    pub fn listener(&self, room: &str) -> Socket {
        let mut socket = self.socket();
        assert_eq!(socket.subscribe(room), json!(["EOSE", room]));
        socket
    }

    /// The response's head and body.
    pub fn get(&self, path: &str, visitor: &str) -> (String, String) {
        let mut stream = self.stream();
        let request = format!("GET {path} HTTP/1.0\r\n{ADDRESS_HEADER}: {visitor}\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head.to_owned(), body.to_owned())
    }
}

impl Socket {
    pub fn send(&mut self, message: &Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    pub fn read(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap() {
                return serde_json::from_str(&text).unwrap();
            }
        }
    }

    pub fn ask(&mut self, message: &Value) -> Value {
        self.send(message);
        self.read()
    }

    pub fn subscribe(&mut self, room: &str) -> Value {
        self.ask(&json!(["REQ", room, { "kinds": [KIND], "#t": [room] }]))
    }

    /// Expects the event to be accepted.
    pub fn publish(&mut self, room: &str, content: &str) -> Value {
        let event = event(room, content).to_json();
        assert_eq!(
            self.ask(&json!(["EVENT", event])),
            json!(["OK", event["id"], true, ""])
        );
        event
    }

    /// The content of the next event.
    pub fn hear(&mut self) -> String {
        self.read()[2]["content"].as_str().unwrap().to_owned()
    }

    /// Reads on until the relay closes the socket, and gives its reason.
    pub fn parting_words(&mut self) -> String {
        loop {
            if let Message::Close(frame) = self.0.read().unwrap() {
                return frame.unwrap().reason.to_string();
            }
        }
    }
}

pub fn signed(kind: u64, rooms: &[&str], content: &str) -> Event {
    let tags = rooms
        .iter()
        .map(|room| vec!["t".to_owned(), (*room).to_owned()]);
    Identity::new(&[1; 32]).sign(1_700_000_000, kind, tags.collect(), content.to_owned())
}

pub fn event(room: &str, content: &str) -> Event {
    signed(KIND, &[room], content)
}

pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        sleep(Duration::from_millis(10));
    }
}
