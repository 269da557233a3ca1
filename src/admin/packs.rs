//! Language packs, with what the checker has to say of them.

use alibi_i18n::Pack;
use alibi_protocol::Problem;
use url::form_urlencoded::byte_serialize;

use super::parts::*;

const HOME: &str = "/admin/packs";

pub const SECTION: Section = Section {
    label: "ui.admin.packs.title",
    icon: "languages",
    routes: || vec![(HOME, get(list).post(change)), ("/admin/packs/warnings", get(warnings))],
};

fn path_of(pack: &Pack) -> String {
    format!("{HOME}/warnings?pack={}", byte_serialize(pack.table.name.as_bytes()).collect::<String>())
}

fn status(pack: &Pack) -> Cell {
    match (pack.active, &pack.card) {
        (false, _) => Cell::chip(t("ui.admin.off")),
        (true, None) => Cell::chip(t("ui.admin.packs.unlisted")),
        (true, Some(_)) => Cell::chip(t("ui.admin.packs.listed")).accent(),
    }
}

fn description(pack: &Pack) -> String {
    pack.card.as_ref().map(|card| card.description.clone()).unwrap_or_default()
}

async fn list(admin: AdminRequest) -> Reply {
    let library = admin.site.library.clone();
    admin.page(|| {
        let upload = Form::new("upload", "ui.admin.packs.upload");
        let upload = upload.file("file", "ui.admin.packs.file").hint("ui.admin.packs.file_hint");
        let files = List::new(Paged::whole(library.files()))
            .empty("ui.admin.packs.no_files")
            .column("ui.admin.packs.file", |file| Cell::text(file))
            .actions(|file| Form::new("delete", "ui.admin.packs.delete").hidden("name", file).view());
        let left_out = |fault: alibi_i18n::file::FileError| {
            notice("alert", say(&Message::new("ui.admin.packs.left_out").with("cause", fault.to_string())))
        };
        let faults: Vec<_> = library.faults().into_iter().map(left_out).collect();
        let packs = List::new(admin.browse().cut(library.all()))
            .column("ui.admin.name", |pack| Cell::text(&pack.table.name).link(path_of(pack)).note(description(pack)))
            .column("ui.admin.packs.language", |pack| Cell::text(&pack.table.language))
            .column("ui.admin.packs.origin", move |pack| match library.is_built_in(&pack.table.name) {
                true => Cell::text(t("ui.admin.packs.built_in")),
                false => Cell::text(t("ui.admin.packs.uploaded")),
            })
            .column("ui.admin.state", status)
            .column("ui.admin.packs.warnings", |pack| match pack.warnings.len() {
                0 => Cell::none(),
                count => Cell::number(count).alarm(),
            });
        Page::new(t("ui.admin.packs.title"))
            .part(faults)
            .part(columns(card("ui.admin.packs.add", upload.view()), card("ui.admin.packs.files", files.table())))
            .list(packs)
    })
}

async fn warnings(admin: AdminRequest) -> Reply {
    let pack = admin.site.library.pack(admin.param("pack"));
    let pack = pack.ok_or_else(|| Problem::not_found("problem.no_such_pack"))?;
    admin.page(|| {
        let list = List::new(admin.browse().cut(pack.warnings.clone()))
            .scope("pack")
            .empty("ui.admin.packs.no_warnings")
            .column("ui.admin.packs.key", |warning| Cell::text(&warning.key))
            .column("ui.admin.packs.cause", |warning| Cell::text(&warning.cause));
        Page::new(&pack.table.name)
            .back(HOME, t("ui.admin.packs.title"))
            .mark(status(&pack))
            .lede(description(&pack))
            .part(heading("ui.admin.packs.warnings", "ui.admin.packs.warnings_about"))
            .list(list)
    })
}

async fn change(admin: AdminRequest) -> Reply {
    let (services, caller) = (&admin.services, &admin.caller);
    let done = match (admin.action(), admin.posted.file.as_ref().filter(|(name, _)| !name.is_empty())) {
        ("upload", Some((name, bytes))) => match services.admin_site.install_pack(caller, name, bytes.to_vec()).await {
            Ok(packs) => {
                let worst = packs.iter().max_by_key(|pack| pack.warnings.len());
                return admin.redirect_done(&worst.map_or_else(|| HOME.to_owned(), path_of), "ui.admin.done.uploaded");
            }
            Err(problem) => Err(problem),
        },
        ("upload", None) => Err(Problem::at("file", Message::new("problem.admin.no_file"))),
        ("delete", _) => {
            services.admin_site.remove_pack(caller, admin.field("name")).await.and(Ok("ui.admin.done.deleted"))
        }
        _ => unknown_action(),
    };
    admin.answer_form(done, list).await
}
