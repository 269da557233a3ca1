# Spanish, model-written from default/irc.yml.
es:
  problem:
    irc:
      no_covers: "Esta partida se juega también en IRC, donde el registro del chat no se puede falsificar, así que no tiene tapaderas."
      open_ballots: "Esta partida se juega también en IRC, donde todos ven cada voto, así que la votación es abierta."
      live: "Esta partida se juega también en IRC, así que es en directo y no tiene calendario."
      stays_open: "Esta partida se narra en un canal de IRC, así que sigue abierta a quien tenga su enlace."
  notice:
    irc:
      opened: "%{name} ha abierto una partida en el canal de IRC %{channel}."
      renamed: "%{name} se llama ahora %{nick} en IRC."
      away: "No se puede llegar al canal de IRC. El reloj lo espera."
      back: "La conexión con IRC ha vuelto y el reloj sigue."
      stopped: "%{name} ha detenido la partida. Nadie gana."
  ui:
    admin:
      irc:
        title: "IRC"
        about: "Las redes en las que juega el bot de este sitio. Se configuran en su archivo de ajustes."
        none: "Este sitio no se ha unido a ninguna red de IRC."
        network: "Red"
        channel: "Canal"
        error: "Último error"
        state:
          "off": "Apagado"
          connecting: "Conectando"
          outside: "Fuera del canal"
          muted: "Sin voz"
          without_ops: "Conectado, sin op"
          ready: "Conectado"
    irc:
      ready: "Todo listo. Escribe %{start} para abrir una partida, o %{help} para ver los comandos."
      registration: "Escribe %{join} antes de %{limit} segundos para jugar. Hacen falta al menos %{players} jugadores."
      skip: "Escribe %{start} otra vez cuando estén todos. %{bots} llena los asientos vacíos."
      in_browser: "Para jugar o mirar en el navegador: %{link}"
      head_count: "(%{number}/%{min})"
      closing: "La inscripción se cierra en %{secs} segundos. Escribe %{join} para jugar. (%{number}/%{min})"
      closed: "La partida se cancela. Escribe %{start} para abrir otra."
      no_more_time: "La inscripción se puede alargar %{limit} segundos en total."
      dealing: "Tu rol te llega por mensaje privado."
      day_hint: "Tenéis %{secs} segundos. Votad aquí con %{vote} y un nombre."
      night_hint: "Dura %{secs} segundos. Lo que hagáis esta noche, decídmelo en privado."
      verdict_hint: "Escribid %{guilty} o %{innocent}."
      yet_to_vote: "La votación se cierra en %{secs} segundos. Faltan por votar: %{absentees}."
      all_have_voted: "La votación se cierra en %{secs} segundos. Todos han votado y aún pueden cambiar de idea."
      votes_counted: "Los votos están contados y todas las miradas se vuelven hacia %{killed}…"
      cast: "Quién era quién: %{cast}"
      replay: "La repetición está en %{link} · Escribe %{start} para jugar otra vez."
      skipped:
        one: "Aquí se ha omitido una línea del chat. Está en %{link}"
        other: "Aquí se han omitido %{count} líneas del chat. Están en %{link}"
      registration_name: "Inscripción"
      time_left:
        one: "%{phase}: queda un segundo."
        other: "%{phase}: quedan %{count} segundos."
      reading_time: "El reloj arranca cuando todos hayan leído su rol, y como muy tarde en %{secs} segundos."
      time_stopped: "%{phase}: el reloj está parado."
      joined: "Inscritos hasta ahora: %{players}. (%{number}/%{min})"
      alive_and_dead: "Con vida: %{alive}. Muertos: %{dead}."
      goes_by: "%{name} se llama aquí %{nick}."
      your_role: "Tu rol: %{role}."
      you_know: "De tu lado: %{others}."
      usage: "%{help}."
      usage_with_uses: "%{help} (usos restantes: %{uses})."
      first_chat: "Lo demás que me escribas va al chat «%{chat}», igual que %{command} con un texto."
      other_chat: "Para el chat «%{chat}», empieza la línea con %{command}."
      tip: "Escríbeme %{role} para volver a ver tu rol, %{help} para los comandos o %{link} para abrir tu asiento en el navegador."
      sleep: "Noche %{night}: no tienes nada que hacer. Que duermas bien."
      stay_near: "Noche %{night}: no te alejes. Te preguntaré en sus últimos momentos."
      picks: "%{ability}: %{name} elige a %{targets}."
      picks_nobody: "%{ability}: %{name} no elige a nadie."
      link: "Este enlace abre tu asiento en el navegador, una sola vez y durante %{minutes} minutos. No lo compartas. También puedes seguir jugando aquí. %{link}"
      packs: "Estos son los paquetes. Cambia con %{lang} y un nombre:"
      pack_stays: "El paquete no se puede cambiar durante una partida. Es %{lang}."
      setup: "La configuración es %{name}, para %{min} jugadores o más."
      setups: "%{setup} acepta una lista de roles, el enlace de una configuración o una de estas: %{setups}"
      setup_of_link: "la de un enlace"
      no_such_setup: "Esa configuración no existe. Enumera varios roles o nombra una de estas: %{setups}"
      no_such_role: "«%{typed}» no es el nombre de un único rol. Separa con comas los roles cuyos nombres llevan espacios."
      other_setup: "Los roles solo se activan en la partida habitual. Para volver a ella, escribe %{setup} werewolf"
      needs_number: "Di cuántos, por ejemplo %{bots} 3."
      no_game: "No hay ninguna partida. Escribe %{start} en el canal para abrir una."
      only_in_private: "Eso no ha tenido efecto. Ese comando solo funciona en un mensaje privado para mí, y a su debido tiempo."
      only_in_channel: "Eso no ha tenido efecto. Ahora lo verían todos, así que solo funciona en el canal."
      nobody_hears: "No tienes ese chat oculto, así que nadie lo ha oído."
      unknown: "No conozco ese comando. Escribe %{help} para verlos todos."
      lacks_mark: "Eso no era una orden, porque le falta el «!». Para actuar, escribe %{command}"
      did_you_mean: "Eso no ha tenido efecto. ¿Querías decir %{command}?"
      join_first: "Solo juego con quienes están en %{channel}. Entra primero en el canal."
      not_in_channel: "No hay nadie con ese nick en el canal."
      may_not_stop: "Solo el anfitrión, un operador del canal o uno de mis administradores puede detener una partida."
      switched_off: "Ese comando está desactivado en este canal, cuya configuración no incluye el plugin %{plugin}."
      muted: "No puedo hablar en %{channel}, así que la partida espera. Pide a un operador que me dé op."
      help:
        before: "Antes de jugar, en el canal: %{start} abre una partida y, la segunda vez, la empieza · %{join} toma asiento · %{bots} N añade bots · %{setup} elige los roles"
        by_day: "De día, en el canal: %{vote} NOMBRE · %{abstain} · %{cancel} retira un voto · %{votes} muestra el recuento · %{ready} termina la fase cuando todos lo han dicho · %{players} · %{time}"
        in_private: "A mí, en privado: %{role} muestra tu rol, sus comandos y tus resultados · %{link} abre tu asiento en el navegador. También hay: %{others}"
      invite:
        sent: "He invitado a %{target}."
        lately: "Ya se invitó a %{target} en la última hora."
        wait: "Espera %{secs} segundos antes de la siguiente invitación."
        never: "%{target} no quiere invitaciones."
        no_such_nick: "No hay nadie conectado con el nick %{target}."
        needs_ops: "Necesito op para invitar."
        here: "%{target} ya está aquí."
        needs_nick: "Pon un nick después de %{invite}."
      command:
        role: rol
        players: jugadores
        time: reloj
        link: [enlace, navegador]
        stop: parar
        setup: configuración
        bots: bots
        team: [equipo, manada]
        masons: círculo
        lovers: amantes
        cult: secta
        dead: muertos
