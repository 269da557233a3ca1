//! Sending, resending and cancelling invitations. Nothing that a host sees depends on whether an address has an
//! account.

use std::collections::BTreeSet;

use alibi_protocol::{
    CityId, HOUR, Invitation, Invitations, Invitee, MINUTE, Mailing, Message, Permission, Problem, Progress,
    RecipientStatus,
};
use alibi_store::{Address, Letter, NameKeys, Person, PersonId, SentInvitation, StoredInvitation, Write, tokens};

use super::list::{Listed, read_list};
use super::service::{InvitationService, MAILED_LINK, SHARED_LINK, retrying};
use crate::calendar::in_zone;
use crate::caller::Caller;
use crate::error::{Outcome, refuse};
use crate::games::{LobbyFacts, lobby};
use crate::input::{names, quoted};
use crate::limits::{INVITATIONS_AT_ONCE, INVITATIONS_PER_CITY, INVITATIONS_PER_DAY, LIST_CHARS, RESEND_MINUTES};

/// A host who may invite, with their lobby and the invitations that they have sent.
struct InvitingHost {
    host: Person,
    city: CityId,
    lobby: LobbyFacts,
    sent: Vec<SentInvitation>,
    left_today: usize,
    /// The number of the host's last invitation.
    last: i64,
}

impl InvitationService {
    pub async fn invitations(&self, caller: &Caller, city: &CityId) -> Outcome<Invitations> {
        let sender = self.inviting_host(caller, city).await?;
        let show = |sent: &SentInvitation| {
            let StoredInvitation { id, invitee, called, .. } = &sent.invited;
            let progress = self.progress(sent, &sender.lobby);
            let cause = Some(sent.cause.clone()).filter(|_| progress == Progress::Failed);
            let link = progress.is_open().then(|| self.links.to(&self.invitation_path(SHARED_LINK, id)));
            let by_address = sent.invited.address.is_some();
            Invitation {
                id: id.clone(),
                invitee: invitee.clone(),
                called: called.clone(),
                progress,
                cause,
                link,
                by_address,
            }
        };
        let list = sender.sent.iter().map(show).collect();
        Ok(Invitations { list, left_today: sender.left_today, sends_mail: self.mailer.sends_mail() })
    }

    /// What [`Self::invite`] would make of `text`.
    pub async fn preview_invitations(&self, caller: &Caller, city: &CityId, text: &str) -> Outcome<Vec<Invitee>> {
        Ok(self.resolve_list(&self.inviting_host(caller, city).await?, text).await?.0)
    }

    /// Invites all that can be invited, and says what became of each entry.
    pub async fn invite(&self, caller: &Caller, city: &CityId, text: &str) -> Outcome<Vec<Invitee>> {
        retrying(|| self.try_invite(caller, city, text)).await
    }

    async fn try_invite(&self, caller: &Caller, city: &CityId, text: &str) -> Outcome<Vec<Invitee>> {
        let sender = self.inviting_host(caller, city).await?;
        let (entries, fresh) = self.resolve_list(&sender, text).await?;
        // An invitation to an address always gets its own mail, since the host sees what becomes of it. One to an
        // account gets none if its address is invited too, and nobody can see that.
        let waiting = sender.sent.iter().map(|sent| &sent.invited).filter(|invited| invited.state == Progress::Waiting);
        let reached: BTreeSet<_> = waiting.chain(&fresh).filter_map(|invited| invited.address.clone()).collect();
        let (mut write, mut auto_joiners) = (Write::default(), Vec::new());
        for (n, mut invited) in (sender.last + 1..).zip(fresh) {
            let joiner = self.auto_joiner(&invited).await?;
            let address = match &invited.person {
                Some(person) => {
                    let own = self.store.mailbox(person).await?.address.map(Address::known);
                    own.filter(|own| joiner.is_some() || !reached.contains(own))
                }
                None => invited.address.clone(),
            };
            if let Some(address) = address {
                let note = if joiner.is_some() { "auto_join" } else { "note" };
                let letter = self.invitation_letter(&sender, &invited, note).await?;
                invited.letter = write.queue_letter(&address, &letter, self.time.now());
            }
            write.save_invitation(&invited, &sender.host.id, n);
            auto_joiners.extend(joiner.map(|person| (invited.id, person)));
        }
        // This is separate from the city's own commit, where a conflict would make other people's requests fail.
        if !write.is_empty() {
            self.store.commit(write).await?;
        }
        for (id, person) in auto_joiners {
            // One who cannot be seated stays invited.
            self.cities.run(city, move |city| lobby::seat_invitee(city, &person, &id, false)).await.ok();
        }
        Ok(entries)
    }

    /// Sends an invitation again. It gets new links if it was cancelled, if its seat was given up, or if it went to an
    /// address and may have been taken by the wrong person.
    pub async fn resend_invitation(&self, caller: &Caller, city: &CityId, id: &str) -> Outcome<()> {
        retrying(|| self.try_resend(caller, city, id)).await
    }

