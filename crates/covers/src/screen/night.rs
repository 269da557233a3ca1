//! A seat's screen for a night in one room. It is the true role's, and is built only during that night.

use alibi_engine::{
    catalogue::{Ability, Passive},
    results::{QUARRY, feed_order},
};
use alibi_protocol::{Class, Entry, Message, NightAction, NightQuestion, NightScreen, NightSecrets, Phase, Seat};

use crate::{game::Game, questions::Question};

impl Game {
    pub(super) fn night_screen(&self, seat: Seat) -> Option<NightScreen> {
        let questions = self.has_picks(seat).then(|| self.questions(seat))?;
        let (role, made) = (self.state.known_role(seat), |number| self.picks.at(self.place(seat, number)));
        let mut abilities: Vec<&Ability> = questions.iter().filter_map(|question| question.ability).collect();
        abilities.dedup_by_key(|ability| ability.id);
        let question = |(number, Question { ability, meaning, targets }): (_, Question<'_>)| NightQuestion {
            ability: ability.map(|ability| ability.id),
            meaning,
            targets,
            picked: made(number).and_then(|pick| pick.target),
        };
        Some(NightScreen {
            made: (0..questions.len()).map(|number| made(number).is_some()).collect(),
            faces: self.faces(),
            secrets: NightSecrets {
                seat,
                role: role.id,
                team: role.has(Passive::KnowsTeam).then(|| self.phone(seat).list(role).to_vec()),
                lover: self.state.lover_of(seat),
                actions: abilities.into_iter().map(|ability| self.night_action(seat, ability)).collect(),
                questions: questions.into_iter().enumerate().map(question).collect(),
                note: self.why_no_rescue(seat),
                results: self.true_results(seat),
            },
        })
    }

    fn night_action(&self, seat: Seat, ability: &Ability) -> NightAction {
        let role = self.state.known_role(seat).id;
        let pending = self.state.pending(seat, role, ability).filter(|it| self.state.class(seat, it) == Class::Valid);
        NightAction {
            ability: ability.id,
            uses: self.phone(seat).persona(role).uses.get(&ability.id).copied(),
            choice: pending.map(|action| action.choice.clone()),
            team: ability.is_ballot().then(|| self.true_picks(seat, ability)),
        }
    }

    fn why_no_rescue(&self, seat: Seat) -> Option<Message> {
        let could_rescue = self.state.known_role(seat).can(|it| it.rescues() && self.can_use(seat, it));
        match self.state.victim() {
            _ if !could_rescue || self.clock().phase != Phase::Window => None,
            None => Some(Message::new("refusal.nobody_to_save")),
            Some(victim) => (victim == seat).then(|| Message::new("refusal.you_are_the_victim")),
        }
    }

    /// With covers on, what a role was told before the seat took it on was made up.
    fn true_results(&self, seat: Seat) -> Vec<Entry> {
        let phone = self.phone(seat);
        let persona = phone.persona(self.state.known_role(seat).id);
        let since = persona.since.filter(|_| self.has_covers());
        let is_true = |entry: &&Entry| entry.kind == QUARRY.id || since.is_none_or(|since| entry.turn > since.turn);
        let mut results: Vec<Entry> = persona.told.iter().filter(is_true).chain(&phone.seat_results).cloned().collect();
        results.sort_by_cached_key(feed_order);
        results
    }
}
