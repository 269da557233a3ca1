//! Random ids and tokens, and one-way digests.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

const ID_CHARS: usize = 16;
const ID_ALPHABET: &[u8] = b"abcdefghijkmnpqrstuvwxyz23456789";

/// `rand`'s thread generator is a ChaCha stream seeded by the system, so these cannot be guessed.
pub fn draw(alphabet: &[u8], length: usize) -> String {
    (0..length).map(|_| char::from(alphabet[rand::random_range(..alphabet.len())])).collect()
}

/// Returns a new id for a person or a city. It has 80 random bits, and is safe in a URL.
pub fn id() -> String {
    draw(ID_ALPHABET, ID_CHARS)
}

pub fn is_id(text: &str) -> bool {
    text.len() == ID_CHARS && text.bytes().all(|byte| ID_ALPHABET.contains(&byte))
}

pub fn token() -> String {
    URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>())
}

pub fn digest(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(Sha256::digest(text))
}
