//! Steps that state what must be so.

use alibi_covers::Game;
use alibi_protocol::{
    AbilityId, Aim, Channel, Choice, Envelope, GameView, Phase, Prompt, RoleId, Rulebook, Seat, Stage, Winner,
};
use serde_json::{Value as Json, json};

use super::{
    map_reader::MapReader,
    names::Names,
    pattern::ResultPattern,
    values::{self, ErrorText},
};

const PHASES: [&str; 5] = ["day", "night", "window", "aim", "over"];
const STAGES: [&str; 7] = ["open", "runoff", "defence", "verdict", "news", "talk", "last_words"];

/// An expectation about the true state.
pub(super) struct StateExpectation {
    phase: Option<Phase>,
    stage: Option<&'static str>,
    winner: Option<Option<Winner>>,
    winners: Option<Vec<Seat>>,
    alive: Option<Vec<Seat>>,
    dead: Option<Vec<Seat>>,
    lovers: Option<Vec<Seat>>,
    roles: Vec<(Seat, RoleId)>,
}

/// An expectation about what one seat is sent under one role.
pub(super) enum ViewExpectation {
    /// `times` is how many results must match. Without it, at least one.
    Result {
        pattern: ResultPattern,
        printed: Json,
        times: Option<u32>,
    },
    Team {
        members: Option<Vec<Seat>>,
        times: Option<u32>,
    },
    Screen(ScreenExpectation),
    Word(WordExpectation),
}

pub(super) struct ScreenExpectation {
    dead: Option<Vec<Seat>>,
    uses: Vec<(AbilityId, Option<u32>)>,
    pending: Vec<(AbilityId, Option<Choice>)>,
    /// Whom a button concerns.
    about: Vec<(AbilityId, Option<Seat>)>,
    /// A role for an open one, `sealed`, or null.
    envelope: Option<Json>,
    /// Whether the seat may write to the city.
    speaks: Option<bool>,
    hears: Option<Vec<Channel>>,
}

/// What a word opens.
pub(super) struct WordExpectation {
    word: String,
    role: Option<RoleId>,
    team: Option<Vec<Seat>>,
    lover: Option<Option<Seat>>,
    groups: Option<Vec<Channel>>,
    hears: Option<Vec<Channel>>,
    pending: Vec<(AbilityId, Option<Choice>)>,
    picks: Option<Vec<(Seat, Option<Choice>)>>,
}

fn compare(what: &str, expected: Option<Json>, found: Json) -> Result<(), ErrorText> {
    match expected {
        Some(expected) if expected != found => Err(format!("expected {what} {expected}, found {found}")),
        _ => Ok(()),
    }
}

/// Reads a map of which both the keys and the values need reading.
fn pairs<K, V>(
    value: &Json,
    key: impl Fn(&Json) -> Result<K, ErrorText>,
    read: impl Fn(&Json) -> Result<V, ErrorText>,
) -> Result<Vec<(K, V)>, ErrorText> {
    let map = value.as_object().ok_or_else(|| format!("expected keys with values, found {value}"))?;
    map.iter().map(|(name, value)| Ok((key(&name.as_str().into())?, read(value)?))).collect()
}

impl StateExpectation {
    pub fn read(value: &Json, names: &Names) -> Result<Self, ErrorText> {
        let mut keys = MapReader::of(value)?;
        let winner = |who: &Json| (!who.is_null()).then(|| values::winner(&names.catalogue, who)).transpose();
        let roles = |roles: &Json| pairs(roles, |name| names.seat(name), |role| names.role(role));
        let expectation = Self {
            phase: keys.read("phase", |phase| values::one_of("phase", &PHASES, phase))?,
            stage: keys.read("stage", stage)?,
            winner: keys.read("winner", winner)?,
            winners: keys.read("winners", |list| names.seats(list))?,
            alive: keys.read("alive", |list| names.seats(list))?,
            dead: keys.read("dead", |list| names.seats(list))?,
            lovers: keys.read("lovers", |list| names.seats(list))?,
            roles: keys.read("roles", roles)?.unwrap_or_default(),
        };
        keys.done().map(|()| expectation)
    }

    pub fn check(&self, game: &Game, names: &Names) -> Result<(), ErrorText> {
        let list = |seats: &Option<Vec<Seat>>| seats.clone().map(|seats| names.print_seats(seats));
        let state = game.state();
        let those = |alive: bool| names.print_seats(state.seats().filter(|&seat| state.resident(seat).alive == alive));
        compare("phase", self.phase.map(|phase| json!(phase)), json!(game.clock().phase))?;
        compare("stage", self.stage.map(Json::from), stage_name(game.clock().stage).into())?;
        compare("winner", self.winner.map(|winner| json!(winner)), json!(game.winner()))?;
        compare("winners", list(&self.winners), names.print_seats(state.outcome().winners().iter().copied()))?;
        compare("alive", list(&self.alive), those(true))?;
        compare("dead", list(&self.dead), those(false))?;
        compare("lovers", list(&self.lovers), names.print_seats(state.lovers().into_iter().flatten()))?;
        self.roles.iter().try_for_each(|&(seat, role)| {
            compare(&format!("{} to be", names.name(seat)), Some(json!(role)), json!(state.role(seat).id))
        })
    }
}

