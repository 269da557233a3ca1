//! The kinds of result that effects give: their fields, who gets them, and their order in a feed.

use alibi_protocol::{
    DayEnds, Entry, FieldId, FieldShape, Goal, KindId, Moment, Options, Reveal, Shape, Ties, Turn, Value,
};

use crate::catalogue::{Ability, Attack, Catalogue, Effect, Mark, Passive, Question, Shield, Who};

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
pub const TARGETS: FieldId = FieldId::new("targets");
pub const VISITORS: FieldId = FieldId::new("visitors");
pub const SAME: FieldId = FieldId::new("same");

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

const fn seats(name: FieldId) -> Field {
    field(name, || Value::Seats(vec![]))
}

const fn public(id: &str, moment: Moment, fields: &'static [Field]) -> ResultKind {
    let repeats = matches!(moment, Moment::Meanwhile);
    ResultKind { id: KindId::new(id), audience: Audience::City, moment, fields, repeats, question: None }
}

const fn answer(id: &str, question: Question, fields: &'static [Field]) -> ResultKind {
    let moment = if matches!(question, Question::Tally) { Moment::Dusk } else { Moment::Dawn };
    ResultKind { audience: Audience::Role, question: Some(question), ..public(id, moment, fields) }
}

/// One death, with as much of the role as the city's options show.
const DEATH: &[Field] = &[
    seat(VICTIM),
    optional(TEAM, || Value::Team(None), Some(Reveal::Team)),
    optional(ROLE, || Value::Role(None), Some(Reveal::Role)),
];
const SHOWN: &[Field] = &[seat(SEAT), field(ROLE, || Value::Role(None))];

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

/// What one of the night's dead turns out to have been, under `night_reveal`. It is blank if they were cleaned.
pub static BODY: ResultKind = ResultKind { repeats: true, ..public("body", Moment::Dawn, DEATH) };
/// A death that followed from the lynch, such as a lover's.
pub static AFTERMATH: ResultKind = ResultKind { repeats: true, ..public("aftermath", Moment::Dusk, DEATH) };
/// A death that followed from another, between triggers.
pub static FURTHER_DEATH: ResultKind = public("further_death", Moment::Meanwhile, DEATH);
/// The one whom the city condemned survives.
pub static SPARED: ResultKind = public("spared", Moment::Dusk, SHOWN);
pub static UNMASKING: ResultKind = public("unmasking", Moment::Meanwhile, SHOWN);
pub static SILENCE: ResultKind = ResultKind { repeats: true, ..public("silence", Moment::Dawn, &[seat(SEAT)]) };
pub static RUNOFF: ResultKind = public("runoff", Moment::Meanwhile, &[seats(TARGETS)]);
pub static TRIAL: ResultKind = public("trial", Moment::Meanwhile, &[seat(SEAT)]);
/// With covers on, a lover is told behind their word instead.
pub static LOVE: ResultKind = ResultKind { audience: Audience::Seat, ..public("love", Moment::Dawn, &[seat(SEAT)]) };
/// Whose lynch the holder plays for.
pub static QUARRY: ResultKind =
    ResultKind { audience: Audience::Role, ..public("quarry", Moment::Meanwhile, &[seat(TARGET)]) };
static WATCHING: ResultKind = answer("watching", Question::Visitors, &[seat(TARGET), seats(VISITORS)]);
static COMPARISON: ResultKind =
    answer("comparison", Question::SameFaction, &[seats(TARGETS), field(SAME, || Value::Flag(false))]);
static NEIGHBOURS: ResultKind =
    answer("neighbours", Question::Neighbours, &[seats(TARGETS), field(MAFIA, || Value::Flag(false))]);
/// It has no role when the target did not die.
static CLEANING: ResultKind =
    answer("cleaning", Question::Remains, &[seat(TARGET), optional(ROLE, || Value::Role(None), None)]);
static ERRAND: ResultKind = answer("errand", Question::Done, &[seats(TARGETS)]);

/// In the order in which one trigger's results are listed.
pub static KINDS: [&ResultKind; 34] = [
    &NIGHT,
    &BODY,
    &DEPARTURE,
    &VICTORY,
    &LYNCH,
    &SPARED,
    &AFTERMATH,
    &SHOT,
    &BOMBING,
    &FURTHER_DEATH,
    &UNMASKING,
    &RUNOFF,
    &TRIAL,
    &RESCUE,
    &RESCUER,
    &REVIVAL,
    &RETURN,
    &SILENCE,
    &LOVE,
    &IDENTITIES,
    &QUARRY,
    &PROTECTION,
    &INVESTIGATION,
    &OBSERVATION,
    &VISION,
    &TALLY,
    &REPORT,
    &TRACKING,
    &WATCHING,
    &COMPARISON,
    &NEIGHBOURS,
    &CLEANING,
    &ERRAND,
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
            Question::Visitors => &WATCHING,
            Question::SameFaction => &COMPARISON,
            Question::Neighbours => &NEIGHBOURS,
            Question::Remains => &CLEANING,
            Question::Done => &ERRAND,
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
            Effect::Block | Effect::Shield(Shield::Away) => vec![&NO_RESULT],
            Effect::Attack(Attack::Parting) => vec![&AFTERMATH, &FURTHER_DEATH],
            Effect::Mark(Mark::Lovers) => vec![&LOVE, &AFTERMATH, &FURTHER_DEATH],
            Effect::Mark(Mark::Silenced) => vec![&SILENCE],
            Effect::Unmask => vec![&UNMASKING],
            _ => Vec::new(),
        };
        ability.effects.iter().flat_map(of_effect)
    }

    /// The kinds that a city's options and its roles' passives bring into it.
    pub fn brought_by_rules(catalogue: &Catalogue, options: &Options) -> impl Iterator<Item = &'static Self> + use<> {
        let has = |passive| catalogue.roles().iter().any(|role| role.has(passive));
        let kinds = [
            (true, &NIGHT),
            (true, &DEPARTURE),
            (options.night_reveal != Reveal::None, &BODY),
            (options.ties == Ties::Runoff, &RUNOFF),
            (options.day_ends == DayEnds::Trial, &TRIAL),
            (has(Passive::SurvivesLynch), &SPARED),
            (has(Passive::Announced), &UNMASKING),
        ];
        kinds.into_iter().filter_map(|(is_brought, kind)| is_brought.then_some(kind))
    }

    /// The kinds that a city's feeds may hold, some more than once.
    pub fn of_city(catalogue: &Catalogue, options: &Options) -> impl Iterator<Item = &'static Self> {
        let quarry = catalogue.roles().iter().any(|role| role.goal == Goal::QuarryLynched).then_some(&QUARRY);
        let of_abilities = catalogue.abilities().flat_map(Self::brought_by);
        of_abilities.chain(Self::brought_by_rules(catalogue, options)).chain(quarry).chain([&VICTORY])
    }

    /// A result with one value for each field, in the fields' order.
    pub fn entry<const N: usize>(&self, turn: Turn, values: [Value; N]) -> Entry {
        debug_assert_eq!(N, self.fields.len());
        Entry { turn, kind: self.id, fields: self.fields.iter().map(|field| field.name).zip(values).collect() }
    }

    fn hidden_fields(&self, options: &Options) -> impl Iterator<Item = FieldId> {
        let shown = if self.id == BODY.id { options.night_reveal } else { options.reveal };
        let hidden = move |field: &&Field| field.only_with.is_some_and(|reveal| reveal != shown);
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
