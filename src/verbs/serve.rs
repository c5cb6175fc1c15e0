//! `paravent serve`: the table in the browser.

use paravent_server::{Options, Server, Started};
use paravent_text::{Message, Problem};
use serde_json::json;

use crate::args::Serve;
use crate::console::{ACCENT, Console, Done, FAINT, PLAIN, STRONG, paint};

pub(super) fn run(args: &Serve, console: &mut Console<'static>) -> Done {
    let data = args.data.clone().or_else(crate::data_folder::data_folder);
    let options = Options {
        data: data.ok_or_else(|| Problem::bad_input(Message::new("serve-no-data-folder")))?,
        port: args.port,
        network: args.lan.flatten(),
        is_open: args.lan.is_some(),
        url: args.url.clone(),
        renews_key: args.new_key,
    };
    match Server::start(console.library, &options)? {
        Started::Already { link } => {
            let unused = [args.url.is_some().then_some("--url"), args.new_key.then_some("--new-key")];
            for option in unused.into_iter().flatten() {
                console.warn(&Message::new("serve-option-unused").with("option", option));
            }
            announce("serve-already", &link, None, args, console)
        }
        Started::Now(server) => {
            let stop = crate::progress::heed_ctrl_c();
            server.warning().inspect(|warning| console.warn(warning));
            let upstream = args.url.is_some().then(|| server.local_origin());
            announce("serve-ready", &server.link(), upstream, args, console)?;
            if !console.wants_json {
                for link in server.network_links() {
                    console.tell(PLAIN, &Message::new("serve-on-network"))?;
                    console.line(format!("  {}", paint(ACCENT, link)))?;
                }
                console.tell(FAINT, &Message::new("serve-keep-open").with("folder", &options.data))?;
            }
            console.flush()?;
            server.run_until(stop);
            if !console.wants_json {
                let _ = console.tell(PLAIN, &Message::new("serve-stopped")).and_then(|()| console.flush());
            }
            // As for any Ctrl-C, although there is no error to show.
            std::process::exit(1)
        }
    }
}

/// `upstream` is where a proxy must forward to.
fn announce(
    id: &'static str,
    link: &str,
    upstream: Option<String>,
    args: &Serve,
    console: &mut Console,
) -> Done {
    if !args.no_browser {
        // The link is printed too, for a machine that has no browser.
        let _ = open::that_detached(link);
    }
    if console.wants_json {
        return console.line(match upstream {
            Some(upstream) => json!({ "link": link, "upstream": upstream }),
            None => json!({ "link": link }),
        });
    }
    console.tell(STRONG, &Message::new(id))?;
    console.line(format!("  {}", paint(ACCENT, link)))?;
    upstream.map_or(Ok(()), |address| {
        console.tell(PLAIN, &Message::new("serve-upstream").with("address", address))
    })
}
