# German, model-written. The show on a TV, and what the narrator says aloud.
de:
  scene:
    # city, village or ship
    skyline: city
  ui:
    show:
      sound: "Stimme und Musik"
      narrator: "Erzähler"
      narrate: "Auf diesem Handy erzählen"
      skip: "Satz überspringen"
      skip_lesson: "Erklärung überspringen"
      no_voice: "Dieses Gerät hat keine eigene Stimme für diese Sprache. Lest die Untertitel."
      roles: "Rollen im Spiel"
      graveyard: "Friedhof"
      start: "Scannt den Code. Sobald alle da sind, startet der Gastgeber das Spiel."
      sunrise: "%{@The_city} erwacht."
      name: "%{name}…"
      was: "%{name} war %{role}."
      # Before a role that begins with a vowel.
      was_an: "%{name} war %{role}."
      is: "%{name} ist %{role}."
      dead:
        one: "%{names} ist tot."
        other: "%{names} sind tot."
      side:
        town: "%{name} gehörte %{@to_the_town}."
        mafia: "%{name} gehörte %{@to_the_mafia}."
        cult: "%{name} gehörte zum Kult."
        loner: "%{name} spielte für sich allein."
      call:
        verdict: "%{@The_city} hat entschieden. Es trifft %{name}."
        body: "Und wer war %{name}?"
        anybody: "Alle Blicke richten sich auf %{name}."
      cast: "Das waren eure Rollen."
      award: "%{names}."
      lesson:
        label: "So wird gespielt"
        role:
          title: "Alle bekommen eine geheime Rolle."
          text: "Sie steht auf eurem Handy. Zeigt sie niemandem."
        hidden:
          title: "%{@The_mafia} versteckt sich unter euch."
          text: "Sie kennen einander. Ihr müsst raten."
        night:
          title: "Nachts wählen sie ein Opfer."
          text: "Andere Rollen nutzen heimlich ihre Kräfte."
        talk:
          title: "Am Tag wird geredet."
          text: "Klagt an, verteidigt euch, und lügt, wenn es sein muss."
        vote:
          title: "Dann wählt ihr jemanden hinaus."
          text: "Die Toten dürfen zusehen, aber nicht reden."
        win:
          title: "Findet sie alle, und %{@the_town} gewinnt."
          text: "Braucht ihr zu lange, gewinnen sie."
      step:
        envelopes:
          title: "Öffnet eure Umschläge."
          next: "Lest eure Rolle auf dem Handy, und lasst niemanden mitlesen."
        night:
          title: "Die Nacht bricht herein."
          next: "Wer nachts handelt, tut es jetzt auf dem Handy."
        picks:
          title: "Die Nacht bricht herein."
          next: "Alle wählen auf ihrem Handy, und zwar schweigend."
        window:
          title: "Bald wird es hell."
          next: "Schaut alle noch einmal auf euer Handy."
        aim:
          title: "Ein letzter Atemzug."
          next: "Wer gerade gestorben ist, darf auf dem Handy ein letztes Mal zielen."
        news:
          title: "Der Morgen ist da."
          next: "Hört die Neuigkeiten, und seht nach, was euer Handy erfahren hat."
        talk:
          title: "Wer lügt?"
          next: "Handys weg. Redet darüber."
        nominations:
          title: "Wen klagt ihr an?"
          next: "Nennt auf dem Handy einen Namen. Wer am häufigsten genannt wird, kommt vor Gericht."
        vote:
          title: "Wer wird heute %{@lynched}?"
          next: "Redet darüber, und stimmt auf dem Handy ab."
        runoff:
          title: "Gleichstand."
          next: "Stimmt auf dem Handy noch einmal ab, in einer Stichwahl."
        defence:
          title: "%{name} steht vor Gericht."
          next: "Verteidige dich, %{name}. Alle anderen hören zu."
        verdict:
          title: "Ist %{name} schuldig?"
          next: "Stimmt auf dem Handy ab: schuldig oder nicht schuldig."
        last_words:
          title: "%{name} ist schuldig gesprochen."
          next: "Deine letzten Worte, %{name}."
        paused:
          title: "Das Spiel ist pausiert."
          next: "Es geht weiter, wenn der Gastgeber es sagt."
        over:
          title: "Das war das Spiel."
          next: "Der Gastgeber kann auf dem Handy das nächste starten."
