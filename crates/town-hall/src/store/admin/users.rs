//! The list of accounts and guests.

use alibi_view::Millis;

use crate::admin::UserRow;
use crate::store::{Failure, Select, Store};
use crate::{Browse, Paged};

impl Store {
    pub async fn users(&self, browse: &Browse) -> Result<Paged<UserRow>, Failure> {
        let select = Select::new("id, name, created", "people").search(&["name"], browse);
        let select = select.when(browse.filter("role") == "guest", "name_spelling IS NULL", []);
        let sorts = [("name", "LOWER(name)"), ("created", "created")];
        let rows = select.page::<(String, String, Millis)>(self, browse, &sorts, "created DESC, id").await?;
        Ok(rows.map(|(id, name, created)| UserRow { id, name, created }))
    }
}
