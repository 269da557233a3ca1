//! The lines that describe forgeries and actions, in the ending and the replay.

use std::collections::BTreeMap;

use alibi_protocol::{
    Choice, Class, Details, Entry, Forgery, Message, ResolvedAction, Seat, Setback, Tampering, TamperingKind,
};
use leptos::prelude::*;

use crate::{
    components::Icon,
    text::{Narrator, t},
};

pub fn story_line(narrator: Narrator, icon: String, line: &Message, aside: Option<AnyView>) -> AnyView {
    view! { <li class="beat"><Icon name=icon /> <p class="grow">{narrator.prose(line)} " " {aside}</p></li> }.into_any()
}

fn choice(choice: &Choice, [aimed, plain, abstained]: [&str; 3]) -> Message {
    match choice {
        Choice::Abstain => Message::new(abstained),
        Choice::Targets(targets) if targets.is_empty() => Message::new(plain),
        Choice::Targets(targets) => Message::new(aimed).with("targets", &targets[..]),
    }
}

/// It still needs its `name` and `role`. `text` words a result.
pub fn forgery_line(forgery: &Forgery, text: impl Fn(&Entry) -> String) -> Message {
    match *forgery {
        Forgery::Add(ref entry) => Message::new("ui.ending.added").with("result", text(entry)),
        Forgery::Edit { ref old, ref new } => {
            Message::new("ui.ending.edited").with("old", text(old)).with("new", text(new))
        }
        Forgery::Delete(ref entry) => Message::new("ui.ending.deleted").with("result", text(entry)),
        Forgery::Team(ref team) if team.is_empty() => Message::new("ui.ending.emptied_team"),
        Forgery::Team(ref team) => Message::new("ui.ending.forged_team").with("team", &team[..]),
        Forgery::Lover(Some(seat)) => Message::new("ui.ending.forged_lover").with("target", seat),
        Forgery::Lover(None) => Message::new("ui.ending.forged_no_lover"),
        Forgery::Uses { ability, uses } => Message::new("ui.ending.forged_uses")
            .with("ability", ability)
            .with("uses", uses.map_or_else(|| t("ui.roles.unlimited"), |uses| uses.to_string())),
        Forgery::Alive { seat, alive: true } => Message::new("ui.ending.forged_alive").with("target", seat),
        Forgery::Alive { seat, alive: false } => Message::new("ui.ending.forged_dead").with("target", seat),
    }
}

fn tampering(narrator: Narrator, tampering: &Tampering) -> AnyView {
    let forgery = |forgery| forgery_line(forgery, |entry| narrator.entry_text(entry));
    let (icon, line) = match &tampering.trick {
        TamperingKind::ByHand(by_hand) => ("pencil", forgery(by_hand)),
        TamperingKind::ByAlibi(by_alibi) => ("wand", forgery(by_alibi)),
        TamperingKind::Decoy { ability, choice: decoy } => {
            let keys = ["ui.ending.decoy", "ui.ending.decoy_plain", "ui.ending.decoy_abstained"];
            ("wand", choice(decoy, keys).with("ability", *ability))
        }
        TamperingKind::Seal => ("mail", Message::new("ui.ending.sealed")),
    };
    story_line(narrator, icon.to_owned(), &line.with("name", tampering.seat).with("role", tampering.role), None)
}

/// One tap makes dozens of forgeries, so they are folded under the resident who tapped.
fn alibi(narrator: Narrator, seat: Seat, parts: &[&Tampering]) -> AnyView {
    let line = Message::new("ui.ending.alibi").with("name", seat).with("count", parts.len());
    view! {
        <li>
            <details>
                <summary class="beat">
                    <Icon name="wand" />
                    <span class="grow">{narrator.prose(&line)}</span>
                    <Icon name="chevron-down" />
                </summary>
                <ul>{parts.iter().map(|part| tampering(narrator, part)).collect_view()}</ul>
            </details>
        </li>
    }
    .into_any()
}

