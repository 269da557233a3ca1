# The sentences for each kind of result.
default:
  result:
    lynch:
      name: "Lynch"
      field:
        victim: "Who was %{@lynched}"
        team: "Their team"
        role: "Their role"
      text: "The %{@city} %{@lynched} %{victim}."
      no_victim: "Nobody was %{@lynched}."
      team_mafia: "The %{@city} %{@lynched} %{victim}, who was %{@one_of_the_mafia}."
      team_town: "The %{@city} %{@lynched} %{victim}, who was on %{@the_town}'s side."
      team_loner: "The %{@city} %{@lynched} %{victim}, who was a loner."
      role: "The %{@city} %{@lynched} %{victim}. Their role: %{role}."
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
        mafia: "They are %{@one_of_the_mafia}"
      text: "%{target} is not %{@one_of_the_mafia}."
      mafia: "%{target} is %{@one_of_the_mafia}."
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
      name: "%{@role.sheriff.name}'s notice"
      field:
        roles: "The dead and their roles"
      text: "An unsigned notice names the dead: %{roles}."
      no_roles: "An unsigned notice was posted, with no dead to name."
    report:
      name: "%{@role.deputy.name}'s report"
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
      name: "%{@role.zombie.name} revealed"
      field:
        seat: "Who rose"
      text: "%{seat} walks again, as a %{@role.zombie.name}."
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
      text: "%{seat} was attacked in the night, and a %{@role.witch.name} saved them."
    rescuer:
      name: "Your rescuer"
      field:
        witch: "Who saved you"
      text: "You owe your life to %{witch}."
    departure:
      name: "Departure"
      field:
        seat: "Who left"
      text: "%{seat} has left the %{@city} for good."
    victory:
      name: "Victory"
      field:
        team: "Who won"
      text: "The game is over."
      no_team: "The game was stopped. Nobody wins."
      team_town: "The last enemy of %{@the_town} is gone. %{@The_town} wins."
      team_mafia: "The %{@city} belongs to %{@the_mafia} now."
      team_serial_killer: "Nobody is left who could stop the %{@role.serial_killer.name}."
      team_draw: "No side can win any more. It is a draw."
