//! Roles as data. A [`CatalogueFile`] is checked once into a [`Catalogue`], and a game keeps its own.

mod ability;
mod check;
mod custom;
mod effect;
mod modifiers;
mod role;
mod role_set;
mod valid;

pub use self::{
    ability::{Ability, COLLATERALS, ChosenBy, DELAY, Nights, REVEAL_AFTER, Target, USES, Uses, WINDOW},
    check::{CatalogueError, CatalogueFile, MOST_SIDES, NEUTRALS},
    effect::{Attack, Effect, Grant, Mark, Question, Redirect, Shield, Who},
    modifiers::Modifiers,
    role::{Passive, Reaction, Role, RoleChange, RoleData},
    role_set::RoleSet,
    valid::Catalogue,
};
