//! The list of accounts and guests.

use super::parts::*;

pub const SECTION: Section =
    Section { label: "ui.admin.users.title", icon: "users", routes: || vec![("/admin/users", get(show))] };

async fn show(admin: Admin) -> Reply {
    let users = admin.hall.users(&admin.caller, &admin.browse()).await?;
    admin.page(|| {
        let list = List::new(users)
            .search("ui.admin.users.search")
            .sorted("name", "ui.admin.users.name", |user| Cell::text(&user.name))
            .sorted("created", "ui.admin.users.created", |user| Cell::time(user.created));
        Page::new(t("ui.admin.users.title")).list(list)
    })
}
