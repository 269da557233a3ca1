//! A visitor's address, when proxies stand in front.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;
use serde::Deserialize;

/// Where requests may come from whose `X-Forwarded-For` is believed.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Proxies(Vec<IpNet>);

impl Proxies {
    pub fn parse(text: &str) -> Result<Self, String> {
        let network = |word: &str| {
            let network = word.parse().or_else(|_| word.parse::<IpAddr>().map(IpNet::from));
            network
                .map_err(|_| format!("expected addresses or networks, such as 127.0.0.1,10.0.0.0/8, but found {word}"))
        };
        text.split([',', ';', ' ']).filter(|word| !word.is_empty()).map(network).collect::<Result<_, _>>().map(Self)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, address: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&address))
    }

    /// Each proxy appends the address that it was called from, so the list is believed from its end, up to the first
    /// that is not a proxy of ours. A visitor can make up the rest.
    pub fn visitor(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lists.flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b',')).map(read_hop);
        let mut address = peer.to_canonical();
        while self.contains(address)
            && let Some(Some(earlier)) = hops.next()
        {
            address = earlier.to_canonical();
        }
        address
    }
}

fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| hop.parse().ok().map(|address: SocketAddr| address.ip()))
}

impl TryFrom<String> for Proxies {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text)
    }
}
