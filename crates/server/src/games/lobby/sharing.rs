//! A set-up, or any part of one, as the code in a link. The code holds all of it, so nothing is stored.

use std::io::{Read, Write};

use alibi_protocol::limits::{LINK_CHARS, SETUP_BYTES};
use alibi_protocol::{Message, Problem};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::Outcome;

/// Links are kept for years, so another encoding needs another mark.
const FORMAT: char = '1';

/// Letters, digits, `-` and `_`, which fit in a path. The page `/setup/{code}` opens that of a `Setup`.
pub fn encode<T: Serialize>(value: &T) -> Outcome<String> {
    let code = || {
        let json = serde_json::to_vec(value).ok().filter(|json| json.len() <= SETUP_BYTES)?;
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
        packer.write_all(&json).ok()?;
        let code = format!("{FORMAT}{}", URL_SAFE_NO_PAD.encode(packer.finish().ok()?));
        (code.len() <= LINK_CHARS).then_some(code)
    };
    code().ok_or_else(|| Message::new("problem.setup_link_too_long").with("most", LINK_CHARS).into())
}

/// Anybody can make a code, so the caller must still check what it holds.
pub fn decode<T: DeserializeOwned>(code: &str) -> Outcome<T> {
    let value = || {
        let packed = code.strip_prefix(FORMAT).filter(|_| code.len() <= LINK_CHARS)?;
        let (packed, mut json) = (URL_SAFE_NO_PAD.decode(packed).ok()?, Vec::new());
        ZlibDecoder::new(packed.as_slice()).take(SETUP_BYTES as u64 + 1).read_to_end(&mut json).ok()?;
        serde_json::from_slice(&json).ok().filter(|_| json.len() <= SETUP_BYTES)
    };
    value().ok_or_else(|| Problem::not_found("problem.bad_setup_link"))
}
