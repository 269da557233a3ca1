# The rules in words: teams, roles, abilities, results, and why the rules say no.
default:
  team:
    town:
      name: "Town"
      wins: "The town wins"
    mafia:
      name: "Mafia"
      wins: "The mafia win"
    loner:
      name: "Loners"
    # The next two are winners, but no factions.
    serial_killer:
      name: "Serial Killer"
      wins: "The Serial Killer wins"
    draw:
      name: "Draw"
      wins: "It is a draw"

  role:
    citizen:
      name: "Citizen"
      about: "You have a vote and your wits. Find the mafia before they outnumber you."
    doctor:
      name: "Doctor"
      about: "Each night, protect somebody else from attack. You learn whether you saved them."
    detective:
      name: "Detective"
      about: "Each night, learn whether one resident, living or dead, is mafia."
    journalist:
      name: "Journalist"
      about: "Each night, watch one resident and learn whether they voted for a kill."
    teller:
      name: "Teller"
      about: "At dusk, learn how many votes each resident got, but not from whom."
    sheriff:
      name: "Sheriff"
      about: "Publish, unsigned, the roles of all who died while you held office. If you die, a Citizen succeeds you."
    deputy:
      name: "Deputy"
      about: "Learn in private the roles of all who died while you held office. If you die, a Citizen succeeds you."
    elder:
      name: "Elder"
      about: "Each day, cast one vote on each of as many residents as you like."
    seer:
      name: "Seer"
      about: "Each night, learn the exact role of one living resident, if you live to see the dawn."
    vigilante:
      name: "Vigilante"
      about: "Once, by day, shoot somebody in front of everyone. If they die, night falls. A third of the city is secretly immune."
    witch:
      name: "Witch"
      about: "As each night ends you are told whom the mafia mean to kill. Once, you may save them, though never yourself."
    avenger:
      name: "Avenger"
      about: "Kill a resident of your choice in the night, unless a Doctor protects them."
    blocker:
      name: "Blocker"
      about: "Each night, keep somebody else busy, so that their night action fails, even a kill."
    tracker:
      name: "Tracker"
      about: "Each night, follow one resident and learn whom they used their ability on."
    mafia:
      name: "Mafia"
      about: "You know your team. Each night, agree with them on whom to kill. By day, pass for town."
    fugitive:
      name: "Fugitive"
      about: "You know your team and vote on the kill, but you have no say by day: no ballot of yours is counted."
    forger:
      name: "Forger"
      about: "You know your team and vote on the kill. By day, you cast one vote on each of as many residents as you like."
    terrorist:
      name: "Terrorist"
      about: "You know your team and vote on the kill. Your bomb kills you, its target and bystanders, unless your team list is forged."
    necromancer:
      name: "Necromancer"
      about: "You know your team and vote on the kill. You can raise a dead resident as a Zombie, unless your team list is forged."
    zombie:
      name: "Zombie"
      about: "Raised from the dead to serve the mafia. You vote on the kill, but no ballot of yours is counted by day. The city learns of you only later."
    serial_killer:
      name: "Serial Killer"
      about: "You play for yourself, and seem innocent when investigated. Stab somebody each night. Win as the last one alive, or beside one who cannot kill."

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

  ability:
    vote:
      name: "Vote"
      help: "%{command} name: vote against somebody"
      question: "Whom should the city lynch?"
      pending: "Voting against %{targets} at dusk"
      abstaining: "Voting for no lynch"
    kill:
      name: "Kill"
      help: "%{command} name: vote on who dies tonight"
      question: "Who dies tonight?"
      pending: "Voting to kill %{targets} at dawn"
      abstaining: "Voting for a quiet night"
    protect:
      name: "Protect"
      help: "%{command} name: keep somebody else safe tonight"
      question: "Whom do you protect tonight?"
      pending: "Protecting %{targets} until dawn"
    investigate:
      name: "Investigate"
      help: "%{command} name: learn at dawn whether they are mafia"
      question: "Whom do you investigate tonight?"
      pending: "Investigating %{targets} at dawn"
    observe:
      name: "Observe"
      help: "%{command} name: learn at dawn whether they voted for a kill"
      question: "Whose door do you watch tonight?"
      pending: "Watching %{targets} until dawn"
    count:
      name: "Count"
      help: "%{command}: learn at dusk how many votes each got"
      question: "Count the votes at dusk?"
      button: "Count the votes"
      pending: "Counting the votes at dusk"
      automatic: "You are given the count at every dusk, without asking."
    reveal:
      name: "Reveal"
      help: "%{command}: tell everybody at dawn what roles the dead had"
      question: "Tell the city who the dead were?"
      button: "Publish at dawn"
      pending: "Publishing the roles of the dead at dawn"
    inspect:
      name: "Inspect"
      help: "%{command}: learn at dawn what roles the dead had"
      question: "Look up who the dead were?"
      button: "Look them up at dawn"
      pending: "Looking up the roles of the dead at dawn"
    see:
      name: "See"
      help: "%{command} name: learn their exact role at dawn"
      question: "Whose role do you wish to see?"
      pending: "Seeing %{targets} at dawn"
    shoot:
      name: "Shoot"
      help: "%{command} name: fire your one shot now, in front of everybody"
      question: "Whom do you shoot?"
      pending: "Shooting %{targets}"
      confirm: "Shoot %{targets} now, in front of everyone? You have one bullet, and it cannot be called back."
    save:
      name: "Save"
      help: "%{command}: use your one rescue on tonight's victim"
      question: "Will you use your one rescue?"
      button: "Save %{target}"
      pending: "Saving tonight's victim"
    strike:
      name: "Strike"
      help: "%{command} name: kill them at dawn, unless they are protected"
      question: "On whom do you take revenge tonight?"
      pending: "Striking %{targets} at dawn"
    block:
      name: "Block"
      help: "%{command} name: make their action fail tonight"
      question: "Whom do you block tonight?"
      pending: "Blocking %{targets} until dawn"
    track:
      name: "Track"
      help: "%{command} name: learn at dawn whom they visited"
      question: "Whom do you follow tonight?"
      pending: "Following %{targets} until dawn"
    stab:
      name: "Stab"
      help: "%{command} name: kill them at dawn, unless they are protected"
      question: "Whom do you stab tonight?"
      pending: "Stabbing %{targets} at dawn"
    bomb:
      name: "Bomb"
      help: "%{command} name: light a fuse that kills them, you and bystanders"
      question: "Whom do you take with you?"
      pending: "Bombing %{targets}"
      confirm: "Light the fuse? The bomb kills you and %{targets}, and bystanders too. You can put it out until it goes off."
      fuse: "The bomb for %{targets} goes off in %{time}"
    revive:
      name: "Revive"
      help: "%{command} name: raise one of the dead to join your team"
      question: "Whom do you raise from the dead?"
      pending: "Raising %{targets} at dawn"
      fuse: "The rite for %{targets} is ready in %{time}, and works at the dawn after that"

  result:
    lynch:
      name: "Lynch"
      field:
        victim: "Who was lynched"
        team: "Their team"
        role: "Their role"
      text: "The city lynched %{victim}."
      no_victim: "Nobody was lynched."
      team_mafia: "The city lynched %{victim}, who was mafia."
      team_town: "The city lynched %{victim}, who was on the town's side."
      team_loner: "The city lynched %{victim}, who was a loner."
      role: "The city lynched %{victim}. Their role: %{role}."
    night:
      name: "The night's dead"
      field:
        victims: "Who was found dead"
      text:
        one: "%{victims} was found dead."
        other: "%{victims} were found dead."
      no_victims: "Nobody died in the night."
    protection:
      name: "Protection"
      field:
        target: "Whom you protected"
        saved: "You saved them"
      text: "You protected %{target}. Nobody attacked them."
      saved: "%{target} was attacked, and you saved them."
    investigation:
      name: "Investigation"
      field:
        target: "Whom you investigated"
        mafia: "They are mafia"
      text: "%{target} is not mafia."
      mafia: "%{target} is mafia."
    observation:
      name: "Observation"
      field:
        target: "Whom you watched"
        mafia: "They voted for a kill"
      text: "%{target} did not vote for a kill."
      mafia: "%{target} voted for a kill."
    vision:
      name: "Vision"
      field:
        target: "Whom you saw"
        role: "Their role"
      text: "Your vision shows %{target} for what they are: %{role}."
    tracking:
      name: "Tracking"
      field:
        target: "Whom you followed"
        visited: "Whom they visited"
      text: "%{target} visited %{visited}."
      no_visited: "%{target} went nowhere."
    no_result:
      name: "No result"
      text: "You were blocked, and got no result."
    tally:
      name: "Tally"
      field:
        votes: "Votes"
      text: "The votes fell like this: %{votes}."
      no_votes: "No vote was cast against anybody."
    identities:
      name: "Sheriff's notice"
      field:
        roles: "The dead and their roles"
      text: "An unsigned notice names the dead: %{roles}."
      no_roles: "An unsigned notice was posted, with no dead to name."
    report:
      name: "Deputy's report"
      field:
        roles: "The dead and their roles"
      text: "The files on the dead say: %{roles}."
      no_roles: "Nobody has died since you took office."
    bombing:
      name: "Bombing"
      field:
        victims: "Who died"
      text: "A bomb killed %{victims}."
      no_victims: "A bomb went off, and killed nobody."
    revival:
      name: "Revival"
      text: "A grave stands empty. Somebody has risen."
    zombie:
      name: "Zombie revealed"
      field:
        seat: "Who rose"
      text: "%{seat} walks again, as a Zombie."
    shot:
      name: "Shot"
      field:
        shooter: "Who fired"
        target: "At whom"
        role: "The role of the dead, if they died"
      text: "%{shooter} shot %{target} dead. Their role: %{role}."
      no_role: "%{shooter} fired at %{target}, who walked away unhurt."
    rescue:
      name: "Rescue"
      field:
        seat: "Who was saved"
      text: "%{seat} was attacked in the night, and a Witch saved them."
    rescuer:
      name: "Your rescuer"
      field:
        witch: "Who saved you"
      text: "You owe your life to %{witch}."
    departure:
      name: "Departure"
      field:
        seat: "Who left"
      text: "%{seat} has left the city for good."
    victory:
      name: "Victory"
      field:
        team: "Who won"
      text: "The game is over."
      no_team: "The game was stopped. Nobody wins."
      team_town: "The last enemy of the town is gone. The town wins."
      team_mafia: "The city belongs to the mafia now."
      team_serial_killer: "Nobody is left who could stop the Serial Killer."
      team_draw: "No side can win any more. It is a draw."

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
    city_sleeps: "The city is asleep until dawn."
    not_your_channel: "Only residents can speak here."
    nobody_to_save: "Nobody needs saving tonight."
    you_are_the_victim: "They are coming for you, and you cannot save yourself."

  fault:
    too_few_players:
      one: "One more player is needed: this game takes at least %{fewest}."
      other: "%{count} more players are needed: this game takes at least %{fewest}."
    too_many_players: "A city holds at most %{most} residents."
    more_roles_than_players: "There are %{roles} roles for only %{players} players. Take some out, or wait for more people."
    no_mafia: "There is no mafia and no lone killer, so the town would win at once."
    too_many_mafia: "%{mafia} mafia against %{town} others would win at once. The mafia must be fewer than the rest."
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
      one: "This city was dealt one mafioso."
      other: "This city was dealt %{count} mafia."
    disarms: "A bomb or a revival handed in while this list is false does nothing."
