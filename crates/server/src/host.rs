//! What tables need of the computer that serves them.

use std::net::Ipv4Addr;
use std::path::PathBuf;

use paravent_web::Host;

use crate::network::{Network, origin};

pub(crate) struct Computer {
    pub(crate) network: &'static Network,
}

impl Host for Computer {
    fn random(&self) -> u64 {
        random()
    }

    fn origins(&self) -> Vec<String> {
        if let Some(url) = &self.network.url {
            return vec![url.to_string()];
        }
        let mut addresses = self.network.addresses();
        addresses.extend(addresses.is_empty().then_some(Ipv4Addr::LOCALHOST));
        addresses.into_iter().map(|address| origin(address, self.network.port)).collect()
    }

    fn is_on_network(&self) -> bool {
        self.is_public() || !self.network.addresses().is_empty()
    }

    fn is_public(&self) -> bool {
        self.network.url.is_some()
    }

    fn has_engine(&self) -> bool {
        paravent_disk::engine_file().is_some()
    }

    fn full_path(&self, typed: &str) -> PathBuf {
        let in_home = typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        in_home.or_else(|| std::path::absolute(typed).ok()).unwrap_or_default()
    }
}

pub(crate) fn random() -> u64 {
    getrandom::u64().expect("the system gives random bytes")
}
