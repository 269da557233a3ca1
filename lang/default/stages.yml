# What the server says of runoffs, trials and the time to aim.
default:
  problem:
    no_verdict: "Nobody is being judged now. This works once the accused has made their defence."
  notice:
    aim_opens: "The dying have %{seconds} seconds to aim."
    verdict_opens: "The defence is over. Guilty or not guilty?"
    voted_guilty: "%{voter} finds %{target} guilty."
    voted_not_guilty: "%{voter} finds %{target} not guilty."
    you_convict: "You find %{target} guilty."
    you_acquit: "You find %{target} not guilty."
    ballot_guilty: "Guilty (%{count}): %{voters}"
    ballot_not_guilty: "Not guilty (%{count}): %{voters}"
    ballot_nobody: "For nobody (%{count}): %{voters}"
  ui:
    command:
      help:
        guilty: "%{command}: in a verdict, find the accused guilty"
        innocent: "%{command}: in a verdict, find the accused not guilty"
    home:
      aim: "The dying aim · %{time}"
    admin:
      cities:
        force_stage: "End this part of the day"
    tidings:
      stage:
        title:
          runoff: "%{city}: a runoff on day %{number}"
          defence: "%{city}: a trial on day %{number}"
          verdict: "%{city}: the verdict of day %{number}"
        text: "Earlier votes no longer count. This part of the day lasts until %{time}."
        moved: "This part of day %{number} now lasts until %{time}."
        last_hour: "This part of day %{number} lasts until %{time}."
  command:
    guilty: guilty
    innocent: [innocent, not guilty]
