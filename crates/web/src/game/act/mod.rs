//! What a resident can do now, or the city to watch when there is nothing.

mod answer;
mod form;
mod lost;
mod ready;

use alibi_protocol::{AbilityId, Goal, Prompt};
use leptos::prelude::*;

use self::{answer::PromptAnswer, form::form, ready::ReadyRow};
use super::{
    confirm::Confirmer,
    draw::{keyed, when},
    effects::on_change,
    feed::Latest,
    model::GameModel,
    roster::{Roster, RunningCount},
    sealed::SealedAnswer,
    tabs::tabs,
    word::{WordPurpose, WordState},
};
use crate::{components::Icon, text::t};

/// In the order of the role's card, so that tabs stay where they are as one or another becomes pressing.
fn abilities(model: GameModel) -> Vec<AbilityId> {
    let Some(hand) = model.hand.get() else { return Vec::new() };
    let rulebook = model.rulebook();
    let order = rulebook.role(hand.role).map_or(&[][..], |card| &card.abilities);
    let mut abilities: Vec<_> = hand.prompts.iter().filter(|it| !it.is_for_the_living()).map(|it| it.ability).collect();
    abilities.sort_by_cached_key(|ability| order.iter().position(|other| other == ability).unwrap_or_default());
    abilities
}

fn status(model: GameModel) -> Option<(&'static str, &'static str)> {
    let rulebook = model.rulebook();
    let alone = model.role.get().and_then(|role| rulebook.role(role)).is_some_and(|it| it.goal == Goal::LastStanding);
    match model.me.get() {
        None => Some(("eye", "ui.game.watching")),
        Some(me) if model.is_alive(me) => None,
        // Every dead seat sees this, so it does not reveal who has been revived.
        Some(_) if rulebook.roles.iter().any(|card| !card.dealt) => Some(("skull", "ui.game.you_may_rise")),
        Some(_) => Some(("skull", if alone { "ui.game.you_are_out" } else { "ui.game.you_are_dead" })),
    }
}

/// One of the prompts that lie behind the word.
pub fn group_form(model: GameModel, confirmer: Confirmer, ability: AbilityId) -> AnyView {
    form(PromptAnswer::new(model, confirmer, ability, true, Callback::new(drop)))
}

/// What the open screen has in the place of such a prompt.
fn to_the_word(answer: PromptAnswer) -> AnyView {
    let (model, word) = (answer.model, expect_context::<WordState>());
    view! {
        <h2>{model.narrator.prose(&answer.line("question", &[]))}</h2>
        <p class="note">{t("ui.word.decided_behind")}</p>
        <button type="button" class="button large wide unlit" on:click=move |_| word.begin(WordPurpose::Open, None)>
            <Icon name="key" />
            {t("ui.word.give")}
        </button>
        <Roster model />
    }
    .into_any()
}

#[component]
pub fn ActCard(model: GameModel, confirmer: Confirmer) -> impl IntoView {
    let sealed = expect_context::<SealedAnswer>();
    // A tab that stayed chosen would show that its role had been looked at.
    let moment = Memo::new(move |_| (model.clock.get().turn, model.clock.get().phase, model.role.get()));
    let chosen = RwSignal::new(None::<AbilityId>);
    on_change(move || _ = moment.get(), move || chosen.set(None));
    let abilities = Memo::new(move |_| abilities(model));
    let current = Memo::new(move |_| match chosen.get() {
        Some(ability) if abilities.read().contains(&ability) => Some(ability),
        _ => Some(model.hand.read().as_ref()?.prompts.iter().find(|it| !it.is_for_the_living())?.ability),
    });
    on_change(move || _ = current.get(), move || sealed.leave());
    let choose = move |ability| chosen.set(Some(ability));
    let is_hidden = move |prompt: &Prompt| prompt.group && model.options.covers;
    let face = move |ability: AbilityId| {
        let answered = move || {
            let hand = model.hand.read();
            let prompt =
                hand.as_ref()?.prompts.iter().find(|prompt| prompt.ability == ability && !is_hidden(prompt))?;
            sealed.answer(ability).unwrap_or_else(|| prompt.pending.clone())?;
            Some(view! { <Icon name="check" /> })
        };
        view! { {move || model.narrator.t(&format!("ability.{ability}.name"))} {answered} }.into_any()
    };
    let form = move |ability| {
        let answer = PromptAnswer::new(model, confirmer, ability, false, Callback::new(choose));
        untrack(|| if answer.read(is_hidden) { to_the_word(answer) } else { form(answer) })
    };
    let idle = move || view! { <h2>{t("ui.game.residents")}</h2> <Roster model /> }.into_any();
    let status = Memo::new(move |_| status(model));
    let status = move || status.get().map(|(icon, key)| view! { <p class="notice"><Icon name=icon /> {t(key)}</p> });
    view! {
        <Latest model />
        <section class="card stack act" aria-label=t("ui.game.tab.act")>
            {status}
            {tabs("ui.game.abilities", abilities, current, choose, face)}
            {keyed(current, form)}
            {when(move || current.get().is_none(), idle)}
            <RunningCount model />
            <ReadyRow model />
        </section>
    }
}
