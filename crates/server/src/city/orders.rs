//! Chat commands. Each becomes the request or command that a button would send, and is answered in private.

use alibi_i18n::StringTable;
use alibi_i18n::commands::{self, ChatCommand};
use alibi_protocol::{
    Ballots, Channel, Command, Deal, Hand, Message, Phase, Refusal, Request, RoleId, Seat, Settings, Utterance,
};

use super::Desk;
use super::choices::VOTE;
use crate::accounts::Person;
use crate::{Outcome, refuse};

pub(super) type Answer = Outcome<Vec<Message>>;

impl Desk {
    pub(super) fn obey(
        &mut self,
        person: &Person,
        order: ChatCommand,
        utterance: &Utterance,
        pack: &StringTable,
    ) -> Answer {
        if utterance.channel != Channel::City && self.city.running().is_some() && self.is_public(&order) {
            return refuse("problem.public_command");
        }
        let request = match order {
            ChatCommand::Start if self.city.is_over() => {
                self.check_free_rematch(person).map(|()| Request::PlayAgain)?
            }
            ChatCommand::Start => Request::Start,
            ChatCommand::Join if self.seat(person).is_ok() => return Ok(vec![Message::new("notice.already_seated")]),
            ChatCommand::Join => Request::Join,
            ChatCommand::Resign if self.city.game.is_none() => Request::Leave,
            ChatCommand::MoreTime(seconds) => Request::MoreTime { seconds },
            ChatCommand::Lang(name) if !name.is_empty() => Request::Configure(self.with_pack(&name)),
            ChatCommand::Plugin(name) if !name.is_empty() => return self.switch_role(person, &name, pack),
            ChatCommand::Langs | ChatCommand::Lang(_) => return Ok(self.list_packs()),
            ChatCommand::Plugins | ChatCommand::Plugin(_) => return Ok(self.list_switches()),
            ChatCommand::Invite => return Ok(vec![self.invitation()]),
            ChatCommand::Help => return Ok(self.help(pack)),
            ChatCommand::Votes => return self.count_votes(),
            ChatCommand::Resign => return self.answer(person, Command::Resign, Message::new("notice.you_resigned")),
            ChatCommand::Ready => return self.toggle_ready(person),
            ChatCommand::Abstain => return self.choose(person, utterance, VOTE, None),
            ChatCommand::Act { ability, target } => return self.choose(person, utterance, ability, Some(&target)),
            ChatCommand::Cancel(ability) => return self.take_back(person, utterance, ability),
        };
        // The narrator tells everybody what came of these.
        self.request(person, request).map(|()| Vec::new())
    }

    /// Whether the city could see it, so that it must not be typed where its author believes themselves unseen.
    fn is_public(&self, order: &ChatCommand) -> bool {
        match order {
            ChatCommand::Resign => true,
            ChatCommand::Ready => self.city.running().is_some_and(|game| game.clock().phase == Phase::Day),
            _ => false,
        }
    }

    pub(super) fn answer(&mut self, person: &Person, command: Command, answer: Message) -> Answer {
        self.command(person, command).map(|()| vec![answer])
    }

    /// Under the assumed role, so that an answer says no more than the screen does.
    pub(super) fn hand(&self, person: &Person) -> Outcome<Hand> {
        let game = self.game()?;
        if game.is_over() {
            return Err(Refusal::GameOver.into());
        }
        game.view(Some(self.seat(person)?)).hand.map_or_else(|| refuse("problem.not_a_resident"), Ok)
    }

    fn toggle_ready(&mut self, person: &Person) -> Answer {
        let ready = self.hand(person)?.ready != Some(true);
        let answer = Message::new(if ready { "notice.you_are_ready" } else { "notice.you_are_not_ready" });
        self.answer(person, Command::Ready { turn: self.game()?.clock().turn, ready }, answer)
    }

