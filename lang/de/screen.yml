# German, model-written. The game screen: stages of a day, the time to aim, groups, lovers and their endings.
de:
  ui:
    game:
      warning:
        defence: "Die Verteidigung endet gleich. Dann folgt das Urteil."
        vote: "Die Abstimmung endet gleich. Triff deine Wahl."
      stage:
        vote_left: "Wahl noch %{time}"
        runoff_left: "Stichwahl noch %{time}"
        defence_left: "Verteidigung %{time}"
        verdict_left: "Urteil in %{time}"
        aim_left: "letzter Schuss in %{time}"
        aim: "Wer gerade gestorben ist, hat ein paar Sekunden für einen letzten Schuss. Dann geht es weiter."
        runoff: "Stichwahl: Es wird noch einmal abgestimmt, nur über die Gleichplatzierten. Ein neuer Gleichstand verschont alle."
        defence: "%{name} steht vor Gericht, und sonst darf niemand sprechen. Dann folgt das Urteil."
        your_defence: "Du stehst vor Gericht, und nur du darfst sprechen. Verteidige dich, laut oder im Chat."
        verdict: "Das Urteil über %{name} steht an: schuldig oder nicht schuldig."
      trial:
        question: "Wen klagst du an?"
        accusing: "Du klagst %{targets} an"
        rule: "Wer die meisten Stimmen bekommt, kommt vor Gericht. Dann entscheidet eine zweite Abstimmung."
        defence: "Die Verteidigung"
      verdict:
        question: "Ist %{name} schuldig?"
        guilty: "Schuldig"
        not_guilty: "Nicht schuldig"
        convicting: "Du stimmst für schuldig"
        acquitting: "Du stimmst für nicht schuldig"
        rule: "Es braucht mehr Stimmen für schuldig als für nicht schuldig."
      aim:
        question: "Du stirbst. Wen nimmst du mit?"
        everybody: "Alle, die sterben, werden gefragt. Der Schuss fällt nur, wenn deine wahre Rolle einen hat."
        earlier: "Wählst du jetzt niemanden, gilt ein früheres Ziel weiter."
        stands: "Vor deinem Tod geschieht nichts. Dein Ziel bleibt, bis du es änderst."
      optional: "Das darfst du auch offenlassen."
      one_action: "Du tust pro Nacht nur eines. Diese Wahl nimmt deine andere zurück."
      majority_ends: "Der Tag endet sofort, wenn mehr als die Hälfte der Stimmen übereinstimmt."
      must_lynch: "Hier darf sich niemand enthalten."
      extra_votes:
        one: "%{names}, mit %{count} Zusatzstimme"
        other: "%{names}, mit %{count} Zusatzstimmen"
      card:
        accused: "angeklagt"
      ready:
        by_stage: "Bereit: %{ready} von %{living}. Es geht weiter, wenn alle es sind."
      group:
        masons: "Dein Geheimbund"
        cult: "Dein Kult"
        from_outside: "%{@The_mafia}, ohne von dir zu wissen"
      rules:
        between: "%{least} bis %{most}"
        lots:
          title: "Ausgeloste Rollen"
          about: "Niemand erfährt, wie diese Lose gefallen sind."
          list: "Mögliche Liste %{number} von %{all}"
          draw:
            one: "%{count} Platz, aus diesen"
            other: "%{count} Plätze, jeder aus diesen"
    chat:
      masons: "Bund"
      lovers: "Liebespaar"
      cult: "Kult"
    word:
      chat:
        masons: "Chat des Bunds"
        lovers: "Chat zu zweit"
        cult: "Kultchat"
        dead: "Gespräch mit den Toten"
      to_chats: "Zum Chat"
      lover: "Deine Liebe"
      lover_about: "Ihr lebt und sterbt zusammen."
      new_love: "Die Nacht kann dir eine Liebe gebracht haben. Alle sollten hinter ihr Wort schauen."
      anything_new: "Vielleicht hast du jetzt eine Liebe oder eine neue Rolle. Alle sollten hinter ihr Wort schauen."
    forge:
      details:
        group_note: "Die gezeigte Rolle hat diese Liste, und ebenso jedes Wort außer deinem eigenen."
        same_lover: "So lassen"
        lover_note: "Jedes Wort außer deinem eigenen zeigt diese Liebe, mit einem Chat, den sonst niemand liest."
    ending:
      you_won_too: "Du hast dein eigenes Ziel erreicht und gewinnst ebenfalls."
      you_won_in_love: "Du gewinnst, zusammen mit deiner Liebe."
      also_won: "%{name} gewinnt ebenfalls, als %{role}."
      lovers: "Das Liebespaar: %{names}."
      in_love: "Verliebt in %{name}"
      was_told: "Hielt sich für: %{role}"
      others: "Alle anderen"
      forged_lover: "%{name} zeigte als %{role} %{target} als Liebe."
      forged_no_lover: "%{name} zeigte als %{role} keine Liebe."
      why:
        away: "Das Ziel war nicht zu Hause."
        guarded: "Jemand fing den Angriff für das Ziel ab."
        wrong_faction: "Auf die Seite des Ziels wirkt es nicht."
        forgone: "Die Aktion eines Teammitglieds ersetzte den Mord."
        cursed: "Das Ziel wechselte %{@to_the_mafia}, statt zu sterben."
    replay:
      in_love: "verliebt"
      masons: "Der Geheimbund: %{team}."
      cult: "Der Kult: %{team}."
      chat:
        masons: "Im Geheimbund"
        cult: "Im Kultchat"
        lovers: "Im Chat des Liebespaars"
