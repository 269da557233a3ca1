# German, model-written from default/bots.yml.
de:
  bot:
    say:
      claim: ["Ich bin %{role}.", "Zeit, es zu sagen: Ich bin %{role}.", "Ihr solltet wissen: Ich bin %{role}."]
      plain: ["Ich bin nur %{role}.", "Nichts Besonderes. Ich bin %{role}.", "Ich bin %{role}, das ist alles."]
      guilty: ["Ich habe %{target} überprüft: schuldig.", "Mein Ergebnis zu %{target}: schuldig.", "Ich habe %{target} untersucht. Schuldig, ohne Zweifel."]
      innocent: ["Ich habe %{target} überprüft: unschuldig.", "Mein Ergebnis zu %{target}: sauber.", "Ich habe %{target} untersucht. Unschuldig."]
      followed: ["Ich bin %{target} gefolgt: in der Nacht des Angriffs bis zu %{victim}.", "%{target} war in genau dieser Nacht bei %{victim}. Ich habe es gesehen."]
      hunch:
        - "Bei %{target} habe ich ein ungutes Gefühl."
        - "Mit %{target} stimmt etwas nicht."
        - "Irgendwo müssen wir anfangen. Ich sage %{target}."
        - "Ich behalte %{target} im Auge."
      crowd: ["Bei %{target} bin ich dabei.", "Also %{target}. Zählt auf mich.", "Verzetteln wir uns nicht: %{target}.", "%{target} ist mir recht."]
      finding: ["Es gibt ein Ergebnis zu %{target}, und ich glaube es.", "%{target} ist aufgeflogen. Das reicht mir."]
      lie: ["Was %{target} erzählt, passt nicht zusammen.", "%{target} lügt uns an.", "Ich glaube %{target} kein Wort."]
      record: ["%{target} geht immer auf die Falschen los.", "Seht, wen %{target} loswerden wollte. Das gefällt mir nicht."]
      vouch: ["Lasst %{target} in Ruhe. Es ist jemand anderes.", "Ich vertraue %{target}.", "Bei %{target} irrt ihr euch."]
      deny: ["Ich bin es nicht.", "Ihr liegt falsch.", "Ich? Ihr verschwendet einen Tag.", "Wählt mich, und ihr werdet es bereuen."]
      plan: ["Heute Nacht %{target}?", "Nehmen wir %{target}.", "%{target} ist uns im Weg."]
      agree: ["Also %{target}.", "Einverstanden: %{target}.", "Gut. %{target}."]
    hear:
      me: [ich bin, bin, meine rolle ist]
      checked: [überprüft, geprüft, untersucht, beobachtet, gesehen, gefolgt, verfolgt, ergebnis]
      guilty: [schuldig, böse, lügt, lügner, lügnerin, verdächtig, verdächtige, sus, wähle, wählt, gegen, wolf]
      innocent: [unschuldig, sauber, gut, vertraue]
      not: [nicht, kein, keine, nie]
      common: [ist, sind, der, das, und, ich, er, sie, ein, eine, habe, glaube]

  problem:
    too_many_bots: "In einer Stadt haben bis zu %{most} Bots Platz."
    balance_players: "Eine Verteilung lässt sich für %{least} bis %{most} Mitspielende vorschlagen."
    too_many_readings:
      one: "Die Bots brauchen eine Pause von all den Proben. Versuche es in einer Sekunde noch einmal."
      other: "Die Bots brauchen eine Pause von all den Proben. Versuche es in %{count} Sekunden noch einmal."

  ui:
    bots:
      fill: "Mit Bots auffüllen"
      about: "Bots spielen jede Rolle, streiten im Chat und wissen nur, was ihrem eigenen Platz gezeigt wird. Sie sind immer als Bots gekennzeichnet."
      residents: "Einwohner insgesamt"
      seat:
        one: "Einen Bot dazusetzen"
        other: "%{count} Bots dazusetzen"
    meter:
      no_reading: "Kein Wert für diese Einstellungen"
      title: "Balance"
      players: "Personen"
      playing: "Bots spielen diese Einstellungen durch…"
      percent: "%{percent} %%"
      interval: "95-%%-Intervall: %{low}–%{high} %%"
      enemies: "Alle anderen"
      even: "Fair"
      leaning: "Schief"
      lopsided: "Einseitig"
      unsure: "Unklar"
      length:
        one: "Dauert wohl einen Tag"
        other: "Dauert wohl %{count} Tage"
      lengths:
        one: "Dauert wohl einen Tag, meist %{least} bis %{most}"
        other: "Dauert wohl %{count} Tage, meist %{least} bis %{most}"
      source:
        one: "Aus einem Spiel unter Bots. Menschen spielen anders."
        other: "Aus %{count} Spielen unter Bots. Menschen spielen anders."
      balance: "Für mich ausgleichen"
      allowed: "Rollen, die verteilt werden dürfen"
      allowed_about: "%{citizen} und %{mafia} sind immer erlaubt."
      search: "Verteilung für %{number} suchen"
      searching: "Bots probieren Verteilungen aus…"
      take: "Diese Verteilung nehmen"
      back: "Andere Rollen wählen"
      far: "Näher kam die Suche nicht. Mit mehr Rollen oder anderen Regeln wird es vielleicht ausgeglichener."
