//! What the forgery editor accepts, and what it warns of.

use std::mem::discriminant;

use alibi_engine::{catalogue::Role, random::Stream, require};
use alibi_protocol::{Entry, FieldShape, Forgery, Message, Refusal, RoleId, Seat, Value, limits};

use crate::{game::Game, hints::HintContext};

impl Game {
    /// Where a forgery would contradict the rest of its feed.
    pub fn hints(&self, seat: Seat, role: RoleId, forgery: &Forgery) -> Vec<Message> {
        let Ok(role) = self.state.known(seat).and(self.cover(role)) else { return Vec::new() };
        // The game may be decided and wait only for a parting shot, so its going on rules nothing out.
        if self.clock().phase == alibi_protocol::Phase::Aim {
            return Vec::new();
        }
        // A form that is only half filled in contradicts nothing yet.
        let Ok(forgery) = self.checked_forgery(seat, role, forgery) else { return Vec::new() };
        let context = HintContext {
            config: self.state.config(),
            seat,
            role,
            since: self.phone(seat).persona(role.id).since,
            kinds: self.kinds_under(seat, role),
            modifiers: role.modifiers(&self.phone(seat).persona(role.id).params),
        };
        context.hints(
            self.feed(seat, role.id),
            &forgery,
            &mut self.state.seed().for_seat(seat, role.id, Stream::Hint, 0),
        )
    }

    /// The forgery in the form that a true result would have.
    pub(crate) fn checked_forgery(&self, seat: Seat, role: &Role, forgery: &Forgery) -> Result<Forgery, Refusal> {
        let feed = self.feed(seat, role.id);
        let shown = |entry: &Entry| require(feed.contains(entry), Refusal::NoSuchEntry).map(|()| entry.clone());
        let fresh = |entry: &Entry, replacing: Option<&Entry>| {
            let beside = feed.iter().filter(|other| other.turn == entry.turn && Some(*other) != replacing).count();
            require(beside < limits::RESULTS_PER_TURN, Refusal::FeedFull)?;
            self.checked_entry(entry)
        };
        Ok(match forgery {
            Forgery::Add(entry) => Forgery::Add(fresh(entry, None)?),
            Forgery::Edit { old, new } => Forgery::Edit { old: shown(old)?, new: fresh(new, Some(old))? },
            Forgery::Delete(entry) => Forgery::Delete(shown(entry)?),
            Forgery::Team(members) => Forgery::Team(self.in_seat_order(members, |&seat| seat)?),
            &Forgery::Lover(lover) => {
                require(self.rulebook().has_lovers, Refusal::Misshapen)?;
                require(lover != Some(seat), Refusal::NotYourself)?;
                Forgery::Lover(lover.map(|lover| self.state.known(lover)).transpose()?)
            }
            &Forgery::Uses { ability, uses } => {
                require(role.ability(ability).is_some_and(|ability| ability.counts_uses()), Refusal::LacksAbility)?;
                require(uses.is_none_or(|uses| uses <= limits::COUNT), Refusal::Misshapen)?;
                Forgery::Uses { ability, uses }
            }
            &Forgery::Alive { seat, alive } => Forgery::Alive { seat: self.state.known(seat)?, alive },
        })
    }

    fn checked_entry(&self, entry: &Entry) -> Result<Entry, Refusal> {
        require(entry.turn <= self.clock().turn, Refusal::NotYet)?;
        let shape = self.rulebook().shape(entry.kind).ok_or(Refusal::Misshapen)?;
        require(entry.fields.len() == shape.fields.len(), Refusal::Misshapen)?;
        let field = |field: &FieldShape| {
            let value = entry.fields.get(&field.name).ok_or(Refusal::Misshapen)?;
            Ok((field.name, self.checked_value(field, value)?))
        };
        Ok(Entry { fields: shape.fields.iter().map(field).collect::<Result<_, _>>()?, ..*entry })
    }

    fn checked_value(&self, field: &FieldShape, value: &Value) -> Result<Value, Refusal> {
        require(discriminant(value) == discriminant(&field.blank), Refusal::Misshapen)?;
        let of_city = |role: RoleId| require(self.catalogue().find(role).is_some(), Refusal::NoSuchRole);
        match value {
            Value::Seat(None) | Value::Role(None) | Value::Team(None) => require(field.optional, Refusal::Misshapen)?,
            Value::Seat(Some(seat)) => self.state.known(*seat).map(|_| ())?,
            Value::Role(Some(role)) => of_city(*role)?,
            Value::Team(Some(faction)) => {
                require(self.catalogue().roles().iter().any(|role| role.faction == *faction), Refusal::Misshapen)?;
            }
            Value::Flag(_) => {}
            Value::Seats(seats) => return self.in_seat_order(seats, |&seat| seat).map(Value::Seats),
            Value::Roles(roles) => {
                roles.iter().try_for_each(|&(_, role)| of_city(role))?;
                return self.in_seat_order(roles, |&(seat, _)| seat).map(Value::Roles);
            }
            Value::Counts(counts) => {
                require(counts.iter().all(|&(_, votes)| u32::from(votes) <= limits::COUNT), Refusal::Misshapen)?;
                let cast: Vec<_> = counts.iter().copied().filter(|&(_, votes)| votes > 0).collect();
                return self.in_seat_order(&cast, |&(seat, _)| seat).map(Value::Counts);
            }
        }
        Ok(value.clone())
    }

    fn in_seat_order<T: Clone>(&self, items: &[T], seat: impl Fn(&T) -> Seat) -> Result<Vec<T>, Refusal> {
        items.iter().try_for_each(|item| self.state.known(seat(item)).map(|_| ()))?;
        let mut items = items.to_vec();
        items.sort_by_key(&seat);
        items.dedup_by_key(|item| seat(item));
        Ok(items)
    }
}
