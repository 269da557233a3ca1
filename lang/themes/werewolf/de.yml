# German Werewolf, model-written.
de-werwolf:
  lang:
    description: "Werwolf: ein Dorf, ein Vollmond und Nachbarn mit zu vielen Zähnen (von einem KI-Modell geschrieben)"
    extends: de
    translates: werewolf
    preset: werewolf

  scene:
    skyline: village

  term:
    the_mafia: das Rudel
    the_mafia_dat: dem Rudel
    the_mafia_gen: des Rudels
    to_the_mafia: zum Rudel
    mafioso: Wolf
    mafiosi: Wölfe
    your_team: dein Rudel
    the_town: das Dorf
    the_town_dat: dem Dorf
    the_town_gen: des Dorfs
    to_the_town: zum Dorf
    the_city: das Dorf
    the_city_dat: dem Dorf
    the_city_gen: des Dorfs
    in_this_city: in diesem Dorf
    resident: Dörfler
    resident_acc: Dörfler
    resident_gen: Dörflers
    residents: Dörfler
    lynch: hängen
    lynched: gehängt

  team:
    town: { name: Dorf }
    mafia: { name: Wölfe, wins: Die Wölfe gewinnen }
    serial_killer: { name: Schlachter }
    arsonist: { name: Feuerteufel }
    jester: { name: Gerber }
    piper: { name: Rattenfänger }

  role:
    citizen:
      name: Dorfbewohner
      about: Du hast eine Stimme und deinen Verstand. Finde die Wölfe, bevor sie sich durchs ganze Dorf fressen.
      notice:
        - Du prüfst deine Zähne im Brunnen. Immer noch stumpf.
        - Der Mond lässt dich völlig kalt.
    doctor:
      name: Heiler
    detective:
      name: Förster
      about: Prüfe jede Nacht die Spur eines Dörflers, lebend oder tot, und erfahre, ob er mit den Wölfen zu ziehen scheint.
    journalist:
      name: Nachtwächter
      about: Beobachte jede Nacht ein Haus und erfahre, ob sein Bewohner mit auf die Jagd ging.
    vigilante:
      about: Einmal im Spiel darfst du tagsüber vor aller Augen deine Silberkugel abfeuern. Tötet sie, wird es Nacht. Ein Drittel des Dorfs ist insgeheim immun.
    witch:
      about: Am Ende jeder Nacht erfährst du, wen die Wölfe fressen wollen. Einmal darfst du das Opfer retten, aber nie dich selbst.
    blocker:
      name: Wirt
      about: Schenke jede Nacht einem Dörfler bis zum Morgen ein, sodass seine nächtliche Aktion scheitert.
    tracker:
      name: Fährtenleser
      about: Folge jede Nacht einem Dörfler und erfahre, zu wessen Haus er ging.
    mafia:
      name: Wolf
      about: Du kennst dein Rudel. Einigt euch jede Nacht, wen ihr fresst. Sei am Tag ein guter Nachbar.
      notice:
        one: Du jagst allein, und du hast Hunger.
        other: Du ziehst mit %{teammates}.
    fugitive:
      name: Streuner
    forger:
      name: Leitwolf
    terrorist:
      name: Pulverwolf
    zombie:
      about: Von den Toten erweckt, um den Wölfen zu dienen. Du jagst mit, doch am Tag wird deine Stimme nie gezählt. Das Dorf erfährt erst später von dir.
    serial_killer:
      name: Schlachter
      about: Du bist kein Wolf und arbeitest allein. Erstich jede Nacht einen Dörfler. Du gewinnst, wenn niemand sonst mehr lebt oder nur eine Person, die nicht töten kann.
    jailer: { name: Büttel }
    bodyguard: { name: Ritter }
    watcher: { name: Türmer }
    matchmaker: { name: Amor }
    miller: { name: Wolfsblut }
    armoured: { name: Schmied }
    veteran: { name: Alter Haudegen }
    swapper: { name: Gaukler }
    apprentice: { name: Seherlehrling }
    dupe: { name: Dorftrottel }
    comparer: { name: Rutengänger }
    lodger: { name: Rotkäppchen }
    traveller: { name: Hausierer }
    ward: { name: Wildes Kind }
    notable: { name: Pfarrer }
    neighbour: { name: Bärenführer }
    boss: { name: Wolf im Schafspelz }
    informant: { name: Seherwolf }
    saboteur: { name: Albtraumwolf }
    framer: { name: Listiger Wolf }
    cleaner: { name: Gieriger Wolf }
    silencer: { name: Schreckenswolf }
    strongman: { name: Großer böser Wolf }
    ninja: { name: Schattenwolf }
    traitor: { name: Günstling }
    cub: { name: Wolfsjunges }
    recruiter: { name: Urwolf }
    poisoner: { name: Tollwütiger Wolf }
    arsonist: { name: Feuerteufel }
    jester: { name: Gerber }
    executioner: { name: Henker }
    survivor: { name: Einsiedler }
    heir: { name: Grabräuber }
    piper: { name: Rattenfänger }
    puppeteer: { name: Hexenmeister }

  ability:
    kill:
      question: Wen frisst das Rudel heute Nacht?
      pending: Du jagst heute Nacht %{targets}
      abstaining: Du stimmst dafür, hungrig zu bleiben
    block:
      question: Wen hältst du heute Nacht im Wirtshaus fest?

  result:
    lynch:
      text: Das Dorf hat gesprochen, und %{victim} wird zur alten Eiche geführt.
      no_victim:
        - Der Strick bleibt aufgerollt. Heute wird niemand gehängt.
        - Das Dorf streitet, bis es dunkel ist, und hängt niemanden.
      team_mafia:
        - Das Dorf hängt %{victim}, und was man vom Ast schneidet, hat Fell. Ein Wolf!
        - "%{victim} geht knurrend zur alten Eiche und stirbt mit gefletschten Fängen. Ein Wolf!"
      team_town:
        - Das Dorf hängt %{victim} und wartet auf ein Fell, das nie wächst. Kein Wolf.
        - Man begräbt %{victim}, ohne einander anzusehen. Kein Wolf.
      team_loner: Das Dorf hängt %{victim}, und niemand trauert. Kein Wolf, sondern ein Einzelgänger.
      role: "Das Dorf hängt %{victim} und findet im Haus die Wahrheit: %{role}."
      team_cult: "%{victim} geht singend zur alten Eiche. Kein Wolf, sondern ein Mitglied des Kults."
    night:
      text:
        one:
          - Die Tür von %{victims} hängt an einer Angel. Zu begraben ist nicht mehr viel.
          - Aus einem Schornstein steigt heute kein Rauch. %{victims} ist tot.
        other: Bei Sonnenaufgang schlägt die Glocke %{count}-mal. %{victims} sind tot.
      no_victims:
        - Der Hahn kräht, und alle Türen gehen auf. In der Nacht ist niemand gestorben.
        - Am Brunnen sind Pfotenspuren, aber in der Nacht ist niemand gestorben.
    investigation:
      text: Die Spur von %{target} zeigt von Anfang bis Ende Stiefel. Kein Wolf.
      mafia: Die Spur von %{target} beginnt mit Stiefeln und endet mit Pfoten. Ein Wolf!
    observation:
      field:
        mafia: Ging mit auf die Jagd
      text: "%{target} hatte mit der Jagd nichts zu tun."
      mafia: "%{target} heulte mit dem Rudel und bestimmte die Jagd mit."
    tracking:
      text: Die Fährte von %{target} führt zur Tür von %{visited}.
      no_visited: Der Tau vor dem Tor ist unberührt. %{target} ist nirgendwohin gegangen.
    no_result:
      text: Nebel verschluckt den Weg. Etwas kam dir in die Quere, und du hast kein Ergebnis bekommen.
    vision:
      text:
        - "Das Wasser in deiner Schale wird still und zeigt %{target}: %{role}."
        - "Du träumst von %{target} und weißt beim Erwachen Bescheid: %{role}."
    shot:
      text: "%{shooter} streckt %{target} mit einer Silberkugel nieder. Als der Rauch verfliegt, sehen es alle: %{role}."
      no_role: "%{shooter} schießt auf %{target}, doch die Kugel bleibt in der Kirchentür stecken."
    rescue:
      text: Die Wölfe kamen, doch %{seat} erwacht verbunden und nach Kräutern duftend. Ein Trank kam gerade rechtzeitig.
    departure:
      text: "%{seat} nimmt den Waldweg und wird nie wieder gesehen."
    victory:
      team_town: Die Mörder sind besiegt, und das Dorf schläft bei offenen Läden.
      team_mafia: Zu wenige sind übrig, um die Fackeln zu halten. Das Dorf gehört den Wölfen.
      team_serial_killer: Nur ein Schornstein raucht noch, und es ist der des Schlachters.
      team_draw: Wer noch übrig ist, verriegelt für immer seine Tür. Das Spiel endet unentschieden.

  notice:
    day_opens: Tag %{day} bricht an. Zählt eure Nachbarn.
    night_opens: Nacht %{night} bricht herein. Verriegelt die Türen.
  refusal:
    teammate: "%{target} gehört zum Rudel."
