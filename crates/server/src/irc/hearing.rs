//! What the bot does about the things that people type, and about changes of their nicks.

use alibi_i18n::commands::{self, ChatCommand, IrcCommand, ParsedLine};
use alibi_irc::text::is_nick;
use alibi_irc::{Event, User};
use alibi_protocol::{Channel, Message};
use alibi_store::{PersonId, Write, tokens};

use super::bot::{Bot, FollowedCity, Sender};
use super::outbox::{Address, To};
use crate::error::{Outcome, refuse};
use crate::games::irc::{self, Newcomer, Opening, Venue};
use crate::games::lobby;
use crate::input::names;

impl Bot {
    pub async fn hear(&mut self, event: Event) {
        match event {
            Event::Said { user, in_private, text } => {
                self.identities.prefer(self.session.roster(), &user.nick);
                let sender = self.sender(user, if in_private { Venue::Private } else { Venue::Channel });
                if let Err(problem) = self.obey(&sender, &text).await {
                    self.outbox.reply(&sender.in_private(), &self.words().say(&problem.message));
                }
            }
            Event::StrangerSaid { nick } => {
                let line = Message::new("ui.irc.join_first").with("channel", self.network.server.channel.as_str());
                self.outbox.reply(&Address { to: To::Nick(nick), is_notice: true }, &self.words().say(&line));
            }
            Event::Changed { before, after } => _ = self.follow_user(&before, &after).await,
            Event::Invited { nick, outcome } => {
                let (words, now) = (self.words(), self.env.time.now());
                let line = self.invitations.settle(&words, self.session.roster(), &nick, outcome, now);
                self.outbox.reply(&To::Channel.into(), &line);
            }
            Event::Trouble(error) => self.note_error(&error).await,
        }
    }

    pub async fn note_error(&self, error: &str) {
        tracing::warn!(network = self.network.name, "IRC: {error}");
        self.store(|write, network| write.set_irc_error(network, error, self.env.time.now())).await;
    }

    /// A seat that belongs to an account stays with it. Any other follows its connection, to an account if it can.
    async fn follow_user(&mut self, before: &User, after: &User) -> Outcome<()> {
        let (roster, identities) = (self.session.roster(), &self.identities);
        let Some(person) = identities.find(roster, before).cloned() else { return Ok(()) };
        let own_account = identities.of_account(roster, before).filter(|it| identities.holder(it) == Some(&person));
        let new_account = identities.of_account(roster, after).filter(|it| identities.holder(it).is_none());
        let identity = own_account.or(new_account).unwrap_or_else(|| identities.of_connection(roster, after));
        let nick = (!roster.is_same(&before.nick, &after.nick)).then(|| after.nick.clone());
        let players = self.run(move |city| irc::identify(city, person, identity, nick)).await?;
        self.identities.set_players(&players);
        Ok(())
    }

    async fn obey(&mut self, sender: &Sender, text: &str) -> Outcome<()> {
        // Without a voice the bot follows no city, and so knows no seat.
        if !self.session.can_speak() {
            let why = Message::new("ui.irc.muted").with("channel", self.network.server.channel.as_str());
            return if sender.venue == Venue::Private { Err(why.into()) } else { Ok(()) };
        }
        let pack = self.words().table.name.clone();
        let mut tables = self.env.library.command_tables(&pack, &pack);
        // Some of TWGbot's packs rename a command, and still tell players to type the usual word.
        tables.push(self.env.library.table_or_default(alibi_i18n::DEFAULT));
        let tables: Vec<_> = tables.iter().map(AsRef::as_ref).collect();
        if let Some(command) = commands::read_on_irc(text, tables[0], &tables[1..]) {
            return self.irc_command(sender, command).await;
        }
        match (commands::read_with(text, tables[0], &tables[1..]), sender.venue) {
            (ParsedLine::Command(command), _) => self.chat_command(sender, command).await,
            // The city does not hear onlookers or the dead, and the channel needs no word of that.
            (ParsedLine::Chat(_), Venue::Channel) if sender.player.is_none() => Ok(()),
            (ParsedLine::Chat(text), Venue::Channel) => self.say(sender, Some(Channel::City), text).await.or(Ok(())),
            (ParsedLine::Chat(text), Venue::Private) => {
                // It may be advice to the pack, so it is passed on all the same.
                let marked = format!("!{text}");
                let lacks_mark = matches!(
                    commands::read_with(&marked, tables[0], &tables[1..]),
                    ParsedLine::Command(ChatCommand::Act { .. })
                );
                if lacks_mark && sender.player.is_some() {
                    let hint = Message::new("ui.irc.lacks_mark").with("command", marked.as_str());
                    self.outbox.reply(&sender.in_private(), &self.words().say(&hint));
                }
                self.say(sender, None, text).await
            }
            (ParsedLine::Unknown(answer), venue) => match answer.key.as_str() {
                // It may be meant for another bot.
                "ui.command.unknown" if venue == Venue::Channel => Ok(()),
                "ui.command.did_you_mean" if venue == Venue::Channel && sender.player.is_none() => Ok(()),
                "ui.command.unknown" => Err(self.words().with_commands("ui.irc.unknown", &["help"]).into()),
                "ui.command.did_you_mean" => Err(Message { key: "ui.irc.did_you_mean".to_owned(), ..answer }.into()),
                _ => Err(answer.into()),
            },
        }
    }

