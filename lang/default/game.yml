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
      wins: "A loner wins"
    # Any winner has an entry here. Only town, mafia, loner and cult are factions.
    serial_killer:
      name: "Serial Killer"
      wins: "The %{@role.serial_killer.name} wins"
    draw:
      name: "Draw"
      wins: "It is a draw"
    cult:
      name: "Cult"
      wins: "The cult wins"
      about: "You know the cult, and share its chat."
    lovers:
      name: "Lovers"
      wins: "The lovers win"
    arsonist:
      name: "Arsonist"
      wins: "The %{@role.arsonist.name} wins"
    piper:
      name: "Piper"
      wins: "The %{@role.piper.name} wins"
    jester:
      name: "Jester"
      wins: "The %{@role.jester.name} wins"
    custom:
      wins: "%{role} wins"

  proof:
    never: "Hidden: nothing can prove it."
    hard_to_fake: "Hard to fake: nothing proves it, but its made-up results may ring false."
    checkable: "Can be checked: another player can feel its effect, or vouch for it."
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
    odd_nights:
      name: "Odd nights only"
      about: "Your night powers work only on odd nights: 1, 3, 5 and so on."
    even_nights:
      name: "Even nights only"
      about: "Your night powers work only on even nights: 2, 4, 6 and so on."
    from_night:
      name: "From night"
      about: "Your night powers begin on Night %{count}."
    self_target:
      name: "May choose self"
      about: "By night you may choose yourself."
    no_repeat:
      name: "No repeats"
      about: "You cannot choose the same %{@resident} two nights running."
    unseen:
      name: "Unseen"
      about: "Nobody sees your visits."
    unstoppable:
      name: "Unstoppable"
      about: "You cannot be blocked, and your attacks get past protection, guards and armour."
    only_on:
      name: "Works only on"
      about: "Your night powers work on one side only: %{faction}."
    weak:
      name: "Weak"
      about: "You die if your own night power takes you to an enemy."
    linked:
      name: "Linked"
      about: "You are linked: when one of the linked dies, all of them do."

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
    not_tonight: "That cannot be used on this night."
    not_twice_running: "You cannot choose %{target} two nights running."
    no_kill_tonight: "The rules of this game allow no kill tonight."
    no_second_kill: "There is no second kill tonight."
    last_aim: "The dying are taking aim. Play goes on in a few seconds."
    not_on_ballot: "%{target} is not on this ballot."
    defence: "The accused has the floor. The verdict comes next."
    must_lynch: "In this game nobody may abstain. Vote for somebody."
    silenced: "You have been silenced for today. You can still vote."

  fault:
    too_few_players:
      one: "One more player is needed: this game takes at least %{fewest}."
      other: "%{count} more players are needed: this game takes at least %{fewest}."
    too_many_players: "A city holds at most %{most} residents."
    more_roles_than_players: "There are %{roles} roles for only %{players} players. Take some out, or wait for more people."
    no_mafia: "There are no %{@mafiosi}, no cult and no lone killer, so %{@the_town} would win at once."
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
    unknown_setup: "There is no set-up of that name."
    only_one: "%{role}: a game has one pair of lovers, so only one seat may make them."
    empty_draw: "A draw has no role to pick from. Add one, or remove the draw."
    mixed_draw: "The roles of one draw must be of one side, and either all or none of them must vote on the kill."
    uneven_lists: "Every list must hold the same number of %{@mafiosi}."
    too_many_draws: "A set-up holds at most %{draws} draws and %{lists} lists."
    too_many_custom_roles: "A set-up holds at most %{most} custom roles."
    needs_live_city: "Trials and runoffs need a live game. Turn them off, or play without a schedule."
    void_votes_end_the_day: "A day that ends on a majority would show that a vote under a cover is void. Let such votes count, or end days another way."
    first_kill: "The first night with a kill must be from 1 to %{most}, or never."
    one_mafioso_left: "%{@The_town} wins once one %{@mafioso} is left, so there must be at least two."
    custom:
      id: "%{role}: its id is taken, or is not small letters, digits and _ with a letter first."
      name: "%{role}: its name must be 1 to %{most} visible characters."
      name_taken: "%{role}: another role has that name."
      picture: "%{role}: its picture must be that of a built-in role."
      faction: "%{role}: there is no such side."
      goal: "%{role}: that goal does not fit its side, or needs an ability that it lacks."
      too_many_abilities: "%{role}: a role has at most %{most} abilities."
      unknown_ability: "%{role}: “%{ability}” is no ability that a role can be given."
      same_question: "%{role}: %{ability} and %{other} give results that cannot be told apart. Keep one of them."
      needs_ability: "%{role}: %{ability} does nothing without %{other}."
      only_for_team: "%{role}: %{ability} is only for those who vote on the kill of %{@the_mafia}."
      wrong_side: "%{role}: %{ability} changes somebody's side in a way that does not fit its own."
      cannot_kill: "%{role}: to be the last one standing, it needs a way to kill while it lives."
      cannot_charm: "%{role}: to charm everybody, it needs the ability %{@ability.charm.name}."
      traits_clash: "%{role}: “%{trait}” and “%{other}” do not go together."
      trait_of_other_side: "%{role}: “%{trait}” belongs to another side."
      idle_trait: "%{role}: “%{trait}” would change nothing with these abilities."
      idle_modifier: "%{role}: “%{param}” does not fit its abilities or its other modifiers."
      modifier_out_of_range: "%{role}: the value of “%{param}” is out of range."
      unplayable: "%{role}: the rules cannot play these abilities and traits together. Take one out."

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
    lovers_die_together: "Lovers die together, but only one of you two is dead."
