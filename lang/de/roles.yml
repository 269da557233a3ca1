# German, model-written from default/roles.yml.
de:
  role:
    citizen:
      name: "Bürger"
      about: "Du hast eine Stimme und deinen Verstand. Finde die %{@mafiosi}, bevor sie in der Überzahl sind."
      notice:
        - "Du zahlst deine Steuern und hältst dich raus. Es wird nichts nützen."
        - "Du hast nichts zu verbergen. Das sagen sie alle."
        - "Dein Alibi stimmt. Es klingt nur furchtbar."
    doctor:
      name: "Arzt"
      about: "Schütze jede Nacht jemand anderen vor einem Angriff. Du erfährst, ob du die Person gerettet hast."
    detective:
      name: "Detektiv"
      about: "Erfahre jede Nacht, ob ein %{@resident}, lebend oder tot, %{@to_the_mafia} zu gehören scheint."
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
      about: "Töte in der Nacht einen %{@resident_acc} deiner Wahl, sofern er nicht geschützt ist."
    blocker:
      name: "Blockierer"
      about: "Halte jede Nacht jemand anderen auf, sodass dessen nächtliche Aktion scheitert, selbst ein Mord."
    tracker:
      name: "Verfolger"
      about: "Folge jede Nacht einem %{@resident_acc} und erfahre, bei wem er seine Fähigkeit eingesetzt hat."
    mafia:
      name: "Mafioso"
      about: "Du kennst %{@your_team}. Einigt euch jede Nacht, wen ihr tötet. Gib dich am Tag als %{@role.citizen.name} aus."
      notice:
        one: "Dein Anzug ist sauber. Deine Hände weniger."
        other: "Du machst Geschäfte mit %{teammates}."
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
    jailer:
      name: "Wärter"
      about: "Sperre jede Nacht jemand anderen ein. Die Person ist vor Angriffen sicher, doch ihre nächtliche Aktion scheitert."
    bodyguard:
      name: "Leibwächter"
      about: "Bewache jede Nacht jemand anderen. Wird die Person angegriffen, trifft ein Angriff dich an ihrer Stelle."
    watcher:
      name: "Späher"
      about: "Halte jede Nacht bei jemand anderem Ausschau und erfahre, wer zu Besuch kam."
    mason:
      name: "Freimaurer"
      about: "Du gehörst zu einem Geheimbund auf der Seite %{@the_town_gen}. Ihr kennt einander und habt einen eigenen Chat."
    hunter:
      name: "Jäger"
      about: "Ziele, wann du willst. Stirbst du, stirbt auch, auf wen du zuletzt gezielt hast, und nichts schützt davor."
    matchmaker:
      name: "Kuppler"
      about: "Mach in der ersten Nacht zwei andere zum Liebespaar. Sie teilen einen Chat und sterben gemeinsam. Stehen sie auf verschiedenen Seiten, gewinnen sie als die letzten beiden."
    miller:
      name: "Müller"
      about: "Du bist unschuldig, doch jede Ermittlung zählt dich %{@to_the_mafia}. Viel Glück beim Erklären."
    mayor:
      name: "Bürgermeister"
      about: "Einmal darfst du dich tagsüber %{@the_city_dat} zu erkennen geben. Von da an zählt deine Stimme doppelt."
    prince:
      name: "Prinz"
      about: "Will %{@the_city} dich zum ersten Mal %{@lynch}, wird deine Rolle gezeigt, und du bleibst am Leben."
    armoured:
      name: "Gepanzerter"
      about: "Du überlebst einen nächtlichen Angriff. Du erfährst nicht, wann dein Panzer verbraucht ist."
    veteran:
      name: "Veteran"
      about: "Verbringe eine Nacht auf der Lauer: Du bist geschützt und greifst jeden Besucher an, ob Freund oder Feind."
    swapper:
      name: "Vertauscher"
      about: "Vertausche jede Nacht zwei andere. Was der einen Person gilt, trifft die andere."
    medium:
      name: "Medium"
      about: "Nachts sprichst du mit den Toten. Bring am Tag die Lebenden dazu, dir zu glauben."
    apprentice:
      name: "Lehrling"
      about: "Noch hast du keine Fähigkeit. Stirbt eine %{@role.seer.name} oder ein %{@role.detective.name}, übernimmst du die Rolle."
    dupe:
      name: "Stümper"
      about: "In deinem Umschlag steht %{@role.detective.name}, und du glaubst es. Doch alle deine Antworten sind erfunden."
    comparer:
      name: "Gutachter"
      about: "Wähle jede Nacht zwei andere und erfahre, ob sie auf derselben Seite zu stehen scheinen."
    lodger:
      name: "Untermieter"
      about: "Übernachte bei jemand anderem, und Angriffe auf dich finden ein leeres Bett. Doch du stirbst, wenn die Person getötet wird oder %{@to_the_mafia} gehört."
    traveller:
      name: "Reisender"
      about: "Verreise für eine Nacht, und nichts, was dir gilt, erreicht dich. Zwei Nächte in Folge geht das nicht."
    cursed:
      name: "Verfluchter"
      about: "Noch gehörst du %{@to_the_town}. Will %{@the_mafia} dich töten, stirbst du nicht, sondern läufst über."
    ward:
      name: "Mündel"
      about: "Wähle in der ersten Nacht ein Vorbild. Solange es lebt, gehörst du %{@to_the_town}. Stirbt es, läufst du %{@to_the_mafia} über."
    herbalist:
      name: "Kräuterfrau"
      about: "Du hast zwei Tränke, jeden für eine Nacht. Einer rettet das Opfer %{@the_mafia_gen}, aber nie dich. Der andere tötet."
    notable:
      name: "Ehrenbürger"
      about: "Zu Beginn erfährt %{@the_city} deine Rolle. Alle können dir trauen, und die Mörder wissen das."
    neighbour:
      name: "Nachbar"
      about: "Erfahre jeden Morgen, ob einer der beiden Lebenden neben dir %{@to_the_mafia} zu gehören scheint."
    boss:
      name: "Pate"
      about: "Du kennst %{@your_team} und stimmst über den Mord ab. Bei Ermittlungen scheinst du %{@to_the_town} zu gehören."
    informant:
      name: "Spitzel"
      about: "Du kennst %{@your_team} und stimmst über den Mord ab. Jede Nacht erfährst du außerdem die genaue Rolle eines lebenden %{@resident_gen}."
    saboteur:
      name: "Saboteur"
      about: "Du kennst %{@your_team} und stimmst über den Mord ab. Jede Nacht kannst du außerdem jemandes nächtliche Aktion scheitern lassen."
    framer:
      name: "Verleumder"
      about: "Du kennst %{@your_team} und stimmst über den Mord ab. Schiebe jede Nacht jemandem Beweise unter: Bis zum Morgen scheint die Person %{@to_the_mafia} zu gehören."
    cleaner:
      name: "Tatortreiniger"
      about: "Du kennst %{@your_team} und stimmst über den Mord ab. Wähle nachts jemanden: Stirbt die Person in dieser Nacht, erfährst nur du ihre Rolle."
    silencer:
      name: "Erpresser"
      about: "Du kennst %{@your_team} und stimmst über den Mord ab. Bring jede Nacht jemanden zum Schweigen: Am nächsten Tag darf die Person abstimmen, aber nicht öffentlich reden."
    strongman:
      name: "Schläger"
      about: "Du kennst %{@your_team} und stimmst über den Mord ab. Führst du ihn aus, hilft weder Blockade noch Schutz, Leibwache oder Panzer."
    ninja:
      name: "Ninja"
      about: "Du kennst %{@your_team} und stimmst über den Mord ab. Wer dir folgt oder Ausschau hält, sieht deine Besuche nie."
    cub:
      name: "Nesthäkchen"
      about: "Du kennst %{@your_team} und stimmst über den Mord ab. Stirbst du, gibt es in der nächsten Nacht aus Rache zwei Morde."
    recruiter:
      name: "Anwerber"
      about: "Du kennst %{@your_team} und stimmst über den Mord ab. Einmal darfst du statt des Mordes jemanden von der Seite %{@the_town_gen} auf eure holen."
    poisoner:
      name: "Giftmischer"
      about: "Du kennst %{@your_team} und stimmst über den Mord ab. Stattdessen kannst du ein schleichendes Gift geben. Das Opfer merkt nichts und stirbt einen Morgen später, außer es wird in der zweiten Nacht geschützt."
    traitor:
      name: "Verräter"
      about: "Du kennst die %{@mafiosi} und gewinnst mit ihnen, doch sie kennen dich nicht, und du wirkst unschuldig. Stirbt der letzte von ihnen, mordest du weiter."
    arsonist:
      name: "Brandstifter"
      about: "Du spielst für dich allein. Übergieße jede Nacht heimlich jemanden, oder zünde stattdessen alle Übergossenen an."
    jester:
      name: "Narr"
      about: "Du willst %{@lynched} werden. Mach dich verdächtig, aber nicht so sehr, dass dich nachts jemand tötet."
    executioner:
      name: "Scharfrichter"
      about: "Dir wird jemand von der Seite %{@the_town_gen} zugelost, der %{@lynched} werden soll. Stirbt die Person anders, spielst du als %{@role.jester.name} weiter."
    survivor:
      name: "Überlebenskünstler"
      about: "Dir ist egal, wer gewinnt, solange du es erlebst. Sei allen nützlich und für niemanden eine Gefahr."
    heir:
      name: "Erbe"
      about: "Noch hast du keine Seite. Wähle einmal nachts einen Toten und übernimm seine Rolle samt Ziel."
    piper:
      name: "Flötenspieler"
      about: "Du spielst für dich allein. Verzaubere jede Nacht zwei andere, die nichts davon merken."
    puppeteer:
      name: "Puppenspieler"
      about: "Wähle jede Nacht zwei andere. Was die erste Person in dieser Nacht tut, trifft die zweite."
    cult_leader:
      name: "Kultführer"
      about: "Bekehre nachts jemanden von der Seite %{@the_town_gen}: Die Person verliert ihre Fähigkeiten und kommt in deinen Kult und seinen Chat. Zwei Nächte in Folge geht das nicht."
    cultist:
      name: "Kultist"
      about: "Du wurdest bekehrt, und deine alten Fähigkeiten sind fort. Du kennst den Kult, teilst seinen Chat und gewinnst mit ihm."
