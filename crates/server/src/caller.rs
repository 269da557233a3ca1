//! Who sent a request, and what they may do.

use std::net::{IpAddr, Ipv6Addr};

use alibi_protocol::{Message, Permission, ProblemKind, Rank};
use alibi_store::{Person, PersonId, tokens};

use crate::error::{Outcome, refuse};

/// Whoever sent a request, signed in or not.
#[derive(Clone, Debug)]
pub struct Caller {
    pub(crate) network: Network,
    /// An impersonator has no session here, so only code that is written for impersonators serves them.
    pub(crate) session: Option<Session>,
    pub(crate) impersonation: Option<Impersonation>,
    /// The digest of the sign-up link by which they came.
    pub(crate) pass: Option<String>,
    /// The digest of the token that their browser got as a TV.
    pub(crate) tv: Option<String>,
    /// The key of the seat that their page has open on a shared phone.
    pub(crate) seat_key: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Session {
    /// The digest of the session's token. Only the browser keeps the token itself.
    pub digest: String,
    pub person: Person,
}

/// An admin who is looking at the site as somebody else.
#[derive(Clone, Debug)]
pub(crate) struct Impersonation {
    /// The digest of the impersonator's own session.
    pub session: String,
    pub admin: Person,
    pub person: Person,
}

impl Caller {
    /// Adds the token of the sign-up link by which they came. It counts only when they register.
    #[must_use]
    pub fn with_pass(self, token: Option<&str>) -> Self {
        Self { pass: token.map(tokens::digest), ..self }
    }

    /// Adds what a shared screen sends: a TV its token, and a shared phone the key of its open seat.
    #[must_use]
    pub fn with_screen(self, tv: Option<&str>, seat_key: Option<&str>) -> Self {
        Self { tv: tv.map(tokens::digest), seat_key: seat_key.map(str::to_owned), ..self }
    }

    pub fn may(&self, permission: Permission) -> bool {
        self.allowed(permission).is_ok()
    }

    pub(crate) fn allowed(&self, permission: Permission) -> Outcome<&Person> {
        let person = self.signed_in()?;
        if person.rank.may(permission) { Ok(person) } else { Err(ProblemKind::NotAllowed.into()) }
    }

    pub(crate) fn person(&self) -> Option<&Person> {
        self.session.as_ref().map(|session| &session.person)
    }

    pub(crate) fn signed_in(&self) -> Outcome<&Person> {
        self.check_not_impersonating()?;
        self.person().map_or_else(|| Err(ProblemKind::SignInFirst.into()), Ok)
    }

    pub(crate) fn registered(&self) -> Outcome<&Person> {
        let person = self.signed_in()?;
        if person.rank == Rank::Guest { refuse("problem.register_first") } else { Ok(person) }
    }

    pub(crate) fn own_session(&self) -> Outcome<&Session> {
        self.signed_in()?;
        self.session.as_ref().map_or_else(|| Err(ProblemKind::SignInFirst.into()), Ok)
    }

    /// Returns the person whose pages are shown, who may be impersonated. Use it only for what is no secret from an
    /// admin, and never to change anything.
    pub(crate) fn shown(&self) -> Option<&Person> {
        self.person().or(self.impersonation.as_ref().map(|impersonation| &impersonation.person))
    }

    /// Works like [`Self::shown`], and refuses a caller who is not signed in.
    pub(crate) fn shown_or_refused(&self) -> Outcome<&Person> {
        self.shown().map_or_else(|| Err(ProblemKind::SignInFirst.into()), Ok)
    }

    /// Returns the person to build a view for. The table view has none, since it shows only public facts.
    pub(crate) fn viewer(&self, table: bool) -> Option<PersonId> {
        self.person().filter(|_| !table).map(|person| person.id.clone())
    }

    /// Returns the id under which the caller registers or enters as a guest: their own if they are a guest, or else a
    /// new one.
    pub(crate) fn newcomer(&self) -> Outcome<PersonId> {
        self.check_not_impersonating()?;
        match self.person() {
            None => Ok(PersonId(tokens::id())),
            Some(guest) if guest.rank == Rank::Guest => Ok(guest.id.clone()),
            Some(user) => Err(Message::new("problem.already_signed_in").with("name", user.name.as_str()).into()),
        }
    }

    fn check_not_impersonating(&self) -> Outcome<()> {
        if self.impersonation.is_some() { Err(ProblemKind::Impersonating.into()) } else { Ok(()) }
    }
}

/// An IPv4 address, or the /64 from which one IPv6 subscriber may pick any number of addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Network(IpAddr);

impl From<IpAddr> for Network {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address @ IpAddr::V4(_) => address,
        })
    }
}

/// Whether guests may take seats on this site.
#[derive(Clone, Copy)]
pub(crate) struct GuestPolicy {
    pub allowed: bool,
}

impl GuestPolicy {
    /// With guests switched off, existing guests may finish their games or register, but may take no new seat.
    pub fn check(self, rank: Rank) -> Outcome<()> {
        match rank {
            _ if rank.may(Permission::TakePart) || self.allowed => Ok(()),
            Rank::Applicant => refuse("problem.applicant"),
            _ => refuse("problem.no_guests"),
        }
    }
}