    async fn try_resend(&self, caller: &Caller, city: &CityId, id: &str) -> Outcome<()> {
        let sender = self.inviting_host(caller, city).await?;
        let sent = sender.find(id)?;
        let mut invited = StoredInvitation { sent: self.time.now(), ..sent.invited.clone() };
        let wait = sent.invited.sent + RESEND_MINUTES * MINUTE - self.time.now();
        match self.progress(sent, &sender.lobby) {
            Progress::Accepted if invited.address.is_none() => return refuse("problem.invitation_answered"),
            Progress::Declined => return refuse("problem.invitation_answered"),
            _ if sender.left_today == 0 => {
                return Err(Message::new("problem.invitations_spent").with("most", INVITATIONS_PER_DAY).into());
            }
            Progress::Cancelled | Progress::Left | Progress::Accepted => {
                let person = invited.person.filter(|_| invited.address.is_none());
                invited = StoredInvitation { id: tokens::id(), person, state: Progress::Waiting, ..invited };
            }
            Progress::Failed => {}
            _ if wait > 0 => {
                return Err(Message::new("problem.resend_too_soon").with("count", (wait + MINUTE - 1) / MINUTE).into());
            }
            _ => {}
        }
        let (mut write, letter) = (Write::default(), self.invitation_letter(&sender, &invited, "note").await?);
        write.drop_letter(&invited.letter);
        invited.letter = match (&invited.address, &invited.person) {
            (Some(address), _) => write.queue_letter(address, &letter, self.time.now()),
            (None, Some(person)) => write.queue_letter_for(person, &letter, self.time.now()),
            (None, None) => String::new(),
        };
        write.save_invitation(&invited, &sender.host.id, sender.last + 1);
        Ok(self.store.commit(write).await?)
    }

    /// Its links stop working, and its letter stays unsent if it still can.
    pub async fn cancel_invitation(&self, caller: &Caller, city: &CityId, id: &str) -> Outcome<()> {
        retrying(|| self.try_cancel(caller, city, id)).await
    }

    async fn try_cancel(&self, caller: &Caller, city: &CityId, id: &str) -> Outcome<()> {
        let sender = self.inviting_host(caller, city).await?;
        let sent = sender.find(id)?;
        if !self.progress(sent, &sender.lobby).is_open() {
            return refuse("problem.invitation_answered");
        }
        let mut write = Write::default();
        write.settle_invitation(id, Progress::Cancelled, None);
        write.drop_letter(&sent.invited.letter);
        Ok(self.store.commit(write).await?)
    }

    async fn inviting_host(&self, caller: &Caller, city: &CityId) -> Outcome<InvitingHost> {
        let host = caller.signed_in()?.clone();
        self.limits.acts.admit(&host.id)?;
        let asker = host.clone();
        let lobby = self.cities.run(city, move |city| lobby::lobby_facts(city, &asker)).await?;
        if !host.rank.may(Permission::TakePart) {
            return refuse("problem.inviting_needs_account");
        }
        let (today, last) = self.store.invitations_sent(&host.id, self.time.now() - 24 * HOUR).await?;
        let (sent, left_today) = (self.store.invitations_to(city).await?, INVITATIONS_PER_DAY.saturating_sub(today));
        Ok(InvitingHost { host, city: city.clone(), lobby, sent, left_today, last })
    }

    fn progress(&self, sent: &SentInvitation, lobby: &LobbyFacts) -> Progress {
        let seated = sent.invited.person.as_ref().is_some_and(|person| lobby.seated.contains(person));
        match (sent.invited.state, sent.letter_state.as_str()) {
            _ if seated => Progress::Accepted,
            (Progress::Accepted, _) => Progress::Left,
            (Progress::Waiting, _) if !self.mailer.sends_mail() => Progress::Unsent,
            // The delivery state of an account's mail could be matched with that of an address, so it is not shown.
            (Progress::Waiting, _) if sent.invited.address.is_none() => Progress::Waiting,
            (Progress::Waiting, "failed") => Progress::Failed,
            (Progress::Waiting, "queued") if !sent.cause.is_empty() => Progress::Delayed,
            (state, _) => state,
        }
    }

