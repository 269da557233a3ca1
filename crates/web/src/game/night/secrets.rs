//! What shows while the night's screen is held: the role, what this pick does, the team, and what the seat knows.

use alibi_protocol::{
    Choice, Entry, Line, Meaning, Message, NightAction, NightQuestion, NightScreen, NightSecrets, Pick, Seat,
};
use leptos::prelude::*;

use crate::{
    components::PlayingCard,
    game::{group::group_heading, model::GameModel},
    text::t,
};

/// How many of the dead's latest lines fit.
const LINES_HEARD: usize = 4;

fn of_ability(action: &NightAction, line: &str) -> Message {
    Message::new(&format!("ability.{}.{line}", action.ability))
}

fn question(question: &NightQuestion) -> Message {
    match (question.ability, question.meaning) {
        (Some(ability), _) => Message::new(&format!("ability.{ability}.question")),
        (None, Meaning::Nothing) => Message::new("ui.night.nothing"),
        (None, _) => Message::new("ui.night.suspect"),
    }
}

/// Every face can be tapped, so this says which of them count.
fn limits(model: GameModel, night: &NightScreen, targets: &[Seat]) -> Option<Message> {
    let is_barred = |seat: &&Seat| model.is_alive(**seat) && **seat != night.secrets.seat && !targets.contains(seat);
    let barred: Vec<Seat> = night.faces.iter().filter(is_barred).copied().collect();
    match barred.len() {
        0 => None,
        _ if targets.iter().all(|&seat| !model.is_alive(seat)) => Some(Message::new("ui.night.only_dead")),
        count if count > targets.len() => Some(Message::new("ui.night.only").with("names", targets)),
        _ => Some(Message::new("ui.night.barred").with("names", &barred[..])),
    }
}

fn hints(model: GameModel, night: &NightScreen, question: &NightQuestion) -> Vec<Message> {
    let action = night.secrets.actions.iter().find(|action| Some(action.ability) == question.ability);
    let first = match (question.meaning, &question.targets[..]) {
        (Meaning::Suspect, _) => Message::new("ui.night.suspect_hint"),
        (Meaning::Nothing, _) => Message::new("ui.night.nothing_hint"),
        (Meaning::Yes, &[other]) if other != night.secrets.seat => Message::new("ui.night.say_yes").with("name", other),
        (Meaning::Yes, _) => Message::new("ui.night.yes_self"),
        (Meaning::Target, _) => Message::new("ui.night.decline"),
        (Meaning::FirstOfTwo, _) => Message::new("ui.night.first"),
        (Meaning::SecondOfTwo, _) => Message::new("ui.night.second"),
    };
    let names_somebody = action.is_some() && question.meaning != Meaning::Yes;
    let limits = limits(model, night, &question.targets).filter(|_| names_somebody);
    let uses = action.and_then(|action| action.uses).map(|uses| Message::new("ui.night.uses").with("uses", uses));
    night.secrets.note.clone().into_iter().chain([first]).chain(limits).chain(uses).collect()
}

/// What the picks so far have come to.
fn outcome(night: &NightScreen) -> Vec<Message> {
    let NightSecrets { seat, questions, actions, .. } = &night.secrets;
    let of_action = |action: &NightAction| {
        let mut asked = questions.iter().zip(&night.made).filter(|(it, _)| it.ability == Some(action.ability));
        Some(match &action.choice {
            Some(Choice::Targets(targets)) => of_ability(action, "pending").with("targets", &targets[..]),
            Some(Choice::Abstain) => Message::new("ui.night.abstains").with("ability", action.ability),
            None if asked.all(|(_, &made)| made) => Message::new("ui.night.idle").with("ability", action.ability),
            None => return None,
        })
    };
    let mut suspects = Vec::new();
    for question in questions {
        let is_spare = |picked: &Seat| match question.meaning {
            Meaning::Suspect => question.targets.contains(picked),
            Meaning::Yes => !question.targets.contains(picked) && picked != seat,
            _ => false,
        };
        suspects.extend(question.picked.filter(|picked| is_spare(picked) && !suspects.contains(picked)));
    }
    let suspected = (!suspects.is_empty()).then(|| Message::new("ui.night.suspected").with("names", &suspects[..]));
    actions.iter().filter_map(of_action).chain(suspected).collect()
}

