# German, model-written. Secrets that show only while they are held, and finding a resident.
de:
  ui:
    hold:
      let_go: "Loslassen verbirgt es"
      role: "Halten zeigt deine Rolle"
      learnt: "Was du erfahren hast"
      face_down: "Deine Rolle und dein Wissen sind nur zu sehen, solange du die Taste hältst."
      in_feed: "Private Ergebnisse sind nur zu sehen, solange du die Taste für deine Rolle hältst."
      powers: "Kräfte"
      chats: "Geheim"
      no_chats: "Du hast keinen geheimen Chat."
      small_print: "Kleingedrucktes"
      may_change: "Du kannst deine Stimme ändern, bis ausgezählt wird."
    find:
      label: "Einwohner suchen"
      nobody: "Niemand heißt so."
