# German, model-written from default/replay.yml.
de:
  ui:
    replay:
      title: "Rückblick auf %{city}"
      eyebrow: "Der Rückblick"
      lede: "Wer log, wer es glaubte und was wirklich geschah, Tag für Tag."
      watch: "Rückblick ansehen"
      to_city: "Zurück zur Stadt"
      figure:
        residents:
          one: "Einwohner"
          other: "Einwohner"
        days:
          one: "Tag"
          other: "Tage"
        covers:
          one: "Tarnung"
          other: "Tarnungen"
        forgeries:
          one: "Fälschung"
          other: "Fälschungen"
      turns: "Tage und Nächte"
      earlier: "Zurück"
      later: "Weiter"
      at_start: "Hier beginnt das Spiel."
      at_end: "Hier endet das Spiel."
      picture: "Wer wen wählte"
      look_as: "%{name}, %{role}: diese Sicht zeigen"
      no_effect: "Ohne Wirkung"
      truth: "Die Wahrheit"
      deeds: "Stimmen und Aktionen"
      lies: "Tarnungen und Fälschungen"
      twists: "Was daraus wurde"
      died: "%{name} starb. Wahre Rolle: %{role}."
      became: "%{name} bekam eine neue Rolle: %{role}."
      quiet: "Niemand rührte sich."
      seen_by: "Aus Sicht von"
      dead_by_now: "Schon tot, und sieht zu"
      chose: "Wählte"
      told: "Erfuhr"
      knew: "Wusste schon"
      team: "Das Team: %{team}."
      true_result: "Privat und wahr"
      made_up: "Erfunden, unter der Rolle %{role}"
      chat:
        city: "Auf dem Marktplatz"
        team: "Im Team-Chat"
        dead: "Unter den Toten"
        silent: "Niemand schrieb ein Wort."
        kept: "Die Chats bleiben unter denen, die mitgespielt haben."
      covers: "Wer welche Maske trug"
      lanes_follow: "Dieses Spiel ist lang, darum folgt die Tabelle dem Tag oder der Nacht, die oben zu sehen sind."
      covers_note: "Ein gefüllter Balken ist eine Tarnung. Ein Stift zeigt eine Fälschung."
      forged:
        one: "%{count} Fälschung"
        other: "%{count} Fälschungen"
      dead: "tot"
      bot: "Bot"
      awards: "Auszeichnungen"
      award:
        longest_cover:
          name: "Längste Tarnung"
          why: "Trug %{number} Tage und Nächte am Stück dieselbe Maske."
        best_save:
          name: "Beste Rettung"
          why: "Rettete %{target} in Nacht %{number}."
        sharpest_eye:
          name: "Schärfster Blick"
          why:
            one: "Stimmte einmal ab und lag richtig."
            other: "Lag mit %{right} von %{count} Stimmen richtig."
        above_suspicion:
          name: "Über jeden Verdacht erhaben"
          why: "Von Anfang an schuldig, und ohne eine ehrliche Gegenstimme."
        busiest_forger:
          name: "Fleißigste Feder"
          why:
            one: "Fertigte %{count} Fälschung von Hand."
            other: "Fertigte %{count} Fälschungen von Hand."
        scapegoat:
          name: "Sündenbock"
          why: "Unschuldig, und bekam %{number} Stimmen."
      share:
        title: "Rückblick teilen"
        unshared: "Nur wer mitgespielt hat, kann ihn sehen. Mit einem Link können es alle, ohne Konto."
        shared: "Wer diesen Link hat, kann zusehen."
        ask_host: "Nur der Gastgeber kann einen Link erstellen. Sobald es einen gibt, findest du ihn hier."
        link: "Link zum Rückblick"
        make: "Link erstellen"
        withdraw: "Link zurückziehen"
        with_chats: "Die Chats gehören zum Link, wie vor dem Start festgelegt. Notizen und Notizbücher nie."
        without_chats: "Der Link zeigt Namen, Rollen und Aktionen. Chats, Notizen und Notizbücher zeigt er nicht."
      export:
        title: "Zum Aufheben"
        about: "Als Daten oder als Skript, das „alibi scenario“ bis zum selben Ende spielt."
        json: "JSON herunterladen"
        scenario: "Szenario herunterladen"
      invite: "Hättest du es durchschaut?"
    records:
      title: "Deine Bilanz"
      lede: "Nur beendete Spiele zählen. Hier ändert sich also nichts, wenn du eine Rolle bekommst."
      sign_in: "Melde dich an, um deine Spiele und Siege zu sehen."
      kinds: "Welche Spiele"
      people: "Unter Menschen"
      bots: "Mit Bots"
      empty: "Du hast noch kein solches Spiel beendet."
      find_game: "Ein Spiel finden"
      all: "Alle Spiele"
      score: "%{wins} von %{games} gewonnen"
      none: "Keine Spiele"
      roles: "Nach Rolle"
      regulars: "Deine Stammrunde"
      no_regulars: "Beende drei Spiele mit jemandem, dann steht die Person hier."
      player: "Spieler"
      games: "Spiele"
      together: "Als Verbündete"
      against: "Als Gegner"
      latest: "Letzte Spiele"
      won: "Gewonnen"
      lost: "Verloren"
    notes:
      tab: "Notizen"
      label: "Deine Notizen"
      placeholder: "Wer hat wann was behauptet?"
      about: "Nur für dich und unter jeder Rolle gleich. Kein Rückblick zeigt sie."
      saving: "Speichert …"
      saved: "Gespeichert"
      unsaved: "Noch nicht gespeichert"
    lesson:
      label: "Deine Anleitung"
      progress: "Lektion %{number} von %{all}"
      skip: "Überspringen"
      play_on: "Weiterspielen"
      envelope:
        title: "Finde heraus, wer du bist"
        text: "Zwei dieser sechs Bots sind heimlich gegen die Stadt. Öffne deinen Umschlag, tippe drei Bilder als dein Wort an und wähle „In dieser Rolle spielen“."
      vote:
        title: "Gib deine Stimme ab"
        text: "Am Abend wird gelyncht, wer die meisten Stimmen hat. Tippe bei der Abstimmung auf jemanden, dem du misstraust. Niemand sieht deine Stimme."
      dusk:
        title: "Lass es Nacht werden"
        text: "Bis zum Abend kannst du dich umentscheiden. Drücke Bereit: Der Tag endet, sobald es alle getan haben."
      night:
        title: "Handle im Dunkeln"
        text: "Heute Nacht wählen die Mörder ein Opfer, und du als %{role} wählst, wen du überprüfst. Tippe auf einen Einwohner."
      dawn:
        title: "Warte auf die Antwort"
        text: "Verlässt du diese Ansicht, ist deine Wahl versiegelt: Sie zählt, ist aber nicht mehr zu sehen. Dein Ergebnis kommt im Morgengrauen. Drücke Bereit."
      cover:
        title: "Zeig eine andere Rolle"
        text: "Halte die Taste für deine Rolle, um deine Antwort zu lesen. Nun sagt jemand: „Zeig mal dein Handy.“ Drücke „Andere Rolle zeigen“ und wähle eine: Ihre Vergangenheit hat das Spiel schon erfunden."
      done:
        title: "Kein Bildschirm beweist etwas"
        text: "Jedes Handy kann, was deines eben konnte. Deine Stimme zählt immer, aber zum Überprüfen zeig wieder %{role}. Ab jetzt spielen die Bots auf Sieg."
      ready:
        title: "Warte auf die anderen"
        text: "Du bist bereit. Die Bots folgen in wenigen Sekunden."
      wrong_role:
        title: "Spiele als du selbst"
        text: "Eine Fähigkeit zählt nur in deiner wahren Rolle. Drücke „Andere Rolle zeigen“ und wähle %{role}."
      word:
        title: "Schau hinter dein Wort"
        text: "Drücke „Dein Wort“ und tippe deine drei Bilder an. Sie öffnen deine wahre Rolle, egal welche du zeigst. Drei andere öffnen eine erfundene."
  option:
    shared_chats:
      name: "Chats im geteilten Rückblick"
      about: "Teilt der Gastgeber den Rückblick per Link, zeigt er alle Chats, auch die verborgenen. Notizen nie."
  problem:
    replay_is_private: "Dieser Rückblick ist für alle, die mitgespielt haben. Melde dich an, wenn du dabei warst, oder bitte den Gastgeber um einen Link."
    replay_not_yet: "Den Rückblick gibt es, sobald das Spiel vorbei ist."
    no_such_turn: "Diesen Tag oder diese Nacht gibt es in dem Spiel nicht."
    replay_too_long: "Dieser Rückblick ist zu lang für eine Antwort. Lade stattdessen seine game.json herunter."
    no_such_replay: "Unter diesem Link gibt es keinen Rückblick. Vielleicht hat der Gastgeber ihn zurückgezogen."
    host_shares: "Nur der Gastgeber kann den Rückblick teilen."
    notes_too_long: "Notizen fassen höchstens %{most} Zeichen."
    too_many_replays:
      one: "Aus deinem Netzwerk wurden zu viele Rückblicke geöffnet. Versuch es in einer Sekunde noch einmal."
      other: "Aus deinem Netzwerk wurden zu viele Rückblicke geöffnet. Versuch es in %{count} Sekunden noch einmal."
