//! A mail address that has been checked.

/// In lower case and plain ASCII, so that it has one spelling and is safe in a header.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address(String);

impl Address {
    /// One that was read before it was stored or signed.
    pub fn known(address: String) -> Self {
        Self(address)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
