# Spanish, model-written from default/results.yml.
es:
  result:
    lynch:
      name: "Linchamiento"
      field:
        victim: "A quién se %{@lynched}"
        team: "Su bando"
        role: "Su papel"
      text:
        - "%{@The_city} %{@lynched} a %{victim}. Para la cena ya había acabado todo."
        - "El jurado delibera cuatro minutos. %{@The_city} %{@lynched} a %{victim}."
        - "%{@The_city} %{@lynched} a %{victim}. Nadie vio nada."
      no_victim:
        - "Mucha labia y ninguna prueba. No se %{@lynched} a nadie."
        - "No se %{@lynched} a nadie. El enterrador se va pronto a casa."
      team_mafia:
        - "%{@The_city} %{@lynched} a %{victim}, que era %{@of_the_mafia}. La corona es enorme y no trae tarjeta."
        - "%{@The_city} %{@lynched} a %{victim}, que era %{@of_the_mafia}. Por una vez, se hizo justicia."
        - "%{@The_city} %{@lynched} a %{victim}, que era %{@of_the_mafia}. En algún lugar suena un teléfono, y nadie contesta."
      team_town:
        - "%{@The_city} %{@lynched} a %{victim}, que estaba del lado %{@of_the_town}. La coartada era cierta."
        - "%{@The_city} %{@lynched} a %{victim}, que estaba del lado %{@of_the_town}. En una trastienda, alguien pide champán."
        - "%{@The_city} %{@lynched} a %{victim}, que estaba del lado %{@of_the_town}. El periódico hablará de un malentendido."
      team_loner:
        - "%{@The_city} %{@lynched} a %{victim}, que iba por su cuenta. En el entierro sobran las sillas."
        - "%{@The_city} %{@lynched} a %{victim}, que iba por su cuenta. Sin familia, ni de una clase ni de la otra."
      role:
        - "Primero el veredicto, luego el papeleo. %{@The_city} %{@lynched} a %{victim}. Su papel: %{role}."
        - "Caso cerrado. %{@The_city} %{@lynched} a %{victim}. Su papel: %{role}."
      team_cult: "%{@The_city} %{@lynched} a %{victim}, que era de la secta. Las velas del sótano no eran para leer."
    night:
      name: "Los muertos de la noche"
      field:
        victims: "A quién hallaron sin vida"
      text:
        one:
          - "Lluvia en los muelles y tiza en la acera. Hallaron sin vida a %{victims}."
          - "La leche sigue en la puerta. Hallaron sin vida a %{victims}."
          - "Hallaron sin vida a %{victims}. Los vecinos no oyeron nada, y lo oyeron muy bien."
        other:
          - "Al forense se le acaba la tiza. Hallaron sin vida a %{victims}."
          - "Hallaron sin vida a %{victims}. La floristería busca personal."
      no_victims:
        - "Nadie murió durante la noche. El forense termina el crucigrama."
        - "Un coche negro dio la vuelta a la manzana y pasó de largo. Nadie murió durante la noche."
        - "Nadie murió durante la noche. Tampoco durmió nadie."
    protection:
      name: "Protección"
      field:
        target: "A quién protegiste"
        saved: "Le salvaste la vida"
      text: "Protegiste a %{target}. No hubo ningún ataque que pudieras detener."
      saved: "Atacaron a %{target} y le salvaste la vida."
    investigation:
      name: "Investigación"
      field:
        target: "A quién investigaste"
        mafia: "Es %{@of_the_mafia}"
      text: "%{target} no es %{@of_the_mafia}."
      mafia: "%{target} es %{@of_the_mafia}."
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
      text: "Algo se interpuso y no obtuviste ningún resultado."
    tally:
      name: "Recuento"
      field:
        votes: "Votos"
      text: "Los votos quedaron así: %{votes}."
      no_votes: "No se votó contra nadie."
    identities:
      name: "Aviso del %{@role.sheriff.name}"
      field:
        roles: "Los muertos y sus papeles"
      text: "Un aviso sin firma nombra a los muertos: %{roles}."
      no_roles: "Apareció un aviso sin firma, sin muertos que nombrar."
    report:
      name: "Informe del %{@role.deputy.name}"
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
      name: "%{@role.zombie.name} descubierto"
      field:
        seat: "Quién se levantó"
      text: "%{seat} vuelve a caminar, como %{@role.zombie.name}."
    shot:
      name: "Disparo"
      field:
        shooter: "Quién disparó"
        target: "A quién"
        role: "Su papel, si murió"
      text:
        - "Un tiro, a plena luz del día. %{shooter} mató de un disparo a %{target}. Su papel: %{role}."
        - "Las palomas abandonan la plaza. %{shooter} mató de un disparo a %{target}. Su papel: %{role}."
      no_role:
        - "%{shooter} disparó a %{target}, que salió sin un rasguño. El sombrero no tuvo tanta suerte."
        - "%{shooter} disparó a %{target}, que salió sin un rasguño. Un escaparate paga el pato."
    rescue:
      name: "Rescate"
      field:
        seat: "A quién salvaron"
      text:
        - "Atacaron a %{seat} por la noche y una poción le salvó la vida. El enterrador tendrá que esperar."
        - "Retiran la esquela de la portada. Atacaron a %{seat} por la noche y una poción le salvó la vida."
    rescuer:
      name: "Quien te salvó"
      field:
        witch: "Quién te salvó"
      text: "Le debes la vida a %{witch}."
    departure:
      name: "Marcha"
      field:
        seat: "Quién se fue"
      text: "%{seat} ha dejado %{@the_city} para siempre. No deja señas."
    victory:
      name: "Victoria"
      field:
        team: "Quién ganó"
      text: "La partida ha terminado."
      no_team: "La partida se detuvo. No gana nadie."
      team_town: "Los enemigos %{@of_the_town} han sido derrotados. Gana %{@the_town}. Hasta deja de llover."
      team_town.named:
        one: "El nombre del expediente: %{mafia}. Los enemigos %{@of_the_town} han sido derrotados. Gana %{@the_town}."
        other: "Los nombres del expediente: %{mafia}. Los enemigos %{@of_the_town} han sido derrotados. Gana %{@the_town}."
      team_mafia: "Ahora %{@the_city} pertenece %{@to_the_mafia}. El negocio sigue abierto."
      team_mafia.named: "Ahora %{@the_city} pertenece %{@to_the_mafia}. Presentad vuestros respetos a %{mafia}."
      team_serial_killer: "No queda nadie que pueda detener al %{@role.serial_killer.name}. Aún hay luz en una ventana."
      team_draw: "Nadie logra imponerse. Hay empate. El expediente acaba en un cajón."
      team_cult: "Quedan muy pocos que duden. %{@The_city} pertenece a la secta."
      team_lovers: "Solo quedan dos, y se tienen el uno al otro. Ganan los enamorados."
      team_arsonist: "No queda nadie que apague las llamas. Gana el %{@role.arsonist.name}."
      team_piper: "Todos los que quedan bailan al mismo son. Gana el %{@role.piper.name}."
      team_jester: "Eso era justo lo que quería el %{@role.jester.name}. Quien ríe último, gana."
      team_custom: "La partida ha terminado, y un papel gana en solitario: %{team}."
    body:
      name: "Cadáver"
      field:
        victim: "A quién hallaron"
        team: "Su bando"
        role: "Su papel"
      text: "Han borrado todo rastro de quién era %{victim}."
      team_town: "%{victim} estaba del lado %{@of_the_town}."
      team_mafia: "%{victim} era %{@of_the_mafia}."
      team_cult: "%{victim} era de la secta."
      team_loner: "%{victim} iba por su cuenta."
      role: "Sale a la luz el papel de %{victim}: %{role}."
    aftermath:
      name: "Otra muerte al anochecer"
      field:
        victim: "Quién murió"
        team: "Su bando"
        role: "Su papel"
      text: "%{victim} tampoco sobrevivió al anochecer."
      team_town: "%{victim} tampoco sobrevivió al anochecer. Estaba del lado %{@of_the_town}."
      team_mafia: "%{victim} tampoco sobrevivió al anochecer. Era %{@of_the_mafia}."
      team_cult: "%{victim} tampoco sobrevivió al anochecer. Era de la secta."
      team_loner: "%{victim} tampoco sobrevivió al anochecer. Iba por su cuenta."
      role: "%{victim} tampoco sobrevivió al anochecer. Su papel: %{role}."
    further_death:
      name: "Otra muerte"
      field:
        victim: "Quién murió"
        team: "Su bando"
        role: "Su papel"
      text: "Una muerte trae otra, y también cae %{victim}."
      team_town: "Una muerte trae otra, y también cae %{victim}. Estaba del lado %{@of_the_town}."
      team_mafia: "Una muerte trae otra, y también cae %{victim}. Era %{@of_the_mafia}."
      team_cult: "Una muerte trae otra, y también cae %{victim}. Era de la secta."
      team_loner: "Una muerte trae otra, y también cae %{victim}. Iba por su cuenta."
      role: "Una muerte trae otra, y también cae %{victim}. Su papel: %{role}."
    spared:
      name: "Indulto"
      field:
        seat: "Quién se libró"
        role: "Su papel"
      text: "%{@The_city} condenó a %{seat}, que se libra por esta vez. Su papel: %{role}."
    unmasking:
      name: "Papel mostrado"
      field:
        seat: "Quién se mostró"
        role: "Su papel"
      text: "%{@The_city} ya conoce el papel de %{seat}: %{role}."
      role_mayor: "%{seat} se proclama %{role} y desde ahora tiene dos votos."
    silence:
      name: "Silencio"
      field:
        seat: "A quién silenciaron"
      text: "Han silenciado a %{seat}, que hoy puede votar, pero no hablar."
    runoff:
      name: "Desempate"
      field:
        targets: "Quiénes empatan"
      text: "Hay empate entre %{targets}. Decide una segunda vuelta."
    trial:
      name: "Juicio"
      field:
        seat: "A quién se acusa"
      text: "%{seat} va a juicio. Primero la defensa, luego el veredicto."
    love:
      name: "Amor"
      field:
        seat: "A quién amas"
      text: "Te has enamorado de %{seat}. Si uno de los dos muere, el otro también."
    quarry:
      name: "Presa"
      field:
        target: "A quién hay que %{@lynch}"
      text: "Tu presa es %{target}. Ganas si %{@the_city} decide %{@lynch} a esa persona."
    watching:
      name: "Acecho"
      field:
        target: "Qué puerta acechaste"
        visitors: "Quién fue de visita"
      text: "%{target} recibió la visita de %{visitors}."
      no_visitors: "No viste a nadie visitar a %{target}."
    comparison:
      name: "Comparación"
      field:
        targets: "A quiénes comparaste"
        same: "Son del mismo bando"
      text: "%{targets} parecen de bandos distintos."
      same: "%{targets} parecen del mismo bando."
    neighbours:
      name: "Los de al lado"
      field:
        targets: "Quién se sienta a tu lado"
        mafia: "Alguno es %{@of_the_mafia}"
      text: "Escuchaste a %{targets} y no oíste ni rastro %{@of_the_mafia}."
      mafia: "Escuchaste a %{targets}. Ahí hay alguien que parece ser %{@of_the_mafia}."
      no_targets: "Ya no queda nadie a tu lado."
    cleaning:
      name: "Limpieza"
      field:
        target: "A quién elegiste"
        role: "Su papel, si murió"
      text: "Borraste el rastro de %{target}, y solo tú conoces su papel: %{role}."
      no_role: "%{target} sobrevivió, así que no hubo nada que limpiar."
    errand:
      name: "Tarea nocturna"
      field:
        targets: "A quién elegiste"
      text: "Elegiste a %{targets}, y tu tarea de esta noche está hecha."
