//! A bot's phone: its envelope, its word, and what it then sees.

use alibi_covers::Game;
use alibi_engine::{
    catalogue::Nights,
    results::{Audience, LOVE, QUARRY, ResultKind, SEAT, TARGET},
};
use alibi_protocol::{
    AbilityId, BehindWord, Choice, Command, Entry, Envelope, GameView, Hand, Phase, Prompt, RoleId, Seat, Trigger, Turn,
};

use super::targeting::is_timely;

/// The word that a bot takes.
pub fn word(seed: u64) -> String {
    format!("{seed:x}")
}

/// The next command that a bot needs to open its envelope and take a word. With covers off it needs neither.
pub fn envelope_command(view: &GameView, seed: u64) -> Option<Command> {
    let hand = view.hand.as_ref().filter(|_| view.rulebook.options.covers && view.ending.is_none())?;
    match hand.envelope {
        Some(Envelope::Sealed) => Some(Command::OpenEnvelope),
        Some(Envelope::Open { needs_word, .. }) => {
            Some(Command::CloseEnvelope { play: true, word: needs_word.then(|| word(seed)) })
        }
        None => hand.needs_word.then(|| Command::TakeWord { word: word(seed) }),
    }
}

/// What a person in a bot's seat could call up on their phone.
pub struct BotScreen {
    /// Under the role that the seat knows itself to hold, whichever is on show.
    pub view: GameView,
    /// What its word opens, with covers on.
    pub word: Option<BehindWord>,
    /// When it took on its role, if earlier results under that role were made up.
    since: Option<Turn>,
    pub(super) lover: Option<Seat>,
    /// One who has risen is not told who is in the team, so any second kill on their phone is made up.
    made_up_ability: Option<AbilityId>,
}

fn made_up_ability(game: &Game, role: RoleId) -> Option<AbilityId> {
    let risen = Some(game.catalogue().role(role)).filter(|role| role.rises)?;
    risen.abilities().find(|ability| ability.nights == Nights::AfterLoss).map(|ability| ability.id)
}

impl BotScreen {
    /// `digest` is that of the bot's [`word`].
    pub fn read(game: &Game, seat: Seat, digest: &str) -> Self {
        let word = game.behind_word(seat, digest);
        let role = word.as_ref().map_or_else(|| game.assumed(seat), |word| word.role);
        let since = word.as_ref().and_then(|_| game.changed_role(seat));
        let view = game.view_under(seat, role);
        let told = || view.feed.iter().find(|entry| entry.kind == LOVE.id)?.seat(SEAT);
        let lover = word.as_ref().map_or_else(told, |word| word.lover);
        Self { view, word, since, lover, made_up_ability: made_up_ability(game, role) }
    }

    /// The same for a simulated game, which has no made-up results, less the prompts that a bot leaves for later.
    pub(crate) fn read_simulated(game: &Game, seat: Seat) -> Self {
        let (role, phase) = (game.state().known_role(seat).id, game.clock().phase);
        Self {
            view: game.simulated_view(seat, role, |ability| is_timely(ability.trigger, phase)),
            word: None,
            since: game.changed_role(seat).filter(|_| game.state().options().covers),
            lover: game.state().lover_of(seat),
            made_up_ability: made_up_ability(game, role),
        }
    }

    /// The hand of a resident who still plays.
    pub(super) fn living_hand(&self) -> Option<&Hand> {
        let view = &self.view;
        // The holder of a role that is reached by rising lives, whatever the city thinks.
        let risen = |hand: &Hand| view.rulebook.role(hand.role).is_some_and(|card| card.rises);
        view.hand.as_ref().filter(|hand| view.ending.is_none() && (view.alive[hand.seat.index()] || risen(hand)))
    }

    /// The same, or that of one who has just died and may aim.
    pub(super) fn playing_hand(&self) -> Option<&Hand> {
        let may_aim = |hand: &&Hand| hand.prompts.iter().any(|it| it.trigger == Trigger::Death && it.closed.is_none());
        match self.view.clock.phase {
            Phase::Aim => self.view.hand.as_ref().filter(may_aim),
            _ => self.living_hand(),
        }
    }

    /// The prompts that can be answered now. The group's are taken from behind the word, where teammates' picks show.
    pub(super) fn prompts(&self) -> impl Iterator<Item = &Prompt> {
        let own = self.playing_hand().into_iter().flat_map(|hand| &hand.prompts);
        own.filter(|prompt| Some(prompt.ability) != self.made_up_ability)
            .map(|prompt| {
                let mut behind = self.word.iter().flat_map(|word| &word.prompts);
                behind.find(|other| other.ability == prompt.ability).unwrap_or(prompt)
            })
            .filter(|it| is_timely(it.trigger, self.view.clock.phase) && it.closed.is_none() && it.uses != Some(0))
    }

    /// Its true private results. Those from before it took on its role were made up.
    pub(super) fn results(&self) -> impl Iterator<Item = &Entry> {
        let is_own = move |entry: &&Entry| {
            self.since.is_none_or(|turn| entry.turn > turn) && ResultKind::of(entry).audience == Audience::Role
        };
        self.view.feed.iter().filter(is_own)
    }

    /// Whose lynch its role plays for. A change of role leaves no made-up one behind.
    pub(super) fn quarry(&self) -> Option<Seat> {
        self.view.feed.iter().rfind(|entry| entry.kind == QUARRY.id)?.seat(TARGET)
    }

    /// The command that answers one of its prompts as its true role.
    pub(super) fn answer(&self, hand: &Hand, prompt: &Prompt, choice: Choice, seed: u64) -> Command {
        let (turn, ability) = (self.view.clock.turn, prompt.ability);
        if prompt.group && self.word.is_some() {
            Command::ActWithWord { turn, word: word(seed), ability, choice: Some(choice) }
        } else {
            Command::Act { turn, role: hand.role, ability, choice }
        }
    }
}
