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
    /// A target of the town takes on this role.
    Convert(RoleId),
    /// The holder takes on the role of a dead target.
    Inherit,
    /// The city is shown the holder's role.
    Unmask,
    /// The group names who is to carry its kill.
    Carry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attack {
    /// Kills at dawn. Shields and armour stop only this kind, `Visitors` and `Doused`.
    Night,
    /// Kills whoever has most votes.
    Lynch,
    /// Kills in public unless the target is immune. A death shows the role and ends the day.
    Shot,
    /// Kills the holder, the target and bystanders.
    Blast,
    /// Kills as the holder dies. Nothing stops it.
    Parting,
    /// Attacks everybody who visits the holder.
    Visitors,
    /// Attacks everybody who was doused on an earlier night.
    Doused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shield {
    /// Stops every attack on the target, in secret.
    Target,
    /// Stops every attack on the group's victim, in public. It costs no use when it is not needed.
    Victim,
    /// The holder takes one attack in the target's place.
    Guard,
    /// Stops every attack on the holder.
    Holder,
    /// Nothing reaches the holder.
    Away,
    /// No attack finds the holder at home, but they die if the target is mafia or is killed.
    Lodge,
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
    /// Was an attack on the target stopped?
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
    /// Who else visited the target?
    Visitors,
    /// Do the two targets seem to be of one faction?
    SameFaction,
    /// Does one of the living next to the holder seem mafia?
    Neighbours,
    /// The target's role, if they die tonight.
    Remains,
    /// Was the action carried out? A sealed choice would otherwise leave its holder no record of it.
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// For that night.
    Seems(Faction),
    Doused,
    Charmed,
    /// The target dies at the next dawn, unless they are protected that night.
    Dosed,
    /// The target cannot speak to the city on the coming day, which is told so.
    Silenced,
    /// If the target dies tonight, their role is never published.
    Cleaned,
    /// The two targets become lovers.
    Lovers,
    /// The target becomes the holder's idol.
    Idol,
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
    /// The holder's ballot counts twice.
    Vote,
}

impl Effect {
    /// Whether the whole city can see that somebody has done this.
    pub fn is_public(self) -> bool {
        matches!(
            self,
            Self::Attack(_)
                | Self::Shield(Shield::Victim)
                | Self::Publish(_)
                | Self::Become { who: Who::Target, .. }
                | Self::Unmask
                | Self::Mark(Mark::Dosed | Mark::Silenced | Mark::Cleaned)
        )
    }

    /// Whether it changes what another player is told.
    pub fn interferes(self) -> bool {
        matches!(
            self,
            Self::Block
                | Self::Redirect(_)
                | Self::Mark(Mark::Seems(_) | Mark::Lovers)
                | Self::Shield(Shield::Away)
                | Self::Convert(_)
        )
    }

    /// Whether it can end a life.
    pub fn kills(self) -> bool {
        matches!(self, Self::Attack(_) | Self::Mark(Mark::Dosed))
    }
}