impl ViewExpectation {
    pub fn read(keys: &mut MapReader, names: &Names, rulebook: &Rulebook) -> Result<Option<Self>, ErrorText> {
        if let Some(shows) = keys.take("shows") {
            let expected = match keys.read("word", values::text)? {
                Some(word) => WordExpectation::read(word, &shows, names).map(Self::Word),
                None => ScreenExpectation::read(&shows, names).map(Self::Screen),
            };
            return expected.map(Some).map_err(|error| format!("`shows`: {error}"));
        }
        let Some(printed) = keys.take("sees") else { return Ok(None) };
        let times = keys.read("times", values::number)?;
        let mut fields = MapReader::of(&printed)?;
        Ok(Some(match values::word(&fields.need("kind")?)?.as_str() {
            "team" => {
                let members = fields.read("members", |list| names.seats(list))?;
                fields.done().map(|()| Self::Team { members, times })?
            }
            kind => Self::Result { pattern: ResultPattern::read(kind, fields, names, rulebook)?, printed, times },
        }))
    }

    pub fn check(&self, game: &Game, seat: Seat, role: RoleId, names: &Names) -> Result<(), ErrorText> {
        let view = &game.view_under(seat, role);
        let often = |found: usize, times: Option<u32>| times.map_or(found > 0, |times| found == times as usize);
        match self {
            Self::Screen(screen) => screen.check(view, names).and_then(|()| screen.check_chats(game, seat)),
            Self::Word(behind) => behind.check(game, seat, names),
            Self::Team { members, times } => {
                let list = view.hand.as_ref().and_then(|hand| hand.team.as_ref());
                let found = list.iter().filter(|&&list| members.as_ref().is_none_or(|members| members == list)).count();
                let shown = json!(list.map(|list| names.print_seats(list.iter().copied())));
                often(found, *times).then_some(()).ok_or_else(|| format!("the team list is {shown}"))
            }
            Self::Result { pattern, printed, times } => {
                let found = view.feed.iter().filter(|entry| pattern.matches(entry)).count();
                let feed: Json = view.feed.iter().map(|entry| names.print(entry)).collect();
                often(found, *times).then_some(()).ok_or_else(|| format!("found {printed} {found} times in {feed}"))
            }
        }
    }
}

impl ScreenExpectation {
    fn read(value: &Json, names: &Names) -> Result<Self, ErrorText> {
        let mut keys = MapReader::of(value)?;
        let about = |about: &Json| pairs(about, ability, |name| names.seat_or_nobody(name));
        let screen = Self {
            dead: keys.read("dead", |list| names.seats(list))?,
            uses: keys.read("uses", |uses| pairs(uses, ability, values::amount))?.unwrap_or_default(),
            pending: read_pending(&mut keys, names)?,
            about: keys.read("about", about)?.unwrap_or_default(),
            envelope: keys.take("envelope"),
            speaks: keys.read("speaks", values::flag)?,
            hears: keys.read("hears", values::chats)?,
        };
        keys.done().map(|()| screen)
    }

    fn check(&self, view: &GameView, names: &Names) -> Result<(), ErrorText> {
        let hand = view.hand.as_ref().ok_or("that seat has no screen")?;
        let prompt = |id: AbilityId| {
            hand.prompts.iter().find(|prompt| prompt.ability == id).ok_or(format!("{} cannot {id}", hand.role))
        };
        let dead = Seat::all(view.alive.len()).filter(|seat| !view.alive[seat.index()]);
        compare("dead", self.dead.clone().map(|seats| names.print_seats(seats)), names.print_seats(dead))?;
        for &(ability, uses) in &self.uses {
            compare(&format!("uses of {ability}"), Some(json!(uses)), json!(prompt(ability)?.uses))?;
        }
        for (ability, choice) in &self.pending {
            check_pending(prompt(*ability)?, choice.as_ref(), names)?;
        }
        for &(ability, about) in &self.about {
            let name = |seat: Option<Seat>| json!(seat.map(|seat| names.name(seat)));
            compare(&format!("{ability} to be about"), Some(name(about)), name(prompt(ability)?.about))?;
        }
        let envelope = match &hand.envelope {
            Some(Envelope::Open { role, .. }) => json!(role),
            other => json!(other),
        };
        compare("envelope", self.envelope.clone(), envelope)
    }

    fn check_chats(&self, game: &Game, seat: Seat) -> Result<(), ErrorText> {
        let speaks =
            game.channels(Some(seat), None).iter().any(|it| it.channel == Channel::City && it.silenced.is_none());
        compare("speaks", self.speaks.map(Json::from), speaks.into())?;
        check_heard(self.hears.as_deref(), game, seat, None)
    }
}

