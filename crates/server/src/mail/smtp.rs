//! The mail server: reading its address, and handing it one mail.

use std::fmt;
use std::net::IpAddr;
use std::time::{Duration, SystemTime};

use alibi_protocol::Millis;
use lettre::message::header::{HeaderName, HeaderValue};
use lettre::message::{Mailbox, MultiPart};
use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS};
use lettre::transport::smtp::client::{AsyncSmtpConnection, Tls, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt};
use lettre::transport::smtp::extension::ClientId;
use percent_encoding::percent_decode_str;
use tokio::time::timeout;
use url::{Host, Url};

use super::rejection::{SendError, SmtpStage};
use super::render::RenderedMail;
use crate::input::address;
use crate::time::duration;

/// The time allowed for one mail, from connecting to the server's last reply.
const TIMEOUT: Duration = Duration::from_secs(60);
const GREETING_TIMEOUT: Duration = Duration::from_secs(20);
/// This port speaks TLS from the first byte (RFC 8314).
const TLS_PORT: u16 = 465;

#[derive(Clone)]
pub struct Smtp {
    host: String,
    port: u16,
    tls: Tls,
    own_name: ClientId,
    login: Option<Credentials>,
    from: Mailbox,
}

impl fmt::Display for Smtp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let protection = match self.tls {
            Tls::Wrapper(_) => "TLS",
            Tls::Required(_) => "STARTTLS",
            _ => "unencrypted",
        };
        write!(f, "{}:{} ({protection})", self.host, self.port)
    }
}

impl Smtp {
    /// An error names the flag at fault, and never quotes `url`, which may hold a password.
    pub fn new(url: &str, from: Option<&str>, public_url: &Url) -> Result<Self, String> {
        let wrong = |cause: &str| format!("--smtp-url: {cause}");
        let url = Url::parse(url.trim()).ok().filter(|url| url.fragment().is_none() && url.path().len() <= 1);
        let url = url.ok_or_else(|| {
            wrong(
                "expected smtp://user:password@host:port, with any / ? or # in the password written as %2F %3F or %23",
            )
        })?;
        let host = url.host_str().ok_or_else(|| wrong("it names no host"))?.trim_matches(['[', ']']);
        let (tls, port) = protection(&url, host).map_err(|cause| wrong(&cause))?;
        let own_domain = match public_url.host() {
            Some(Host::Domain(domain)) => domain,
            _ => "localhost",
        };
        // RFC 5321 has a client with no name give its address, and strict servers refuse "localhost".
        let own_name = match public_url.host() {
            Some(Host::Ipv4(address)) => ClientId::Ipv4(address),
            Some(Host::Ipv6(address)) => ClientId::Ipv6(address),
            _ => ClientId::Domain(own_domain.to_owned()),
        };
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let user = decoded(url.username());
        let login = match url.password() {
            Some(password) => Some(Credentials::new(user.clone(), decoded(password))),
            None if user.is_empty() => None,
            None => return Err(wrong("it has a user but no password")),
        };
        // Most providers send only from the address that signed in.
        let usual = address::parse(&user).map_or_else(|| format!("alibi@{own_domain}"), |own| own.as_str().to_owned());
        let from = from.unwrap_or(&usual).trim().parse::<Mailbox>();
        let mut from = from.map_err(|_| "--mail-from: expected an address such as `Alibi <games@example.org>`")?;
        from.name.get_or_insert_with(|| "Alibi".to_owned());
        Ok(Self { host: host.to_owned(), port: url.port().unwrap_or(port), tls, own_name, login, from })
    }

    pub(super) async fn send(&self, id: &str, to: &str, rendered: &RenderedMail, now: Millis) -> Result<(), SendError> {
        let mail = self.compose(id, to, rendered, now).map_err(|error| SendError::Final(error.to_string()))?;
        let late = |_| SendError::Temporary(format!("no answer in {} s", TIMEOUT.as_secs()));
        timeout(TIMEOUT, self.submit(&mail)).await.map_err(late)?
    }

