# Spanish, model-written from default/game.yml.
es:
  team:
    town:
      name: "Pueblo"
      wins: "Gana el pueblo"
    mafia:
      name: "Mafia"
      wins: "Gana la mafia"
    loner:
      name: "Solitarios"
    serial_killer:
      name: "Asesino en serie"
      wins: "Gana el Asesino en serie"
    draw:
      name: "Empate"
      wins: "Hay empate"
  role:
    citizen:
      name: "Ciudadano"
      about: "Tienes un voto y tu ingenio. Descubre a la mafia antes de que os supere en número."
    doctor:
      name: "Médico"
      about: "Cada noche, protege de un ataque a otra persona. Sabrás si la has salvado."
    detective:
      name: "Detective"
      about: "Cada noche, averigua si un habitante, vivo o muerto, es de la mafia."
    journalist:
      name: "Periodista"
      about: "Cada noche, vigila a un habitante y averigua si ha votado un asesinato."
    teller:
      name: "Escrutador"
      about: "Al anochecer, sabrás cuántos votos recibió cada habitante, pero no de quién."
    sheriff:
      name: "Sheriff"
      about: "Publica, sin firma, los papeles de quienes murieron durante tu mandato. Si mueres, te sucede un Ciudadano."
    deputy:
      name: "Ayudante"
      about: "Averigua en privado los papeles de quienes murieron durante tu mandato. Si mueres, te sucede un Ciudadano."
    elder:
      name: "Anciano"
      about: "Cada día, da un voto a cada uno de los habitantes que quieras."
    seer:
      name: "Vidente"
      about: "Cada noche, averigua el papel exacto de un habitante vivo, si llegas a ver el amanecer."
    vigilante:
      name: "Justiciero"
      about: "Una vez, de día, dispara a alguien delante de todos. Si muere, cae la noche. Un tercio de la ciudad es inmune en secreto."
    witch:
      name: "Bruja"
      about: "Al final de cada noche sabrás a quién quiere matar la mafia. Puedes salvar a esa persona una sola vez, pero nunca a ti."
    avenger:
      name: "Vengador"
      about: "Mata de noche al habitante que elijas, salvo que un Médico lo proteja."
    blocker:
      name: "Bloqueador"
      about: "Cada noche, entretén a otra persona para que su acción nocturna falle, aunque sea un asesinato."
    tracker:
      name: "Rastreador"
      about: "Cada noche, sigue a un habitante y averigua con quién usó su habilidad."
    mafia:
      name: "Mafioso"
      about: "Conoces a tu equipo. Cada noche, acordad a quién matar. De día, hazte pasar por gente del pueblo."
    fugitive:
      name: "Fugitivo"
      about: "Conoces a tu equipo y votas el asesinato, pero de día no tienes voz: tu papeleta nunca se cuenta."
    forger:
      name: "Falsificador"
      about: "Conoces a tu equipo y votas el asesinato. De día, das un voto a cada uno de los habitantes que quieras."
    terrorist:
      name: "Terrorista"
      about: "Conoces a tu equipo y votas el asesinato. Tu bomba te mata a ti, a su objetivo y a quien pase por allí, salvo que tu lista del equipo esté falsificada."
    necromancer:
      name: "Nigromante"
      about: "Conoces a tu equipo y votas el asesinato. Puedes levantar a un muerto como Zombi, salvo que tu lista del equipo esté falsificada."
    zombie:
      name: "Zombi"
      about: "Has vuelto de entre los muertos para servir a la mafia. Votas el asesinato, pero de día tu papeleta nunca se cuenta. La ciudad solo sabrá de ti más tarde."
    serial_killer:
      name: "Asesino en serie"
      about: "Juegas por tu cuenta y pareces inocente si te investigan. Apuñala a alguien cada noche. Ganas si no queda nadie más, o solo alguien que no puede matar."
  proof:
    never: "Oculto: nada puede demostrarlo."
    hard_to_fake: "Difícil de fingir: nada lo demuestra, pero sus resultados inventados pueden sonar falsos."
    checkable: "Se puede comprobar: otro jugador puede notar su efecto."
    by_effect: "Se puede demostrar por su efecto."
    by_exposing_team: "Solo se puede demostrar delatando al equipo."
  param:
    uses:
      name: "Usos"
    delay:
      name: "Mecha"
    collaterals:
      name: "Transeúntes"
    reveal_after:
      name: "Amaneceres oculto"
    window:
      name: "Tiempo para salvar"
  ability:
    vote:
      name: "Votar"
      help: "%{command} nombre: votar contra alguien"
      question: "¿A quién debe linchar la ciudad?"
      pending: "Votas contra %{targets} al anochecer"
      abstaining: "Votas por no linchar a nadie"
    kill:
      name: "Matar"
      help: "%{command} nombre: votar quién muere esta noche"
      question: "¿Quién muere esta noche?"
      pending: "Votas por matar a %{targets} al amanecer"
      abstaining: "Votas por una noche tranquila"
    protect:
      name: "Proteger"
      help: "%{command} nombre: proteger esta noche a otra persona"
      question: "¿A quién proteges esta noche?"
      pending: "Proteges a %{targets} hasta el amanecer"
    investigate:
      name: "Investigar"
      help: "%{command} nombre: saber al amanecer si es de la mafia"
      question: "¿A quién investigas esta noche?"
      pending: "Investigas a %{targets} al amanecer"
    observe:
      name: "Vigilar"
      help: "%{command} nombre: saber al amanecer si votó por matar"
      question: "¿Qué puerta vigilas esta noche?"
      pending: "Vigilas a %{targets} hasta el amanecer"
    count:
      name: "Contar"
      help: "%{command}: saber al anochecer cuántos votos tuvo cada cual"
      question: "¿Contar los votos al anochecer?"
      button: "Contar los votos"
      pending: "Cuentas los votos al anochecer"
      automatic: "Recibes el recuento cada anochecer, sin pedirlo."
    reveal:
      name: "Revelar"
      help: "%{command}: anunciar al amanecer los papeles de los muertos"
      question: "¿Decir a la ciudad quiénes eran los muertos?"
      button: "Publicar al amanecer"
      pending: "Publicas los papeles de los muertos al amanecer"
    inspect:
      name: "Examinar"
      help: "%{command}: saber al amanecer los papeles de los muertos"
      question: "¿Consultar quiénes eran los muertos?"
      button: "Consultarlo al amanecer"
      pending: "Consultas los papeles de los muertos al amanecer"
    see:
      name: "Ver"
      help: "%{command} nombre: saber al amanecer su papel exacto"
      question: "¿De quién quieres ver el papel?"
      pending: "Verás a %{targets} al amanecer"
    shoot:
      name: "Disparar"
      help: "%{command} nombre: hacer ahora tu único disparo, delante de todos"
      question: "¿A quién disparas?"
      pending: "Disparas a %{targets}"
      confirm: "¿Disparar ahora a %{targets}, delante de todos? Tienes una sola bala y no hay vuelta atrás."
    save:
      name: "Salvar"
      help: "%{command}: usar tu único rescate con la víctima de esta noche"
      question: "¿Usarás tu único rescate?"
      button: "Salvar a %{target}"
      pending: "Salvas a la víctima de esta noche"
    strike:
      name: "Atacar"
      help: "%{command} nombre: matar a alguien al amanecer, salvo que tenga protección"
      question: "¿De quién te vengas esta noche?"
      pending: "Atacas a %{targets} al amanecer"
    block:
      name: "Bloquear"
      help: "%{command} nombre: hacer que su acción falle esta noche"
      question: "¿A quién bloqueas esta noche?"
      pending: "Bloqueas a %{targets} hasta el amanecer"
    track:
      name: "Rastrear"
      help: "%{command} nombre: saber al amanecer a quién visitó"
      question: "¿A quién sigues esta noche?"
      pending: "Sigues a %{targets} hasta el amanecer"
    stab:
      name: "Apuñalar"
      help: "%{command} nombre: matar a alguien al amanecer, salvo que tenga protección"
      question: "¿A quién apuñalas esta noche?"
      pending: "Apuñalas a %{targets} al amanecer"
    bomb:
      name: "Bomba"
      help: "%{command} nombre: encender una mecha que mata a esa persona, a ti y a otros"
      question: "¿A quién te llevas contigo?"
      pending: "Pones una bomba a %{targets}"
      confirm: "¿Encender la mecha? La bomba te mata a ti y a %{targets}, y también a quien pase por allí. Puedes apagarla hasta que estalle."
      fuse: "La bomba para %{targets} estalla en %{time}"
    revive:
      name: "Revivir"
      help: "%{command} nombre: levantar a un muerto para que se una a tu bando"
      question: "¿A quién levantas de entre los muertos?"
      pending: "Levantas a %{targets} al amanecer"
      fuse: "El rito para %{targets} estará listo en %{time} y surtirá efecto al amanecer siguiente"
  result:
    lynch:
      name: "Linchamiento"
      field:
        victim: "A quién lincharon"
        team: "Su bando"
        role: "Su papel"
      text: "La ciudad linchó a %{victim}."
      no_victim: "No se linchó a nadie."
      team_mafia: "La ciudad linchó a %{victim}, que era de la mafia."
      team_town: "La ciudad linchó a %{victim}, que estaba del lado del pueblo."
      team_loner: "La ciudad linchó a %{victim}, que iba por su cuenta."
      role: "La ciudad linchó a %{victim}. Su papel: %{role}."
    night:
      name: "Los muertos de la noche"
      field:
        victims: "A quién hallaron sin vida"
      text:
        one: "Hallaron sin vida a %{victims}."
        other: "Hallaron sin vida a %{victims}."
      no_victims: "Nadie murió durante la noche."
    protection:
      name: "Protección"
      field:
        target: "A quién protegiste"
        saved: "Le salvaste la vida"
      text: "Protegiste a %{target}. No sufrió ningún ataque."
      saved: "Atacaron a %{target} y le salvaste la vida."
    investigation:
      name: "Investigación"
      field:
        target: "A quién investigaste"
        mafia: "Es de la mafia"
      text: "%{target} no es de la mafia."
      mafia: "%{target} es de la mafia."
    observation:
      name: "Vigilancia"
      field:
        target: "A quién vigilaste"
        mafia: "Votó un asesinato"
      text: "%{target} no votó ningún asesinato."
      mafia: "%{target} votó un asesinato."
    vision:
      name: "Visión"
      field:
        target: "A quién viste"
        role: "Su papel"
      text: "Tu visión muestra a %{target} tal como es: %{role}."
    tracking:
      name: "Rastreo"
      field:
        target: "A quién seguiste"
        visited: "A quién visitó"
      text: "%{target} visitó a %{visited}."
      no_visited: "%{target} no fue a ninguna parte."
    no_result:
      name: "Sin resultado"
      text: "Te bloquearon y no obtuviste ningún resultado."
    tally:
      name: "Recuento"
      field:
        votes: "Votos"
      text: "Los votos quedaron así: %{votes}."
      no_votes: "No se votó contra nadie."
    identities:
      name: "Aviso del Sheriff"
      field:
        roles: "Los muertos y sus papeles"
      text: "Un aviso sin firma nombra a los muertos: %{roles}."
      no_roles: "Apareció un aviso sin firma, sin muertos que nombrar."
    report:
      name: "Informe del Ayudante"
      field:
        roles: "Los muertos y sus papeles"
      text: "Los expedientes de los muertos dicen: %{roles}."
      no_roles: "Nadie ha muerto desde que ocupas el cargo."
    bombing:
      name: "Atentado"
      field:
        victims: "Quién murió"
      text: "Una bomba mató a %{victims}."
      no_victims: "Estalló una bomba y no mató a nadie."
    revival:
      name: "Resurrección"
      text: "Hay una tumba vacía. Alguien se ha levantado."
    zombie:
      name: "Zombi descubierto"
      field:
        seat: "Quién se levantó"
      text: "%{seat} vuelve a caminar, como Zombi."
    shot:
      name: "Disparo"
      field:
        shooter: "Quién disparó"
        target: "A quién"
        role: "Su papel, si murió"
      text: "%{shooter} mató de un disparo a %{target}. Su papel: %{role}."
      no_role: "%{shooter} disparó a %{target}, que salió sin un rasguño."
    rescue:
      name: "Rescate"
      field:
        seat: "A quién salvaron"
      text: "Atacaron a %{seat} por la noche y una Bruja le salvó la vida."
    rescuer:
      name: "Quien te salvó"
      field:
        witch: "Quién te salvó"
      text: "Le debes la vida a %{witch}."
    departure:
      name: "Marcha"
      field:
        seat: "Quién se fue"
      text: "%{seat} ha dejado la ciudad para siempre."
    victory:
      name: "Victoria"
      field:
        team: "Quién ganó"
      text: "La partida ha terminado."
      no_team: "La partida se detuvo. No gana nadie."
      team_town: "Ya no queda ningún enemigo del pueblo. Gana el pueblo."
      team_mafia: "Ahora la ciudad pertenece a la mafia."
      team_serial_killer: "No queda nadie que pueda detener al Asesino en serie."
      team_draw: "Ya no puede ganar ningún bando. Hay empate."
  refusal:
    game_over: "La partida ha terminado."
    phase_ended: "Ha llegado tarde: la fase ya había terminado."
    only_by_day: "Eso solo se puede hacer de día."
    only_by_night: "Eso solo se puede hacer de noche."
    only_in_window: "Eso solo se puede hacer en los últimos instantes de la noche."
    kill_locked: "La votación del asesinato está cerrada por esta noche."
    window_runs_in_full: "Los últimos instantes de la noche nunca se acortan."
    no_such_resident: "No existe ese habitante en esta ciudad."
    no_such_role: "No existe ese papel en esta ciudad."
    no_such_ability: "No existe esa acción."
    target_dead: "%{target} ha muerto."
    target_alive: "%{target} no ha muerto."
    not_yourself: "No puedes elegirte a ti."
    needs_one_target: "Elige a un habitante."
    needs_two_targets: "Elige a dos habitantes distintos."
    cannot_abstain: "Solo puedes abstenerte en una votación."
    you_are_dead: "Los muertos solo pueden mirar."
    out_of_uses: "No te quedan usos."
    lacks_ability: "Tu papel no puede hacer eso."
    teammate: "%{target} es de tu equipo."
    covers_off: "En esta ciudad se juega sin tapaderas."
    no_envelope: "Ese sobre ya está guardado."
    too_many_envelopes: "Ya hay %{most} sobres esperando. Abre uno primero."
    needs_word: "Elige primero tu palabra."
    has_word: "Ya tienes una palabra."
    no_such_entry: "Ese resultado ya no está en tu diario."
    not_yet: "Ese día aún no ha llegado."
    misshapen: "Rellena todas las partes del resultado. Ningún número puede pasar de 999."
    feed_full: "Un día o una noche del diario admite como mucho %{most} resultados. Borra uno primero."
    city_sleeps: "La ciudad duerme hasta el amanecer."
    not_your_channel: "Aquí solo pueden hablar los habitantes."
    nobody_to_save: "Esta noche no hay nadie a quien salvar."
    you_are_the_victim: "Vienen a por ti, y no puedes salvarte."
  fault:
    too_few_players:
      one: "Falta un jugador: esta partida necesita al menos %{fewest}."
      other: "Faltan %{count} jugadores: esta partida necesita al menos %{fewest}."
    too_many_players: "En una ciudad caben como mucho %{most} habitantes."
    more_roles_than_players: "Hay %{roles} papeles para solo %{players} jugadores. Quita algunos o espera a más gente."
    no_mafia: "No hay mafia ni asesinos solitarios, así que el pueblo ganaría al instante."
    too_many_mafia: "%{mafia} de la mafia contra otros %{town} ganarían al instante. La mafia debe ser menos numerosa que el resto."
    unknown_role: "No hay ningún papel llamado %{role}."
    never_dealt: "%{role} no se puede repartir: solo surge durante la partida."
    not_automatic: "%{role} no forma parte del reparto automático. Haz tu propia lista de papeles para usarlo."
    needs_covers: "%{role} requiere activar las tapaderas."
    covers_with_open_ballots: "Con el voto abierto se vería que un voto bajo una tapadera es nulo. Haz que esos votos cuenten o que el voto sea secreto."
    unknown_param: "%{role} no tiene ningún parámetro llamado %{param}."
    param_out_of_range: "%{role}: %{param} debe estar entre %{least} y %{most}."
    phase_length: "Un día o una noche debe durar entre %{least} segundos y %{days} días."
    fewest_players: "El mínimo de jugadores debe estar entre %{least} y %{most}."
  hint:
    foreign: "El papel %{role} nunca recibiría un resultado de este tipo en esta ciudad."
    twice: "Tu diario ya tiene un resultado de este tipo en ese momento."
    only_at_dawn: "Este tipo de resultado solo llega al amanecer."
    only_at_dusk: "Este tipo de resultado solo llega al anochecer."
    you_died: "Moriste esa noche, así que este resultado nunca te habría llegado."
    already_dead: "%{target} ya había muerto entonces."
    not_dead_yet: "%{target} no había muerto en ese momento."
    not_yourself: "Este papel no puede elegirse a sí mismo."
    protected_victim: "%{target} murió esa noche, así que no pudo tener protección."
    save_on_a_deadly_night: "Alguien murió esa noche, así que cuesta creer en un rescate."
    left_out: "%{target} también murió en ese tiempo y estaría en la lista."
    tally_disagrees: "Ese anochecer lincharon a %{target}, así que debe encabezar el recuento."
    too_many_votes: "Son más votos de los que podían emitir los %{most} habitantes vivos entonces."
    does_not_fit: "Lo que esto dice de %{target} no encaja con tus otros resultados, con los papeles de la ciudad o con una partida aún en marcha."
    no_such_night: "Ninguna noche que encaje con las noticias de la ciudad podría haber dado este resultado."
    undoes_by_day: "Esto contradice otro resultado de tu diario: %{kind}, día %{number}."
    undoes_by_night: "Esto contradice otro resultado de tu diario: %{kind}, noche %{number}."
    always_announced: "Cada amanecer y cada anochecer tienen su anuncio. Un hueco parecerá raro."
    game_goes_on: "La partida sigue en marcha, como cualquiera puede ver."
    feed_says_dead: "Tu diario dice que %{target} ha muerto."
    no_death_in_feed: "En tu diario no consta la muerte de %{target}."
    team_without_you: "Una lista del equipo verdadera incluye a su dueño."
    team_size:
      one: "En esta ciudad se repartió un solo papel de la mafia."
      other: "En esta ciudad se repartieron %{count} papeles de la mafia."
    disarms: "Una bomba o una resurrección enviada mientras esta lista sea falsa no hace nada."
