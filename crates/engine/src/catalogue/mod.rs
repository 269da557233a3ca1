//! Roles as data. A [`CatalogueFile`] is checked once into a [`Catalogue`], and a game keeps its own.

mod ability;
mod check;
mod effect;
mod role;
mod role_set;
mod valid;

pub use self::{
    ability::{Ability, COLLATERALS, ChosenBy, DELAY, REVEAL_AFTER, Target, USES, Uses, WINDOW},
    check::{CatalogueError, CatalogueFile, MOST_SIDES},
    effect::{Attack, Effect, Grant, Mark, Question, Redirect, Shield, Who},
    role::{Passive, Reaction, Role, RoleData},
    role_set::RoleSet,
    valid::Catalogue,
};
