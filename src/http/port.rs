//! From a listening port to requests: HTTP/1 with upgrades, with a bound on all that a client could drag out.

use std::{
    convert::Infallible,
    io,
    net::SocketAddr,
    pin::pin,
    time::{Duration, Instant},
};

use axum::{
    Router,
    body::Body,
    extract::ConnectInfo,
    http::{Request, StatusCode, header},
    response::IntoResponse,
};
use hyper::{
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    sync::watch,
};
use tower_http::timeout::DeadlineBody;

/// After a restart every page comes back at once. The system may allow fewer.
const BACKLOG: u32 = 16_384;
/// A request's first line and headers. Other sites under the same domain may add large cookies.
const HEAD_BYTES: usize = 32 * 1024;
const BUFFER_BYTES: usize = 64 * 1024;
const PAUSE_WHEN_FULL: Duration = Duration::from_millis(100);
const PAUSE_BETWEEN_COMPLAINTS: Duration = Duration::from_secs(60);

pub struct Port {
    listener: TcpListener,
    pub addr: SocketAddr,
    /// For a request's head, counted from the last reply; then for its body; and for taking any of the reply.
    patience: Duration,
}

impl Port {
    pub fn open(addr: SocketAddr, patience: Duration) -> io::Result<Self> {
        let socket = if addr.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows it would let another program take the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(addr)?;
        let listener = socket.listen(BACKLOG)?;
        Ok(Self { addr: listener.local_addr()?, listener, patience })
    }

    /// After `stop` it takes no more connections, and returns once every request under way has been answered.
    pub async fn serve(self, router: Router, stop: impl Future<Output = ()>) {
        let (stopping, _) = watch::channel(());
        let accept = async {
            let mut complained = None;
            loop {
                match self.listener.accept().await {
                    Ok((stream, peer)) => {
                        tokio::spawn(converse(stream, peer, router.clone(), self.patience, stopping.subscribe()));
                    }
                    Err(error) => wait_out(error, &mut complained).await,
                }
            }
        };
        tokio::select! {
            _ = accept => {}
            () = stop => {}
        }
        drop(self.listener);
        stopping.send_replace(());
        stopping.closed().await;
    }
}

/// When files have run out, newcomers wait in the backlog until a connection ends.
async fn wait_out(error: io::Error, complained: &mut Option<Instant>) {
    if matches!(error.kind(), io::ErrorKind::ConnectionAborted | io::ErrorKind::ConnectionReset) {
        return;
    }
    if complained.is_none_or(|last| last.elapsed() >= PAUSE_BETWEEN_COMPLAINTS) {
        *complained = Some(Instant::now());
        tracing::warn!(%error, "cannot take more connections for now");
    }
    tokio::time::sleep(PAUSE_WHEN_FULL).await;
}

/// It ends at an upgrade, so that an open socket keeps none of hyper's buffers.
async fn converse(
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    patience: Duration,
    mut stopping: watch::Receiver<()>,
) {
    // Frames are small, and must not wait to be sent together.
    _ = stream.set_nodelay(true);
    // hyper would wait for ever for a client that takes nothing.
    #[cfg(target_os = "linux")]
    let _ = rustix::net::sockopt::set_tcp_user_timeout(&stream, patience.as_millis().try_into().unwrap_or(0));

    let router = TowerToHyperService::new(router);
    let answer = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        let began = Instant::now();
        let reply = router.call(request.map(|body| Body::new(DeadlineBody::new(patience, body))));
        async move {
            let Ok(reply) = reply.await;
            // A handler takes a body that was cut off for a faulty one.
            let unread = matches!(reply.status(), StatusCode::BAD_REQUEST | StatusCode::PAYLOAD_TOO_LARGE);
            Ok::<_, Infallible>(match unread && began.elapsed() >= patience {
                true => (StatusCode::REQUEST_TIMEOUT, [(header::CONNECTION, "close")]).into_response(),
                false => reply,
            })
        }
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience).max_header_size(HEAD_BYTES).max_buf_size(BUFFER_BYTES);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), answer).with_upgrades());
    // How a connection ended is not logged: its time could be that of a hidden act.
    tokio::select! {
        biased;
        _ = connection.as_mut() => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    _ = connection.await;
}

/// Each connection is an open file, and most systems start a program with a thousand. Returns the limit in force.
#[cfg(unix)]
pub fn raise_file_limit() -> Option<u64> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    /// macOS calls its hard limit infinite, and refuses more than this.
    const OPEN_MAX: u64 = 10_240;

    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let raised = maximum.unwrap_or(OPEN_MAX);
    if current.is_some_and(|current| current < raised) {
        _ = setrlimit(Resource::Nofile, Rlimit { current: Some(raised), maximum });
    }
    getrlimit(Resource::Nofile).current
}

#[cfg(not(unix))]
pub fn raise_file_limit() -> Option<u64> {
    None
}
