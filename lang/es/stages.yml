# Spanish, model-written from default/stages.yml.
es:
  problem:
    no_verdict: "Ahora no se juzga a nadie. Esto funciona cuando termina la defensa."
  notice:
    aim_opens: "Quien muere tiene %{seconds} segundos para apuntar."
    verdict_opens: "La defensa ha terminado. ¿Culpable o inocente?"
    voted_guilty: "%{voter} declara culpable a %{target}."
    voted_not_guilty: "%{voter} declara inocente a %{target}."
    you_convict: "Declaras culpable a %{target}."
    you_acquit: "Declaras inocente a %{target}."
    ballot_guilty: "Culpable (%{count}): %{voters}"
    ballot_not_guilty: "Inocente (%{count}): %{voters}"
    ballot_nobody: "Por nadie (%{count}): %{voters}"
  ui:
    command:
      help:
        guilty: "%{command}: en un veredicto, votar culpable"
        innocent: "%{command}: en un veredicto, votar inocente"
    home:
      aim: "Los moribundos apuntan · %{time}"
    admin:
      cities:
        force_stage: "Terminar esta parte del día"
    tidings:
      stage:
        title:
          runoff: "%{city}: segunda vuelta el día %{number}"
          defence: "%{city}: juicio el día %{number}"
          verdict: "%{city}: el veredicto del día %{number}"
        text: "Los votos anteriores ya no cuentan. Esta parte del día dura hasta: %{time}."
        moved: "Esta parte del día %{number} dura ahora hasta: %{time}."
        last_hour: "Esta parte del día %{number} dura hasta: %{time}."
  command:
    guilty: [culpable, guilty]
    innocent: [inocente, innocent]
