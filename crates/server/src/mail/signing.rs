//! Signatures, for links that must be ours and need no row.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ring::hmac;

use crate::store::Store;
use crate::{Hall, OpenError, secrets};

const SIGNATURE_CHARS: usize = 43;

pub(crate) struct Signer(hmac::Key);

impl Signer {
    pub async fn load(store: &Store) -> Result<Self, OpenError> {
        let secret = store.site_key("signing", secrets::token()).await.map_err(|_| OpenError::Unwritable)?;
        Ok(Self(hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes())))
    }
}

impl Hall {
    /// Safe in a path. A signature for one `purpose` is worthless for another.
    pub(crate) fn sign(&self, purpose: &str, text: &str) -> String {
        URL_SAFE_NO_PAD.encode(hmac::sign(&self.0.signer.0, format!("{purpose}\n{text}").as_bytes()))
    }

    pub(crate) fn is_signed(&self, purpose: &str, text: &str, signature: &str) -> bool {
        let verify =
            |tag: Vec<u8>| hmac::verify(&self.0.signer.0, format!("{purpose}\n{text}").as_bytes(), &tag).is_ok();
        URL_SAFE_NO_PAD.decode(signature).is_ok_and(verify)
    }

    /// `text` with its signature after it.
    pub(crate) fn signed_token(&self, purpose: &str, text: &str) -> String {
        format!("{text}{}", self.sign(purpose, text))
    }

    pub(crate) fn signed_text<'a>(&self, purpose: &str, token: &'a str) -> Option<&'a str> {
        let (text, signature) = token.split_at_checked(token.len().checked_sub(SIGNATURE_CHARS)?)?;
        self.is_signed(purpose, text, signature).then_some(text)
    }
}
