# German, model-written from default/roles.yml.
de:
  role:
    citizen:
      name: "Bürger"
      about: "Du hast eine Stimme und deinen Verstand. Finde die %{@mafiosi}, bevor sie in der Überzahl sind."
    doctor:
      name: "Arzt"
      about: "Schütze jede Nacht jemand anderen vor einem Angriff. Du erfährst, ob du die Person gerettet hast."
    detective:
      name: "Detektiv"
      about: "Erfahre jede Nacht, ob ein %{@resident}, lebend oder tot, %{@to_the_mafia} gehört."
    journalist:
      name: "Journalist"
      about: "Beobachte jede Nacht einen %{@resident_acc} und erfahre, ob er für einen Mord gestimmt hat."
    teller:
      name: "Stimmenzähler"
      about: "Erfahre am Abend, wie viele Stimmen jeder %{@resident} bekam, aber nicht, von wem."
    sheriff:
      name: "Sheriff"
      about: "Veröffentliche anonym die Rollen aller, die in deiner Amtszeit starben. Stirbst du, folgt dir ein %{@role.citizen.name} nach."
    deputy:
      name: "Hilfssheriff"
      about: "Erfahre heimlich die Rollen aller, die in deiner Amtszeit starben. Stirbst du, folgt dir ein %{@role.citizen.name} nach."
    elder:
      name: "Ältester"
      about: "Gib jeden Tag je eine Stimme gegen beliebig viele %{@residents} ab."
    seer:
      name: "Seherin"
      about: "Erfahre jede Nacht die genaue Rolle eines lebenden %{@resident_gen}, sofern du den Morgen erlebst."
    vigilante:
      name: "Schütze"
      about: "Einmal im Spiel darfst du tagsüber vor aller Augen auf jemanden schießen. Stirbt die Person, wird es Nacht. Ein Drittel %{@the_city_gen} ist insgeheim immun."
    witch:
      name: "Hexe"
      about: "Am Ende jeder Nacht erfährst du, wen %{@the_mafia} töten will. Einmal darfst du das Opfer retten, aber nie dich selbst."
    avenger:
      name: "Rächer"
      about: "Töte in der Nacht einen %{@resident_acc} deiner Wahl, außer ein %{@role.doctor.name} schützt ihn."
    blocker:
      name: "Blockierer"
      about: "Halte jede Nacht jemand anderen auf, sodass dessen nächtliche Aktion scheitert, selbst ein Mord."
    tracker:
      name: "Verfolger"
      about: "Folge jede Nacht einem %{@resident_acc} und erfahre, bei wem er seine Fähigkeit eingesetzt hat."
    mafia:
      name: "Mafioso"
      about: "Du kennst %{@your_team}. Einigt euch jede Nacht, wen ihr tötet. Gib dich am Tag als %{@role.citizen.name} aus."
    fugitive:
      name: "Flüchtiger"
      about: "Du kennst %{@your_team} und stimmst über den Mord ab, hast aber am Tag nichts zu sagen: Deine Stimme wird nie gezählt."
    forger:
      name: "Fälscher"
      about: "Du kennst %{@your_team} und stimmst über den Mord ab. Am Tag gibst du je eine Stimme gegen beliebig viele %{@residents} ab."
    terrorist:
      name: "Terrorist"
      about: "Du kennst %{@your_team} und stimmst über den Mord ab. Deine Bombe tötet dich, ihr Ziel und Umstehende, außer deine Teamliste ist gefälscht."
    necromancer:
      name: "Nekromant"
      about: "Du kennst %{@your_team} und stimmst über den Mord ab. Du kannst einen Toten als %{@role.zombie.name} erwecken, außer deine Teamliste ist gefälscht."
    zombie:
      name: "Zombie"
      about: "Von den Toten erweckt, um %{@the_mafia_dat} zu dienen. Du stimmst über den Mord ab, doch am Tag wird deine Stimme nie gezählt. %{@The_city} erfährt erst später von dir."
    serial_killer:
      name: "Serienmörder"
      about: "Du spielst für dich allein und wirkst bei Ermittlungen unschuldig. Erstich jede Nacht jemanden. Du gewinnst, wenn niemand sonst mehr lebt oder nur eine Person, die nicht töten kann."
