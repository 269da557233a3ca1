//! One entry of a pasted list.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Listed {
    /// With the name that stood beside it, which may be empty.
    Address { address: String, called: String },
    /// Perhaps an account's.
    Name(String),
    /// It was meant as an address, and is none.
    Bad(String),
}
