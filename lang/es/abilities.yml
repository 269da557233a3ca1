# Spanish, model-written from default/abilities.yml.
es:
  ability:
    vote:
      name: "Votar"
      help: "%{command} nombre: votar contra alguien"
      question: "¿A quién debe %{@lynch} %{@the_city}?"
      pending: "Votas contra %{targets} al anochecer"
      abstaining: "Votas por no %{@lynch} a nadie"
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
      help: "%{command} nombre: saber al amanecer si es %{@of_the_mafia}"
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
      question: "¿Decir %{@to_the_city} quiénes eran los muertos?"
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
