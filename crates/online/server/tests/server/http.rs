//! Headers, limits and time-outs.

use std::io::ErrorKind;
use std::time::Duration;

use ranking::api::{Code, RUNS, Scores};
use serde_json::Value;
use server::harness::{eventually, key};

use crate::support::{Backend, Site};
use crate::toy::win;

const BOARD: &str = "/api/v1/scores/toy";

fn status_for(site: &Site, forwarded: &str) -> u16 {
    let mut client = site.client();
    client.with("X-Forwarded-For", forwarded).get(BOARD).status
}

#[test]
fn the_policy_allows_the_pages_own_scripts_and_no_others() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    let page = site.client().get("/");
    let policy = page.header("content-security-policy").unwrap();
    // From `openssl dgst -sha256 -binary | base64`, of "start()" and of "a\nb".
    let scripts = "script-src 'wasm-unsafe-eval' \
        'sha256-DIm7WJS6ZKDYe5qFLPy+h4JFI9Bol5QmYC57mt3Fb00=' \
        'sha256-fhj3NzEbLcOy8mndeDlrA1HxT7Zu+oefdoyyMYGIPHg='; default-src 'none';";
    assert!(policy.starts_with(scripts), "{policy}");
    assert!(page.text().contains("manifest.webmanifest"));
    for path in [
        "/manifest.webmanifest",
        "/service-worker.js",
        "/icon-192.png",
    ] {
        assert_eq!(site.client().get(path).status, 200, "{path}");
    }
}

#[test]
fn any_origin_may_call_the_api_without_credentials() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    let from_a_file = |method, path| {
        site.client()
            .with("Origin", "null")
            .ask(method, path, b"")
            .unwrap()
    };
    let preflight = from_a_file("OPTIONS", RUNS);
    assert_eq!(preflight.status, 204);
    let allowed = preflight.header("access-control-allow-headers");
    assert_eq!(allowed, Some("authorization,content-type"));
    for answer in [
        preflight,
        from_a_file("GET", BOARD),
        from_a_file("POST", RUNS),
        from_a_file("GET", "/api/v2/runs"),
    ] {
        assert_eq!(answer.header("access-control-allow-origin"), Some("*"));
        assert_eq!(answer.header("access-control-allow-credentials"), None);
        assert_eq!(answer.header("cache-control"), Some("no-store"));
        assert_eq!(answer.header("x-content-type-options"), Some("nosniff"));
    }
    let page = from_a_file("GET", "/");
    assert_eq!(page.header("access-control-allow-origin"), None);
}

#[test]
fn the_page_is_sent_again_only_when_it_has_changed() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    let first = site.client().get("/");
    let tag = first.header("etag").unwrap();
    let strong = tag.strip_prefix("W/").unwrap();
    let among_others = format!("\"old\", {tag}");
    for (held, status) in [
        (tag, 304),
        (strong, 304),
        (&among_others, 304),
        ("*", 304),
        ("\"old\"", 200),
    ] {
        let answer = site.client().with("If-None-Match", held).get("/");
        assert_eq!(
            (answer.status, answer.header("etag")),
            (status, Some(tag)),
            "{held}"
        );
    }
}

#[test]
fn a_key_is_a_bearer_token_and_other_schemes_are_left_to_proxies() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    let get = |value: &str| site.client().with("Authorization", value).get(BOARD);
    site.send(1, &win(1, 1, 0));
    assert!(
        get(&format!("bearer  {}", key(1)))
            .ok::<Scores>()
            .you
            .is_some()
    );
    assert!(get("Basic YTpi").ok::<Scores>().you.is_none());
    get("Bearer 12").fails(400, Code::BadKey, "32 hex digits");
}

#[test]
fn the_rate_limit_believes_no_header_from_a_stranger() {
    let backend = Backend::sqlite();
    let site = backend.serve_with(|settings| settings.rate_limit = 1);
    assert_eq!(status_for(&site, "192.0.2.1"), 200);
    assert_eq!(status_for(&site, "192.0.2.2"), 429);
    let refused = site.client().get(BOARD);
    refused.fails(429, Code::RateLimited, "too many requests");
    let wait: u32 = refused.header("retry-after").unwrap().parse().unwrap();
    assert!((1..=60).contains(&wait), "{wait}");
    assert_eq!(refused.header("access-control-allow-origin"), Some("*"));
    for spared in ["/", "/healthz"] {
        assert_eq!(site.client().get(spared).status, 200);
    }
}

