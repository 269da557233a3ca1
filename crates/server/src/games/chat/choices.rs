//! The chat commands that answer a prompt, such as `!vote`, or take an answer back.

use alibi_covers::Game;
use alibi_i18n::commands;
use alibi_protocol::{
    AbilityId, Aim, Channel, Choice, Command, Hand, Message, Phase, Prompt, Refusal, RoleId, Seat, Trigger, Turn,
    Utterance,
};
use alibi_store::Person;

use crate::error::{Outcome, refuse};
use crate::games::loaded::LoadedCity;
use crate::games::play;
use crate::games::state::{VOTE, is_hidden_when_sealed};

/// The private reply to a chat command.
pub(super) type Answer = Outcome<Vec<Message>>;

enum Sealing {
    Plain(RoleId),
    Sealed(RoleId),
    /// With the word as it was typed.
    BehindWord(String),
}

/// A prompt that a typed command may answer.
struct OpenPrompt {
    prompt: Prompt,
    sealing: Sealing,
}

impl OpenPrompt {
    /// Whether the city would see it, or its effect, before the next dawn or dusk.
    fn is_public(&self) -> bool {
        self.prompt.ability == VOTE || matches!(self.prompt.trigger, Trigger::AtOnce | Trigger::Timer)
    }

    /// Whether there may be an answer to cancel. A sealed one is hidden, and so is assumed to exist.
    fn may_be_answered(&self, game: &Game) -> bool {
        let hidden = matches!(self.sealing, Sealing::Sealed(_)) && is_hidden_when_sealed(game, &self.prompt);
        self.prompt.pending.is_some() || (hidden && self.prompt.closed.is_none() && self.prompt.aim != Aim::Automatic)
    }

    /// The command that gives `choice` as the answer, or with `None` takes the answer back.
    fn command(self, turn: Turn, choice: Option<Choice>) -> Command {
        let ability = self.prompt.ability;
        match (self.sealing, choice) {
            (Sealing::BehindWord(word), choice) => Command::ActWithWord { turn, word, ability, choice },
            (Sealing::Plain(role), Some(choice)) => Command::Act { turn, role, ability, choice },
            (Sealing::Sealed(role), Some(choice)) => Command::ActSealed { turn, role, ability, choice },
            (Sealing::Plain(role) | Sealing::Sealed(role), None) => Command::Cancel { turn, role, ability },
        }
    }
}

/// Answers the prompt for `ability` with the `typed` names, or with `None` abstains.
pub(super) fn choose(
    city: &mut LoadedCity,
    person: &Person,
    utterance: &Utterance,
    ability: AbilityId,
    typed: Option<&str>,
) -> Answer {
    let open = open_prompt(city, person, utterance, ability)?;
    if let Some(why) = &open.prompt.closed {
        return Err(why.clone().into());
    }
    let choice = match typed {
        Some(typed) => Choice::Targets(find_targets(city, &open.prompt, typed)?),
        None => Choice::Abstain,
    };
    hand_in(city, person, open, choice)
}

/// Votes on the accused of a trial.
pub(super) fn judge(city: &mut LoadedCity, person: &Person, utterance: &Utterance, guilty: bool) -> Answer {
    let Some(accused) = city.accused() else { return refuse("problem.no_verdict") };
    let open = open_prompt(city, person, utterance, VOTE)?;
    if let Some(why) = &open.prompt.closed {
        return Err(why.clone().into());
    }
    hand_in(city, person, open, if guilty { accused.into() } else { Choice::Abstain })
}

fn hand_in(city: &mut LoadedCity, person: &Person, open: OpenPrompt, choice: Choice) -> Answer {
    let prompt = &open.prompt;
    let named = if choice.targets().is_empty() { prompt.about.as_slice() } else { choice.targets() };
    let answer = match (&choice, city.accused().filter(|_| prompt.ability == VOTE)) {
        (Choice::Abstain, Some(accused)) => Message::new("notice.you_acquit").with("target", accused),
        (_, Some(accused)) => Message::new("notice.you_convict").with("target", accused),
        (Choice::Abstain, None) => Message::new("notice.you_abstain"),
        _ if named.is_empty() => Message::new("notice.you_act"),
        _ => Message::new("notice.you_chose").with("targets", name_list(city, named)),
    };
    let answer = answer.with("ability", prompt.ability);
    run_and_reply(city, person, open.command(city.game()?.clock().turn, Some(choice)), answer)
}

