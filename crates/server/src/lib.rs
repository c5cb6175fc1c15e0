//! The host of the table on a computer: HTTP, threads, the network and a SQLite store.

mod host;
mod http;
mod network;
mod proxy;
mod rooms;
mod store;
mod work;

use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use paravent_engine::Library;
use paravent_text::{Message, Problem, Result};

pub use paravent_web::CATALOG;
use paravent_web::{App, say};
use tokio::runtime::Runtime;

use host::Computer;
use http::Service;
use network::{Network, origin};
pub use proxy::PublicUrl;
use rooms::Rooms;
use store::{Database, Entrance, Opened};

/// Rules, the disk and drawing run on these threads, one table at a time on each.
const MAX_WORKERS: usize = 64;
const UPKEEP_PERIOD: Duration = Duration::from_millis(100);

pub struct Options {
    /// The folder of the database and the sheets.
    pub data: PathBuf,
    /// By default the last one used, so that links stay good, or else a free one.
    pub port: Option<u16>,
    /// Where to listen once players are invited. By default, every private address of this machine.
    pub network: Option<Ipv4Addr>,
    /// Whether to listen there from the start.
    pub is_open: bool,
    /// Where a proxy on this machine shows the server to the world. It is then never open to the local network.
    pub url: Option<PublicUrl>,
    /// Whether to replace the key, and the GM's link to each table, which the key gave away.
    pub renews_key: bool,
}

pub struct Server {
    service: &'static Service,
    runtime: Runtime,
}

pub enum Started {
    Now(Server),
    /// Another program is serving this data folder.
    Already {
        link: String,
    },
}

impl Server {
    /// Returns once it is listening. The data folder stays locked until the program ends.
    pub fn start(library: &'static Library, options: &Options) -> Result<Started> {
        let database = match Database::open(&options.data)? {
            Opened::Ours(database) => &*Box::leak(database),
            Opened::Taken(entrance) => {
                return Ok(Started::Already {
                    link: entrance.link(&origin(Ipv4Addr::LOCALHOST, entrance.port)),
                });
            }
        };
        let mut builder = tokio::runtime::Builder::new_multi_thread();
        let runtime = builder.max_blocking_threads(MAX_WORKERS).enable_all().build().map_err(cannot_start)?;
        let known = database.entrance()?;
        let (listener, port) = network::bind_loopback(options, known.port)?;
        let entrance = Entrance { port, ..if options.renews_key { Entrance::new() } else { known } };
        database.set_entrance(&entrance)?;
        let network = &*Box::leak(Box::new(Network::new(port, options)));
        let app = App::new(library, Box::leak(Box::new(Computer { network })), &database.folder);
        let rooms = Rooms::load(Box::leak(Box::new(app)), database, options.renews_key)?;
        let service = Service::new(rooms, network, entrance);
        database.back_up();
        let context = runtime.enter();
        service.listen(listener, std::future::pending()).map_err(cannot_start)?;
        if options.is_open {
            service.open_network()?;
        }
        drop(context);
        Ok(Started::Now(Server { service, runtime }))
    }

    /// The GM's way in, which lists every table.
    pub fn link(&self) -> String {
        let url = self.service.network.url.as_ref();
        self.service.entrance.link(&url.map_or_else(|| self.local_origin(), PublicUrl::to_string))
    }

    /// What a proxy forwards to.
    pub fn local_origin(&self) -> String {
        origin(Ipv4Addr::LOCALHOST, self.service.entrance.port)
    }

    /// The same from other machines, if the server is open to them.
    pub fn network_links(&self) -> Vec<String> {
        let Service { network, entrance, .. } = self.service;
        network
            .addresses()
            .into_iter()
            .map(|address| entrance.link(&origin(address, entrance.port)))
            .collect()
    }

    /// What the GM must be told as it starts.
    pub fn warning(&self) -> Option<Message> {
        let health = self.service.rooms.database.health();
        let damage = health.damage.as_ref().map(|_| say("store-to-restore"));
        damage.or_else(|| health.backup_failure.as_ref().map(|_| say("backup-failed")))
    }

    /// Serves and looks after the data folder until `stop` is set. The program must then end.
    pub fn run_until(self, stop: &AtomicBool) {
        while !stop.load(Ordering::Relaxed) {
            self.service.rooms.database.tidy_if_idle();
            std::thread::sleep(UPKEEP_PERIOD);
        }
        self.runtime.shutdown_background();
        self.service.rooms.database.close();
    }
}

fn cannot_start(error: impl ToString) -> Problem {
    Problem::failure(say("cannot-start").with("cause", error.to_string()))
}
