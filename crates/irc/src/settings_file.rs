//! Reads `cinchize.yml`, the file in which TWGbot has its settings.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::time::Duration;

use alibi_i18n::file::FileError;
use alibi_protocol::{Preset, RoleId, Setup, limits};
use serde::{Deserialize, Deserializer};
use serde_saphyr::Spanned;

use crate::settings::{GameSettings, KeyedChannel, Network, Secret, ServerSettings};
use crate::text::is_nick;

const MOST_NETWORKS: usize = 20;
const MOST_CHANNELS: usize = 20;
/// Of a host, a name, a password or a channel. Each has to fit into one line with others.
const MOST_TEXT_BYTES: usize = 200;
const ROLE_PLUGINS: [&str; 3] = ["seer", "vigilante", "witch"];
const OTHER_PLUGINS: [&str; 4] = ["invite", "moretime", "resign", "loader"];

#[derive(Debug)]
pub struct Settings {
    pub networks: Vec<Network>,
    /// The keys and plugins that mean nothing here.
    pub ignored: Vec<String>,
}

/// Reads every network of a file, or the `only` one.
pub fn read_settings(name: &str, bytes: &[u8], only: Option<&str>) -> Result<Settings, FileError> {
    let WithUnknownKeys(File { mut servers }, mut ignored) = alibi_i18n::yaml::parse(name, bytes)?;
    if let Some(only) = only {
        let names = servers.keys().cloned().collect::<Vec<_>>().join(", ");
        servers.retain(|network, _| network == only);
        if servers.is_empty() {
            return Err(FileError::new(name, format_args!("there is no network `{only}`; it has: {names}")));
        }
        ignored.retain(|path| !path.starts_with("servers.") || path.starts_with(&format!("servers.{only}.")));
    }
    if !(1..=MOST_NETWORKS).contains(&servers.len()) {
        return Err(FileError::new(name, format_args!("`servers` must hold from 1 to {MOST_NETWORKS} networks")));
    }
    let mut reader = Reader { file: name, ignored };
    let networks = servers.into_iter().map(|(name, server)| reader.network(name, &server)).collect::<Result<_, _>>()?;
    Ok(Settings { networks, ignored: reader.ignored })
}

struct WithUnknownKeys(File, Vec<String>);

impl<'de> Deserialize<'de> for WithUnknownKeys {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut unknown = Vec::new();
        // A `?` in a path stands for an `Option`.
        let file = serde_ignored::deserialize(deserializer, |path| unknown.push(path.to_string().replace(".?", "")))?;
        // `Spanned` skips a key of its own.
        unknown.retain(|path| !path.contains("__serde_saphyr"));
        Ok(Self(file, unknown))
    }
}

type Text = Spanned<String>;
type Number = Option<Spanned<u32>>;

#[derive(Deserialize)]
struct File {
    servers: BTreeMap<String, Server>,
}

#[derive(Deserialize)]
struct Server {
    server: Text,
    port: Number,
    ssl: Option<Ssl>,
    sasl: Option<Sasl>,
    password: Option<Text>,
    nick: Option<Text>,
    user: Option<Text>,
    realname: Option<Text>,
    messages_per_second: Option<Spanned<f64>>,
    server_queue_size: Number,
    default_lang: Option<String>,
    shared: Option<Shared>,
    channels: Option<Vec<Text>>,
    plugins: Option<Vec<Plugin>>,
}

#[derive(Deserialize)]
struct Ssl {
    #[serde(rename = "use")]
    is_on: Option<bool>,
}

#[derive(Deserialize)]
struct Sasl {
    username: Text,
    password: Text,
}