    fn count_votes(&self) -> Answer {
        let view = self.game()?.view(None);
        match view.clock.phase {
            _ if view.rulebook.options.ballots == Ballots::Secret => return refuse("problem.ballots_secret"),
            Phase::Over => return Err(Refusal::GameOver.into()),
            Phase::Night | Phase::Window => return Err(Refusal::OnlyByDay.into()),
            Phase::Day if view.ballots.is_empty() => return Ok(vec![Message::new("notice.no_ballots")]),
            Phase::Day => {}
        }
        let lines = view.ballots.iter().map(|ballot| {
            let line = match ballot.target {
                Some(target) => Message::new("notice.ballot").with("target", target),
                None => Message::new("notice.abstainers"),
            };
            line.with("count", ballot.voters.len()).with("voters", self.list(&ballot.voters))
        });
        Ok(lines.collect())
    }

    pub(super) fn list(&self, seats: &[Seat]) -> String {
        seats.iter().map(|&seat| self.city.name(seat)).collect::<Vec<_>>().join(", ")
    }

    fn invitation(&self) -> Message {
        Message::new("notice.invite").with("link", self.hall.invite_url(&self.city.id)).with("code", self.code.as_str())
    }

    /// For every role that may be in the city, so that a glance at it tells nothing.
    fn help(&self, pack: &StringTable) -> Vec<Message> {
        let mix = alibi_engine::mix(&self.city.settings.setup, self.city.residents.len());
        let roles = mix.slots.iter().map(|slot| slot.role).chain(mix.chances.iter().map(|chance| chance.role));
        let roles: Vec<_> = roles.chain([RoleId::CITIZEN]).collect();
        let cards = alibi_engine::cards().into_iter().filter(|card| roles.contains(&card.id));
        commands::help(pack, &cards.flat_map(|card| card.abilities).collect::<Vec<_>>())
    }

    fn list_packs(&self) -> Vec<Message> {
        let lines = self.hall.packs().into_iter().map(|card| {
            let key = if card.name == self.city.settings.pack { "notice.pack_in_use" } else { "notice.pack" };
            Message::new(key).with("pack", card.name).with("description", card.description)
        });
        lines.collect()
    }

    fn with_pack(&self, typed: &str) -> Settings {
        let listed: Vec<_> = self.hall.packs().into_iter().map(|card| card.name).collect();
        // A pack that is not listed can still be chosen by its exact name.
        let exact = self.hall.0.config.library.table(typed).is_some();
        let near = commands::find_name(typed, &listed).ok().filter(|_| !exact);
        Settings { pack: near.map_or(typed, |at| &listed[at]).to_owned(), ..self.city.settings.clone() }
    }

    fn list_switches(&self) -> Vec<Message> {
        switches().into_iter().map(|role| self.switch_state(role)).collect()
    }

    fn switch_state(&self, role: RoleId) -> Message {
        let setup = &self.city.settings.setup;
        let on = match &setup.deal {
            Deal::Automatic(roles) => roles.contains(&role),
            _ => alibi_engine::mix(setup, self.city.residents.len()).slots.iter().any(|slot| slot.role == role),
        };
        Message::new(if on { "notice.role_on" } else { "notice.role_off" }).with("role", role)
    }

    fn switch_role(&mut self, person: &Person, typed: &str, pack: &StringTable) -> Answer {
        let roles = switches();
        let ids: Vec<_> = roles.iter().map(RoleId::to_string).collect();
        let names = ids.iter().map(|id| pack.get(&format!("role.{id}.name")).unwrap_or(id).to_owned());
        let found =
            commands::find_name(typed, &names.collect::<Vec<_>>()).or_else(|_| commands::find_name(typed, &ids));
        let role = roles[found.or_else(|_| refuse("problem.no_such_switch"))?];

        let mut settings = self.city.settings.clone();
        let Deal::Automatic(on) = &mut settings.setup.deal else { return refuse("problem.deal_not_automatic") };
        *on = roles.into_iter().filter(|other| on.contains(other) != (*other == role)).collect();
        self.request(person, Request::Configure(settings))?;
        self.narrate(self.switch_state(role));
        Ok(Vec::new())
    }
}

/// The roles that the automatic deal may hold.
fn switches() -> Vec<RoleId> {
    alibi_engine::cards().into_iter().filter(|card| card.odds.is_some()).map(|card| card.id).collect()
}
