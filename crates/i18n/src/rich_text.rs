//! A finished sentence.

use std::fmt;

/// Plain text, never markup, with the residents, roles and teams in it marked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RichText {
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub strong: bool,
}

impl RichText {
    pub(crate) fn plain(text: impl Into<String>) -> Self {
        Self { spans: vec![Span { text: text.into(), strong: false }] }
    }

    pub(crate) fn strong(text: impl Into<String>) -> Self {
        Self { spans: vec![Span { text: text.into(), strong: true }] }
    }

    pub(crate) fn append(&mut self, more: Self) {
        for span in more.spans {
            match self.spans.last_mut() {
                Some(last) if last.strong == span.strong => last.text.push_str(&span.text),
                _ => self.spans.push(span),
            }
        }
    }
}

impl fmt::Display for RichText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spans.iter().try_for_each(|span| f.write_str(&span.text))
    }
}
