//! Everybody's true role.

use alibi_protocol::{Ending, Fate, Message, Seat, Winner};
use leptos::prelude::*;

use crate::{
    components::{Avatar, card_picture},
    game::model::GameModel,
    text::t,
};

fn member(model: GameModel, ending: &Ending, seat: Seat, fate: Fate) -> AnyView {
    let narrator = model.narrator;
    let dealt = (fate.dealt != fate.role).then(|| Message::new("ui.ending.dealt").with("role", fate.dealt));
    let poses = ending.covers[seat.index()].iter().map(|&role| Message::new("ui.ending.posed").with("role", role));
    let wish = model.residents.read_untracked().get(seat.index()).and_then(|resident| resident.wish);
    let wish = wish.map(|role| Message::new("ui.wish.wished").with("role", role));
    let rulebook = model.rulebook();
    let told = rulebook.role(fate.dealt).and_then(|card| card.dealt_as);
    let told = told.map(|role| Message::new("ui.ending.was_told").with("role", role));
    let lover = ending.lovers.filter(|lovers| lovers.contains(&seat)).into_iter().flatten().find(|&it| it != seat);
    let lover = lover.map(|lover| Message::new("ui.ending.in_love").with("name", lover));
    let remarks = [wish, dealt, told, lover].into_iter().flatten().chain(poses);
    let remarks = remarks.map(|remark| view! { <p class="note">{narrator.say(&remark)}</p> });
    let team = rulebook.role(fate.role).map(|card| card.team);
    view! {
        <li class="team-colours" data-team=team.map(|team| team.to_string())>
            <Avatar face=model.face(seat) dead=!fate.alive />
            {team.map(|team| card_picture(narrator.role_icon(fate.role), team))}
            <div class="grow">
                <p>
                    <strong><bdi>{model.name(seat)}</bdi></strong>
                    " "
                    <span class="note">
                        {t(if fate.alive { "ui.ending.survived" } else { "ui.ending.died" })}
                        {model.is_bot(seat).then(|| format!(" · {}", t("ui.game.card.bot")))}
                    </span>
                </p>
                <p class="serif">{narrator.role(fate.role)}</p>
                {remarks.collect_view()}
            </div>
        </li>
    }
    .into_any()
}

pub fn cast(model: GameModel, ending: &Ending) -> AnyView {
    let side = |(won, title): (bool, &'static str)| {
        let members = model.seats().zip(&ending.fates).filter(|(_, fate)| fate.won == won);
        let members: Vec<_> = members.map(|(seat, &fate)| member(model, ending, seat, fate)).collect();
        view! {
            <h3 class="eyebrow">{t(title)}</h3>
            <ul class="cast" aria-label=t(title)>{members}</ul>
        }
    };
    if ending.winners.is_empty() {
        return side((false, "ui.game.residents")).into_any();
    }
    let others = if ending.winner == Some(Winner::DRAW) { "ui.ending.others" } else { "ui.ending.losers" };
    [(true, "ui.ending.winners"), (false, others)].map(side).into_any()
}
