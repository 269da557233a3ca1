//! Reading a map of a scenario file.

use serde_json::Value as Json;

use super::values::{ErrorText, keyword};

/// A map whose keys are taken one by one, so that a stray one is noticed.
pub(super) struct MapReader(Vec<(String, Json)>);

impl MapReader {
    pub fn of(value: &Json) -> Result<Self, ErrorText> {
        let map = value.as_object().ok_or_else(|| format!("expected keys with values, found {value}"))?;
        Ok(Self(map.iter().map(|(key, value)| (keyword(key), value.clone())).collect()))
    }

    pub fn take(&mut self, key: &str) -> Option<Json> {
        self.0.iter().position(|(other, _)| other == key).map(|at| self.0.remove(at).1)
    }

    pub fn need(&mut self, key: &str) -> Result<Json, ErrorText> {
        self.take(key).ok_or_else(|| format!("`{key}` is missing"))
    }

    /// Takes a key, if it is there, and reads its value.
    pub fn read<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&Json) -> Result<T, ErrorText>,
    ) -> Result<Option<T>, ErrorText> {
        self.take(key).map(|value| read(&value).map_err(|error| format!("`{key}`: {error}"))).transpose()
    }

    pub fn rest(self) -> Vec<(String, Json)> {
        self.0
    }

    pub fn done(self) -> Result<(), ErrorText> {
        self.0.first().map_or(Ok(()), |(key, _)| Err(format!("`{key}` does not belong here")))
    }
}