impl WordExpectation {
    fn read(word: String, value: &Json, names: &Names) -> Result<Self, ErrorText> {
        let mut keys = MapReader::of(value)?;
        let behind = Self {
            word,
            role: keys.read("role", |role| names.role(role))?,
            team: keys.read("team", |list| names.seats(list))?,
            lover: keys.read("lover", |name| names.seat_or_nobody(name))?,
            groups: keys.read("groups", values::chats)?,
            hears: keys.read("hears", values::chats)?,
            pending: read_pending(&mut keys, names)?,
            picks: keys.read("picks", |picks| pairs(picks, |name| names.seat(name), |pick| choice(pick, names)))?,
        };
        keys.done().map(|()| behind)
    }

    fn check(&self, game: &Game, seat: Seat, names: &Names) -> Result<(), ErrorText> {
        let mut found =
            game.behind_word(seat, &self.word).ok_or("words open nothing with covers off, or after the end")?;
        compare("role", self.role.map(|role| json!(role)), json!(found.role))?;
        compare(
            "team",
            self.team.clone().map(|team| names.print_seats(team)),
            names.print_seats(found.team.into_iter().flatten()),
        )?;
        let lover = |lover: Option<Seat>| json!(lover.map(|lover| names.name(lover)));
        compare("lover", self.lover.map(lover), lover(found.lover))?;
        found.groups.sort();
        compare("groups", self.groups.as_ref().map(|groups| json!(groups)), json!(found.groups))?;
        check_heard(self.hears.as_deref(), game, seat, Some(&self.word))?;
        for (ability, choice) in &self.pending {
            let prompt = found.prompts.iter().find(|prompt| prompt.ability == *ability);
            check_pending(prompt.ok_or(format!("that word opens no {ability}"))?, choice.as_ref(), names)?;
        }
        let pick = |seat, choice: Option<&Choice>| (names.name(seat), print(choice, names));
        let expected = self.picks.as_ref().map(|all| all.iter().map(|(seat, it)| pick(*seat, it.as_ref())).collect());
        let picks = found.prompts.iter().flat_map(|prompt| &prompt.picks);
        compare("picks", expected, picks.map(|it| pick(it.seat, Some(&it.choice))).collect())
    }
}

/// The hidden chats that are real for a seat, and no notebooks.
fn check_heard(expected: Option<&[Channel]>, game: &Game, seat: Seat, word: Option<&str>) -> Result<(), ErrorText> {
    let opened = game.channels(Some(seat), word).into_iter().map(|access| access.channel);
    let mut heard: Vec<_> =
        opened.filter(|&it| it != Channel::City && game.group_access(seat, it, word).hears).collect();
    heard.sort();
    compare("hears", expected.map(|chats| json!(chats)), json!(heard))
}

fn stage(value: &Json) -> Result<&'static str, ErrorText> {
    let word = values::word(value)?.replace("defense", "defence");
    STAGES.into_iter().find(|&stage| stage == word).ok_or_else(|| values::unknown("stage", &word, STAGES))
}

fn stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::Open => "open",
        Stage::Runoff => "runoff",
        Stage::Defence(_) => "defence",
        Stage::Verdict(_) => "verdict",
        Stage::News => "news",
        Stage::Talk => "talk",
        Stage::LastWords(_) => "last_words",
    }
}

fn ability(value: &Json) -> Result<AbilityId, ErrorText> {
    values::ability(value).map(|ability| ability.id)
}

fn choice(value: &Json, names: &Names) -> Result<Option<Choice>, ErrorText> {
    match value {
        Json::Null => Ok(None),
        _ if value == "abstain" => Ok(Some(Choice::Abstain)),
        _ => names.seats_as_listed(value).map(|targets| Some(Choice::Targets(targets))),
    }
}

fn print(choice: Option<&Choice>, names: &Names) -> Json {
    match choice {
        Some(Choice::Targets(targets)) => names.print_seats(targets.iter().copied()),
        other => json!(other),
    }
}

fn read_pending(keys: &mut MapReader, names: &Names) -> Result<Vec<(AbilityId, Option<Choice>)>, ErrorText> {
    Ok(keys.read("pending", |pending| pairs(pending, ability, |value| choice(value, names)))?.unwrap_or_default())
}

/// The names on a ballot may be listed in any order. A role with one vote shows which is first.
fn check_pending(prompt: &Prompt, expected: Option<&Choice>, names: &Names) -> Result<(), ErrorText> {
    let printed = |choice: Option<&Choice>| {
        let mut choice = choice.cloned();
        if let (Some(Choice::Targets(list)), Aim::Many) = (&mut choice, prompt.aim) {
            list.sort();
        }
        print(choice.as_ref(), names)
    };
    let found = prompt.pending.as_ref().map(|pending| &pending.choice);
    compare(&format!("pending {}", prompt.ability), Some(printed(expected)), printed(found))
}
