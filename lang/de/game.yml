# German, model-written from default/game.yml.
de:
  team:
    town:
      name: "Stadt"
      wins: "%{@The_town} gewinnt"
    mafia:
      name: "Mafia"
      wins: "%{@The_mafia} gewinnt"
    loner:
      name: "Einzelgänger"
      wins: "Ein Einzelgänger gewinnt"
    serial_killer:
      name: "Serienmörder"
      wins: "Der %{@role.serial_killer.name} gewinnt"
    draw:
      name: "Unentschieden"
      wins: "Das Spiel endet unentschieden"
    cult:
      name: "Kult"
      wins: "Der Kult gewinnt"
      about: "Du kennst den Kult und teilst seinen Chat."
    lovers:
      name: "Liebespaar"
      wins: "Das Liebespaar gewinnt"
    arsonist:
      name: "Brandstifter"
      wins: "Der %{@role.arsonist.name} gewinnt"
    piper:
      name: "Flötenspieler"
      wins: "Der %{@role.piper.name} gewinnt"
    jester:
      name: "Narr"
      wins: "Der %{@role.jester.name} gewinnt"
    custom:
      wins: "%{role} gewinnt"

  proof:
    never: "Verborgen: Nichts kann sie beweisen."
    hard_to_fake: "Schwer vorzutäuschen: Nichts beweist sie, doch ihre erfundenen Ergebnisse können falsch klingen."
    checkable: "Überprüfbar: Jemand anderes kann ihre Wirkung spüren oder für sie bürgen."
    by_effect: "Lässt sich durch ihre Wirkung beweisen."
    by_exposing_team: "Lässt sich nur beweisen, indem man das Team verrät."

  param:
    uses:
      name: "Einsätze"
    delay:
      name: "Zündschnur"
    collaterals:
      name: "Umstehende"
    reveal_after:
      name: "Morgen im Verborgenen"
    window:
      name: "Zeit zum Retten"
    odd_nights:
      name: "Nur ungerade Nächte"
      about: "Deine nächtlichen Fähigkeiten wirken nur in ungeraden Nächten: 1, 3, 5 und so weiter."
    even_nights:
      name: "Nur gerade Nächte"
      about: "Deine nächtlichen Fähigkeiten wirken nur in geraden Nächten: 2, 4, 6 und so weiter."
    from_night:
      name: "Ab Nacht"
      about: "Deine nächtlichen Fähigkeiten wirken ab Nacht %{count}."
    self_target:
      name: "Darf sich selbst wählen"
      about: "Nachts darfst du auch dich selbst wählen."
    no_repeat:
      name: "Keine Wiederholung"
      about: "Du darfst nicht zwei Nächte in Folge denselben %{@resident_acc} wählen."
    unseen:
      name: "Ungesehen"
      about: "Niemand sieht deine Besuche."
    unstoppable:
      name: "Unaufhaltsam"
      about: "Du kannst nicht blockiert werden, und deine Angriffe überwinden Schutz, Leibwache und Panzer."
    only_on:
      name: "Wirkt nur auf"
      about: "Deine nächtlichen Fähigkeiten wirken nur auf eine Seite: %{faction}."
    weak:
      name: "Schwach"
      about: "Du stirbst, wenn deine eigene nächtliche Fähigkeit dich zu einem Feind führt."
    linked:
      name: "Verbunden"
      about: "Du bist verbunden: Stirbt einer der Verbundenen, sterben alle."

  refusal:
    game_over: "Das Spiel ist vorbei."
    phase_ended: "Das kam zu spät: Die Phase war schon vorbei."
    only_by_day: "Das geht nur am Tag."
    only_by_night: "Das geht nur in der Nacht."
    only_in_window: "Das geht nur in den letzten Augenblicken der Nacht."
    kill_locked: "Die Abstimmung über den Mord ist für heute Nacht geschlossen."
    window_runs_in_full: "Die letzten Augenblicke der Nacht werden nie verkürzt."
    no_such_resident: "Diesen Einwohner gibt es in dieser Stadt nicht."
    no_such_role: "Diese Rolle gibt es in dieser Stadt nicht."
    no_such_ability: "Diese Aktion gibt es nicht."
    target_dead: "%{target} ist tot."
    target_alive: "%{target} ist nicht tot."
    not_yourself: "Du kannst dich nicht selbst wählen."
    needs_one_target: "Wähle einen Einwohner."
    needs_two_targets: "Wähle zwei verschiedene Einwohner."
    cannot_abstain: "Enthalten kannst du dich nur bei einer Abstimmung."
    you_are_dead: "Die Toten können nur zusehen."
    out_of_uses: "Du hast keinen Einsatz mehr übrig."
    lacks_ability: "Deine Rolle kann das nicht."
    teammate: "%{target} ist in deinem Team."
    covers_off: "Diese Stadt spielt ohne Tarnung."
    no_envelope: "Dieser Umschlag ist schon weggelegt."
    too_many_envelopes: "Es warten schon %{most} Umschläge. Öffne zuerst einen."
    needs_word: "Wähle zuerst dein Wort."
    has_word: "Du hast schon ein Wort."
    no_such_entry: "Dieses Ergebnis steht nicht mehr in deiner Chronik."
    not_yet: "Dieser Tag ist noch nicht gekommen."
    misshapen: "Fülle jeden Teil des Ergebnisses aus. Keine Zahl darf über 999 liegen."
    feed_full: "Ein Tag oder eine Nacht der Chronik fasst höchstens %{most} Ergebnisse. Lösche zuerst eines."
    city_sleeps: "%{@The_city} schläft bis zum Morgen."
    not_your_channel: "Hier können nur Einwohner reden."
    nobody_to_save: "Heute Nacht muss niemand gerettet werden."
    you_are_the_victim: "Sie kommen zu dir, und dich selbst kannst du nicht retten."
    not_tonight: "Das geht in dieser Nacht nicht."
    not_twice_running: "Du kannst %{target} nicht zwei Nächte in Folge wählen."
    no_kill_tonight: "Die Regeln dieses Spiels erlauben heute Nacht keinen Mord."
    no_second_kill: "Heute Nacht gibt es keinen zweiten Mord."
    last_aim: "Die Sterbenden zielen noch. In wenigen Sekunden geht es weiter."
    not_on_ballot: "%{target} steht nicht zur Wahl."
    defence: "Jetzt spricht die Verteidigung. Danach kommt das Urteil."
    must_lynch: "In diesem Spiel darf sich niemand enthalten. Stimme gegen jemanden."
    silenced: "Du musst heute schweigen. Abstimmen darfst du trotzdem."

  fault:
    too_few_players:
      one: "Es fehlt noch eine Person: Dieses Spiel braucht mindestens %{fewest}."
      other: "Es fehlen noch %{count} Personen: Dieses Spiel braucht mindestens %{fewest}."
    too_many_players: "Eine Stadt fasst höchstens %{most} Einwohner."
    more_roles_than_players: "Es gibt %{roles} Rollen für nur %{players} Personen. Nimm welche heraus oder warte auf mehr Leute."
    no_mafia: "Es gibt weder %{@mafiosi} noch einen Kult oder Einzeltäter, also würde %{@the_town} sofort gewinnen."
    too_many_mafia: "%{mafia} %{@mafiosi} gegen %{town} andere würden sofort gewinnen. %{@The_mafia} muss in der Unterzahl sein."
    unknown_role: "Es gibt keine Rolle namens %{role}."
    never_dealt: "%{role} kann nicht verteilt werden: Die Rolle entsteht nur im Spiel."
    not_automatic: "%{role} gehört nicht zur automatischen Verteilung. Stelle die Rollen selbst zusammen, um sie zu nutzen."
    needs_covers: "%{role} braucht eingeschaltete Tarnung."
    covers_with_open_ballots: "Bei offener Abstimmung sähe man, dass eine getarnt abgegebene Stimme ungültig ist. Lass solche Stimmen zählen oder stimmt geheim ab."
    unknown_param: "%{role} hat keinen Parameter namens %{param}."
    param_out_of_range: "%{role}: %{param} muss zwischen %{least} und %{most} liegen."
    phase_length: "Ein Tag oder eine Nacht muss zwischen %{least} Sekunden und %{days} Tagen dauern."
    fewest_players: "Die Mindestzahl an Spielern muss zwischen %{least} und %{most} liegen."
    unknown_setup: "Es gibt keine Aufstellung mit diesem Namen."
    only_one: "%{role}: Ein Spiel hat nur ein Liebespaar, also darf nur ein Platz verkuppeln."
    empty_draw: "Ein Los hat keine Rolle zur Auswahl. Füge eine hinzu oder entferne das Los."
    mixed_draw: "Die Rollen eines Loses müssen zu einer Seite gehören, und entweder alle oder keine stimmen über den Mord ab."
    uneven_lists: "Jede Liste muss gleich viele %{@mafiosi} enthalten."
    too_many_draws: "Eine Aufstellung fasst höchstens %{draws} Lose und %{lists} Listen."
    too_many_custom_roles: "Eine Aufstellung fasst höchstens %{most} eigene Rollen."
    needs_live_city: "Prozesse und Stichwahlen gehen nur in einem Live-Spiel. Schalte sie aus oder spiele ohne Zeitplan."
    void_votes_end_the_day: "Endet der Tag mit einer Mehrheit, sähe man, dass eine getarnt abgegebene Stimme ungültig ist. Lass solche Stimmen zählen oder beende Tage anders."
    first_kill: "Die erste Nacht mit einem Mord muss zwischen 1 und %{most} liegen, oder es gibt nie einen."
    one_mafioso_left: "%{@The_town} gewinnt, sobald nur ein %{@mafioso} übrig ist, also braucht es mindestens zwei."
    custom:
      id: "%{role}: Die Kennung ist vergeben oder besteht nicht aus Kleinbuchstaben, Ziffern und _ mit einem Buchstaben vorn."
      name: "%{role}: Der Name muss 1 bis %{most} sichtbare Zeichen haben."
      name_taken: "%{role}: Eine andere Rolle heißt schon so."
      picture: "%{role}: Das Bild muss das einer eingebauten Rolle sein."
      faction: "%{role}: Diese Seite gibt es nicht."
      goal: "%{role}: Das Ziel passt nicht zur Seite oder braucht eine Fähigkeit, die fehlt."
      too_many_abilities: "%{role}: Eine Rolle hat höchstens %{most} Fähigkeiten."
      unknown_ability: "%{role}: „%{ability}“ ist keine Fähigkeit, die man einer Rolle geben kann."
      same_question: "%{role}: %{ability} und %{other} liefern Ergebnisse, die sich nicht unterscheiden lassen. Behalte eins davon."
      needs_ability: "%{role}: %{ability} bewirkt nichts ohne %{other}."
      only_for_team: "%{role}: %{ability} gibt es nur für die, die über den Mord %{@the_mafia_gen} abstimmen."
      wrong_side: "%{role}: %{ability} bewirkt einen Seitenwechsel, der nicht zur eigenen Seite passt."
      cannot_kill: "%{role}: Um allein übrig zu bleiben, muss die Rolle zu Lebzeiten töten können."
      cannot_charm: "%{role}: Um alle zu verzaubern, braucht die Rolle die Fähigkeit %{@ability.charm.name}."
      traits_clash: "%{role}: „%{trait}“ und „%{other}“ passen nicht zusammen."
      trait_of_other_side: "%{role}: „%{trait}“ gehört zu einer anderen Seite."
      idle_trait: "%{role}: „%{trait}“ würde bei diesen Fähigkeiten nichts ändern."
      idle_modifier: "%{role}: „%{param}“ passt nicht zu den Fähigkeiten oder den anderen Zusätzen."
      modifier_out_of_range: "%{role}: Der Wert von „%{param}“ liegt außerhalb des Erlaubten."
      unplayable: "%{role}: Diese Fähigkeiten und Eigenschaften lassen sich nicht zusammen spielen. Nimm eine heraus."

  hint:
    foreign: "Die Rolle %{role} bekäme in dieser Stadt nie ein solches Ergebnis."
    twice: "Deine Chronik hat zu dieser Zeit schon ein solches Ergebnis."
    only_at_dawn: "Ein solches Ergebnis kommt nur am Morgen."
    only_at_dusk: "Ein solches Ergebnis kommt nur am Abend."
    you_died: "Du bist in dieser Nacht gestorben, das Ergebnis hätte dich also nie erreicht."
    already_dead: "%{target} war da schon tot."
    not_dead_yet: "%{target} war zu dieser Zeit nicht tot."
    not_yourself: "Diese Rolle kann sich nicht selbst wählen."
    protected_victim: "%{target} starb in dieser Nacht und kann also nicht geschützt worden sein."
    save_on_a_deadly_night: "In dieser Nacht ist jemand gestorben, eine Rettung ist also schwer zu glauben."
    left_out: "%{target} starb auch in dieser Zeit und stünde auf der Liste."
    tally_disagrees: "%{target} wurde an diesem Abend gelyncht und muss also vorn liegen."
    too_many_votes: "Das sind mehr Stimmen, als die damals %{most} lebenden Einwohner abgeben konnten."
    does_not_fit: "Was das über %{target} sagt, passt nicht zu deinen anderen Ergebnissen, zu den Rollen der Stadt oder zu einem Spiel, das noch läuft."
    no_such_night: "Keine Nacht, die zu den Meldungen der Stadt passt, hätte dieses Ergebnis bringen können."
    undoes_by_day: "Das widerspricht einem anderen Ergebnis in deiner Chronik: %{kind}, Tag %{number}."
    undoes_by_night: "Das widerspricht einem anderen Ergebnis in deiner Chronik: %{kind}, Nacht %{number}."
    always_announced: "Jeder Morgen und jeder Abend hat seine Meldung. Eine Lücke fällt auf."
    game_goes_on: "Das Spiel läuft noch, wie alle sehen können."
    feed_says_dead: "Laut deiner Chronik ist %{target} tot."
    no_death_in_feed: "In deiner Chronik steht nichts vom Tod von %{target}."
    team_without_you: "Auf einer echten Teamliste steht man selbst."
    team_size:
      one: "%{@In_this_city} wurde ein %{@mafioso} verteilt."
      other: "%{@In_this_city} wurden %{count} %{@mafiosi} verteilt."
    disarms: "Eine Bombe oder Erweckung, die du abgibst, solange diese Liste falsch ist, bewirkt nichts."
    lovers_die_together: "Liebende sterben gemeinsam, doch nur eins von euch beiden ist tot."