#[derive(Deserialize)]
struct Shared {
    admins: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct Plugin {
    class: String,
    options: Option<Options>,
}

/// Those of all plugins together.
#[derive(Default, Deserialize)]
struct Options {
    game_channel: Option<Text>,
    game_timers: Option<Timers>,
    default_lang: Option<String>,
    odds_per_player: Number,
    seconds: Number,
    blacklist: Option<Vec<String>>,
}

#[derive(Default, Deserialize)]
struct Timers {
    registration: Number,
    day: Number,
    night: Number,
    day_warn: Option<Warnings>,
    dramatic_effect: Number,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`day_warn` must be a number of seconds, or a list of them")]
enum Warnings {
    One(u32),
    Many(Vec<u32>),
}

impl Plugin {
    /// Such as `seer`. Early versions of TWGbot had `TWG::IRC` for the core, and `TWG::IRC::Seer`.
    fn name(&self) -> Option<String> {
        let name = self.class.strip_prefix("TWG::")?.rsplit("::").next()?.to_lowercase();
        Some(if name == "irc" { "core".to_owned() } else { name })
    }
}

struct Reader<'a> {
    file: &'a str,
    ignored: Vec<String>,
}

impl Reader<'_> {
    fn network(&mut self, name: String, server: &Server) -> Result<Network, FileError> {
        let (none, mut plugins) = (Options::default(), BTreeMap::new());
        for plugin in server.plugins.iter().flatten() {
            let is_known = |it: &String| it == "core" || [&ROLE_PLUGINS[..], &OTHER_PLUGINS].concat().contains(&&**it);
            match plugin.name().filter(is_known) {
                Some(known) => _ = plugins.insert(known, plugin.options.as_ref().unwrap_or(&none)),
                None => self.ignored.push(plugin.class.clone()),
            }
        }
        let Some(core) = plugins.get("core") else {
            return Err(self.fault(&server.server, format_args!("the network `{name}` lacks the plugin `TWG::Core`")));
        };
        Ok(Network { name, server: self.server(server, core)?, game: self.game(server, core, &plugins)? })
    }

    fn server(&self, server: &Server, core: &Options) -> Result<ServerSettings, FileError> {
        let tls = server.ssl.as_ref().is_some_and(|ssl| ssl.is_on == Some(true));
        let nick = match &server.nick {
            Some(nick) if !is_nick(&nick.value) => return Err(self.fault(nick, "this cannot be a nick")),
            Some(nick) => nick.value.clone(),
            None => "alibi".to_owned(),
        };
        let (channel, channels) = self.channels(server, core)?;
        let per_second = match &server.messages_per_second {
            Some(rate) if !(0.1..=1000.0).contains(&rate.value) => {
                return Err(self.fault(rate, "`messages_per_second` must be from 0.1 to 1000"));
            }
            rate => rate.as_ref().map_or(1.0, |rate| rate.value),
        };
        let sasl = |it: &Sasl| Ok((self.word(&it.username, "username")?, Secret(self.line(&it.password, "password")?)));
        let port = self.number(&server.port, "port", 1..=u16::MAX.into())?.and_then(|port| port.try_into().ok());
        Ok(ServerSettings {
            host: self.word(&server.server, "server")?,
            port: port.unwrap_or(if tls { 6697 } else { 6667 }),
            tls,
            password: server.password.as_ref().map(|it| self.line(it, "password").map(Secret)).transpose()?,
            sasl: server.sasl.as_ref().map(sasl).transpose()?,
            user: server.user.as_ref().map_or(Ok("alibi".to_owned()), |it| self.word(it, "user"))?,
            realname: server.realname.as_ref().map_or(Ok("Alibi".to_owned()), |it| self.line(it, "realname"))?,
            nick,
            channel,
            channels,
            line_interval: Duration::from_secs_f64(1.0 / per_second),
            burst: self.number(&server.server_queue_size, "server_queue_size", 1..=1000)?.unwrap_or(5),
        })
    }