#[test]
fn behind_proxies_the_rate_limit_counts_the_last_stranger() {
    let backend = Backend::sqlite();
    let site = backend.serve_with(|settings| {
        settings.rate_limit = 1;
        settings.proxies = ["127.0.0.1", "10.0.0.0/8"]
            .map(|text| text.parse().unwrap())
            .into();
    });
    for (forwarded, status) in [
        ("192.0.2.1", 200),
        ("192.0.2.2", 200),
        ("192.0.2.3, 192.0.2.1", 429),
        ("192.0.2.1:5555, 10.1.2.3", 429),
        ("::ffff:192.0.2.2", 429),
        ("2001:db8:0:1::1", 200),
        ("[2001:db8:0:1:ffff::2]:80", 429),
        ("2001:db8:0:2::1", 200),
        ("192.0.2.4, unknown", 200),
        ("192.0.2.5, unknown", 429),
    ] {
        assert_eq!(status_for(&site, forwarded), status, "{forwarded}");
    }
}

#[test]
fn slow_clients_time_out() {
    let backend = Backend::sqlite();
    let site = backend.serve_with(|settings| settings.client_timeout = Duration::from_millis(500));
    let begun = |request: &str| {
        let mut client = site.client();
        client.send(request.as_bytes()).unwrap();
        client
    };
    let (silent, half_head) = (begun(""), begun("GET / HT"));
    let mut half_body = begun(&format!(
        "POST {RUNS} HTTP/1.1\r\nContent-Length: 9\r\n\r\n{{"
    ));
    (half_body.answer().unwrap()).fails(408, Code::TimedOut, "500ms");
    for mut client in [silent, half_head, half_body] {
        let closed = client.answer().err().unwrap();
        assert_eq!(closed.kind(), ErrorKind::UnexpectedEof);
    }
}

#[test]
fn a_client_that_stops_reading_is_dropped() {
    let backend = Backend::sqlite();
    let site = backend.serve_with(|settings| {
        settings.html = "x".repeat(100_000).leak();
        settings.client_timeout = Duration::from_millis(500);
        settings.metrics = true;
    });
    let mut deaf = site.client();
    (deaf.send("GET / HTTP/1.1\r\n\r\n".repeat(500).as_bytes())).unwrap();
    let is_alone = || (site.client().get("/metrics").text()).contains("undercroft_connections 1\n");
    eventually("the connection is closed", is_alone);
    let answered = std::iter::from_fn(|| deaf.answer().ok()).count();
    assert!(answered < 500, "{answered}");
}

#[test]
fn metrics_are_served_only_when_switched_on() {
    let backend = Backend::sqlite();
    let (off, on) = (
        backend.serve(),
        backend.serve_with(|settings| settings.metrics = true),
    );
    (off.client().get("/metrics")).fails(404, Code::NotFound, "--metrics");
    on.send(1, &win(1, 1, 0));
    on.client().get("/anything/at/all");
    let text = on.client().get("/metrics").text();
    for line in [
        r#"undercroft_requests_total{route="/api/v1/runs",status="201"} 1"#,
        r#"undercroft_requests_total{route="other",status="404"} 1"#,
        r#"undercroft_runs_total{game="toy"} 1"#,
        "undercroft_replay_seconds_count 1",
        "undercroft_store_up 1",
    ] {
        assert!(text.lines().any(|given| given == line), "{line} in {text}");
    }
}

#[test]
fn all_that_the_api_describes_is_there() {
    let backend = Backend::sqlite();
    let site = backend.serve_with(|settings| settings.metrics = true);
    let described = site.client().get("/api/v1/openapi.json");
    let document: Value = described.ok();
    let paths = document["paths"].as_object().unwrap();
    assert_eq!(paths.len(), 17);
    for (path, operations) in paths {
        for method in operations.as_object().unwrap().keys() {
            let path = path
                .replace("{game}", "toy")
                .replace("{id}", "0")
                .replace("{row}", "0");
            let answer = site
                .client()
                .ask(&method.to_uppercase(), &path, b"")
                .unwrap();
            let is_missing = answer.status == 405 || answer.text().contains("nothing is here");
            assert!(!is_missing, "{method} {path}");
        }
    }
    for reference in described.text().split("\"$ref\":\"#").skip(1) {
        let (pointer, _) = reference.split_once('"').unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer}");
    }
}

#[test]
fn the_relay_takes_a_websocket() {
    let backend = Backend::sqlite();
    let site = backend.serve();
    let mut client = site.client();
    (client
        .with("Connection", "Upgrade")
        .with("Upgrade", "websocket"))
    .with("Sec-WebSocket-Version", "13")
    .with("Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA==");
    assert_eq!(client.get("/relay").status, 101);
}