    async fn irc_command(&mut self, sender: &Sender, command: IrcCommand) -> Outcome<()> {
        match command {
            IrcCommand::Role => self.role(sender),
            IrcCommand::Players => self.players(sender),
            IrcCommand::Time => self.time(sender).await,
            IrcCommand::Stop => self.stop(sender).await,
            IrcCommand::Link => self.seat_link(sender).await,
            IrcCommand::Invite(nick) if nick.is_empty() => self.city_link(sender),
            IrcCommand::Setup(name) if name.is_empty() => {
                self.list_setups(sender);
                Ok(())
            }
            IrcCommand::Say(..) if sender.venue == Venue::Channel => refuse("ui.irc.only_in_private"),
            IrcCommand::Say(channel, text) => self.say(sender, Some(channel), text).await,
            _ if sender.venue == Venue::Private => refuse("ui.irc.only_in_channel"),
            IrcCommand::Join(nick) => self.join(sender, &nick).await,
            IrcCommand::Invite(nick) => self.invite(&nick),
            IrcCommand::Setup(name) => self.choose_setup(&name).await,
            IrcCommand::Bots(count) => {
                let number = Some(&count).filter(|it| !it.is_empty()).map(|it| it.parse()).transpose();
                let number = number.map_err(|_| self.words().with_commands("ui.irc.needs_number", &["bots"]))?;
                self.run(move |city| irc::add_bots(city, number)).await
            }
        }
    }

    async fn chat_command(&mut self, sender: &Sender, command: ChatCommand) -> Outcome<()> {
        let (settings, to) = (&self.network.game, sender.where_asked());
        match command {
            ChatCommand::Plugins | ChatCommand::Plugin(_) if !settings.may_switch_roles => {
                return switched_off("Loader");
            }
            ChatCommand::Resign if !settings.may_resign => return switched_off("Resign"),
            ChatCommand::Help => self.help(sender),
            ChatCommand::Langs => self.list_packs(&to),
            ChatCommand::Lang(name) if name.is_empty() => self.list_packs(&to),
            ChatCommand::Plugins => self.list_roles(&to),
            ChatCommand::Votes => self.votes(sender).await?,
            ChatCommand::MoreTime(seconds) => self.more_time(seconds).await?,
            ChatCommand::Start | ChatCommand::Lang(_) | ChatCommand::Plugin(_) if sender.venue == Venue::Private => {
                return refuse("ui.irc.only_in_channel");
            }
            ChatCommand::Start => self.start(sender).await?,
            ChatCommand::Lang(name) => self.choose_pack(&name).await?,
            ChatCommand::Plugin(name) => self.switch_role(&name).await?,
            ChatCommand::Act { ability, target } => {
                self.play(sender, ChatCommand::Act { ability, target: self.with_seat_names(&target) }).await?;
            }
            command => self.play(sender, command).await?,
        }
        Ok(())
    }

    async fn play(&mut self, sender: &Sender, command: ChatCommand) -> Outcome<()> {
        let (venue, Some(person)) = (sender.venue, sender.player.clone()) else {
            return if self.view().is_some() { refuse("problem.not_a_resident") } else { Err(self.no_game()) };
        };
        let (words, answer) = (self.words(), self.run(move |city| irc::command(city, &person, venue, command)).await?);
        answer.iter().for_each(|line| self.outbox.reply(&sender.in_private(), &words.say(line)));
        Ok(())
    }

    async fn say(&mut self, sender: &Sender, channel: Option<Channel>, text: String) -> Outcome<()> {
        let Some(person) = sender.player.clone() else {
            return Err(self.words().with_commands("ui.irc.unknown", &["help"]).into());
        };
        let number = self.run(move |city| irc::say(city, &person, channel, &text)).await?;
        self.city.iter_mut().for_each(|city| _ = city.own_lines.insert(number));
        Ok(())
    }

    async fn start(&mut self, sender: &Sender) -> Outcome<()> {
        match self.view() {
            Some(view) if view.game.is_none() => return self.close_registration().await,
            // Nobody has played it for days and nights on end, so it gives way.
            Some(view) if view.is_resting => self.stop_as(&sender.user).await?,
            Some(_) => return refuse("problem.already_started"),
            None => {}
        }
        self.follow().await;
        if self.city.as_ref().is_some_and(|city| !city.queued.is_finished) {
            return Err(alibi_protocol::ProblemKind::CityBusy.into());
        }
        self.found(&sender.user).await
    }

