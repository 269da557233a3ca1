//! An ability: when it fires, whom it may name, and its effects. All else about it follows from those.

use alibi_protocol::{AbilityId, Half, ParamId, ParamSpec, Params, RoleId, Trigger, Unit, limits};
use serde::{Deserialize, Serialize};

use super::effect::{Attack, Effect, Question, Shield, Who};

pub const USES: ParamId = ParamId::new("uses");
/// The length of a fuse.
pub const DELAY: ParamId = ParamId::new("delay");
pub const COLLATERALS: ParamId = ParamId::new("collaterals");
/// For how many dawns a revived resident still appears dead.
pub const REVEAL_AFTER: ParamId = ParamId::new("reveal_after");
pub const WINDOW: ParamId = ParamId::new("window");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub id: AbilityId,
    /// The name of its icon, for the pages. The rules never read it.
    pub icon: String,
    pub trigger: Trigger,
    pub target: Target,
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub chosen_by: ChosenBy,
    #[serde(default)]
    pub uses: Uses,
    /// While its uses are unlimited, it fires without being submitted.
    #[serde(default)]
    pub automatic: bool,
    /// It is void if it is submitted while the holder's team list is forged.
    #[serde(default)]
    pub needs_true_team: bool,
    #[serde(default, skip_serializing_if = "Nights::is_any")]
    pub nights: Nights,
    /// On a night when it is used, the team does not kill.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replaces_kill: bool,
}

/// Whom an ability may be aimed at. Life and death here are what the public knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Nobody,
    Living,
    LivingOther,
    /// Two different residents, in order.
    TwoLiving,
    /// The same, neither of whom is the holder.
    TwoOthers,
    /// One of the living on the holder's team list, or the holder.
    Teammate,
    Dead,
    Anyone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChosenBy {
    #[default]
    Holder,
    /// Its holders vote, and one of them carries it out.
    Group,
    /// The day's vote.
    City,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Uses {
    #[default]
    Uncounted,
    Once,
    /// `Unlimited` and `Limited` are defaults, which a host can change for a seat.
    Unlimited,
    Limited(u32),
}

/// The nights on which an ability can be used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Nights {
    #[default]
    Any,
    First,
    /// Not on two nights running.
    NotRunning,
    /// Only on the night after the death of a member who is avenged.
    AfterLoss,
}

impl Nights {
    fn is_any(&self) -> bool {
        *self == Self::Any
    }
}

impl Target {
    pub fn is_pair(self) -> bool {
        matches!(self, Self::TwoLiving | Self::TwoOthers)
    }
}

impl Ability {
    pub fn has(&self, effect: Effect) -> bool {
        self.effects.contains(&effect)
    }

    /// The question whose answer its holder is told.
    pub fn question(&self) -> Option<Question> {
        self.effects.iter().find_map(|effect| if let Effect::Learn(question) = effect { Some(*question) } else { None })
    }

    pub fn new_role_for(&self, whom: Who) -> Option<RoleId> {
        self.effects.iter().find_map(|effect| match *effect {
            Effect::Become { who, role } if who == whom => Some(role),
            _ => None,
        })
    }

    /// Whether it is a vote, from which one may abstain.
    pub fn is_ballot(&self) -> bool {
        self.chosen_by != ChosenBy::Holder
    }

    /// Whether it is the team's vote on its one kill of a night.
    pub fn is_team_kill(&self) -> bool {
        self.chosen_by == ChosenBy::Group && self.nights == Nights::Any && self.has(Effect::Attack(Attack::Night))
    }

    /// Whether a seat's modifiers apply to it.
    pub fn is_own_by_night(&self) -> bool {
        self.chosen_by == ChosenBy::Holder && self.trigger == Trigger::Dawn
    }

    pub fn kills(&self) -> bool {
        self.effects.iter().any(|effect| effect.kills())
    }

    pub fn converts_to(&self) -> Option<RoleId> {
        self.effects.iter().find_map(|effect| if let Effect::Convert(role) = effect { Some(*role) } else { None })
    }

    /// Whether it is settled before the blocks are, or needs no doing.
    pub fn is_unblockable(&self) -> bool {
        self.effects.iter().any(|effect| {
            matches!(
                effect,
                Effect::Redirect(_)
                    | Effect::Shield(Shield::Holder | Shield::Away | Shield::Lodge)
                    | Effect::Learn(Question::Neighbours)
            )
        })
    }

    pub fn is_public(&self) -> bool {
        self.effects.iter().any(|effect| effect.is_public())
    }

    pub fn redirects(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Redirect(_)))
    }

    pub fn publishes(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Publish(_)))
    }

    pub fn rescues(&self) -> bool {
        self.has(Effect::Shield(Shield::Victim))
    }

    /// Whether its only effects are questions. Such an action stays pending when its target dies, and costs no use when
    /// its holder dies.
    pub fn only_asks(&self) -> bool {
        self.effects.iter().all(|effect| matches!(effect, Effect::Learn(_) | Effect::Publish(_)))
    }

    /// It cannot be undone, so a page asks for confirmation.
    pub fn is_grave(&self) -> bool {
        self.is_shot_or_blast() || self.has(Effect::Unmask)
    }

    pub fn is_shot_or_blast(&self) -> bool {
        self.has(Effect::Attack(Attack::Shot)) || self.has(Effect::Attack(Attack::Blast))
    }

    pub fn has_fuse(&self) -> bool {
        matches!(self.trigger, Trigger::Timer | Trigger::TimerThenDawn)
    }

    /// Whether it takes effect as that half of a day ends.
    pub fn fires_after(&self, half: Half) -> bool {
        match self.trigger {
            Trigger::Dusk => half == Half::Day,
            Trigger::Dawn | Trigger::Window | Trigger::TimerThenDawn => half == Half::Night,
            Trigger::Timer | Trigger::AtOnce | Trigger::Death => false,
        }
    }

    pub fn counts_uses(&self) -> bool {
        self.uses != Uses::Uncounted
    }

    /// The uses that a seat with these parameters starts with. `None` is unlimited.
    pub fn limit(&self, params: &Params) -> Option<u32> {
        match self.uses {
            Uses::Uncounted => None,
            Uses::Once => Some(1),
            Uses::Unlimited => params.get(&USES).copied().flatten(),
            Uses::Limited(default) => params.get(&USES).copied().unwrap_or(Some(default)),
        }
    }

    /// What a host can set for a seat that has it.
    pub fn params(&self) -> impl Iterator<Item = ParamSpec> + use<> {
        let spec = |id, unit, default, least, most| ParamSpec {
            id,
            unit,
            default: Some(default),
            least,
            most,
            may_be_unlimited: false,
        };
        let uses =
            |default| ParamSpec { default, may_be_unlimited: true, ..spec(USES, Unit::Count, 0, 0, limits::COUNT) };
        let blasts = self.has(Effect::Attack(Attack::Blast));
        [
            self.has_fuse().then(|| spec(DELAY, Unit::Seconds, 5 * 60, 0, 7 * 86_400)),
            blasts.then(|| spec(COLLATERALS, Unit::Count, 1, 0, limits::SEATS as u32)),
            self.new_role_for(Who::Target).map(|_| spec(REVEAL_AFTER, Unit::Count, 1, 0, 99)),
            (self.trigger == Trigger::Window).then(|| spec(WINDOW, Unit::Seconds, 10, 5, 86_400)),
            match self.uses {
                Uses::Uncounted | Uses::Once => None,
                Uses::Unlimited => Some(uses(None)),
                Uses::Limited(default) => Some(uses(Some(default))),
            },
        ]
        .into_iter()
        .flatten()
    }
}
