//! Forging what is not a result: the team list, the uses on display and who appears alive.

use alibi_protocol::{AbilityId, Command, Forgery, Message, Seat};
use leptos::{ev::SubmitEvent, prelude::*};

use super::controls::{foot, number, residents};
use crate::{
    api,
    components::{Call, Dialog},
    game::model::GameModel,
    text::t,
};

#[derive(Clone)]
struct ForgedDetails {
    team: Option<Vec<Seat>>,
    uses: Vec<(AbilityId, Option<u32>)>,
    living: Vec<Seat>,
}

impl ForgedDetails {
    /// Only what was edited is forged, so a death while the form is open still shows.
    fn changes_to(&self, new: &Self) -> Vec<Forgery> {
        let team = new.team.clone().filter(|_| new.team != self.team).map(Forgery::Team);
        let uses = new.uses.iter().filter(|uses| !self.uses.contains(uses));
        let uses = uses.map(|&(ability, uses)| Forgery::Uses { ability, uses });
        let only_in = |these: &[Seat], those: &[Seat], alive| -> Vec<_> {
            these.iter().filter(|seat| !those.contains(seat)).map(|&seat| Forgery::Alive { seat, alive }).collect()
        };
        let (raised, buried) = (only_in(&new.living, &self.living, true), only_in(&self.living, &new.living, false));
        team.into_iter().chain(uses).chain(raised).chain(buried).collect()
    }
}

fn form(model: GameModel, open: RwSignal<bool>) -> Option<AnyView> {
    let hand = model.hand.get()?;
    let counted = hand.prompts.iter().filter(|prompt| prompt.counts_uses);
    let first = ForgedDetails {
        team: hand.team,
        uses: counted.map(|prompt| (prompt.ability, prompt.uses)).collect(),
        living: model.seats().filter(|&seat| model.is_alive(seat)).collect(),
    };
    let draft = RwSignal::new(first.clone());

    let team = first.team.is_some().then(|| {
        let current = move || draft.read().team.clone().unwrap_or_default();
        let list = residents(model, t("ui.game.team"), current, move |team| draft.write().team = Some(team));
        view! { {list} <p class="note">{t("ui.forge.details.team_note")}</p> }
    });
    let uses = |(at, &(ability, uses)): (usize, &(AbilityId, Option<u32>))| {
        let label = model.narrator.say(&Message::new("ui.forge.details.uses").with("ability", ability));
        number(label, uses, t("ui.roles.unlimited"), move |uses| draft.write().uses[at].1 = uses)
    };
    let uses = first.uses.iter().enumerate().map(uses).collect_view();
    let living = move || draft.read().living.clone();
    let living = residents(model, t("ui.forge.details.alive"), living, move |living| draft.write().living = living);

    let forgeries = Memo::new(move |_| first.changes_to(&draft.read()));
    let (call, role) = (Call::new(), hand.role);
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let (id, forgeries) = (model.id(), forgeries.get());
        let all = async move {
            for forgery in forgeries {
                api::command(id.clone(), Command::Forge { role, forgery }).await?;
            }
            Ok(())
        };
        call.run_once(all, move |()| open.set(false));
    };
    let form = view! {
        <form class="stack" on:submit=save>
            {team}
            {uses}
            {living}
            {foot(model, forgeries, call, None)}
        </form>
    };
    Some(form.into_any())
}

#[component]
pub fn DetailsDialog(model: GameModel, open: RwSignal<bool>) -> impl IntoView {
    view! { <Dialog open title=t("ui.forge.details.button")>{untrack(|| form(model, open))}</Dialog> }
}
