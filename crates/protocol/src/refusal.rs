//! Why the rules say no.

use serde::{Deserialize, Serialize};

use crate::{Message, ParamId, RoleId, Seat, limits};

/// With covers on, a command is refused only on grounds that everybody knows or that the seat's own screen shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    GameOver,
    PhaseEnded,
    OnlyByDay,
    OnlyByNight,
    OnlyInWindow,
    KillLocked,
    WindowRunsInFull,
    Paused,
    NotPaused,
    NoReadyOnSchedule,
    NoSuchResident,
    NoSuchRole,
    NoSuchAbility,
    TargetDead(Seat),
    TargetAlive(Seat),
    NotYourself,
    NeedsOneTarget,
    NeedsTwoTargets,
    CannotAbstain,
    YouAreDead,
    OutOfUses,
    LacksAbility,
    Teammate(Seat),
    CoversOff,
    NoEnvelope,
    TooManyEnvelopes,
    NeedsWord,
    HasWord,
    NoSuchEntry,
    NotYet,
    Misshapen,
    FeedFull,
    CitySleeps,
    NotYourChannel,
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        use Refusal::*;
        match refusal {
            GameOver => Self::new("refusal.game_over"),
            PhaseEnded => Self::new("refusal.phase_ended"),
            OnlyByDay => Self::new("refusal.only_by_day"),
            OnlyByNight => Self::new("refusal.only_by_night"),
            OnlyInWindow => Self::new("refusal.only_in_window"),
            KillLocked => Self::new("refusal.kill_locked"),
            WindowRunsInFull => Self::new("refusal.window_runs_in_full"),
            Paused => Self::new("refusal.paused"),
            NotPaused => Self::new("refusal.not_paused"),
            NoReadyOnSchedule => Self::new("refusal.no_ready_on_schedule"),
            NoSuchResident => Self::new("refusal.no_such_resident"),
            NoSuchRole => Self::new("refusal.no_such_role"),
            NoSuchAbility => Self::new("refusal.no_such_ability"),
            TargetDead(seat) => Self::new("refusal.target_dead").with("target", seat),
            TargetAlive(seat) => Self::new("refusal.target_alive").with("target", seat),
            NotYourself => Self::new("refusal.not_yourself"),
            NeedsOneTarget => Self::new("refusal.needs_one_target"),
            NeedsTwoTargets => Self::new("refusal.needs_two_targets"),
            CannotAbstain => Self::new("refusal.cannot_abstain"),
            YouAreDead => Self::new("refusal.you_are_dead"),
            OutOfUses => Self::new("refusal.out_of_uses"),
            LacksAbility => Self::new("refusal.lacks_ability"),
            Teammate(seat) => Self::new("refusal.teammate").with("target", seat),
            CoversOff => Self::new("refusal.covers_off"),
            NoEnvelope => Self::new("refusal.no_envelope"),
            TooManyEnvelopes => Self::new("refusal.too_many_envelopes").with("most", limits::ENVELOPES),
            NeedsWord => Self::new("refusal.needs_word"),
            HasWord => Self::new("refusal.has_word"),
            NoSuchEntry => Self::new("refusal.no_such_entry"),
            NotYet => Self::new("refusal.not_yet"),
            Misshapen => Self::new("refusal.misshapen"),
            FeedFull => Self::new("refusal.feed_full").with("most", limits::RESULTS_PER_TURN),
            CitySleeps => Self::new("refusal.city_sleeps"),
            NotYourChannel => Self::new("refusal.not_your_channel"),
        }
    }
}

/// Why a set-up cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    TooFewPlayers { players: usize, fewest: usize },
    TooManyPlayers,
    MoreRolesThanPlayers { roles: usize, players: usize },
    NoMafia,
    TooManyMafia { mafia: usize, town: usize },
    UnknownRole(RoleId),
    NeverDealt(RoleId),
    NotAutomatic(RoleId),
    NeedsCovers(RoleId),
    CoversWithOpenBallots,
    UnknownParam(RoleId, ParamId),
    ParamOutOfRange { role: RoleId, param: ParamId, least: u32, most: u32 },
    PhaseLength,
    FewestPlayers,
}

impl Fault {
    /// Whether more or fewer players could mend it. A lobby may be saved with such a fault, but not started.
    pub fn depends_on_head_count(self) -> bool {
        matches!(self, Self::TooFewPlayers { .. } | Self::MoreRolesThanPlayers { .. } | Self::TooManyMafia { .. })
    }
}

impl From<Fault> for Message {
    fn from(fault: Fault) -> Self {
        use Fault::*;
        match fault {
            TooFewPlayers { players, fewest } => {
                Self::new("fault.too_few_players").with("count", fewest.saturating_sub(players)).with("fewest", fewest)
            }
            TooManyPlayers => Self::new("fault.too_many_players").with("most", limits::SEATS),
            MoreRolesThanPlayers { roles, players } => {
                Self::new("fault.more_roles_than_players").with("roles", roles).with("players", players)
            }
            NoMafia => Self::new("fault.no_mafia"),
            TooManyMafia { mafia, town } => Self::new("fault.too_many_mafia").with("mafia", mafia).with("town", town),
            UnknownRole(role) => Self::new("fault.unknown_role").with("role", role.as_str()),
            NeverDealt(role) => Self::new("fault.never_dealt").with("role", role),
            NotAutomatic(role) => Self::new("fault.not_automatic").with("role", role),
            NeedsCovers(role) => Self::new("fault.needs_covers").with("role", role),
            CoversWithOpenBallots => Self::new("fault.covers_with_open_ballots"),
            UnknownParam(role, param) => {
                Self::new("fault.unknown_param").with("role", role).with("param", param.as_str())
            }
            ParamOutOfRange { role, param, least, most } => Self::new("fault.param_out_of_range")
                .with("role", role)
                .with("param", param)
                .with("least", least)
                .with("most", most),
            PhaseLength => Self::new("fault.phase_length")
                .with("least", limits::PHASE_SECONDS.start().to_owned())
                .with("days", limits::PHASE_SECONDS.end() / 86_400),
            FewestPlayers => {
                Self::new("fault.fewest_players").with("least", limits::FEWEST_PLAYERS).with("most", limits::SEATS)
            }
        }
    }
}
