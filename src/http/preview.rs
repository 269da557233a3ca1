//! Link previews for chat and mail programs. Of a city they show its `PublicPreview`, which anyone with the link may see.

use alibi_protocol::{CityId, Message, PublicPreview};
use alibi_web::{
    pages::PresetLook,
    text::{say, t},
};
use leptos::{html, prelude::*};

use crate::context::{Requester, Site};

#[derive(Clone)]
pub(super) struct PreviewData {
    city: Option<PublicPreview>,
    invites: bool,
    picture: String,
    /// The address is a secret, so search engines must not index it.
    unlisted: bool,
}

impl PreviewData {
    /// Preview bots have no session, so the city is looked up only for a signed-out `visitor`.
    pub async fn of(site: &Site, path: &str, visitor: Option<&Requester>) -> Self {
        let parts: Vec<_> = path.split('/').skip(1).collect();
        let city = match (parts.as_slice(), visitor) {
            (["c", id, ..], Some(Requester { services, caller, .. })) => {
                services.lobbies.public_preview(caller, &CityId((*id).to_owned())).await.ok()
            }
            (["invitation", token], Some(Requester { services, caller, .. })) => {
                services.invitations.invitation(caller, token).await.ok().map(|invite| invite.doorstep)
            }
            _ => None,
        };
        let picture = site.public_url.join("/preview.png").map(String::from).unwrap_or_default();
        Self { city, picture, invites: parts.first() == Some(&"invitation"), unlisted: parts.len() > 1 }
    }

    /// The title and the line below it.
    fn words(self) -> (String, String) {
        let Some(PublicPreview { name, description, host, preset, residents, .. }) = self.city else {
            return (say(&Message::new("ui.site.title").with("page", t("ui.home.title"))), t("ui.home.lede"));
        };
        let invitation = Message::new("ui.site.invites").with("host", host.as_str()).with("city", name.as_str());
        let people = say(&Message::new("ui.home.people").with("count", residents).with("host", host));
        let about = if description.is_empty() { t("ui.home.lede") } else { description };
        let title = if self.invites { say(&invitation) } else { name };
        (title, format!("{} · {people}. {about}", t(PresetLook::from(preset).name)))
    }
}

#[component]
pub fn LinkPreview() -> impl IntoView {
    let preview = use_context::<PreviewData>()?;
    let (unlisted, picture) = (preview.unlisted, preview.picture.clone());
    let (title, description) = preview.words();
    let tags = [
        ("og:type", "website".to_owned()),
        ("og:site_name", t("ui.site.name")),
        ("og:title", title),
        ("og:description", description.clone()),
        ("og:image", picture),
        ("og:image:width", "1200".to_owned()),
        ("og:image:height", "630".to_owned()),
    ];
    let tag = |(property, content): (&'static str, String)| {
        html::meta().content(content).attr("property", property).into_any()
    };
    Some(view! {
        <meta name="description" content=description />
        {unlisted.then(|| view! { <meta name="robots" content="noindex" /> })}
        {tags.into_iter().map(tag).collect_view()}
        <meta name="twitter:card" content="summary_large_image" />
    })
}
