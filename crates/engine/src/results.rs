//! The kinds of result that effects give: their fields, who gets them, and their order in a feed.

use alibi_protocol::{Entry, FieldId, FieldShape, KindId, Moment, Options, Reveal, Shape, Turn, Value};

use crate::catalogue::{Ability, Attack, Effect, Question, Shield, Who};

pub const TARGET: FieldId = FieldId::new("target");
pub const SEAT: FieldId = FieldId::new("seat");
pub const ROLE: FieldId = FieldId::new("role");
pub const ROLES: FieldId = FieldId::new("roles");
pub const TEAM: FieldId = FieldId::new("team");
pub const VICTIM: FieldId = FieldId::new("victim");
pub const VICTIMS: FieldId = FieldId::new("victims");
pub const SHOOTER: FieldId = FieldId::new("shooter");
pub const SAVED: FieldId = FieldId::new("saved");
pub const MAFIA: FieldId = FieldId::new("mafia");
pub const VISITED: FieldId = FieldId::new("visited");
pub const VOTES: FieldId = FieldId::new("votes");

pub struct ResultKind {
    pub id: KindId,
    pub audience: Audience,
    pub moment: Moment,
    fields: &'static [Field],
    /// One trigger can bring several.
    pub repeats: bool,
    /// What it answers.
    pub question: Option<Question>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    City,
    /// One resident, under every role: under one alone it would prove that role.
    Seat,
    /// One resident, under the role that it was made for.
    Role,
}

struct Field {
    name: FieldId,
    blank: fn() -> Value,
    optional: bool,
    /// Only a city with this option has the field.
    only_with: Option<Reveal>,
}

const fn field(name: FieldId, blank: fn() -> Value) -> Field {
    Field { name, blank, optional: false, only_with: None }
}

const fn optional(name: FieldId, blank: fn() -> Value, only_with: Option<Reveal>) -> Field {
    Field { name, blank, optional: true, only_with }
}

const fn seat(name: FieldId) -> Field {
    field(name, || Value::Seat(None))
}

const fn public(id: &str, moment: Moment, fields: &'static [Field]) -> ResultKind {
    let repeats = matches!(moment, Moment::Meanwhile);
    ResultKind { id: KindId::new(id), audience: Audience::City, moment, fields, repeats, question: None }
}

const fn answer(id: &str, question: Question, fields: &'static [Field]) -> ResultKind {
    let moment = if matches!(question, Question::Tally) { Moment::Dusk } else { Moment::Dawn };
    ResultKind { audience: Audience::Role, question: Some(question), ..public(id, moment, fields) }
}

/// A night with no death reads the same whether there were no votes, no agreement, a block or a save.
pub static NIGHT: ResultKind = public("night", Moment::Dawn, &[field(VICTIMS, || Value::Seats(vec![]))]);
/// A resignation, or a removal by the host.
pub static DEPARTURE: ResultKind = public("departure", Moment::Meanwhile, &[seat(SEAT)]);
pub static VICTORY: ResultKind = public("victory", Moment::Meanwhile, &[field(TEAM, || Value::Team(None))]);
pub static LYNCH: ResultKind = public(
    "lynch",
    Moment::Dusk,
    &[
        optional(VICTIM, || Value::Seat(None), None),
        optional(TEAM, || Value::Team(None), Some(Reveal::Team)),
        optional(ROLE, || Value::Role(None), Some(Reveal::Role)),
    ],
);
/// It has no role when the target was immune.
pub static SHOT: ResultKind =
    public("shot", Moment::Meanwhile, &[seat(SHOOTER), seat(TARGET), optional(ROLE, || Value::Role(None), None)]);
pub static BOMBING: ResultKind = public("bombing", Moment::Meanwhile, &[field(VICTIMS, || Value::Seats(vec![]))]);
pub static RESCUE: ResultKind = public("rescue", Moment::Dawn, &[seat(SEAT)]);
pub static RESCUER: ResultKind =
    ResultKind { audience: Audience::Seat, ..public("rescuer", Moment::Dawn, &[seat(FieldId::new("witch"))]) };
pub static REVIVAL: ResultKind = ResultKind { repeats: true, ..public("revival", Moment::Dawn, &[]) };
/// A revived resident is publicly alive again.
pub static RETURN: ResultKind = ResultKind { repeats: true, ..public("zombie", Moment::Dawn, &[seat(SEAT)]) };
pub static IDENTITIES: ResultKind = ResultKind {
    repeats: true,
    audience: Audience::City,
    ..answer("identities", Question::Dead, &[field(ROLES, || Value::Roles(vec![]))])
};
static PROTECTION: ResultKind =
    answer("protection", Question::Saved, &[seat(TARGET), field(SAVED, || Value::Flag(false))]);
static INVESTIGATION: ResultKind =
    answer("investigation", Question::SeemsMafia, &[seat(TARGET), field(MAFIA, || Value::Flag(false))]);
