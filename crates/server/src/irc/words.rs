//! Sentences in a city's pack, with IRC's bold for names and roles.

use std::sync::Arc;

use alibi_i18n::{PackLibrary, RichText, StringTable, Translator, commands};
use alibi_irc::text::{BOLD, plain};
use alibi_protocol::{Arg, CustomRole, Message};

use crate::games::irc::IrcView;

pub(super) struct Words {
    pub table: Arc<StringTable>,
    /// Under TWGbot's keys.
    twg: Arc<StringTable>,
    names: Vec<String>,
    custom: Vec<CustomRole>,
}

impl Words {
    pub fn of_pack(library: &PackLibrary, pack: &str) -> Self {
        let (table, twg) = (library.table_or_default(pack), library.twg_table(pack));
        Self { table, twg, names: Vec::new(), custom: Vec::new() }
    }

    pub fn of_city(library: &PackLibrary, view: &IrcView) -> Self {
        let custom = view.game.as_ref().map(|game| game.rulebook.custom_roles()).unwrap_or_default();
        Self { names: view.names.clone(), custom, ..Self::of_pack(library, &view.pack) }
    }

    pub fn translator(&self) -> Translator<'_> {
        Translator { names: &self.names, custom: &self.custom, ..Translator::plain(&self.table) }
    }

    pub fn say(&self, message: &Message) -> String {
        styled(&self.translator().say(message))
    }

    pub fn line(&self, key: &str) -> String {
        self.say(&Message::new(key))
    }

    pub fn has_twg(&self, key: &str) -> bool {
        self.twg.get(key).is_some()
    }

    /// The line under TWGbot's `key`, with the values of `message`, if the pack has it.
    pub fn twg(&self, key: &str, message: &Message) -> Option<String> {
        let translator = Translator { names: &self.names, ..Translator::plain(&self.twg) };
        // That table has no words to join a list with.
        let joined = |(name, value): &(String, Arg)| match value {
            Arg::Seats(seats) => (name.clone(), Arg::Text(self.translator().list(seats).to_string())),
            other => (name.clone(), other.clone()),
        };
        let message = Message { key: key.to_owned(), args: message.args.iter().map(joined).collect() };
        self.has_twg(key).then(|| styled(&translator.say_with_seed(&message, rand::random())))
    }

    /// That line, or else `message` itself. Our lines for this use TWGbot's names for their variables.
    pub fn twg_or(&self, key: &str, message: &Message) -> String {
        self.twg(key, message).unwrap_or_else(|| self.say(message))
    }

    /// How a command is typed, such as `!vote`.
    pub fn command(&self, id: &str) -> String {
        commands::spelt(&self.table, id)
    }

    /// A message in which each of these commands is a variable, under its id.
    pub fn with_commands(&self, key: &str, ids: &[&str]) -> Message {
        ids.iter().fold(Message::new(key), |message, id| message.with(id, self.command(id)))
    }
}

pub(super) fn styled(text: &RichText) -> String {
    let span = |span: &alibi_i18n::Span| match span.strong {
        true => format!("{BOLD}{}{BOLD}", plain(&span.text)),
        false => plain(&span.text),
    };
    text.spans.iter().map(span).collect()
}
