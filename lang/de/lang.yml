# German, model-written from default/lang.yml.
de:
  lang:
    description: "Mafia: eine Stadt, ihre Bürger und die Familie, die sich unter ihnen verbirgt (von einem KI-Modell übersetzt)"
    language: "de"
    interface: "Deutsch"
    preset: "mafia"
  command:
    vote: [stimme, wähle, vote]
    abstain: [enthalten, enthaltung, abstain]
    cancel: [zurück, cancel]
    votes: [stimmen, votes]
    ready: [bereit, ready]
    resign: [aufgeben, resign]
    see: [sehen, see]
    shoot: [schießen, shoot]
    save: [retten, save]
    join: [mitspielen, join]
    start: [start, los]
    moretime: [mehrzeit, mehr zeit, moretime]
    invite: [einladen, invite]
    langs: [sprachen, langs]
    lang: [sprache, lang]
    plugins: [rollen, plugins]
    plugin: [rolle, plugin]
    help: [hilfe, help]
    kill: [töten, kill]
    protect: [schützen, protect]
    investigate: [ermitteln, investigate]
    observe: [beobachten, observe]
    count: [zählen, count]
    reveal: [aufdecken, reveal]
    inspect: [prüfen, inspect]
    bomb: [bombe, bomb]
    revive: [erwecken, revive]
    strike: [zuschlagen, strike]
    block: [blockieren, block]
    track: [verfolgen, track]
    stab: [erstechen, stab]
    jail: [verhaften, jail]
    guard: [bewachen, guard]
    watch: [spähen, watch]
    aim: [zielen, aim]
    match: [verkuppeln, match]
    declare: [vortreten, declare]
    alert: [lauern, alert]
    swap: [tauschen, swap]
    compare: [vergleichen, compare]
    lodge: [übernachten, lodge]
    travel: [verreisen, travel]
    admire: [bewundern, admire]
    poison: [vergiften, poison]
    listen: [lauschen, listen]
    frame: [verleumden, frame]
    clean: [säubern, clean]
    silence: [knebeln, silence]
    recruit: [anwerben, recruit]
    dose: [einflößen, dose]
    douse: [übergießen, douse]
    ignite: [anzünden, ignite]
    convert: [bekehren, convert]
    inherit: [erben, inherit]
    charm: [verzaubern, charm]
    control: [lenken, control]
    kill_again: [rächen, kill_again]
    carry: [ausführen, carry]
  list:
    and: "%{first} und %{last}"
    comma: ", "
    nobody: "niemand"
    role: "%{seat} (%{role})"
    votes: "%{seat} (%{count})"
  ui:
    language: "Sprache"
    command:
      unknown: "Das ist kein Befehl und wurde nicht gesendet. %{help} zeigt alle Befehle."
      did_you_mean: "Nicht gesendet. Meintest du %{command}?"
      needs_name: "Schreib einen Namen hinter den Befehl."
      needs_seconds: "Gib die Sekunden an, etwa %{command} 60."
      no_such_name: "Kein Name hier ähnelt „%{typed}“."
      which_name: "„%{typed}“ passt zu mehreren: %{names}. Schreib den ganzen Namen."
      spell_it_out: "Meintest du %{name}? Das lässt sich nicht zurücknehmen, also schreib den ganzen Namen."
      cancel_what: "Um eine einzelne Wahl zurückzunehmen, nenne den Befehl, mit dem du sie getroffen hast."
      help:
        heading: "Befehle erscheinen nie im Chat, und nur du siehst die Antworten. Eine Fähigkeit wirkt nur, wenn deine Rolle sie hat."
        abstain: "%{command}: für niemanden stimmen"
        cancel: "%{command}: deine Wahl zurücknehmen"
        votes: "%{command}: den Stand zeigen, wenn offen abgestimmt wird"
        ready: "%{command}: dich bereit melden oder das zurücknehmen; sind alle bereit, endet die Phase"
        resign: "%{command}: das Spiel endgültig verlassen"
        join: "%{command}: Platz nehmen"
        start: "%{command}: das Spiel starten (Gastgeber)"
        moretime: "%{command} Sekunden: die Anmeldung verlängern"
        invite: "%{command}: den Link zu diesem Spiel anzeigen"
        langs: "%{command}: die Themen auflisten"
        lang: "%{command} Thema: das Thema wechseln (Gastgeber)"
        plugins: "%{command}: die Sonderrollen auflisten"
        plugin: "%{command} Rolle: eine Sonderrolle ein- oder ausschalten (Gastgeber)"
        help: "%{command}: diese Liste zeigen"
