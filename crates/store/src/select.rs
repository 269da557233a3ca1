//! One page of a list. The SQL is put together from constants alone, and what a reader typed is always bound.

use std::collections::BTreeSet;

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Arguments, AssertSqlSafe, FromRow, query_as_with, query_scalar_with};

use crate::db::{StoreError, containing};
use crate::handle::Store;
use crate::limits::{ADMIN_SEARCH_CHARS, SEARCH_WORDS};
use crate::paging::{ListQuery, Paged};
use crate::text::tidy;

#[derive(Clone)]
pub(crate) enum BoundValue {
    Text(String),
    Number(i64),
}

impl From<&str> for BoundValue {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<i64> for BoundValue {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

/// Builds the query for a list that can be searched, filtered and sorted.
pub(crate) struct Select {
    columns: &'static str,
    from: &'static str,
    conditions: Vec<String>,
    values: Vec<BoundValue>,
}

impl Select {
    pub fn new(columns: &'static str, from: &'static str) -> Self {
        Self { columns, from, conditions: Vec::new(), values: Vec::new() }
    }

    /// Binds `$1`, and then `$2`, which `from` or a condition must use. Call it before adding any condition.
    pub fn given(mut self, value: impl Into<BoundValue>) -> Self {
        self.values.push(value.into());
        self
    }

    /// `condition` has a `?` for the filter's value, and counts only when that is set.
    pub fn filter(mut self, list_query: &ListQuery, name: &str, condition: &'static str) -> Self {
        let value = list_query.filter(name);
        if !value.is_empty() {
            let placeholder = self.bind(value.into());
            self.conditions.push(format!("({})", condition.replace('?', &placeholder)));
        }
        self
    }

    /// `condition` has a `?` for each value.
    pub fn when<const N: usize>(mut self, wanted: bool, condition: &'static str, values: [BoundValue; N]) -> Self {
        if wanted {
            let numbered = |sql: String, value| sql.replacen('?', &self.bind(value), 1);
            let condition = values.into_iter().fold(condition.to_owned(), numbered);
            self.conditions.push(format!("({condition})"));
        }
        self
    }

    /// Each word that was typed must be somewhere in one of `columns`, in any case.
    pub fn search(mut self, columns: &[&'static str], list_query: &ListQuery) -> Self {
        let typed = tidy(&list_query.search.chars().take(ADMIN_SEARCH_CHARS).collect::<String>());
        for word in typed.split_whitespace().take(SEARCH_WORDS) {
            let mut tests = Vec::new();
            for spelling in spellings(word) {
                let pattern = self.bind(BoundValue::Text(containing(&spelling)));
                tests.extend(columns.iter().map(|column| format!("LOWER({column}) LIKE {pattern} ESCAPE '!'")));
            }
            self.conditions.push(format!("({})", tests.join(" OR ")));
        }
        self
    }

    /// `sorts` has the column for each name that a reader may sort by. `otherwise` must leave no ties.
    pub async fn page<Row>(
        self,
        store: &Store,
        list_query: &ListQuery,
        sorts: &[(&str, &'static str)],
        otherwise: &'static str,
    ) -> Result<Paged<Row>, StoreError>
    where
        Row: for<'row> FromRow<'row, AnyRow> + Send + Unpin,
    {
        let Self { columns, from, .. } = self;
        let filter = match self.conditions.is_empty() {
            true => String::new(),
            false => format!("WHERE {}", self.conditions.join(" AND ")),
        };
        let count = AssertSqlSafe(format!("SELECT COUNT(*) FROM {from} {filter}"));
        let total: i64 = query_scalar_with(count, self.arguments()?).fetch_one(&store.readers).await?;
        let mut paged = list_query.blank(total.try_into().unwrap_or(0));
        if total == 0 {
            return Ok(paged);
        }
        let order = match sorts.iter().find(|(name, _)| *name == list_query.sort) {
            Some((_, column)) if list_query.descending => format!("{column} DESC, {otherwise}"),
            Some((_, column)) => format!("{column}, {otherwise}"),
            None => otherwise.to_owned(),
        };
        let (size, skipped) = (paged.size, paged.skipped());
        let rows = format!("SELECT {columns} FROM {from} {filter} ORDER BY {order} LIMIT {size} OFFSET {skipped}");
        paged.rows = query_as_with(AssertSqlSafe(rows), self.arguments()?).fetch_all(&store.readers).await?;
        Ok(paged)
    }

    /// Adds a value, and returns its placeholder.
    fn bind(&mut self, value: BoundValue) -> String {
        self.values.push(value);
        format!("${}", self.values.len())
    }

    fn arguments(&self) -> sqlx::Result<AnyArguments> {
        let mut arguments = AnyArguments::default();
        for value in self.values.iter().cloned() {
            match value {
                BoundValue::Text(text) => Arguments::add(&mut arguments, text),
                BoundValue::Number(number) => Arguments::add(&mut arguments, number),
            }
            .map_err(sqlx::Error::Encode)?;
        }
        Ok(arguments)
    }
}

/// SQLite lowers only ASCII, so other letters are tried as typed, small, capital and with a capital first.
fn spellings(word: &str) -> BTreeSet<String> {
    let small = word.to_lowercase();
    let titled = small.chars().take(1).flat_map(char::to_uppercase).chain(small.chars().skip(1)).collect();
    [word.to_owned(), word.to_uppercase(), titled, small].iter().map(|word| word.to_ascii_lowercase()).collect()
}
