//! Language packs that the Super Admin uploads.

use alibi_lang::yaml::FileError;
use alibi_lang::{Library, Pack};
use alibi_view::{Message, Permission, Problem};

use crate::store::Write;
use crate::{Caller, Deed, Hall, Outcome};

impl Hall {
    /// Replaces the file of that name. One that cannot be used is refused, and changes nothing.
    pub async fn install_pack(&self, caller: &Caller, file: &str, bytes: Vec<u8>) -> Outcome<Vec<Pack>> {
        let install = move |library: &Library, file: &str| library.install(file, &bytes);
        self.change_library(caller, "ui.deed.pack_installed", file, install).await
    }

    pub async fn remove_pack(&self, caller: &Caller, file: &str) -> Outcome<()> {
        self.change_library(caller, "ui.deed.pack_removed", file, Library::uninstall).await
    }

    async fn change_library<T: Send + 'static>(
        &self,
        caller: &Caller,
        key: &'static str,
        file: &str,
        change: impl FnOnce(&Library, &str) -> Result<T, FileError> + Send + 'static,
    ) -> Outcome<T> {
        let deed = Deed::new(caller.allowed(Permission::WriteAdmin)?, self.now(), key).detail(file);
        let (library, file) = (self.0.config.library.clone(), file.to_owned());
        let changed = tokio::task::spawn_blocking(move || change(&library, &file)).await;
        let changed = changed.map_err(|_| Message::new("problem.server_fault"))?;
        let at_file = |fault: FileError| Message::new("problem.admin.pack").with("cause", fault.to_string());
        let changed = changed.map_err(|fault| Problem::at("file", at_file(fault)))?;
        let mut write = Write::default();
        write.audit(deed);
        self.0.store.commit(write).await?;
        Ok(changed)
    }
}
