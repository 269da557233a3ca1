//! The invitee's side. Opening a link changes nothing, and no link signs anybody in to an account that exists.

use alibi_protocol::{InvitationStep, Invite, InvitedTo, Problem, Progress, Rank, SignUpTerms};

use super::{HANDED, Invited, MAILED, retrying};
use crate::accounts::{Enrolment, PersonId};
use crate::mail::Address;
use crate::rights::Admission;
use crate::store::Write;
use crate::typed::names;
use crate::{Caller, Hall, Outcome, refuse};

/// What ties an invitation to the person who has opened it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tie {
    /// It was made out to them or to their address, or they have taken it.
    Own,
    /// The link proves the address that they have yet to confirm.
    Confirms,
    /// Nothing does, and nothing forbids them to take it.
    Unknown,
    /// It is another account's.
    Foreign,
}

impl Hall {
    /// What the page behind a link shows to this caller.
    pub async fn invitation(&self, caller: &Caller, token: &str) -> Outcome<Invite> {
        let (invited, mailed) = self.invited(token).await?;
        let viewer = caller.person().map(|person| person.id.clone());
        let tie = self.tie(&invited, mailed, viewer.as_ref()).await?;
        let (doorstep, schedule, start, seated) =
            self.ask(&invited.city, move |desk| Ok(desk.receive(viewer.as_ref()))).await?;
        let step = match caller.person() {
            _ if seated && tie == Tie::Confirms => InvitationStep::Accept,
            _ if seated => InvitationStep::Enter,
            _ if invited.state == Progress::Accepted => InvitationStep::Used,
            _ if doorstep.started => InvitationStep::TooLate,
            _ if tie == Tie::Foreign => InvitationStep::SignIn,
            Some(person) if person.rank != Rank::Guest => InvitationStep::Accept,
            _ => match self.invitee_admission(caller, &invited).await {
                Ok(_) => InvitationStep::Register,
                Err(_) if self.0.config.guests_allowed => InvitationStep::Guest,
                Err(problem) => InvitationStep::Barred(problem.message),
            },
        };
        Ok(Invite {
            opened: self.0.store.was_opened(&invited.letter).await?,
            declined: invited.state == Progress::Declined,
            name: names::check(&invited.called).unwrap_or_default(),
            invitee: invited.invitee,
            city: invited.city,
            doorstep,
            schedule,
            start,
            may_be_anothers: caller.person().is_some() && matches!(tie, Tie::Unknown | Tie::Foreign),
            step,
        })
    }

    /// Makes the account that may then accept, and returns its session's token.
    pub async fn register_invited(&self, caller: &Caller, token: &str, name: &str, password: &str) -> Outcome<String> {
        let (invited, mailed) = self.invited(token).await?;
        let city = invited.city.clone();
        let pack = self.ask(&city, |desk| desk.lobby_pack()).await?;
        if invited.state == Progress::Accepted || self.tie(&invited, mailed, None).await? == Tie::Foreign {
            return refuse("problem.invitation_needs_sign_in");
        }
        let admission = self.invitee_admission(caller, &invited).await?;
        let (invitation, address) = (Some(invited.id), invited.address);
        let enrolment = Enrolment { admission, address, proven: mailed, pack: &pack, invitation };
        self.enrol(caller, name, password, enrolment).await
    }

    /// Seats the caller, whatever the city's door. Somebody who declined may still change their mind.
    pub async fn accept_invitation(&self, caller: &Caller, token: &str) -> Outcome<()> {
        self.0.throttles.acts.admit(&caller.signed_in()?.id)?;
        retrying(|| self.try_accept(caller, token)).await
    }

