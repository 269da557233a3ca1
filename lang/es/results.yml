# Spanish, model-written from default/results.yml.
es:
  result:
    lynch:
      name: "Linchamiento"
      field:
        victim: "A quién se %{@lynched}"
        team: "Su bando"
        role: "Su papel"
      text: "%{@The_city} %{@lynched} a %{victim}."
      no_victim: "No se %{@lynched} a nadie."
      team_mafia: "%{@The_city} %{@lynched} a %{victim}, que era %{@of_the_mafia}."
      team_town: "%{@The_city} %{@lynched} a %{victim}, que estaba del lado %{@of_the_town}."
      team_loner: "%{@The_city} %{@lynched} a %{victim}, que iba por su cuenta."
      role: "%{@The_city} %{@lynched} a %{victim}. Su papel: %{role}."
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
      text: "Te bloquearon y no obtuviste ningún resultado."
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
      text: "%{shooter} mató de un disparo a %{target}. Su papel: %{role}."
      no_role: "%{shooter} disparó a %{target}, que salió sin un rasguño."
    rescue:
      name: "Rescate"
      field:
        seat: "A quién salvaron"
      text: "Atacaron a %{seat} por la noche y una %{@role.witch.name} le salvó la vida."
    rescuer:
      name: "Quien te salvó"
      field:
        witch: "Quién te salvó"
      text: "Le debes la vida a %{witch}."
    departure:
      name: "Marcha"
      field:
        seat: "Quién se fue"
      text: "%{seat} ha dejado %{@the_city} para siempre."
    victory:
      name: "Victoria"
      field:
        team: "Quién ganó"
      text: "La partida ha terminado."
      no_team: "La partida se detuvo. No gana nadie."
      team_town: "Ya no queda ningún enemigo %{@of_the_town}. Gana %{@the_town}."
      team_mafia: "Ahora %{@the_city} pertenece %{@to_the_mafia}."
      team_serial_killer: "No queda nadie que pueda detener al %{@role.serial_killer.name}."
      team_draw: "Ya no puede ganar ningún bando. Hay empate."
