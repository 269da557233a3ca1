//! The steps of a scenario.

use alibi_engine::catalogue::Target;
use alibi_protocol::{AbilityId, Command, Forgery, Phase, RoleId, Rulebook, Seat};
use serde_json::Value as Json;

use super::{
    expect::{StateExpectation, ViewExpectation},
    map_reader::MapReader,
    names::Names,
    pattern::ResultPattern,
    values::{self, ErrorText},
};

pub(super) enum ScenarioStep {
    /// Runs to the next opening of this phase.
    Until(Phase),
    /// Ends the present stage of a day.
    Next,
    /// Keeps the time to aim open for the steps that follow.
    Hold,
    /// Ends the time to aim. Those whom its shots kill get their own.
    Fire,
    Wait(u32),
    /// The host stops the game.
    Stop,
    /// Whom the coming draws pick, in order.
    Lots(Vec<Seat>),
    /// Each of `seats` makes it in turn. `role` is the one that the seat knows as its own unless given. `refused` is
    /// what the file expects, if it says.
    Move {
        seats: Vec<Seat>,
        role: Option<RoleId>,
        what: SeatStep,
        refused: Option<String>,
    },
    Look {
        seat: Seat,
        role: Option<RoleId>,
        expected: ViewExpectation,
    },
    Expect(StateExpectation),
}

pub(super) enum SeatStep {
    Act {
        ability: AbilityId,
        targets: Vec<Seat>,
        sealed: bool,
    },
    ActWithWord {
        ability: AbilityId,
        targets: Vec<Seat>,
        word: String,
    },
    /// Opens the envelope, and puts it away with this word.
    Close(String),
    /// From this vote, or else from the one that the time of day calls for.
    Abstain(Option<AbilityId>),
    Cancel(AbilityId),
    Ready,
    Removed,
    Add(ResultPattern),
    Delete(ResultPattern),
    Forge(Forgery),
    Plain(Command),
}

const FORMS: &str =
    "a step is dawn, dusk, window, next, hold, fire or stop, or has `seat`, `wait`, `lots`, `remove` or `expect`";
const NO_ALIBI: &str = "`do: alibi` is gone, because the game now keeps every role on every phone believable by \
    itself; delete this step";

impl ScenarioStep {
    pub fn read(value: &Json, names: &Names, rulebook: &Rulebook) -> Result<Self, ErrorText> {
        if !value.is_object() {
            return match values::word(value).as_deref() {
                Ok("dawn") => Ok(Self::Until(Phase::Day)),
                Ok("dusk") => Ok(Self::Until(Phase::Night)),
                Ok("next") => Ok(Self::Next),
                Ok("hold") if rulebook.aim_seconds.is_some() => Ok(Self::Hold),
                Ok("fire") if rulebook.aim_seconds.is_some() => Ok(Self::Fire),
                Ok("hold" | "fire") => Err("the dying get time to aim only with a Hunter and `live: true`".to_owned()),
                Ok("stop") => Ok(Self::Stop),
                Ok("window") if rulebook.window_seconds.is_some() => Ok(Self::Until(Phase::Window)),
                Ok("window") => Err("this city has no Witch, so its nights have no window".to_owned()),
                _ => Err(format!("unknown step {value}; {FORMS}")),
            };
        }
        let mut keys = MapReader::of(value)?;
        let step = if let Some(seconds) = keys.read("wait", values::seconds)? {
            Self::Wait(seconds)
        } else if let Some(lots) = keys.read("lots", |list| names.seats_as_listed(list))? {
            Self::Lots(lots)
        } else if let Some(expectation) = keys.read("expect", |value| StateExpectation::read(value, names))? {
            Self::Expect(expectation)
        } else if let Some(seat) = keys.read("remove", |name| names.seat(name))? {
            Self::Move {
                seats: vec![seat],
                role: None,
                what: SeatStep::Removed,
                refused: keys.read("refused", values::word)?,
            }
        } else {
            let seats = keys.read("seat", |list| names.seats_as_listed(list))?.ok_or(FORMS)?;
            let &seat = seats.first().ok_or("`seat` names nobody")?;
            if let Some((_, &twice)) = seats.iter().enumerate().find(|&(at, seat)| seats[..at].contains(seat)) {
                return Err(format!("`seat` names {} twice", names.name(twice)));
            }
            let role = keys.read("as", |role| names.role(role))?;
            match ViewExpectation::read(&mut keys, names, rulebook)? {
                Some(_) if seats.len() > 1 => return Err("`sees` and `shows` take one seat".to_owned()),
                Some(expected) => Self::Look { seat, role, expected },
                None => {
                    let what = SeatStep::read(&mut keys, names, rulebook)?;
                    Self::Move { seats, role, what, refused: keys.read("refused", values::word)? }
                }
            }
        };
        keys.done().map(|()| step)
    }
}

