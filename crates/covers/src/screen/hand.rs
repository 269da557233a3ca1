//! What a seat holds under one role. With covers on it follows from public facts and the phone alone.

use alibi_engine::{
    Seal,
    catalogue::{Ability, ChosenBy, Effect, Nights, Passive, Role, Shield, Target, USES, WINDOW},
    random::Stream,
    results::{AFTERMATH, Audience, FURTHER_DEATH, LOVE, NO_RESULT, QUARRY, ResultKind},
};
use alibi_protocol::{
    Aim, Class, Envelope, Goal, Half, Hand, KindId, Message, Params, Pending, Phase, Pick, Prompt, Refusal, RoleId,
    Rulebook, Seat, Trigger, Votes,
};
use rand::{RngExt, seq::IndexedRandom};

use crate::game::Game;

/// How often a pretended Witch is told that nobody is to die.
const NO_VICTIM: f64 = 0.15;

impl Game {
    pub fn envelope(&self, seat: Seat) -> Option<Envelope> {
        self.phone(seat).envelopes.top(self.has_covers(), |role| self.params(seat, role)).filter(|_| !self.is_over())
    }

    /// As the host set them. On a schedule the window has a length of its own.
    fn params(&self, seat: Seat, role: RoleId) -> Params {
        let mut params = self.phone(seat).personas.get(&role).map(|it| it.params.clone()).unwrap_or_default();
        let Rulebook { scheduled, window_seconds, .. } = *self.rulebook();
        if let Some(window) = params.get_mut(&WINDOW).filter(|_| scheduled) {
            *window = window_seconds;
        }
        params
    }

    pub(crate) fn needs_word(&self, seat: Seat) -> bool {
        self.has_covers() && !self.is_over() && self.phone(seat).words.is_owed() && self.envelope(seat).is_none()
    }

    /// It has a prompt for each ability that is `asked`.
    pub(super) fn hand(&self, seat: Seat, role: &Role, alive: &[bool], asked: impl Fn(&Ability) -> bool) -> Hand {
        let (state, phone) = (&self.state, self.phone(seat));
        let persona = phone.persona(role.id);
        // A seat has its ballot under every role, also under one whose vote has no weight.
        let vote = (role.votes == Votes::None && state.config().shares_ballot()).then(|| self.catalogue().vote());
        // Everybody who dies is asked to aim, so that being asked tells nothing.
        let is_aim = |ability: &Ability| ability.trigger == Trigger::Death;
        let aim =
            self.catalogue().abilities().filter(|_| state.is_dying(seat) && !role.can(is_aim)).find(|it| is_aim(it));
        let all = role.abilities().chain(vote).chain(aim);
        let mut abilities: Vec<&Ability> =
            all.filter(|ability| asked(ability) && self.is_offered(seat, role, ability)).collect();
        abilities.sort_by_key(|ability| self.urgency(ability));
        let mut params = self.params(seat, role.id);
        if let Some((uses, ability)) = params.get_mut(&USES).zip(abilities.iter().find(|it| it.counts_uses())) {
            *uses = persona.shown_uses(ability.id);
        }
        let has_a_say = !self.rulebook().scheduled
            && !self.is_night_in_one_room()
            && self.publicly_alive(seat)
            && state.has_a_say(seat)
            && matches!(self.clock().phase, Phase::Day | Phase::Night);
        Hand {
            seat,
            role: role.id,
            params,
            envelope: self.envelope(seat),
            needs_word: self.needs_word(seat),
            prompts: abilities.into_iter().map(|ability| self.prompt(seat, role, ability, alive, None)).collect(),
            team: role.has(Passive::KnowsTeam).then(|| phone.shown_list(role).to_vec()),
            ready: has_a_say.then_some(state.resident(seat).ready),
            forgeable: if state.config().pretends() && !self.is_over() {
                self.kinds_under(seat, role)
            } else {
                Vec::new()
            },
            night: self.night_screen(seat),
        }
    }

    /// A second kill, and a power of the first night, are offered only for their night.
    pub(super) fn is_offered(&self, seat: Seat, role: &Role, ability: &Ability) -> bool {
        let night = self.state.config().coming_night(self.clock().turn);
        match ability.nights {
            Nights::AfterLoss => {
                self.phone(seat).terms(self.state.config(), role, ability.id).second_kill == Some(night)
            }
            Nights::First => night.number() == 1,
            Nights::Any | Nights::NotRunning => true,
        }
    }

    fn urgency(&self, ability: &Ability) -> u8 {
        match ability.trigger {
            Trigger::Window if self.clock().phase == Phase::Window => 0,
            Trigger::Death if self.clock().phase == Phase::Aim => 0,
            _ if ability.has(Effect::Carry) => 2,
            Trigger::Dusk | Trigger::Dawn if ability.fires_after(self.half()) => 1,
            Trigger::Window if self.half() == Half::Night => 1,
            _ => 2,
        }
    }

