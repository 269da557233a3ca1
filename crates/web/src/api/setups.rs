//! Named set-ups, and those that travel as a link or a file.

use alibi_protocol::{CityId, NamedSetup, SetupExport, SetupPreview};

calls! {
    SetupCalls {
        fn named_setups() -> Vec<NamedSetup> = "named_setups";
        /// `code` is that of a link, or the id of a preset or of a named set-up.
        fn preview_setup(code: String, players: Option<usize>) -> SetupPreview = "preview_setup";
        fn export_setup(id: CityId) -> SetupExport = "export_setup";
        fn use_setup(id: CityId, code: String) -> () = "use_setup";
        fn use_setup_file(id: CityId, text: String) -> () = "use_setup_file";
    }
}
