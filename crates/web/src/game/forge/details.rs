//! Forging what is not a result: the group's list, the lover, the uses on display and who appears alive.

use alibi_protocol::{AbilityId, Channel, Command, Forgery, Message, Seat};
use leptos::{ev::SubmitEvent, prelude::*};

use super::controls::{foot, number, residents, select};
use crate::{
    api,
    components::Call,
    game::{group::group_heading, model::GameModel},
    text::t,
};

#[derive(Clone)]
struct ForgedDetails {
    team: Option<Vec<Seat>>,
    /// `None` leaves it as it is. The open screen is never told the present one.
    lover: Option<Option<Seat>>,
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
        team.into_iter().chain(new.lover.map(Forgery::Lover)).chain(uses).chain(raised).chain(buried).collect()
    }
}

fn noted(control: AnyView, note: &'static str) -> AnyView {
    view! { {control} <p class="note">{t(note)}</p> }.into_any()
}

pub fn details_form(model: GameModel, open: RwSignal<bool>) -> Option<AnyView> {
    let hand = model.hand.get()?;
    let counted = hand.prompts.iter().filter(|prompt| prompt.counts_uses);
    let first = ForgedDetails {
        team: hand.team,
        lover: None,
        uses: counted.map(|prompt| (prompt.ability, prompt.uses)).collect(),
        living: model.seats().filter(|&seat| model.is_alive(seat)).collect(),
    };
    let draft = RwSignal::new(first.clone());

    let team = first.team.is_some().then(|| {
        let current = move || draft.read().team.clone().unwrap_or_default();
        let heading = t(group_heading(model, hand.role));
        let list = residents(model, heading, current, move |team| draft.write().team = Some(team));
        let of_mafia = model.rulebook().role(hand.role).is_some_and(|card| card.groups.contains(&Channel::Team));
        noted(list, if of_mafia { "ui.forge.details.team_note" } else { "ui.forge.details.group_note" })
    });
    let lover = model.rulebook().has_lovers.then(|| {
        let mut options = vec![(None, t("ui.forge.details.same_lover")), (Some(None), t("ui.forge.nobody"))];
        let others = model.seats().filter(|&seat| seat != hand.seat);
        options.extend(others.map(|seat| (Some(Some(seat)), model.name(seat))));
        let set = move |lover| draft.write().lover = lover;
        noted(select(t("ui.word.lover"), options, move || draft.read().lover, set), "ui.forge.details.lover_note")
    });
    let uses = |(at, &(ability, uses)): (usize, &(AbilityId, Option<u32>))| {
        let label = model.narrator.say(&Message::new("ui.forge.details.uses").with("ability", ability));
        number(label, uses, t("ui.roles.unlimited"), Box::new(move |uses| draft.write().uses[at].1 = uses))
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
            {lover}
            {uses}
            {living}
            {foot(model, forgeries, call, None)}
        </form>
    };
    Some(form.into_any())
}
