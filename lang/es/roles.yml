# Spanish, model-written from default/roles.yml.
es:
  role:
    citizen:
      name: "Ciudadano"
      about: "Tienes un voto y tu ingenio. Descubre %{@to_the_mafia} antes de que os supere en número."
    doctor:
      name: "Médico"
      about: "Cada noche, protege de un ataque a otra persona. Sabrás si la has salvado."
    detective:
      name: "Detective"
      about: "Cada noche, averigua si un %{@resident}, vivo o muerto, es %{@of_the_mafia}."
    journalist:
      name: "Periodista"
      about: "Cada noche, vigila a un %{@resident} y averigua si ha votado un asesinato."
    teller:
      name: "Escrutador"
      about: "Al anochecer, sabrás cuántos votos recibió cada %{@resident}, pero no de quién."
    sheriff:
      name: "Sheriff"
      about: "Publica, sin firma, los papeles de quienes murieron durante tu mandato. Si mueres, te sucede un %{@role.citizen.name}."
    deputy:
      name: "Ayudante"
      about: "Averigua en privado los papeles de quienes murieron durante tu mandato. Si mueres, te sucede un %{@role.citizen.name}."
    elder:
      name: "Anciano"
      about: "Cada día, da un voto a cada uno de los %{@residents} que quieras."
    seer:
      name: "Vidente"
      about: "Cada noche, averigua el papel exacto de un %{@resident} vivo, si llegas a ver el amanecer."
    vigilante:
      name: "Justiciero"
      about: "Una vez, de día, dispara a alguien delante de todos. Si muere, cae la noche. Un tercio %{@of_the_city} es inmune en secreto."
    witch:
      name: "Bruja"
      about: "Al final de cada noche sabrás a quién quiere matar %{@the_mafia}. Puedes salvar a esa persona una sola vez, pero nunca a ti."
    avenger:
      name: "Vengador"
      about: "Mata de noche al %{@resident} que elijas, salvo que un %{@role.doctor.name} lo proteja."
    blocker:
      name: "Bloqueador"
      about: "Cada noche, entretén a otra persona para que su acción nocturna falle, aunque sea un asesinato."
    tracker:
      name: "Rastreador"
      about: "Cada noche, sigue a un %{@resident} y averigua con quién usó su habilidad."
    mafia:
      name: "Mafioso"
      about: "Conoces a tu %{@team}. Cada noche, acordad a quién matar. De día, hazte pasar por gente %{@of_the_town}."
    fugitive:
      name: "Fugitivo"
      about: "Conoces a tu %{@team} y votas el asesinato, pero de día no tienes voz: tu papeleta nunca se cuenta."
    forger:
      name: "Falsificador"
      about: "Conoces a tu %{@team} y votas el asesinato. De día, das un voto a cada uno de los %{@residents} que quieras."
    terrorist:
      name: "Terrorista"
      about: "Conoces a tu %{@team} y votas el asesinato. Tu bomba te mata a ti, a su objetivo y a quien pase por allí, salvo que tu lista del equipo esté falsificada."
    necromancer:
      name: "Nigromante"
      about: "Conoces a tu %{@team} y votas el asesinato. Puedes levantar a un muerto como %{@role.zombie.name}, salvo que tu lista del equipo esté falsificada."
    zombie:
      name: "Zombi"
      about: "Has vuelto de entre los muertos para servir %{@to_the_mafia}. Votas el asesinato, pero de día tu papeleta nunca se cuenta. %{@The_city} solo sabrá de ti más tarde."
    serial_killer:
      name: "Asesino en serie"
      about: "Juegas por tu cuenta y pareces inocente si te investigan. Apuñala a alguien cada noche. Ganas si no queda nadie más, o solo alguien que no puede matar."
