# German, model-written from default/traits.yml.
de:
  trait:
    seems_mafia:
      name: "Wirkt schuldig"
      about: "Bei Ermittlungen scheinst du %{@to_the_mafia} zu gehören."
    seems_town:
      name: "Wirkt unschuldig"
      about: "Bei Ermittlungen scheinst du %{@to_the_town} zu gehören."
    armour:
      name: "Panzer"
      about: "Du überlebst einen nächtlichen Angriff, ohne davon zu erfahren."
    many_votes:
      name: "Viele Stimmen"
      about: "Am Tag gibst du je eine Stimme gegen beliebig viele %{@residents} ab."
    no_vote:
      name: "Keine Stimme"
      about: "Am Tag wird deine Stimme nie gezählt."
    survives_lynch:
      name: "Einmal begnadigt"
      about: "Will %{@the_city} dich zum ersten Mal %{@lynch}, wird deine Rolle gezeigt, und du bleibst am Leben."
    announced:
      name: "Allen bekannt"
      about: "Zu Beginn erfahren alle deine Rolle."
    unseen:
      name: "Ungesehen"
      about: "Niemand sieht deine Besuche."
    unstoppable:
      name: "Unaufhaltsam"
      about: "Du kannst nicht blockiert werden, und deine Angriffe überwinden Schutz, Leibwache und Panzer."
    one_action:
      name: "Eine Fähigkeit pro Nacht"
      about: "Pro Nacht setzt du nur eine deiner eigenen Fähigkeiten ein."
    kills_attackers:
      name: "Stirbt kämpfend"
      about: "Tötet dich nachts ein Angriff, stirbt auch der Angreifer."
    succession:
      name: "Hat einen Nachfolger"
      about: "Stirbst du, folgt dir ein %{@role.citizen.name} nach."
    mason:
      name: "Geheimbund"
      about: "Du bist im selben Geheimbund wie jeder %{@role.mason.name}: Ihr kennt einander und teilt einen Chat."
    medium:
      name: "Hört die Toten"
      about: "Nachts sprichst du mit den Toten."
    apprentice:
      name: "Rückt nach"
      about: "Stirbt eine %{@role.seer.name} oder ein %{@role.detective.name}, übernimmst du die Rolle."
    cursed:
      name: "Verflucht"
      about: "Will %{@the_mafia} dich töten, stirbst du nicht, sondern läufst über."
    traitor:
      name: "Heimlicher Helfer"
      about: "Du kennst die %{@mafiosi}, doch sie kennen dich nicht, und du mordest erst, wenn der letzte von ihnen stirbt."
    avenged:
      name: "Wird gerächt"
      about: "Stirbst du, mordet %{@your_team} in der nächsten Nacht zweimal."

  goal:
    survive:
      name: "Alle Feinde besiegen"
      about: "Gewinnt mit %{@the_town_dat}, sobald alle Feinde besiegt sind."
    parity:
      name: "Die Macht übernehmen"
      about: "Gewinnt mit der eigenen Seite, sobald sie so zahlreich ist wie der Rest und kein Rivale mehr lebt."
    last_standing:
      name: "Allein übrig bleiben"
      about: "Gewinnt allein, wenn sonst niemand mehr lebt oder nur einer, der nicht töten kann."
    lynched:
      name: "%{@Lynched} werden"
      about: "Gewinnt, indem man %{@lynched} wird. Kein anderer Tod zählt."
    quarry_lynched:
      name: "Eine Zielperson %{@lynch} lassen"
      about: "Gewinnt, wenn der zugeloste %{@resident} %{@lynched} wird. Stirbt er anders, geht es als %{@role.jester.name} weiter."
    stay_alive:
      name: "Am Leben bleiben"
      about: "Gewinnt, wenn man am Ende noch lebt, neben allen anderen Siegern."
    charm_all:
      name: "Alle verzaubern"
      about: "Gewinnt allein, sobald alle anderen Lebenden verzaubert sind."
    town_loses:
      name: "%{@The_town} verlieren sehen"
      about: "Gewinnt, wenn %{@the_town} verliert und man selbst noch lebt."
    inherited:
      name: "Ein Ziel erben"
      about: "Kann erst mit der Rolle eines Toten gewinnen."

  category:
    investigator:
      name: "Ermittler"
    protector:
      name: "Beschützer"
    killer:
      name: "Angreifer"
    meddler:
      name: "Störer"
    support:
      name: "Unterstützer"
    plain:
      name: "Ohne Fähigkeit"
