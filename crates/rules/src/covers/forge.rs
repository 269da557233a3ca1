//! Forging. It changes one phone, and leaves no marker and no way back.

use std::mem::discriminant;

use alibi_view::{Entry, FieldShape, Forgery, Refusal, RoleId, Seat, Trick, Value, limits};

use crate::{
    game::{Effect, Game, require},
    kind::{Audience, Kind, file, place},
    role::Role,
};

impl Game {
    pub(crate) fn forge(&mut self, seat: Seat, role: RoleId, forgery: &Forgery) -> Result<Effect, Refusal> {
        let forgery = self.checked_forgery(seat, self.cover(role)?, forgery)?;
        let by_feed = self.alive_by_feed(seat);
        self.tamper(seat, role, &forgery);
        // A forged death shows in the list of the living, whatever was marked there before.
        for (other, (was, is)) in self.seats().zip(by_feed.into_iter().zip(self.alive_by_feed(seat))) {
            if was != is {
                self.phones[seat.index()].unmark(other);
            }
        }
        self.note_trick(seat, role, Trick::ByHand(forgery));
        Ok(Effect::private(seat))
    }

    /// The forgery in the form that a true result would have.
    pub(super) fn checked_forgery(&self, seat: Seat, role: &Role, forgery: &Forgery) -> Result<Forgery, Refusal> {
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
            &Forgery::Uses { ability, uses } => {
                require(role.ability(ability).is_some_and(|ability| ability.counts_uses()), Refusal::LacksAbility)?;
                require(uses.is_none_or(|uses| uses <= limits::COUNT), Refusal::Misshapen)?;
                Forgery::Uses { ability, uses }
            }
            &Forgery::Alive { seat, alive } => Forgery::Alive { seat: self.known(seat)?, alive },
        })
    }

    fn checked_entry(&self, entry: &Entry) -> Result<Entry, Refusal> {
        require(entry.turn <= self.clock().turn, Refusal::NotYet)?;
        let shape = self.charter.rulebook.shape(entry.kind).ok_or(Refusal::Misshapen)?;
        require(entry.fields.len() == shape.fields.len(), Refusal::Misshapen)?;
        let field = |field: &FieldShape| {
            let value = entry.fields.get(&field.name).ok_or(Refusal::Misshapen)?;
            Ok((field.name, self.checked_value(field, value)?))
        };
        Ok(Entry { fields: shape.fields.iter().map(field).collect::<Result<_, _>>()?, ..*entry })
    }

    fn checked_value(&self, field: &FieldShape, value: &Value) -> Result<Value, Refusal> {
        require(discriminant(value) == discriminant(&field.blank), Refusal::Misshapen)?;
        let of_city = |role: RoleId| self.charter.role(role).map(|_| ()).ok_or(Refusal::NoSuchRole);
        match value {
            Value::Seat(None) | Value::Role(None) | Value::Team(None) => require(field.optional, Refusal::Misshapen)?,
            Value::Seat(Some(seat)) => self.known(*seat).map(|_| ())?,
            Value::Role(Some(role)) => of_city(*role)?,
            Value::Flag(_) | Value::Team(Some(_)) => {}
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
        items.iter().try_for_each(|item| self.known(seat(item)).map(|_| ()))?;
        let mut items = items.to_vec();
        items.sort_by_key(&seat);
        items.dedup_by_key(|item| seat(item));
        Ok(items)
    }

    /// Carries out a forgery that has been checked.
    pub(super) fn tamper(&mut self, seat: Seat, role: RoleId, forgery: &Forgery) {
        match forgery {
            Forgery::Add(entry) => file(self.feed_for(seat, role, entry), entry.clone()),
            Forgery::Delete(entry) => {
                let feed = self.feed_for(seat, role, entry);
                if let Some(at) = feed.iter().rposition(|other| other == entry) {
                    feed.remove(at);
                }
            }
            Forgery::Edit { old, new } if old.kind == new.kind && place(old) == place(new) => {
                if let Some(entry) = self.feed_for(seat, role, old).iter_mut().find(|other| *other == old) {
                    *entry = new.clone();
                }
            }
            Forgery::Edit { old, new } => {
                self.tamper(seat, role, &Forgery::Delete(old.clone()));
                self.tamper(seat, role, &Forgery::Add(new.clone()));
            }
            Forgery::Team(members) => self.phones[seat.index()].team = members.clone(),
            &Forgery::Uses { ability, uses } => {
                let shown = &mut self.phones[seat.index()].persona_mut(role).uses;
                shown.remove(&ability);
                shown.extend(uses.map(|uses| (ability, uses)));
            }
            &Forgery::Alive { seat: marked, alive } => {
                self.phones[seat.index()].marks.insert(marked, alive);
            }
        }
    }

    /// The list in which a result belongs.
    fn feed_for(&mut self, seat: Seat, role: RoleId, entry: &Entry) -> &mut Vec<Entry> {
        let phone = &mut self.phones[seat.index()];
        if Kind::of(entry).audience == Audience::Role {
            &mut phone.persona_mut(role).feed
        } else {
            phone.own_news(&self.news)
        }
    }
}
