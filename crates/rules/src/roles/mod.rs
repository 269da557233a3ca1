//! Every role, and the abilities that they are made of: one file each.

use alibi_view::RoleId;
use icondata_lu as icon;

use crate::{
    ability::Ability,
    role::{Role, Tag::*},
};

pub(crate) const MAFIA: RoleId = RoleId::new("mafia");
pub(crate) const ZOMBIE: RoleId = RoleId::new("zombie");

pub(crate) mod bomb;
pub(crate) mod count;
pub(crate) mod inspect;
pub(crate) mod investigate;
pub(crate) mod kill;
pub(crate) mod observe;
pub(crate) mod protect;
pub(crate) mod reveal;
pub(crate) mod revive;
pub(crate) mod save;
pub(crate) mod see;
pub(crate) mod shoot;
pub(crate) mod strike;
pub(crate) mod team;
pub(crate) mod vote;

/// Within a stage, resolvers run in this order. A feed lists one trigger's results in it too.
pub(crate) static ABILITIES: &[&Ability] = &[
    &vote::VOTE,
    &kill::KILL,
    &strike::STRIKE,
    &team::KNOW_TEAM,
    &shoot::SHOOT,
    &bomb::BOMB,
    &save::SAVE,
    &revive::REVIVE,
    &reveal::REVEAL,
    &protect::PROTECT,
    &investigate::INVESTIGATE,
    &observe::OBSERVE,
    &see::SEE,
    &count::COUNT,
    &inspect::INSPECT,
];

/// Lists of roles keep this order, and so do succession and the automatic deal.
#[rustfmt::skip]
pub(crate) static ROLES: &[Role] = &[
    Role::town("citizen", icon::LuUser, &[&vote::VOTE]),
    Role::town("doctor", icon::LuStethoscope, &[&protect::PROTECT, &vote::VOTE]).tagged(&[SuggestedFrom(5)]),
    Role::town("detective", icon::LuSearch, &[&investigate::INVESTIGATE, &vote::VOTE]).tagged(&[SuggestedFrom(4)]),
    Role::town("journalist", icon::LuNewspaper, &[&observe::OBSERVE, &vote::VOTE]).tagged(&[SuggestedFrom(15)]),
    Role::town("teller", icon::LuTally5, &[&vote::VOTE, &count::COUNT]).tagged(&[SuggestedFrom(9)]),
    Role::town("sheriff", icon::LuStar, &[&reveal::REVEAL, &vote::VOTE]).tagged(&[Office, SuggestedFrom(11)]),
    Role::town("deputy", icon::LuBadge, &[&inspect::INSPECT, &vote::VOTE]).tagged(&[Office, SuggestedFrom(19)]),
    Role::town("elder", icon::LuScroll, &[&vote::VOTE_MANY]).tagged(&[SuggestedFrom(17)]),
    Role::town("seer", icon::LuEye, &[&see::SEE, &vote::VOTE]).tagged(&[Odds(6)]),
    Role::town("vigilante", icon::LuCrosshair, &[&vote::VOTE, &shoot::SHOOT]).tagged(&[Odds(5)]),
    Role::town("witch", icon::LuFlaskConical, &[&save::SAVE, &vote::VOTE]).tagged(&[Odds(5)]),
    Role::town("avenger", icon::LuSword, &[&strike::STRIKE, &vote::VOTE]),
    Role::mafia("mafia", icon::LuVenetianMask, &[&kill::KILL, &vote::VOTE, &team::KNOW_TEAM]),
    Role::mafia("fugitive", icon::LuFootprints, &[&kill::KILL, &team::KNOW_TEAM]),
    Role::mafia("forger", icon::LuStamp, &[&kill::KILL, &vote::VOTE_MANY, &team::KNOW_TEAM]),
    Role::mafia("terrorist", icon::LuBomb, &[&kill::KILL, &vote::VOTE, &bomb::BOMB, &team::KNOW_TEAM]),
    Role::mafia("necromancer", icon::LuShovel, &[&kill::KILL, &vote::VOTE, &revive::REVIVE, &team::KNOW_TEAM])
        .tagged(&[NeedsCovers, Brings(ZOMBIE)]),
    Role::mafia("zombie", icon::LuGhost, &[&kill::KILL]).tagged(&[NeverDealt]),
];