fn section(heading: String, class: &'static str, rows: Vec<AnyView>) -> AnyView {
    let section = (!rows.is_empty()).then(|| view! { <h3 class="eyebrow">{heading}</h3> <ul class=class>{rows}</ul> });
    section.into_any()
}

fn resident(model: GameModel, seat: Seat, beside: Option<String>) -> AnyView {
    view! {
        <li>
            {model.avatar(seat, Signal::derive(move || model.mood(seat)))}
            <bdi>{model.name(seat)}</bdi>
            {beside.map(|text| view! { " " <strong dir="auto">{text}</strong> })}
        </li>
    }
    .into_any()
}

/// The others on the list, each with their pick in the decision that is being asked about, or else in the first.
fn team(model: GameModel, secrets: &NightSecrets, asked: &NightQuestion) -> AnyView {
    let mut decisions = secrets.actions.iter().filter(|action| action.team.is_some());
    let decision = decisions.clone().find(|action| Some(action.ability) == asked.ability).or_else(|| decisions.next());
    let picks: Option<&Vec<Pick>> = decision.and_then(|action| action.team.as_ref());
    let member = |&seat: &Seat| {
        let pick = picks.and_then(|picks| match picks.iter().find(|pick| pick.seat == seat) {
            Some(pick) => {
                Some(format!("→ {}", pick.choice.target().map_or_else(|| t("ui.night.nobody"), |it| model.name(it))))
            }
            None => model.is_alive(seat).then(|| t("ui.night.not_yet")),
        });
        resident(model, seat, pick)
    };
    let others = secrets.team.iter().flatten().filter(|&&seat| seat != secrets.seat);
    section(t(group_heading(model, secrets.role)), "night-team", others.map(member).collect())
}

pub fn secrets(model: GameModel, night: &NightScreen, number: usize, heard: &[Line]) -> AnyView {
    let (secrets, narrator) = (&night.secrets, model.narrator);
    let Some(asked) = secrets.questions.get(number) else { return ().into_any() };
    let hints = hints(model, night, asked).into_iter().map(|hint| view! { {narrator.prose(&hint)} " " }).collect_view();
    let outcome = outcome(night).into_iter().map(|line| view! { <p class="night-outcome">{narrator.prose(&line)}</p> });
    let result = |entry: &Entry| view! { <li>{narrator.entry(entry)}</li> }.into_any();
    let said = |line: &Line| match line {
        Line::Said { name, text, .. } => {
            Some(view! { <li><strong dir="auto">{name.clone()}</strong> " " <bdi>{text.clone()}</bdi></li> }.into_any())
        }
        Line::Narrated(_) => None,
    };
    let heard = heard[heard.len().saturating_sub(LINES_HEARD)..].iter().filter_map(said).collect();
    let lover = secrets.lover.map(|lover| resident(model, lover, None));
    view! {
        <section class="night-secrets" tabindex="0" aria-label=t("ui.night.known")>
            <div class="night-ask">
                <PlayingCard role=secrets.role face_up=true />
                <div class="grow">
                    <h2>{narrator.prose(&question(asked))}</h2>
                    <p>{hints}</p>
                </div>
            </div>
            {outcome.collect_view()}
            {team(model, secrets, asked)}
            {section(t("ui.word.lover"), "night-team", lover.into_iter().collect())}
            {section(t("ui.night.heard"), "night-known", heard)}
            {section(t("ui.night.known"), "night-known", secrets.results.iter().rev().map(result).collect())}
            <p class="note">{narrator.about(secrets.role)}</p>
        </section>
    }
    .into_any()
}
