//! The awards.

use alibi_protocol::{Award, AwardKind};
use leptos::prelude::*;

use super::Reel;
use crate::{components::Icon, text::t};

fn award(reel: Reel, award: &Award) -> AnyView {
    let (icon, name) = match award.kind {
        AwardKind::LongestCover => ("mask", "ui.replay.award.longest_cover.name"),
        AwardKind::BestSave => ("life-buoy", "ui.replay.award.best_save.name"),
        AwardKind::SharpestEye => ("eye", "ui.replay.award.sharpest_eye.name"),
        AwardKind::AboveSuspicion => ("eye-off", "ui.replay.award.above_suspicion.name"),
        AwardKind::BusiestForger => ("pencil", "ui.replay.award.busiest_forger.name"),
        AwardKind::Scapegoat => ("target", "ui.replay.award.scapegoat.name"),
    };
    view! {
        <li class="card award">
            <span class="medallion"><Icon name=icon /></span>
            <h3 class="eyebrow">{t(name)}</h3>
            <p class="serif" dir="auto">{reel.narrator.list(&award.winners)}</p>
            <p class="note">{reel.narrator.prose(&award.why)}</p>
        </li>
    }
    .into_any()
}

pub(super) fn awards(reel: Reel) -> Option<AnyView> {
    let awards: Vec<_> = reel.replay().awards.iter().map(|this| award(reel, this)).collect();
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
