//! Results as a scenario states them, to look for or to forge.

use std::collections::BTreeMap;

use alibi_protocol::{Entry, FieldId, FieldShape, Half, KindId, Moment, Rulebook, Turn, Value};

use super::{
    map_reader::MapReader,
    names::Names,
    values::{self, ErrorText},
};

/// A printed result that may leave out its day and any field.
#[derive(Clone)]
pub(super) struct ResultPattern {
    kind: KindId,
    day: Option<u32>,
    fields: BTreeMap<FieldId, Value>,
}

impl ResultPattern {
    /// `keys` holds all but the kind.
    pub fn read(kind: &str, mut keys: MapReader, names: &Names, rulebook: &Rulebook) -> Result<Self, ErrorText> {
        let kinds = rulebook.shapes.iter().map(|shape| shape.kind.as_str());
        let shape = KindId::parse(kind).and_then(|kind| rulebook.shape(kind));
        let shape = shape.ok_or_else(|| values::unknown("kind", kind, kinds.chain(["team"])))?;
        let mut pattern = Self { kind: shape.kind, day: keys.read("day", values::number)?, fields: BTreeMap::new() };
        for field in &shape.fields {
            let value = keys.read(field.name.as_str(), |printed| names.value(field, printed))?;
            pattern.fields.extend(value.map(|value| (field.name, value)));
        }
        match keys.rest().first() {
            Some((key, _)) => Err(values::unknown(&format!("{kind} field"), key, shape.fields.iter().map(|f| f.name))),
            None => Ok(pattern),
        }
    }

    pub fn matches(&self, entry: &Entry) -> bool {
        entry.kind == self.kind
            && self.day.is_none_or(|day| day == u32::from(entry.turn.number()))
            && self.fields.iter().all(|(name, value)| entry.fields.get(name) == Some(value))
    }

    /// The whole result, with blanks for what was left out, at the latest fitting time on its day.
    pub fn entry(&self, rulebook: &Rulebook, now: Turn) -> Entry {
        let shape = rulebook.shape(self.kind).expect("a pattern is read against the same rulebook");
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
