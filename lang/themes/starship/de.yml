# German Starship, model-written.
de-starship:
  lang:
    description: "Raumschiff: eine lange Reise, und etwas an Bord sieht nur aus wie Crew (von einem KI-Modell geschrieben)"
    extends: de
    translates: starship

  command:
    vote: [verstoßen, schleuse, stimme, wähle]
    see: [scannen, sehen]
    shoot: [feuern, schießen]
    save: [wiederbeleben, retten]
    kill: [absorbieren, töten]
    protect: [abschirmen, schützen]
    investigate: [testen, ermitteln]
    block: [einsperren, blockieren]
    track: [orten, verfolgen]
    resign: [von bord, aufgeben]
    start: [abheben, start, los]
    join: [an bord, mitspielen]

  scene:
    skyline: ship

  term:
    the_mafia: die Brut
    the_mafia_dat: der Brut
    the_mafia_gen: der Brut
    to_the_mafia: zur Brut
    mafioso: Mimic
    mafiosi: Mimics
    your_team: deine Brut
    the_town: die Crew
    the_town_dat: der Crew
    the_town_gen: der Crew
    to_the_town: zur Crew
    the_city: das Schiff
    the_city_dat: dem Schiff
    the_city_gen: des Schiffs
    in_this_city: auf diesem Schiff
    resident: Kamerad
    resident_acc: Kameraden
    resident_gen: Kameraden
    residents: Kameraden
    lynch: verstoßen
    lynched: verstoßen

  team:
    town: { name: Crew }
    mafia: { name: Mimics, wins: Die Mimics gewinnen }
    serial_killer: { name: Killerroboter }
    arsonist: { name: Pyromane }
    jester: { name: Sternsüchtiger }
    piper: { name: Hypnotiseur }

  role:
    citizen:
      name: Raumfahrer
      about: Du hast eine Stimme und deinen Verstand. Finde die Mimics, bevor nur noch sie an Bord sind.
    doctor:
      name: Ingenieur
      about: Schirme jede Nacht die Kabine von jemand anderem ab. Du erfährst, ob der Schild getroffen wurde.
    detective:
      name: Biologe
      about: Teste jede Nacht den Abstrich eines Kameraden, lebend oder tot, und erfahre, ob er ein Mimic zu sein scheint.
    journalist:
      name: Kameramann
      about: Beobachte jede Nacht eine Kabine und erfahre, ob ihr Bewohner für einen Mord gestimmt hat.
    teller: { name: Zahlmeister }
    sheriff:
      name: Kapitän
      about: Gib anonym die Rollen aller durch, die unter deinem Kommando starben. Stirbst du, folgt dir ein Raumfahrer nach.
    deputy: { name: Erster Offizier }
    elder: { name: Admiral }
    seer:
      name: Sensortechnikerin
      about: Scanne jede Nacht einen lebenden Kameraden und erfahre seine genaue Rolle, sofern du das Ergebnis noch erlebst.
    vigilante:
      name: Soldat
      about: Einmal im Spiel darfst du tagsüber vor aller Augen auf jemanden feuern. Stirbt die Person, wird es Nacht. Ein Drittel des Schiffs ist insgeheim gepanzert.
    witch:
      name: Sanitäterin
      about: Am Ende jeder Nacht zeigen dir die Monitore, wen die Mimics geholt haben. Einmal darfst du das Opfer zurückholen, aber nie dich selbst.
    blocker:
      name: Sicherheitschef
      about: Sperre jede Nacht jemand anderen in seine Kabine, sodass dessen nächtliche Aktion scheitert, selbst ein Mord.
    tracker:
      name: Navigator
      about: Orte jede Nacht den Ausweis eines Kameraden und erfahre, wessen Kabine er besucht hat.
    mafia:
      name: Mimic
      about: Du kennst deine Brut. Einigt euch jede Nacht, wen ihr absorbiert. Denk am Tag daran, zu blinzeln.
      notice:
        one: Niemand sonst an Bord ist von deiner Art.
        other: Unter ihrer Haut erkennst du %{teammates}.
    fugitive: { name: Blinder Passagier }
    forger: { name: Schwarmgeist }
    terrorist: { name: Saboteur }
    necromancer: { name: Brutmeister }
    zombie:
      name: Wirtskörper
      about: Aufgetaut, um den Mimics zu dienen. Du stimmst über den Mord ab, doch am Tag wird deine Stimme nie gezählt. Das Schiff erfährt erst später von dir.
    serial_killer:
      name: Killerroboter
      about: Du bist kein Mimic und dienst niemandem. Erstich jede Nacht einen Kameraden. Du gewinnst, wenn niemand sonst mehr lebt oder nur eine Person, die nicht töten kann.
    jailer: { name: Arrestoffizier }
    bodyguard: { name: Rothemd }
    watcher: { name: Wachposten }
    mason: { name: Kojenkumpel }
    hunter: { name: Kanonier }
    matchmaker: { name: Bordpsychologe }
    miller: { name: Hybrid }
    mayor: { name: Kommodore }
    prince: { name: Botschafter }
    armoured: { name: Cyborg }
    veteran: { name: Raumveteran }
    swapper: { name: Transporterchef }
    medium: { name: Telepath }
    apprentice: { name: Kadett }
    dupe: { name: Kurpfuscher }
    comparer: { name: Genetiker }
    lodger: { name: Kojenhüpfer }
    traveller: { name: Shuttlepilot }
    cursed: { name: Infizierter }
    ward: { name: Klon }
    herbalist: { name: Chemikerin }
    notable: { name: Smutje }
    neighbour: { name: Bordkatze }
    boss: { name: Perfekte Kopie }
    informant: { name: Gedankenleser }
    saboteur: { name: Störsender }
    framer: { name: Verseucher }
    cleaner: { name: Verschlinger }
    silencer: { name: Stimmendieb }
    strongman: { name: Koloss }
    ninja: { name: Schachtkriecher }
    traitor: { name: Konzernagent }
    cub: { name: Schlüpfling }
    recruiter: { name: Assimilator }
    poisoner: { name: Sporenträger }
    arsonist: { name: Pyromane }
    jester: { name: Sternsüchtiger }
    executioner: { name: Ankläger }
    survivor: { name: Schiffbrüchiger }
    heir: { name: Plünderer }
    piper: { name: Hypnotiseur }
    puppeteer: { name: Hacker }
    cult_leader: { name: Sternenprophet }
    cultist: { name: Jünger }

  ability:
    vote:
      name: Verstoßen
      question: Wer muss durch die Luftschleuse?
      pending: Du stimmst dafür, %{targets} am Abend zu verstoßen
      abstaining: Du stimmst dafür, die Schleuse geschlossen zu lassen
    kill:
      name: Absorbieren
      question: Wen absorbiert die Brut heute Nacht?
      pending: Du stimmst dafür, %{targets} zu absorbieren
    protect: { name: Abschirmen, question: "Wessen Kabine schirmst du heute Nacht ab?", pending: "Du schirmst heute Nacht %{targets} ab" }
    investigate: { name: Testen, question: "Wessen Abstrich testest du heute Nacht?", pending: "Du testest heute Nacht %{targets}" }
    block: { name: Einsperren, question: "Wen sperrst du heute Nacht ein?", pending: "Du sperrst heute Nacht %{targets} ein" }
    track: { name: Orten, question: "Wessen Ausweis ortest du heute Nacht?", pending: "Du ortest heute Nacht %{targets}" }
    see: { name: Scannen, question: "Wen scannst du heute Nacht?", pending: "Du scannst heute Nacht %{targets}" }
    shoot:
      name: Feuern
      confirm: Jetzt vor aller Augen auf %{targets} feuern? Du hast eine Ladung, und sie lässt sich nicht zurückholen.
    save: { name: Wiederbeleben, button: "%{target} wiederbeleben" }

  result:
    lynch:
      name: Ausschleusung
      text: Die Schleuse öffnet sich, und %{victim} treibt am Fenster vorbei.
      no_victim: Die Schleuse bleibt geschlossen.
      team_mafia:
        - Die Schleuse öffnet sich. Draußen im Dunkeln entfaltet %{victim} viel zu viele Glieder. Ein Mimic!
        - "%{victim} wird ausgeschleust und klopft noch eine Stunde lang ans Fenster. Ein Mimic!"
      team_town:
        - Die Schleuse öffnet sich, und %{victim} behält die Gestalt. Kein Mimic.
        - "%{victim} wird ausgeschleust. Zu spät melden die Sensoren einen Menschen. Kein Mimic."
      team_loner: "%{victim} wird ausgeschleust und treibt reglos davon. Weder Crew noch Mimic, sondern ein Einzelgänger."
      role: "%{victim} wird ausgeschleust. In der entsiegelten Akte steht: %{role}."
      team_cult: "%{victim} wird ausgeschleust und besingt dabei die Sterne. Kein Mimic, sondern ein Mitglied des Kults."
    night:
      text:
        one:
          - Das Licht geht an und fällt auf eine leere Uniform. %{victims} ist tot.
          - In der Nacht ist ein Lebenszeichen erloschen. %{victims} ist tot.
        other: In der Nacht sind %{count} Lebenszeichen erloschen. %{victims} sind tot.
      no_victims:
        - Beim Appell melden sich alle. In der Nacht ist niemand gestorben.
        - Etwas hat sich in den Schächten bewegt, aber in der Nacht ist niemand gestorben.
    investigation:
      text: Der Abstrich von %{target} liegt still. Kein Mimic.
      mafia: Der Abstrich von %{target} kriecht aus der Schale. Ein Mimic!
    vision: { name: Scan, text: "Dein Scan von %{target} ergibt: %{role}." }
    tracking:
      name: Ortung
      text: Der Ausweis von %{target} hat die Kabine von %{visited} geöffnet.
      no_visited: Der Ausweis lag die ganze Nacht still. %{target} ist nirgendwohin gegangen.
    no_result:
      text: Dein Schirm zeigt nur Rauschen. Etwas kam dir in die Quere, und du hast kein Ergebnis bekommen.
    identities: { name: Durchsage des Kapitäns, text: "Eine anonyme Durchsage nennt die Toten: %{roles}." }
    report: { name: Bericht des Ersten Offiziers }
    revival:
      text: In der Leichenkammer steht ein Fach offen. Jemand ist auferstanden.
    zombie: { text: "%{seat} geht wieder durch die Gänge, als Wirtskörper." }
    shot:
      text: "%{shooter} streckt %{target} quer durch die Messe nieder. In der entsiegelten Akte steht: %{role}."
      no_role: "%{shooter} feuert auf %{target}, doch der Strahl prallt an einem verborgenen Panzer ab."
    rescue:
      text: Das Herz von %{seat} stand in der Nacht still, und jemand brachte es wieder zum Schlagen.
    departure:
      text: "%{seat} hat eine Rettungskapsel genommen und kommt nicht zurück."
    victory:
      team_town: Die Mörder an Bord sind besiegt, und das Schiff fliegt weiter.
      team_mafia: Das Schiff legt pünktlich an, und alle an Bord lächeln. Die Mimics gewinnen.
      team_serial_killer: Das Schiff fliegt weiter, sehr ordentlich und sehr still. Der Killerroboter gewinnt.
      team_draw: Wer noch übrig ist, schließt sich in einem Winkel des Schiffs ein. Das Spiel endet unentschieden.

  notice:
    joined: "%{name} ist an Bord gekommen."
    day_opens: Tag %{day}. Licht an, alle in die Messe.
    day_mourns: Tag %{day}. Licht an, und keine Antwort von %{killed}.
    night_opens: Nacht %{night}. Licht aus, verriegelt eure Kabinen.
    voted: "%{voter} stimmt dafür, %{target} zu verstoßen."
  refusal:
    teammate: "%{target} gehört zu deiner Brut."
    city_sleeps: Das Schiff schläft, bis das Licht angeht.
