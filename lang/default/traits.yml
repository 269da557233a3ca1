# What roles are made of, besides abilities: traits, goals and categories.
default:
  trait:
    seems_mafia:
      name: "Seems guilty"
      about: "To an investigation you seem to be %{@one_of_the_mafia}."
    seems_town:
      name: "Seems innocent"
      about: "To an investigation you seem to be one of %{@the_town}."
    armour:
      name: "Armour"
      about: "You survive one attack by night, and are not told."
    many_votes:
      name: "Many votes"
      about: "By day, you cast one vote on each of as many %{@residents} as you like."
    no_vote:
      name: "No vote"
      about: "By day, no ballot of yours is counted."
    survives_lynch:
      name: "Spared once"
      about: "The first time that the %{@city} votes to %{@lynch} you, your role is shown and you live."
    announced:
      name: "Known to all"
      about: "Everybody is shown your role at the start."
    unseen:
      name: "Unseen"
      about: "Nobody sees your visits."
    unstoppable:
      name: "Unstoppable"
      about: "You cannot be blocked, and your attacks get past protection, guards and armour."
    one_action:
      name: "One power a night"
      about: "You use only one of your own powers in a night."
    kills_attackers:
      name: "Dies fighting"
      about: "If an attack kills you by night, the attacker dies too."
    succession:
      name: "Has a successor"
      about: "If you die, a %{@role.citizen.name} succeeds you."
    mason:
      name: "Secret circle"
      about: "You are in one secret circle with every %{@role.mason.name}: you know each other, and share a chat."
    medium:
      name: "Hears the dead"
      about: "By night you talk with the dead."
    apprentice:
      name: "Next in line"
      about: "When a %{@role.seer.name} or a %{@role.detective.name} dies, you take on their role."
    cursed:
      name: "Cursed"
      about: "If %{@the_mafia} come to kill you, you join them instead of dying."
    traitor:
      name: "Secret ally"
      about: "You know %{@the_mafia}, but they do not know you, and the kill is yours only when the last of them dies."
    avenged:
      name: "Avenged"
      about: "If you die, your %{@team} has two kills on the next night."

  goal:
    survive:
      name: "Beat every enemy"
      about: "Wins with %{@the_town} once its enemies are beaten."
    parity:
      name: "Take over"
      about: "Wins with its side once they match the rest in number, and no rival is left."
    last_standing:
      name: "Be the last one standing"
      about: "Wins alone, as the last one alive or beside one who cannot kill."
    lynched:
      name: "Be %{@lynched}"
      about: "Wins by being %{@lynched}. No other death will do."
    quarry_lynched:
      name: "Get a quarry %{@lynched}"
      about: "Wins if the %{@resident} who was drawn for it is %{@lynched}. If they die otherwise, it becomes a %{@role.jester.name}."
    stay_alive:
      name: "Stay alive"
      about: "Wins by being alive at the end, beside whoever else wins."
    charm_all:
      name: "Charm everybody"
      about: "Wins alone once everybody else alive is charmed."
    town_loses:
      name: "See %{@the_town} lose"
      about: "Wins by being alive when %{@the_town} loses."
    inherited:
      name: "Inherit a goal"
      about: "Cannot win until it takes on the role of one of the dead."

  category:
    investigator:
      name: "Investigator"
    protector:
      name: "Protector"
    killer:
      name: "Killer"
    meddler:
      name: "Meddler"
    support:
      name: "Support"
    plain:
      name: "Plain"
