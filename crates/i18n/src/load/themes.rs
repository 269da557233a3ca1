//! Finds a city's theme in a reader's language.
//!
//! A theme is a pack together with the packs that translate it. A city names one of these, and a reader names the pack
//! of their interface. The choice depends on nothing else, so it cannot tell one line of a city from another.

use std::collections::BTreeSet;
use std::sync::Arc;

use alibi_protocol::PackCard;

use super::library::{PackLibrary, primary};
use super::pack::{Pack, Packs};
use crate::StringTable;

impl PackLibrary {
    /// The table that tells a city's story to a reader. A theme that lacks their language is told in the city's.
    pub fn narration(&self, city: &str, reader: &str) -> Arc<StringTable> {
        self.translated(city, reader).unwrap_or_else(|| self.table_or_default(city))
    }

    /// The table for mail and push about a city. It is always in the reader's language, with the theme if it has that.
    pub fn in_language_of(&self, city: &str, reader: &str) -> Arc<StringTable> {
        self.translated(city, reader).unwrap_or_else(|| self.table_or_default(reader))
    }

    /// The tables whose command words a reader may type in a city, starting with their narration.
    pub fn command_tables(&self, city: &str, reader: &str) -> Vec<Arc<StringTable>> {
        let own = self.table_or_default(city);
        let packs = self.packs(false);
        let original = packs.get(&own.name).and_then(|pack| packs.get(&pack.theme)).map(|pack| pack.table.clone());
        let tables = [self.narration(city, reader), own].into_iter().chain(original);
        distinct(tables.chain([self.in_language_of(city, reader)]))
    }

    /// The tables in which bots listen to a speaker: theirs, the city's, and one for each language of the site.
    pub fn hearing_tables(&self, city: &str, speaker: &str) -> Vec<Arc<StringTable>> {
        let packs = self.packs(false);
        let languages = packs.iter().filter(|(_, pack)| pack.card.as_ref().is_some_and(|it| it.interface.is_some()));
        let others = languages.map(|(name, _)| self.in_language_of(city, name));
        distinct([self.in_language_of(city, speaker), self.table_or_default(city)].into_iter().chain(others))
    }

    /// One card for each listed theme, in the reader's language where the theme has it.
    pub fn themes(&self, reader: &str) -> Vec<PackCard> {
        let (cards, reader, packs) = (self.cards(), self.table_or_default(reader), self.packs(false));
        let offered = |pack: &Pack| version(&packs, pack, &reader).map_or(&pack.theme, |it| &it.table.name).clone();
        let mut themes = Vec::<PackCard>::new();
        for card in cards {
            // A translation is listed with its theme or not at all.
            let original = packs.get(&card.name).filter(|pack| pack.theme == card.name || card.interface.is_some());
            let Some(name) = original.map(offered) else { continue };
            if themes.iter().any(|theme| theme.name == name) {
                continue;
            }
            let others = packs.iter().filter(|&(other, pack)| *other != card.name && offered(pack) == name);
            let versions = [&card.name].into_iter().chain(others.map(|(other, _)| other)).cloned().collect();
            let translated = packs.get(&name).and_then(|pack| pack.card.clone());
            themes.push(PackCard { name, versions, ..translated.unwrap_or(card) });
        }
        themes
    }

    fn translated(&self, city: &str, reader: &str) -> Option<Arc<StringTable>> {
        let (city, reader, packs) = (self.table_or_default(city), self.table_or_default(reader), self.packs(false));
        version(&packs, packs.get(&city.name)?, &reader).map(|pack| pack.table.clone())
    }
}

/// The pack of `city`'s theme in the reader's language.
fn version<'a>(packs: &'a Packs, city: &Pack, reader: &StringTable) -> Option<&'a Pack> {
    let language = primary(&reader.language);
    let kin = packs.values().filter(|pack| pack.active && pack.theme == city.theme);
    kin.filter(|pack| primary(&pack.table.language) == language).min_by_key(|pack| {
        let StringTable { name, language, .. } = &*pack.table;
        let other_region = !language.eq_ignore_ascii_case(&reader.language);
        (other_region, *name != city.table.name, *name != reader.name, *name != city.theme)
    })
}

fn distinct(tables: impl Iterator<Item = Arc<StringTable>>) -> Vec<Arc<StringTable>> {
    let mut seen = BTreeSet::new();
    tables.filter(|table| seen.insert(table.name.clone())).collect()
}
