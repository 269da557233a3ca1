//! Making an account.

use alibi_protocol::{Message, Problem, ProblemKind, Progress, Rank};
use alibi_store::{Address, Admission, LinkOwner, NameKeys, StoreError, Write};

use super::passwords::Hasher;
use super::service::Accounts;
use crate::caller::Caller;
use crate::error::Outcome;
use crate::input::{address, names};

/// Everything about a new account except its name and its password.
pub(crate) struct NewAccount<'a> {
    pub admission: Admission,
    pub address: Option<Address>,
    /// Whether they came by a link that was mailed to the address, which then needs no confirming.
    pub proven: bool,
    /// The language pack for the confirmation mail.
    pub pack: &'a str,
    /// The invitation to a city that becomes theirs.
    pub invitation: Option<String>,
}

impl Accounts {
    /// Returns the new session's token. A guest who registers keeps their seats.
    pub async fn register(&self, caller: &Caller, name: &str, password: &str) -> Outcome<String> {
        self.register_with(caller, name, password, "", alibi_i18n::DEFAULT).await
    }

    /// `address` may be blank, and counts for nothing until it is confirmed.
    pub async fn register_with(
        &self,
        caller: &Caller,
        name: &str,
        password: &str,
        address: &str,
        pack: &str,
    ) -> Outcome<String> {
        caller.newcomer()?;
        let address = address::optional(address)?;
        let admit = || self.sign_up.admission(caller, address.as_ref().map(Address::as_str));
        let account =
            NewAccount { admission: admit().await?, address: address.clone(), proven: false, pack, invitation: None };
        let token = self.create_account(caller, name, password, account).await;
        if token.as_ref().is_err_and(|problem| problem.kind == ProblemKind::Conflict) {
            // Another registration may have used up the sign-up link.
            admit().await?;
        }
        token
    }

    pub(crate) async fn create_account(
        &self,
        caller: &Caller,
        name: &str,
        password: &str,
        account: NewAccount<'_>,
    ) -> Outcome<String> {
        let person = caller.newcomer()?;
        self.limits.sign_ins.admit(&caller.network)?;
        let name = names::check(name)?;
        let keys = NameKeys::of(&name);
        self.check_unclaimed(&name, &keys).await?;
        Hasher::check(password)?;
        let password_hash = self.passwords.hasher.hash(password).await?;

        let mut write = Write::default();
        write.name_guest(&person, &name, self.time.now());
        write.make_account(&person, &keys, &password_hash);
        write.admit(&person, &account.admission);
        if let Some(invitation) = &account.invitation {
            write.settle_invitation(invitation, Progress::Waiting, Some(&person));
        }
        match &account.address {
            Some(address) if account.proven => {
                write.append(self.addresses.set_confirmed_address(&person, address).await?)
            }
            Some(address) => {
                self.addresses.limit_link_requests(caller)?;
                let holder = LinkOwner { person: person.clone(), name: name.clone(), password_hash };
                write.append(self.addresses.claim(holder, address, account.pack).await?);
            }
            None => {}
        }
        let token = self.sessions.begin_session(caller, &person, write).await;
        if token == Err(StoreError::Conflict) {
            // This guest or this name was registered by another request while the password was being hashed.
            if let Some(account) =
                self.store.person(&person, self.time.now()).await?.filter(|it| it.rank != Rank::Guest)
            {
                return Err(Message::new("problem.already_signed_in").with("name", account.name).into());
            }
            self.check_unclaimed(&name, &keys).await?;
        }
        Ok(token?)
    }

    async fn check_unclaimed(&self, name: &str, keys: &NameKeys) -> Outcome<()> {
        let message = match self.store.similar_name(keys).await? {
            None => return Ok(()),
            Some(other) if other.to_lowercase() == name.to_lowercase() => {
                Message::new("problem.name_taken").with("name", other)
            }
            Some(other) => Message::new("problem.name_looks_taken").with("name", other),
        };
        Err(Problem::at("name", message))
    }
}
