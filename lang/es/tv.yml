# Spanish, model-written. The show on a TV, and what the narrator says aloud.
es:
  scene:
    # city, village or ship
    skyline: city
  ui:
    show:
      sound: "Voz y música"
      narrator: "Narrador"
      narrate: "Narrar en este móvil"
      skip: "Saltar la frase"
      skip_lesson: "Saltar la explicación"
      no_voice: "Este dispositivo no tiene voz propia en este idioma. Seguid los subtítulos."
      roles: "Roles en juego"
      graveyard: "Cementerio"
      start: "Escanead el código. El anfitrión empieza la partida cuando estéis todos."
      sunrise: "%{@The_city} despierta."
      name: "%{name}…"
      was: "%{name} era %{role}."
      # Before a role that begins with a vowel.
      was_an: "%{name} era %{role}."
      is: "%{name} es %{role}."
      dead:
        one: "%{names} ha muerto."
        other: "%{names} han muerto."
      side:
        town: "%{name} era %{@of_the_town}."
        mafia: "%{name} era %{@of_the_mafia}."
        cult: "%{name} era de la secta."
        loner: "%{name} iba por libre."
      call:
        verdict: "%{@The_city} ha decidido. Es %{name}."
        body: "¿Y quién era %{name}?"
        anybody: "Todas las miradas se vuelven hacia %{name}."
      cast: "Esto era cada cual."
      award: "%{names}."
      lesson:
        label: "Cómo se juega"
        role:
          title: "Cada cual recibe un rol secreto."
          text: "Está en tu móvil. No lo enseñes."
        hidden:
          title: "%{@The_mafia} se esconde entre vosotros."
          text: "Se conocen. Los demás debéis adivinar."
        night:
          title: "De noche eligen a una víctima."
          text: "Otros roles usan sus poderes en secreto."
        talk:
          title: "De día se habla."
          text: "Acusad, defendeos y mentid si hace falta."
        vote:
          title: "Luego echáis a alguien por votación."
          text: "Los muertos miran, pero no hablan."
        win:
          title: "Encontradlos a todos y gana %{@the_town}."
          text: "Si tardáis demasiado, ganan ellos."
      step:
        envelopes:
          title: "Abrid vuestros sobres."
          next: "Leed vuestro rol en el móvil sin que nadie lo vea."
        night:
          title: "Cae la noche."
          next: "Si vuestro rol actúa de noche, hacedlo ahora en el móvil."
        picks:
          title: "Cae la noche."
          next: "Todos eligen en su móvil, en silencio."
        window:
          title: "Se acerca el alba."
          next: "Mirad todos el móvil una vez más."
        aim:
          title: "Un último aliento."
          next: "Quien acaba de morir puede apuntar un último disparo en su móvil."
        news:
          title: "Ha amanecido."
          next: "Escuchad las noticias y mirad qué ha averiguado vuestro móvil."
        talk:
          title: "¿Quién miente?"
          next: "Dejad los móviles y habladlo."
        nominations:
          title: "¿A quién acusáis?"
          next: "Señalad a alguien en el móvil. Quien reciba más votos irá a juicio."
        vote:
          title: "¿A quién vais a %{@lynch} hoy?"
          next: "Habladlo y votad en el móvil."
        runoff:
          title: "Hay empate."
          next: "Votad de nuevo en el móvil, entre los empatados."
        defence:
          title: "%{name} va a juicio."
          next: "Defiéndete, %{name}. Los demás escuchan."
        verdict:
          title: "¿Es culpable %{name}?"
          next: "Votad en el móvil: culpable o inocente."
        last_words:
          title: "%{name} es culpable."
          next: "Tus últimas palabras, %{name}."
        paused:
          title: "La partida está en pausa."
          next: "Seguirá cuando lo diga el anfitrión."
        over:
          title: "Fin de la partida."
          next: "El anfitrión puede empezar la siguiente en su móvil."
