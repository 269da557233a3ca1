//! One entry of a pasted list.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Listed {
    /// An address, with the name that stood beside it, which may be empty.
    Address { address: String, called: String },
    /// A name, which may be an account's.
    Name(String),
    /// Something that was meant as an address, but is not a valid one.
    Bad(String),
}
