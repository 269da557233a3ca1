# German, model-written from default/stages.yml.
de:
  problem:
    no_verdict: "Gerade wird über niemanden geurteilt. Das geht erst nach der Verteidigung."
  notice:
    aim_opens: "Wer stirbt, hat %{seconds} Sekunden zum Zielen."
    verdict_opens: "Die Verteidigung ist vorbei. Schuldig oder nicht schuldig?"
    voted_guilty: "%{voter} spricht %{target} schuldig."
    voted_not_guilty: "%{voter} spricht %{target} frei."
    you_convict: "Du sprichst %{target} schuldig."
    you_acquit: "Du sprichst %{target} frei."
    ballot_guilty: "Schuldig (%{count}): %{voters}"
    ballot_not_guilty: "Nicht schuldig (%{count}): %{voters}"
    ballot_nobody: "Für niemanden (%{count}): %{voters}"
  ui:
    command:
      help:
        guilty: "%{command}: beim Urteil für schuldig stimmen"
        innocent: "%{command}: beim Urteil für nicht schuldig stimmen"
    home:
      aim: "Die Sterbenden zielen · %{time}"
    admin:
      cities:
        force_stage: "Diesen Teil des Tages beenden"
    tidings:
      stage:
        title:
          runoff: "%{city}: Stichwahl an Tag %{number}"
          defence: "%{city}: Prozess an Tag %{number}"
          verdict: "%{city}: das Urteil von Tag %{number}"
        text: "Frühere Stimmen zählen nicht mehr. Dieser Teil des Tages dauert bis %{time}."
        moved: "Dieser Teil von Tag %{number} dauert jetzt bis %{time}."
        last_hour: "Dieser Teil von Tag %{number} dauert bis %{time}."
  command:
    guilty: [schuldig, guilty]
    innocent: [unschuldig, nicht schuldig, innocent]
