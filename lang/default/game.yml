# The rules in words: teams, proofs, parameters, and why the rules say no.
default:
  team:
    town:
      name: "Town"
      wins: "%{@The_town} wins"
    mafia:
      name: "Mafia"
      wins: "%{@The_mafia} win"
    loner:
      name: "Loners"
    # The next two are winners, but no factions.
    serial_killer:
      name: "Serial Killer"
      wins: "The %{@role.serial_killer.name} wins"
    draw:
      name: "Draw"
      wins: "It is a draw"

  proof:
    never: "Hidden: nothing can prove it."
    hard_to_fake: "Hard to fake: nothing proves it, but its made-up results may ring false."
    checkable: "Can be checked: another player can feel its effect."
    by_effect: "Can be proved by its effect."
    by_exposing_team: "Can be proved only by exposing the team."

  param:
    uses:
      name: "Uses"
    delay:
      name: "Fuse"
    collaterals:
      name: "Bystanders"
    reveal_after:
      name: "Dawns in hiding"
    window:
      name: "Time to save"

  refusal:
    game_over: "The game is over."
    phase_ended: "That came too late: the phase had already ended."
    only_by_day: "That can be done only by day."
    only_by_night: "That can be done only by night."
    only_in_window: "That can be done only in the last moments of the night."
    kill_locked: "The vote on the kill is closed for tonight."
    window_runs_in_full: "The last moments of the night always run in full."
    no_such_resident: "There is no such resident in this city."
    no_such_role: "There is no such role in this city."
    no_such_ability: "There is no such action."
    target_dead: "%{target} is dead."
    target_alive: "%{target} is not dead."
    not_yourself: "You cannot choose yourself."
    needs_one_target: "Choose one resident."
    needs_two_targets: "Choose two different residents."
    cannot_abstain: "You can abstain only from a vote."
    you_are_dead: "The dead can only watch."
    out_of_uses: "You have no uses left."
    lacks_ability: "Your role cannot do that."
    teammate: "%{target} is on your team."
    covers_off: "This city plays without covers."
    no_envelope: "That envelope has already been put away."
    too_many_envelopes: "%{most} envelopes are waiting already. Open one first."
    needs_word: "Choose your word first."
    has_word: "You have a word already."
    no_such_entry: "That result is no longer in your feed."
    not_yet: "That day has not come yet."
    misshapen: "Fill in every part of the result. No number may be above 999."
    feed_full: "One day or night of a feed holds at most %{most} results. Delete one first."
    city_sleeps: "The %{@city} is asleep until dawn."
    not_your_channel: "Only residents can speak here."
    nobody_to_save: "Nobody needs saving tonight."
    you_are_the_victim: "They are coming for you, and you cannot save yourself."

  fault:
    too_few_players:
      one: "One more player is needed: this game takes at least %{fewest}."
      other: "%{count} more players are needed: this game takes at least %{fewest}."
    too_many_players: "A city holds at most %{most} residents."
    more_roles_than_players: "There are %{roles} roles for only %{players} players. Take some out, or wait for more people."
    no_mafia: "There are no %{@mafiosi} and no lone killer, so %{@the_town} would win at once."
    too_many_mafia: "%{mafia} %{@mafiosi} against %{town} others would win at once. %{@The_mafia} must be fewer than the rest."
    unknown_role: "There is no role called %{role}."
    never_dealt: "%{role} cannot be dealt: it arises only in play."
    not_automatic: "%{role} is not part of the automatic deal. List the roles to use it."
    needs_covers: "%{role} needs covers to be on."
    covers_with_open_ballots: "Open ballots would show that a vote under a cover is void. Let such votes count, or make the ballots secret."
    unknown_param: "%{role} has no parameter called %{param}."
    param_out_of_range: "%{role}: %{param} must be from %{least} to %{most}."
    phase_length: "A day or a night must last from %{least} seconds to %{days} days."
    fewest_players: "The fewest players must be from %{least} to %{most}."

  hint:
    foreign: "The role %{role} would never get a result of this kind in this city."
    twice: "Your feed already has a result of this kind at that time."
    only_at_dawn: "This kind of result comes only at a dawn."
    only_at_dusk: "This kind of result comes only at a dusk."
    you_died: "You died that night, so this result would never have reached you."
    already_dead: "%{target} was already dead by then."
    not_dead_yet: "%{target} was not dead at that time."
    not_yourself: "This role cannot choose itself."
    protected_victim: "%{target} died that night, so nobody can have protected them."
    save_on_a_deadly_night: "Somebody died that night, which makes a save hard to believe."
    left_out: "%{target} died in that time too, and would be on the list."
    tally_disagrees: "%{target} was lynched at that dusk, so they must lead the count."
    too_many_votes: "That takes more votes than the %{most} residents then alive could cast."
    does_not_fit: "What this says of %{target} does not fit your other results, the city's roles, or a game that is still running."
    no_such_night: "No night that fits the city's news could have given this result."
    undoes_by_day: "This contradicts another result in your feed: %{kind}, Day %{number}."
    undoes_by_night: "This contradicts another result in your feed: %{kind}, Night %{number}."
    always_announced: "Every dawn and dusk has its announcement. A gap will look odd."
    game_goes_on: "The game is still running, as anybody can see."
    feed_says_dead: "Your feed says that %{target} is dead."
    no_death_in_feed: "Your feed has no death for %{target}."
    team_without_you: "A true team list has its owner on it."
    team_size:
      one: "This %{@city} was dealt one %{@mafioso}."
      other: "This %{@city} was dealt %{count} %{@mafiosi}."
    disarms: "A bomb or a revival handed in while this list is false does nothing."
