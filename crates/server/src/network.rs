//! Where the server listens: on loopback always, and on the local network once the GM says so.
//! Behind a proxy it listens on loopback alone.

use std::io;
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::sync::Mutex;

use paravent_text::{Problem, Result};
use paravent_web::{forbidden, say};
use tokio::sync::oneshot;

use crate::Options;
use crate::proxy::PublicUrl;

const USUAL_PORT: u16 = 7420;
const LOOPBACK_NAMES: [&str; 2] = ["localhost", "127.0.0.1"];

pub(crate) struct Network {
    pub(crate) port: u16,
    only: Option<Ipv4Addr>,
    /// Where a proxy shows the server to the world.
    pub(crate) url: Option<PublicUrl>,
    /// Each listener stops when its sender is dropped.
    listeners: Mutex<Vec<(Ipv4Addr, oneshot::Sender<()>)>>,
}

/// A proxy forwards to one port, so behind one no other will do.
pub(crate) fn bind_loopback(options: &Options, last: u16) -> Result<(TcpListener, u16)> {
    let bind = |port| -> io::Result<_> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let port = listener.local_addr()?.port();
        Ok((listener, port))
    };
    let port = options.port.unwrap_or(if last == 0 { USUAL_PORT } else { last });
    let is_fixed = options.port.is_some() || options.url.is_some();
    let bound = bind(port).or_else(|error| if is_fixed { Err(error) } else { bind(0) });
    let hint = say(if options.url.is_some() { "other-proxied-port" } else { "other-port" });
    bound.map_err(|error| unbound(Ipv4Addr::LOCALHOST, port, &error).hint(hint))
}

impl Network {
    pub(crate) fn new(port: u16, options: &Options) -> Network {
        // Other servers take 0.0.0.0 for every address.
        let only = options.network.filter(|address| !address.is_unspecified());
        Network { port, only, url: options.url.clone(), listeners: Mutex::default() }
    }

    /// Those that it is open on, the likeliest to be the Wi-Fi first.
    pub(crate) fn addresses(&self) -> Vec<Ipv4Addr> {
        self.listeners.lock().expect("no holder panics").iter().map(|(address, _)| *address).collect()
    }

    /// Whether a `Host` header names this server. No other name will do, since any site can point one at it.
    pub(crate) fn answers_to(&self, host: &str) -> bool {
        let name = name_in(host);
        LOOPBACK_NAMES.contains(&name)
            || self.url.as_ref().is_some_and(|url| url.has_name(name))
            || name.parse().is_ok_and(|address| self.addresses().contains(&address))
    }

    /// Whether an `Origin` header names one of this server's pages. A proxy may have rewritten `Host`.
    pub(crate) fn is_own_page(&self, origin: &str, host: &str) -> bool {
        let is_direct = origin.strip_prefix("http://") == Some(host);
        match &self.url {
            Some(url) => origin == url.to_string() || is_direct && LOOPBACK_NAMES.contains(&name_in(host)),
            None => is_direct,
        }
    }

    /// Called again, it follows the machine to another network. `listen` serves until its receiver is dropped.
    pub(crate) fn open(
        &self,
        listen: impl Fn(TcpListener, oneshot::Receiver<()>) -> io::Result<()>,
    ) -> Result<()> {
        if self.url.is_some() {
            return Err(forbidden());
        } else if self.only == Some(Ipv4Addr::LOCALHOST) {
            return Err(Problem::failure(say("lan-is-loopback")));
        }
        let wanted = self.only.map_or_else(private_addresses, |address| vec![address]);
        let mut listeners = self.listeners.lock().expect("no holder panics");
        listeners.retain(|(address, _)| wanted.contains(address));
        let mut failure = Problem::failure(say("no-network"));
        for address in wanted {
            if listeners.iter().all(|(known, _)| *known != address) {
                let (keep, dropped) = oneshot::channel();
                match TcpListener::bind((address, self.port)).and_then(|listener| listen(listener, dropped)) {
                    Ok(()) => listeners.push((address, keep)),
                    Err(error) => failure = unbound(address, self.port, &error),
                }
            }
        }
        // Homes use 192.168 and 10; containers mostly take 172.
        listeners.sort_by_key(|(address, _)| {
            [192, 10, 172].iter().position(|&first| first == address.octets()[0])
        });
        if listeners.is_empty() { Err(failure) } else { Ok(()) }
    }

    pub(crate) fn close(&self) {
        self.listeners.lock().expect("no holder panics").clear();
    }
}

pub(crate) fn origin(address: Ipv4Addr, port: u16) -> String {
    format!("http://{address}:{port}")
}

/// A `Host` header, less its port.
fn name_in(host: &str) -> &str {
    host.rsplit_once(':').filter(|_| !host.ends_with(']')).map_or(host, |(name, _)| name)
}

/// A public address is never among them, nor that of an unplugged cable or of an idle bridge for virtual machines.
fn private_addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let private = |interface: &if_addrs::Interface| match interface.ip() {
        IpAddr::V4(address) if address.is_private() && !interface.is_p2p() => Some(address),
        _ => None,
    };
    interfaces.iter().filter(|interface| interface.is_oper_up()).filter_map(private).collect()
}

fn unbound(address: Ipv4Addr, port: u16, error: &io::Error) -> Problem {
    let id = match error.kind() {
        io::ErrorKind::AddrInUse => "port-taken",
        io::ErrorKind::AddrNotAvailable => "address-not-ours",
        _ => "cannot-listen",
    };
    Problem::failure(say(id).with("address", format!("{address}:{port}")).with("cause", error.to_string()))
}
