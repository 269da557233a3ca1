# German, model-written from default/results.yml.
de:
  result:
    lynch:
      name: "Lynchurteil"
      field:
        victim: "Wer %{@lynched} wurde"
        team: "Seite"
        role: "Rolle"
      text: "%{@The_city} hat %{victim} %{@lynched}."
      no_victim: "Niemand wurde %{@lynched}."
      team_mafia: "%{@The_city} hat %{victim} %{@lynched}: ein Mitglied %{@the_mafia_gen}."
      team_town: "%{@The_city} hat %{victim} %{@lynched}: jemanden aus den eigenen Reihen."
      team_loner: "%{@The_city} hat %{victim} %{@lynched}: einen Einzelgänger."
      role: "%{@The_city} hat %{victim} %{@lynched}. Die Rolle: %{role}."
    night:
      name: "Die Toten der Nacht"
      field:
        victims: "Wer tot aufgefunden wurde"
      text:
        one: "%{victims} wurde tot aufgefunden."
        other: "%{victims} wurden tot aufgefunden."
      no_victims: "In der Nacht ist niemand gestorben."
    protection:
      name: "Schutz"
      field:
        target: "Wen du geschützt hast"
        saved: "Du hast die Person gerettet"
      text: "Du hast %{target} geschützt. Es gab keinen Angriff."
      saved: "%{target} wurde angegriffen und hat dank dir überlebt."
    investigation:
      name: "Ermittlung"
      field:
        target: "Gegen wen du ermittelt hast"
        mafia: "Gehört %{@to_the_mafia}"
      text: "%{target} gehört nicht %{@to_the_mafia}."
      mafia: "%{target} gehört %{@to_the_mafia}."
    observation:
      name: "Beobachtung"
      field:
        target: "Wen du beobachtet hast"
        mafia: "Hat für einen Mord gestimmt"
      text: "%{target} hat für keinen Mord gestimmt."
      mafia: "%{target} hat für einen Mord gestimmt."
    vision:
      name: "Vision"
      field:
        target: "Wen du gesehen hast"
        role: "Rolle"
      text: "Deine Vision zeigt das wahre Gesicht von %{target}: %{role}."
    tracking:
      name: "Verfolgung"
      field:
        target: "Wem du gefolgt bist"
        visited: "Wen die Person besucht hat"
      text: "%{target} hat %{visited} besucht."
      no_visited: "%{target} ist nirgendwohin gegangen."
    no_result:
      name: "Kein Ergebnis"
      text: "Du wurdest blockiert und hast kein Ergebnis bekommen."
    tally:
      name: "Auszählung"
      field:
        votes: "Stimmen"
      text: "So fielen die Stimmen: %{votes}."
      no_votes: "Gegen niemanden wurde gestimmt."
    identities:
      name: "Aushang des Sheriffs"
      field:
        roles: "Die Toten und ihre Rollen"
      text: "Ein anonymer Aushang nennt die Toten: %{roles}."
      no_roles: "Ein anonymer Aushang ist erschienen, doch es gibt keine Toten zu nennen."
    report:
      name: "Bericht des Hilfssheriffs"
      field:
        roles: "Die Toten und ihre Rollen"
      text: "In den Akten der Toten steht: %{roles}."
      no_roles: "Seit deinem Amtsantritt ist niemand gestorben."
    bombing:
      name: "Anschlag"
      field:
        victims: "Wer gestorben ist"
      text: "Eine Bombe hat %{victims} getötet."
      no_victims: "Eine Bombe ging hoch und tötete niemanden."
    revival:
      name: "Erweckung"
      text: "Ein Grab ist leer. Jemand ist auferstanden."
    zombie:
      name: "%{@role.zombie.name} enttarnt"
      field:
        seat: "Wer auferstanden ist"
      text: "%{seat} wandelt wieder umher, als %{@role.zombie.name}."
    shot:
      name: "Schuss"
      field:
        shooter: "Wer geschossen hat"
        target: "Auf wen"
        role: "Die Rolle des Opfers, falls es starb"
      text: "%{shooter} hat %{target} erschossen. Die Rolle: %{role}."
      no_role: "%{shooter} hat geschossen, doch %{target} blieb unverletzt."
    rescue:
      name: "Rettung"
      field:
        seat: "Wer gerettet wurde"
      text: "%{seat} wurde in der Nacht angegriffen und von einer %{@role.witch.name} gerettet."
    rescuer:
      name: "Deine Rettung"
      field:
        witch: "Wer dich gerettet hat"
      text: "Du verdankst %{witch} dein Leben."
    departure:
      name: "Abschied"
      field:
        seat: "Wer gegangen ist"
      text: "%{seat} hat %{@the_city} für immer verlassen."
    victory:
      name: "Sieg"
      field:
        team: "Wer gewonnen hat"
      text: "Das Spiel ist vorbei."
      no_team: "Das Spiel wurde abgebrochen. Niemand gewinnt."
      team_town: "Der letzte Feind %{@the_town_gen} ist fort. %{@The_town} gewinnt."
      team_mafia: "%{@The_city} gehört jetzt %{@the_mafia_dat}."
      team_serial_killer: "Niemand ist mehr übrig, der den %{@role.serial_killer.name} aufhalten könnte."
      team_draw: "Keine Seite kann mehr gewinnen. Das Spiel endet unentschieden."
