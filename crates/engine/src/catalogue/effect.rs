//! The closed set of things that an ability can do. The resolver knows these, and no role or ability by name.

use alibi_protocol::{Faction, RoleId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    Attack(Attack),
    Shield(Shield),
    /// The target's actions of that night fail.
    Block,
    Redirect(Redirect),
    /// The holder is told the answer.
    Learn(Question),
    Mark(Mark),
    Become {
        who: Who,
        role: RoleId,
    },
    /// The city is told the answer, but not who asked.
    Publish(Question),
    Grant(Grant),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attack {
    /// Kills at dawn. It is the only kind that a shield or armour stops.
    Night,
    /// Kills whoever has most votes.
    Lynch,
    /// Kills in public unless the target is immune. A death shows the role and ends the day.
    Shot,
    /// Kills the holder, the target and bystanders.
    Blast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shield {
    /// Stops every attack on the target, in secret.
    Target,
    /// Stops every attack on the group's victim, in public. It costs no use when it is not needed.
    Victim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Redirect {
    /// What is aimed at either of the two targets reaches the other.
    Swap,
    /// The first target's actions go to the second.
    Control,
}

/// What can be asked of the log of a trigger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// Was the target attacked?
    Saved,
    SeemsMafia,
    VotedToKill,
    /// The target's role, whatever it seems.
    Role,
    /// Whom did the target visit?
    Visited,
    /// The day's votes on each resident.
    Tally,
    /// The roles of all who died since the holder took on their role.
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// For that night.
    Seems(Faction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Holder,
    /// A dead resident, who is revived but still appears dead for some dawns.
    Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grant {
    /// From the next night on, the target survives one attack, and is not told.
    Armour,
}

impl Effect {
    /// Whether the whole city can see that somebody has done this.
    pub fn is_public(self) -> bool {
        matches!(
            self,
            Self::Attack(_) | Self::Shield(Shield::Victim) | Self::Publish(_) | Self::Become { who: Who::Target, .. }
        )
    }

    /// Whether it changes what another player is told.
    pub fn interferes(self) -> bool {
        matches!(self, Self::Block | Self::Redirect(_) | Self::Mark(_))
    }
}
