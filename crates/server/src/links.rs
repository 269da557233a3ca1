//! The site's own addresses, and signatures for links that need no row in the database.

use alibi_protocol::CityId;
use alibi_store::{OpenError, Store, tokens};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ring::hmac;

const SIGNATURE_CHARS: usize = 43;

pub struct Links {
    public_url: String,
    key: hmac::Key,
}

impl Links {
    pub(crate) async fn load(store: &Store, public_url: String) -> Result<Self, OpenError> {
        let secret = store.site_key("signing", tokens::token()).await.map_err(|_| OpenError::Unwritable)?;
        Ok(Self { public_url, key: hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes()) })
    }

    pub(crate) fn public_url(&self) -> &str {
        &self.public_url
    }

    /// Returns the full address of one of the site's pages. It never depends on a request's Host header.
    pub fn to(&self, path: &str) -> String {
        format!("{}{path}", self.public_url.trim_end_matches('/'))
    }

    pub fn to_city(&self, id: &CityId) -> String {
        self.to(&format!("/c/{id}"))
    }

    /// Returns a signature that is safe in a path. A signature for one `purpose` is worthless for another.
    pub(crate) fn sign(&self, purpose: &str, text: &str) -> String {
        URL_SAFE_NO_PAD.encode(hmac::sign(&self.key, format!("{purpose}\n{text}").as_bytes()))
    }

    pub(crate) fn is_signed(&self, purpose: &str, text: &str, signature: &str) -> bool {
        let verify = |tag: Vec<u8>| hmac::verify(&self.key, format!("{purpose}\n{text}").as_bytes(), &tag).is_ok();
        URL_SAFE_NO_PAD.decode(signature).is_ok_and(verify)
    }

    /// Returns `text` with its signature after it.
    pub(crate) fn signed_token(&self, purpose: &str, text: &str) -> String {
        format!("{text}{}", self.sign(purpose, text))
    }

    /// Returns the text of a [`Self::signed_token`], if its signature is valid.
    pub(crate) fn signed_text<'a>(&self, purpose: &str, token: &'a str) -> Option<&'a str> {
        let (text, signature) = token.split_at_checked(token.len().checked_sub(SIGNATURE_CHARS)?)?;
        self.is_signed(purpose, text, signature).then_some(text)
    }
}
