//! A set of one catalogue's roles.

use std::ops::{BitAnd, BitOr};

use super::role::Role;

/// One bit for each [`Role::index`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoleSet(u128);

impl RoleSet {
    pub const EMPTY: Self = Self(0);
    pub const CAPACITY: usize = u128::BITS as usize;

    pub fn of(role: &Role) -> Self {
        Self(1 << role.index)
    }

    pub fn contains(self, role: &Role) -> bool {
        self.0 >> role.index & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    #[must_use]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOr for RoleSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for RoleSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<'a> FromIterator<&'a Role> for RoleSet {
    fn from_iter<I: IntoIterator<Item = &'a Role>>(roles: I) -> Self {
        roles.into_iter().map(Self::of).fold(Self::EMPTY, BitOr::bitor)
    }
}