    /// The game's channel, and all that are joined.
    fn channels(&self, server: &Server, core: &Options) -> Result<(String, Vec<KeyedChannel>), FileError> {
        let channel = |entry: &Text| {
            let line = self.line(entry, "channel")?;
            let mut words = line.split_whitespace().map(str::to_owned);
            match words.next().filter(|name| name.starts_with(['#', '&']) && !name.contains(',')) {
                Some(name) => Ok((name, words.next().map(Secret))),
                None => {
                    Err(self.fault(entry, "a channel's name starts with # and goes in quotes, as in \"#werewolf\""))
                }
            }
        };
        let mut channels = server.channels.iter().flatten().map(channel).collect::<Result<Vec<_>, _>>()?;
        if channels.len() > MOST_CHANNELS {
            return Err(self.fault(&server.server, format_args!("a network may have {MOST_CHANNELS} channels")));
        }
        let Some(game) = core.game_channel.as_ref().map(channel).transpose()?.or_else(|| channels.first().cloned())
        else {
            return Err(self.fault(&server.server, "this network needs a `game_channel`, in quotes: \"#werewolf\""));
        };
        if channels.iter().all(|(name, _)| !name.eq_ignore_ascii_case(&game.0)) {
            channels.push(game.clone());
        }
        Ok((game.0, channels))
    }

    fn game(
        &self,
        server: &Server,
        core: &Options,
        plugins: &BTreeMap<String, &Options>,
    ) -> Result<GameSettings, FileError> {
        let (usual, no_timers) = (Setup::from(Preset::Werewolf), Timers::default());
        let timers = core.game_timers.as_ref().unwrap_or(&no_timers);
        let role = |name: &str| {
            let odds = self.number(&plugins.get(name)?.odds_per_player, "odds_per_player", 0..=100);
            Some(odds.map(|odds| (RoleId::new(name), odds)))
        };
        let more_time = |options: &&Options| Ok(self.number(&options.seconds, "seconds", 1..=3600)?.unwrap_or(120));
        // TWGbot reads it only as a Ruby symbol, such as `:vampire`.
        let pack = core.default_lang.as_ref().or(server.default_lang.as_ref()).map(|it| it.trim_start_matches(':'));
        Ok(GameSettings {
            admins: server.shared.as_ref().and_then(|shared| shared.admins.clone()).unwrap_or_default(),
            pack: pack.map(str::to_lowercase),
            registration: self.number(&timers.registration, "registration", 5..=3600)?.unwrap_or(300),
            day: self.number(&timers.day, "day", limits::PHASE_SECONDS)?.unwrap_or(usual.day_seconds),
            night: self.number(&timers.night, "night", limits::PHASE_SECONDS)?.unwrap_or(usual.night_seconds),
            day_warnings: match &timers.day_warn {
                Some(Warnings::One(seconds)) => vec![*seconds],
                Some(Warnings::Many(seconds)) => seconds.clone(),
                None => Vec::new(),
            },
            dramatic_pause: self.number(&timers.dramatic_effect, "dramatic_effect", 0..=60)?.unwrap_or(5),
            roles: ROLE_PLUGINS.into_iter().filter_map(role).collect::<Result<_, _>>()?,
            never_invited: plugins.get("invite").map(|options| options.blacklist.clone().unwrap_or_default()),
            more_time: plugins.get("moretime").map(more_time).transpose()?,
            may_resign: plugins.contains_key("resign"),
            may_switch_roles: plugins.contains_key("loader"),
        })
    }

    fn number(&self, number: &Number, key: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, FileError> {
        match number {
            Some(it) if !range.contains(&it.value) => {
                Err(self.fault(it, format_args!("`{key}` must be from {} to {}", range.start(), range.end())))
            }
            _ => Ok(number.as_ref().map(|it| it.value)),
        }
    }

    fn line(&self, text: &Text, key: &str) -> Result<String, FileError> {
        if text.value.trim().is_empty() || text.value.len() > MOST_TEXT_BYTES || text.value.contains(char::is_control) {
            return Err(self.fault(text, format_args!("a `{key}` is one line of 1 to {MOST_TEXT_BYTES} bytes")));
        }
        Ok(text.value.clone())
    }

    fn word(&self, text: &Text, key: &str) -> Result<String, FileError> {
        match self.line(text, key)?.trim() {
            word if word.contains(' ') => Err(self.fault(text, format_args!("a `{key}` has no spaces"))),
            word => Ok(word.to_owned()),
        }
    }

    fn fault<T>(&self, at: &Spanned<T>, cause: impl Display) -> FileError {
        FileError { place: Some((at.referenced.line(), at.referenced.column())), ..FileError::new(self.file, cause) }
    }
}
