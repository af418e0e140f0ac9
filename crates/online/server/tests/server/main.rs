//! The server over real sockets, and its stores, with a real Redis.

/// Runs each of these functions on SQLite and on Redis.
macro_rules! on_both_stores {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(&crate::support::Backend::sqlite()) })+
        }
        mod redis {
            $(#[test] fn $test() { super::$test(&crate::support::Backend::redis()) })+
        }
    };
}

mod boards;
mod contests;
mod dailies;
mod durability;
mod editions;
mod fairness;
mod golden;
mod http;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod locale;
mod origins;
mod outage;
mod parsers;
mod refusals;
mod removal;
mod store;
mod support;
mod tickets;
mod toy;
