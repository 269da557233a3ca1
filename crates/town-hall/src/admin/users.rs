//! Accounts and guests, as an admin sees them.

use alibi_view::Millis;

use crate::{Browse, Caller, Hall, Outcome, Paged};

#[derive(Clone, Debug)]
pub struct UserRow {
    pub id: String,
    pub name: String,
    pub created: Millis,
}

impl Hall {
    pub async fn users(&self, caller: &Caller, browse: &Browse) -> Outcome<Paged<UserRow>> {
        self.officer(caller).await?;
        Ok(self.0.store.users(browse).await?)
    }
}