impl SeatStep {
    fn read(keys: &mut MapReader, names: &Names, rulebook: &Rulebook) -> Result<Self, ErrorText> {
        if let Some(what) = keys.take("do") {
            return Self::doing(&what, keys, names);
        }
        let pattern = |value: &Json| {
            let mut keys = MapReader::of(value)?;
            ResultPattern::read(&values::word(&keys.need("kind")?)?, keys, names, rulebook)
        };
        let found = [
            keys.read("cancel", |value| values::ability(value).map(|ability| Self::Cancel(ability.id)))?,
            keys.read("assume", |value| names.role(value).map(|role| Self::Plain(Command::Assume { role })))?,
            keys.read("seal", |value| names.role(value).map(|role| Self::Plain(Command::Seal { role })))?,
            keys.read("forge", |value| Self::forging(value, names, rulebook))?,
            keys.read("delete", |value| pattern(value).map(Self::Delete))?,
        ];
        let mut found = found.into_iter().flatten();
        let forms = "a seat's step has one of `do`, `cancel`, `assume`, `seal`, `forge`, `delete`, `sees` and `shows`";
        found.next().filter(|_| found.next().is_none()).ok_or_else(|| forms.to_owned())
    }

    fn doing(what: &Json, keys: &mut MapReader, names: &Names) -> Result<Self, ErrorText> {
        let ability = match values::word(what)?.as_str() {
            "abstain" => return Ok(Self::Abstain(keys.read("from", values::ability)?.map(|vote| vote.id))),
            "ready" => return Ok(Self::Ready),
            "resign" => return Ok(Self::Plain(Command::Resign)),
            "alibi" => return Err(NO_ALIBI.to_owned()),
            "open" => return Ok(Self::Plain(Command::OpenEnvelope)),
            "close" => return values::text(&keys.need("word")?).map(Self::Close),
            _ => {
                values::ability(what).map_err(|known| format!("`do`: {known}, abstain, ready, resign, open, close"))?
            }
        };
        let targets = keys.read("target", |list| names.seats_as_listed(list))?.unwrap_or_default();
        if targets.is_empty() && ability.target != Target::Nobody {
            return Err(format!("`{}` needs a `target`", ability.id));
        }
        let ability = ability.id;
        Ok(match keys.read("word", values::text)? {
            Some(word) => Self::ActWithWord { ability, targets, word },
            None => Self::Act { ability, targets, sealed: keys.read("sealed", values::flag)?.unwrap_or(false) },
        })
    }

    fn forging(value: &Json, names: &Names, rulebook: &Rulebook) -> Result<Self, ErrorText> {
        let mut keys = MapReader::of(value)?;
        let forgery = match values::word(&keys.need("kind")?)?.as_str() {
            "team" => {
                keys.take("day");
                Forgery::Team(names.seats(&keys.need("members")?)?)
            }
            "lover" => Forgery::Lover(names.seat_or_nobody(&keys.need("seat")?)?),
            "uses" => Forgery::Uses {
                ability: values::ability(&keys.need("ability")?)?.id,
                uses: values::amount(&keys.need("uses")?)?,
            },
            "alive" => {
                Forgery::Alive { seat: names.seat(&keys.need("seat")?)?, alive: values::flag(&keys.need("alive")?)? }
            }
            kind => return ResultPattern::read(kind, keys, names, rulebook).map(Self::Add),
        };
        keys.done().map(|()| Self::Forge(forgery))
    }
}
