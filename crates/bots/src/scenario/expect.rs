//! Steps that state what must be so.

use alibi_covers::Game;
use alibi_protocol::{AbilityId, Aim, Choice, Envelope, GameView, Phase, Prompt, RoleId, Rulebook, Seat, Winner};
use serde_json::{Value as Json, json};

use super::{
    cast::{self, Cast, Complaint},
    keys::Keys,
    printed::Sketch,
};

/// About the truth.
pub(super) struct Expectation {
    phase: Option<Phase>,
    winner: Option<Option<Winner>>,
    winners: Option<Vec<Seat>>,
    alive: Option<Vec<Seat>>,
    dead: Option<Vec<Seat>>,
    roles: Vec<(Seat, RoleId)>,
}

/// About what one seat is sent under one role.
pub(super) enum Showing {
    /// `times` is how many results must match. Without it, at least one.
    Result {
        sketch: Sketch,
        printed: Json,
        times: Option<u32>,
    },
    Team {
        members: Option<Vec<Seat>>,
        times: Option<u32>,
    },
    Screen(Screen),
    Word(Behind),
}

pub(super) struct Screen {
    dead: Option<Vec<Seat>>,
    uses: Vec<(AbilityId, Option<u32>)>,
    pending: Vec<(AbilityId, Option<Choice>)>,
    /// A role for an open one, `sealed`, or null.
    envelope: Option<Json>,
}

/// What a word opens.
pub(super) struct Behind {
    word: String,
    role: Option<RoleId>,
    team: Option<Vec<Seat>>,
    pending: Vec<(AbilityId, Option<Choice>)>,
    picks: Option<Vec<(Seat, Option<Choice>)>>,
}

fn compare(what: &str, expected: Option<Json>, found: Json) -> Result<(), Complaint> {
    match expected {
        Some(expected) if expected != found => Err(format!("expected {what} {expected}, found {found}")),
        _ => Ok(()),
    }
}

/// Reads a map of which both the keys and the values need reading.
fn pairs<K, V>(
    value: &Json,
    key: impl Fn(&Json) -> Result<K, Complaint>,
    read: impl Fn(&Json) -> Result<V, Complaint>,
) -> Result<Vec<(K, V)>, Complaint> {
    let map = value.as_object().ok_or_else(|| format!("expected keys with values, found {value}"))?;
    map.iter().map(|(name, value)| Ok((key(&name.as_str().into())?, read(value)?))).collect()
}

impl Expectation {
    pub fn read(value: &Json, cast: &Cast) -> Result<Self, Complaint> {
        let mut keys = Keys::of(value)?;
        let expectation = Self {
            phase: keys.read("phase", |phase| cast::one_of("phase", &["day", "night", "window", "over"], phase))?,
            winner: keys.read("winner", |who| Some(who).filter(|it| !it.is_null()).map(cast::winner).transpose())?,
            winners: keys.read("winners", |names| cast.seats(names))?,
            alive: keys.read("alive", |names| cast.seats(names))?,
            dead: keys.read("dead", |names| cast.seats(names))?,
            roles: keys.read("roles", |roles| pairs(roles, |name| cast.seat(name), cast::role))?.unwrap_or_default(),
        };
        keys.done().map(|()| expectation)
    }

    pub fn check(&self, game: &Game, cast: &Cast) -> Result<(), Complaint> {
        let names = |seats: &Option<Vec<Seat>>| seats.clone().map(|seats| cast.names(seats));
        let state = game.state();
        let those = |alive: bool| cast.names(state.seats().filter(|&seat| state.resident(seat).alive == alive));
        compare("phase", self.phase.map(|phase| json!(phase)), json!(game.clock().phase))?;
        compare("winner", self.winner.map(|winner| json!(winner)), json!(game.winner()))?;
        compare("winners", names(&self.winners), cast.names(state.outcome().winners().iter().copied()))?;
        compare("alive", names(&self.alive), those(true))?;
        compare("dead", names(&self.dead), those(false))?;
        self.roles.iter().try_for_each(|&(seat, role)| {
            compare(&format!("{} to be", cast.name(seat)), Some(json!(role)), json!(state.role(seat).id))
        })
    }
}

impl Showing {
    pub fn read(keys: &mut Keys, cast: &Cast, rulebook: &Rulebook) -> Result<Option<Self>, Complaint> {
        if let Some(shows) = keys.take("shows") {
            let showing = match keys.read("word", cast::text)? {
                Some(word) => Behind::read(word, &shows, cast).map(Self::Word),
                None => Screen::read(&shows, cast).map(Self::Screen),
            };
            return showing.map(Some).map_err(|complaint| format!("`shows`: {complaint}"));
        }
        let Some(printed) = keys.take("sees") else { return Ok(None) };
        let times = keys.read("times", cast::number)?;
        let mut fields = Keys::of(&printed)?;
        Ok(Some(match cast::word(&fields.need("kind")?)?.as_str() {
            "team" => {
                let members = fields.read("members", |names| cast.seats(names))?;
                fields.done().map(|()| Self::Team { members, times })?
            }
            kind => Self::Result { sketch: Sketch::read(kind, fields, cast, rulebook)?, printed, times },
        }))
    }

