//! Opening, accepting and declining an invitation. Opening a link changes nothing, and no link signs anybody in to an
//! existing account.

use alibi_protocol::{InvitationStep, Invite, InvitedTo, Problem, Progress, Rank, SignUpTerms};
use alibi_store::{Address, Admission, PersonId, StoredInvitation, Write};

use super::service::{InvitationService, MAILED_LINK, SHARED_LINK, retrying};
use crate::accounts::NewAccount;
use crate::caller::Caller;
use crate::error::{Outcome, refuse};
use crate::games::lobby;
use crate::input::names;

/// How an invitation relates to the person who has opened it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum InviteeMatch {
    /// It was made out to them or to their address, or they have taken it.
    Own,
    /// The link proves the address that they have yet to confirm.
    Confirms,
    /// Nothing links it to them, and nothing forbids them to take it.
    Unknown,
    /// It is another account's.
    Foreign,
}

impl InvitationService {
    /// What the page behind a link shows to this caller.
    pub async fn invitation(&self, caller: &Caller, token: &str) -> Outcome<Invite> {
        let (invited, mailed) = self.find_by_token(token).await?;
        let viewer = caller.person().map(|person| person.id.clone());
        let relation = self.match_invitee(&invited, mailed, viewer.as_ref()).await?;
        let (preview, schedule, start, seated) =
            self.cities.run(&invited.city, move |city| Ok(lobby::invitation_preview(city, viewer.as_ref()))).await?;
        let step = match caller.person() {
            _ if seated && relation == InviteeMatch::Confirms => InvitationStep::Accept,
            _ if seated => InvitationStep::Enter,
            _ if invited.state == Progress::Accepted => InvitationStep::Used,
            _ if preview.started => InvitationStep::TooLate,
            _ if relation == InviteeMatch::Foreign => InvitationStep::SignIn,
            Some(person) if person.rank != Rank::Guest => InvitationStep::Accept,
            _ => match self.invitee_admission(caller, &invited).await {
                Ok(_) => InvitationStep::Register,
                Err(problem) if problem.kind.status() >= 500 => return Err(problem),
                Err(_) if self.guests.allowed => InvitationStep::Guest,
                Err(problem) => InvitationStep::Barred(problem.message),
            },
        };
        Ok(Invite {
            opened: self.store.was_opened(&invited.letter).await?,
            declined: invited.state == Progress::Declined,
            name: names::check(&invited.called).unwrap_or_default(),
            invitee: invited.invitee,
            city: invited.city,
            doorstep: preview,
            schedule,
            start,
            may_be_anothers: caller.person().is_some()
                && matches!(relation, InviteeMatch::Unknown | InviteeMatch::Foreign),
            step,
        })
    }

    /// Makes the account that may then accept, and returns its session's token.
    pub async fn register_invited(&self, caller: &Caller, token: &str, name: &str, password: &str) -> Outcome<String> {
        let (invited, mailed) = self.find_by_token(token).await?;
        let city = invited.city.clone();
        let pack = self.cities.run(&city, |city| lobby::lobby_pack(city)).await?;
        if invited.state == Progress::Accepted
            || self.match_invitee(&invited, mailed, None).await? == InviteeMatch::Foreign
        {
            return refuse("problem.invitation_needs_sign_in");
        }
        let admission = self.invitee_admission(caller, &invited).await?;
        let (invitation, address) = (Some(invited.id), invited.address);
        let account = NewAccount { admission, address, proven: mailed, pack: &pack, invitation };
        self.accounts.create_account(caller, name, password, account).await
    }

    /// Seats the caller, whatever the city's join policy. Somebody who declined may still change their mind.
    pub async fn accept_invitation(&self, caller: &Caller, token: &str) -> Outcome<()> {
        self.limits.acts.admit(&caller.signed_in()?.id)?;
        retrying(|| self.try_accept(caller, token)).await
    }

