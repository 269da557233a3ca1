//! Argon2id, kept off the threads that run games.

use alibi_protocol::{Message, Problem, limits::PASSWORD_CHARS};
use unicode_normalization::UnicodeNormalization;

use super::hashing;
use crate::Outcome;
use crate::workshop::Workshop;

/// Each takes a core and 19 MiB.
const AT_ONCE: usize = 2;
const WAITING: usize = 200;

pub(crate) struct Passwords(Workshop);

impl Default for Passwords {
    fn default() -> Self {
        Self(Workshop::new(AT_ONCE, WAITING))
    }
}

impl Passwords {
    pub fn check(password: &str) -> Outcome<()> {
        let (least, most) = PASSWORD_CHARS.into_inner();
        let message = match password.chars().count() {
            length if length < least => Message::new("problem.password_too_short").with("least", least),
            length if length > most => Message::new("problem.password_too_long").with("most", most),
            _ => return Ok(()),
        };
        Err(Problem::at("password", message))
    }

    pub async fn hash(&self, password: &str) -> Outcome<String> {
        self.work(password, hashing::hash).await
    }

    pub async fn verify(&self, password: &str, hash: String) -> Outcome<bool> {
        self.work(password, move |password| hashing::verify(password, &hash)).await
    }

    async fn work<T: Send + 'static>(
        &self,
        password: &str,
        task: impl FnOnce(&[u8]) -> Option<T> + Send + 'static,
    ) -> Outcome<T> {
        // Keyboards differ in how they compose an accent.
        let password: String = password.nfkc().collect();
        self.0.run(move || task(password.as_bytes())).await?.ok_or_else(|| {
            tracing::error!("cannot hash a password, or read a stored hash");
            Message::new("problem.server_fault").into()
        })
    }
}
