# German, model-written from default/abilities.yml.
de:
  ability:
    vote:
      name: "Abstimmen"
      help: "%{command} Name: gegen jemanden stimmen"
      question: "Wen soll %{@the_city} %{@lynch}?"
      pending: "Du stimmst am Abend gegen %{targets}"
      abstaining: "Du stimmst dafür, niemanden zu %{@lynch}"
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
      help: "%{command} Name: am Morgen erfahren, ob jemand %{@to_the_mafia} gehört"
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
      question: "%{@The_city_dat} sagen, wer die Toten waren?"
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
      help: "%{command} Name: jemanden von den Toten für %{@your_team} erwecken"
      question: "Wen erweckst du von den Toten?"
      pending: "Du erweckst %{targets} im Morgengrauen"
      fuse: "Das Ritual für %{targets} ist in %{time} bereit und wirkt am Morgen danach"
