# Spanish, model-written from default/bots.yml.
es:
  bot:
    say:
      claim: ["Soy %{role}.", "Es hora de decirlo: soy %{role}.", "Debéis saber que soy %{role}."]
      plain: ["Solo soy %{role}.", "Nada especial: soy %{role}.", "Soy %{role}, y nada más."]
      guilty: ["Investigué a %{target}: culpable.", "Mi resultado sobre %{target} dice culpable.", "Comprobé a %{target}. Culpable, sin duda."]
      innocent: ["Investigué a %{target}: inocente.", "Mi resultado sobre %{target} dice inocente.", "Comprobé a %{target}. Inocente."]
      followed: ["Seguí a %{target}: fue a ver a %{victim} la noche del ataque.", "%{target} visitó a %{victim} esa misma noche. Lo vi."]
      hunch:
        - "%{target} me da mala espina."
        - "Hay algo raro en %{target}."
        - "Por alguien hay que empezar. Yo digo %{target}."
        - "No le quito ojo a %{target}."
      crowd: ["Estoy de acuerdo: %{target}.", "Pues %{target}. Contad conmigo.", "No dividamos el voto: %{target}.", "Me vale %{target}."]
      finding: ["Hay un resultado sobre %{target}, y me lo creo.", "Han descubierto a %{target}. Con eso me basta."]
      lie: ["Lo que cuenta %{target} no cuadra.", "%{target} nos está mintiendo.", "No le creo ni una palabra a %{target}."]
      record: ["%{target} siempre va a por quien no debe.", "Mirad a quién quería echar %{target}. No me gusta."]
      vouch: ["Dejad en paz a %{target}. Es otra persona.", "Confío en %{target}.", "Os equivocáis con %{target}."]
      deny: ["No soy yo.", "Os equivocáis de persona.", "¿Yo? Vais a perder un día.", "Si me elegís, lo lamentaréis."]
      plan: ["¿%{target} esta noche?", "Vamos a por %{target}.", "%{target} nos estorba."]
      agree: ["Pues %{target}.", "De acuerdo: %{target}.", "Bien. %{target}."]
    hear:
      me: [soy, mi rol es, mi papel es]
      checked: [investigué, investigado, comprobé, comprobado, observé, vigilé, seguí, vi, resultado]
      guilty: [culpable, malo, mala, miente, mintiendo, mentiroso, mentirosa, sospechoso, sospechosa, sospecho, acuso, voto, votad]
      innocent: [inocente, limpio, limpia, bueno, buena, confío, fío]
      not: ["no", nunca, tampoco]
      common: [es, era, el, la, los, "y", que, un, una, de, yo, creo]

  problem:
    too_many_bots: "En una ciudad caben hasta %{most} bots."
    balance_players: "Se puede proponer un reparto para entre %{least} y %{most} jugadores."
    too_many_readings:
      one: "Los bots necesitan descansar de tantas pruebas. Vuelve a intentarlo en un segundo."
      other: "Los bots necesitan descansar de tantas pruebas. Vuelve a intentarlo en %{count} segundos."

  ui:
    bots:
      fill: "Llenar con bots"
      about: "Los bots juegan todos los roles, discuten en el chat y solo saben lo que se muestra a su asiento. Siempre aparecen marcados como bots."
      residents: "Habitantes en total"
      seat:
        one: "Sentar a un bot"
        other: "Sentar a %{count} bots"
    meter:
      no_reading: "Sin lectura para esta configuración"
      title: "Equilibrio"
      players: "Jugadores"
      playing: "Los bots están jugando con esta configuración…"
      percent: "%{percent} %%"
      interval: "Intervalo del 95 %%: %{low}–%{high} %%"
      enemies: "Todos los demás"
      even: "Igualada"
      leaning: "Inclinada"
      lopsided: "Desigual"
      unsure: "Incierta"
      length:
        one: "Lo normal es que dure un día"
        other: "Lo normal es que dure %{count} días"
      lengths:
        one: "Lo normal es que dure un día, y casi siempre de %{least} a %{most}"
        other: "Lo normal es que dure %{count} días, y casi siempre de %{least} a %{most}"
      source:
        one: "Según una partida entre bots. Las personas juegan de otra manera."
        other: "Según %{count} partidas entre bots. Las personas juegan de otra manera."
      balance: "Equilibrar por mí"
      allowed: "Roles que se pueden repartir"
      allowed_about: "%{citizen} y %{mafia} siempre están permitidos."
      search: "Buscar un reparto para %{number}"
      searching: "Los bots están probando repartos…"
      take: "Usar este reparto"
      back: "Elegir otros roles"
      far: "Es lo más igualado que se ha encontrado. Con más roles u otras reglas puede acercarse más."
