//! Every field of `Options`.

use alibi_protocol::{Ballots, CoverVotes, Half, KillNeeds, MafiaWins, Options, Reveal, Ties, Unit, limits};
use leptos::prelude::*;

use super::{
    controls::{Segments, Setting},
    draft::SettingsDraft,
    number::NumberField,
};
use crate::{pages::parts::Switch, text::t};

type OptionField<T> = fn(&mut Options) -> &mut T;

pub fn option_controls(draft: SettingsDraft) -> AnyView {
    vec![
        flag(draft, |options| &mut options.covers, "option.covers.name", "option.covers.about"),
        choice(
            draft,
            |options| &mut options.cover_votes,
            ("option.cover_votes.name", "option.cover_votes.about"),
            &[(CoverVotes::Count, "option.cover_votes.count"), (CoverVotes::Void, "option.cover_votes.void")],
        ),
        choice(
            draft,
            |options| &mut options.first_phase,
            ("option.first_phase.name", "option.first_phase.about"),
            &[(Half::Day, "option.first_phase.day"), (Half::Night, "option.first_phase.night")],
        ),
        choice(
            draft,
            |options| &mut options.ballots,
            ("option.ballots.name", "option.ballots.about"),
            &[(Ballots::Secret, "option.ballots.secret"), (Ballots::Open, "option.ballots.open")],
        ),
        choice(
            draft,
            |options| &mut options.ties,
            ("option.ties.name", "option.ties.about"),
            &[(Ties::Nobody, "option.ties.nobody"), (Ties::Random, "option.ties.random")],
        ),
        choice(
            draft,
            |options| &mut options.kill_needs,
            ("option.kill_needs.name", "option.kill_needs.about"),
            &[
                (KillNeeds::Majority, "option.kill_needs.majority"),
                (KillNeeds::Plurality, "option.kill_needs.plurality"),
            ],
        ),
        choice(
            draft,
            |options| &mut options.reveal,
            ("option.reveal.name", "option.reveal.about"),
            &[
                (Reveal::None, "option.reveal.none"),
                (Reveal::Team, "option.reveal.team"),
                (Reveal::Role, "option.reveal.role"),
            ],
        ),
        choice(
            draft,
            |options| &mut options.mafia_wins,
            ("option.mafia_wins.name", "option.mafia_wins.about"),
            &[(MafiaWins::Parity, "option.mafia_wins.parity"), (MafiaWins::OneShort, "option.mafia_wins.one_short")],
        ),
        flag(draft, |options| &mut options.early_actions, "option.early_actions.name", "option.early_actions.about"),
        flag(draft, |options| &mut options.self_votes, "option.self_votes.name", "option.self_votes.about"),
        flag(draft, |options| &mut options.night_talk, "option.night_talk.name", "option.night_talk.about"),
        flag(draft, |options| &mut options.shared_chats, "option.shared_chats.name", "option.shared_chats.about"),
        fewest_players(draft),
    ]
    .into_any()
}

fn current<T: Copy>(draft: SettingsDraft, field: OptionField<T>) -> T {
    *field(&mut draft.setup(|setup| setup.options))
}

fn flag(draft: SettingsDraft, field: OptionField<bool>, name: &'static str, about: &'static str) -> AnyView {
    let set = move |on| draft.edit(|settings| *field(&mut settings.setup.options) = on);
    view! { <Switch id=name name=t(name) about=t(about) on=Signal::derive(move || current(draft, field)) set /> }
        .into_any()
}

fn choice<T: Copy + PartialEq + Sync>(
    draft: SettingsDraft,
    field: OptionField<T>,
    (name, about): (&'static str, &'static str),
    values: &'static [(T, &'static str)],
) -> AnyView {
    let chosen =
        Signal::derive(move || values.iter().position(|&(value, _)| value == current(draft, field)).unwrap_or(0));
    let choose = move |place: usize| draft.edit(|settings| *field(&mut settings.setup.options) = values[place].0);
    let answers = values.iter().map(|&(_, key)| key).collect();
    view! { <Segments name about=t(about) answers chosen choose /> }.into_any()
}

fn fewest_players(draft: SettingsDraft) -> AnyView {
    let range = limits::FEWEST_PLAYERS as u32..=limits::SEATS as u32;
    let value = Signal::derive(move || draft.setup(|setup| setup.options.fewest_players.into()));
    let set = move |fewest: u32| draft.edit(|settings| settings.setup.options.fewest_players = fewest as u16);
    view! {
        <Setting name="option.fewest_players.name" about="option.fewest_players.about">
            <NumberField label=t("option.fewest_players.name") unit=Unit::Count range value set draft />
        </Setting>
    }
    .into_any()
}
