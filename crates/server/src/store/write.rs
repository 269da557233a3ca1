//! What is to be committed, in a form that can be run again and merged with other writes.

use alibi_protocol::CityId;
use sqlx::any::AnyArguments;
use sqlx::{Any, Arguments, Encode, Execute, SqlStr, Type};

use super::Statement;
use super::bulk::Bulk;

/// Statements that are committed together or not at all.
#[derive(Clone, Default)]
pub(crate) struct Write(pub(super) Steps);

#[derive(Clone, Default)]
pub(super) struct Steps {
    pub list: Vec<Step>,
    /// The cities that other nodes have to read again.
    pub stirred: Vec<CityId>,
}

#[derive(Clone)]
pub(super) enum Step {
    Statement(SqlStr, Values),
    Row(Bulk, Values),
}

#[derive(Default)]
pub(super) struct Values(pub AnyArguments);

impl Write {
    pub(super) fn of(statements: impl IntoIterator<Item = Statement>) -> Self {
        let mut write = Self::default();
        write.0.extend(statements);
        write
    }

    pub fn is_empty(&self) -> bool {
        self.0.list.is_empty()
    }

    pub fn append(&mut self, later: Self) {
        self.0.list.extend(later.0.list);
        self.0.stirred.extend(later.0.stirred);
    }

    /// Whether it is all rows, which are one city's own business.
    pub(super) fn is_routine(&self) -> bool {
        self.0.list.iter().all(|step| matches!(step, Step::Row(..)))
    }
}

impl Steps {
    pub fn push(&mut self, mut statement: Statement) {
        let values = statement.take_arguments().expect(ENCODES).unwrap_or_default();
        self.list.push(Step::Statement(statement.sql(), Values(values)));
    }

    pub fn extend(&mut self, statements: impl IntoIterator<Item = Statement>) {
        statements.into_iter().for_each(|statement| self.push(statement));
    }

    pub fn row(&mut self, bulk: Bulk, values: Values) {
        self.list.push(Step::Row(bulk, values));
    }

    pub fn stir(&mut self, city: &CityId) {
        if self.stirred.last() != Some(city) {
            self.stirred.push(city.clone());
        }
    }
}

const ENCODES: &str = "text and numbers always encode";

impl Values {
    pub fn of<'t>(first: impl Encode<'t, Any> + Type<Any>) -> Self {
        Self::default().and(first)
    }

    pub fn and<'t>(mut self, value: impl Encode<'t, Any> + Type<Any>) -> Self {
        self.0.add(value).expect(ENCODES);
        self
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn append(&mut self, more: &Self) {
        self.0.values.0.extend_from_slice(&more.0.values.0);
    }
}

impl Clone for Values {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.append(self);
        copy
    }
}
