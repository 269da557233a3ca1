# The sentences for each kind of result. The news is read aloud, so each variant has the plain fact and one short remark.
# Only lines that every theme rewords have a remark, and private results have none.
default:
  result:
    lynch:
      name: "Lynch"
      field:
        victim: "Who was %{@lynched}"
        team: "Their team"
        role: "Their role"
      text:
        - "The %{@city} %{@lynched} %{victim}. It was all over by supper."
        - "The jury is out for four minutes. The %{@city} %{@lynched} %{victim}."
        - "The %{@city} %{@lynched} %{victim}. Nobody saw a thing."
      no_victim:
        - "Plenty of talk, and nothing that sticks. Nobody was %{@lynched}."
        - "Nobody was %{@lynched}. The undertaker goes home early."
      team_mafia:
        - "The %{@city} %{@lynched} %{victim}, who was %{@one_of_the_mafia}. The wreath is enormous, and has no card."
        - "The %{@city} %{@lynched} %{victim}, who was %{@one_of_the_mafia}. For once, justice had the right address."
        - "The %{@city} %{@lynched} %{victim}, who was %{@one_of_the_mafia}. Somewhere, a telephone rings and rings."
      team_town:
        - "The %{@city} %{@lynched} %{victim}, who was on %{@the_town}'s side. The alibi was true all along."
        - "The %{@city} %{@lynched} %{victim}, who was on %{@the_town}'s side. In a back room, somebody orders champagne."
        - "The %{@city} %{@lynched} %{victim}, who was on %{@the_town}'s side. Tomorrow's paper will call it a mix-up."
      team_loner:
        - "The %{@city} %{@lynched} %{victim}, who was a loner. The funeral needs no chairs."
        - "The %{@city} %{@lynched} %{victim}, who was a loner. No family, of either kind."
      role:
        - "The verdict comes first, the paperwork later. The %{@city} %{@lynched} %{victim}. Their role: %{role}."
        - "Case closed. The %{@city} %{@lynched} %{victim}. Their role: %{role}."
      team_cult: "The %{@city} %{@lynched} %{victim}, who belonged to the cult. The candles in that cellar were not for reading."
    night:
      name: "The night's dead"
      field:
        victims: "Who was found dead"
      text:
        one:
          - "Rain on the docks, and chalk on the pavement. %{victims} was found dead."
          - "The milk is still on the doorstep. %{victims} was found dead."
          - "%{victims} was found dead. The neighbours heard nothing, and heard it clearly."
        other:
          - "The coroner runs out of chalk. %{victims} were found dead."
          - "%{victims} were found dead. The florist takes on staff."
      no_victims:
        - "Nobody died in the night. The coroner finishes the crossword."
        - "A long black car went round the block, and drove on. Nobody died in the night."
        - "Nobody died in the night. Nobody slept, either."
    protection:
      name: "Protection"
      field:
        target: "Whom you protected"
        saved: "You saved them"
      text: "You protected %{target}. There was no attack that you could stop."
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
      text: "Something got in your way, and you got no result."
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
      text:
        - "One shot, in broad daylight. %{shooter} shot %{target} dead. Their role: %{role}."
        - "The pigeons leave the square. %{shooter} shot %{target} dead. Their role: %{role}."
      no_role:
        - "%{shooter} fired at %{target}, who walked away unhurt. The hat was not so lucky."
        - "%{shooter} fired at %{target}, who walked away unhurt. A shop window takes the fall."
    rescue:
      name: "Rescue"
      field:
        seat: "Who was saved"
      text:
        - "%{seat} was attacked in the night, and a potion saved them. The undertaker is told to wait."
        - "The obituary is pulled from the front page. %{seat} was attacked in the night, and a potion saved them."
    rescuer:
      name: "Your rescuer"
      field:
        witch: "Who saved you"
      text: "You owe your life to %{witch}."
    departure:
      name: "Departure"
      field:
        seat: "Who left"
      text: "%{seat} has left the %{@city} for good. No forwarding address."
    victory:
      name: "Victory"
      field:
        team: "Who won"
      text: "The game is over."
      no_team: "The game was stopped. Nobody wins."
      team_town: "The enemies of %{@the_town} are beaten. %{@The_town} wins. Even the rain lets up."
      team_town.named:
        one: "The name in the file was %{mafia}. The enemies of %{@the_town} are beaten. %{@The_town} wins."
        other: "The names in the file were %{mafia}. The enemies of %{@the_town} are beaten. %{@The_town} wins."
      team_mafia: "The %{@city} belongs to %{@the_mafia} now. Business as usual."
      team_mafia.named: "The %{@city} belongs to %{@the_mafia} now. Pay your respects to %{mafia}."
      team_serial_killer: "Nobody is left who could stop the %{@role.serial_killer.name}. One window is still lit."
      team_draw: "Nobody can get the upper hand. It is a draw. The file goes into a drawer."
      team_cult: "Too few are left who doubt. The %{@city} belongs to the cult."
      team_lovers: "Only two are left, and they have each other. The lovers win."
      team_arsonist: "Nobody is left to put out the flames. The %{@role.arsonist.name} wins."
      team_piper: "Everybody left is dancing to one tune. The %{@role.piper.name} wins."
      team_jester: "That was just what the %{@role.jester.name} wanted. The joke is on the %{@city}."
      team_custom: "The game is over, and one role wins alone: %{team}."
    body:
      name: "Body"
      field:
        victim: "Who was found"
        team: "Their team"
        role: "Their role"
      text: "Every trace of who %{victim} was has been wiped away."
      team_town: "%{victim} was on %{@the_town}'s side."
      team_mafia: "%{victim} was with %{@the_mafia}."
      team_cult: "%{victim} belonged to the cult."
      team_loner: "%{victim} was a loner."
      role: "The role of %{victim} comes to light: %{role}."
    aftermath:
      name: "Second death at dusk"
      field:
        victim: "Who died"
        team: "Their team"
        role: "Their role"
      text: "%{victim} did not outlive the dusk either."
      team_town: "%{victim} did not outlive the dusk either. They were on %{@the_town}'s side."
      team_mafia: "%{victim} did not outlive the dusk either. They were with %{@the_mafia}."
      team_cult: "%{victim} did not outlive the dusk either. They belonged to the cult."
      team_loner: "%{victim} did not outlive the dusk either. They were a loner."
      role: "%{victim} did not outlive the dusk either. Their role: %{role}."
    further_death:
      name: "Further death"
      field:
        victim: "Who died"
        team: "Their team"
        role: "Their role"
      text: "One death brings another, and %{victim} falls too."
      team_town: "One death brings another, and %{victim} falls too. They were on %{@the_town}'s side."
      team_mafia: "One death brings another, and %{victim} falls too. They were with %{@the_mafia}."
      team_cult: "One death brings another, and %{victim} falls too. They belonged to the cult."
      team_loner: "One death brings another, and %{victim} falls too. They were a loner."
      role: "One death brings another, and %{victim} falls too. Their role: %{role}."
    spared:
      name: "Spared"
      field:
        seat: "Who was spared"
        role: "Their role"
      text: "The %{@city} condemned %{seat}, who is spared this once. Their role: %{role}."
    unmasking:
      name: "Role shown"
      field:
        seat: "Who was shown"
        role: "Their role"
      text: "The %{@city} now knows the role of %{seat}: %{role}."
      role_mayor: "%{seat} steps forward as %{role}, and has two votes from now on."
    silence:
      name: "Silence"
      field:
        seat: "Who was silenced"
      text: "%{seat} has been silenced, and can vote today but not speak."
    runoff:
      name: "Runoff"
      field:
        targets: "Who is tied"
      text: "The vote is tied between %{targets}. A runoff decides."
    trial:
      name: "Trial"
      field:
        seat: "Who is accused"
      text: "%{seat} stands trial. First the defence, then the verdict."
    love:
      name: "Love"
      field:
        seat: "Whom you love"
      text: "You have fallen in love with %{seat}. If one of you dies, so does the other."
    quarry:
      name: "Quarry"
      field:
        target: "Who must be %{@lynched}"
      text: "Your quarry is %{target}. You win if they are %{@lynched}."
    watching:
      name: "Watch"
      field:
        target: "Whom you kept watch over"
        visitors: "Who visited them"
      text: "%{target} was visited by %{visitors}."
      no_visitors: "You saw nobody visit %{target}."
    comparison:
      name: "Comparison"
      field:
        targets: "Whom you compared"
        same: "They are on the same side"
      text: "%{targets} seem to be on different sides."
      same: "%{targets} seem to be on the same side."
    neighbours:
      name: "Next door"
      field:
        targets: "Who sits next to you"
        mafia: "One of them is %{@one_of_the_mafia}"
      text: "You listened in on %{targets}, and heard no sign of %{@the_mafia}."
      mafia: "You listened in on %{targets}. Somebody there seems to be %{@one_of_the_mafia}."
      no_targets: "Nobody is left next to you."
    cleaning:
      name: "Cleaning"
      field:
        target: "Whom you chose"
        role: "Their role, if they died"
      text: "You cleaned up after %{target}, and only you know their role: %{role}."
      no_role: "%{target} lived, so there was nothing to clean up."
    errand:
      name: "Night's work"
      field:
        targets: "Whom you chose"
      text: "You chose %{targets}, and your night's work is done."
