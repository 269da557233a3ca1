//! The key with which the site proves to a push service that a subscription is its own (RFC 8292).

use std::collections::HashMap;
use std::sync::Mutex;

use alibi_protocol::{HOUR, Millis, SECOND};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};
use serde_json::json;
use url::Url;

use crate::sync::lock;

/// This is half of the most that services accept, which leaves room for a wrong clock.
const TOKEN_LASTS: Millis = 12 * HOUR;
/// Apple asks for no more than one new token an hour.
const TOKEN_REUSED: Millis = 6 * HOUR;
/// The contact of a site with no public name. Apple refuses one at `localhost`.
const NO_CONTACT: &str = "mailto:nobody@example.org";

pub(super) struct Vapid {
    key: EcdsaKeyPair,
    /// For each service, its header and when that was made.
    headers: Mutex<HashMap<String, (String, Millis)>>,
}

impl Vapid {
    /// A new private key, as text.
    pub fn generate() -> Option<String> {
        EcdsaKeyPair::generate_pkcs8(&ES256, &SystemRandom::new()).ok().map(|key| URL_SAFE_NO_PAD.encode(key))
    }

    pub fn read(key: &str) -> Option<Self> {
        let key = EcdsaKeyPair::from_pkcs8(&ES256, &URL_SAFE_NO_PAD.decode(key).ok()?, &SystemRandom::new()).ok()?;
        Some(Self { key, headers: Mutex::default() })
    }

    pub fn public_key(&self) -> String {
        URL_SAFE_NO_PAD.encode(self.key.public_key())
    }

    /// The `Authorization` header. `site` is where the service can find who runs this server.
    pub fn authorization(&self, endpoint: &Url, site: &str, now: Millis) -> Option<String> {
        let audience = endpoint.origin().ascii_serialization();
        let mut headers = lock(&self.headers);
        headers.retain(|_, (_, made)| (now - *made).abs() < TOKEN_REUSED);
        if let Some((header, _)) = headers.get(&audience) {
            return Some(header.clone());
        }
        let header = self.sign(&audience, site, now)?;
        headers.insert(audience, (header.clone(), now));
        Some(header)
    }

    fn sign(&self, audience: &str, site: &str, now: Millis) -> Option<String> {
        let contact = contact(site).unwrap_or_else(|| NO_CONTACT.to_owned());
        let claims = json!({ "aud": audience, "exp": (now + TOKEN_LASTS) / SECOND, "sub": contact });
        let parts = [json!({ "typ": "JWT", "alg": "ES256" }), claims];
        let signed = parts.map(|part| URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
        let signature = URL_SAFE_NO_PAD.encode(self.key.sign(&SystemRandom::new(), signed.as_bytes()).ok()?);
        Some(format!("vapid t={signed}.{signature}, k={}", self.public_key()))
    }
}

/// Returns the site's address as a contact, which has to be an `https:` or a `mailto:` address.
fn contact(site: &str) -> Option<String> {
    let site = Url::parse(site).ok()?;
    let domain = site.domain().filter(|domain| domain.contains('.') && !domain.ends_with(".localhost"))?;
    Some(if site.scheme() == "https" { site.origin().ascii_serialization() } else { format!("https://{domain}") })
}
