//! `alibi serve`, run as its owner would run it.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    process::{Child, ChildStdout, Command, Stdio},
};

use tempfile::TempDir;

/// `alibi` with these arguments, in an empty folder, on a free port unless they say otherwise.
fn alibi(folder: &TempDir, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_alibi"));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("ALIBI_")) {
        command.env_remove(name);
    }
    command.args(args).current_dir(folder).env("ALIBI_ADDR", "127.0.0.1:0");
    command
}

struct Serving {
    child: Child,
    output: BufReader<ChildStdout>,
    /// All that it printed, up to the line with its address.
    greeting: String,
}

impl Serving {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut serving = Self { child, output, greeting: String::new() };
        while !serving.greeting.contains("Alibi is open at") {
            assert_ne!(serving.output.read_line(&mut serving.greeting).unwrap(), 0, "it did not start");
        }
        serving
    }

    fn connect(&self) -> TcpStream {
        let port = self.greeting.trim_end().trim_end_matches(')').rsplit(':').next().unwrap();
        TcpStream::connect(format!("127.0.0.1:{port}")).unwrap()
    }

    fn send(&self, request: &str, body: &str) -> String {
        self.send_with(request, "", body)
    }

    /// As somebody who has opened the link that it printed.
    fn register_first(&self, account: &str) -> String {
        let token = self.greeting.split("/welcome/").nth(1).unwrap().lines().next().unwrap();
        self.send_with("POST /api/register", &format!("Cookie: alibi_pass={token}\r\n"), account)
    }

    fn send_with(&self, request: &str, headers: &str, body: &str) -> String {
        let mut stream = self.connect();
        write!(stream, "{request} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn cue(&mut self, line: &str) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        let mut answer = String::new();
        self.output.read_line(&mut answer).unwrap();
        answer
    }
}

impl Drop for Serving {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// The first line of what it says as it exits with status 2.
fn complaint(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{said}");
    said.lines().next().unwrap().to_owned()
}

#[test]
fn with_no_arguments_it_serves_an_empty_site_from_a_new_data_folder() {
    let folder = TempDir::new().unwrap();
    let site = Serving::start(&mut alibi(&folder, &[]));
    assert!(
        site.greeting.lines().last().unwrap().starts_with("Alibi is open at http://127.0.0.1:"),
        "{}",
        site.greeting
    );
    assert!(site.send("GET /healthz", "").starts_with("HTTP/1.0 200"));
    assert!(site.send("GET /login", "").starts_with("HTTP/1.0 200"));
    assert!(site.send("POST /api/home", "{}").contains(r#"{"mine":[],"open":[],"invitations":[]}"#));
    assert!(folder.path().join("data/lang").is_dir());
}

#[test]
fn a_flag_wins_over_its_variable_and_that_over_the_file() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.toml"), "public-url = 'https://file.example'\nno-guests = true").unwrap();
    let start = |args: &[&str], variables: &[(&str, &str)]| {
        let site = Serving::start(alibi(&folder, &["serve", "--config", "a.toml"]).args(args).envs(variables.to_vec()));
        let guests = site.send("POST /api/visit", "{}").contains(r#""guests_allowed":true"#);
        (site.greeting.lines().last().unwrap().split(' ').nth(4).unwrap().to_owned(), guests)
    };
    let variables = [("ALIBI_PUBLIC_URL", "https://variable.example"), ("ALIBI_NO_GUESTS", "0")];
    let flags = ["--public-url", "https://flag.example", "--no-guests"];
    assert_eq!(start(&[], &[]), ("https://file.example".into(), false));
    assert_eq!(start(&[], &variables), ("https://variable.example".into(), true));
    assert_eq!(start(&flags, &variables), ("https://flag.example".into(), false));
}

#[test]
fn a_file_saved_on_windows_works_and_its_data_folder_lies_beside_it() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("etc")).unwrap();
    fs::write(folder.path().join("etc/a.toml"), "\u{feff}# mine\r\ndata_dir = 'my games?'\r\n").unwrap();
    let _site = Serving::start(alibi(&folder, &[]).env("ALIBI_CONFIG", "etc/a.toml"));
    assert!(fs::read_dir(folder.path().join("etc/my games?")).unwrap().count() > 1, "it holds the database");
}

#[test]
fn a_file_may_be_utf_16_with_a_mark_and_any_other_encoding_is_refused_by_line() {
    let folder = TempDir::new().unwrap();
    let wide: Vec<u8> = "\u{feff}data-dir = 'Søren'\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("a.toml"), wide).unwrap();
    let _site = Serving::start(&mut alibi(&folder, &["--config", "a.toml"]));
    assert!(folder.path().join("Søren").is_dir());

    fs::write(folder.path().join("b.toml"), b"\ndata-dir = 'S\xf8ren'").unwrap();
    let refusal = complaint(&mut alibi(&folder, &["--config", "b.toml"]));
    assert!(refusal.starts_with("error: b.toml:2:14: this is not UTF-8 text"), "{refusal}");
}

#[test]
fn a_faulty_file_is_named_with_the_place_and_the_cause() {
    let folder = TempDir::new().unwrap();
    let with = |text: &str| {
        fs::write(folder.path().join("a.toml"), text).unwrap();
        complaint(&mut alibi(&folder, &["--config", "a.toml"]))
    };
    for (text, expected) in [
        ("lan = false\nadr = '127.0.0.1:1'", "error: a.toml:2:1: unknown field `adr`"),
        ("\n\naddr = '3000'", "error: a.toml:3:8: expected a host and a port"),
        ("no-guests = 'perhaps'", "error: a.toml:1:13: invalid type"),
    ] {
        assert!(with(text).starts_with(expected), "{}", with(text));
    }
    assert!(complaint(&mut alibi(&folder, &["--config", "b.toml"])).starts_with("error: b.toml: "));
}

#[test]
fn a_setting_that_cannot_work_is_refused_with_its_cause() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = taken.local_addr().unwrap().to_string();
    for (flag, value, cause) in [
        ("--addr", taken.as_str(), "the port is in use"),
        ("--metrics-addr", taken.as_str(), "the port is in use; choose another with --metrics-addr"),
        ("--request-timeout", "0", "expected seconds"),
        ("--log-format", "xml", "--log-format"),
        ("--addr", "3000", "expected a host and a port"),
        ("--trusted-proxy", "10.0.0.1,nginx", "but found nginx"),
        ("--data-dir", "file/data", "cannot use the data folder file/data"),
        ("--public-url", "alibi.example", "starts with http://"),
        ("--public-url", "https://alibi.example/game", "under a path"),
        ("--database-url", "nonsense://ann:hunter2@", "database"),
        ("--database-url", "sqlite://file/alibi.db", "database"),
    ] {
        let said = complaint(&mut alibi(&folder, &["serve", flag, value]));
        assert!(said.contains(cause) && !said.contains("hunter2"), "{flag} {value}: {said}");
    }
}

