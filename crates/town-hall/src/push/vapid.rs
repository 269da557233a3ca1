//! The key with which the site proves to a push service that a subscription is its own (RFC 8292).

use alibi_view::Millis;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};
use serde_json::json;
use url::Url;

use crate::time::{HOUR, SECOND};

/// Half of the most that services accept, which leaves room for a wrong clock.
const TOKEN_LASTS: Millis = 12 * HOUR;

pub(super) struct Vapid(EcdsaKeyPair);

impl Vapid {
    /// A new private key, as text.
    pub fn draw() -> Option<String> {
        EcdsaKeyPair::generate_pkcs8(&ES256, &SystemRandom::new()).ok().map(|key| URL_SAFE_NO_PAD.encode(key))
    }

    pub fn read(key: &str) -> Option<Self> {
        EcdsaKeyPair::from_pkcs8(&ES256, &URL_SAFE_NO_PAD.decode(key).ok()?, &SystemRandom::new()).ok().map(Self)
    }

    pub fn public_key(&self) -> String {
        URL_SAFE_NO_PAD.encode(self.0.public_key())
    }

    /// The `Authorization` header. `site` is where the service can find who runs this server.
    pub fn authorization(&self, endpoint: &Url, site: &str, now: Millis) -> Option<String> {
        let audience = endpoint.origin().ascii_serialization();
        let claims = json!({ "aud": audience, "exp": (now + TOKEN_LASTS) / SECOND, "sub": site });
        let parts = [json!({ "typ": "JWT", "alg": "ES256" }), claims];
        let signed = parts.map(|part| URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
        let signature = URL_SAFE_NO_PAD.encode(self.0.sign(&SystemRandom::new(), signed.as_bytes()).ok()?);
        Some(format!("vapid t={signed}.{signature}, k={}", self.public_key()))
    }
}
