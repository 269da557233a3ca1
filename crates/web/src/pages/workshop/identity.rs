//! A role's name, picture, faction and goal.

use alibi_protocol::{Faction, Goal, RoleId, goals_of};
use leptos::prelude::*;

use super::draft::RoleDraft;
use crate::{
    components::{Dialog, Icon, no_autocorrect},
    text::{Narrator, t},
};

#[component]
pub fn Identity(draft: RoleDraft) -> impl IntoView {
    let narrator = Narrator::plain();
    let faction = Memo::new(move |_| draft.role.read().faction);
    let side = move |own: Faction| {
        let is_chosen = move || faction.get() == own;
        let choose = move |_| draft.edit(|role| (role.faction, role.goal) = (own, goals_of(own)[0]));
        view! {
            <label>
                <input type="radio" name="faction" checked=untrack(is_chosen) prop:checked=is_chosen on:change=choose />
                {narrator.team(own)}
            </label>
        }
    };
    let about = move |goal: Goal| narrator.t(&format!("goal.{}.about", goal.as_str()));
    let goal = move |&own: &Goal| {
        let is_chosen = move || draft.role.read().goal == own;
        let choose = move |_| draft.edit(|role| role.goal = own);
        view! {
            <label class="pick">
                <input type="radio" name="goal" checked=untrack(is_chosen) prop:checked=is_chosen on:change=choose />
                <span class="label">{narrator.t(&format!("goal.{}.name", own.as_str()))}</span>
                <span class="note">{about(own)}</span>
            </label>
        }
    };
    let goals = move || match goals_of(faction.get()) {
        // A file or a link may have brought another, which must be possible to mend.
        &[only] if draft.role.read().goal == only => view! { <p class="note">{about(only)}</p> }.into_any(),
        goals => view! { <div class="picks">{goals.iter().map(goal).collect_view()}</div> }.into_any(),
    };
    view! {
        <section class="card stack">
            <NameAndPicture draft />
            <fieldset class="field">
                <legend>{t("ui.workshop.faction")}</legend>
                <div class="segments">{Faction::ALL.map(side)}</div>
            </fieldset>
            <fieldset class="field"><legend>{t("ui.workshop.goal")}</legend> {goals}</fieldset>
        </section>
    }
}

#[component]
fn NameAndPicture(draft: RoleDraft) -> impl IntoView {
    let choosing = RwSignal::new(false);
    let name = Memo::new(move |_| draft.role.read().name.clone());
    let picture = move |&own: &RoleId| {
        let choose = move |_| {
            draft.edit(|role| role.picture = own);
            choosing.set(false);
        };
        view! {
            <button
                type="button"
                class="button"
                aria-label=Narrator::plain().role(own)
                aria-pressed=move || (draft.role.read().picture == own).to_string()
                on:click=choose
            >
                <Icon name=format!("role-{own}") />
            </button>
        }
    };
    let flaw = move || draft.name_flaw().map(|flaw| view! { <Icon name="alert" /> <span>{flaw}</span> });
    view! {
        <div class="workshop-name">
            <button type="button" class="workshop-picture" aria-haspopup="dialog" on:click=move |_| choosing.set(true)>
                <span class="medallion"><Icon name=move || format!("role-{}", draft.role.read().picture) /></span>
                {t("ui.workshop.picture")}
            </button>
            <div class="field grow">
                <label for="role-name">{t("ui.workshop.name")}</label>
                <input
                    id="role-name"
                    dir="auto"
                    {..no_autocorrect()}
                    data-saving="done"
                    autocomplete="off"
                    placeholder=t("ui.workshop.name_example")
                    aria-required="true"
                    aria-describedby="role-name-problem"
                    aria-invalid=move || draft.name_flaw().map(|_| "true")
                    value=name.get_untracked()
                    prop:value=name
                    on:input=move |event| draft.edit(|role| role.name = event_target_value(&event))
                />
            </div>
        </div>
        <p class="problem" id="role-name-problem">{flaw}</p>
        <Dialog open=choosing title=t("ui.workshop.picture")>
            <div class="workshop-pictures">{draft.start.read_value().pictures.iter().map(picture).collect_view()}</div>
        </Dialog>
    }
}
