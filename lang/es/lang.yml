# Spanish, model-written from default/lang.yml.
es:
  lang:
    description: "Mafia: una ciudad, sus ciudadanos y la familia que se esconde entre ellos (traducido por un modelo de IA)"
    language: "es"
    interface: "Español"
    preset: "mafia"
  command:
    vote: [votar, voto, vote]
    abstain: [abstenerse, abstención, abstain]
    cancel: [cancelar, cancel]
    votes: [votos, votes]
    ready: [listo, lista, ready]
    resign: [abandonar, resign]
    see: [ver, see]
    shoot: [disparar, shoot]
    save: [salvar, save]
    join: [unirse, join]
    start: [empezar, start]
    moretime: [mástiempo, más tiempo, moretime]
    invite: [invitar, invite]
    langs: [idiomas, langs]
    lang: [idioma, lang]
    plugins: [papeles, plugins]
    plugin: [papel, plugin]
    help: [ayuda, help]
    kill: [matar, kill]
    protect: [proteger, protect]
    investigate: [investigar, investigate]
    observe: [vigilar, observe]
    count: [contar, count]
    reveal: [revelar, reveal]
    inspect: [examinar, inspect]
    bomb: [bomba, bomb]
    revive: [revivir, revive]
    strike: [atacar, strike]
    block: [bloquear, block]
    track: [rastrear, seguir, track]
    stab: [apuñalar, stab]
    jail: [encerrar, jail]
    guard: [escoltar, guard]
    watch: [acechar, watch]
    aim: [apuntar, aim]
    match: [emparejar, match]
    declare: [proclamarse, declare]
    alert: [alerta, alert]
    swap: [intercambiar, swap]
    compare: [comparar, compare]
    lodge: [alojarse, lodge]
    travel: [viajar, travel]
    admire: [admirar, admire]
    poison: [envenenar, poison]
    listen: [escuchar, listen]
    frame: [incriminar, frame]
    clean: [limpiar, clean]
    silence: [silenciar, silence]
    recruit: [reclutar, recruit]
    dose: [intoxicar, dose]
    douse: [rociar, douse]
    ignite: [prender, ignite]
    convert: [convertir, convert]
    inherit: [heredar, inherit]
    charm: [hechizar, charm]
    control: [controlar, control]
    kill_again: [vengar, kill_again]
    carry: [ejecutar, carry]
  list:
    and: "%{first} y %{last}"
    comma: ", "
    nobody: "nadie"
    role: "%{seat} (%{role})"
    votes: "%{seat} (%{count})"
  ui:
    language: "Idioma"
    command:
      unknown: "Eso no es un comando y no se ha publicado. Escribe %{help} para verlos todos."
      did_you_mean: "No se ha publicado. ¿Querías decir %{command}?"
      needs_name: "Pon un nombre después del comando."
      needs_seconds: "Indica cuántos segundos, por ejemplo %{command} 60."
      no_such_name: "Aquí ningún nombre se parece a «%{typed}»."
      which_name: "«%{typed}» podría ser cualquiera de estos: %{names}. Escribe el nombre completo."
      spell_it_out: "¿Querías decir %{name}? Esto no tiene vuelta atrás, así que escribe el nombre completo."
      cancel_what: "Para cancelar una sola elección, indica el comando con el que la hiciste."
      help:
        heading: "Los comandos nunca se publican y solo tú ves las respuestas. Un poder solo funciona si tu papel lo tiene."
        abstain: "%{command}: no votar a nadie"
        cancel: "%{command}: retirar tu elección"
        votes: "%{command}: ver el recuento, si el voto es abierto"
        ready: "%{command}: avisar de que has terminado, o retirarlo; la fase acaba cuando avisan todos"
        resign: "%{command}: dejar la partida para siempre"
        join: "%{command}: ocupar una plaza"
        start: "%{command}: empezar la partida (anfitrión)"
        moretime: "%{command} segundos: alargar la inscripción"
        invite: "%{command}: obtener el enlace de esta partida"
        langs: "%{command}: ver los temas"
        lang: "%{command} tema: cambiar el tema (anfitrión)"
        plugins: "%{command}: ver los papeles especiales"
        plugin: "%{command} papel: activar o desactivar un papel especial (anfitrión)"
        help: "%{command}: mostrar esta lista"
