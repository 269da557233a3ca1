//! What one connection has learnt from its server, and the lines that it owes in return.

use std::collections::{BTreeMap, VecDeque};

use irc_proto::{ChannelMode, Command, Message, Mode, Prefix};

use crate::fault::Fault;
use crate::login::Login;
use crate::roster::{Roster, User};
use crate::settings::{Secret, ServerSettings};
use crate::text::{BOLD, CaseMapping, ITALIC, plain, unformatted};

/// A line with its CR and LF, as the server passes it on.
const LINE_BYTES: usize = 512;
/// The longest that a server makes the user and the host in a prefix.
const USER_AND_HOST_BYTES: usize = 20 + 64;
/// How often one mode is set again that somebody else keeps undoing.
const MODE_ATTEMPTS: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Somebody in the channel has spoken there, or to the bot alone.
    Said {
        user: User,
        in_private: bool,
        text: String,
    },
    /// Somebody outside the channel has written to the bot.
    StrangerSaid {
        nick: String,
    },
    /// The same connection has another nick, host or account.
    Changed {
        before: User,
        after: User,
    },
    Invited {
        nick: String,
        outcome: Invitation,
    },
    /// Something has gone wrong in the channel, and the connection goes on.
    Trouble(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invitation {
    Sent,
    NoSuchNick,
    NeedsOps,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    LoggingIn,
    Welcomed,
    /// The server has said all that it supports.
    Outside,
    /// In the channel, and waiting for the list of who is there.
    Joined,
    Inside,
}

pub struct Session {
    settings: ServerSettings,
    login: Login,
    progress: Progress,
    nick: String,
    roster: Roster,
    has_whox: bool,
    nick_bytes: usize,
    modes_per_line: usize,
    /// As it was last asked for, or else as the server last said.
    is_moderated: bool,
    is_known_moderated: bool,
    /// The channel blocks or strips formatting.
    is_plain: bool,
    /// For each folded nick, or the empty one for the channel: the last mode asked for, and how often in a row.
    attempts: BTreeMap<String, (bool, u8)>,
    invited: Option<String>,
    waiting: VecDeque<String>,
}

impl Session {
    pub fn new(settings: &ServerSettings) -> Self {
        Self {
            settings: settings.clone(),
            login: Login::default(),
            progress: Progress::LoggingIn,
            nick: settings.nick.clone(),
            roster: Roster::default(),
            has_whox: false,
            nick_bytes: 32,
            modes_per_line: 3,
            is_moderated: false,
            is_known_moderated: false,
            is_plain: false,
            attempts: BTreeMap::new(),
            invited: None,
            waiting: Login::first_lines(settings).into(),
        }
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn nick(&self) -> &str {
        &self.nick
    }

    pub fn is_welcomed(&self) -> bool {
        self.progress >= Progress::Welcomed
    }

    pub fn is_inside(&self) -> bool {
        self.progress == Progress::Inside
    }

    pub fn has_ops(&self) -> bool {
        self.is_inside() && self.roster.get(&self.nick).is_some_and(User::is_operator)
    }

    pub fn can_speak(&self) -> bool {
        let has_voice = self.roster.get(&self.nick).is_some_and(User::has_voice);
        self.is_inside() && (!self.is_moderated || has_voice || self.has_ops())
    }

    /// As the server last said.
    pub fn is_known_moderated(&self) -> bool {
        self.is_known_moderated
    }

    /// Makes [`Self::set_modes`] ask again for what it has given up on.
    pub fn forget_attempts(&mut self) {
        self.attempts.clear();
    }

    /// How long the text of a message may be, to the channel or to any nick.
    pub fn text_bytes(&self) -> usize {
        let names = self.nick_bytes + USER_AND_HOST_BYTES + self.nick_bytes.max(self.settings.channel.len());
        LINE_BYTES - ":!@ PRIVMSG  :\r\n".len() - names
    }

    /// The line that says `text`, which has come from [`split`](crate::text::split).
    pub fn message(&self, target: &str, is_notice: bool, text: &str) -> String {
        let text = if self.is_plain { text.replace([BOLD, ITALIC], "") } else { text.to_owned() };
        format!("{} {target} :{text}", if is_notice { "NOTICE" } else { "PRIVMSG" })
    }

    pub fn has_waiting_line(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The session's own lines, which go before any message.
    pub fn next_line(&mut self) -> Option<String> {
        self.waiting.pop_front()
    }

    /// Asks again for whatever it lacks, and for a sign of life. Call it every few seconds.
    pub fn keep_up(&mut self, is_quiet: bool) {
        if self.progress < Progress::Outside || self.has_waiting_line() {
            return;
        }
        self.ask_for_nick();
        match self.progress {
            Progress::Outside => self.join(true),
            Progress::Joined => self.ask_about_channel(),
            _ => {}
        }
        self.waiting.extend(is_quiet.then(|| "PING :alibi".to_owned()));
    }

    /// `nick` must have passed [`is_nick`](crate::text::is_nick).
    pub fn invite(&mut self, nick: &str) {
        self.invited = Some(nick.to_owned());
        self.waiting.push_back(format!("INVITE {nick} {}", self.settings.channel));
    }

    /// Sets `+m` and the voices, if the bot has ops. `voice` is given each folded nick. Somebody for whom it says
    /// `None` keeps what others gave them.
    pub fn set_modes(&mut self, moderated: bool, voice: impl Fn(&str) -> Option<bool>) {
        if !self.has_ops() {
            return;
        }
        let wrong = |user: &User| {
            let wanted = voice(&self.roster.fold(&user.nick)).or(user.voiced_by_bot.then_some(false))?;
            (wanted != user.has_voice()).then(|| (user.nick.clone(), wanted))
        };
        let channel = (moderated != self.is_moderated).then(|| (String::new(), moderated));
        let mut changes: Vec<_> = channel.into_iter().chain(self.roster.users().filter_map(wrong)).collect();
        changes.retain(|(nick, on)| {
            let (last, count) = self.attempts.entry(self.roster.fold(nick)).or_default();
            (*last, *count) = (*on, if last == on { count.saturating_add(1) } else { 1 });
            *count <= MODE_ATTEMPTS
        });
        for chunk in changes.chunks(self.modes_per_line) {
            let (mut modes, mut nicks) = (String::new(), String::new());
            for (nick, on) in chunk {
                modes.push(if *on { '+' } else { '-' });
                // It is noted at once, or it would be asked for again before the server's echo.
                if let Some(user) = self.roster.get_mut(nick) {
                    user.set_right('v', *on);
                    user.voiced_by_bot = *on;
                    (modes, nicks) = (modes + "v", nicks + " " + nick);
                } else {
                    self.is_moderated = *on;
                    modes.push('m');
                }
            }
            self.waiting.push_back(format!("MODE {} {modes}{nicks}", self.settings.channel));
        }
    }

    /// Takes in one line from the server. One that cannot be read is passed over.
    pub fn receive(&mut self, line: &str) -> Result<Vec<Event>, Fault> {
        let Ok(message) = line.parse::<Message>() else { return Ok(Vec::new()) };
        if self.progress == Progress::LoggingIn {
            self.waiting.extend(self.login.answer(&self.settings, &message.command)?);
        }
        Ok(match (&message.command, &message.prefix) {
            (Command::ERROR(text), _) => return Err(Fault::Refused(plain(text))),
            (Command::PING(token, _), _) => {
                self.waiting.retain(|line| !line.starts_with("PONG"));
                self.waiting.push_front(format!("PONG :{}", plain(token)));
                Vec::new()
            }
            (Command::Response(code, arguments), _) => self.reply(*code as u16, arguments).into_iter().collect(),
            (Command::Raw(code, arguments), _) => {
                code.parse().ok().and_then(|code| self.reply(code, arguments)).into_iter().collect()
            }
            (Command::ChannelMODE(channel, modes), _) if self.is_ours(channel) => {
                modes.iter().for_each(|mode| self.note_mode(mode));
                Vec::new()
            }
            (Command::KICK(channel, nick, why), _) if self.is_ours(channel) => {
                let was_bot = self.note_departure(nick);
                let why = why.as_deref().unwrap_or_default();
                was_bot.then(|| Event::Trouble(format!("kicked from {channel}: {}", plain(why)))).into_iter().collect()
            }
            (_, Some(Prefix::Nickname(nick, user, host))) => {
                let sender = User { nick: nick.clone(), user: user.clone(), host: host.clone(), ..User::default() };
                self.follow_user(sender, &message)
            }
            _ => Vec::new(),
        })
    }

    fn is_ours(&self, channel: &str) -> bool {
        self.roster.is_same(channel, &self.settings.channel)
    }

    fn follow_user(&mut self, sender: User, message: &Message) -> Vec<Event> {
        let (nick, mut events) = (sender.nick.clone(), Vec::new());
        let is_bot = self.roster.is_same(&nick, &self.nick);
        match &message.command {
            Command::JOIN(channel, ..) if self.is_ours(channel) && is_bot => {
                self.progress = Progress::Joined;
                self.ask_about_channel();
            }
            Command::JOIN(channel, account, _) if self.is_ours(channel) => {
                self.attempts.remove(&self.roster.fold(&nick));
                self.roster.insert(User { account: account.clone().filter(|it| it != "*"), ..sender });
            }
            Command::PART(channel, _) if self.is_ours(channel) => _ = self.note_departure(&nick),
            Command::QUIT(_) => {
                self.note_departure(&nick);
                self.note_free_nick(&nick);
            }
            Command::NICK(new) => {
                if is_bot {
                    self.nick.clone_from(new);
                }
                self.attempts.remove(&self.roster.fold(&nick));
                events.extend(self.change(&nick, |user| user.nick.clone_from(new)));
                self.note_free_nick(&nick);
            }
            Command::ACCOUNT(account) => {
                events.extend(self.change(&nick, |user| user.account = Some(account.clone()).filter(|it| it != "*")));
            }
            Command::CHGHOST(name, host) => {
                events.extend(self.change(&nick, |user| (user.user, user.host) = (name.clone(), host.clone())));
            }
            Command::PRIVMSG(target, text) if self.is_inside() && !is_bot => {
                // A server may change a host with no word of it.
                let tag = message.tags.iter().flatten().find(|tag| tag.0 == "account").and_then(|tag| tag.1.clone());
                let tagged = self.login.has("account-tag").then_some(tag);
                events.extend(self.change(&nick, |user| {
                    (user.user, user.host) = (sender.user, sender.host);
                    user.account = tagged.unwrap_or_else(|| user.account.take());
                }));
                events.extend(self.speech(nick, target, text));
            }
            _ => {}
        }
        events
    }

    fn speech(&self, nick: String, target: &str, text: &str) -> Option<Event> {
        let in_private = self.roster.is_same(target, &self.nick);
        let text = match text.strip_prefix('\x01') {
            _ if !in_private && !self.is_ours(target) => return None,
            Some(request) => format!("*{}*", request.strip_prefix("ACTION ")?.trim_end_matches('\x01')),
            None => text.to_owned(),
        };
        match self.roster.get(&nick) {
            Some(user) => Some(Event::Said { user: user.clone(), in_private, text: plain(&unformatted(&text)) }),
            None => in_private.then_some(Event::StrangerSaid { nick }),
        }
    }

    fn change(&mut self, nick: &str, change: impl FnOnce(&mut User)) -> Option<Event> {
        let before = self.roster.get(nick)?.clone();
        let mut after = before.clone();
        change(&mut after);
        (after != before).then(|| {
            self.roster.remove(nick);
            self.roster.insert(after.clone());
            Event::Changed { before, after }
        })
    }

    /// Returns whether it was the bot that left.
    fn note_departure(&mut self, nick: &str) -> bool {
        let is_bot = self.roster.is_same(nick, &self.nick);
        self.attempts.remove(&self.roster.fold(nick));
        self.roster.remove(nick);
        if is_bot {
            self.progress = Progress::Outside;
            self.roster.clear();
            self.attempts.clear();
            self.join(true);
        }
        is_bot
    }

    fn note_free_nick(&mut self, nick: &str) {
        if self.roster.is_same(nick, &self.settings.nick) {
            self.ask_for_nick();
        }
    }

    fn ask_for_nick(&mut self) {
        if !self.roster.is_same(&self.nick, &self.settings.nick) {
            self.waiting.push_back(format!("NICK {}", self.settings.nick));
        }
    }

    fn note_mode(&mut self, mode: &Mode<ChannelMode>) {
        let (on, mode, nick) = match mode {
            Mode::Plus(mode, nick) => (true, mode, nick),
            Mode::Minus(mode, nick) => (false, mode, nick),
            Mode::NoPrefix(_) => return,
        };
        let right = match mode {
            ChannelMode::Moderated => return (self.is_moderated, self.is_known_moderated) = (on, on),
            ChannelMode::Unknown('c') => return self.is_plain = on,
            ChannelMode::Founder => 'q',
            ChannelMode::Admin => 'a',
            ChannelMode::Oper => 'o',
            ChannelMode::Halfop => 'h',
            ChannelMode::Voice => 'v',
            _ => return,
        };
        if let Some(user) = nick.as_ref().and_then(|nick| self.roster.get_mut(nick)) {
            user.set_right(right, on);
        }
    }

    fn join(&mut self, only_game: bool) {
        for (channel, key) in &self.settings.channels {
            if !only_game || self.is_ours(channel) {
                let key = key.as_ref().map(|Secret(key)| format!(" {key}")).unwrap_or_default();
                self.waiting.push_back(format!("JOIN {channel}{key}"));
            }
        }
    }

    fn ask_about_channel(&mut self) {
        let (channel, fields) = (&self.settings.channel, if self.has_whox { " %cuhnfa" } else { "" });
        self.waiting.extend([format!("MODE {channel}"), format!("WHO {channel}{fields}")]);
    }

    /// A numeric reply. Its first argument is the bot's nick.
    fn reply(&mut self, code: u16, arguments: &[String]) -> Option<Event> {
        let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
        match (code, &arguments[..]) {
            (1, [nick, ..]) => (self.progress, self.nick) = (Progress::Welcomed, (*nick).to_owned()),
            (5, [_, features @ .., _]) => features.iter().for_each(|feature| self.note_feature(feature)),
            // The end of the message of the day, or that there is none.
            (376 | 422, _) if self.progress == Progress::Welcomed => {
                self.progress = Progress::Outside;
                self.join(false);
            }
            (324, [_, channel, modes, ..]) if self.is_ours(channel) => {
                (self.is_moderated, self.is_plain) = (modes.contains('m'), modes.contains('c'));
                self.is_known_moderated = self.is_moderated;
            }
            (352, [_, channel, user, host, _, nick, flags, ..]) if self.is_ours(channel) => {
                self.note_listed([nick, user, host], flags, None);
            }
            (354, [_, channel, user, host, nick, flags, account]) if self.is_ours(channel) => {
                self.note_listed([nick, user, host], flags, Some(account));
            }
            (315, [_, channel, ..]) if self.is_ours(channel) && self.progress == Progress::Joined => {
                self.progress = Progress::Inside;
            }
            (341, _) => return self.invitation(Invitation::Sent),
            (401, [_, nick, ..]) if self.invited.as_ref().is_some_and(|it| self.roster.is_same(it, nick)) => {
                return self.invitation(Invitation::NoSuchNick);
            }
            (482, _) if self.invited.is_some() => return self.invitation(Invitation::NeedsOps),
            // An error about a nick is not kept, since it would show who was written to.
            (400..600, [_, channel, .., text]) if self.is_ours(channel) => {
                return Some(Event::Trouble(format!("{channel}: {}", plain(text))));
            }
            _ => {}
        }
        None
    }

    fn invitation(&mut self, outcome: Invitation) -> Option<Event> {
        self.invited.take().map(|nick| Event::Invited { nick, outcome })
    }

    fn note_feature(&mut self, feature: &str) {
        match feature.split_once('=').unwrap_or((feature, "")) {
            ("CASEMAPPING", name) => self.roster.case = CaseMapping::named(name),
            ("NICKLEN", most) => self.nick_bytes = most.parse().unwrap_or(self.nick_bytes).min(64),
            ("MODES", most) => self.modes_per_line = most.parse().unwrap_or(self.modes_per_line).clamp(1, 6),
            ("WHOX", _) => self.has_whox = true,
            _ => {}
        }
    }

    fn note_listed(&mut self, names: [&str; 3], flags: &str, account: Option<&str>) {
        let known = self.roster.get(names[0]).cloned().unwrap_or_default();
        let account = account.map_or(known.account.clone(), |it| (it != "0").then(|| it.to_owned()));
        let [nick, user, host] = names.map(str::to_owned);
        let mut listed = User { nick, user, host, account, ..known };
        listed.read_rights(flags);
        self.roster.insert(listed);
    }
}
