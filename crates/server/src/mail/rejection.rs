//! Why a mail server did not take a mail, and whether to try again.
//!
//! Servers give a permanent code for a spent quota or a refused login too. Those end, or the operator fixes them, so a
//! refusal is final only if it is about the recipient or about this one mail.

use std::error::Error as _;

use alibi_store::tidy;
use lettre::transport::smtp::Error;

const CAUSE_CHARS: usize = 300;
/// Reply codes that ask for a login or for encryption.
const LOGIN_CODES: [u16; 4] = [530, 534, 535, 538];
/// Many servers put off their objections to a sender until the recipient is named, and give no enhanced code.
const ABOUT_THE_SENDER: [&str; 5] = ["relay", "sender", "authenticat", "quota", "limit"];

/// What the server was answering.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SmtpStage {
    /// Anything up to and including `MAIL FROM`, which is the same for every mail.
    Sender,
    Recipient,
    Content,
}

pub(super) enum SendError {
    Temporary(String),
    Final(String),
}

impl SendError {
    pub fn of(stage: SmtpStage, error: &Error) -> Self {
        let cause = without_links(&error.to_string());
        let text = error.source().map(ToString::to_string).unwrap_or_default().to_lowercase();
        let wants_login = error.status().is_some_and(|code| LOGIN_CODES.contains(&code.into()));
        match error.is_permanent() && !wants_login && is_about_this_mail(stage, &text) {
            true => Self::Final(cause),
            false => Self::Temporary(cause),
        }
    }
}

fn is_about_this_mail(stage: SmtpStage, text: &str) -> bool {
    match (stage, enhanced_code(text)) {
        (SmtpStage::Sender, _) => false,
        // These codes are about the sender's address.
        (_, Some((1, 7 | 8))) => false,
        // The recipient's address, a closed mailbox, too large a mail, no route to the domain, or the content.
        (_, Some((1 | 6, _) | (2, 1) | (3, 4) | (4, 1 | 4))) => true,
        (SmtpStage::Recipient, Some((7, _) | (4, 5))) => false,
        (SmtpStage::Recipient, _) => !ABOUT_THE_SENDER.iter().any(|word| text.contains(word)),
        // Offering a spam filter the same mail for days would harm the site's reputation.
        (SmtpStage::Content, _) => text.contains("spam"),
    }
}

/// The subject and the detail of a code such as `5.4.5` (RFC 3463).
fn enhanced_code(text: &str) -> Option<(u16, u16)> {
    let (subject, detail) = text.split_whitespace().next()?.strip_prefix("5.")?.split_once('.')?;
    subject.parse().ok().zip(detail.parse().ok())
}

/// A spam filter may quote the link that it dislikes, and the cause is shown to others and logged.
fn without_links(cause: &str) -> String {
    let tidy = tidy(cause);
    let words = tidy.split(' ').map(|word| if word.contains('/') { "…" } else { word });
    words.collect::<Vec<_>>().join(" ").chars().take(CAUSE_CHARS).collect()
}
