//! Why a request failed.

use serde::{Deserialize, Serialize};

use crate::{Arg, Message};

/// The error of every server function.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub kind: ProblemKind,
    pub message: Message,
    /// The form field that it concerns, if any.
    pub field: Option<String>,
}

/// The failures that code tells apart, or that have an HTTP status of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProblemKind {
    /// The rules or the input do not allow it, and the message says why.
    Refused,
    SignInFirst,
    SignedOut,
    PrivateCity,
    Unreadable,
    ForeignOrigin,
    NotAllowed,
    Impersonating,
    ReplayIsPrivate,
    /// Anything else that an address names. The message says what.
    NotFound,
    NoSuchCity,
    NoSuchReplay,
    TooLarge,
    TooManyRequests,
    ServerFault,
    CityDamaged,
    /// Another request changed the same rows first.
    Conflict,
    NotSaved,
    DiskFull,
    /// It may or may not have been saved.
    Unconfirmed,
    NotRead,
    CityBusy,
    ServerBusy,
    Closing,
}

impl ProblemKind {
    pub const fn status(self) -> u16 {
        use ProblemKind::*;
        match self {
            Unreadable => 400,
            ForeignOrigin | NotAllowed | Impersonating | ReplayIsPrivate => 403,
            NotFound | NoSuchCity | NoSuchReplay => 404,
            TooLarge => 413,
            Refused | SignInFirst | SignedOut | PrivateCity => 422,
            TooManyRequests => 429,
            ServerFault | CityDamaged => 500,
            Conflict | NotSaved | DiskFull | Unconfirmed | NotRead | CityBusy | ServerBusy | Closing => 503,
        }
    }

    /// Its usual sentence in the language packs.
    const fn key(self) -> &'static str {
        use ProblemKind::*;
        match self {
            SignInFirst => "problem.sign_in_first",
            SignedOut => "problem.signed_out",
            PrivateCity => "problem.private_city",
            Unreadable => "problem.unreadable",
            ForeignOrigin => "problem.foreign_origin",
            Refused | NotAllowed => "problem.not_allowed",
            Impersonating => "problem.impersonating",
            ReplayIsPrivate => "problem.replay_is_private",
            NotFound => "problem.already_gone",
            NoSuchCity => "problem.no_such_city",
            NoSuchReplay => "problem.no_such_replay",
            TooLarge => "problem.too_large",
            TooManyRequests => "problem.too_many_requests",
            ServerFault => "problem.server_fault",
            CityDamaged => "problem.city_damaged",
            Conflict | NotSaved => "problem.not_saved",
            DiskFull => "problem.disk_full",
            Unconfirmed => "problem.unconfirmed",
            NotRead => "problem.not_read",
            CityBusy => "problem.city_busy",
            ServerBusy => "problem.server_busy",
            Closing => "problem.closing",
        }
    }

    // Inlined, so that the wasm holds only the keys that it uses.
    #[inline]
    pub fn message(self) -> Message {
        Message::new(self.key())
    }
}

impl Problem {
    /// A refusal of what was typed into `field`.
    pub fn at(field: &str, message: Message) -> Self {
        Self { kind: ProblemKind::Refused, message, field: Some(field.to_owned()) }
    }

    /// Gives a variable of its message a value.
    #[must_use]
    pub fn with(self, name: &str, value: impl Into<Arg>) -> Self {
        Self { message: self.message.with(name, value), ..self }
    }

    pub fn not_found(key: &str) -> Self {
        Self { kind: ProblemKind::NotFound, message: Message::new(key), field: None }
    }
}

impl From<ProblemKind> for Problem {
    fn from(kind: ProblemKind) -> Self {
        Self { kind, message: kind.message(), field: None }
    }
}

impl<M: Into<Message>> From<M> for Problem {
    fn from(message: M) -> Self {
        Self { kind: ProblemKind::Refused, message: message.into(), field: None }
    }
}
