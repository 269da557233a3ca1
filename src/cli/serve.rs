//! `alibi serve`: from settings to a running site, and to an orderly stop.

use std::{
    fs,
    io::{self, IsTerminal},
    net::{Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
    time::Duration,
};

use alibi_lang::Library;
use alibi_town_hall::{Config, FURNISHED_PASSWORD, Hall, Time};
use alibi_view::Millis;
use axum::serve::ListenerExt;
use tokio::{net::TcpListener, signal, sync::oneshot};
use tracing::Level;
use tracing_subscriber::EnvFilter;

use super::{
    rehearsal,
    settings::{PublicUrl, Sources},
};
use crate::server::{BUILT_IN_PACKS, Site};

/// How long requests under way may hold up a stop.
const GRACE: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    settings: Sources,
    /// How much goes to standard error: error, warn, info, debug or trace
    #[arg(long, env = "ALIBI_LOG", value_name = "LEVEL", default_value = "info")]
    log: Level,
    /// Fill an empty database with users and cities at every stage
    #[arg(long, hide = true)]
    furnish: bool,
    /// Stop the clock, and take cues on standard input
    #[arg(long, hide = true)]
    rehearsal: bool,
    /// Print every route and server function first
    #[arg(long, hide = true)]
    list_endpoints: bool,
    /// Where the stopped clock stands
    #[arg(long, hide = true, requires = "rehearsal", value_name = "MILLIS")]
    rehearsal_start: Option<Millis>,
}

pub fn run(args: Args) -> ExitCode {
    // Other libraries stay at warnings: at their most talkative they would print what a socket carries.
    let filter = EnvFilter::new(format!("warn,alibi={0},sqlx={0}", args.log));
    let log = tracing_subscriber::fmt().with_writer(io::stderr).with_ansi(io::stderr().is_terminal());
    log.with_env_filter(filter).init();

    let outcome =
        tokio::runtime::Runtime::new().map_err(|error| format!("cannot start: {error}")).and_then(|runtime| {
            let outcome = runtime.block_on(serve(args));
            // A rehearsal's read of standard input never ends by itself.
            runtime.shutdown_background();
            outcome
        });
    outcome.map(|()| ExitCode::SUCCESS).unwrap_or_else(|cause| {
        eprintln!("error: {cause}");
        ExitCode::from(2)
    })
}

async fn serve(args: Args) -> Result<(), String> {
    let settings = args.settings.read()?;
    let (listener, addr) = listen(settings.addr()?).await?;
    let own_url = format!("http://{}", reachable_at(addr));
    let PublicUrl(public_url) = settings.public_url.clone().map_or_else(|| PublicUrl::parse(&own_url), Ok)?;
    let link = public_url.origin().ascii_serialization();

    let library = Arc::new(Library::new(BUILT_IN_PACKS, Some(prepare_folder(settings.data_dir())?)));
    let (database_url, place) = settings.database();
    let config = Config {
        database_url,
        public_url: link.clone(),
        smtp: settings.smtp(&public_url)?,
        push_services: settings.push_services(),
        guests_allowed: settings.no_guests != Some(true),
        rate_factor: settings.rate_factor(),
        library: library.clone(),
        time: match args.rehearsal {
            true => Time::manual(args.rehearsal_start.unwrap_or(rehearsal::START)),
            false => Time::real(),
        },
    };
    let hall = Hall::open(config).await.map_err(|error| format!("{place}: {error}"))?;
    if args.furnish {
        furnish(&hall).await?;
    }
    if args.rehearsal {
        tokio::spawn(rehearsal::take_cues(hall.clone()));
    }

    let site = Site {
        hall: hall.clone(),
        library,
        public_url: Arc::new(public_url),
        proxies: Arc::new(settings.trusted_proxy.clone().unwrap_or_default()),
    };
    let secluded = addr.ip().is_loopback() && settings.public_url.as_ref().is_none_or(PublicUrl::is_loopback);
    guard_first_account(&hall, secluded && site.proxies.is_empty()).await?;
    if args.list_endpoints {
        site.endpoints().iter().for_each(|endpoint| println!("{endpoint}"));
    }
    let stop_requested = stop_requested().map_err(|error| format!("cannot listen for signals: {error}"))?;
    let (stop, stopped) = oneshot::channel::<()>();
    // Frames are small, and must not wait to be sent together.
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    let server = axum::serve(listener, site.router().into_make_service_with_connect_info::<SocketAddr>());
    let server = tokio::spawn(server.with_graceful_shutdown(async { _ = stopped.await }).into_future());
    match link == format!("http://{addr}") {
        true => println!("Alibi is open at {link}"),
        false => println!("Alibi is open at {link} (listening on {addr})"),
    }

    stop_requested.await;
    drop(stop);
    _ = tokio::time::timeout(GRACE, server).await;
    hall.close().await;
    Ok(())
}

async fn listen(addr: SocketAddr) -> Result<(TcpListener, SocketAddr), String> {
    let bound = TcpListener::bind(addr).await.and_then(|listener| listener.local_addr().map(|addr| (listener, addr)));
    bound.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => format!("cannot listen on {addr}: the port is in use; choose another with --addr"),
        _ => format!("cannot listen on {addr}: {error}"),
    })
}

/// No browser can open 0.0.0.0, so this computer's address on its network stands in.
fn reachable_at(addr: SocketAddr) -> SocketAddr {
    if !addr.ip().is_unspecified() {
        return addr;
    }
    let ip = local_ip_address::local_ip().unwrap_or_else(|_| {
        tracing::warn!("found no local network, so links work on this computer only; set --public-url");
        Ipv4Addr::LOCALHOST.into()
    });
    (ip, addr.port()).into()
}

/// Makes the data folder, and returns the one inside it for language packs.
fn prepare_folder(data: &Path) -> Result<PathBuf, String> {
    let packs = data.join("lang");
    let mut folders = fs::DirBuilder::new();
    // The database holds every secret of every game.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
    let made = folders.recursive(true).create(&packs);
    made.map(|()| packs).map_err(|error| format!("cannot use the data folder {}: {error}", data.display()))
}

/// On a site that others can reach, the first to register might be a passer-by.
async fn guard_first_account(hall: &Hall, secluded: bool) -> Result<(), String> {
    let link = match secluded {
        true => hall.free_first_account().await.map(|()| None),
        false => hall.reserve_first_account().await,
    };
    if let Some(link) = link.map_err(|problem| format!("cannot use the database: {}", problem.message.key))? {
        println!("This site has no owner yet. Guests can play already. To become its Super Admin, register at");
        println!("  {link}");
    }
    Ok(())
}

async fn furnish(hall: &Hall) -> Result<(), String> {
    let names = hall.furnish().await.map_err(|problem| format!("cannot fill the database: {}", problem.message.key))?;
    if !names.is_empty() {
        println!("Sign in as any of {}, with the password {FURNISHED_PASSWORD}", names.join(", "));
    }
    Ok(())
}

/// Listens from the moment it is called, so that a signal right after the address is printed is not missed.
#[cfg(unix)]
fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = signal::ctrl_c().await })
}
