//! The chat commands that answer a prompt, such as `!vote`, or take an answer back.

use alibi_covers::Game;
use alibi_i18n::commands;
use alibi_protocol::{
    AbilityId, Aim, Channel, Choice, Command, CoverVotes, Message, Phase, Prompt, Refusal, RoleId, Seat, Trigger, Turn,
    Utterance,
};

use super::Desk;
use super::orders::Answer;
use crate::accounts::Person;
use crate::{Outcome, refuse};

pub(super) const VOTE: AbilityId = AbilityId::new("vote");

/// A seat's one ballot goes on showing its first name.
pub(super) fn hides_when_sealed(game: &Game, prompt: &Prompt) -> bool {
    prompt.private && (prompt.ability != VOTE || game.rulebook().options.cover_votes == CoverVotes::Void)
}

/// A prompt that a typed command may answer.
struct Offer {
    prompt: Prompt,
    way: Way,
}

enum Way {
    Plain(RoleId),
    Sealed(RoleId),
    /// With the word as it was typed.
    BehindWord(String),
}

impl Offer {
    /// Whether the city would see it, or its effect, before the next dawn or dusk.
    fn is_public(&self) -> bool {
        self.prompt.ability == VOTE || matches!(self.prompt.trigger, Trigger::AtOnce | Trigger::Timer)
    }

    fn may_be_answered(&self, game: &Game) -> bool {
        let hidden = matches!(self.way, Way::Sealed(_)) && hides_when_sealed(game, &self.prompt);
        self.prompt.pending.is_some() || (hidden && self.prompt.closed.is_none() && self.prompt.aim != Aim::Automatic)
    }

    /// `None` takes the answer back.
    fn command(self, turn: Turn, choice: Option<Choice>) -> Command {
        let ability = self.prompt.ability;
        match (self.way, choice) {
            (Way::BehindWord(word), choice) => Command::ActWithWord { turn, word, ability, choice },
            (Way::Plain(role), Some(choice)) => Command::Act { turn, role, ability, choice },
            (Way::Sealed(role), Some(choice)) => Command::ActSealed { turn, role, ability, choice },
            (Way::Plain(role) | Way::Sealed(role), None) => Command::Cancel { turn, role, ability },
        }
    }
}

impl Desk {
    /// `typed` is `None` for an abstention.
    pub(super) fn choose(
        &mut self,
        person: &Person,
        utterance: &Utterance,
        ability: AbilityId,
        typed: Option<&str>,
    ) -> Answer {
        let offer = self.offer(person, utterance, ability)?;
        let prompt = &offer.prompt;
        if let Some(why) = &prompt.closed {
            return Err(why.clone().into());
        }
        let choice = match typed {
            Some(typed) => Choice::Targets(self.aim(prompt, typed)?),
            None => Choice::Abstain,
        };
        let named = if choice.targets().is_empty() { prompt.about.as_slice() } else { choice.targets() };
        let answer = match (&choice, named) {
            (Choice::Abstain, _) => Message::new("notice.you_abstain"),
            (_, []) => Message::new("notice.you_act"),
            (_, named) => Message::new("notice.you_chose").with("targets", self.list(named)),
        };
        let answer = answer.with("ability", prompt.ability);
        self.answer(person, offer.command(self.game()?.clock().turn, Some(choice)), answer)
    }

    /// With no `ability`, it is the most pressing choice that may have been made.
    pub(super) fn take_back(&mut self, person: &Person, utterance: &Utterance, ability: Option<AbilityId>) -> Answer {
        let offers = match ability {
            Some(ability) => vec![self.offer(person, utterance, ability)?],
            None => self.offers(person, utterance)?,
        };
        let mut offers = offers.into_iter().filter(|offer| utterance.channel == Channel::City || !offer.is_public());
        let game = self.game()?;
        let Some(offer) = offers.find(|offer| offer.may_be_answered(game)) else {
            return refuse("problem.nothing_to_cancel");
        };
        let key = if offer.prompt.pending.is_some() { "notice.you_cancelled" } else { "notice.you_cancelled_any" };
        let answer = Message::new(key).with("ability", offer.prompt.ability);
        self.answer(person, offer.command(game.clock().turn, None), answer)
    }

    /// Those of the role on show. With a word, what it opens comes first, in place of that role's group's.
    fn offers(&mut self, person: &Person, utterance: &Utterance) -> Outcome<Vec<Offer>> {
        let hand = self.hand(person)?;
        let digest = self.word_of(hand.seat, utterance)?;
        let game = self.game()?;
        let behind = digest.and_then(|digest| game.behind_word(hand.seat, &digest)).zip(utterance.word.as_ref());
        let on_show = hand.prompts.into_iter().filter(|prompt| !(prompt.group && behind.is_some())).map(|prompt| {
            let way = if utterance.sealed && prompt.private { Way::Sealed(hand.role) } else { Way::Plain(hand.role) };
            Offer { prompt, way }
        });
        let opened = behind.iter().flat_map(|(behind, word)| {
            behind.prompts.iter().map(|prompt| Offer { prompt: prompt.clone(), way: Way::BehindWord((*word).clone()) })
        });
        Ok(opened.chain(on_show).collect())
    }

    /// By night, a vote is the vote on what the group does.
    fn offer(&mut self, person: &Person, utterance: &Utterance, ability: AbilityId) -> Outcome<Offer> {
        let mut offers = self.offers(person, utterance)?;
        let (game, seat) = (self.game()?, self.seat(person)?);
        let by_night = ability == VOTE && game.clock().phase != Phase::Day;
        let group = offers.iter().position(|offer| by_night && offer.prompt.group);
        match group.or_else(|| offers.iter().position(|offer| offer.prompt.ability == ability)) {
            Some(at) if utterance.channel != Channel::City && offers[at].is_public() => {
                refuse("problem.public_command")
            }
            Some(at) => Ok(offers.swap_remove(at)),
            None if game.view(Some(seat)).alive[seat.index()] => Err(Refusal::LacksAbility.into()),
            None => Err(Refusal::YouAreDead.into()),
        }
    }

    /// In the order in which they were typed.
    fn aim(&self, prompt: &Prompt, typed: &str) -> Outcome<Vec<Seat>> {
        let names = self.city.names();
        let found = match prompt.aim {
            Aim::Button | Aim::Automatic if typed.is_empty() || prompt.about.is_none() => return Ok(Vec::new()),
            _ if typed.is_empty() => return refuse("problem.name_somebody"),
            Aim::Two | Aim::Many => commands::find_names(typed, &names)?,
            // There is no dialog to confirm it, so a near miss must not do.
            _ if prompt.grave => vec![commands::find_whole_name(typed, &names)?],
            _ => vec![commands::find_name(typed, &names)?],
        };
        let seats: Vec<_> = found.into_iter().filter_map(|at| Seat::all(names.len()).nth(at)).collect();
        match (prompt.aim, prompt.about) {
            (Aim::Button, Some(about)) if seats == [about] => Ok(Vec::new()),
            (Aim::Button, Some(about)) => Err(Message::new("problem.only_about").with("target", about).into()),
            _ => Ok(seats),
        }
    }
}
