//! What an ability is made of. Each one has a file under `roles/`.

use alibi_view::{AbilityId, Choice, Entry, Half, ParamId, ParamSpec, Params, RoleId, Seat, Trigger, Unit, limits};
use icondata_core::Icon;

use crate::{
    covers::Pretender,
    game::{Game, Resolution},
    instinct::Lean,
    kind::Kind,
    roles::ABILITIES,
};

pub(crate) struct Ability {
    pub id: AbilityId,
    pub icon: Icon,
    pub trigger: Trigger,
    pub target: Target,
    pub traits: &'static [Trait],
    pub params: &'static [ParamSpec],
    /// The kinds of result that it brings into a city.
    pub results: &'static [&'static Kind],
    /// Whom a sensible player aims it at.
    pub lean: Lean,
    pub stage: Stage,
    /// Settles the valid actions. At dusk and dawn it runs even when there are none.
    pub resolve: fn(&mut Resolution<'_>, &[Act]),
    /// The result of a void action, where a real one would be private.
    pub make_up: Option<MakeUp>,
    /// The resident that its button concerns, as shown to a seat under a role.
    pub about: Option<About>,
}

type About = fn(&Game, Seat, RoleId) -> Option<Seat>;
pub(crate) type MakeUp = fn(&mut Pretender<'_>, &Choice) -> Option<Entry>;

/// Whom an ability may be aimed at. Life and death here are what the public knows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Target {
    Nobody,
    Living,
    LivingOther,
    /// Any number of the living.
    ManyLiving,
    Dead,
    Anyone,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trait {
    /// A vote: one may abstain, and `self_votes` applies.
    Ballot,
    /// With covers off it cannot name a teammate.
    SparesTeam,
    /// It cannot be changed during the window.
    LocksAtWindow,
    /// One use, after which the holder is a Citizen.
    Once,
    /// It needs no handing in when its uses are unlimited.
    AutomaticWhenUnlimited,
    /// It comes to nothing, and costs no use, when its own trigger kills the actor.
    LostIfKilled,
    /// It stays pending when its target dies.
    OutlivesTarget,
    /// It is void if handed in while the actor's team list is forged.
    NeedsTrueTeam,
    /// Its effect shows the city that the actor has it.
    Provable,
    /// Its true results have a shape that public facts cannot give a made-up one, so an alibi retells them all, once.
    AlwaysRetold,
    /// It is confirmed before it is handed in.
    Grave,
}

/// The order of resolvers at a trigger. Succession and victory follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    Count,
    Protect,
    Rescue,
    Revive,
    /// Everyone who dies at this trigger does so together, before the abilities of this stage answer.
    Answer,
}

impl Stage {
    pub const ALL: [Self; 5] = [Self::Count, Self::Protect, Self::Rescue, Self::Revive, Self::Answer];
}

/// An action at its trigger.
#[derive(Clone)]
pub(crate) struct Act {
    pub seat: Seat,
    pub role: RoleId,
    pub choice: Choice,
}

impl Act {
    /// The acts that have a target, each with it.
    pub fn aimed(acts: &[Self]) -> impl Iterator<Item = (&Self, Seat)> {
        acts.iter().filter_map(|act| Some((act, act.choice.target()?)))
    }
}

pub(crate) const USES: ParamId = ParamId::new("uses");
pub(crate) const DELAY: ParamId = ParamId::new("delay");

pub(crate) const fn uses(default: Option<u32>) -> ParamSpec {
    ParamSpec { id: USES, unit: Unit::Count, default, least: 0, most: limits::COUNT, may_be_unlimited: true }
}

pub(crate) const fn count(id: ParamId, default: u32, most: u32) -> ParamSpec {
    ParamSpec { id, unit: Unit::Count, default: Some(default), least: 0, most, may_be_unlimited: false }
}

pub(crate) const fn seconds(id: ParamId, default: u32, least: u32, most: u32) -> ParamSpec {
    ParamSpec { id, unit: Unit::Seconds, default: Some(default), least, most, may_be_unlimited: false }
}

/// The length of a fuse.
pub(crate) const FUSE: ParamSpec = seconds(DELAY, 5 * 60, 0, 7 * 86_400);

impl Ability {
    /// An ability that does nothing, for the others to differ from.
    pub const fn new(id: &str, icon: Icon, trigger: Trigger, target: Target) -> Self {
        Self {
            id: AbilityId::new(id),
            icon,
            trigger,
            target,
            traits: &[],
            params: &[],
            results: &[],
            lean: Lean::Hostile,
            stage: Stage::Count,
            resolve: |_, _| {},
            make_up: None,
            about: None,
        }
    }

    pub fn find(id: AbilityId) -> Option<&'static Self> {
        ABILITIES.iter().copied().find(|ability| ability.id == id)
    }

    pub fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    pub fn is_prompted(&self) -> bool {
        self.trigger != Trigger::None
    }

    pub fn has_fuse(&self) -> bool {
        matches!(self.trigger, Trigger::Timer | Trigger::TimerThenDawn)
    }

    /// Whether it takes effect as that half of a day ends.
    pub fn fires_after(&self, half: Half) -> bool {
        match self.trigger {
            Trigger::Dusk => half == Half::Day,
            Trigger::Dawn | Trigger::Window | Trigger::TimerThenDawn => half == Half::Night,
            Trigger::Both => true,
            Trigger::Timer | Trigger::AtOnce | Trigger::None => false,
        }
    }

    pub fn counts_uses(&self) -> bool {
        self.is(Trait::Once) || self.params.iter().any(|spec| spec.id == USES)
    }

    /// The uses that a seat with these parameters starts with. `None` is unlimited.
    pub fn uses(&self, params: &Params) -> Option<u32> {
        if self.is(Trait::Once) { Some(1) } else { params.get(&USES).copied().flatten().filter(|_| self.counts_uses()) }
    }
}
