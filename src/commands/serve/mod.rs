//! `undercroft serve`, which is also what plain `undercroft` does.

mod flags;

use std::env;
use std::io::{self, ErrorKind, Write};

use anyhow::{Result, anyhow};
use clap::builder::BoolishValueParser;
use server::Server;
use server::store::StoreAddress;

use self::flags::{HostFlags, LogFlags, RaceFlags};
use crate::arguments::StoreArgs;
use crate::exit::note;

const EXAMPLES: &str = "\
The browser keeps saves by address and port, so come back to the same ones. Ctrl-C stops the server.

Examples:
  undercroft serve
  undercroft serve --addr 0.0.0.0:8417             Let phones on this network play too
  undercroft serve --addr 127.0.0.1:0 --no-open    Take any free port
  undercroft serve --no-open --store redis://127.0.0.1 --trusted-proxy 127.0.0.1 --metrics";

/// Serve the games and their leaderboards, and open the browser if there is one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Where to listen; port 0 picks a free one
    #[arg(long, value_name = "HOST:PORT", env = "UNDERCROFT_ADDR", value_parser = host_and_port)]
    #[arg(default_value = "127.0.0.1:8417")]
    addr: String,
    /// Do not open the browser
    #[arg(long, env = "UNDERCROFT_NO_OPEN", value_parser = BoolishValueParser::new())]
    no_open: bool,
    #[command(flatten)]
    store: StoreArgs,
    #[command(flatten)]
    log: LogFlags,
    #[command(flatten)]
    host: HostFlags,
    #[command(flatten)]
    races: RaceFlags,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let named_store = args.store.named()?;
    let settings = (args.host).settings(args.races.settings(named_store.as_ref())?);
    let server = Server::bind(&args.addr).map_err(|error| cannot_listen(&args.addr, &error))?;
    let stop = server.stop_signal()?;
    // Someone who only came to play is not turned away for want of a data folder.
    let store = match named_store {
        Some(address) => Ok(address.open()?),
        None => StoreAddress::in_data_folder().and_then(|address| address.open()),
    };
    if let Ok(store) = &store {
        server.vet(&**store)?;
    }
    let (url, address) = (server.url(), server.address());
    writeln!(out, "{url}")?;
    out.flush()?;
    let is_opening = if args.no_open {
        false
    } else {
        open_browser(&url)
    };
    if is_opening {
        note("Undercroft is opening in your browser. Press Ctrl-C to stop.");
    } else if !args.log.is_json() || !args.no_open {
        note("Open that address in a browser to play. Press Ctrl-C to stop.");
    }
    if address.ip().is_unspecified() && !args.log.is_json() {
        let port = address.port();
        note(&format!(
            "Other devices can join at this machine's address, on port {port}."
        ));
    }
    let _log = args.log.start()?;
    Ok(server.run(store, settings, stop)?)
}

fn host_and_port(text: &str) -> Result<String, &'static str> {
    match text.rsplit_once(':') {
        Some((host, port)) if !host.is_empty() && port.parse::<u16>().is_ok() => {
            Ok(text.to_owned())
        }
        _ => Err("give a host and a port from 0 to 65535, such as 127.0.0.1:8417"),
    }
}

fn cannot_listen(address: &str, error: &io::Error) -> anyhow::Error {
    match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "{address} is already in use. If Undercroft is running there, open http://{address}; \
             otherwise choose another port with `undercroft serve --addr HOST:PORT`"
        ),
        _ => anyhow!("cannot listen on {address}: {error}"),
    }
}

/// Says whether it could. With no desktop it does not try, as a text browser would take over the terminal.
fn open_browser(url: &str) -> bool {
    let setting = |name| env::var(name).ok().filter(|value| !value.is_empty());
    if let Some(browser) = setting("BROWSER") {
        return open::with_detached(url, browser).is_ok();
    }
    let desktops = ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"];
    let has_desktop = cfg!(any(windows, target_os = "macos"))
        || desktops.into_iter().any(|name| setting(name).is_some());
    if !has_desktop {
        return false;
    }
    open::that_detached(url).is_ok()
}
