# Spanish, model-written from default/replay.yml.
es:
  ui:
    replay:
      title: "Repetición de %{city}"
      eyebrow: "La repetición"
      lede: "Quién mintió, quién se lo creyó y qué pasó de verdad, día a día."
      watch: "Ver la repetición"
      to_city: "Volver a la ciudad"
      figure:
        residents:
          one: "habitante"
          other: "habitantes"
        days:
          one: "día"
          other: "días"
        covers:
          one: "tapadera"
          other: "tapaderas"
        forgeries:
          one: "falsificación"
          other: "falsificaciones"
      turns: "Días y noches"
      earlier: "Retroceder"
      later: "Avanzar"
      at_start: "Aquí empieza la partida."
      at_end: "Aquí termina la partida."
      picture: "Quién eligió a quién"
      look_as: "%{name}, %{role}: mostrar lo que vio"
      no_effect: "Sin efecto"
      truth: "La verdad"
      deeds: "Votos y acciones"
      lies: "Tapaderas y falsificaciones"
      twists: "Lo que resultó"
      died: "%{name} murió. Su verdadero papel: %{role}."
      became: "%{name} pasó a otro papel: %{role}."
      quiet: "Nadie hizo nada."
      seen_by: "Visto por"
      dead_by_now: "Ya sin vida, y mirando"
      chose: "Eligió"
      told: "Se enteró de"
      knew: "Ya sabía"
      team: "El equipo: %{team}."
      true_result: "Privado y verdadero"
      made_up: "Inventado, bajo el papel %{role}"
      chat:
        city: "En la plaza"
        team: "En el chat del equipo"
        dead: "Entre los muertos"
        silent: "Nadie escribió ni una palabra."
        kept: "Los chats quedan entre quienes jugaron."
      covers: "Quién llevó qué máscara"
      lanes_follow: "Esta partida es larga, así que la tabla sigue al día o la noche que se muestra arriba."
      covers_note: "Una barra rellena es una tapadera. Un lápiz marca una falsificación."
      forged:
        one: "%{count} falsificación"
        other: "%{count} falsificaciones"
      dead: "sin vida"
      bot: "Bot"
      awards: "Premios"
      award:
        longest_cover:
          name: "La tapadera más larga"
          why: "Llevó la misma máscara %{number} días y noches seguidos."
        best_save:
          name: "El mejor rescate"
          why: "Salvó a %{target} en la noche %{number}."
        sharpest_eye:
          name: "El ojo más fino"
          why:
            one: "Votó una vez, y acertó."
            other: "Acertó con %{right} de %{count} votos."
        above_suspicion:
          name: "Fuera de toda sospecha"
          why: "Culpable desde el principio, y sin un solo voto honrado en contra."
        busiest_forger:
          name: "La pluma más activa"
          why:
            one: "Hizo %{count} falsificación a mano."
            other: "Hizo %{count} falsificaciones a mano."
        scapegoat:
          name: "Cabeza de turco"
          why: "Inocente, y recibió %{number} votos."
      share:
        title: "Compartir la repetición"
        unshared: "Solo pueden verla quienes jugaron. Con un enlace puede cualquiera, sin cuenta."
        shared: "Cualquiera que tenga este enlace puede verla."
        ask_host: "Solo el anfitrión puede crear un enlace. Cuando exista, lo verás aquí."
        link: "Enlace a la repetición"
        make: "Crear un enlace"
        withdraw: "Retirar el enlace"
        with_chats: "Los chats van con el enlace, como se fijó antes de empezar. Las notas y los cuadernos, nunca."
        without_chats: "El enlace muestra nombres, papeles y acciones. No muestra chats, notas ni cuadernos."
      export:
        title: "Guárdala"
        about: "Como datos, o como un guion que «alibi scenario» juega hasta el mismo final."
        json: "Descargar JSON"
        scenario: "Descargar el guion"
      invite: "¿Tú lo habrías descubierto?"
    records:
      title: "Tu historial"
      lede: "Solo cuentan las partidas terminadas, así que nada cambia aquí cuando recibes un papel."
      sign_in: "Inicia sesión para ver tus partidas y victorias."
      kinds: "Qué partidas"
      people: "Entre personas"
      bots: "Con bots"
      empty: "Aún no has terminado ninguna partida de este tipo."
      find_game: "Buscar una partida"
      all: "Todas las partidas"
      score: "%{wins} de %{games} ganadas"
      none: "Sin partidas"
      roles: "Por papel"
      regulars: "Tus habituales"
      no_regulars: "Termina tres partidas con alguien y aparecerá aquí."
      player: "Jugador"
      games: "Partidas"
      together: "A su lado"
      against: "En su contra"
      latest: "Últimas partidas"
      won: "Victoria"
      lost: "Derrota"
    notes:
      tab: "Notas"
      label: "Tus notas"
      placeholder: "¿Quién dijo qué, y cuándo?"
      about: "Solo para ti, e iguales bajo cualquier papel. Ninguna repetición las muestra."
      saving: "Guardando…"
      saved: "Guardado"
      unsaved: "Aún sin guardar"
    lesson:
      label: "Tu guía"
      progress: "Lección %{number} de %{all}"
      skip: "Saltar las lecciones"
      play_on: "Seguir jugando"
      envelope:
        title: "Descubre quién eres"
        text: "Dos de estos seis bots están en secreto contra el pueblo. Abre tu sobre, toca tres dibujos como palabra y elige «Jugar con este papel»."
      vote:
        title: "Emite tu voto"
        text: "Al anochecer se lincha a quien tenga más votos. En Votar, toca a alguien de quien desconfíes. Nadie ve tu voto."
      dusk:
        title: "Que llegue la noche"
        text: "Puedes cambiar de idea hasta el anochecer. Pulsa Listo: el día acaba cuando todos lo han hecho."
      night:
        title: "Actúa en la oscuridad"
        text: "Esta noche los asesinos eligen una víctima y tú, como %{role}, a quién investigar. Toca a un habitante."
      dawn:
        title: "Espera la respuesta"
        text: "Al salir de esta pantalla tu elección queda sellada: cuenta, pero ya no se ve. Tu resultado llega al amanecer. Pulsa Listo."
      cover:
        title: "Muestra otro papel"
        text: "Mantén pulsado el botón de tu papel para leer tu respuesta. Ahora alguien dice «enséñame el móvil». Pulsa «Mostrar otro papel» y elige uno: el juego ya le ha inventado un pasado."
      done:
        title: "Ninguna pantalla prueba nada"
        text: "Todos los móviles pueden hacer lo mismo que el tuyo. Tu voto siempre cuenta, pero para investigar vuelve a mostrar %{role}. Desde ahora los bots juegan a ganar."
      ready:
        title: "Espera a los demás"
        text: "Ya has avisado. Los bots tardan unos segundos en seguirte."
      wrong_role:
        title: "Juega con tu papel"
        text: "Un poder solo cuenta con tu verdadero papel. Pulsa «Mostrar otro papel» y elige %{role}."
      word:
        title: "Mira tras tu palabra"
        text: "Pulsa «Tu palabra» y toca tus tres dibujos. Abren tu verdadero papel, muestres el que muestres. Otros tres abren uno inventado."
  option:
    shared_chats:
      name: "Chats en la repetición compartida"
      about: "Si el anfitrión comparte la repetición con un enlace, muestra todos los chats, también los ocultos. Las notas, nunca."
  problem:
    replay_is_private: "Esta repetición es para quienes jugaron. Inicia sesión si jugaste, o pide un enlace a su anfitrión."
    replay_not_yet: "La repetición llega cuando termina la partida."
    no_such_turn: "Esa partida no tiene ese día o esa noche."
    replay_too_long: "Esta repetición es demasiado larga para una sola respuesta. Descarga su game.json."
    no_such_replay: "No hay ninguna repetición en este enlace. Puede que su anfitrión lo haya retirado."
    host_shares: "Solo el anfitrión puede compartir la repetición."
    notes_too_long: "Las notas admiten como máximo %{most} caracteres."
    too_many_replays:
      one: "Se han abierto demasiadas repeticiones desde tu red. Inténtalo de nuevo en un segundo."
      other: "Se han abierto demasiadas repeticiones desde tu red. Inténtalo de nuevo en %{count} segundos."
