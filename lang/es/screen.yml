# Spanish, model-written. The game screen: stages of a day, the time to aim, groups, lovers and their endings.
es:
  ui:
    game:
      warning:
        defence: "La defensa termina. Sigue el veredicto."
        vote: "La votación se cierra. Elige ya."
      stage:
        vote_left: "votación: %{time}"
        runoff_left: "desempate: %{time}"
        defence_left: "defensa: %{time}"
        verdict_left: "veredicto en %{time}"
        aim_left: "último tiro en %{time}"
        aim: "Quien acaba de morir tiene unos segundos para apuntar un último tiro. Luego sigue la partida."
        runoff: "Desempate: se vota otra vez, solo entre quienes empataron. Otro empate los salva a todos."
        defence: "Se juzga a %{name}, y nadie más puede hablar. Sigue el veredicto."
        your_defence: "Te juzgan, y solo tú puedes hablar. Defiéndete, en voz alta o en el chat."
        verdict: "Toca el veredicto sobre %{name}: culpable o inocente."
      trial:
        question: "¿A quién acusas?"
        accusing: "Acusas a %{targets}"
        rule: "Quien reciba más votos irá a juicio. Luego decide una segunda votación."
        defence: "La defensa"
      verdict:
        question: "¿Es %{name} culpable?"
        guilty: "Culpable"
        not_guilty: "Inocente"
        convicting: "Votas culpable"
        acquitting: "Votas inocente"
        rule: "Hacen falta más votos de culpable que de inocente."
      aim:
        question: "Te mueres. ¿A quién te llevas contigo?"
        everybody: "Se pregunta a todo el que muere. El tiro solo sale si tu verdadero papel lo tiene."
        earlier: "Si no eliges a nadie ahora, vale el blanco que tuvieras antes."
        stands: "No pasa nada hasta que mueras. Tu blanco se mantiene hasta que lo cambies."
      optional: "Puedes dejarlo sin responder."
      one_action: "Haces una sola cosa por noche. Elegir esto retira tu otra elección."
      majority_ends: "El día acaba en cuanto coincide más de la mitad de los votos."
      must_lynch: "Aquí nadie puede abstenerse."
      extra_votes:
        one: "%{names}, con %{count} voto extra"
        other: "%{names}, con %{count} votos extra"
      card:
        accused: "a juicio"
      ready:
        by_stage: "Listos: %{ready} de %{living}. Se avanza cuando lo estén todos."
      group:
        masons: "Tu círculo secreto"
        cult: "Tu secta"
        from_outside: "%{@The_mafia}, que no te conoce"
      rules:
        between: "de %{least} a %{most}"
        lots:
          title: "Papeles sorteados"
          about: "Nadie sabe cómo salieron estos sorteos."
          list: "Lista posible %{number} de %{all}"
          draw:
            one: "%{count} asiento, de entre estos"
            other: "%{count} asientos, cada uno de entre estos"
    chat:
      masons: "Círculo"
      lovers: "Enamorados"
      cult: "Secta"
    word:
      chat:
        masons: "Chat del círculo"
        lovers: "Chat de la pareja"
        cult: "Chat de la secta"
        dead: "Habla con los muertos"
      to_chats: "Ir al chat"
      lover: "Tu amor"
      lover_about: "Si muere uno, muere también el otro."
      new_love: "La noche puede haberte traído un amor. Todos deberían mirar tras su palabra."
      anything_new: "Puede que ahora tengas un amor, o un papel nuevo. Todos deberían mirar tras su palabra."
    forge:
      details:
        group_note: "El papel que muestras tiene esta lista, y también cualquier palabra que no sea la tuya."
        same_lover: "Dejarlo como está"
        lover_note: "Cualquier palabra que no sea la tuya muestra este amor, con un chat que nadie más lee."
    ending:
      you_won_too: "Lograste tu propia meta, así que tú también ganas."
      you_won_in_love: "Ganas, junto con tu amor."
      also_won: "%{name} también gana, como %{role}."
      lovers: "Los enamorados: %{names}."
      in_love: "Amaba a %{name}"
      was_told: "Creía ser %{role}"
      others: "Los demás"
      forged_lover: "%{name}, como %{role}, mostró a %{target} como su amor."
      forged_no_lover: "%{name}, como %{role}, no mostró ningún amor."
      why:
        away: "El blanco no estaba en casa."
        guarded: "Alguien recibió el ataque en lugar del blanco."
        wrong_faction: "No funciona con el bando del blanco."
        forgone: "La acción de un compañero sustituyó al asesinato."
        cursed: "El blanco se unió %{@to_the_mafia} en vez de morir."
    replay:
      in_love: "con amor"
      masons: "El círculo secreto: %{team}."
      cult: "La secta: %{team}."
      chat:
        masons: "En el círculo secreto"
        cult: "En el chat de la secta"
        lovers: "Entre los enamorados"
