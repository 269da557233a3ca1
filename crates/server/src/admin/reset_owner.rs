//! Resetting the Super Admin's password from the command line.

use alibi_store::{AuditEntry, OpenError, Schema, Store, Write, tokens};

use crate::accounts::Hasher;
use crate::time::Time;

/// Returns their name and the password, or `None` if the site has no account. All their sessions end.
pub async fn reset_super_admin(database_url: &str) -> Result<Option<(String, String)>, OpenError> {
    let time = Time::real();
    // The older release may still be serving, and an upgrade takes a backup first.
    if Schema::current().version_at(database_url).await?.is_some_and(|version| version < Schema::current().latest()) {
        return Err(OpenError::Older);
    }
    let store = Store::open(database_url, None, time.now()).await?;
    let Some(owner) = store.super_admin(time.now()).await.map_err(|_| OpenError::Unwritable)? else { return Ok(None) };
    let password = tokens::id();
    let hash = Hasher::default().hash(&password).await.map_err(|_| OpenError::Unwritable)?;
    let mut write = Write::default();
    write.reset_super_admin(&hash);
    write.end_sessions_but(&owner.id, "");
    write.audit(
        AuditEntry::new(&owner, time.now(), "ui.deed.password_reset_in_shell").on_person(&owner.id, &owner.name),
    );
    store.commit(write).await.map_err(|_| OpenError::Unwritable)?;
    store.close().await;
    Ok(Some((owner.name, password)))
}
