//! One trigger: actions are classed, resolvers run in their fixed order, and pretenders get their answers.

use alibi_view::{AbilityId, Class, Deed, Half, Seat, Turn, Value};

use super::{Action, Cause, Game, Standing};
use crate::{
    ability::{Ability, Act, Stage, Trait},
    count::Count,
    news::NIGHT,
    roles::{ABILITIES, vote::VOTE},
};

const INSTANT_DEEDS_PER_TURN: usize = 20;

/// What the resolvers of one trigger pass to each other.
pub(crate) struct Resolution<'a> {
    pub game: &'a mut Game,
    /// The turn that its results belong to.
    pub turn: Turn,
    /// The half of a day that it ends. `None` between triggers.
    ending: Option<Half>,
    pub ballots: Count,
    /// Who cast a valid vote for a kill.
    pub killers: Vec<Seat>,
    /// Who dies at this dawn unless protected or rescued.
    pub attacked: Vec<Seat>,
    /// Who dies whatever anybody does.
    pub dying: Vec<Seat>,
    /// Valid actions that cost no use after all.
    pub unspent: Vec<(Seat, AbilityId)>,
    /// Night falls at once, with no lynch.
    pub ends_day: bool,
}

type Acts = Vec<(&'static Ability, Act)>;

impl Game {
    pub(super) fn class(&self, seat: Seat, action: &Action) -> Class {
        let resident = self.resident(seat);
        match action.ability() {
            None => Class::Malformed,
            Some(ability) if action.standing == Standing::Genuine && resident.alive && resident.has_uses(ability) => {
                Class::Valid
            }
            Some(_) => Class::Void,
        }
    }

    /// The pending actions of an ability that would be valid if it fired now.
    pub(super) fn valid(&self, ability: &Ability) -> Vec<Act> {
        let pending =
            self.seats().flat_map(|seat| self.resident(seat).pending.iter().map(move |action| (seat, action)));
        pending
            .filter(|&(seat, action)| action.ability == ability.id && self.class(seat, action) == Class::Valid)
            .map(|(seat, action)| Act { seat, role: action.role, choice: action.choice.clone() })
            .collect()
    }
}

impl<'a> Resolution<'a> {
    pub(super) fn after(game: &'a mut Game, half: Half) -> Self {
        Self { turn: game.clock.turn.next(), ending: Some(half), ..Self::meanwhile(game) }
    }

    pub(super) fn meanwhile(game: &'a mut Game) -> Self {
        Self {
            turn: game.clock.turn,
            game,
            ending: None,
            ballots: Count::default(),
            killers: Vec::new(),
            attacked: Vec::new(),
            dying: Vec::new(),
            unspent: Vec::new(),
            ends_day: false,
        }
    }

    /// Returns whether it ends the day early.
    pub(super) fn run(mut self, actions: Vec<(Seat, Action)>) -> bool {
        if self.ending.is_some() || !actions.is_empty() {
            self.game.note_cue(self.ending.map_or(Cause::Meanwhile, Cause::EndOf));
        }
        let (mut valid, mut void) = self.classify(actions);
        let mut acts = Vec::with_capacity(valid.len());
        for stage in Stage::ALL {
            if stage == Stage::Answer {
                self.bury_the_dying();
                let kept = |(ability, act): &(&Ability, Act)| {
                    !(ability.is(Trait::LostIfKilled) && self.dying.contains(&act.seat))
                };
                valid.retain(kept);
                void.retain(kept);
            }
            for ability in ABILITIES.iter().filter(|ability| ability.stage == stage) {
                acts.clear();
                acts.extend(valid.iter().filter(|(of, _)| of.id == ability.id).map(|(_, act)| act.clone()));
                let fires = self.ending.is_some_and(|half| ability.fires_after(half)) && self.game.charter.has(ability);
                if fires || !acts.is_empty() {
                    (ability.resolve)(&mut self, &acts);
                }
            }
        }
        self.answer_pretenders(&void, &valid);
        self.spend(&valid, &void);
        self.game.succeed();
        self.ends_day
    }

    fn classify(&mut self, actions: Vec<(Seat, Action)>) -> (Acts, Acts) {
        let (mut valid, mut void) = (Acts::with_capacity(actions.len()), Acts::new());
        for (seat, action) in actions {
            let (class, rules) = (self.game.class(seat, &action), action.rules());
            let Action { role, ability, choice, standing, .. } = action;
            let recorded = standing != Standing::Decoy && !self.game.charter.unseen;
            if recorded && (class == Class::Valid || self.has_room_on_record(seat)) {
                let deed = Deed { turn: self.game.clock.turn, seat, role, ability, choice: choice.clone(), class };
                self.game.record.deeds.push(deed);
            }
            match class {
                Class::Valid => valid.push((rules, Act { seat, role, choice })),
                Class::Void if self.game.charter.pretends() => void.push((rules, Act { seat, role, choice })),
                Class::Void | Class::Malformed => {}
            }
        }
        (valid, void)
    }

    /// Void actions that fire at once can be repeated without end.
    fn has_room_on_record(&self, seat: Seat) -> bool {
        let this_turn = self.game.record.deeds.iter().rev().take_while(|deed| deed.turn == self.game.clock.turn);
        self.ending.is_some() || this_turn.filter(|deed| deed.seat == seat).count() < INSTANT_DEEDS_PER_TURN
    }

    fn bury_the_dying(&mut self) {
        self.dying.append(&mut self.attacked);
        self.dying.sort();
        self.dying.dedup();
        if self.ending == Some(Half::Night) {
            self.game.publish(NIGHT.entry(self.turn, [Value::Seats(self.dying.clone())]));
        }
        for &seat in &self.dying {
            self.game.bury(seat);
            if self.ending.is_none() || !self.game.options().covers {
                self.game.resident_mut(seat).pending.clear();
            }
        }
    }

    fn answer_pretenders(&mut self, void: &Acts, valid: &Acts) {
        let mut chronicle = None;
        for (ability, act) in void {
            let Some(make_up) = ability.make_up else { continue };
            let chronicle = chronicle.get_or_insert_with(|| self.game.chronicle());
            let own_vote =
                |(of, other): &&(&Ability, Act)| (of.id, other.seat, other.role) == (VOTE.id, act.seat, act.role);
            let vote = void.iter().chain(valid).find(own_vote).map(|(_, vote)| &vote.choice);
            if let Some(entry) = self.game.make_up(make_up, act, vote, self.turn, chronicle) {
                self.game.tell_a_tale(act, entry);
            }
        }
    }

    fn spend(&mut self, valid: &Acts, void: &Acts) {
        let spent = |(ability, act): &&(&Ability, Act)| {
            ability.counts_uses() && !self.unspent.contains(&(act.seat, ability.id))
        };
        for (ability, act) in valid.iter().filter(spent) {
            *self.game.resident_mut(act.seat).spent.entry(ability.id).or_default() += 1;
        }
        for (ability, act) in valid.iter().filter(spent).chain(void) {
            self.game.phones[act.seat.index()].spend(act.role, ability.id);
        }
    }
}
