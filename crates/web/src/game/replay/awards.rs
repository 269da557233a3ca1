//! The awards.

use alibi_protocol::{Award, AwardKind};
use leptos::prelude::*;

use super::state::ReplayState;
use crate::{components::Icon, text::t};

/// An award's icon, and the key of its name.
pub fn award_face(kind: AwardKind) -> (&'static str, &'static str) {
    match kind {
        AwardKind::LongestCover => ("mask", "ui.replay.award.longest_cover.name"),
        AwardKind::BestSave => ("life-buoy", "ui.replay.award.best_save.name"),
        AwardKind::SharpestEye => ("eye", "ui.replay.award.sharpest_eye.name"),
        AwardKind::AboveSuspicion => ("eye-off", "ui.replay.award.above_suspicion.name"),
        AwardKind::BusiestForger => ("pencil", "ui.replay.award.busiest_forger.name"),
        AwardKind::Scapegoat => ("target", "ui.replay.award.scapegoat.name"),
    }
}

fn award(state: ReplayState, award: &Award) -> AnyView {
    let (icon, name) = award_face(award.kind);
    view! {
        <li class="card award">
            <span class="medallion"><Icon name=icon /></span>
            <h3 class="eyebrow">{t(name)}</h3>
            <p class="serif" dir="auto">{state.narrator.list(&award.winners)}</p>
            <p class="note">{state.narrator.prose(&award.why)}</p>
        </li>
    }
    .into_any()
}

pub(super) fn awards(state: ReplayState) -> Option<AnyView> {
    let awards: Vec<_> = state.replay().awards.iter().map(|this| award(state, this)).collect();
    (!awards.is_empty()).then(|| {
        view! {
            <section class="section" aria-labelledby="awards-title">
                <h2 id="awards-title">{t("ui.replay.awards")}</h2>
                <ul class="awards">{awards}</ul>
            </section>
        }
        .into_any()
    })
}