    async fn try_accept(&self, caller: &Caller, token: &str) -> Outcome<()> {
        let mut person = caller.signed_in()?.clone();
        let (invited, mailed) = self.invited(token).await?;
        match (self.tie(&invited, mailed, Some(&person.id)).await?, &invited.address) {
            (Tie::Foreign, _) => return refuse("problem.invitation_needs_sign_in"),
            (Tie::Confirms, Some(address)) => {
                self.0.store.commit(self.moved_to(&person.id, &person.name, address).await?).await?;
                // A sign-up rule may just have given them the right to play.
                person = self.0.store.person(&person.id, self.now()).await?.unwrap_or(person);
            }
            _ => {}
        }
        let Invited { id, city, state, .. } = invited;
        self.ask(&city, move |desk| desk.seat_invitee(&person, &id, state == Progress::Accepted)).await
    }

    pub async fn decline_invitation(&self, caller: &Caller, token: &str) -> Outcome<()> {
        retrying(|| self.try_decline(caller, token)).await
    }

    async fn try_decline(&self, caller: &Caller, token: &str) -> Outcome<()> {
        let (invited, mailed) = self.invited(token).await?;
        if !mailed && invited.person.is_some() && invited.person != caller.viewer(false) {
            return refuse("problem.invitation_needs_sign_in");
        }
        if invited.state == Progress::Accepted {
            return refuse("problem.invitation_answered");
        }
        let mut write = Write::default();
        write.settle_invitation(&invited.id, Progress::Declined, None);
        Ok(self.0.store.commit(write).await?)
    }

    /// One for each lobby that waits for the caller, by their name or their confirmed address.
    pub(crate) async fn invited_to(&self, caller: &Caller) -> Outcome<Vec<InvitedTo>> {
        let Some(person) = caller.person() else { return Ok(Vec::new()) };
        let waiting = self.0.store.invitations_for(&person.id).await?.into_iter();
        Ok(waiting.map(|(id, city, host)| InvitedTo { path: self.invitation_path(HANDED, &id), city, host }).collect())
    }

    /// With whether the link is the one from the mail.
    async fn invited(&self, token: &str) -> Outcome<(Invited, bool)> {
        let mailed = self.signed_text(MAILED, token);
        let Some(id) = mailed.or_else(|| self.signed_text(HANDED, token)) else { return refuse("problem.link_broken") };
        match self.0.store.invitation(id).await? {
            Some(invited) if invited.state != Progress::Cancelled => Ok((invited, mailed.is_some())),
            _ => refuse("problem.link_withdrawn"),
        }
    }

    async fn tie(&self, invited: &Invited, mailed: bool, viewer: Option<&PersonId>) -> Outcome<Tie> {
        if invited.person.is_some() && invited.person.as_ref() != viewer {
            return Ok(Tie::Foreign);
        }
        let Some(address) = &invited.address else { return Ok(Tie::Own) };
        let owner = self.0.store.owner_of(address).await?.map(|owner| owner.person);
        let is_claimed = match viewer {
            Some(viewer) => self.0.store.mailbox(viewer).await?.pending.as_deref() == Some(address.as_str()),
            None => false,
        };
        Ok(match owner {
            None if mailed && is_claimed => Tie::Confirms,
            _ if invited.person.is_some() => Tie::Own,
            Some(owner) if Some(&owner) == viewer => Tie::Own,
            // Only somebody who reads the address's mail is told that it has an account.
            Some(_) if mailed => Tie::Foreign,
            _ if is_claimed => Tie::Own,
            _ => Tie::Unknown,
        })
    }

    /// On a site that takes newcomers only by invitation, this is one, unless it is to a quick game that any User could
    /// have started. It does not get round a site's rules.
    async fn invitee_admission(&self, caller: &Caller, invited: &Invited) -> Outcome<Admission> {
        if self.terms(caller).await? == SignUpTerms::NeedsInvitation
            && self.ask(&invited.city, |desk| Ok(desk.is_entitled())).await?
        {
            return Ok(Admission { role: Rank::User, pass: None });
        }
        let admission = self.admission(caller, invited.address.as_ref().map(Address::as_str)).await;
        admission.map_err(|problem| Problem::from(problem.message))
    }
}
