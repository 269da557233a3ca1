# German Werewolf, model-written.
de-werwolf:
  lang:
    description: "Werwolf, auf Deutsch (von einem KI-Modell geschrieben)"
    extends: de
    preset: werewolf

  team:
    town: { name: Dorf, wins: Das Dorf gewinnt }
    mafia: { name: Wölfe, wins: Die Wölfe gewinnen }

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
      name: Fährtenleser
      about: Folge jede Nacht der Spur eines Nachbarn, lebend oder tot, und erfahre, ob er mit den Wölfen zieht.
    journalist:
      name: Nachtwächter
      about: Beobachte jede Nacht ein Haus und erfahre, ob sein Bewohner mit auf die Jagd ging.
    sheriff:
      about: Veröffentliche anonym die Rollen aller, die in deiner Amtszeit starben. Stirbst du, folgt dir ein Dorfbewohner nach.
    deputy:
      about: Erfahre heimlich die Rollen aller, die in deiner Amtszeit starben. Stirbst du, folgt dir ein Dorfbewohner nach.
    vigilante:
      about: Einmal im Spiel darfst du tagsüber vor aller Augen deine Silberkugel abfeuern. Tötet sie, wird es Nacht. Ein Drittel des Dorfs ist insgeheim immun.
    avenger:
      about: Töte in der Nacht einen Nachbarn deiner Wahl, außer ein Heiler schützt ihn.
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
      about: Von den Toten erweckt, um den Wölfen zu dienen. Du jagst mit, stimmst aber am Tag nicht ab, und das Dorf erfährt erst später von dir.

  ability:
    vote:
      question: Wen soll das Dorf hängen?
      abstaining: Du stimmst dafür, niemanden zu hängen
    kill:
      question: Wen frisst das Rudel heute Nacht?
      pending: Du jagst heute Nacht %{targets}
      abstaining: Du stimmst dafür, hungrig zu bleiben
    reveal:
      question: Dem Dorf sagen, wer die Toten waren?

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
      role: "Das Dorf hängt %{victim} und findet im Haus die Wahrheit: %{role}."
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
      field:
        mafia: Zieht mit den Wölfen
      text: Die Spur von %{target} zeigt von Anfang bis Ende Stiefel. Kein Wolf.
      mafia: Die Spur von %{target} beginnt mit Stiefeln und endet mit Pfoten. Ein Wolf!
    observation:
      field:
        mafia: Ging mit auf die Jagd
      text: "%{target} hat die ganze Nacht geschnarcht."
      mafia: "%{target} schlich im Dunkeln hinaus und ging mit auf die Jagd."
    vision:
      text:
        - "Das Wasser in deiner Schale wird still und zeigt %{target}: %{role}."
        - "Du träumst von %{target} und weißt beim Erwachen Bescheid: %{role}."
    shot:
      text: "%{shooter} streckt %{target} mit einer Silberkugel nieder. Als der Rauch verfliegt, sehen es alle: %{role}."
      no_role: "%{shooter} schießt auf %{target}, doch die Kugel bleibt in der Kirchentür stecken."
    rescue:
      text: Die Wölfe kamen, doch %{seat} erwacht verbunden und nach Kräutern duftend. Eine Hexe war rechtzeitig da.
    departure:
      text: "%{seat} nimmt den Waldweg und wird nie wieder gesehen."
    victory:
      team_town: Der letzte Wolf ist tot, und das Dorf schläft bei offenen Läden.
      team_mafia: Zu wenige sind übrig, um die Fackeln zu halten. Das Dorf gehört den Wölfen.

  notice:
    day_opens: Tag %{day} bricht an. Zählt eure Nachbarn.
    night_opens: Nacht %{night} bricht herein. Verriegelt die Türen.
  refusal:
    teammate: "%{target} gehört zum Rudel."
    city_sleeps: Das Dorf schläft bis zum Morgen.
  fault:
    no_mafia: Es gibt keine Wölfe, also würde das Dorf sofort gewinnen.
    too_many_mafia: "%{mafia} Wölfe gegen %{town} andere würden sofort gewinnen. Die Wölfe müssen in der Unterzahl sein."
  hint:
    team_size:
      one: In diesem Dorf wurde ein Wolf verteilt.
      other: In diesem Dorf wurden %{count} Wölfe verteilt.
