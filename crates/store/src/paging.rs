//! Asking for one page of a long list.

use std::collections::BTreeMap;

use crate::limits::{ROWS_EXPORTED, ROWS_PER_PAGE, SEARCH_WORDS};

/// Somebody, or some city, that a page can link to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Named {
    /// Empty when there is nothing to link to.
    pub id: String,
    pub name: String,
}

/// What a reader wants of a list. A filter or a sort that the list does not know is ignored.
#[derive(Clone, Debug, Default)]
pub struct ListQuery {
    pub search: String,
    pub filters: BTreeMap<String, String>,
    pub sort: String,
    pub descending: bool,
    /// Pages are counted from 1. One that is out of range gives the nearest.
    pub page: usize,
    /// Every row at once, for an export.
    pub whole: bool,
}

#[derive(Clone, Debug)]
pub struct Paged<T> {
    pub rows: Vec<T>,
    /// The rows on all pages.
    pub total: usize,
    pub page: usize,
    pub pages: usize,
    pub size: usize,
}

impl ListQuery {
    /// Returns the filter's value, which is empty if it is not set.
    pub fn filter(&self, name: &str) -> &str {
        self.filters.get(name).map_or("", String::as_str)
    }

    #[must_use]
    pub fn with(mut self, filter: &str, value: &str) -> Self {
        self.filters.insert(filter.to_owned(), value.to_owned());
        self
    }

    /// Whether each word that was typed is somewhere in `text`, in any case.
    pub fn finds(&self, text: &str) -> bool {
        let text = text.to_lowercase();
        self.search.split_whitespace().take(SEARCH_WORDS).all(|word| text.contains(&word.to_lowercase()))
    }

    /// Returns the wanted page of a list that is in memory.
    pub fn cut<T>(&self, rows: Vec<T>) -> Paged<T> {
        let mut paged = self.blank(rows.len());
        paged.rows = rows.into_iter().skip(paged.skipped()).take(paged.size).collect();
        paged
    }

    /// Returns the wanted page of `total` rows, without its rows.
    pub fn blank<T>(&self, total: usize) -> Paged<T> {
        let size = if self.whole { ROWS_EXPORTED } else { ROWS_PER_PAGE };
        let pages = total.div_ceil(size).max(1);
        let page = self.page.clamp(1, pages);
        Paged { rows: Vec::new(), total, page, pages, size }
    }
}

impl<T> Paged<T> {
    /// A short list, on one page.
    pub fn whole(rows: Vec<T>) -> Self {
        Self { total: rows.len(), page: 1, pages: 1, size: rows.len(), rows }
    }

    /// The rows on earlier pages.
    pub fn skipped(&self) -> usize {
        (self.page - 1) * self.size
    }

    pub fn map<U>(self, change: impl FnMut(T) -> U) -> Paged<U> {
        let Self { rows, total, page, pages, size } = self;
        Paged { rows: rows.into_iter().map(change).collect(), total, page, pages, size }
    }

    pub(crate) fn try_map<U, E>(self, change: impl FnMut(T) -> Result<U, E>) -> Result<Paged<U>, E> {
        let Self { rows, total, page, pages, size } = self;
        Ok(Paged { rows: rows.into_iter().map(change).collect::<Result<_, _>>()?, total, page, pages, size })
    }
}
