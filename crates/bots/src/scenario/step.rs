//! The steps of a scenario.

use alibi_engine::catalogue::Target;
use alibi_protocol::{AbilityId, Command, Forgery, Phase, RoleId, Rulebook, Seat};
use serde_json::Value as Json;

use super::{
    cast::{self, Cast, Complaint},
    expect::{Expectation, Showing},
    keys::Keys,
    printed::Sketch,
};

pub(super) enum Step {
    /// Runs to the next opening of this phase.
    Until(Phase),
    Wait(u32),
    /// The host stops the game.
    Stop,
    /// Whom the coming draws pick, in order.
    Lots(Vec<Seat>),
    /// Each of `seats` makes it in turn. `role` is the true one at that step unless given. `refused` is what the file
    /// expects, if it says.
    Move {
        seats: Vec<Seat>,
        role: Option<RoleId>,
        what: Move,
        refused: Option<String>,
    },
    Look {
        seat: Seat,
        role: Option<RoleId>,
        showing: Showing,
    },
    Expect(Expectation),
}

pub(super) enum Move {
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
    Abstain,
    Cancel(AbilityId),
    Ready,
    Removed,
    Add(Sketch),
    Delete(Sketch),
    Forge(Forgery),
    Plain(Command),
}

const FORMS: &str = "a step is dawn, dusk, window or stop, or has `seat`, `wait`, `lots`, `remove` or `expect`";
const NO_ALIBI: &str = "`do: alibi` is gone, because the game now keeps every role on every phone believable by \
    itself; delete this step";

impl Step {
    pub fn read(value: &Json, cast: &Cast, rulebook: &Rulebook) -> Result<Self, Complaint> {
        if !value.is_object() {
            return match cast::word(value).as_deref() {
                Ok("dawn") => Ok(Self::Until(Phase::Day)),
                Ok("dusk") => Ok(Self::Until(Phase::Night)),
                Ok("stop") => Ok(Self::Stop),
                Ok("window") if rulebook.window_seconds.is_some() => Ok(Self::Until(Phase::Window)),
                Ok("window") => Err("this city has no Witch, so its nights have no window".to_owned()),
                _ => Err(format!("unknown step {value}; {FORMS}")),
            };
        }
        let mut keys = Keys::of(value)?;
        let step = if let Some(seconds) = keys.read("wait", cast::seconds)? {
            Self::Wait(seconds)
        } else if let Some(lots) = keys.read("lots", |names| cast.seats_as_listed(names))? {
            Self::Lots(lots)
        } else if let Some(expectation) = keys.read("expect", |value| Expectation::read(value, cast))? {
            Self::Expect(expectation)
        } else if let Some(seat) = keys.read("remove", |name| cast.seat(name))? {
            Self::Move {
                seats: vec![seat],
                role: None,
                what: Move::Removed,
                refused: keys.read("refused", cast::word)?,
            }
        } else {
            let seats = keys.read("seat", |names| cast.seats_as_listed(names))?.ok_or(FORMS)?;
            let &seat = seats.first().ok_or("`seat` names nobody")?;
            if let Some((_, &twice)) = seats.iter().enumerate().find(|&(at, seat)| seats[..at].contains(seat)) {
                return Err(format!("`seat` names {} twice", cast.name(twice)));
            }
            let role = keys.read("as", cast::role)?;
            match Showing::read(&mut keys, cast, rulebook)? {
                Some(_) if seats.len() > 1 => return Err("`sees` and `shows` take one seat".to_owned()),
                Some(showing) => Self::Look { seat, role, showing },
                None => {
                    let what = Move::read(&mut keys, cast, rulebook)?;
                    Self::Move { seats, role, what, refused: keys.read("refused", cast::word)? }
                }
            }
        };
        keys.done().map(|()| step)
    }
}

impl Move {
    fn read(keys: &mut Keys, cast: &Cast, rulebook: &Rulebook) -> Result<Self, Complaint> {
        if let Some(what) = keys.take("do") {
            return Self::doing(&what, keys, cast);
        }
        let sketch = |value: &Json| {
            let mut keys = Keys::of(value)?;
            Sketch::read(&cast::word(&keys.need("kind")?)?, keys, cast, rulebook)
        };
        let found = [
            keys.read("cancel", |value| cast::ability(value).map(|ability| Self::Cancel(ability.id)))?,
            keys.read("assume", |value| cast::role(value).map(|role| Self::Plain(Command::Assume { role })))?,
            keys.read("seal", |value| cast::role(value).map(|role| Self::Plain(Command::Seal { role })))?,
            keys.read("forge", |value| Self::forging(value, cast, rulebook))?,
            keys.read("delete", |value| sketch(value).map(Self::Delete))?,
        ];
        let mut found = found.into_iter().flatten();
        let forms = "a seat's step has one of `do`, `cancel`, `assume`, `seal`, `forge`, `delete`, `sees` and `shows`";
        found.next().filter(|_| found.next().is_none()).ok_or_else(|| forms.to_owned())
    }

    fn doing(what: &Json, keys: &mut Keys, cast: &Cast) -> Result<Self, Complaint> {
        let ability = match cast::word(what)?.as_str() {
            "abstain" => return Ok(Self::Abstain),
            "ready" => return Ok(Self::Ready),
            "resign" => return Ok(Self::Plain(Command::Resign)),
            "alibi" => return Err(NO_ALIBI.to_owned()),
            "open" => return Ok(Self::Plain(Command::OpenEnvelope)),
            "close" => return cast::text(&keys.need("word")?).map(Self::Close),
            _ => cast::ability(what).map_err(|known| format!("`do`: {known}, abstain, ready, resign, open, close"))?,
        };
        let targets = keys.read("target", |names| cast.seats_as_listed(names))?.unwrap_or_default();
        if targets.is_empty() && ability.target != Target::Nobody {
            return Err(format!("`{}` needs a `target`", ability.id));
        }
        let ability = ability.id;
        Ok(match keys.read("word", cast::text)? {
            Some(word) => Self::ActWithWord { ability, targets, word },
            None => Self::Act { ability, targets, sealed: keys.read("sealed", cast::flag)?.unwrap_or(false) },
        })
    }

    fn forging(value: &Json, cast: &Cast, rulebook: &Rulebook) -> Result<Self, Complaint> {
        let mut keys = Keys::of(value)?;
        let forgery = match cast::word(&keys.need("kind")?)?.as_str() {
            "team" => {
                keys.take("day");
                Forgery::Team(cast.seats(&keys.need("members")?)?)
            }
            "uses" => Forgery::Uses {
                ability: cast::ability(&keys.need("ability")?)?.id,
                uses: cast::amount(&keys.need("uses")?)?,
            },
            "alive" => {
                Forgery::Alive { seat: cast.seat(&keys.need("seat")?)?, alive: cast::flag(&keys.need("alive")?)? }
            }
            kind => return Sketch::read(kind, keys, cast, rulebook).map(Self::Add),
        };
        keys.done().map(|()| Self::Forge(forgery))
    }
}
