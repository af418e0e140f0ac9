//! Whose request it is, when it may have come through proxies.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use axum::http::HeaderMap;
use ipnet::IpNet;

/// The address of a trusted proxy, or a range of them.
#[derive(Clone, Copy, Debug)]
pub struct Proxy(IpNet);

impl FromStr for Proxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let single = |_| text.parse().map(|one: IpAddr| one.to_canonical().into());
        let range = text.parse().or_else(single);
        range
            .map(Self)
            .map_err(|_| "give an address or a range, such as 127.0.0.1 or 10.0.0.0/8")
    }
}

pub(crate) fn is_trusted(proxies: &[Proxy], address: IpAddr) -> bool {
    proxies.iter().any(|proxy| proxy.0.contains(&address))
}

/// Each proxy adds its own peer at the end of `X-Forwarded-For`. What lies before the last stranger is their say.
pub(crate) fn client(proxies: &[Proxy], peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let lists = headers.get_all("x-forwarded-for").into_iter().rev();
    let mut hops = lists.flat_map(|list| list.as_bytes().rsplit(|byte| *byte == b','));
    let mut client = peer;
    while is_trusted(proxies, client)
        && let Some(earlier) = hops.next().and_then(read_hop)
    {
        client = earlier;
    }
    client
}

/// Some proxies give the port too.
fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    let with_port = |_| hop.parse().map(|address: SocketAddr| address.ip());
    let address = hop.trim_matches(['[', ']']).parse().or_else(with_port);
    address.ok().map(|address: IpAddr| address.to_canonical())
}
