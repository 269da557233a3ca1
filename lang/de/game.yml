# German, model-written from default/game.yml.
de:
  team:
    town:
      name: "Stadt"
      wins: "Die Stadt gewinnt"
    mafia:
      name: "Mafia"
      wins: "Die Mafia gewinnt"
    loner:
      name: "Einzelgänger"
    serial_killer:
      name: "Serienmörder"
      wins: "Der Serienmörder gewinnt"
    draw:
      name: "Unentschieden"
      wins: "Das Spiel endet unentschieden"
  role:
    citizen:
      name: "Bürger"
      about: "Du hast eine Stimme und deinen Verstand. Finde die Mafia, bevor sie in der Überzahl ist."
    doctor:
      name: "Arzt"
      about: "Schütze jede Nacht jemand anderen vor einem Angriff. Du erfährst, ob du die Person gerettet hast."
    detective:
      name: "Detektiv"
      about: "Erfahre jede Nacht, ob ein Einwohner, lebend oder tot, zur Mafia gehört."
    journalist:
      name: "Journalist"
      about: "Beobachte jede Nacht einen Einwohner und erfahre, ob er für einen Mord gestimmt hat."
    teller:
      name: "Stimmenzähler"
      about: "Erfahre am Abend, wie viele Stimmen jeder Einwohner bekam, aber nicht, von wem."
    sheriff:
      name: "Sheriff"
      about: "Veröffentliche anonym die Rollen aller, die in deiner Amtszeit starben. Stirbst du, folgt dir ein Bürger nach."
    deputy:
      name: "Hilfssheriff"
      about: "Erfahre heimlich die Rollen aller, die in deiner Amtszeit starben. Stirbst du, folgt dir ein Bürger nach."
    elder:
      name: "Ältester"
      about: "Gib jeden Tag je eine Stimme gegen beliebig viele Einwohner ab."
    seer:
      name: "Seherin"
      about: "Erfahre jede Nacht die genaue Rolle eines lebenden Einwohners, sofern du den Morgen erlebst."
    vigilante:
      name: "Schütze"
      about: "Einmal im Spiel darfst du tagsüber vor aller Augen auf jemanden schießen. Stirbt die Person, wird es Nacht. Ein Drittel der Stadt ist insgeheim immun."
    witch:
      name: "Hexe"
      about: "Am Ende jeder Nacht erfährst du, wen die Mafia töten will. Einmal darfst du das Opfer retten, aber nie dich selbst."
    avenger:
      name: "Rächer"
      about: "Töte in der Nacht einen Einwohner deiner Wahl, außer ein Arzt schützt ihn."
    blocker:
      name: "Blockierer"
      about: "Halte jede Nacht jemand anderen auf, sodass dessen nächtliche Aktion scheitert, selbst ein Mord."
    tracker:
      name: "Verfolger"
      about: "Folge jede Nacht einem Einwohner und erfahre, bei wem er seine Fähigkeit eingesetzt hat."
    mafia:
      name: "Mafioso"
      about: "Du kennst dein Team. Einigt euch jede Nacht, wen ihr tötet. Gib dich am Tag als Bürger aus."
    fugitive:
      name: "Flüchtiger"
      about: "Du kennst dein Team und stimmst über den Mord ab, hast aber am Tag nichts zu sagen: Deine Stimme wird nie gezählt."
    forger:
      name: "Fälscher"
      about: "Du kennst dein Team und stimmst über den Mord ab. Am Tag gibst du je eine Stimme gegen beliebig viele Einwohner ab."
    terrorist:
      name: "Terrorist"
      about: "Du kennst dein Team und stimmst über den Mord ab. Deine Bombe tötet dich, ihr Ziel und Umstehende, außer deine Teamliste ist gefälscht."
    necromancer:
      name: "Nekromant"
      about: "Du kennst dein Team und stimmst über den Mord ab. Du kannst einen Toten als Zombie erwecken, außer deine Teamliste ist gefälscht."
    zombie:
      name: "Zombie"
      about: "Von den Toten erweckt, um der Mafia zu dienen. Du stimmst über den Mord ab, doch am Tag wird deine Stimme nie gezählt. Die Stadt erfährt erst später von dir."
    serial_killer:
      name: "Serienmörder"
      about: "Du spielst für dich allein und wirkst bei Ermittlungen unschuldig. Erstich jede Nacht jemanden. Du gewinnst, wenn niemand sonst mehr lebt oder nur eine Person, die nicht töten kann."
  proof:
    never: "Verborgen: Nichts kann sie beweisen."
    hard_to_fake: "Schwer vorzutäuschen: Nichts beweist sie, doch ihre erfundenen Ergebnisse können falsch klingen."
    checkable: "Überprüfbar: Jemand anderes kann ihre Wirkung spüren."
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
  ability:
    vote:
      name: "Abstimmen"
      help: "%{command} Name: gegen jemanden stimmen"
      question: "Wen soll die Stadt lynchen?"
      pending: "Du stimmst am Abend gegen %{targets}"
      abstaining: "Du stimmst dafür, niemanden zu lynchen"
    kill:
      name: "Töten"
      help: "%{command} Name: dafür stimmen, wer heute Nacht stirbt"
      question: "Wer stirbt heute Nacht?"
      pending: "Du stimmst dafür, %{targets} zu töten"
      abstaining: "Du stimmst für eine ruhige Nacht"
    protect:
      name: "Schützen"
      help: "%{command} Name: heute Nacht jemand anderen schützen"
      question: "Wen schützt du heute Nacht?"
      pending: "Du schützt %{targets} bis zum Morgen"
    investigate:
      name: "Ermitteln"
      help: "%{command} Name: am Morgen erfahren, ob jemand zur Mafia gehört"
      question: "Gegen wen ermittelst du heute Nacht?"
      pending: "Du ermittelst bis zum Morgen gegen %{targets}"
    observe:
      name: "Beobachten"
      help: "%{command} Name: am Morgen erfahren, ob jemand für einen Mord gestimmt hat"
      question: "Wessen Tür beobachtest du heute Nacht?"
      pending: "Du beobachtest %{targets} bis zum Morgen"
    count:
      name: "Zählen"
      help: "%{command}: am Abend erfahren, wer wie viele Stimmen bekam"
      question: "Am Abend die Stimmen zählen?"
      button: "Stimmen zählen"
      pending: "Du zählst am Abend die Stimmen"
      automatic: "Du bekommst die Auszählung jeden Abend, ohne zu fragen."
    reveal:
      name: "Aufdecken"
      help: "%{command}: am Morgen allen die Rollen der Toten nennen"
      question: "Der Stadt sagen, wer die Toten waren?"
      button: "Am Morgen veröffentlichen"
      pending: "Du veröffentlichst am Morgen die Rollen der Toten"
    inspect:
      name: "Prüfen"
      help: "%{command}: am Morgen die Rollen der Toten erfahren"
      question: "Nachsehen, wer die Toten waren?"
      button: "Am Morgen nachsehen"
      pending: "Du siehst am Morgen die Rollen der Toten nach"
    see:
      name: "Sehen"
      help: "%{command} Name: am Morgen die genaue Rolle erfahren"
      question: "Wessen Rolle möchtest du sehen?"
      pending: "Du siehst %{targets} im Morgengrauen"
    shoot:
      name: "Schießen"
      help: "%{command} Name: jetzt vor allen deinen einzigen Schuss abgeben"
      question: "Auf wen schießt du?"
      pending: "Du schießt auf %{targets}"
      confirm: "Jetzt vor aller Augen auf %{targets} schießen? Du hast eine Kugel, und sie lässt sich nicht zurückholen."
    save:
      name: "Retten"
      help: "%{command}: deine einzige Rettung für das Opfer dieser Nacht einsetzen"
      question: "Setzt du deine einzige Rettung ein?"
      button: "%{target} retten"
      pending: "Du rettest das Opfer dieser Nacht"
    strike:
      name: "Zuschlagen"
      help: "%{command} Name: am Morgen jemanden töten, der nicht geschützt ist"
      question: "An wem rächst du dich heute Nacht?"
      pending: "Du schlägst im Morgengrauen gegen %{targets} zu"
    block:
      name: "Blockieren"
      help: "%{command} Name: heute Nacht jemandes Aktion scheitern lassen"
      question: "Wen blockierst du heute Nacht?"
      pending: "Du blockierst %{targets} bis zum Morgen"
    track:
      name: "Verfolgen"
      help: "%{command} Name: am Morgen erfahren, wen jemand besucht hat"
      question: "Wem folgst du heute Nacht?"
      pending: "Du folgst %{targets} bis zum Morgen"
    stab:
      name: "Erstechen"
      help: "%{command} Name: am Morgen jemanden töten, der nicht geschützt ist"
      question: "Wen erstichst du heute Nacht?"
      pending: "Du erstichst %{targets} im Morgengrauen"
    bomb:
      name: "Bombe"
      help: "%{command} Name: eine Lunte zünden, die das Ziel, dich und Umstehende tötet"
      question: "Wen nimmst du mit?"
      pending: "Deine Bombe gilt %{targets}"
      confirm: "Die Zündschnur anzünden? Die Bombe tötet dich und %{targets}, dazu Umstehende. Bis sie hochgeht, kannst du sie noch löschen."
      fuse: "Die Bombe für %{targets} geht in %{time} hoch"
    revive:
      name: "Erwecken"
      help: "%{command} Name: jemanden von den Toten für dein Team erwecken"
      question: "Wen erweckst du von den Toten?"
      pending: "Du erweckst %{targets} im Morgengrauen"
      fuse: "Das Ritual für %{targets} ist in %{time} bereit und wirkt am Morgen danach"
  result:
    lynch:
      name: "Lynchurteil"
      field:
        victim: "Wer gelyncht wurde"
        team: "Seite"
        role: "Rolle"
      text: "Die Stadt hat %{victim} gelyncht."
      no_victim: "Niemand wurde gelyncht."
      team_mafia: "Die Stadt hat %{victim} gelyncht: ein Mitglied der Mafia."
      team_town: "Die Stadt hat %{victim} gelyncht: jemanden aus den eigenen Reihen."
      team_loner: "Die Stadt hat %{victim} gelyncht: einen Einzelgänger."
      role: "Die Stadt hat %{victim} gelyncht. Die Rolle: %{role}."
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
        mafia: "Gehört zur Mafia"
      text: "%{target} gehört nicht zur Mafia."
      mafia: "%{target} gehört zur Mafia."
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
      name: "Zombie enttarnt"
      field:
        seat: "Wer auferstanden ist"
      text: "%{seat} wandelt wieder umher, als Zombie."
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
      text: "%{seat} wurde in der Nacht angegriffen und von einer Hexe gerettet."
    rescuer:
      name: "Deine Rettung"
      field:
        witch: "Wer dich gerettet hat"
      text: "Du verdankst %{witch} dein Leben."
    departure:
      name: "Abschied"
      field:
        seat: "Wer gegangen ist"
      text: "%{seat} hat die Stadt für immer verlassen."
    victory:
      name: "Sieg"
      field:
        team: "Wer gewonnen hat"
      text: "Das Spiel ist vorbei."
      no_team: "Das Spiel wurde abgebrochen. Niemand gewinnt."
      team_town: "Der letzte Feind der Stadt ist fort. Die Stadt gewinnt."
      team_mafia: "Die Stadt gehört jetzt der Mafia."
      team_serial_killer: "Niemand ist mehr übrig, der den Serienmörder aufhalten könnte."
      team_draw: "Keine Seite kann mehr gewinnen. Das Spiel endet unentschieden."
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
    city_sleeps: "Die Stadt schläft bis zum Morgen."
    not_your_channel: "Hier können nur Einwohner reden."
    nobody_to_save: "Heute Nacht muss niemand gerettet werden."
    you_are_the_victim: "Sie kommen zu dir, und dich selbst kannst du nicht retten."
  fault:
    too_few_players:
      one: "Es fehlt noch eine Person: Dieses Spiel braucht mindestens %{fewest}."
      other: "Es fehlen noch %{count} Personen: Dieses Spiel braucht mindestens %{fewest}."
    too_many_players: "Eine Stadt fasst höchstens %{most} Einwohner."
    more_roles_than_players: "Es gibt %{roles} Rollen für nur %{players} Personen. Nimm welche heraus oder warte auf mehr Leute."
    no_mafia: "Es gibt weder Mafia noch einen Einzeltäter, also würde die Stadt sofort gewinnen."
    too_many_mafia: "%{mafia} von der Mafia gegen %{town} andere würden sofort gewinnen. Die Mafia muss in der Unterzahl sein."
    unknown_role: "Es gibt keine Rolle namens %{role}."
    never_dealt: "%{role} kann nicht verteilt werden: Die Rolle entsteht nur im Spiel."
    not_automatic: "%{role} gehört nicht zur automatischen Verteilung. Stelle die Rollen selbst zusammen, um sie zu nutzen."
    needs_covers: "%{role} braucht eingeschaltete Tarnung."
    covers_with_open_ballots: "Bei offener Abstimmung sähe man, dass eine getarnt abgegebene Stimme ungültig ist. Lass solche Stimmen zählen oder stimmt geheim ab."
    unknown_param: "%{role} hat keinen Parameter namens %{param}."
    param_out_of_range: "%{role}: %{param} muss zwischen %{least} und %{most} liegen."
    phase_length: "Ein Tag oder eine Nacht muss zwischen %{least} Sekunden und %{days} Tagen dauern."
    fewest_players: "Die Mindestzahl an Spielern muss zwischen %{least} und %{most} liegen."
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
      one: "In dieser Stadt wurde ein Mafioso verteilt."
      other: "In dieser Stadt wurden %{count} Mafiosi verteilt."
    disarms: "Eine Bombe oder Erweckung, die du abgibst, solange diese Liste falsch ist, bewirkt nichts."
