//! A mail address that has been checked.

/// It is in lower case and plain ASCII, so that it has one spelling and is safe in a header.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address(String);

impl Address {
    /// Wraps an address that has been checked before, such as one from the database or from a signed link.
    pub fn known(address: String) -> Self {
        Self(address)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