/// Cancels the choice for `ability`, or with `None` the most pressing choice that may have been made.
pub(super) fn take_back(
    city: &mut LoadedCity,
    person: &Person,
    utterance: &Utterance,
    ability: Option<AbilityId>,
) -> Answer {
    let prompts = match ability {
        Some(ability) => vec![open_prompt(city, person, utterance, ability)?],
        None => open_prompts(city, person, utterance)?,
    };
    let mut prompts = prompts.into_iter().filter(|open| utterance.channel == Channel::City || !open.is_public());
    let game = city.game()?;
    let Some(open) = prompts.find(|open| open.may_be_answered(game)) else {
        return refuse("problem.nothing_to_cancel");
    };
    let key = if open.prompt.pending.is_some() { "notice.you_cancelled" } else { "notice.you_cancelled_any" };
    let answer = Message::new(key).with("ability", open.prompt.ability);
    run_and_reply(city, person, open.command(game.clock().turn, None), answer)
}

/// What this resident could use by a command typed here.
pub(super) fn abilities(city: &mut LoadedCity, person: &Person, utterance: &Utterance) -> Outcome<Vec<AbilityId>> {
    Ok(open_prompts(city, person, utterance)?.iter().map(|open| open.prompt.ability).collect())
}

/// The prompts of the role on show. The prompts behind a given word come first, and replace that role's group prompts.
fn open_prompts(city: &mut LoadedCity, person: &Person, utterance: &Utterance) -> Outcome<Vec<OpenPrompt>> {
    let hand = hand(city, person)?;
    let digest = city.utterance_word(hand.seat, utterance)?;
    let game = city.game()?;
    let behind = digest.and_then(|digest| game.behind_word(hand.seat, &digest)).zip(utterance.word.as_ref());
    let on_show = hand.prompts.into_iter().filter(|prompt| !(prompt.group && behind.is_some())).map(|prompt| {
        let sealing =
            if utterance.sealed && prompt.private { Sealing::Sealed(hand.role) } else { Sealing::Plain(hand.role) };
        OpenPrompt { prompt, sealing }
    });
    let opened = behind.iter().flat_map(|(behind, word)| {
        behind
            .prompts
            .iter()
            .map(|prompt| OpenPrompt { prompt: prompt.clone(), sealing: Sealing::BehindWord((*word).clone()) })
    });
    Ok(opened.chain(on_show).collect())
}

/// The prompt for `ability`. By night, `!vote` means the team's kill.
fn open_prompt(
    city: &mut LoadedCity,
    person: &Person,
    utterance: &Utterance,
    ability: AbilityId,
) -> Outcome<OpenPrompt> {
    let mut prompts = open_prompts(city, person, utterance)?;
    let (game, seat) = (city.game()?, city.seat(person)?);
    let by_night = ability == VOTE && game.clock().phase != Phase::Day;
    let find = |ability| prompts.iter().position(|open| open.prompt.ability == ability);
    let kill = game.catalogue().kill().filter(|_| by_night).and_then(|kill| find(kill.id));
    match kill.or_else(|| find(ability)) {
        Some(at) if utterance.channel != Channel::City && prompts[at].is_public() => refuse("problem.public_command"),
        Some(at) => Ok(prompts.swap_remove(at)),
        None if game.view(Some(seat)).alive[seat.index()] => Err(Refusal::LacksAbility.into()),
        None => Err(Refusal::YouAreDead.into()),
    }
}

/// The seats that `typed` names, in the order in which they were typed.
fn find_targets(city: &LoadedCity, prompt: &Prompt, typed: &str) -> Outcome<Vec<Seat>> {
    let names = city.names();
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

pub(super) fn run_and_reply(city: &mut LoadedCity, person: &Person, command: Command, answer: Message) -> Answer {
    play::command(city, person, command).map(|()| vec![answer])
}

/// The hand of the role on show, so that a reply says no more than the screen does.
pub(super) fn hand(city: &LoadedCity, person: &Person) -> Outcome<Hand> {
    let game = city.game()?;
    if game.is_over() {
        return Err(Refusal::GameOver.into());
    }
    game.view(Some(city.seat(person)?)).hand.map_or_else(|| refuse("problem.not_a_resident"), Ok)
}

pub(super) fn name_list(city: &LoadedCity, seats: &[Seat]) -> String {
    seats.iter().map(|&seat| city.name(seat)).collect::<Vec<_>>().join(", ")
}