    /// Returns each distinct entry of `text` with its status, and the new invitations that would result.
    async fn resolve_list(&self, sender: &InvitingHost, text: &str) -> Outcome<(Vec<Invitee>, Vec<StoredInvitation>)> {
        let too_long = || Message::new("problem.list_too_long").with("most", INVITATIONS_AT_ONCE);
        let listed = (text.chars().count() <= LIST_CHARS).then(|| read_list(text));
        let listed = listed.filter(|listed| listed.len() <= INVITATIONS_AT_ONCE);
        let listed = listed.ok_or_else(|| Problem::at("list", too_long()))?;
        if listed.is_empty() {
            return Err(Problem::at("list", Message::new("problem.list_empty")));
        }
        let own = self.store.mailbox(&sender.host.id).await?.address;
        let (mut entries, mut fresh) = (Vec::<Invitee>::new(), Vec::new());
        for listed in listed {
            let (mut entry, person) = self.look_up(listed).await?;
            if let Some(first) = entries.iter_mut().find(|other| other.invitee == entry.invitee) {
                first.times += 1;
                continue;
            }
            let address = (entry.reading == RecipientStatus::Address).then(|| Address::known(entry.invitee.clone()));
            let is_theirs = |invited: &&StoredInvitation| match &address {
                Some(_) => invited.address == address,
                None => invited.address.is_none() && invited.person == person,
            };
            let earlier = sender.sent.iter().map(|sent| &sent.invited).find(is_theirs);
            entry.reading = match earlier.map(|invited| invited.state) {
                _ if !entry.reading.is_invited() => entry.reading,
                _ if person.as_ref() == Some(&sender.host.id) || own.as_ref() == Some(&entry.invitee) => {
                    RecipientStatus::You
                }
                _ if person.as_ref().is_some_and(|person| sender.lobby.seated.contains(person)) => {
                    RecipientStatus::Seated
                }
                Some(Progress::Declined) => RecipientStatus::Declined,
                Some(Progress::Waiting | Progress::Accepted) => RecipientStatus::Invited,
                _ if fresh.len() >= sender.left_today => RecipientStatus::OverDailyLimit,
                _ if sender.sent.len() + fresh.len() >= INVITATIONS_PER_CITY => RecipientStatus::OverCityLimit,
                _ => entry.reading,
            };
            if entry.reading.is_invited() {
                let Invitee { invitee, called, .. } = entry.clone();
                let (id, city, letter) = (tokens::id(), sender.city.clone(), String::new());
                let (state, sent) = (Progress::Waiting, self.time.now());
                fresh.push(StoredInvitation { id, city, invitee, address, person, called, state, letter, sent });
            }
            entries.push(entry);
        }
        Ok((entries, fresh))
    }

    async fn look_up(&self, listed: Listed) -> Outcome<(Invitee, Option<PersonId>)> {
        let entry = |invitee, called, reading| Invitee { invitee, called, reading, times: 1 };
        let name = match listed {
            Listed::Address { address, called } => return Ok((entry(address, called, RecipientStatus::Address), None)),
            Listed::Bad(text) => return Ok((entry(text, String::new(), RecipientStatus::NoAddress), None)),
            Listed::Name(name) => name,
        };
        let account = match names::check(&name) {
            Ok(name) => self.store.credentials(&NameKeys::of(&name)).await?,
            Err(_) => None,
        };
        let holder = match account {
            Some(account) => self.store.link_owner(&account.person).await?,
            None => None,
        };
        Ok(match holder {
            Some(holder) => (entry(holder.name, String::new(), RecipientStatus::Account), Some(holder.person)),
            None => (entry(quoted(&name), String::new(), RecipientStatus::NoAccount), None),
        })
    }

    /// Returns the invitee if they join automatically. That applies only to an invitation by name, since a seat that
    /// filled at once would show that an address has an account, and whose.
    async fn auto_joiner(&self, invited: &StoredInvitation) -> Outcome<Option<Person>> {
        let Some(person) = &invited.person else { return Ok(None) };
        if !self.store.preferences(person).await?.auto_join || self.sessions.check_unsuspended(person).await.is_err() {
            return Ok(None);
        }
        Ok(self.store.person(person, self.time.now()).await?)
    }

    async fn invitation_letter(
        &self,
        sender: &InvitingHost,
        invited: &StoredInvitation,
        note: &str,
    ) -> Outcome<Letter> {
        let LobbyFacts { preview, pack, schedule, start, .. } = &sender.lobby;
        // An address is not looked up, so its letter is the same whether or not it has an account.
        let language = match invited.person.as_ref().filter(|_| invited.address.is_none()) {
            Some(person) => self.store.preferences(person).await?.language,
            None => None,
        };
        let table = language.map(|language| self.mailer.library.in_language_of(pack, &language));
        let pack = table.as_ref().map_or(pack, |table| &table.name);
        let text = |part: &str| {
            let message = Message::new(&format!("mail.invitation.{part}"));
            message.with("host", preview.host.as_str()).with("city", preview.name.as_str())
        };
        let letter = Letter::new(Mailing::Invitations, pack, text("subject")).line(text("line"));
        let description = preview.description.lines().collect::<Vec<_>>().join(" ");
        let letter = if description.is_empty() { letter } else { letter.line(text("quote").with("text", description)) };
        let path = self.invitation_path(MAILED_LINK, &invited.id);
        let letter = letter.line(text("about"));
        let letter = if schedule.is_some() { letter.line(text("slow")) } else { letter };
        let letter = match start.zip(schedule.as_ref()) {
            Some((start, schedule)) => letter.line(text("start").with("time", in_zone(start, &schedule.zone))),
            None => letter,
        };
        Ok(letter.button(text("button"), &path).note(text(note)).sealed())
    }
}

impl InvitingHost {
    fn find(&self, id: &str) -> Outcome<&SentInvitation> {
        self.sent.iter().find(|sent| sent.invited.id == id).map_or_else(|| refuse("problem.already_gone"), Ok)
    }
}