    async fn try_accept(&self, caller: &Caller, token: &str) -> Outcome<()> {
        let mut person = caller.signed_in()?.clone();
        let (invited, mailed) = self.find_by_token(token).await?;
        match (self.match_invitee(&invited, mailed, Some(&person.id)).await?, &invited.address) {
            (InviteeMatch::Foreign, _) => return refuse("problem.invitation_needs_sign_in"),
            (InviteeMatch::Confirms, Some(address)) => {
                self.store.commit(self.addresses.replace_address(&person.id, &person.name, address).await?).await?;
                // A sign-up rule may just have given them the right to play.
                person = self.store.person(&person.id, self.time.now()).await?.unwrap_or(person);
            }
            _ => {}
        }
        let StoredInvitation { id, city, state, .. } = invited;
        self.cities.run(&city, move |city| lobby::seat_invitee(city, &person, &id, state == Progress::Accepted)).await
    }

    pub async fn decline_invitation(&self, caller: &Caller, token: &str) -> Outcome<()> {
        retrying(|| self.try_decline(caller, token)).await
    }

    async fn try_decline(&self, caller: &Caller, token: &str) -> Outcome<()> {
        let (invited, mailed) = self.find_by_token(token).await?;
        if !mailed && invited.person.is_some() && invited.person != caller.viewer(false) {
            return refuse("problem.invitation_needs_sign_in");
        }
        if invited.state == Progress::Accepted {
            return refuse("problem.invitation_answered");
        }
        let mut write = Write::default();
        write.settle_invitation(&invited.id, Progress::Declined, None);
        Ok(self.store.commit(write).await?)
    }

    /// Lists an invitation for each lobby that waits for the caller, by their name or their confirmed address.
    pub(crate) async fn invited_to(&self, caller: &Caller) -> Outcome<Vec<InvitedTo>> {
        let Some(person) = caller.person() else { return Ok(Vec::new()) };
        let waiting = self.store.invitations_for(&person.id).await?.into_iter();
        Ok(waiting
            .map(|(id, city, host)| InvitedTo { path: self.invitation_path(SHARED_LINK, &id), city, host })
            .collect())
    }

    /// Returns the invitation that a link names, and whether the link is the one from the mail.
    async fn find_by_token(&self, token: &str) -> Outcome<(StoredInvitation, bool)> {
        let mailed = self.links.signed_text(MAILED_LINK, token);
        let Some(id) = mailed.or_else(|| self.links.signed_text(SHARED_LINK, token)) else {
            return refuse("problem.link_broken");
        };
        match self.store.invitation(id).await? {
            Some(invited) if invited.state != Progress::Cancelled => Ok((invited, mailed.is_some())),
            _ => refuse("problem.link_withdrawn"),
        }
    }

    async fn match_invitee(
        &self,
        invited: &StoredInvitation,
        mailed: bool,
        viewer: Option<&PersonId>,
    ) -> Outcome<InviteeMatch> {
        if invited.person.is_some() && invited.person.as_ref() != viewer {
            return Ok(InviteeMatch::Foreign);
        }
        let Some(address) = &invited.address else { return Ok(InviteeMatch::Own) };
        let owner = self.store.owner_of(address).await?.map(|owner| owner.person);
        let is_claimed = match viewer {
            Some(viewer) => self.store.mailbox(viewer).await?.pending.as_deref() == Some(address.as_str()),
            None => false,
        };
        Ok(match owner {
            None if mailed && is_claimed => InviteeMatch::Confirms,
            _ if invited.person.is_some() => InviteeMatch::Own,
            Some(owner) if Some(&owner) == viewer => InviteeMatch::Own,
            // Only somebody who reads the address's mail is told that it has an account.
            Some(_) if mailed => InviteeMatch::Foreign,
            _ if is_claimed => InviteeMatch::Own,
            _ => InviteeMatch::Unknown,
        })
    }

    /// Decides whether an invitee may register. On a site that requires an invitation, this one counts, unless it is to
    /// a quick game that any User could have started. It does not bypass the sign-up rules.
    async fn invitee_admission(&self, caller: &Caller, invited: &StoredInvitation) -> Outcome<Admission> {
        if self.sign_up.terms(caller).await? == SignUpTerms::NeedsInvitation
            && self.cities.run(&invited.city, |city| Ok(city.entitled)).await?
        {
            return Ok(Admission { role: Rank::User, pass: None });
        }
        let admission = self.sign_up.admission(caller, invited.address.as_ref().map(Address::as_str)).await;
        admission.map_err(|problem| Problem { field: None, ..problem })
    }
}