    pub fn check(&self, game: &Game, seat: Seat, role: RoleId, cast: &Cast) -> Result<(), Complaint> {
        let view = &game.view_under(seat, role);
        let often = |found: usize, times: Option<u32>| times.map_or(found > 0, |times| found == times as usize);
        match self {
            Self::Screen(screen) => screen.check(view, cast),
            Self::Word(behind) => behind.check(game, seat, cast),
            Self::Team { members, times } => {
                let list = view.hand.as_ref().and_then(|hand| hand.team.as_ref());
                let found = list.iter().filter(|&&list| members.as_ref().is_none_or(|members| members == list)).count();
                let shown = json!(list.map(|list| cast.names(list.iter().copied())));
                often(found, *times).then_some(()).ok_or_else(|| format!("the team list is {shown}"))
            }
            Self::Result { sketch, printed, times } => {
                let found = view.feed.iter().filter(|entry| sketch.matches(entry)).count();
                let feed: Json = view.feed.iter().map(|entry| cast.print(entry)).collect();
                often(found, *times).then_some(()).ok_or_else(|| format!("found {printed} {found} times in {feed}"))
            }
        }
    }
}

impl Screen {
    fn read(value: &Json, cast: &Cast) -> Result<Self, Complaint> {
        let mut keys = Keys::of(value)?;
        let screen = Self {
            dead: keys.read("dead", |names| cast.seats(names))?,
            uses: keys.read("uses", |uses| pairs(uses, ability, cast::amount))?.unwrap_or_default(),
            pending: read_pending(&mut keys, cast)?,
            envelope: keys.take("envelope"),
        };
        keys.done().map(|()| screen)
    }

    fn check(&self, view: &GameView, cast: &Cast) -> Result<(), Complaint> {
        let hand = view.hand.as_ref().ok_or("that seat has no screen")?;
        let prompt = |id: AbilityId| {
            hand.prompts.iter().find(|prompt| prompt.ability == id).ok_or(format!("{} cannot {id}", hand.role))
        };
        let dead = Seat::all(view.alive.len()).filter(|seat| !view.alive[seat.index()]);
        compare("dead", self.dead.clone().map(|seats| cast.names(seats)), cast.names(dead))?;
        for &(ability, uses) in &self.uses {
            compare(&format!("uses of {ability}"), Some(json!(uses)), json!(prompt(ability)?.uses))?;
        }
        for (ability, choice) in &self.pending {
            check_pending(prompt(*ability)?, choice.as_ref(), cast)?;
        }
        let envelope = match &hand.envelope {
            Some(Envelope::Open { role, .. }) => json!(role),
            other => json!(other),
        };
        compare("envelope", self.envelope.clone(), envelope)
    }
}

impl Behind {
    fn read(word: String, value: &Json, cast: &Cast) -> Result<Self, Complaint> {
        let mut keys = Keys::of(value)?;
        let behind = Self {
            word,
            role: keys.read("role", cast::role)?,
            team: keys.read("team", |names| cast.seats(names))?,
            pending: read_pending(&mut keys, cast)?,
            picks: keys.read("picks", |picks| pairs(picks, |name| cast.seat(name), |pick| choice(pick, cast)))?,
        };
        keys.done().map(|()| behind)
    }

    fn check(&self, game: &Game, seat: Seat, cast: &Cast) -> Result<(), Complaint> {
        let found = game.behind_word(seat, &self.word).ok_or("words open nothing with covers off, or after the end")?;
        compare("role", self.role.map(|role| json!(role)), json!(found.role))?;
        compare("team", self.team.clone().map(|team| cast.names(team)), cast.names(found.team.into_iter().flatten()))?;
        for (ability, choice) in &self.pending {
            let prompt = found.prompts.iter().find(|prompt| prompt.ability == *ability);
            check_pending(prompt.ok_or(format!("that word opens no {ability}"))?, choice.as_ref(), cast)?;
        }
        let pick = |seat, choice: Option<&Choice>| (cast.name(seat), print(choice, cast));
        let expected = self.picks.as_ref().map(|all| all.iter().map(|(seat, it)| pick(*seat, it.as_ref())).collect());
        let picks = found.prompts.iter().flat_map(|prompt| &prompt.picks);
        compare("picks", expected, picks.map(|it| pick(it.seat, Some(&it.choice))).collect())
    }
}

fn ability(value: &Json) -> Result<AbilityId, Complaint> {
    cast::ability(value).map(|ability| ability.id)
}

fn choice(value: &Json, cast: &Cast) -> Result<Option<Choice>, Complaint> {
    match value {
        Json::Null => Ok(None),
        _ if value == "abstain" => Ok(Some(Choice::Abstain)),
        _ => cast.seats_as_listed(value).map(|targets| Some(Choice::Targets(targets))),
    }
}

fn print(choice: Option<&Choice>, cast: &Cast) -> Json {
    match choice {
        Some(Choice::Targets(targets)) => cast.names(targets.iter().copied()),
        other => json!(other),
    }
}

fn read_pending(keys: &mut Keys, cast: &Cast) -> Result<Vec<(AbilityId, Option<Choice>)>, Complaint> {
    Ok(keys.read("pending", |pending| pairs(pending, ability, |value| choice(value, cast)))?.unwrap_or_default())
}

/// The names on a ballot may be listed in any order. A role with one vote shows which is first.
fn check_pending(prompt: &Prompt, expected: Option<&Choice>, cast: &Cast) -> Result<(), Complaint> {
    let printed = |choice: Option<&Choice>| {
        let mut choice = choice.cloned();
        if let (Some(Choice::Targets(names)), Aim::Many) = (&mut choice, prompt.aim) {
            names.sort();
        }
        print(choice.as_ref(), cast)
    };
    let found = prompt.pending.as_ref().map(|pending| &pending.choice);
    compare(&format!("pending {}", prompt.ability), Some(printed(expected)), printed(found))
}