static OBSERVATION: ResultKind =
    answer("observation", Question::VotedToKill, &[seat(TARGET), field(MAFIA, || Value::Flag(false))]);
static VISION: ResultKind = answer("vision", Question::Role, &[seat(TARGET), field(ROLE, || Value::Role(None))]);
static TALLY: ResultKind = answer("tally", Question::Tally, &[field(VOTES, || Value::Counts(vec![]))]);
static REPORT: ResultKind = answer("report", Question::Dead, &[field(ROLES, || Value::Roles(vec![]))]);
static TRACKING: ResultKind =
    answer("tracking", Question::Visited, &[seat(TARGET), field(VISITED, || Value::Seats(vec![]))]);
/// In place of an answer, for one who was blocked.
pub static NO_RESULT: ResultKind =
    ResultKind { audience: Audience::Role, repeats: true, ..public("no_result", Moment::Dawn, &[]) };

/// In the order in which one trigger's results are listed.
pub static KINDS: [&ResultKind; 19] = [
    &NIGHT,
    &DEPARTURE,
    &VICTORY,
    &LYNCH,
    &SHOT,
    &BOMBING,
    &RESCUE,
    &RESCUER,
    &REVIVAL,
    &RETURN,
    &IDENTITIES,
    &PROTECTION,
    &INVESTIGATION,
    &OBSERVATION,
    &VISION,
    &TALLY,
    &REPORT,
    &TRACKING,
    &NO_RESULT,
];

impl ResultKind {
    /// The kind of a result that has been validated. It panics on an unknown kind.
    pub fn of(entry: &Entry) -> &'static Self {
        KINDS.iter().find(|kind| kind.id == entry.kind).expect("results are checked on their way into a feed")
    }

    /// The private result for a question.
    pub fn answering(question: Question) -> &'static Self {
        match question {
            Question::Saved => &PROTECTION,
            Question::SeemsMafia => &INVESTIGATION,
            Question::VotedToKill => &OBSERVATION,
            Question::Role => &VISION,
            Question::Visited => &TRACKING,
            Question::Tally => &TALLY,
            Question::Dead => &REPORT,
        }
    }

    /// The kinds that an ability brings into a city.
    pub fn brought_by(ability: &Ability) -> impl Iterator<Item = &'static Self> {
        let of_effect = |effect: &Effect| match *effect {
            Effect::Attack(Attack::Lynch) => vec![&LYNCH],
            Effect::Attack(Attack::Shot) => vec![&SHOT],
            Effect::Attack(Attack::Blast) => vec![&BOMBING],
            Effect::Shield(Shield::Victim) => vec![&RESCUE, &RESCUER],
            Effect::Become { who: Who::Target, .. } => vec![&REVIVAL, &RETURN],
            Effect::Publish(_) => vec![&IDENTITIES],
            Effect::Learn(question) => vec![Self::answering(question)],
            Effect::Block => vec![&NO_RESULT],
            _ => Vec::new(),
        };
        ability.effects.iter().flat_map(of_effect)
    }

    /// A result with one value for each field, in the fields' order.
    pub fn entry<const N: usize>(&self, turn: Turn, values: [Value; N]) -> Entry {
        debug_assert_eq!(N, self.fields.len());
        Entry { turn, kind: self.id, fields: self.fields.iter().map(|field| field.name).zip(values).collect() }
    }

    fn hidden_fields(&self, options: &Options) -> impl Iterator<Item = FieldId> {
        let hidden = |field: &&Field| field.only_with.is_some_and(|reveal| reveal != options.reveal);
        self.fields.iter().filter(hidden).map(|field| field.name)
    }

    /// Takes out the fields that a city with these options does not have.
    pub fn trim(&self, entry: &mut Entry, options: &Options) {
        self.hidden_fields(options).for_each(|name| _ = entry.fields.remove(&name));
    }

    pub fn shape(&self, options: &Options) -> Shape {
        let shown = self.fields.iter().filter(|field| self.hidden_fields(options).all(|name| name != field.name));
        let shape = |field: &Field| FieldShape { name: field.name, blank: (field.blank)(), optional: field.optional };
        Shape {
            kind: self.id,
            public: self.audience == Audience::City,
            moment: self.moment,
            fields: shown.map(shape).collect(),
        }
    }
}

/// The key by which a feed is sorted. It follows from the content, so a forgery cannot be told by its position. Results
/// between triggers keep the order in which they were added.
pub fn feed_order(entry: &Entry) -> (Turn, usize) {
    let rank = KINDS.iter().position(|kind| kind.id == entry.kind && kind.moment != Moment::Meanwhile);
    (entry.turn, rank.unwrap_or(usize::MAX))
}

/// Adds a result to a feed, in its place.
pub fn insert_in_order(feed: &mut Vec<Entry>, entry: Entry) {
    let own = feed_order(&entry);
    let at = feed.iter().rposition(|other| other.turn < own.0 || feed_order(other) <= own).map_or(0, |at| at + 1);
    feed.insert(at, entry);
}
