//! The socket, with or without TLS, and the pace at which lines go out on it.

use std::sync::Arc;
use std::time::Duration;

use rustls::ClientConfig;
use rustls::pki_types::ServerName;
use rustls_platform_verifier::BuilderVerifierExt;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_rustls::TlsConnector;

use crate::fault::Fault;
use crate::settings::ServerSettings;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);
/// A server that has said nothing for this long is asked for a sign of life, and after three times that is given up.
const QUIET: Duration = Duration::from_secs(15);
const SILENT: Duration = QUIET.saturating_mul(3);
/// Twice what a line with all its tags may have.
const MOST_LINE_BYTES: u64 = 16 * 1024;

trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Stream for T {}

pub enum Wake {
    Line(String),
    /// One line may be sent now.
    MaySend,
    /// It is time for [`Session::keep_up`](crate::Session::keep_up).
    KeepUp {
        is_quiet: bool,
    },
}

pub struct Connection {
    stream: BufReader<Box<dyn Stream>>,
    /// The part of a line that has arrived.
    line: Vec<u8>,
    last_heard: Instant,
    next_check: Instant,
    line_interval: Duration,
    /// The time in which a whole burst but one line is earned again.
    credit: Duration,
    /// When the token bucket will be full.
    full_at: Instant,
}

impl Connection {
    pub async fn open(settings: &ServerSettings) -> Result<Self, Fault> {
        let stream = timeout(CONNECT_TIMEOUT, connect(settings)).await;
        let (stream, now) = (stream.map_err(|_| Fault::Unreachable("no answer".to_owned()))??, Instant::now());
        Ok(Self {
            stream: BufReader::new(stream),
            line: Vec::new(),
            last_heard: now,
            next_check: now + QUIET,
            line_interval: settings.line_interval,
            credit: settings.line_interval * (settings.burst - 1),
            full_at: now,
        })
    }

    /// Waits for something to do. What has arrived comes first, so that nothing is sent to a nick that has changed
    /// hands. It is safe to cancel.
    pub async fn wait(&mut self, wants_to_send: bool) -> Result<Wake, Fault> {
        let now = Instant::now();
        let delay = self.full_at.saturating_duration_since(now).saturating_sub(self.credit);
        let mut stream = (&mut self.stream).take(MOST_LINE_BYTES - self.line.len() as u64);
        tokio::select! {
            biased;
            read = stream.read_until(b'\n', &mut self.line) => {
                read.map_err(|error| Fault::Lost(error.to_string()))?;
                self.take_line().map(Wake::Line)
            }
            () = sleep_until(self.next_check) => {
                self.next_check = Instant::now() + QUIET;
                match self.last_heard.elapsed() {
                    silence if silence >= SILENT => Err(Fault::Silent(silence)),
                    silence => Ok(Wake::KeepUp { is_quiet: silence >= QUIET / 2 }),
                }
            }
            () = sleep_until(now + delay), if wants_to_send => Ok(Wake::MaySend),
        }
    }

    fn take_line(&mut self) -> Result<String, Fault> {
        if !self.line.ends_with(b"\n") {
            let is_long = self.line.len() as u64 == MOST_LINE_BYTES;
            return Err(Fault::Lost(if is_long { "a line was too long" } else { "the server closed it" }.to_owned()));
        }
        self.last_heard = Instant::now();
        let line = std::mem::take(&mut self.line);
        Ok(String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned())
    }

    /// A line that `counts` takes a token, or several where servers charge more. They do not count a login's lines.
    pub async fn send(&mut self, line: &str, counts: bool) -> Result<(), Fault> {
        if counts {
            let tokens = match line.split(' ').next() {
                Some("INVITE" | "NICK") => 4,
                Some("JOIN" | "WHO") => 2,
                _ => 1,
            };
            self.full_at = self.full_at.max(Instant::now()) + self.line_interval * tokens;
        }
        let line = line.replace(['\r', '\n', '\0', '\x01'], " ") + "\r\n";
        let write = async {
            self.stream.write_all(line.as_bytes()).await?;
            self.stream.flush().await
        };
        timeout(SILENT, write).await.map_err(|_| Fault::Silent(SILENT))?.map_err(|error| Fault::Lost(error.to_string()))
    }
}

async fn connect(settings: &ServerSettings) -> Result<Box<dyn Stream>, Fault> {
    let unreachable = |error: std::io::Error| Fault::Unreachable(error.to_string());
    let socket = TcpStream::connect((settings.host.as_str(), settings.port)).await.map_err(unreachable)?;
    socket.set_nodelay(true).map_err(unreachable)?;
    if !settings.tls {
        return Ok(Box::new(socket));
    }
    #[allow(deprecated, reason = "the other provider needs more tools to build, and mail uses this one too")]
    let provider = rustls::crypto::ring::default_provider();
    let config = ClientConfig::builder_with_provider(Arc::new(provider))
        .with_safe_default_protocol_versions()
        .and_then(BuilderVerifierExt::with_platform_verifier)
        .map_err(tls_fault)?;
    let name = ServerName::try_from(settings.host.clone()).map_err(tls_fault)?;
    let connector = TlsConnector::from(Arc::new(config.with_no_client_auth()));
    Ok(Box::new(connector.connect(name, socket).await.map_err(tls_fault)?))
}

fn tls_fault(error: impl ToString) -> Fault {
    Fault::Tls(error.to_string())
}
