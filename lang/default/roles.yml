# The name and the card of each role.
default:
  role:
    citizen:
      name: "Citizen"
      about: "You have a vote and your wits. Find %{@the_mafia} before they outnumber you."
    doctor:
      name: "Doctor"
      about: "Each night, protect somebody else from attack. You learn whether you saved them."
    detective:
      name: "Detective"
      about: "Each night, learn whether one %{@resident}, living or dead, is %{@one_of_the_mafia}."
    journalist:
      name: "Journalist"
      about: "Each night, watch one %{@resident} and learn whether they voted for a kill."
    teller:
      name: "Teller"
      about: "At dusk, learn how many votes each %{@resident} got, but not from whom."
    sheriff:
      name: "Sheriff"
      about: "Publish, unsigned, the roles of all who died while you held office. If you die, a %{@role.citizen.name} succeeds you."
    deputy:
      name: "Deputy"
      about: "Learn in private the roles of all who died while you held office. If you die, a %{@role.citizen.name} succeeds you."
    elder:
      name: "Elder"
      about: "Each day, cast one vote on each of as many %{@residents} as you like."
    seer:
      name: "Seer"
      about: "Each night, learn the exact role of one living %{@resident}, if you live to see the dawn."
    vigilante:
      name: "Vigilante"
      about: "Once, by day, shoot somebody in front of everyone. If they die, night falls. A third of the %{@city} is secretly immune."
    witch:
      name: "Witch"
      about: "As each night ends you are told whom %{@the_mafia} mean to kill. Once, you may save them, though never yourself."
    avenger:
      name: "Avenger"
      about: "Kill a %{@resident} of your choice in the night, unless a %{@role.doctor.name} protects them."
    blocker:
      name: "Blocker"
      about: "Each night, keep somebody else busy, so that their night action fails, even a kill."
    tracker:
      name: "Tracker"
      about: "Each night, follow one %{@resident} and learn whom they used their ability on."
    mafia:
      name: "Mafia"
      about: "You know your %{@team}. Each night, agree with them on whom to kill. By day, pass for one of %{@the_town}."
    fugitive:
      name: "Fugitive"
      about: "You know your %{@team} and vote on the kill, but you have no say by day: no ballot of yours is counted."
    forger:
      name: "Forger"
      about: "You know your %{@team} and vote on the kill. By day, you cast one vote on each of as many %{@residents} as you like."
    terrorist:
      name: "Terrorist"
      about: "You know your %{@team} and vote on the kill. Your bomb kills you, its target and bystanders, unless your team list is forged."
    necromancer:
      name: "Necromancer"
      about: "You know your %{@team} and vote on the kill. You can raise a dead %{@resident} as a %{@role.zombie.name}, unless your team list is forged."
    zombie:
      name: "Zombie"
      about: "Raised from the dead to serve %{@the_mafia}. You vote on the kill, but no ballot of yours is counted by day. The %{@city} learns of you only later."
    serial_killer:
      name: "Serial Killer"
      about: "You play for yourself, and seem innocent when investigated. Stab somebody each night. Win as the last one alive, or beside one who cannot kill."
