//! Registering with a server: capabilities, SASL, and a nick that is free.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use irc_proto::{CapSubCommand, Command, Response};

use crate::fault::Fault;
use crate::settings::{Secret, ServerSettings};

const CAPABILITIES: [&str; 5] = ["account-notify", "account-tag", "chghost", "extended-join", "multi-prefix"];
/// The length of one `AUTHENTICATE` line's text.
const SASL_CHUNK: usize = 400;
const MOST_NICKS_TRIED: usize = 10;

#[derive(Default)]
pub(crate) struct Login {
    /// The capabilities that the server has, of those that are of use.
    offered: Vec<String>,
    nicks_tried: usize,
    is_authenticated: bool,
}

impl Login {
    pub fn first_lines(settings: &ServerSettings) -> Vec<String> {
        let password = settings.password.iter().map(|Secret(password)| format!("PASS :{password}"));
        let names = [format!("NICK {}", settings.nick), format!("USER {} 0 * :{}", settings.user, settings.realname)];
        ["CAP LS 302".to_owned()].into_iter().chain(password).chain(names).collect()
    }

    pub fn has(&self, capability: &str) -> bool {
        self.offered.iter().any(|it| it == capability)
    }

    /// The lines that answer a command which arrives before the server's welcome, or is that welcome.
    pub fn answer(&mut self, settings: &ServerSettings, command: &Command) -> Result<Vec<String>, Fault> {
        let wants_sasl = settings.sasl.is_some();
        let no_sasl = || Fault::Sasl("the server does not offer it".to_owned());
        let line = match command {
            Command::CAP(_, CapSubCommand::LS, first, second) => {
                let names = second.iter().chain(first).flat_map(|list| list.split(' '));
                let names = names.filter_map(|name| name.split('=').next());
                let is_of_use = |name: &&str| CAPABILITIES.contains(name) || (wants_sasl && *name == "sasl");
                self.offered.extend(names.filter(is_of_use).map(str::to_owned));
                self.offered.sort();
                self.offered.dedup();
                match second {
                    // More of the list follows.
                    Some(_) => return Ok(Vec::new()),
                    None if wants_sasl && !self.has("sasl") => return Err(no_sasl()),
                    None if self.offered.is_empty() => "CAP END".to_owned(),
                    None => format!("CAP REQ :{}", self.offered.join(" ")),
                }
            }
            Command::CAP(_, CapSubCommand::ACK, ..) if wants_sasl => "AUTHENTICATE PLAIN".to_owned(),
            Command::CAP(_, CapSubCommand::ACK, ..) => "CAP END".to_owned(),
            Command::CAP(_, CapSubCommand::NAK, ..) => {
                self.offered.clear();
                "CAP END".to_owned()
            }
            Command::AUTHENTICATE(_) => return Ok(settings.sasl.as_ref().map(credentials).unwrap_or_default()),
            Command::Response(Response::RPL_SASLSUCCESS, _) => {
                self.is_authenticated = true;
                "CAP END".to_owned()
            }
            Command::Response(Response::RPL_WELCOME, _) if wants_sasl && !self.is_authenticated => {
                return Err(no_sasl());
            }
            Command::Response(code, arguments) => {
                let text = arguments.last().cloned().unwrap_or_default();
                match *code as u16 {
                    433 | 436 | 437 if self.nicks_tried < MOST_NICKS_TRIED => self.another_nick(&settings.nick),
                    432 | 433 | 436 | 437 | 464 | 465 => return Err(Fault::Refused(text)),
                    902 | 904..=906 => return Err(Fault::Sasl(text)),
                    _ => return Ok(Vec::new()),
                }
            }
            _ => return Ok(Vec::new()),
        };
        Ok(vec![line])
    }

    /// It is no longer than the nine characters that every server allows, unless the wanted nick is.
    fn another_nick(&mut self, wanted: &str) -> String {
        self.nicks_tried += 1;
        let stem: String = wanted.chars().take(wanted.chars().count().max(9) - 1).collect();
        match self.nicks_tried {
            1 => format!("NICK {stem}_"),
            tried => format!("NICK {stem}{}", tried - 1),
        }
    }
}

fn credentials((account, Secret(password)): &(String, Secret)) -> Vec<String> {
    let encoded = STANDARD.encode(format!("{account}\0{account}\0{password}"));
    // A last line that is full is followed by an empty one.
    let chunk = |at| &encoded[at..encoded.len().min(at + SASL_CHUNK)];
    let chunks = (0..=encoded.len()).step_by(SASL_CHUNK).map(chunk);
    chunks.map(|chunk| format!("AUTHENTICATE {}", if chunk.is_empty() { "+" } else { chunk })).collect()
}
