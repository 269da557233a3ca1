//! A letter in its pack's words, as text and as HTML.

use alibi_i18n::Translator;
use alibi_protocol::Message;
use minijinja::value::Serde;
use minijinja::{Environment, Value};
use serde::Serialize;

use super::Letter;
use crate::{Hall, typed};

#[derive(Serialize)]
pub(super) struct Print {
    language: String,
    site: String,
    pub subject: String,
    lines: Vec<String>,
    button: Option<Link>,
    notes: Vec<String>,
    pub unsubscribe: Option<Link>,
}

#[derive(Serialize)]
pub(super) struct Link {
    label: String,
    pub url: String,
}

impl Hall {
    pub(super) fn print(&self, letter: &Letter, address: &str) -> Print {
        let table = self.0.config.library.table_or_default(&letter.pack);
        let say = |message: &Message| Translator::plain(&table).say(message).to_string();
        let stop = Message::new(&format!("ui.mail.stop.{}", letter.mailing.as_str()));
        Print {
            language: table.language.clone(),
            site: say(&Message::new("ui.site.name")),
            // A pack's line may hold a line break, which a header must not.
            subject: typed::tidy(&say(&letter.subject)),
            lines: letter.lines.iter().map(say).collect(),
            button: letter.button.as_ref().map(|(label, path)| Link { label: say(label), url: self.link(path) }),
            notes: letter.notes.iter().map(say).collect(),
            unsubscribe: self.unsubscribe_link(address, letter.mailing).map(|url| Link { label: say(&stop), url }),
        }
    }
}

impl Print {
    pub fn text(&self) -> String {
        let spelt_out = |link: &Link| format!("{}:\n{}", link.label, link.url);
        let mut paragraphs = self.lines.clone();
        paragraphs.extend(self.button.as_ref().map(spelt_out));
        paragraphs.extend(self.notes.iter().cloned());
        paragraphs.extend(self.unsubscribe.as_ref().map(spelt_out));
        paragraphs.join("\n\n") + "\n"
    }

    /// The template's name is what turns escaping on.
    pub fn html(&self) -> Result<String, minijinja::Error> {
        Environment::new().render_named_str("letter.html", include_str!("letter.html"), Value::from(Serde(self)))
    }
}
