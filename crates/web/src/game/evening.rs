//! The score of an evening in one room.

use alibi_protocol::{Evening, Message, Standing};
use leptos::prelude::*;

use super::model::GameModel;
use crate::{
    components::Mood,
    text::{say, t},
};

/// Nothing until a game in one room has been played to its end.
pub fn evening_score(model: GameModel) -> AnyView {
    let evening = Memo::new(move |_| model.header.read().evening.clone().filter(|evening| evening.games > 0));
    (move || evening.get().map(|evening| table(model, &evening))).into_any()
}

fn table(model: GameModel, evening: &Evening) -> AnyView {
    let row = |&Standing { seat, place, score, .. }: &Standing| {
        view! {
            <tr class:first={ place == 1 && score.wins > 0 } class:you=model.me.get_untracked() == Some(seat)>
                <td class="place">{place}</td>
                <th scope="row"><span class="who">{model.avatar(seat, Signal::stored(Mood::Calm))} <bdi>{model.name(seat)}</bdi></span></th>
                <td class="wins">{score.wins}</td>
                <td>{score.points}</td>
            </tr>
        }
        .into_any()
    };
    view! {
        <section class="card stack evening" aria-labelledby="evening-title">
            <div>
                <h2 id="evening-title">{t("ui.evening.title")}</h2>
                <p class="note">{say(&Message::new("ui.evening.games").with("count", evening.games))}</p>
            </div>
            <table class="numerals">
                <thead>
                    <tr>
                        <th scope="col"><span class="sr-only">{t("ui.evening.place")}</span></th>
                        <th scope="col"><span class="sr-only">{t("ui.evening.name")}</span></th>
                        <th scope="col">{t("ui.evening.wins")}</th>
                        <th scope="col">{t("ui.evening.points")}</th>
                    </tr>
                </thead>
                <tbody>{evening.standings.iter().map(row).collect::<Vec<_>>()}</tbody>
            </table>
            <p class="note rule">{t("ui.evening.rule")}</p>
        </section>
    }
    .into_any()
}
