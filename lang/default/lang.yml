default:
  lang:
    description: "Mafia: a city, its citizens, and the family that hides among them"
    language: en
    interface: English
    preset: mafia

  # The first word of each is the one that help shows. An ability with no word here is typed by its id.
  command:
    vote: [vote, lynch]
    abstain: abstain
    cancel: [cancel, unvote]
    votes: votes
    ready: ready
    resign: resign
    see: see
    shoot: [shoot, pew, justice, bring justice against]
    save: save
    # Older packs may use the first word for something else, and then the second serves.
    block: [block, hinder]
    track: [track, follow]
    stab: [stab, knife]
    join: [join, fine]
    start: [start, again, play, begin, gogo, twg]
    moretime: moretime
    invite: invite
    langs: langs
    lang: lang
    plugins: plugins
    plugin: plugin
    help: [help, commands]
    jail: [jail, imprison]
    guard: [guard, escort]
    watch: [watch, lookout]
    aim: [aim, target]
    match: [match, pair]
    declare: [declare, proclaim]
    alert: [alert, ambush]
    swap: [swap, switch]
    compare: [compare, weigh]
    lodge: [lodge, stay]
    travel: [travel, journey]
    admire: [admire, idolise]
    poison: [poison, envenom]
    listen: [listen, eavesdrop]
    frame: [frame, smear]
    clean: [clean, scrub]
    silence: [silence, gag]
    recruit: [recruit, enlist]
    dose: [dose, taint]
    douse: [douse, soak]
    ignite: [ignite, burn]
    convert: [convert, preach]
    inherit: [inherit, succeed]
    charm: [charm, enchant]
    control: [control, steer]
    kill_again: [kill_again, kill again, avenge]
    carry: [carry, send]

  list:
    and: "%{first} and %{last}"
    comma: ", "
    nobody: nobody
    role: "%{seat} (%{role})"
    votes: "%{seat} (%{count})"

  ui:
    language: Language
    command:
      unknown: "That is not a command, and it was not posted. Type %{help} to see them all."
      did_you_mean: "Not posted. Did you mean %{command}?"
      needs_name: Put a name after the command.
      needs_seconds: "Say how many seconds, as in %{command} 60."
      no_such_name: "No name here is like “%{typed}”."
      which_name: "“%{typed}” could be any of these: %{names}. Type the whole name."
      spell_it_out: "Did you mean %{name}? This cannot be taken back, so type the whole name."
      cancel_what: To cancel one choice, name the command that made it.
      help:
        heading: "Commands are never posted, and only you see the answers. A power works only if your role has it."
        abstain: "%{command}: vote for nobody"
        cancel: "%{command}: take back your choice"
        votes: "%{command}: show the count, where ballots are open"
        ready: "%{command}: get ready, or take that back; the phase ends once all are ready"
        resign: "%{command}: leave the game for good"
        join: "%{command}: take a seat"
        start: "%{command}: start the game (host)"
        moretime: "%{command} seconds: keep registration open for longer"
        invite: "%{command}: get the link to this game"
        langs: "%{command}: list the themes"
        lang: "%{command} theme: change the theme (host)"
        plugins: "%{command}: list the special roles"
        plugin: "%{command} role: switch a special role on or off (host)"
        help: "%{command}: show this list"
