//! How the bot stands on each IRC network.

use alibi_store::{IrcNetwork, IrcState};

use super::parts::*;

pub const SECTION: Section =
    Section { label: "ui.admin.irc.title", icon: "hash", routes: || vec![("/admin/irc", get(list))] };

fn state(network: &IrcNetwork) -> Cell {
    let chip = Cell::chip(t(&format!("ui.admin.irc.state.{}", network.state.as_str())));
    match network.state {
        IrcState::Ready | IrcState::WithoutOps => chip.accent(),
        IrcState::Connecting | IrcState::Outside | IrcState::Muted => chip.alarm(),
        IrcState::Off => chip,
    }
}

async fn list(admin: AdminRequest) -> Reply {
    let networks = admin.services.admin_site.irc_networks(&admin.caller).await?;
    admin.page(|| {
        let list = List::new(Paged::whole(networks))
            .empty("ui.admin.irc.none")
            .column("ui.admin.irc.network", |network| Cell::text(&network.name).note(&network.server))
            .column("ui.admin.irc.channel", |network| match &network.city {
                Some(city) => Cell::text(&network.channel).link(format!("/admin/cities/{city}")),
                None => Cell::text(&network.channel),
            })
            .column("ui.admin.state", state)
            .column("ui.admin.irc.error", |network| match &network.error {
                Some((error, at)) => Cell::time(*at).note(error),
                None => Cell::none(),
            });
        Page::new(t("ui.admin.irc.title")).lede(t("ui.admin.irc.about")).part(list.table())
    })
}
