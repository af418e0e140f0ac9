//! Which sites may use a server on loopback.

use ranking::api::{Code, FORFEITS, ME, RUNS, TICKETS};
use server::harness::{Answer, Client, key};
use server::{Origin, Settings};

use crate::support::{Backend, NO_ROWS, Site, submission};
use crate::toy::win;

const ELSEWHERE: &str = "https://elsewhere.example";

fn from(site: &Site, origin: &str, host: &str) -> Client {
    let mut client = site.client();
    client.with_host(host).with("Origin", origin);
    client
}

fn write(site: &Site, origin: &str, host: &str) -> Answer {
    from(site, origin, host).post(RUNS, &submission(1, &win(1, 1, 0)))
}

fn open_relay(site: &Site, origin: &str, host: &str) -> Answer {
    from(site, origin, host)
        .with("Connection", "Upgrade")
        .with("Upgrade", "websocket")
        .with("Sec-WebSocket-Version", "13")
        .with("Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA==")
        .get("/relay")
}

#[track_caller]
fn assert_welcome(site: &Site, origin: &str, host: &str) {
    assert!(write(site, origin, host).status < 300, "{origin}");
    assert_eq!(open_relay(site, origin, host).status, 101, "{origin}");
}

#[track_caller]
fn assert_refused(site: &Site, origin: &str, host: &str) {
    for answer in [write(site, origin, host), open_relay(site, origin, host)] {
        answer.fails(403, Code::ForeignOrigin, "--allow-origin");
    }
}

#[test]
fn another_site_can_read_but_not_write() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    for origin in [
        ELSEWHERE,
        "http://elsewhere.example:8417",
        "http://localhost.elsewhere.example:8417",
        "http://localhost:3000",
        "nonsense",
    ] {
        assert_refused(&site, origin, "localhost:8417");
    }
    let stranger = || from(&site, ELSEWHERE, "localhost");
    for (method, path) in [("POST", TICKETS), ("POST", FORFEITS), ("DELETE", ME)] {
        let answer = stranger().with_key(&key(1)).ask(method, path, b"").unwrap();
        answer.fails(403, Code::ForeignOrigin, ELSEWHERE);
        assert_eq!(answer.header("access-control-allow-origin"), Some("*"));
    }
    assert_eq!(stranger().get("/api/v1/scores/toy").status, 200);
    assert_eq!(site.rows("toy"), NO_ROWS);
}

#[test]
fn its_own_page_and_the_exported_file_can_write() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    for (origin, host) in [
        ("http://127.0.0.1:8417", "127.0.0.1:8417"),
        ("http://localhost:8417", "127.0.0.1:8417"),
        ("http://[::1]:9000", "[::1]:9000"),
        ("http://games.localhost", "Games.Localhost"),
        ("null", "localhost:8417"),
        ("file://", "localhost:8417"),
    ] {
        assert_welcome(&site, origin, host);
    }
}

#[test]
fn a_name_that_was_pointed_at_loopback_gets_nothing() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    for host in ["rebound.example:8417", "127.0.0.1.rebound.example", ""] {
        assert_refused(&site, &format!("http://{host}"), host);
        for path in ["/", "/api/v1/scores/toy"] {
            (site.client().with_host(host).get(path)).fails(403, Code::ForeignOrigin, "name");
        }
        let preflight = site.client().with_host(host).ask("OPTIONS", RUNS, b"");
        preflight.unwrap().fails(403, Code::ForeignOrigin, "name");
    }
}

#[test]
fn a_host_can_name_other_origins() {
    let backend = Backend::sqlite();
    let named = ["HTTPS://Elsewhere.example:443/", "http://den.example:*"];
    let allow = |settings: &mut Settings| {
        settings.origins = named.map(|text| text.parse().unwrap()).into();
    };
    let site = backend.serve_with(allow);
    assert_welcome(&site, ELSEWHERE, "localhost:8417");
    assert_welcome(&site, "http://den.example:8417", "den.example:8417");
    assert_refused(&site, "http://elsewhere.example", "localhost:8417");
    assert_refused(&site, "https://elsewhere.example:8443", "localhost:8417");
    for bad in [
        "",
        "*",
        "example.org",
        "ftp://example.org",
        "https://*.example.org",
    ] {
        assert!(bad.parse::<Origin>().is_err(), "{bad}");
    }
}

#[test]
fn behind_a_trusted_proxy_any_site_can_write() {
    let backend = Backend::sqlite();
    let site = backend.serve_with(|settings| settings.proxies = vec!["127.0.0.1".parse().unwrap()]);
    assert_welcome(&site, ELSEWHERE, "undercroft.example.org");
}