pub fn forgery_lines(narrator: Narrator, details: &Details) -> Vec<AnyView> {
    let mut beats = Vec::new();
    for pose in &details.poses {
        let line = Message::new("ui.ending.pose").with("name", pose.seat).with("role", pose.role);
        beats.push(story_line(narrator, "mask".to_owned(), &line, None));
    }
    let mut alibis = BTreeMap::<Seat, Vec<&Tampering>>::new();
    let mut by_hand = Vec::new();
    for forgery in &details.forgeries {
        match forgery.trick {
            TamperingKind::ByAlibi(_) | TamperingKind::Decoy { .. } => {
                alibis.entry(forgery.seat).or_default().push(forgery)
            }
            TamperingKind::ByHand(_) | TamperingKind::Seal => by_hand.push(tampering(narrator, forgery)),
        }
    }
    beats.extend(alibis.iter().map(|(&seat, parts)| alibi(narrator, seat, parts)));
    beats.extend(by_hand);
    beats
}

/// Those who truly did the same thing share a line. An action that did not count stands alone, with the role it
/// claimed.
fn alike<'a>(actions: impl Iterator<Item = &'a ResolvedAction>) -> Vec<(&'a ResolvedAction, Vec<Seat>)> {
    let mut groups: Vec<(&ResolvedAction, Vec<Seat>)> = Vec::new();
    for action in actions {
        let same = |other: &ResolvedAction| {
            (other.ability, &other.choice, other.class, other.failure)
                == (action.ability, &action.choice, Class::Valid, action.failure)
        };
        match groups.iter_mut().find(|(other, _)| action.class == Class::Valid && same(other)) {
            Some((_, seats)) => seats.push(action.seat),
            None => groups.push((action, vec![action.seat])),
        }
    }
    groups.sort_by_key(|(action, _)| action.class != Class::Valid);
    groups
}

fn reason(setback: Setback) -> &'static str {
    match setback {
        Setback::NotTheirRole => "ui.ending.why.not_their_role",
        Setback::Dead => "ui.ending.why.dead",
        Setback::NoUses => "ui.ending.why.no_uses",
        Setback::NoVote => "ui.ending.why.no_vote",
        Setback::ForgedTeam => "ui.ending.why.forged_team",
        Setback::Blocked => "ui.ending.why.blocked",
        Setback::Redirected => "ui.ending.why.redirected",
        Setback::NotAgreed => "ui.ending.why.not_agreed",
        Setback::Protected => "ui.ending.why.protected",
        Setback::Rescued => "ui.ending.why.rescued",
        Setback::Armour => "ui.ending.why.armour",
        Setback::Immune => "ui.ending.why.immune",
        Setback::Unneeded => "ui.ending.why.unneeded",
        Setback::Away => "ui.ending.why.away",
        Setback::Guarded => "ui.ending.why.guarded",
        Setback::WrongFaction => "ui.ending.why.wrong_faction",
        Setback::Forgone => "ui.ending.why.forgone",
        Setback::Cursed => "ui.ending.why.cursed",
    }
}

fn action_line(narrator: Narrator, action: &ResolvedAction, seats: &[Seat]) -> AnyView {
    let (class, why) = match (action.class, action.failure.map(reason)) {
        (Class::Valid, None) => ("ui.ending.valid", None),
        (Class::Valid, why) => ("ui.ending.failed", why),
        (Class::Void, why) => ("ui.ending.void", why.or(Some("ui.ending.why.unknown"))),
        (Class::Malformed, _) => ("ui.ending.malformed", Some("ui.ending.why.malformed")),
    };
    let keys = if action.class == Class::Valid {
        ["ui.ending.deed", "ui.ending.deed_plain", "ui.ending.deed_abstained"]
    } else {
        ["ui.ending.claim", "ui.ending.claim_plain", "ui.ending.claim_abstained"]
    };
    let line = choice(&action.choice, keys).with("ability", action.ability).with("role", action.role);
    let (failed, why) = (why.is_some(), why.map(|why| view! { " " <span class="note why">{t(why)}</span> }));
    let aside = view! { <span class="chip" class:void=failed>{t(class)}</span> {why} }.into_any();
    story_line(narrator, format!("ability-{}", action.ability), &line.with("names", seats), Some(aside))
}

pub fn action_lines(narrator: Narrator, details: &Details) -> Vec<AnyView> {
    alike(details.deeds.iter()).iter().map(|(first, seats)| action_line(narrator, first, seats)).collect()
}