#[test]
fn the_log_is_set_by_the_file_too() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.toml"), "log = 'error'\nlog-format = 'json'").unwrap();
    let log_with = |variables: &[(&str, &str)]| {
        let log = folder.path().join("log");
        let mut command = alibi(&folder, &["--config", "a.toml"]);
        drop(Serving::start(command.envs(variables.to_vec()).stderr(fs::File::create(&log).unwrap())));
        fs::read_to_string(log).unwrap()
    };
    assert_eq!(log_with(&[]), "");
    assert!(log_with(&[("ALIBI_LOG", "INFO")]).contains(r#""message":"serving""#));
}

#[test]
fn it_tells_its_version_and_how_each_shell_completes_it() {
    let folder = TempDir::new().unwrap();
    let printed = |args: &[&str]| String::from_utf8(alibi(&folder, args).output().unwrap().stdout).unwrap();
    assert_eq!(printed(&["--version"]), concat!("alibi ", env!("CARGO_PKG_VERSION"), "\n"));
    for shell in ["bash", "zsh", "fish", "PowerShell"] {
        assert!(printed(&["completions", shell]).contains("metrics-addr"), "{shell}");
    }
    assert!(complaint(&mut alibi(&folder, &["completions", "cmd"])).contains("cmd"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn on_the_local_network_links_hold_an_address_that_can_be_opened() {
    let folder = TempDir::new().unwrap();
    let site = Serving::start(&mut alibi(&folder, &["--lan"]));
    assert!(site.greeting.contains("(listening on 0.0.0.0:") && !site.greeting.contains("//0.0.0.0"));
    assert!(site.send("GET /healthz", "").starts_with("HTTP/1.0 200"));
}

#[test]
fn the_first_account_needs_the_printed_link_even_on_loopback() {
    let ann = r#"{"name":"Ann","password":"correct horse"}"#;
    let folder = TempDir::new().unwrap();
    for flags in [&[][..], &["--lan"], &["--public-url", "https://alibi.example"], &["--trusted-proxy", "127.0.0.1"]] {
        let site = Serving::start(&mut alibi(&folder, flags));
        assert!(site.greeting.contains("/welcome/"), "{flags:?}: {}", site.greeting);
        assert!(site.send("POST /api/register", ann).contains("problem.needs_first_link"), "{flags:?}");
        assert!(site.send("POST /api/enter_as_guest", ann).starts_with("HTTP/1.0 200"));
    }
    let site = Serving::start(&mut alibi(&folder, &["--public-url", "http://localhost:8080"]));
    assert!(site.send("POST /api/register", ann).contains("problem.needs_first_link"));
    assert!(site.register_first(ann).starts_with("HTTP/1.0 200"));
    drop(site);
    assert!(!Serving::start(&mut alibi(&folder, &["--lan"])).greeting.contains("/welcome/"));
}

#[test]
fn the_shell_gives_the_super_admin_a_new_password_while_the_site_is_served() {
    let folder = TempDir::new().unwrap();
    let reset = || alibi(&folder, &["reset-password"]);
    assert!(complaint(&mut reset()).contains("there is no database here"));
    let site = Serving::start(&mut alibi(&folder, &[]));
    assert!(complaint(&mut reset()).contains("nobody has registered yet"));

    let call = |endpoint: &str, name: &str, password: &str| {
        let reply =
            site.send(&format!("POST /api/{endpoint}"), &format!(r#"{{"name":"{name}","password":"{password}"}}"#));
        reply.starts_with("HTTP/1.0 200")
    };
    assert!(site.register_first(r#"{"name":"Ann","password":"forgotten horse"}"#).starts_with("HTTP/1.0 200"));
    assert!(call("register", "Bob", "correct horse"));
    let said = String::from_utf8(reset().output().unwrap().stdout).unwrap();
    let password = said.lines().next().unwrap().strip_prefix("Sign in as Ann with the password ").unwrap();
    assert!(call("sign_in", "Ann", password) && call("sign_in", "Bob", "correct horse"));
    assert!(!call("sign_in", "Ann", "forgotten horse"));
}

#[test]
fn a_furnished_site_prints_a_sign_in_that_works() {
    let folder = TempDir::new().unwrap();
    let site = Serving::start(&mut alibi(&folder, &["--furnish"]));
    let line = site.greeting.lines().next().unwrap();
    let name = line.strip_prefix("Sign in as any of ").unwrap().split(',').next().unwrap();
    let (_, password) = line.split_once("with the password ").unwrap();
    let reply = site.send("POST /api/sign_in", &format!(r#"{{"name":"{name}","password":"{password}"}}"#));
    assert!(reply.contains("set-cookie: alibi_session="), "{reply}");
}

#[test]
fn a_rehearsal_answers_every_cue() {
    let folder = TempDir::new().unwrap();
    let mut site = Serving::start(&mut alibi(&folder, &["--rehearsal", "--rehearsal-start", "5000"]));
    assert_eq!(site.cue("advance 2m"), "ok\n");
    assert!(site.send("POST /api/home", "{}").ends_with(",125000]"));
    assert_eq!(site.cue("advance soon"), "error: soon is not a time such as 61s\n");
    assert_eq!(site.cue("stack ann=wizard?"), "error: wizard? is not a role's id\n");
}

#[test]
fn flags_may_stand_before_their_command() {
    let folder = TempDir::new().unwrap();
    let _site = Serving::start(&mut alibi(&folder, &["--data-dir", "backup", "serve"]));
    assert!(alibi(&folder, &["--data-dir", "backup", "backup", "f"]).output().unwrap().status.success());
    assert!(folder.path().join("f").is_file());
    assert!(complaint(&mut alibi(&folder, &["--lan", "simulate"])).contains("unexpected argument '--lan'"));
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_is_lost_is_a_failure() {
    let folder = TempDir::new().unwrap();
    let full = fs::File::create("/dev/full").unwrap();
    assert!(complaint(alibi(&folder, &["completions", "bash"]).stdout(full)).contains("cannot write the output"));
}

#[test]
fn a_socket_that_its_client_closes_gets_an_answer() {
    let folder = TempDir::new().unwrap();
    let site = Serving::start(&mut alibi(&folder, &["--furnish"]));
    let home = site.send("POST /api/home", "{}");
    let city = home.split(r#""id":""#).nth(1).unwrap().split('"').next().unwrap();
    let mut stream = site.connect();
    let upgrade = "Connection: upgrade\r\nUpgrade: websocket\r\n\
                   Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
    write!(stream, "GET /ws/{city} HTTP/1.1\r\nHost: alibi\r\n{upgrade}\r\n\r\n").unwrap();
    stream.read_exact(&mut [0]).unwrap();
    // A closing frame with the code 1000, under a mask of zeros.
    stream.write_all(&[0x88, 0x82, 0, 0, 0, 0, 0x03, 0xe8]).unwrap();
    let mut answer = Vec::new();
    stream.read_to_end(&mut answer).unwrap();
    assert!(answer.ends_with(&[0x88, 0x02, 0x03, 0xe8]));
}
