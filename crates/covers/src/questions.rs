//! What a night in one room asks. The number of picks and the faces follow from public facts, and what each pick means
//! from the seat's true role.

use alibi_engine::catalogue::{Ability, Effect, Nights, Role, Target};
use alibi_protocol::{Meaning, Phase, Refusal, Seat, Trigger};

use crate::{game::Game, picks::Place};

/// What one pick of one seat means.
pub(crate) struct Question<'a> {
    pub ability: Option<&'a Ability>,
    pub meaning: Meaning,
    /// The faces that do what is asked.
    pub targets: Vec<Seat>,
}

fn meanings(ability: &Ability) -> &'static [Meaning] {
    match ability.target {
        Target::Nobody => &[Meaning::Yes],
        Target::TwoLiving | Target::TwoOthers => &[Meaning::FirstOfTwo, Meaning::SecondOfTwo],
        _ => &[Meaning::Target],
    }
}

impl Game {
    pub(crate) fn is_night_in_one_room(&self) -> bool {
        self.state.options().one_room && matches!(self.clock().phase, Phase::Night | Phase::Window)
    }

    /// Where somebody may rise in secret, the dead pick too.
    pub(crate) fn has_picks(&self, seat: Seat) -> bool {
        self.is_night_in_one_room() && (self.publicly_alive(seat) || self.catalogue().risen().is_some())
    }

    pub(crate) fn place(&self, seat: Seat, number: usize) -> Place {
        Place { turn: self.clock().turn, phase: self.clock().phase, seat, number: number as u8 }
    }

    /// A role's abilities that, for all the city knows, could be used now. A shot or a bomb is left to the day, where it
    /// can be confirmed.
    fn asked_of<'a>(&self, role: &'a Role) -> impl Iterator<Item = &'a Ability> {
        let (clock, config) = (self.clock(), self.state.config());
        let has_dead = self.state.publicly_living().count() < config.players;
        role.abilities().filter(move |ability| {
            let is_timely = match ability.trigger {
                Trigger::Window => clock.phase == Phase::Window,
                Trigger::Dawn | Trigger::TimerThenDawn => clock.phase == Phase::Night,
                // Otherwise whoever dies is asked then.
                Trigger::Death => clock.phase == Phase::Night && config.rulebook.aim_seconds.is_none(),
                Trigger::Dusk | Trigger::AtOnce | Trigger::Timer => false,
            };
            let is_its_night = match ability.nights {
                Nights::First => clock.turn.number() == 1,
                Nights::AfterLoss => has_dead,
                Nights::Any | Nights::NotRunning => true,
            };
            let is_of_kill = ability.is_ballot() || ability.replaces_kill;
            is_timely
                && is_its_night
                && (has_dead || ability.target != Target::Dead)
                && (!is_of_kill || config.allows_kill(clock.turn))
        })
    }

    /// The most that any role of the city could need. A carrier is found unasked, so naming one adds no pick.
    pub(crate) fn pick_count(&self) -> usize {
        let needs = |role| self.asked_of(role).filter(|it| !it.has(Effect::Carry)).map(|it| meanings(it).len()).sum();
        self.catalogue().roles().iter().map(needs).fold(1, usize::max)
    }

    /// Whether any role's pick could light a fuse now.
    pub(crate) fn may_light_fuse(&self) -> bool {
        self.catalogue().roles().iter().flat_map(|role| self.asked_of(role)).any(Ability::has_fuse)
    }

    /// The living, and then the dead if any role of the city could name one.
    pub(crate) fn faces(&self) -> Vec<Seat> {
        let mut asked = self.catalogue().roles().iter().flat_map(|role| self.asked_of(role));
        let names_dead = asked.any(|it| matches!(it.target, Target::Dead | Target::Anyone));
        let dead = self.state.seats().filter(|&seat| names_dead && !self.publicly_alive(seat));
        self.state.publicly_living().chain(dead).collect()
    }

    /// Whether a seat can truly use an ability of its role now. A pause changes no question.
    pub(crate) fn can_use(&self, seat: Seat, ability: &Ability) -> bool {
        let (role, phone) = (self.state.known_role(seat), self.phone(seat));
        let (persona, terms) = (phone.persona(role.id), phone.terms(self.state.config(), role, ability.id));
        self.state.holds(seat, role.id)
            && !persona.is_automatic(ability)
            && persona.uses.get(&ability.id) != Some(&0)
            && matches!(self.state.may_use(seat, role, ability, terms), Ok(()) | Err(Refusal::Paused))
    }

    /// An ability with no target is used by picking whom it concerns: the victim of a rescue, or else its holder.
    fn targets_of(&self, seat: Seat, ability: &Ability) -> Vec<Seat> {
        let (state, phone) = (&self.state, self.phone(seat));
        let terms = phone.terms(state.config(), state.known_role(seat), ability.id);
        let may_name = |&target: &Seat| {
            (ability.target != Target::Teammate || target == seat || phone.team.contains(&target))
                && state.may_name(seat, ability, target, self.publicly_alive(target), terms).is_ok()
        };
        match ability.target {
            Target::Nobody if ability.rescues() => state.victim().filter(|&it| it != seat).into_iter().collect(),
            Target::Nobody => vec![seat],
            _ => state.seats().filter(may_name).collect(),
        }
    }

    /// One for each pick: the group's decisions first, then the seat's own, and spare picks for the rest.
    pub(crate) fn questions(&self, seat: Seat) -> Vec<Question<'_>> {
        let mut abilities: Vec<&Ability> =
            self.asked_of(self.state.known_role(seat)).filter(|it| self.can_use(seat, it)).collect();
        abilities.sort_by_key(|it| (it.has(Effect::Carry), !it.is_ballot()));
        let mut questions = Vec::new();
        for ability in abilities {
            let (targets, meanings) = (self.targets_of(seat, ability), meanings(ability));
            if targets.len() >= meanings.len() {
                let question = |&meaning| Question { ability: Some(ability), meaning, targets: targets.clone() };
                questions.extend(meanings.iter().map(question));
            }
        }
        let meaning = if self.publicly_alive(seat) { Meaning::Suspect } else { Meaning::Nothing };
        let others = || self.state.publicly_living().filter(|&other| other != seat).collect();
        questions.resize_with(self.pick_count(), || Question { ability: None, meaning, targets: others() });
        questions
    }
}
