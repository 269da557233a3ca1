# The name and the card of each role.
default:
  role:
    citizen:
      name: "Citizen"
      about: "You have a vote and your wits. Find %{@the_mafia} before they outnumber you."
      notice:
        - "You pay your taxes and mind your own business. It will not help."
        - "You have nothing to hide, which is just what they all say."
        - "Your alibi is true. It is also terrible."
    doctor:
      name: "Doctor"
      about: "Each night, protect somebody else from attack. You learn whether you saved them."
    detective:
      name: "Detective"
      about: "Each night, learn whether one %{@resident}, living or dead, seems to be %{@one_of_the_mafia}."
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
      about: "Kill a %{@resident} of your choice in the night, unless they are protected."
    blocker:
      name: "Blocker"
      about: "Each night, keep somebody else busy, so that their night action fails, even a kill."
    tracker:
      name: "Tracker"
      about: "Each night, follow one %{@resident} and learn whom they used their ability on."
    mafia:
      name: "Mafia"
      about: "You know your %{@team}. Each night, agree with them on whom to kill. By day, pass for one of %{@the_town}."
      # With covers on, an envelope names no team, so `one` must not say that they are alone.
      notice:
        one: "Your suit is clean. Your hands are another matter."
        other: "You are in business with %{teammates}."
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
    jailer:
      name: "Jailer"
      about: "Each night, lock somebody else up. They are safe from attack, but their night action fails."
    bodyguard:
      name: "Bodyguard"
      about: "Each night, guard somebody else. If they are attacked, you take one blow in their place."
    watcher:
      name: "Watcher"
      about: "Each night, keep watch over somebody else and learn who visited them."
    mason:
      name: "Mason"
      about: "You belong to a secret circle within %{@the_town}. You know each other, and have a chat of your own."
    hunter:
      name: "Hunter"
      about: "Take aim at any time. When you die, whoever you last aimed at dies too, and nothing can shield them."
    matchmaker:
      name: "Matchmaker"
      about: "On the first night, make two others fall in love. They share a chat and die together. If their sides differ, they win as the last two alive."
    miller:
      name: "Miller"
      about: "You are innocent, but every investigation says that you are %{@one_of_the_mafia}. Good luck explaining that."
    mayor:
      name: "Mayor"
      about: "Once, by day, show the %{@city} who you are. From then on your vote counts twice."
    prince:
      name: "Prince"
      about: "The first time that the %{@city} votes to %{@lynch} you, your role is shown and you live."
    armoured:
      name: "Armoured"
      about: "You survive one attack by night. You are not told when your armour is gone."
    veteran:
      name: "Veteran"
      about: "Spend a night on alert: you are protected, and you attack every visitor, friend or foe."
    swapper:
      name: "Swapper"
      about: "Each night, swap two others. What is aimed at one of them reaches the other."
    medium:
      name: "Medium"
      about: "By night you talk with the dead. By day, get the living to believe you."
    apprentice:
      name: "Apprentice"
      about: "You have no power yet. When a %{@role.seer.name} or a %{@role.detective.name} dies, you take on their role."
    dupe:
      name: "Dupe"
      about: "Your envelope says %{@role.detective.name}, and you believe it. But all your answers are made up."
    comparer:
      name: "Comparer"
      about: "Each night, pick two others and learn whether they seem to be on the same side."
    lodger:
      name: "Lodger"
      about: "Spend the night with somebody else, and attacks on you find an empty bed. But you die if your host is killed, or is %{@one_of_the_mafia}."
    traveller:
      name: "Traveller"
      about: "Go away for a night, and nothing that is aimed at you arrives. You cannot go two nights running."
    cursed:
      name: "Cursed"
      about: "You are with %{@the_town}, for now. If %{@the_mafia} come to kill you, you join them instead of dying."
    ward:
      name: "Ward"
      about: "On the first night, choose an idol. You are with %{@the_town} while they live, and join %{@the_mafia} when they die."
    herbalist:
      name: "Herbalist"
      about: "You have two potions, each good for one night. One saves the victim of %{@the_mafia}, though never you. The other kills."
    notable:
      name: "Notable"
      about: "The whole %{@city} is shown your role at the start. Everybody can trust you, and the killers know it."
    neighbour:
      name: "Neighbour"
      about: "Each dawn, learn whether either of the living who sit next to you seems to be %{@one_of_the_mafia}."
    boss:
      name: "Boss"
      about: "You know your %{@team} and vote on the kill. To an investigation you seem to be one of %{@the_town}."
    informant:
      name: "Informant"
      about: "You know your %{@team} and vote on the kill. Each night, you also learn the exact role of one living %{@resident}."
    saboteur:
      name: "Saboteur"
      about: "You know your %{@team} and vote on the kill. Each night, you can also make somebody's night action fail."
    framer:
      name: "Framer"
      about: "You know your %{@team} and vote on the kill. Each night, plant evidence on somebody, who seems to be %{@one_of_the_mafia} until dawn."
    cleaner:
      name: "Cleaner"
      about: "You know your %{@team} and vote on the kill. Pick somebody by night: if they die that night, only you learn their role."
    silencer:
      name: "Silencer"
      about: "You know your %{@team} and vote on the kill. Each night, silence somebody: the next day they can vote, but cannot speak to the %{@city}."
    strongman:
      name: "Strongman"
      about: "You know your %{@team} and vote on the kill. When you carry it out, no block, protection, guard or armour can stop it."
    ninja:
      name: "Ninja"
      about: "You know your %{@team} and vote on the kill. Nobody who follows you or keeps watch ever sees you visit."
    cub:
      name: "Cub"
      about: "You know your %{@team} and vote on the kill. If you die, they take revenge with two kills on the next night."
    recruiter:
      name: "Recruiter"
      about: "You know your %{@team} and vote on the kill. Once, in place of that night's kill, bring one of %{@the_town} over to your side."
    poisoner:
      name: "Poisoner"
      about: "You know your %{@team} and vote on the kill. In place of it, you can give a slow poison. The victim is not told, and dies a dawn later unless protected on that second night."
    traitor:
      name: "Traitor"
      about: "You know %{@the_mafia} and win with them, but they do not know you, and you seem innocent. When the last of them dies, the kill is yours."
    arsonist:
      name: "Arsonist"
      about: "You play for yourself. Each night, either douse somebody in secret, or set fire to all whom you have doused."
    jester:
      name: "Jester"
      about: "You want to be %{@lynched}. Look guilty, but not so guilty that somebody kills you by night."
    executioner:
      name: "Executioner"
      about: "You are given one of %{@the_town}, and must get them %{@lynched}. If they die in any other way, you become a %{@role.jester.name}."
    survivor:
      name: "Survivor"
      about: "You do not care who wins, so long as you live to see it. Be useful to everybody, and a threat to nobody."
    heir:
      name: "Heir"
      about: "You have no side yet. Once, by night, pick one of the dead, and take on their role and their goal."
    piper:
      name: "Piper"
      about: "You play for yourself. Each night, charm two others, who notice nothing."
    puppeteer:
      name: "Puppeteer"
      about: "Each night, pick two others. Whatever the first does that night is done to the second."
    cult_leader:
      name: "Cult Leader"
      about: "By night, convert one of %{@the_town}, who loses their powers and joins your cult and its chat. You cannot try two nights running."
    cultist:
      name: "Cultist"
      about: "You have been converted, and your old powers are gone. You know the cult, share its chat and win with it."
