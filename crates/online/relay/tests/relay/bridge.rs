//! Two relays on one real `redis-server`.

use std::net::TcpListener;
use std::process::{Child, Command, Stdio};

use relay::Settings;

use crate::support::{LOOPBACK, Server, wait_until};

struct Redis {
    child: Child,
    port: u16,
}

fn url(port: u16) -> String {
    format!("redis://{LOOPBACK}:{port}")
}

impl Redis {
    fn start(port: u16) -> Self {
        let child = Command::new("redis-server")
            .args([
                "--bind",
                LOOPBACK,
                "--port",
                &port.to_string(),
                "--save",
                "",
            ])
            .current_dir(env!("CARGO_TARGET_TMPDIR"))
            .stdout(Stdio::null())
            .spawn()
            .expect("redis-server is on PATH: `cargo xtask test` installs it");
        Self { child, port }
    }

    fn query<T: redis::FromRedisValue>(&self, words: &[&str]) -> Option<T> {
        let mut connection = redis::Client::open(url(self.port))
            .ok()?
            .get_connection()
            .ok()?;
        redis::cmd(words[0])
            .arg(&words[1..])
            .query(&mut connection)
            .ok()
    }

    fn wait_for_both_relays(&self) {
        wait_until("both relays have subscribed", || {
            let count = self.query::<(String, u32)>(&["PUBSUB", "NUMSUB", "undercroft:relay:1"]);
            count.is_some_and(|(_, relays)| relays == 2)
        });
    }
}

impl Drop for Redis {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[test]
fn two_relays_share_rooms_through_redis_and_outlive_its_restart() {
    let port = TcpListener::bind((LOOPBACK, 0))
        .unwrap()
        .local_addr()
        .unwrap()
        .port();
    let redis = Redis::start(port);
    let servers = [(); 2].map(|()| {
        Server::start(Settings {
            redis: Some(url(port)),
            ..Settings::default()
        })
    });
    let mut listeners = servers.each_ref().map(|server| server.listener("room"));
    let mut senders = servers.each_ref().map(Server::socket);

    redis.wait_for_both_relays();
    // Each is heard once on both sides, or the next would not be next.
    for (side, words) in [(0, "offer"), (1, "answer"), (0, "thanks")] {
        senders[side].publish("room", words);
        assert_eq!(listeners.each_mut().map(|one| one.hear()), [words; 2]);
    }
    assert_eq!(redis.query(&["DBSIZE"]), Some(0), "nothing is stored");

    drop(redis);
    senders[0].publish("room", "alone");
    assert_eq!(listeners[0].hear(), "alone");

    let redis = Redis::start(port);
    redis.wait_for_both_relays();
    senders[1].publish("room", "again");
    assert_eq!(listeners[0].hear(), "again");
}
