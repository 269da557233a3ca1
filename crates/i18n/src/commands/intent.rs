//! What a bot understands of a person's chat line: a role claimed, and who is blamed or cleared.

use std::{cmp::Reverse, ops::Range};

use alibi_protocol::{CustomRole, Faction, RoleId, Seat};

use super::words::words;
use crate::StringTable;

/// Words that may stand between "I am" and a role, as in "I am really just the Doctor".
const FILLERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChatIntent {
    Claim(RoleId),
    /// `checked` when the speaker gives it as a result.
    Verdict {
        about: Seat,
        team: Faction,
        checked: bool,
    },
    /// Named, with nothing said for or against them.
    Mention(Seat),
}

/// The words of a clause. Those that have been understood are blanked, so that none counts twice.
struct Clause<'a> {
    words: Vec<String>,
    pack: &'a StringTable,
}

impl Clause<'_> {
    fn find(&self, phrase: &str) -> Option<Range<usize>> {
        let phrase = Some(words(phrase)).filter(|phrase| !phrase.is_empty())?;
        self.words.windows(phrase.len()).position(|run| run == phrase).map(|at| at..at + phrase.len())
    }

    fn cue(&self, key: &str) -> Option<Range<usize>> {
        self.pack.variants(key, None).iter().find_map(|phrase| self.find(phrase))
    }

    fn has(&self, keys: &[&str]) -> bool {
        keys.iter().any(|key| self.cue(key).is_some())
    }

    fn blank(&mut self, run: Range<usize>) {
        self.words[run].iter_mut().for_each(String::clear);
    }

    /// The longest first, so that "Basil 2" is not taken for Basil.
    fn take_names(&mut self, names: &[String]) -> Vec<Seat> {
        let mut seats: Vec<Seat> = Seat::all(names.len()).collect();
        seats.sort_by_key(|seat| Reverse(names[seat.index()].len()));
        seats.retain(|seat| self.find(&names[seat.index()]).map(|run| self.blank(run)).is_some());
        seats.sort();
        seats
    }

    /// The longest name counts, so that a Wolf Cub is not taken for a Wolf.
    fn take_claim(&mut self, roles: &[RoleId], custom: &[CustomRole]) -> Option<RoleId> {
        let me = self.cue("bot.hear.me")?;
        let denial = self.cue("bot.hear.not").map(|run| run.start);
        let claims = roles.iter().filter_map(|&role| {
            let run = match custom.iter().find(|own| own.id == role) {
                Some(own) => self.find(&own.name)?,
                None => self.cue(&format!("role.{role}.name"))?,
            };
            let between = self.words.get(me.end..run.start)?;
            let denied = denial.is_some_and(|at| at < run.start);
            (between.len() <= FILLERS && !between.contains(&String::new()) && !denied).then_some((role, run))
        });
        let (role, run) = claims.min_by_key(|(_, run)| (run.start, Reverse(run.end)))?;
        self.blank(me.start..run.end);
        Some(role)
    }

    fn verdict(&self) -> Option<Faction> {
        let blames = self.has(&["bot.hear.guilty", "command.vote", "team.mafia.name", "role.mafia.name"]);
        let clears = self.has(&["bot.hear.innocent", "team.town.name", "role.citizen.name"]);
        (blames != clears).then(|| if blames != self.has(&["bot.hear.not"]) { Faction::MAFIA } else { Faction::TOWN })
    }
}

/// The pack that knows most of a line's words, or the first of those that know equally many.
pub fn likeliest_language<'a>(line: &str, packs: &[&'a StringTable]) -> Option<&'a StringTable> {
    let typed = words(line);
    let unknown = |pack: &&StringTable| {
        let mut clause = Clause { words: typed.clone(), pack };
        let names = pack.under("role.").chain(pack.under("team.")).filter(|(key, _)| key.ends_with(".name"));
        let cues = pack.under("bot.hear.").chain(names).flat_map(|(_, phrases)| phrases);
        for phrase in cues.chain(pack.variants("command.vote", None)) {
            if let Some(run) = clause.find(phrase) {
                clause.blank(run);
            }
        }
        clause.words.iter().filter(|word| !word.is_empty()).count()
    };
    packs.iter().copied().min_by_key(unknown)
}

/// Leaves out whatever is unclear. `roles` are those of the city, of which `custom` names some.
pub fn intents(
    line: &str,
    pack: &StringTable,
    names: &[String],
    roles: &[RoleId],
    custom: &[CustomRole],
) -> Vec<ChatIntent> {
    let (mut found, mut subjects, mut checked) = (Vec::new(), Vec::new(), false);
    for text in line.split_inclusive(['.', ',', ';', '!', '?']) {
        let mut clause = Clause { words: words(text), pack };
        let named = clause.take_names(names);
        found.extend(clause.take_claim(roles, custom).map(ChatIntent::Claim));
        checked |= clause.has(&["bot.hear.checked"]);
        // A clause with no name is about the name before it, as in "I checked Bob, he is guilty".
        if !named.is_empty() || clause.has(&["bot.hear.me"]) {
            found.extend(std::mem::replace(&mut subjects, named).into_iter().map(ChatIntent::Mention));
        }
        match clause.verdict().filter(|_| !text.ends_with('?')) {
            Some(team) => found.extend(subjects.drain(..).map(|about| ChatIntent::Verdict { about, team, checked })),
            None if clause.has(&["bot.hear.not"]) => subjects.clear(),
            None => {}
        }
    }
    found.extend(subjects.into_iter().map(ChatIntent::Mention));
    found
}
