//! The accept loop: HTTP/1 with upgrades, and a timeout on every step that a slow client could drag out.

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
const WARNING_INTERVAL: Duration = Duration::from_secs(60);

pub struct Listener {
    socket: TcpListener,
    pub addr: SocketAddr,
    /// For a request's head, counted from the last reply; then for its body; and for the client to read any of the reply.
    timeout: Duration,
}

impl Listener {
    pub fn bind(addr: SocketAddr, timeout: Duration) -> io::Result<Self> {
        let socket = if addr.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows it would let another program take the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(addr)?;
        let socket = socket.listen(BACKLOG)?;
        Ok(Self { addr: socket.local_addr()?, socket, timeout })
    }

    /// After `stop` it takes no more connections, and returns once every request under way has been answered.
    pub async fn serve(self, router: Router, stop: impl Future<Output = ()>) {
        let (stopping, _) = watch::channel(());
        let accept = async {
            let mut last_warning = None;
            loop {
                match self.socket.accept().await {
                    Ok((stream, peer)) => {
                        tokio::spawn(serve_connection(
                            stream,
                            peer,
                            router.clone(),
                            self.timeout,
                            stopping.subscribe(),
                        ));
                    }
                    Err(error) => back_off(error, &mut last_warning).await,
                }
            }
        };
        tokio::select! {
            _ = accept => {}
            () = stop => {}
        }
        drop(self.socket);
        stopping.send_replace(());
        stopping.closed().await;
    }
}

/// When file descriptors have run out, new connections wait in the backlog until a connection ends.
async fn back_off(error: io::Error, last_warning: &mut Option<Instant>) {
    if matches!(error.kind(), io::ErrorKind::ConnectionAborted | io::ErrorKind::ConnectionReset) {
        return;
    }
    if last_warning.is_none_or(|last| last.elapsed() >= WARNING_INTERVAL) {
        *last_warning = Some(Instant::now());
        tracing::warn!(%error, "cannot take more connections for now");
    }
    tokio::time::sleep(PAUSE_WHEN_FULL).await;
}

/// It ends at an upgrade, so that an open socket keeps none of hyper's buffers.
async fn serve_connection(
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    timeout: Duration,
    mut stopping: watch::Receiver<()>,
) {
    // Frames are small, and must not wait to be sent together.
    _ = stream.set_nodelay(true);
    // hyper would wait for ever for a client that reads nothing.
    #[cfg(target_os = "linux")]
    let _ = rustix::net::sockopt::set_tcp_user_timeout(&stream, timeout.as_millis().try_into().unwrap_or(0));

    let router = TowerToHyperService::new(router);
    let answer = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        let began = Instant::now();
        let reply = router.call(request.map(|body| Body::new(DeadlineBody::new(timeout, body))));
        async move {
            let Ok(reply) = reply.await;
            // A handler takes a body that was cut off for a faulty one.
            let unread = matches!(reply.status(), StatusCode::BAD_REQUEST | StatusCode::PAYLOAD_TOO_LARGE);
            Ok::<_, Infallible>(match unread && began.elapsed() >= timeout {
                true => (StatusCode::REQUEST_TIMEOUT, [(header::CONNECTION, "close")]).into_response(),
                false => reply,
            })
        }
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(timeout).max_header_size(HEAD_BYTES).max_buf_size(BUFFER_BYTES);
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
