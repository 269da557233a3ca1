//! What may be said of a database's URL, which can hold a password anywhere.

use sqlx::postgres::PgConnectOptions;
use url::{Position, Url};

use super::backend::{Backend, sqlite_file};

/// The parameters that sqlx reads.
const KNOWN_PARAMETERS: &str = "application_name dbname host hostaddr options password port ssl-ca ssl-cert ssl-key ssl-mode \
    ssl-root-cert sslcert sslkey sslmode sslrootcert statement-cache-capacity user";
/// The other parameters of libpq, which may be logged. Any other name may be the tail of a password with a bare `&` in
/// it.
const SAFE_TO_NAME: &str = "channel_binding client_encoding connect_timeout gssencmode keepalives keepalives_idle \
    passfile service sslcrl sslnegotiation sslpassword sslsni target_session_attrs";

/// Which database it is, in words.
pub fn describe_database(url: &str) -> String {
    if let Ok(Some(file)) = sqlite_file(url) {
        return format!("the SQLite database {}", std::path::absolute(&file).unwrap_or(file).display());
    }
    match postgres_options(url) {
        Some(options) => {
            let name = options.get_database().unwrap_or(options.get_username());
            format!("the PostgreSQL database {name} at {}", place(&options))
        }
        None => "a PostgreSQL database".to_owned(),
    }
}

/// Returns the host and port at which sqlx looks for the server. The `PG*` variables can affect them.
pub(super) fn postgres_place(url: &str) -> Option<String> {
    postgres_options(url).as_ref().map(place)
}

fn postgres_options(url: &str) -> Option<PgConnectOptions> {
    // With a bare `/` or `?` in a password, its start is read as the port.
    let garbled = Url::parse(url).ok()?[Position::BeforePath..].contains('@');
    url.parse().ok().filter(|_| !garbled && matches!(Backend::of(url), Ok(Backend::Postgres)))
}

fn place(options: &PgConnectOptions) -> String {
    let host =
        options.get_socket().map_or_else(|| options.get_host().to_owned(), |folder| folder.display().to_string());
    format!("{host}:{}", options.get_port())
}

/// This replaces sqlx's own warning, which would log each value.
pub(crate) fn warn_of_unknown_parameters(url: &str) {
    let Some(url) = Url::parse(url).ok().filter(|_| matches!(Backend::of(url), Ok(Backend::Postgres))) else { return };
    for (place, (name, _)) in (1_u32..).zip(url.query_pairs()) {
        if !KNOWN_PARAMETERS.split(' ').any(|known| known == name) && !name.starts_with("options[") {
            let name = SAFE_TO_NAME.split(' ').find(|known| *known == name);
            tracing::warn!(place, name, "a parameter of the database URL is unknown, and is ignored");
        }
    }
}
