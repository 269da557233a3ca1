# German, model-written from default/irc.yml.
de:
  problem:
    irc:
      no_covers: "Dieses Spiel läuft auch im IRC, wo sich ein Chatverlauf nicht fälschen lässt. Deshalb hat es keine Tarnung."
      open_ballots: "Dieses Spiel läuft auch im IRC, wo alle jede Stimme sehen. Deshalb wird offen abgestimmt."
      live: "Dieses Spiel läuft auch im IRC. Deshalb wird es live und ohne Zeitplan gespielt."
      stays_open: "Dieses Spiel wird in einem IRC-Kanal erzählt. Deshalb bleibt es für alle mit dem Link offen."
  notice:
    irc:
      opened: "%{name} hat im IRC-Kanal %{channel} ein Spiel eröffnet."
      renamed: "%{name} heißt im IRC jetzt %{nick}."
      away: "Der IRC-Kanal ist nicht erreichbar. Die Uhr wartet auf ihn."
      back: "Die Verbindung zum IRC steht wieder, und die Uhr läuft weiter."
      stopped: "%{name} hat das Spiel abgebrochen. Niemand gewinnt."
  ui:
    admin:
      irc:
        title: "IRC"
        about: "Die Netzwerke, in denen der Bot dieser Seite spielt. Sie stehen in seiner Einstellungsdatei."
        none: "Diese Seite ist keinem IRC-Netzwerk beigetreten."
        network: "Netzwerk"
        channel: "Kanal"
        error: "Letzter Fehler"
        state:
          "off": "Aus"
          connecting: "Verbindet sich"
          outside: "Nicht im Kanal"
          muted: "Darf nicht sprechen"
          without_ops: "Verbunden, ohne Op"
          ready: "Verbunden"
    irc:
      ready: "Bereit zum Spielen. Sag %{start}, um ein Spiel zu eröffnen, oder %{help} für die Befehle."
      registration: "Sag innerhalb von %{limit} Sekunden %{join}, um mitzuspielen. Es braucht mindestens %{players} Leute."
      skip: "Sag noch einmal %{start}, wenn alle da sind. %{bots} füllt die leeren Plätze."
      in_browser: "Im Browser mitspielen oder zuschauen: %{link}"
      head_count: "(%{number}/%{min})"
      closing: "Die Anmeldung schließt in %{secs} Sekunden. Sag %{join}, um mitzuspielen. (%{number}/%{min})"
      closed: "Das Spiel fällt aus. Sag %{start}, um ein neues zu eröffnen."
      no_more_time: "Die Anmeldung lässt sich um insgesamt %{limit} Sekunden verlängern."
      dealing: "Deine Rolle kommt als private Nachricht."
      day_hint: "Ihr habt %{secs} Sekunden. Stimmt hier mit %{vote} und einem Namen ab."
      night_hint: "Sie dauert %{secs} Sekunden. Was ihr heute Nacht tut, sagt mir privat."
      verdict_hint: "Sagt %{guilty} oder %{innocent}."
      yet_to_vote: "Die Abstimmung endet in %{secs} Sekunden. Es fehlen noch: %{absentees}."
      all_have_voted: "Die Abstimmung endet in %{secs} Sekunden. Alle haben abgestimmt und können es sich noch anders überlegen."
      votes_counted: "Die Stimmen sind gezählt, und alle Blicke richten sich auf %{killed} …"
      cast: "Wer war wer: %{cast}"
      replay: "Den Rückblick gibt es unter %{link} · Sag %{start} für ein neues Spiel."
      skipped:
        one: "Eine Chatzeile wurde hier ausgelassen. Sie steht unter %{link}"
        other: "%{count} Chatzeilen wurden hier ausgelassen. Sie stehen unter %{link}"
      registration_name: "Anmeldung"
      time_left:
        one: "%{phase}: noch eine Sekunde."
        other: "%{phase}: noch %{count} Sekunden."
      reading_time: "Die Uhr läuft los, sobald alle ihre Rolle gelesen haben, spätestens aber in %{secs} Sekunden."
      time_stopped: "%{phase}: Die Uhr steht."
      joined: "Bisher dabei: %{players}. (%{number}/%{min})"
      alive_and_dead: "Am Leben: %{alive}. Tot: %{dead}."
      goes_by: "%{name} heißt hier %{nick}."
      your_role: "Deine Rolle: %{role}."
      you_know: "Auf deiner Seite: %{others}."
      usage: "%{help}."
      usage_with_uses: "%{help} (Einsätze übrig: %{uses})."
      first_chat: "Was du mir sonst schreibst, geht in den Chat „%{chat}“, ebenso %{command} mit einem Text."
      other_chat: "Für den Chat „%{chat}“ beginne eine Zeile mit %{command}."
      tip: "Schreib mir %{role}, um deine Rolle wiederzusehen, %{help} für die Befehle oder %{link}, um deinen Platz im Browser zu öffnen."
      sleep: "Nacht %{night}: Du hast nichts zu tun. Schlaf gut."
      stay_near: "Nacht %{night}: Bleib in der Nähe. Ich frage dich in ihren letzten Augenblicken."
      picks: "%{ability}: %{name} wählt %{targets}."
      picks_nobody: "%{ability}: %{name} wählt niemanden."
      link: "Dieser Link öffnet deinen Platz einmal im Browser, innerhalb von %{minutes} Minuten. Behalte ihn für dich. Du kannst auch hier weiterspielen. %{link}"
      packs: "Das sind die Pakete. Wechsle mit %{lang} und einem Namen:"
      pack_stays: "Während eines Spiels lässt sich das Paket nicht wechseln. Es ist %{lang}."
      setup: "Die Aufstellung ist %{name}, für mindestens %{min} Leute."
      setups: "%{setup} nimmt eine Liste von Rollen, den Link einer Aufstellung oder eine von diesen: %{setups}"
      setup_of_link: "die aus einem Link"
      no_such_setup: "Diese Aufstellung gibt es nicht. Zähle mehrere Rollen auf oder nenne eine von diesen: %{setups}"
      no_such_role: "„%{typed}“ ist nicht der Name genau einer Rolle. Setze Kommas zwischen Rollen, deren Namen Leerzeichen haben."
      other_setup: "Rollen lassen sich nur im üblichen Spiel umschalten. Zurück dorthin geht es mit %{setup} werewolf"
      needs_number: "Sag, wie viele, etwa %{bots} 3."
      no_game: "Es läuft kein Spiel. Sag %{start} im Kanal, um eines zu eröffnen."
      only_in_private: "Das hat nichts bewirkt. So ein Befehl gilt nur als private Nachricht an mich, und nur zu seiner Zeit."
      only_in_channel: "Das hat nichts bewirkt. Alle würden es jetzt sehen, deshalb gilt es nur im Kanal."
      nobody_hears: "Du hast keinen solchen geheimen Chat, also hat das niemand gehört."
      unknown: "Diesen Befehl kenne ich nicht. Sag %{help}, um alle zu sehen."
      lacks_mark: "Das war kein Befehl, denn das „!“ fehlt. Um zu handeln, schreib %{command}"
      did_you_mean: "Das hat nichts bewirkt. Meintest du %{command}?"
      join_first: "Ich spiele nur mit Leuten, die in %{channel} sind. Bitte tritt zuerst bei."
      not_in_channel: "Niemand mit diesem Nick ist im Kanal."
      may_not_stop: "Nur wer das Spiel leitet, ein Kanal-Operator oder einer meiner Admins kann ein Spiel abbrechen."
      switched_off: "Dieser Befehl ist in diesem Kanal aus, weil die Einstellungen das Plugin %{plugin} nicht nennen."
      muted: "Ich darf in %{channel} nicht sprechen, deshalb wartet jedes Spiel dort. Bitte einen Operator, mir Op zu geben."
      help:
        before: "Vor dem Spiel, im Kanal: %{start} eröffnet eines und beginnt es beim zweiten Mal · %{join} nimmt einen Platz · %{bots} N holt Bots dazu · %{setup} wählt die Rollen"
        by_day: "Am Tag, im Kanal: %{vote} NAME · %{abstain} · %{cancel} nimmt eine Stimme zurück · %{votes} zeigt den Stand · %{ready} beendet die Phase, sobald es alle gesagt haben · %{players} · %{time}"
        in_private: "Privat an mich: %{role} zeigt deine Rolle, ihre Befehle und deine Ergebnisse · %{link} öffnet deinen Platz im Browser. Außerdem gibt es: %{others}"
      invite:
        sent: "Ich habe %{target} eingeladen."
        lately: "%{target} wurde in der letzten Stunde schon eingeladen."
        wait: "Bitte warte %{secs} Sekunden bis zur nächsten Einladung."
        never: "%{target} möchte nicht eingeladen werden."
        no_such_nick: "Niemand namens %{target} ist online."
        needs_ops: "Zum Einladen brauche ich Op."
        here: "%{target} ist schon hier."
        needs_nick: "Setze einen Nick hinter %{invite}."
      command:
        role: rolle
        players: spieler
        time: zeit
        link: [link, browser]
        stop: stopp
        setup: aufstellung
        bots: bots
        team: [team, rudel]
        masons: bund
        lovers: liebende
        cult: kult
        dead: tote
