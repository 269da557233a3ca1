# Spanish Starship, model-written.
es-starship:
  lang:
    description: "Nave estelar: un largo viaje, y algo a bordo que solo parece tripulación (escrito por un modelo de IA)"
    extends: es
    translates: starship

  command:
    vote: [expulsar, esclusa, votar, voto]
    see: [escanear, ver]
    save: [reanimar, salvar]
    kill: [absorber, matar]
    protect: [blindar, proteger]
    investigate: [analizar, investigar]
    block: [confinar, bloquear]
    resign: [abandonar la nave, abandonar]
    start: [despegar, empezar]
    join: [embarcar, unirse]

  scene:
    skyline: ship

  term:
    the_mafia: la colmena
    of_the_mafia: de la colmena
    to_the_mafia: a la colmena
    mafioso: mimético
    mafiosi: miméticos
    team: colmena
    the_town: la tripulación
    of_the_town: de la tripulación
    to_the_town: a la tripulación
    the_city: la nave
    of_the_city: de la nave
    to_the_city: a la nave
    in_this_city: en esta nave
    resident: compañero
    residents: compañeros
    lynch: expulsar
    lynched: expulsó

  team:
    town: { name: Tripulación }
    mafia: { name: Miméticos, wins: Ganan los miméticos }
    serial_killer: { name: Androide rebelde }
    arsonist: { name: Incendiario }
    jester: { name: Lunático }
    piper: { name: Hipnotizador }

  role:
    citizen:
      name: Tripulante
      about: Tienes un voto y tu ingenio. Descubre a los miméticos antes de que no quede nadie más a bordo.
    doctor:
      name: Ingeniero
      about: Cada noche, blinda el camarote de otra persona. Sabrás si el escudo recibió un impacto.
    detective:
      name: Biólogo
      about: Cada noche, analiza la muestra de un compañero, vivo o muerto, y averigua si parece un mimético.
    journalist:
      name: Operador de cámaras
      about: Cada noche, vigila un camarote y averigua si quien lo ocupa ha votado un asesinato.
    teller: { name: Sobrecargo }
    sheriff:
      name: Capitán
      about: Transmite, sin firma, los papeles de quienes murieron bajo tu mando. Si mueres, te sucede un Tripulante.
    deputy: { name: Primer oficial }
    elder: { name: Almirante }
    seer:
      name: Radarista
      about: Cada noche, escanea a un compañero vivo y averigua su papel exacto, si vives para leer el resultado.
    vigilante:
      name: Soldado
      about: Una vez, de día, abre fuego contra alguien delante de todos. Si muere, cae la noche. Un tercio de la nave lleva coraza en secreto.
    witch:
      name: Médica
      about: Al final de cada noche, los monitores te dicen a quién se han llevado los miméticos. Puedes reanimar a esa persona una sola vez, pero nunca a ti.
    blocker:
      name: Jefe de seguridad
      about: Cada noche, confina a otra persona en su camarote para que su acción nocturna falle, aunque sea un asesinato.
    tracker:
      name: Navegante
      about: Cada noche, rastrea la placa de un compañero y averigua qué camarote visitó.
    mafia:
      name: Mimético
      about: Conoces a tu colmena. Cada noche, acordad a quién absorber. De día, acuérdate de parpadear.
      notice:
        one: No hay nadie más de tu especie a bordo.
        other: Bajo su piel reconoces a %{teammates}.
    fugitive: { name: Polizón }
    forger: { name: Cerebro colmena }
    terrorist: { name: Saboteador }
    necromancer: { name: Incubador }
    zombie:
      name: Cascarón
      about: Te han descongelado para servir a los miméticos. Votas el asesinato, pero de día tu papeleta nunca se cuenta. La nave solo sabrá de ti más tarde.
    serial_killer:
      name: Androide rebelde
      about: No eres un mimético y no sirves a nadie. Apuñala a un compañero cada noche. Ganas si no queda nadie más, o solo alguien que no puede matar.
    jailer: { name: Oficial del calabozo }
    bodyguard: { name: Camisa roja }
    watcher: { name: Centinela }
    mason: { name: Camarada de litera }
    hunter: { name: Artillero }
    matchmaker: { name: Consejero }
    miller: { name: Híbrido }
    mayor: { name: Comodoro }
    prince: { name: Embajador }
    armoured: { name: Cíborg }
    veteran: { name: Veterano espacial }
    swapper: { name: Jefe de teletransporte }
    medium: { name: Telépata }
    apprentice: { name: Cadete }
    dupe: { name: Charlatán }
    comparer: { name: Genetista }
    lodger: { name: Nómada }
    traveller: { name: Piloto de lanzadera }
    cursed: { name: Infectado }
    ward: { name: Clon }
    herbalist: { name: Química }
    notable: { name: Cocinero }
    neighbour: { name: Gato de a bordo }
    boss: { name: Copia perfecta }
    informant: { name: Lector de mentes }
    saboteur: { name: Inhibidor }
    framer: { name: Contaminador }
    cleaner: { name: Devorador }
    silencer: { name: Ladrón de voces }
    strongman: { name: Coloso }
    ninja: { name: Reptador }
    traitor: { name: Agente de la compañía }
    cub: { name: Cría }
    recruiter: { name: Asimilador }
    poisoner: { name: Portador de esporas }
    arsonist: { name: Incendiario }
    jester: { name: Lunático }
    executioner: { name: Fiscal }
    survivor: { name: Náufrago }
    heir: { name: Chatarrero }
    piper: { name: Hipnotizador }
    puppeteer: { name: Hacker }
    cult_leader: { name: Profeta estelar }
    cultist: { name: Discípulo }

  ability:
    vote:
      name: Expulsar
      question: ¿Quién sale por la esclusa?
      pending: Votas por expulsar a %{targets} al apagarse las luces
      abstaining: Votas por dejar cerrada la esclusa
    kill:
      name: Absorber
      question: ¿A quién absorbe la colmena esta noche?
      pending: Votas por absorber a %{targets}
    protect: { name: Blindar, question: "¿Qué camarote blindas esta noche?", pending: "Esta noche blindas a %{targets}" }
    investigate: { name: Analizar, question: "¿De quién analizas la muestra esta noche?", pending: "Esta noche analizas a %{targets}" }
    block: { name: Confinar, question: "¿A quién confinas esta noche?", pending: "Esta noche confinas a %{targets}" }
    track: { question: "¿Qué placa rastreas esta noche?", pending: "Esta noche rastreas a %{targets}" }
    see: { name: Escanear, question: "¿A quién escaneas esta noche?", pending: "Esta noche escaneas a %{targets}" }
    shoot:
      confirm: ¿Abrir fuego ahora contra %{targets}, delante de todos? Tienes una sola carga y no hay vuelta atrás.
    save: { name: Reanimar, button: "Reanimar a %{target}" }

  result:
    lynch:
      name: Expulsión
      text: La esclusa se abre, y %{victim} pasa flotando ante la ventana.
      no_victim: La esclusa sigue cerrada.
      team_mafia:
        - La esclusa se abre. Fuera, en la oscuridad, %{victim} despliega demasiadas extremidades. ¡Un mimético!
        - Expulsan a %{victim}, que sigue una hora llamando a la ventana. ¡Un mimético!
      team_town:
        - La esclusa se abre, y %{victim} no cambia de forma. No era un mimético.
        - Expulsan a %{victim}. Los sensores detectan, tarde, a un ser humano. No era un mimético.
      team_loner: Expulsan a %{victim}, que se aleja sin resistirse. Ni tripulante ni mimético, iba por su cuenta.
      role: "Expulsan a %{victim}. Su expediente, ya abierto, dice: %{role}."
      team_cult: Expulsan a %{victim}, que se aleja cantando a las estrellas. No era un mimético, sino de la secta.
    night:
      text:
        one:
          - Las luces se encienden sobre un uniforme vacío. %{victims} ha muerto.
          - Una señal de vida se apagó durante la noche. %{victims} ha muerto.
        other: "%{count} señales de vida se apagaron durante la noche. %{victims} han muerto."
      no_victims:
        - Todos responden al pasar lista. Nadie murió durante la noche.
        - Algo se movió en los conductos, pero nadie murió durante la noche.
    investigation:
      text: La muestra de %{target} no se mueve. No es un mimético.
      mafia: La muestra de %{target} sale reptando del cultivo. ¡Un mimético!
    vision: { name: Escaneo, text: "Tu escaneo de %{target} indica: %{role}." }
    tracking:
      text: La placa de %{target} abrió el camarote de %{visited}.
      no_visited: La placa de %{target} no se movió en toda la noche. No fue a ninguna parte.
    no_result:
      text: Tu pantalla solo muestra estática. Algo se interpuso y no obtuviste ningún resultado.
    identities: { name: Transmisión del Capitán, text: "Una transmisión sin firma nombra a los muertos: %{roles}." }
    revival:
      text: Hay un cajón abierto en la morgue. Alguien se ha levantado.
    zombie: { text: "%{seat} vuelve a recorrer los pasillos, como Cascarón." }
    shot:
      text: "%{shooter} fulmina a %{target} en pleno comedor. Su expediente, ya abierto, dice: %{role}."
      no_role: "%{shooter} abre fuego contra %{target}, y el rayo rebota en una coraza oculta."
    rescue:
      text: El corazón de %{seat} se paró durante la noche, y alguien lo hizo latir de nuevo.
    departure:
      text: "%{seat} ha tomado una cápsula de escape y no volverá."
    victory:
      team_town: Los asesinos de a bordo han sido derrotados, y la nave sigue su rumbo.
      team_mafia: La nave atraca puntual, y a bordo todos sonríen. Ganan los miméticos.
      team_serial_killer: La nave sigue su rumbo, muy ordenada y muy callada. Gana el Androide rebelde.
      team_draw: Los que quedan se encierran cada uno en un rincón de la nave. Hay empate.

  notice:
    joined: "%{name} ha subido a bordo."
    day_opens: Día %{day}. Luces encendidas, todos al comedor.
    day_mourns: Día %{day}. Luces encendidas, y sin respuesta de %{killed}.
    night_opens: Noche %{night}. Luces apagadas, sellad los camarotes.
    voted: "%{voter} vota por expulsar a %{target}."
  refusal:
    teammate: "%{target} es de tu colmena."
    city_sleeps: La nave duerme hasta que se enciendan las luces.
