//! The names of a scenario's seats and roles, and results in their printed form, which has names in place of seats.

use std::borrow::Cow;

use alibi_engine::Catalogue;
use alibi_protocol::{Entry, FieldShape, RoleId, Seat, Value};
use serde_json::{Map, Value as Json, json};

use super::values::{self, ErrorText};

pub(super) struct Names {
    /// In seat order.
    pub residents: Vec<String>,
    /// The built-in roles and the scenario's own, whether or not the city holds them.
    pub catalogue: Cow<'static, Catalogue>,
}

impl Names {
    pub fn role(&self, name: &Json) -> Result<RoleId, ErrorText> {
        values::role(&self.catalogue, name)
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.residents[seat.index()]
    }

    pub fn seat(&self, name: &Json) -> Result<Seat, ErrorText> {
        let name = values::text(name)?;
        let at = self.residents.iter().position(|known| known.to_lowercase() == name.to_lowercase());
        at.and_then(|at| at.try_into().ok()).map(Seat).ok_or_else(|| values::unknown("seat", &name, &self.residents))
    }

    /// A list of names, or a single one.
    pub fn seats(&self, names: &Json) -> Result<Vec<Seat>, ErrorText> {
        let mut seats = self.seats_as_listed(names)?;
        seats.sort();
        Ok(seats)
    }

    /// A name, or null for nobody.
    pub fn seat_or_nobody(&self, name: &Json) -> Result<Option<Seat>, ErrorText> {
        Some(name).filter(|name| !name.is_null()).map(|name| self.seat(name)).transpose()
    }

    pub fn seats_as_listed(&self, names: &Json) -> Result<Vec<Seat>, ErrorText> {
        values::listed(names).iter().map(|name| self.seat(name)).collect()
    }

    pub fn print_seats(&self, seats: impl IntoIterator<Item = Seat>) -> Json {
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
                Value::Seats(seats) => self.print_seats(seats.iter().copied()),
                Value::Role(role) => json!(role),
                Value::Team(team) => json!(team),
                Value::Counts(counts) => counts.iter().map(|&(seat, votes)| (self.name(seat), votes)).collect(),
                Value::Roles(roles) => roles.iter().map(|(seat, role)| (self.name(*seat), role.as_str())).collect(),
            };
            printed.insert(name.to_string(), value);
        }
        printed.into()
    }

    pub fn value(&self, field: &FieldShape, printed: &Json) -> Result<Value, ErrorText> {
        let given = Some(printed).filter(|printed| !printed.is_null());
        let by_seat = || match printed {
            Json::Object(map) => {
                map.iter().map(|(name, value)| Ok((self.seat(&name.as_str().into())?, value))).collect()
            }
            other => Err(format!("expected names with values, found {other}")),
        };
        let mut value = match field.blank {
            Value::Flag(_) => Value::Flag(values::flag(printed)?),
            Value::Seat(_) => Value::Seat(self.seat_or_nobody(printed)?),
            Value::Seats(_) => Value::Seats(self.seats(printed)?),
            Value::Role(_) => Value::Role(given.map(|name| self.role(name)).transpose()?),
            Value::Team(_) => Value::Team(given.map(|name| values::team(&self.catalogue, name)).transpose()?),
            Value::Counts(_) => {
                let votes = |value| values::number(value).map(|votes| votes.try_into().unwrap_or(u16::MAX));
                let pairs: Vec<(Seat, &Json)> = by_seat()?;
                Value::Counts(pairs.into_iter().map(|(s, v)| Ok((s, votes(v)?))).collect::<Result<_, ErrorText>>()?)
            }
            Value::Roles(_) => {
                let pairs: Vec<(Seat, &Json)> = by_seat()?;
                Value::Roles(pairs.into_iter().map(|(s, r)| Ok((s, self.role(r)?))).collect::<Result<_, ErrorText>>()?)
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