    /// `word` is the digest of the word that the prompt is shown behind, if any.
    pub(super) fn prompt(
        &self,
        seat: Seat,
        role: &Role,
        ability: &Ability,
        alive: &[bool],
        word: Option<&str>,
    ) -> Prompt {
        let (state, covers) = (&self.state, self.has_covers());
        let uses = self.phone(seat).persona(role.id).shown_uses(ability.id);
        let aim = match ability.target {
            _ if ability.automatic && uses.is_none() => Aim::Automatic,
            _ if ability.chosen_by == ChosenBy::City && role.votes == Votes::Many => Aim::Many,
            Target::Nobody => Aim::Button,
            Target::TwoLiving | Target::TwoOthers => Aim::Two,
            _ => Aim::One,
        };
        let terms = self.phone(seat).terms(state.config(), role, ability.id);
        let is_last_aim = ability.trigger == Trigger::Death && state.is_dying(seat);
        let is_own_word = word.is_some_and(|word| self.phone(seat).words.opens(word) == crate::phone::WordMatch::True);
        let team = if is_own_word { &self.phone(seat).team } else { self.phone(seat).shown_team() };
        let named = |target: &Seat| {
            // One who has no team list can name only themselves.
            let is_listed = || *target == seat || (role.has(Passive::KnowsTeam) && team.contains(target));
            (ability.target != Target::Teammate || is_listed())
                && state.may_name(seat, ability, *target, alive[target.index()], terms).is_ok()
        };
        let mut targets = Vec::new();
        if ability.target != Target::Nobody {
            targets.extend(state.seats());
            targets.retain(named);
        }
        // What could not count if this role were the true one is neither offered nor shown.
        let may_be_hiding = role.rises && ability.chosen_by == ChosenBy::Group;
        let futile = match uses {
            _ if !covers || is_last_aim => None,
            _ if !self.publicly_alive(seat) && !may_be_hiding => Some(Refusal::YouAreDead),
            Some(0) => Some(Refusal::OutOfUses),
            _ => None,
        };
        let refusal = if self.is_over() {
            Some(Refusal::GameOver)
        } else {
            futile.or(state.may_use(seat, role, ability, terms).err())
        };
        let mut closed = refusal.map(Message::from);
        let about = (ability.rescues() && closed.is_none()).then(|| self.victim_as_told(seat, role));
        match about {
            Some(None) => closed = Some(Message::new("refusal.nobody_to_save")),
            Some(Some(about)) if about == seat => closed = Some(Message::new("refusal.you_are_the_victim")),
            _ => {}
        }
        let (shared, group) = (state.is_shared(ability), ability.chosen_by == ChosenBy::Group);
        let pending = state.pending(seat, role.id, ability).filter(|_| futile.is_none()).and_then(|action| {
            let choice = match &action.seal {
                Seal::Open if !shared || aim == Aim::Many => action.choice.clone(),
                Seal::Word(own) if Some(own.as_str()) == word => action.choice.clone(),
                _ if shared => action.choice.first_name(),
                _ => return None,
            };
            Some(Pending { choice, fuse: action.fuse })
        });
        let last_aim = state.last_aim_of(seat).map(|target| Pending { choice: target.into(), fuse: None });
        let pending = if is_last_aim { last_aim } else { pending };
        Prompt {
            ability: ability.id,
            trigger: ability.trigger,
            aim,
            targets,
            may_abstain: state.may_abstain(ability).is_ok(),
            optional: ability.has(Effect::Carry) || ability.replaces_kill,
            grave: ability.is_grave(),
            uses,
            counts_uses: ability.counts_uses(),
            closed,
            about: about.flatten(),
            pending,
            private: covers && !is_last_aim && (!shared || aim == Aim::Many),
            group,
            picks: if group && !covers { self.true_picks(seat, ability) } else { Vec::new() },
        }
    }

    /// What a member's teammates have chosen that counts.
    pub(super) fn true_picks(&self, member: Seat, ability: &Ability) -> Vec<Pick> {
        let pick = |seat: Seat| {
            let mut pending = self.state.resident(seat).pending.iter();
            let action = pending.find(|it| it.ability == ability.id && self.state.class(seat, it) == Class::Valid)?;
            Some(Pick { seat, choice: action.choice.clone() })
        };
        self.state.seats().filter(|&seat| seat != member).filter_map(pick).collect()
    }

    /// Whom a rescuer is told that the team has chosen.
    fn victim_as_told(&self, seat: Seat, role: &Role) -> Option<Seat> {
        let rng = &mut self.state.seed().for_seat(seat, role.id, Stream::Window, self.clock().turn.0.into());
        let living: Vec<Seat> = self.state.publicly_living().collect();
        let made_up = living
            .choose(rng)
            .copied()
            .filter(|_| !rng.random_bool(NO_VICTIM) && self.state.config().allows_kill(self.clock().turn));
        if self.state.holds(seat, role.id) { self.state.victim() } else { made_up }
    }

    /// The kinds of result that could really arrive under a role in this city, its own first.
    pub(super) fn kinds_under(&self, seat: Seat, role: &Role) -> Vec<KindId> {
        let catalogue = self.catalogue();
        let own = role.abilities().filter_map(Ability::question).map(ResultKind::answering);
        let can_be_blocked = role.can(|it| it.question().is_some() && it.fires_after(Half::Night));
        let is_choosy = role.modifiers(&self.phone(seat).persona(role.id).params).only_on.is_some();
        let hinders = catalogue.has(|effect| matches!(effect, Effect::Block | Effect::Shield(Shield::Away)));
        let blocked = (can_be_blocked && (hinders || is_choosy)).then_some(&NO_RESULT);
        let quarry = (role.goal == Goal::QuarryLynched).then_some(&QUARRY);
        let linked =
            [&AFTERMATH, &FURTHER_DEATH].into_iter().filter(|_| self.state.config().has_modifier(|it| it.linked));
        let in_play =
            catalogue.abilities().filter(|it| catalogue.roles().iter().any(|role| role.ability(it.id).is_some()));
        let shared = in_play
            .flat_map(ResultKind::brought_by)
            .filter(|kind| kind.audience != Audience::Role && kind.id != LOVE.id);
        let mut kinds = Vec::new();
        for kind in own
            .chain(blocked)
            .chain(quarry)
            .chain(shared)
            .chain(linked)
            .chain(ResultKind::brought_by_rules(catalogue, self.state.options()))
        {
            if !kinds.contains(&kind.id) {
                kinds.push(kind.id);
            }
        }
        kinds
    }
}
