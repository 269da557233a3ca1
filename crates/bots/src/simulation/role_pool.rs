//! The roles from which a search for a balanced mix takes its candidates.

use alibi_engine::{
    Catalogue,
    catalogue::{Effect, Mark, Role},
    deal::PLAIN_MAFIA,
};
use alibi_protocol::{Category, Faction, RoleId, Setup, Slot, TownWins};

use crate::bot::targeting::{guards, investigates};

/// A mix has at most one loner who kills nobody for so many seats.
const SEATS_PER_NEUTRAL: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    /// A lone killer or a cult's leader takes one of their seats.
    pub mafia: usize,
    /// How many powers it takes from the front of the pool, passing over the one that is `skipped`.
    pub powers: usize,
    pub skipped: Option<usize>,
}

/// The allowed roles, in the order in which a mix takes them.
pub(super) struct RolePool {
    players: usize,
    pub fewest_mafia: usize,
    town: Vec<Member>,
    /// Every mix has these.
    neutrals: Vec<Member>,
    /// The mafia's powers, and at most one rival of theirs.
    hostile: Vec<Member>,
}

#[derive(Clone)]
struct Member {
    slot: Slot,
    /// Its place in the rulebook.
    rank: usize,
    in_team: bool,
    /// It is nothing without another of its group.
    needs_company: bool,
}

/// Whether the town is worse off with this role of its own than with a Citizen.
fn is_a_burden(role: &Role) -> bool {
    let turns = role.changes.iter().any(|change| change.brings().is_some());
    role.seeming_faction() != Faction::TOWN || role.dealt_as.is_some() || turns
}

/// A city can hold only one such role.
fn matches_lovers(role: &Role) -> bool {
    role.can(|ability| ability.has(Effect::Mark(Mark::Lovers)))
}

/// The same roles, with those of each category spread evenly.
fn varied(roles: Vec<&Role>) -> Vec<&Role> {
    let alike_before = |at: usize| roles[..at].iter().filter(|it| it.category() == roles[at].category()).count();
    let mut places: Vec<usize> = (0..roles.len()).collect();
    places.sort_by_cached_key(|&at| alike_before(at));
    places.into_iter().map(|at| roles[at]).collect()
}

impl RolePool {
    pub fn new(setup: &Setup, players: usize, allowed: &[RoleId]) -> Self {
        let catalogue = alibi_engine::catalogue(setup);
        let usable = |role: &&Role| {
            allowed.contains(&role.id)
                && ![RoleId::CITIZEN, PLAIN_MAFIA].contains(&role.id)
                && !role.never_dealt
                && (setup.options.covers || !role.needs_covers())
        };
        let those = |test: fn(&Role) -> bool| {
            let mut roles: Vec<&Role> = catalogue.roles().iter().filter(usable).filter(|role| test(role)).collect();
            // Whoever has made a role wants to see it dealt.
            roles.sort_by_key(|role| (role.custom.is_none(), role.suggested_from.unwrap_or(10)));
            roles
        };
        // Those who find out and those who guard come first, and only they are dealt more than once.
        let is_staple = |role: &&Role| {
            let is_plain = !is_a_burden(role) && !matches_lovers(role);
            is_plain && (investigates(role) || guards(role))
        };
        let (staples, others): (Vec<_>, Vec<_>) =
            those(|it| it.faction == Faction::TOWN).into_iter().partition(is_staple);
        let (burdens, others): (Vec<_>, Vec<_>) = others.into_iter().partition(|role| is_a_burden(role));
        let (staples, others) = (varied(staples), varied(others));
        let (first, later) = staples.split_at(staples.len().min(2 + players / 8));
        let again = staples.iter().cycle().take(staples.len() * (players / 10));
        let (some, rest) = others.split_at(others.len().min(1 + players / 8));
        let mut town: Vec<&Role> = [first, some, later, rest].concat().into_iter().chain(again.copied()).collect();
        // They come last, since the search takes every further power for a help.
        town.extend(burdens);
        let matchmaker = town.iter().find(|role| matches_lovers(role)).map(|role| role.id);
        town.retain(|role| !matches_lovers(role) || Some(role.id) == matchmaker);

        let mut neutrals = those(|role| role.faction == Faction::LONER && !role.is_hostile() && !matches_lovers(role));
        neutrals.truncate(players / SEATS_PER_NEUTRAL);
        let mut hostile = varied(those(|role| role.faction == Faction::MAFIA && !matches_lovers(role)));
        hostile.sort_by_key(|role| !role.is_in_team() || role.category() == Category::Support);
        let rivals = those(|role| role.is_hostile() && role.faction != Faction::MAFIA && !matches_lovers(role));
        if let Some(&rival) = rivals.first() {
            hostile.insert(hostile.len().min(1), rival);
        }

        // A role that is in the mix already keeps the parameters that its creator gave it.
        let present = alibi_engine::mix(setup, players).slots;
        let member = |role: &Role| Member {
            slot: present.iter().find(|slot| slot.role == role.id).cloned().unwrap_or(role.id.into()),
            rank: role.index,
            in_team: role.is_in_team(),
            needs_company: role.faction == Faction::TOWN && role.known_group().is_some(),
        };
        let [town, neutrals, hostile]: [Vec<Member>; 3] =
            [town, neutrals, hostile].map(|roles| roles.into_iter().map(member).collect());
        let in_pairs = |it: Member| std::iter::repeat_n(it.clone(), 1 + usize::from(it.needs_company));
        let fewest_mafia = if setup.options.town_wins == TownWins::One { 2 } else { 1 };
        Self { players, fewest_mafia, town: town.into_iter().flat_map(in_pairs).collect(), neutrals, hostile }
    }

    /// The most powers beside so many mafia. A third of the town stay Citizens, to hide among.
    pub fn most_powers(&self, mafia: usize) -> usize {
        self.town.len().min(self.players.saturating_sub(mafia + self.neutrals.len()) * 2 / 3)
    }

    /// The candidates that have the next power of the pool in place of one of the first few.
    pub fn exchanges(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> + use<> {
        let choices = if candidate.powers < self.town.len() { candidate.powers.min(3) } else { 0 };
        (0..choices).map(move |skipped| Candidate { skipped: Some(skipped), ..candidate })
    }

    pub fn slots(&self, Candidate { mafia, powers, skipped }: Candidate) -> Vec<Slot> {
        let town = self.town.iter().enumerate().filter(|&(at, _)| Some(at) != skipped).map(|(_, member)| member);
        let mut members: Vec<&Member> = town.take(powers).collect();
        if members.iter().filter(|member| member.needs_company).count() == 1 {
            members.retain(|member| !member.needs_company);
        }
        let fits = |member: &&Member| member.in_team || mafia > self.fewest_mafia;
        let special: Vec<&Member> = self.hostile.iter().filter(fits).take(mafia / 2).collect();
        let plain = (Catalogue::built_in().rank(PLAIN_MAFIA), Slot::from(PLAIN_MAFIA));
        let mut slots = vec![plain; mafia - special.len()];
        slots.extend(members.into_iter().chain(special).chain(&self.neutrals).map(|it| (it.rank, it.slot.clone())));
        slots.sort();
        slots.into_iter().map(|(_, slot)| slot).collect()
    }
}
