//! A kind of result: its fields, what it claims, and what would make it unbelievable.

use alibi_view::{Entry, FieldId, FieldShape, KindId, Message, Moment, Options, Seat, Shape, Turn, Value};
use icondata_core::Icon;

use crate::{
    chronicle::{Chronicle, Fact},
    news,
    roles::ABILITIES,
};

pub(crate) const TARGET: FieldId = FieldId::new("target");
pub(crate) const SEAT: FieldId = FieldId::new("seat");
pub(crate) const ROLE: FieldId = FieldId::new("role");
pub(crate) const TEAM: FieldId = FieldId::new("team");
pub(crate) const VICTIMS: FieldId = FieldId::new("victims");

pub(crate) struct Kind {
    pub id: KindId,
    pub icon: Icon,
    pub audience: Audience,
    pub moment: Moment,
    pub fields: &'static [Field],
    /// One trigger can bring several.
    pub repeats: bool,
    /// What a result claims, given what the public knew when it came.
    pub facts: fn(&Entry, &Chronicle) -> Vec<Fact>,
    /// Why a result in that seat's feed could not have come about, besides what it claims about roles.
    pub objection: fn(&Entry, &Chronicle, Seat) -> Option<Message>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    City,
    /// One resident, under every role: under one alone it would prove that role.
    Seat,
    /// One resident, under the role that it was made for.
    Role,
}

pub(crate) struct Field {
    name: FieldId,
    blank: fn() -> Value,
    optional: bool,
    /// Whether a city with these options has the field.
    shown: fn(&Options) -> bool,
}

impl Field {
    const fn new(name: FieldId, blank: fn() -> Value) -> Self {
        Self { name, blank, optional: false, shown: |_| true }
    }

    pub const fn flag(name: FieldId) -> Self {
        Self::new(name, || Value::Flag(false))
    }

    pub const fn seat(name: FieldId) -> Self {
        Self::new(name, || Value::Seat(None))
    }

    pub const fn seats(name: FieldId) -> Self {
        Self::new(name, || Value::Seats(Vec::new()))
    }

    pub const fn role(name: FieldId) -> Self {
        Self::new(name, || Value::Role(None))
    }

    pub const fn team(name: FieldId) -> Self {
        Self::new(name, || Value::Team(None))
    }

    pub const fn counts(name: FieldId) -> Self {
        Self::new(name, || Value::Counts(Vec::new()))
    }

    pub const fn roles(name: FieldId) -> Self {
        Self::new(name, || Value::Roles(Vec::new()))
    }

    pub const fn optional(self) -> Self {
        Self { optional: true, ..self }
    }

    pub const fn only_if(self, shown: fn(&Options) -> bool) -> Self {
        Self { shown, ..self }
    }
}

impl Kind {
    pub const fn new(id: &str, icon: Icon, audience: Audience, moment: Moment, fields: &'static [Field]) -> Self {
        Self {
            id: KindId::new(id),
            icon,
            audience,
            moment,
            fields,
            repeats: matches!(moment, Moment::Meanwhile),
            facts: |_, _| Vec::new(),
            objection: |_, _, _| None,
        }
    }

    /// In the order in which one trigger's results are listed.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        news::KINDS.iter().chain(ABILITIES.iter().flat_map(|ability| ability.results)).copied()
    }

    pub fn find(id: KindId) -> Option<&'static Self> {
        Self::all().find(|kind| kind.id == id)
    }

    /// For a result that is already in a feed.
    pub fn of(entry: &Entry) -> &'static Self {
        Self::find(entry.kind).expect("results are checked on their way into a feed")
    }

    /// A result with one value for each field, in the fields' order.
    pub fn entry<const N: usize>(&self, turn: Turn, values: [Value; N]) -> Entry {
        debug_assert_eq!(N, self.fields.len());
        Entry { turn, kind: self.id, fields: self.fields.iter().map(|field| field.name).zip(values).collect() }
    }

    /// Takes out the fields that a city with these options does not have.
    pub fn trim(&self, entry: &mut Entry, options: &Options) {
        for field in self.fields.iter().filter(|field| !(field.shown)(options)) {
            entry.fields.remove(&field.name);
        }
    }

    pub fn shape(&self, options: &Options) -> Shape {
        let shape = |field: &Field| FieldShape { name: field.name, blank: (field.blank)(), optional: field.optional };
        Shape {
            kind: self.id,
            public: self.audience == Audience::City,
            moment: self.moment,
            fields: self.fields.iter().filter(|field| (field.shown)(options)).map(shape).collect(),
        }
    }
}

/// Where a result stands in a feed. It follows from the content, so a forgery cannot be told by its place.
/// What happens between triggers keeps the order in which it was added.
pub(crate) fn place(entry: &Entry) -> (Turn, usize) {
    let rank = Kind::all().enumerate().find(|(_, kind)| kind.id == entry.kind && kind.moment != Moment::Meanwhile);
    (entry.turn, rank.map_or(usize::MAX, |(rank, _)| rank))
}

/// Adds a result to a feed, in its place.
pub(crate) fn file(feed: &mut Vec<Entry>, entry: Entry) {
    let own = place(&entry);
    let at = feed.iter().rposition(|other| other.turn < own.0 || place(other) <= own).map_or(0, |at| at + 1);
    feed.insert(at, entry);
}
