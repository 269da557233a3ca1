//! The commands that choose the pack, the special roles and the set-up. They hold for the open lobby and later games.

use alibi_i18n::commands;
use alibi_irc::text::ITALIC;
use alibi_protocol::{Message, RoleId};

use super::bot::{Bot, Sender};
use super::choices::{self, Choices};
use super::outbox::{Address, To};
use crate::error::{Outcome, refuse};
use crate::games::irc;
use crate::games::lobby::setups;

impl Bot {
    pub fn list_packs(&mut self, to: &Address) {
        let (words, own) = (self.words(), self.view().map_or(&self.choices.pack, |view| &view.pack));
        let entry = |card: alibi_protocol::PackCard| match card.name == *own {
            true => format!("{ITALIC}{} ({}){ITALIC}", card.name, card.description),
            false if card.name == card.language => card.name,
            // Most descriptions of translations only repeat their theme's.
            false if card.language != words.table.language => format!("{} ({})", card.name, card.language),
            false => format!("{} ({})", card.name, card.description),
        };
        // Here `default` is TWGbot's, which has a name of its own.
        let cards = self.env.library.cards().into_iter().filter(|card| card.name != alibi_i18n::DEFAULT);
        let list = cards.map(entry).collect::<Vec<_>>().join(" · ");
        let heading = words.twg_or("lang.packs.all", &words.with_commands("ui.irc.packs", &["lang"]));
        self.outbox.reply(to, &format!("{heading} {list}"));
    }

    pub async fn choose_pack(&mut self, typed: &str) -> Outcome<()> {
        let (words, library) = (self.words(), self.env.library.clone());
        let name = library.twg_name(&typed.to_lowercase());
        let listed: Vec<_> = library.cards().into_iter().map(|card| library.twg_name(&card.name)).collect();
        let near = || commands::find_name(typed, &listed).ok().map(|at| listed[at].clone());
        let pack = library.table(&name).map(|_| name).or_else(near);
        let current = Message::new("ui.irc.pack_stays").with("lang", words.table.name.as_str());
        match pack {
            _ if self.game().is_some() => self.tell_channel(&words.twg_or("lang.packs.current", &current)),
            None => return refuse("problem.no_such_pack"),
            Some(pack) => {
                self.choose(Choices { pack, ..self.choices.clone() }, true).await?;
                if self.view().is_none() {
                    self.tell_channel(&self.greeting());
                }
            }
        }
        Ok(())
    }

    /// That a game can be started, and where the packs are.
    pub fn greeting(&self) -> String {
        let words = self.words();
        let ready = words.with_commands("ui.irc.ready", &["start", "help"]);
        let lines = [Some(words.twg_or("general.ready", &ready)), words.twg("lang.advertise", &ready)];
        lines.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub fn list_roles(&mut self, to: &Address) {
        for role in setups::optional_roles() {
            let line = format!("{}. {}", self.role_status(role), self.words().translator().about(role));
            self.outbox.reply(to, &line);
        }
    }

    fn role_status(&self, role: RoleId) -> String {
        let key = if self.choices.roles.contains(&role) { "notice.role_on" } else { "notice.role_off" };
        self.words().say(&Message::new(key).with("role", role))
    }

    pub async fn switch_role(&mut self, typed: &str) -> Outcome<()> {
        let (words, all) = (self.words(), setups::optional_roles());
        if self.choices.setup.is_some() {
            return Err(words.with_commands("ui.irc.other_setup", &["setup"]).into());
        }
        let role = choices::find_role(typed, &all, &words).or_else(|_| refuse("problem.no_such_switch"))?;
        let roles = setups::switched(&self.choices.roles, role);
        self.choose(Choices { roles, ..self.choices.clone() }, false).await?;
        self.tell_channel(&self.role_status(role));
        Ok(())
    }

    pub fn list_setups(&mut self, sender: &Sender) {
        let list = self.words().with_commands("ui.irc.setups", &["setup"]);
        let list = self.words().say(&list.with("setups", choices::setup_names().join(", ")));
        self.outbox.reply(&sender.where_asked(), &format!("{} {list}", self.setup_line()));
    }

    pub async fn choose_setup(&mut self, typed: &str) -> Outcome<()> {
        let setup = choices::find_setup(typed, &self.words())?;
        self.choose(Choices { setup, ..self.choices.clone() }, false).await?;
        self.tell_channel(&self.setup_line());
        Ok(())
    }

    fn setup_line(&self) -> String {
        let (words, fewest) = (self.words(), self.choices.setup(&self.network.game).options.fewest_players);
        let name = self.choices.setup.as_ref().map_or("werewolf", |(name, _)| name);
        let line = words.say(&Message::new("ui.irc.setup").with("name", name).with("min", fewest));
        let about = format!("setup.{name}.about");
        if words.translator().has(&about) { format!("{line} {}", words.line(&about)) } else { line }
    }

    async fn choose(&mut self, choices: Choices, is_pack: bool) -> Outcome<()> {
        let setup = choices.setup(&self.network.game);
        setups::check(&setup, 0)?;
        if self.view().is_some() {
            let (pack, setup) = (is_pack.then(|| choices.pack.clone()), (!is_pack).then_some(setup));
            self.run(move |city| irc::change_settings(city, pack, setup)).await?;
        }
        let stored = choices.to_stored(&self.network.game, &self.env.library);
        self.store(|write, network| write.set_irc_choices(network, &stored)).await;
        self.choices = choices;
        Ok(())
    }

    fn tell_channel(&mut self, text: &str) {
        self.outbox.reply(&To::Channel.into(), text);
    }
}
