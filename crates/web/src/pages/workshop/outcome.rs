//! The draft's card, and why it cannot work.

use alibi_protocol::{Message, RoleCard};
use leptos::prelude::*;

use super::draft::RoleDraft;
use crate::{
    components::{Icon, ProblemLine, RoleFace},
    text::{say, t},
};

fn reasons(draft: RoleDraft) -> Vec<String> {
    draft.name_flaw().into_iter().chain(draft.flaws(None)).collect()
}

#[component]
pub fn Outcome(draft: RoleDraft) -> impl IntoView {
    let card = Memo::new(move |_| {
        let mut card: RoleCard = draft.review.read().card.clone();
        card.custom.iter_mut().for_each(|role| role.name = draft.name());
        card
    });
    let reasons = Memo::new(move |_| reasons(draft));
    let refusal = move || {
        let lines: Vec<_> = reasons.get().into_iter().map(|reason| view! { <li>{reason}</li> }).collect();
        (!lines.is_empty()).then(|| {
            view! {
                <div class="workshop-flaws">
                    <p class="label"><Icon name="alert" /> {t("ui.workshop.cannot_work")}</p>
                    <ul>{lines}</ul>
                    <p class="note">{t("ui.workshop.kept")}</p>
                </div>
            }
        })
    };
    view! {
        <section class="card workshop-card team-colours" tabindex="-1" aria-label=t("ui.workshop.card") node_ref=draft.outcome>
            <div aria-busy=move || draft.reviewing.busy()>{move || view! { <RoleFace card=card.get() /> }}</div>
            <div role="status">{refusal}</div>
            <ProblemLine call=draft.reviewing />
            <button
                type="button"
                class="button quiet"
                hidden=move || draft.reviewing.problem.read().is_none()
                on:click=move |_| draft.ask()
            >
                {t("ui.site.retry")}
            </button>
        </section>
    }
}

/// On a phone the card is far below the form. This stays in sight, and leads to it.
#[component]
pub fn CardShortcut(draft: RoleDraft) -> impl IntoView {
    let count = Memo::new(move |_| reasons(draft).len());
    let status = move || match count.get() {
        0 => t("ui.workshop.see_card"),
        count => say(&Message::new("ui.workshop.to_mend").with("count", count)),
    };
    let is_flawed = move || count.get() != 0;
    view! {
        <button type="button" class="button workshop-shortcut" class:danger=is_flawed on:click=move |_| draft.show_outcome()>
            <Icon name=move || format!("role-{}", draft.role.read().picture) />
            <bdi>{move || draft.name()}</bdi>
            <span>{status}</span>
            <Icon name="chevron-down" />
        </button>
    }
}