    /// Sends the commands one by one, since the meaning of a refusal depends on which command it answers.
    async fn submit(&self, mail: &lettre::Message) -> Result<(), SendError> {
        let at = |stage| move |error| SendError::of(stage, &error);
        let mut server = self.connect().await?;
        if let Tls::Required(tls) = &self.tls {
            server.starttls(tls.clone(), &self.own_name).await.map_err(at(SmtpStage::Sender))?;
        }
        if let Some(login) = &self.login {
            server.auth(DEFAULT_MECHANISMS, login).await.map_err(at(SmtpStage::Sender))?;
        }
        server.command(Mail::new(Some(self.from.email.clone()), Vec::new())).await.map_err(at(SmtpStage::Sender))?;
        for to in mail.envelope().to() {
            server.command(Rcpt::new(to.clone(), Vec::new())).await.map_err(at(SmtpStage::Recipient))?;
        }
        server.command(Data).await.map_err(at(SmtpStage::Content))?;
        server.message(&mail.formatted()).await.map_err(at(SmtpStage::Content))?;
        // The mail has been accepted, so a slow `QUIT` must not cause it to be sent again.
        tokio::spawn(timeout(TIMEOUT, async move { server.abort().await }));
        Ok(())
    }

    async fn connect(&self) -> Result<AsyncSmtpConnection, SendError> {
        let (tls, hint) = match &self.tls {
            Tls::Wrapper(tls) => (Some(tls.clone()), ""),
            _ => (None, "; if that port speaks TLS from the start, begin --smtp-url with smtps://"),
        };
        let address = (self.host.as_str(), self.port);
        let greeting = AsyncSmtpConnection::connect_tokio1(address, Some(GREETING_TIMEOUT), &self.own_name, tls, None);
        let silent = |_| SendError::Temporary(format!("no greeting in {} s{hint}", GREETING_TIMEOUT.as_secs()));
        timeout(GREETING_TIMEOUT, greeting)
            .await
            .map_err(silent)?
            .map_err(|error| SendError::of(SmtpStage::Sender, &error))
    }

    fn compose(
        &self,
        id: &str,
        to: &str,
        rendered: &RenderedMail,
        now: Millis,
    ) -> Result<lettre::Message, Box<dyn std::error::Error + Send + Sync>> {
        let header = |name, value: &str| HeaderValue::new(HeaderName::new_from_ascii_str(name), value.to_owned());
        let mut mail = lettre::Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(None, to.parse()?))
            .subject(&rendered.subject)
            .date(SystemTime::UNIX_EPOCH + duration(now))
            // The id is the same at every try, so that a mail sent twice across a crash is shown once.
            .message_id(Some(format!("<{id}@{}>", self.from.email.domain())))
            .raw_header(header("Auto-Submitted", "auto-generated"));
        if let Some(link) = &rendered.unsubscribe {
            mail = mail.raw_header(header("List-Unsubscribe", &format!("<{}>", link.url)));
            // RFC 8058 allows one click only over HTTPS.
            if link.url.starts_with("https:") {
                mail = mail.raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click"));
            }
        }
        Ok(mail.multipart(MultiPart::alternative_plain_html(rendered.text(), rendered.html()))?)
    }
}

/// Returns how to encrypt, and the usual port for that. Mail goes unencrypted only to this computer, or when the URL
/// says so.
fn protection(url: &Url, host: &str) -> Result<(Tls, u16), String> {
    let mut asked = None;
    for (key, value) in url.query_pairs() {
        if key != "tls" {
            return Err("its only option is ?tls=".to_owned());
        }
        asked = Some(value);
    }
    let is_local = host == "localhost" || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback());
    let checked = || TlsParameters::new(host.to_owned()).map_err(|error| error.to_string());
    let is_tls_port = url.port() == Some(TLS_PORT);
    match (url.scheme(), asked.as_deref()) {
        ("smtps", None | Some("required")) => Ok((Tls::Wrapper(checked()?), TLS_PORT)),
        ("smtp", None | Some("required")) if is_tls_port => Ok((Tls::Wrapper(checked()?), TLS_PORT)),
        ("smtp", None) if is_local => Ok((Tls::None, 25)),
        ("smtp", None | Some("required")) => Ok((Tls::Required(checked()?), 587)),
        ("smtp", Some("none")) => Ok((Tls::None, 25)),
        ("smtp" | "smtps", _) => Err("expected ?tls=required, or after smtp:// also ?tls=none".to_owned()),
        _ => Err("expected an address that starts with smtp:// or smtps://".to_owned()),
    }
}