    async fn found(&mut self, user: &User) -> Outcome<()> {
        let (env, founder) = (self.env.cities.env().clone(), self.newcomer(user)?);
        env.site.check_no_maintenance()?;
        env.limits.foundings.admit(&PersonId(founder.identity.clone()))?;
        env.site.ensure_heartbeat().await?;
        let mut guest = Write::default();
        guest.name_guest(&founder.person, &founder.name, env.time.now());
        env.store.commit(guest).await?;
        let opening = Opening {
            channel: self.network.server.channel.clone(),
            pack: self.choices.pack.clone(),
            setup: self.choices.setup(&self.network.game),
            seconds: self.network.game.registration,
            previous: self.last_city.clone(),
        };
        let mut city = irc::found(&env, &founder, opening)?;
        city.stage(|write, id| write.begin_irc_city(&self.network.name, id));
        city.save().await?;
        let id = city.id.clone();
        self.city = Some(FollowedCity::new(id.clone(), 0));
        if let Some(last) = &self.last_city {
            self.env.cities.run(last, move |city| irc::continue_in(city, id)).await.ok();
        }
        Ok(())
    }

    fn newcomer(&self, user: &User) -> Outcome<Newcomer> {
        let (name, identity) = (names::of_nick(&user.nick)?, self.identities.of(self.session.roster(), user));
        Ok(Newcomer { person: PersonId(tokens::id()), name, identity })
    }

    /// An admin may name somebody else. Anybody else's words after the command are passed over.
    async fn join(&mut self, sender: &Sender, nick: &str) -> Outcome<()> {
        let roster = self.session.roster();
        let user = match nick.split(' ').next().filter(|nick| !nick.is_empty() && self.is_admin(&sender.user)) {
            Some(nick) => roster.get(nick).filter(|_| !roster.is_same(nick, self.session.nick())),
            None => Some(&sender.user),
        };
        let Some(user) = user else { return refuse("ui.irc.not_in_channel") };
        if self.identities.player(roster, &user.nick).is_some() && self.view().is_some() {
            return Ok(());
        }
        let mut newcomer = self.newcomer(user)?;
        if let Some(city) =
            self.city.as_mut().filter(|city| city.queued.view.as_ref().is_some_and(|it| it.game.is_none()))
        {
            newcomer.person = city.guests.entry(newcomer.identity.clone()).or_insert(newcomer.person).clone();
        }
        self.run(move |city| irc::join(city, newcomer)).await
    }

    /// By account, since anybody can take a nick.
    fn is_admin(&self, user: &User) -> bool {
        let is_listed =
            |account: &String| self.network.game.admins.iter().any(|it| self.session.roster().is_same(it, account));
        user.account.as_ref().is_some_and(is_listed)
    }

    async fn stop(&mut self, sender: &Sender) -> Outcome<()> {
        let view = self.view().ok_or_else(|| self.no_game())?;
        let is_host = sender.player.as_ref().is_some_and(|player| player.id == view.host);
        if !is_host && !sender.user.is_operator() && !self.is_admin(&sender.user) {
            return refuse("ui.irc.may_not_stop");
        }
        self.stop_as(&sender.user).await
    }

    async fn stop_as(&self, user: &User) -> Outcome<()> {
        let name = user.nick.clone();
        self.run(move |city| irc::stop(city, name)).await
    }

    /// All that is added to one registration comes to no more than its own length.
    async fn more_time(&mut self, asked: Option<u32>) -> Outcome<()> {
        let Some(usual) = self.network.game.more_time else { return switched_off("Moretime") };
        let most = self.network.game.registration;
        let left = most.saturating_sub(self.city.as_ref().map_or(0, |city| city.extended));
        let seconds = asked.unwrap_or(usual.min(left));
        if self.view().is_some_and(|view| view.game.is_none()) && !(1..=left).contains(&seconds) {
            let line =
                self.words().twg_or("moretime.toohigh", &Message::new("ui.irc.no_more_time").with("limit", most));
            self.outbox.reply(&To::Channel.into(), &line);
            return Ok(());
        }
        self.run(move |city| lobby::more_time(city, seconds)).await?;
        self.city.iter_mut().for_each(|city| city.extended += seconds);
        Ok(())
    }

    fn invite(&mut self, nick: &str) -> Outcome<()> {
        let Some(never) = &self.network.game.never_invited else { return switched_off("Invite") };
        let (words, roster, now) = (self.words(), self.session.roster(), self.env.time.now());
        if !is_nick(nick) {
            return Err(words.with_commands("ui.irc.invite.needs_nick", &["invite"]).into());
        }
        if roster.get(nick).is_some() {
            return Err(Message::new("ui.irc.invite.here").with("target", nick).into());
        }
        match self.invitations.admit(&words, roster, (nick, never), now) {
            Ok(()) => self.session.invite(nick),
            Err(why) => self.outbox.reply(&To::Channel.into(), &why),
        }
        Ok(())
    }
}

fn switched_off(plugin: &str) -> Outcome<()> {
    Err(Message::new("ui.irc.switched_off").with("plugin", format!("TWG::{plugin}")).into())
}
