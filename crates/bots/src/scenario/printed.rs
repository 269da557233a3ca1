//! Results in their printed form, with names for seats, and back.

use std::collections::BTreeMap;

use alibi_protocol::{Entry, FieldId, FieldShape, Half, KindId, Moment, Rulebook, Seat, Turn, Value};
use serde_json::{Map, Value as Json, json};

use super::{
    cast::{self, Cast, Complaint},
    keys::Keys,
};

impl Cast {
    pub fn names(&self, seats: impl IntoIterator<Item = Seat>) -> Json {
        seats.into_iter().map(|seat| self.name(seat)).collect()
    }

    pub fn print(&self, entry: &Entry) -> Json {
        let mut printed = Map::new();
        printed.insert("kind".into(), json!(entry.kind));
        printed.insert("day".into(), entry.turn.number().into());
        for (name, value) in &entry.fields {
            let value = match value {
                Value::Flag(flag) => json!(flag),
                Value::Seat(seat) => json!(seat.map(|seat| self.name(seat))),
                Value::Seats(seats) => self.names(seats.iter().copied()),
                Value::Role(role) => json!(role),
                Value::Team(team) => json!(team),
                Value::Counts(counts) => counts.iter().map(|&(seat, votes)| (self.name(seat), votes)).collect(),
                Value::Roles(roles) => roles.iter().map(|(seat, role)| (self.name(*seat), role.as_str())).collect(),
            };
            printed.insert(name.to_string(), value);
        }
        printed.into()
    }

    fn value(&self, field: &FieldShape, printed: &Json) -> Result<Value, Complaint> {
        let given = Some(printed).filter(|printed| !printed.is_null());
        let by_seat = || match printed {
            Json::Object(map) => {
                map.iter().map(|(name, value)| Ok((self.seat(&name.as_str().into())?, value))).collect()
            }
            other => Err(format!("expected names with values, found {other}")),
        };
        let mut value = match field.blank {
            Value::Flag(_) => Value::Flag(cast::flag(printed)?),
            Value::Seat(_) => Value::Seat(given.map(|name| self.seat(name)).transpose()?),
            Value::Seats(_) => Value::Seats(self.seats(printed)?),
            Value::Role(_) => Value::Role(given.map(cast::role).transpose()?),
            Value::Team(_) => Value::Team(given.map(cast::team).transpose()?),
            Value::Counts(_) => {
                let votes = |value| cast::number(value).map(|votes| votes.try_into().unwrap_or(u16::MAX));
                let pairs: Vec<(Seat, &Json)> = by_seat()?;
                Value::Counts(pairs.into_iter().map(|(s, v)| Ok((s, votes(v)?))).collect::<Result<_, Complaint>>()?)
            }
            Value::Roles(_) => {
                let pairs: Vec<(Seat, &Json)> = by_seat()?;
                Value::Roles(pairs.into_iter().map(|(s, r)| Ok((s, cast::role(r)?))).collect::<Result<_, Complaint>>()?)
            }
        };
        match &mut value {
            Value::Counts(counts) => counts.sort(),
            Value::Roles(roles) => roles.sort(),
            _ => {}
        }
        Ok(value)
    }
}

/// A printed result that may leave out its day and any field.
#[derive(Clone)]
pub(super) struct Sketch {
    kind: KindId,
    day: Option<u32>,
    fields: BTreeMap<FieldId, Value>,
}

impl Sketch {
    /// `keys` holds all but the kind.
    pub fn read(kind: &str, mut keys: Keys, cast: &Cast, rulebook: &Rulebook) -> Result<Self, Complaint> {
        let kinds = rulebook.shapes.iter().map(|shape| shape.kind.as_str());
        let shape = KindId::parse(kind).and_then(|kind| rulebook.shape(kind));
        let shape = shape.ok_or_else(|| cast::unknown("kind", kind, kinds.chain(["team"])))?;
        let mut sketch = Self { kind: shape.kind, day: keys.read("day", cast::number)?, fields: BTreeMap::new() };
        for field in &shape.fields {
            let value = keys.read(field.name.as_str(), |printed| cast.value(field, printed))?;
            sketch.fields.extend(value.map(|value| (field.name, value)));
        }
        match keys.rest().first() {
            Some((key, _)) => Err(cast::unknown(&format!("{kind} field"), key, shape.fields.iter().map(|f| f.name))),
            None => Ok(sketch),
        }
    }

    pub fn matches(&self, entry: &Entry) -> bool {
        entry.kind == self.kind
            && self.day.is_none_or(|day| day == u32::from(entry.turn.number()))
            && self.fields.iter().all(|(name, value)| entry.fields.get(name) == Some(value))
    }

    /// The whole result, with blanks for what was left out, at the latest fitting time on its day.
    pub fn entry(&self, rulebook: &Rulebook, now: Turn) -> Entry {
        let shape = rulebook.shape(self.kind).expect("a sketch is read against the same rulebook");
        let fits = |turn: &Turn| match shape.moment {
            Moment::Dawn => turn.half(rulebook.options.first_phase) == Half::Day,
            Moment::Dusk => turn.half(rulebook.options.first_phase) == Half::Night,
            Moment::Meanwhile => true,
        };
        let mut turns = now.so_far().rev().filter(|turn| self.day.is_none_or(|day| day == u32::from(turn.number())));
        let turn = turns.clone().find(fits).or(turns.next()).unwrap_or(Turn(u16::MAX));
        let value = |field: &FieldShape| (field.name, self.fields.get(&field.name).unwrap_or(&field.blank).clone());
        Entry { turn, kind: self.kind, fields: shape.fields.iter().map(value).collect() }
    }
}
