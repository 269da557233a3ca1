//! Language packs that the Super Admin uploads. They are kept in the database, where every node finds them.

use alibi_i18n::Pack;
use alibi_i18n::file::FileError;
use alibi_protocol::{Message, Permission, Problem};
use alibi_store::{AuditEntry, Write};

use super::site::AdminSite;
use crate::caller::Caller;
use crate::error::Outcome;

impl AdminSite {
    /// Replaces any upload of that name. A file that cannot be used is refused, and changes nothing.
    pub async fn install_pack(&self, caller: &Caller, file: &str, bytes: Vec<u8>) -> Outcome<Vec<Pack>> {
        let entry = AuditEntry::new(caller.allowed(Permission::WriteAdmin)?, self.time.now(), "ui.deed.pack_installed");
        let mut write = Write::default();
        write.set_pack(file, Some(&bytes));
        write.audit(entry.detail(file));
        let file = file.to_owned();
        let names =
            self.site.with_library(move |library| library.check_upload(&file, &bytes)).await?.map_err(at_file)?;
        self.store.commit(write).await?;
        self.site.refresh().await?;
        Ok(names.iter().filter_map(|name| self.library.pack(name)).collect())
    }

    /// Removes the upload of that name, or else the file in this node's folder.
    pub async fn remove_pack(&self, caller: &Caller, file: &str) -> Outcome<()> {
        let entry = AuditEntry::new(caller.allowed(Permission::WriteAdmin)?, self.time.now(), "ui.deed.pack_removed");
        let mut write = Write::default();
        write.audit(entry.detail(file));
        if self.library.is_uploaded(file) {
            write.set_pack(file, None);
        } else {
            let file = file.to_owned();
            self.site.with_library(move |library| library.uninstall(&file)).await?.map_err(at_file)?;
        }
        self.store.commit(write).await?;
        Ok(self.site.refresh().await?)
    }
}

fn at_file(fault: FileError) -> Problem {
    Problem::at("file", Message::new("problem.admin.pack").with("cause", fault.to_string()))
}
