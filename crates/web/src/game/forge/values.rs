//! One editor for each type of value. A result's form is these, field by field.

use std::sync::Arc;

use alibi_protocol::{Entry, Faction, FieldShape, RoleId, Seat, Value};
use leptos::prelude::*;

use super::controls::{checkbox, group, number, residents, select};
use crate::{components::factions, game::model::GameModel, text::t};

/// A value that the engine accepts, to start from.
pub fn starting_value(model: GameModel, field: &FieldShape) -> Value {
    match field.blank {
        _ if field.optional => field.blank.clone(),
        Value::Seat(_) => {
            // Somebody alive, or the form would open on a contradiction.
            let others = model.seats().filter(|&seat| Some(seat) != model.me.get_untracked());
            Value::Seat(others.min_by_key(|&seat| !untrack(|| model.is_alive(seat))))
        }
        Value::Role(_) => Value::Role(Some(RoleId::CITIZEN)),
        Value::Team(_) => Value::Team(Some(Faction::TOWN)),
        _ => field.blank.clone(),
    }
}

/// `pairs` with `seat` set or taken out, in seat order.
pub fn with_seat<T: Copy>(pairs: &[(Seat, T)], seat: Seat, value: Option<T>) -> Vec<(Seat, T)> {
    let others = pairs.iter().copied().filter(|pair| pair.0 != seat);
    let mut pairs: Vec<_> = others.chain(value.map(|value| (seat, value))).collect();
    pairs.sort_by_cached_key(|pair| pair.0.index());
    pairs
}

fn of<T: Copy>(pairs: &[(Seat, T)], seat: Seat) -> Option<T> {
    pairs.iter().find(|pair| pair.0 == seat).map(|pair| pair.1)
}

/// `none` is the key of a first option that stands for no value.
fn options<T>(none: Option<&str>, some: impl Iterator<Item = (T, String)>) -> Vec<(Option<T>, String)> {
    none.map(|key| (None, t(key))).into_iter().chain(some.map(|(value, name)| (Some(value), name))).collect()
}

pub fn editor(model: GameModel, draft: RwSignal<Entry>, field: &FieldShape) -> AnyView {
    let (narrator, rulebook, name) = (model.narrator, model.rulebook(), field.name);
    let label = narrator.t(&format!("result.{}.field.{name}", draft.read_untracked().kind));
    let set = move |value| draft.update(|entry| _ = entry.fields.insert(name, value));
    let none = |key| field.optional.then_some(key);
    let roles = |none| options(none, rulebook.roles.iter().map(|card| (card.id, narrator.role(card.id))));
    match field.blank {
        Value::Flag(_) => {
            checkbox(label, Arc::new(move || draft.read().flag(name)), Box::new(move |on| set(Value::Flag(on))))
        }
        Value::Seat(_) => {
            let seats = options(none("ui.forge.nobody"), model.seats().map(|seat| (seat, model.name(seat))));
            select(label, seats, move || draft.read().seat(name), move |seat| set(Value::Seat(seat)))
        }
        Value::Seats(_) => residents(model, label, move || draft.read().seats(name), move |all| set(Value::Seats(all))),
        Value::Role(_) => {
            let roles = roles(none("ui.forge.not_shown"));
            select(label, roles, move || draft.read().role(name), move |role| set(Value::Role(role)))
        }
        Value::Team(_) => {
            let teams = factions(&rulebook.roles).into_iter().map(|team| (team, narrator.team(team)));
            let teams = options(none("ui.forge.not_shown"), teams);
            select(label, teams, move || draft.read().team(name), move |team| set(Value::Team(team)))
        }
        Value::Counts(_) => {
            let row = |seat| {
                let first = of(draft.read_untracked().counts(name), seat).map(u32::from);
                let change = move |count: Option<u32>| {
                    let count = count.and_then(|count| u16::try_from(count).ok()).filter(|&count| count > 0);
                    set(Value::Counts(with_seat(draft.get_untracked().counts(name), seat, count)));
                };
                number(model.name(seat), first, "0".to_owned(), Box::new(change))
            };
            group(label, model.seats().map(row).collect())
        }
        Value::Roles(_) => {
            let row = |seat| {
                let change = move |role| set(Value::Roles(with_seat(draft.get_untracked().roles(name), seat, role)));
                let current = move || of(draft.read().roles(name), seat);
                select(model.name(seat), roles(Some("ui.forge.not_shown")), current, change)
            };
            group(label, model.seats().map(row).collect())
        }
    }
}
