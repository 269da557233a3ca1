# German, model-written from default/results.yml.
de:
  result:
    lynch:
      name: "Lynchurteil"
      field:
        victim: "Wer %{@lynched} wurde"
        team: "Seite"
        role: "Rolle"
      text:
        - "%{@The_city} hat %{victim} %{@lynched}. Zum Abendessen war alles vorbei."
        - "Die Geschworenen beraten vier Minuten. %{@The_city} hat %{victim} %{@lynched}."
        - "%{@The_city} hat %{victim} %{@lynched}. Keiner hat etwas gesehen."
      no_victim:
        - "Viel Gerede, nichts Handfestes. Niemand wurde %{@lynched}."
        - "Niemand wurde %{@lynched}. Der Bestatter macht früh Feierabend."
      team_mafia:
        - "%{@The_city} hat %{victim} %{@lynched}: ein Mitglied %{@the_mafia_gen}. Der Kranz ist riesig und trägt keine Schleife."
        - "%{@The_city} hat %{victim} %{@lynched}: ein Mitglied %{@the_mafia_gen}. Ausnahmsweise kein Justizirrtum."
        - "%{@The_city} hat %{victim} %{@lynched}: ein Mitglied %{@the_mafia_gen}. Irgendwo klingelt ein Telefon, und keiner hebt ab."
      team_town:
        - "%{@The_city} hat %{victim} %{@lynched}: jemanden aus den eigenen Reihen. Das Alibi hat gestimmt."
        - "%{@The_city} hat %{victim} %{@lynched}: jemanden aus den eigenen Reihen. In einem Hinterzimmer knallt ein Korken."
        - "%{@The_city} hat %{victim} %{@lynched}: jemanden aus den eigenen Reihen. Die Zeitung wird von einer Verwechslung sprechen."
      team_loner:
        - "%{@The_city} hat %{victim} %{@lynched}: einen Einzelgänger. Zur Beerdigung braucht es keine Stühle."
        - "%{@The_city} hat %{victim} %{@lynched}: einen Einzelgänger. Keine Familie, weder so noch so."
      role:
        - "Erst das Urteil, dann der Papierkram. %{@The_city} hat %{victim} %{@lynched}. Die Rolle: %{role}."
        - "Akte geschlossen. %{@The_city} hat %{victim} %{@lynched}. Die Rolle: %{role}."
      team_cult: "%{@The_city} hat %{victim} %{@lynched}: ein Mitglied des Kults. Die Kerzen im Keller waren nicht zum Lesen da."
    night:
      name: "Die Toten der Nacht"
      field:
        victims: "Wer tot aufgefunden wurde"
      text:
        one:
          - "Regen am Hafen, Kreide auf dem Pflaster. %{victims} wurde tot aufgefunden."
          - "Die Milch steht noch vor der Tür. %{victims} wurde tot aufgefunden."
          - "%{victims} wurde tot aufgefunden. Die Nachbarn haben nichts gehört, und zwar ganz deutlich."
        other:
          - "Der Polizei geht die Kreide aus. %{victims} wurden tot aufgefunden."
          - "%{victims} wurden tot aufgefunden. Der Blumenladen sucht Aushilfen."
      no_victims:
        - "In der Nacht ist niemand gestorben. Der Gerichtsarzt löst sein Kreuzworträtsel."
        - "Ein schwarzer Wagen fuhr um den Block und dann weiter. In der Nacht ist niemand gestorben."
        - "In der Nacht ist niemand gestorben. Geschlafen hat auch niemand."
    protection:
      name: "Schutz"
      field:
        target: "Wen du geschützt hast"
        saved: "Du hast die Person gerettet"
      text: "Du hast %{target} geschützt. Es gab keinen Angriff, den du abwehren konntest."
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
      text: "Etwas kam dir in die Quere, und du hast kein Ergebnis bekommen."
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
      text:
        - "Ein Schuss, am helllichten Tag. %{shooter} hat %{target} erschossen. Die Rolle: %{role}."
        - "Die Tauben fliegen auf. %{shooter} hat %{target} erschossen. Die Rolle: %{role}."
      no_role:
        - "%{shooter} hat geschossen, doch %{target} blieb unverletzt. Der Hut hatte weniger Glück."
        - "%{shooter} hat geschossen, doch %{target} blieb unverletzt. Ein Schaufenster muss dran glauben."
    rescue:
      name: "Rettung"
      field:
        seat: "Wer gerettet wurde"
      text:
        - "%{seat} wurde in der Nacht angegriffen und von einem Trank gerettet. Der Bestatter muss warten."
        - "Der Nachruf fliegt von der Titelseite. %{seat} wurde in der Nacht angegriffen und von einem Trank gerettet."
    rescuer:
      name: "Deine Rettung"
      field:
        witch: "Wer dich gerettet hat"
      text: "Du verdankst %{witch} dein Leben."
    departure:
      name: "Abschied"
      field:
        seat: "Wer gegangen ist"
      text: "%{seat} hat %{@the_city} für immer verlassen. Unbekannt verzogen."
    victory:
      name: "Sieg"
      field:
        team: "Wer gewonnen hat"
      text: "Das Spiel ist vorbei."
      no_team: "Das Spiel wurde abgebrochen. Niemand gewinnt."
      team_town: "Die Feinde %{@the_town_gen} sind besiegt. %{@The_town} gewinnt. Sogar der Regen hört auf."
      team_town.named:
        one: "Der Name in der Akte: %{mafia}. Die Feinde %{@the_town_gen} sind besiegt. %{@The_town} gewinnt."
        other: "Die Namen in der Akte: %{mafia}. Die Feinde %{@the_town_gen} sind besiegt. %{@The_town} gewinnt."
      team_mafia: "%{@The_city} gehört jetzt %{@the_mafia_dat}. Die Geschäfte gehen weiter."
      team_mafia.named: "%{@The_city} gehört jetzt %{@the_mafia_dat}. Das Schutzgeld geht an %{mafia}."
      team_serial_killer: "Niemand ist mehr übrig, der den %{@role.serial_killer.name} aufhalten könnte. In einem Fenster brennt noch Licht."
      team_draw: "Niemand gewinnt die Oberhand. Das Spiel endet unentschieden. Die Akte wandert in die Schublade."
      team_cult: "Zu wenige zweifeln noch. %{@The_city} gehört dem Kult."
      team_lovers: "Nur zwei sind übrig, und sie haben einander. Das Liebespaar gewinnt."
      team_arsonist: "Niemand ist mehr da, um die Flammen zu löschen. Der %{@role.arsonist.name} gewinnt."
      team_piper: "Alle, die noch leben, tanzen nach einer Melodie. Der %{@role.piper.name} gewinnt."
      team_jester: "Genau das hat der %{@role.jester.name} gewollt. Wer zuletzt lacht, gewinnt."
      team_custom: "Das Spiel ist vorbei, und eine Rolle gewinnt allein: %{team}."
    body:
      name: "Leichenschau"
      field:
        victim: "Wer gefunden wurde"
        team: "Seite"
        role: "Rolle"
      text: "Jede Spur davon, wer %{victim} war, ist verwischt."
      team_town: "%{victim} stand auf der Seite %{@the_town_gen}."
      team_mafia: "%{victim} gehörte %{@to_the_mafia}."
      team_cult: "%{victim} gehörte zum Kult."
      team_loner: "%{victim} war ein Einzelgänger."
      role: "Die Rolle von %{victim} kommt ans Licht: %{role}."
    aftermath:
      name: "Weiterer Tod am Abend"
      field:
        victim: "Wer gestorben ist"
        team: "Seite"
        role: "Rolle"
      text: "Auch %{victim} hat den Abend nicht überlebt."
      team_town: "Auch %{victim} hat den Abend nicht überlebt: jemand von der Seite %{@the_town_gen}."
      team_mafia: "Auch %{victim} hat den Abend nicht überlebt: ein Mitglied %{@the_mafia_gen}."
      team_cult: "Auch %{victim} hat den Abend nicht überlebt: ein Mitglied des Kults."
      team_loner: "Auch %{victim} hat den Abend nicht überlebt: ein Einzelgänger."
      role: "Auch %{victim} hat den Abend nicht überlebt. Die Rolle: %{role}."
    further_death:
      name: "Weiterer Tod"
      field:
        victim: "Wer gestorben ist"
        team: "Seite"
        role: "Rolle"
      text: "Ein Tod zieht den nächsten nach sich, und auch %{victim} stirbt."
      team_town: "Ein Tod zieht den nächsten nach sich, und auch %{victim} stirbt: jemand von der Seite %{@the_town_gen}."
      team_mafia: "Ein Tod zieht den nächsten nach sich, und auch %{victim} stirbt: ein Mitglied %{@the_mafia_gen}."
      team_cult: "Ein Tod zieht den nächsten nach sich, und auch %{victim} stirbt: ein Mitglied des Kults."
      team_loner: "Ein Tod zieht den nächsten nach sich, und auch %{victim} stirbt: ein Einzelgänger."
      role: "Ein Tod zieht den nächsten nach sich, und auch %{victim} stirbt. Die Rolle: %{role}."
    spared:
      name: "Begnadigung"
      field:
        seat: "Wer verschont wurde"
        role: "Rolle"
      text: "%{@The_city} hat %{seat} verurteilt, doch dieses eine Mal gilt Gnade. Die Rolle: %{role}."
    unmasking:
      name: "Gezeigte Rolle"
      field:
        seat: "Wer sich gezeigt hat"
        role: "Rolle"
      text: "%{@The_city} kennt jetzt die Rolle von %{seat}: %{role}."
      role_mayor: "%{seat} tritt als %{role} vor und hat von nun an zwei Stimmen."
    silence:
      name: "Schweigen"
      field:
        seat: "Wer schweigen muss"
      text: "%{seat} wurde zum Schweigen gebracht und darf heute abstimmen, aber nicht reden."
    runoff:
      name: "Stichwahl"
      field:
        targets: "Wer gleichauf liegt"
      text: "%{targets} liegen gleichauf. Eine Stichwahl entscheidet."
    trial:
      name: "Prozess"
      field:
        seat: "Wer angeklagt ist"
      text: "%{seat} steht vor Gericht. Erst die Verteidigung, dann das Urteil."
    love:
      name: "Liebe"
      field:
        seat: "Wen du liebst"
      text: "Du hast dich in %{seat} verliebt. Stirbt eins von euch, stirbt auch das andere."
    quarry:
      name: "Zielperson"
      field:
        target: "Wer %{@lynched} werden soll"
      text: "Du gewinnst, wenn %{target} %{@lynched} wird."
    watching:
      name: "Ausschau"
      field:
        target: "Bei wem du Ausschau gehalten hast"
        visitors: "Wer zu Besuch kam"
      text: "%{target} hatte Besuch von %{visitors}."
      no_visitors: "Du hast niemanden gesehen, der %{target} besucht hat."
    comparison:
      name: "Vergleich"
      field:
        targets: "Wen du verglichen hast"
        same: "Sie stehen auf derselben Seite"
      text: "%{targets} scheinen auf verschiedenen Seiten zu stehen."
      same: "%{targets} scheinen auf derselben Seite zu stehen."
    neighbours:
      name: "Nebenan"
      field:
        targets: "Wer neben dir sitzt"
        mafia: "Jemand davon gehört %{@to_the_mafia}"
      text: "Du hast bei %{targets} gelauscht und nichts von %{@the_mafia_dat} gehört."
      mafia: "Du hast bei %{targets} gelauscht. Jemand dort scheint %{@to_the_mafia} zu gehören."
      no_targets: "Neben dir sitzt niemand mehr."
    cleaning:
      name: "Säuberung"
      field:
        target: "Wen du gewählt hast"
        role: "Die Rolle, falls die Person starb"
      text: "Du hast die Spuren von %{target} verwischt, und nur du kennst die Rolle: %{role}."
      no_role: "%{target} hat überlebt, also gab es nichts zu verwischen."
    errand:
      name: "Werk der Nacht"
      field:
        targets: "Wen du gewählt hast"
      text: "Du hast %{targets} gewählt, und dein Werk dieser Nacht ist getan."
