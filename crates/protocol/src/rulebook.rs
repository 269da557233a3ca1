//! Roles and kinds of result as data, so that no screen has to know any of them by name.
//!
//! Their words are in the language packs, and their icons are the symbols `role-{id}`,
//! `ability-{id}` and `result-{kind}` of the page's sprite.

use serde::{Deserialize, Serialize};

use crate::{AbilityId, Category, Entry, Faction, FieldId, Goal, KindId, Mix, Options, ParamId, RoleId, Turn, Value};

/// The rules of one city, fixed from its start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rulebook {
    pub options: Options,
    pub mix: Mix,
    /// The roles of the city. All can be assumed, but for one that is [dealt as another](RoleCard::dealt_as).
    pub roles: Vec<RoleCard>,
    pub shapes: Vec<Shape>,
    /// Set when every night ends with a window.
    pub window_seconds: Option<u32>,
    /// Dawn and dusk come at clock times, and Ready ends no phase.
    pub scheduled: bool,
    /// A death or a dawn can give somebody a new role unannounced. With covers on, the news lies behind the word.
    pub roles_change: bool,
    /// The city could hold lovers.
    pub has_lovers: bool,
    /// Set when every death is followed by a time to aim.
    pub aim_seconds: Option<u32>,
}

impl Rulebook {
    pub fn role(&self, id: RoleId) -> Option<&RoleCard> {
        self.roles.iter().find(|card| card.id == id)
    }

    /// The roles that a phone can show.
    pub fn covers(&self) -> impl Iterator<Item = &RoleCard> + Clone {
        self.roles.iter().filter(|card| card.dealt_as.is_none())
    }

    /// Those of its roles that a host has made.
    pub fn custom_roles(&self) -> Vec<crate::CustomRole> {
        self.roles.iter().filter_map(|card| card.custom.as_deref().cloned()).collect()
    }

    pub fn shape(&self, kind: KindId) -> Option<&Shape> {
        self.shapes.iter().find(|shape| shape.kind == kind)
    }

    /// Whether the whole city has this result.
    pub fn is_public(&self, entry: &Entry) -> bool {
        self.shape(entry.kind).is_some_and(|shape| shape.public)
    }

    /// A dawn's or dusk's result opens the next turn, but in a story it ends the one that caused it.
    pub fn told_in(&self, entry: &Entry) -> Turn {
        match self.shape(entry.kind).map(|shape| shape.moment) {
            Some(Moment::Dawn | Moment::Dusk) => Turn(entry.turn.0.saturating_sub(1)),
            _ => entry.turn,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoleCard {
    pub id: RoleId,
    pub team: Faction,
    pub goal: Goal,
    /// The hidden chats that it belongs to.
    pub groups: Vec<crate::Channel>,
    /// How much of its holder's ballot counts at dusk.
    pub votes: Votes,
    pub abilities: Vec<AbilityId>,
    pub params: Vec<ParamSpec>,
    pub proof: Proof,
    /// False for a role that arises only in play.
    pub dealt: bool,
    pub needs_covers: bool,
    /// Set when the automatic deal may hold it: the percent chance for each plain villager.
    pub odds: Option<u32>,
    pub category: Category,
    pub traits: Vec<crate::Trait>,
    /// The role that its envelope shows instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dealt_as: Option<RoleId>,
    /// Set for a role that a host has made. It has no text in the packs, and no symbol of its own in the sprite.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub custom: Option<Box<crate::CustomRole>>,
    /// It has an ability of its own that waits for dawn, so the modifiers of such abilities apply.
    pub acts_by_night: bool,
    /// Its holder is dead to the city when they take it on.
    pub rises: bool,
}

/// Whether a holder can show the city that they have this role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proof {
    /// It is hidden.
    Never,
    /// Nothing proves it, but its made-up results may ring false to somebody who knows the city well.
    HardToFake,
    /// Another player can feel its effect.
    Checkable,
    ByEffect,
    ByExposingTeam,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Votes {
    None,
    /// The first name.
    One,
    Many,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ParamSpec {
    pub id: ParamId,
    pub unit: Unit,
    /// `None` is unlimited.
    pub default: Option<u32>,
    pub least: u32,
    pub most: u32,
    pub may_be_unlimited: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    Count,
    Seconds,
    /// 1 is on.
    Flag,
    /// A place in [`Faction::ALL`], counted from 1.
    Faction,
}

/// The fields of one kind of result. The feed and the forgery editor are driven by these alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    pub kind: KindId,
    pub public: bool,
    pub moment: Moment,
    pub fields: Vec<FieldShape>,
}

/// When in its turn a kind of result arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    /// As a day opens.
    Dawn,
    /// As a night opens.
    Dusk,
    /// At any time between triggers.
    Meanwhile,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FieldShape {
    pub name: FieldId,
    /// The type of the field, shown by an empty value of it.
    pub blank: Value,
    /// Whether a seat, role or team may be left as `None`.
    pub optional: bool,
}
