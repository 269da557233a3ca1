# Spanish, model-written from default/game.yml.
es:
  team:
    town:
      name: "Pueblo"
      wins: "Gana %{@the_town}"
    mafia:
      name: "Mafia"
      wins: "Gana %{@the_mafia}"
    loner:
      name: "Solitarios"
      wins: "Gana un solitario"
    serial_killer:
      name: "Asesino en serie"
      wins: "Gana el %{@role.serial_killer.name}"
    draw:
      name: "Empate"
      wins: "Hay empate"
    cult:
      name: "Secta"
      wins: "Gana la secta"
      about: "Conoces a la secta y compartes su chat."
    lovers:
      name: "Enamorados"
      wins: "Ganan los enamorados"
    arsonist:
      name: "Pirómano"
      wins: "Gana el %{@role.arsonist.name}"
    piper:
      name: "Flautista"
      wins: "Gana el %{@role.piper.name}"
    jester:
      name: "Bufón"
      wins: "Gana el %{@role.jester.name}"
    custom:
      wins: "Gana %{role}"

  proof:
    never: "Oculto: nada puede demostrarlo."
    hard_to_fake: "Difícil de fingir: nada lo demuestra, pero sus resultados inventados pueden sonar falsos."
    checkable: "Se puede comprobar: otro jugador puede notar su efecto o dar fe de él."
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
    odd_nights:
      name: "Solo noches impares"
      about: "Tus poderes nocturnos solo sirven en las noches impares: 1, 3, 5, etcétera."
    even_nights:
      name: "Solo noches pares"
      about: "Tus poderes nocturnos solo sirven en las noches pares: 2, 4, 6, etcétera."
    from_night:
      name: "Desde la noche"
      about: "Tus poderes nocturnos empiezan en la noche %{count}."
    self_target:
      name: "Puede elegirse"
      about: "De noche puedes elegirte a ti."
    no_repeat:
      name: "Sin repetir"
      about: "No puedes elegir al mismo %{@resident} dos noches seguidas."
    unseen:
      name: "Invisible"
      about: "Nadie ve tus visitas."
    unstoppable:
      name: "Imparable"
      about: "No pueden bloquearte, y tus ataques superan protecciones, escoltas y armaduras."
    only_on:
      name: "Solo afecta a"
      about: "Tus poderes nocturnos solo afectan a un bando: %{faction}."
    weak:
      name: "Débil"
      about: "Mueres si tu propio poder nocturno te lleva hasta un enemigo."
    linked:
      name: "Vinculado"
      about: "Tienes un vínculo: si muere uno de los vinculados, mueren todos."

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
    city_sleeps: "%{@The_city} duerme hasta el amanecer."
    not_your_channel: "Aquí solo pueden hablar los habitantes."
    nobody_to_save: "Esta noche no hay nadie a quien salvar."
    you_are_the_victim: "Vienen a por ti, y no puedes salvarte."
    not_tonight: "Eso no se puede usar esta noche."
    not_twice_running: "No puedes elegir a %{target} dos noches seguidas."
    no_kill_tonight: "Las reglas de esta partida no permiten matar esta noche."
    no_second_kill: "Esta noche no hay segundo asesinato."
    last_aim: "Los moribundos están apuntando. El juego sigue en unos segundos."
    not_on_ballot: "%{target} no entra en esta votación."
    defence: "Ahora habla la defensa. Después viene el veredicto."
    must_lynch: "En esta partida nadie puede abstenerse. Vota contra alguien."
    silenced: "Hoy te han silenciado. Aún puedes votar."

  fault:
    too_few_players:
      one: "Falta un jugador: esta partida necesita al menos %{fewest}."
      other: "Faltan %{count} jugadores: esta partida necesita al menos %{fewest}."
    too_many_players: "En una ciudad caben como mucho %{most} habitantes."
    more_roles_than_players: "Hay %{roles} papeles para solo %{players} jugadores. Quita algunos o espera a más gente."
    no_mafia: "No hay %{@mafiosi}, secta ni asesinos solitarios, así que %{@the_town} ganaría al instante."
    too_many_mafia: "%{mafia} %{@mafiosi} contra otros %{town} ganarían al instante. Los %{@mafiosi} deben ser menos que el resto."
    unknown_role: "No hay ningún papel llamado %{role}."
    never_dealt: "%{role} no se puede repartir: solo surge durante la partida."
    not_automatic: "%{role} no forma parte del reparto automático. Haz tu propia lista de papeles para usarlo."
    needs_covers: "%{role} requiere activar las tapaderas."
    covers_with_open_ballots: "Con el voto abierto se vería que un voto bajo una tapadera es nulo. Haz que esos votos cuenten o que el voto sea secreto."
    unknown_param: "%{role} no tiene ningún parámetro llamado %{param}."
    param_out_of_range: "%{role}: %{param} debe estar entre %{least} y %{most}."
    phase_length: "Un día o una noche debe durar entre %{least} segundos y %{days} días."
    fewest_players: "El mínimo de jugadores debe estar entre %{least} y %{most}."
    unknown_setup: "No hay ninguna configuración con ese nombre."
    only_one: "%{role}: en una partida solo hay una pareja, así que solo un asiento puede emparejar."
    empty_draw: "Un sorteo no tiene papeles entre los que elegir. Añade uno o quita el sorteo."
    mixed_draw: "Los papeles de un sorteo deben ser de un mismo bando, y o todos o ninguno deben votar el asesinato."
    uneven_lists: "Todas las listas deben tener el mismo número de %{@mafiosi}."
    too_many_draws: "Una configuración admite como mucho %{draws} sorteos y %{lists} listas."
    too_many_custom_roles: "Una configuración admite como mucho %{most} papeles propios."
    needs_live_city: "Los juicios y los desempates requieren una partida en directo. Desactívalos o juega sin horario."
    void_votes_end_the_day: "Si el día acaba por mayoría, se vería que un voto bajo una tapadera es nulo. Haz que esos votos cuenten o que el día acabe de otro modo."
    first_kill: "La primera noche con asesinato debe estar entre 1 y %{most}, o no llegar nunca."
    one_mafioso_left: "%{@The_town} gana cuando queda un solo %{@mafioso}, así que debe haber al menos dos."
    custom:
      id: "%{role}: su identificador ya existe, o no consta de minúsculas, cifras y _ con una letra al principio."
      name: "%{role}: su nombre debe tener de 1 a %{most} caracteres visibles."
      name_taken: "%{role}: otro papel ya se llama así."
      picture: "%{role}: su imagen debe ser la de un papel de serie."
      faction: "%{role}: ese bando no existe."
      goal: "%{role}: ese objetivo no encaja con su bando, o requiere una habilidad que no tiene."
      too_many_abilities: "%{role}: un papel tiene como mucho %{most} habilidades."
      unknown_ability: "%{role}: «%{ability}» no es una habilidad que se pueda dar a un papel."
      same_question: "%{role}: %{ability} y %{other} dan resultados que no se distinguen. Quédate con una."
      needs_ability: "%{role}: %{ability} no hace nada sin %{other}."
      only_for_team: "%{role}: %{ability} es solo para quienes votan el asesinato %{@of_the_mafia}."
      wrong_side: "%{role}: %{ability} provoca un cambio de bando que no encaja con el suyo."
      cannot_kill: "%{role}: para ser el último en pie necesita poder matar en vida."
      cannot_charm: "%{role}: para hechizar a todos necesita la habilidad %{@ability.charm.name}."
      traits_clash: "%{role}: «%{trait}» y «%{other}» no son compatibles."
      trait_of_other_side: "%{role}: «%{trait}» es propio de otro bando."
      idle_trait: "%{role}: «%{trait}» no cambiaría nada con estas habilidades."
      idle_modifier: "%{role}: «%{param}» no encaja con sus habilidades o con sus otros modificadores."
      modifier_out_of_range: "%{role}: el valor de «%{param}» está fuera de los límites."
      unplayable: "%{role}: las reglas no admiten juntas estas habilidades y rasgos. Quita alguno."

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
      one: "%{@In_this_city} se repartió un solo %{@mafioso}."
      other: "%{@In_this_city} se repartieron %{count} %{@mafiosi}."
    disarms: "Una bomba o una resurrección enviada mientras esta lista sea falsa no hace nada."
    lovers_die_together: "Los enamorados mueren juntos, pero solo uno de los dos ha muerto."
