//! Reading the outbox straight from the database.

use alibi_protocol::Message;
use serde::Deserialize;

use crate::support::*;

/// A letter in English, whatever its pack.
#[derive(Clone, Debug, PartialEq)]
pub struct Posted {
    pub to: String,
    pub pack: String,
    pub subject: String,
    pub text: String,
    /// Where its button leads.
    pub path: String,
}

impl Posted {
    pub fn token(&self) -> &str {
        self.path.rsplit('/').next().unwrap()
    }
}

#[derive(Deserialize)]
struct Stored {
    pack: String,
    subject: Message,
    lines: Vec<Message>,
    button: Option<(Message, String)>,
    notes: Vec<Message>,
}

impl Site {
    /// As if the account had confirmed it.
    pub async fn give_address(&self, name: &str, address: &str) {
        let found =
            self.sql(&format!("UPDATE people SET address = '{address}' WHERE name = '{name}' RETURNING id")).await;
        assert_eq!(found.len(), 1, "people called {name}");
    }

    /// Those that are queued, oldest first.
    pub async fn letters(&self) -> Vec<Posted> {
        let written = if self.on_postgres() { "xmin::text::bigint, cmin::text::bigint" } else { "rowid" };
        let rows = format!("SELECT address || ' ' || letter FROM outbox WHERE state = 'queued' ORDER BY {written}");
        let rows = self.sql(&rows).await;
        let read = |row: &String| {
            let (to, letter) = row.split_once(' ').unwrap();
            let Stored { pack, subject, lines, button, notes } = serde_json::from_str(letter).unwrap();
            let (label, path) = button.unzip();
            let text = lines.iter().chain(&label).chain(&notes).map(say).collect::<Vec<_>>().join("\n");
            Posted { to: to.to_owned(), pack, subject: say(&subject), text, path: path.unwrap_or_default() }
        };
        rows.iter().map(read).collect()
    }

    pub async fn last_letter(&self, to: &str) -> Posted {
        self.letters().await.into_iter().rfind(|letter| letter.to == to).unwrap()
    }
}
