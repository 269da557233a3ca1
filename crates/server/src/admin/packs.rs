//! Language packs that the Super Admin uploads. They are kept in the database, where every node finds them.

use alibi_i18n::yaml::FileError;
use alibi_i18n::{Pack, PackLibrary};
use alibi_protocol::{Message, Permission, Problem};

use crate::store::{Failure, Write};
use crate::{Caller, Deed, Hall, Outcome};

impl Hall {
    /// Replaces the file of that name. One that cannot be used is refused, and changes nothing.
    pub async fn install_pack(&self, caller: &Caller, file: &str, bytes: Vec<u8>) -> Outcome<Vec<Pack>> {
        let deed = Deed::new(caller.allowed(Permission::WriteAdmin)?, self.now(), "ui.deed.pack_installed");
        let mut write = Write::default();
        write.set_pack(file, Some(&bytes));
        write.audit(deed.detail(file));
        let file = file.to_owned();
        let names = self.in_library(move |library| library.check_upload(&file, &bytes)).await?.map_err(at_file)?;
        self.0.store.commit(write).await?;
        self.keep_up().await?;
        Ok(names.iter().filter_map(|name| self.0.config.library.pack(name)).collect())
    }

    /// An upload, or else a file in this node's folder.
    pub async fn remove_pack(&self, caller: &Caller, file: &str) -> Outcome<()> {
        let deed = Deed::new(caller.allowed(Permission::WriteAdmin)?, self.now(), "ui.deed.pack_removed");
        let mut write = Write::default();
        write.audit(deed.detail(file));
        if self.0.config.library.is_uploaded(file) {
            write.set_pack(file, None);
        } else {
            let file = file.to_owned();
            self.in_library(move |library| library.uninstall(&file)).await?.map_err(at_file)?;
        }
        self.0.store.commit(write).await?;
        Ok(self.keep_up().await?)
    }

    pub(crate) async fn read_packs(&self) -> Result<(), Failure> {
        let files = self.0.store.packs().await?;
        self.in_library(|library| library.set_uploads(files)).await
    }

    async fn in_library<T: Send + 'static>(
        &self,
        work: impl FnOnce(&PackLibrary) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let library = self.0.config.library.clone();
        tokio::task::spawn_blocking(move || work(&library)).await.map_err(|_| Failure::Unread)
    }
}

fn at_file(fault: FileError) -> Problem {
    Problem::at("file", Message::new("problem.admin.pack").with("cause", fault.to_string()))
}
