starship:
  lang:
    description: "Starship: a long voyage, and something aboard that only looks like crew"

  command:
    vote: [eject, airlock]
    abstain: [stand down, hold]
    votes: manifest
    see: scan
    shoot: [blast, open fire on]
    save: defib
    kill: absorb
    protect: shield
    investigate: swab
    block: [confine, block]
    track: [trace, track]
    resign: abandon ship
    start: launch
    join: board

  scene:
    skyline: ship

  look:
    frame: hull
    pictures:
      citizen: astronaut-helmet
      doctor: auto-repair
      detective: microscope
      journalist: cctv-camera
      sheriff: captain-hat-profile
      deputy: rank-3
      elder: star-medal
      seer: radar-sweep
      vigilante: ray-gun
      witch: first-aid-kit
      tracker: compass
      bodyguard: t-shirt
      mason: bunk-beds
      hunter: sentry-gun
      miller: dna1
      mayor: ringed-planet
      armoured: cyborg-face
      swapper: teleport
      medium: psychic-waves
      dupe: duck
      traveller: space-shuttle
      cursed: virus
      ward: two-shadows
      herbalist: erlenmeyer
      notable: chef-toque
      neighbour: cat
      mafia: alien-stare
      fugitive: cargo-crate
      forger: brain-tentacle
      necromancer: alien-bug
      zombie: cryo-chamber
      boss: double-face-mask
      informant: telepathy
      saboteur: aerial-signal
      framer: biohazard
      cleaner: lamprey-mouth
      strongman: brute
      ninja: tentacles-skull
      traitor: briefcase
      cub: alien-egg
      recruiter: curled-tentacle
      poisoner: spotted-mushroom
      serial_killer: android-mask
      jester: vortex
      executioner: gavel
      heir: magnet
      piper: pocket-watch
      puppeteer: laptop

  term:
    the_mafia: the mimics
    one_of_the_mafia: a mimic
    mafioso: mimic
    mafiosi: mimics
    team: brood
    the_town: the crew
    city: ship
    resident: shipmate
    residents: shipmates
    lynch: eject
    lynched: ejected

  team:
    town: { name: Crew }
    mafia: { name: Mimics }
    serial_killer: { name: Rogue Android }
    arsonist: { name: Pyromaniac }
    jester: { name: Void Seeker }
    piper: { name: Hypnotist }

  role:
    citizen:
      name: Crewmate
      about: You have a vote and your wits. Find the mimics before they are all that is left aboard.
    doctor:
      name: Engineer
      about: Each night, shield somebody else's cabin. You learn whether the shield was hit.
    detective:
      name: Biologist
      about: Each night, test a swab from anyone, living or dead, and learn whether they seem to be a mimic.
    journalist:
      name: Camera Operator
      about: Each night, watch one cabin and learn whether its owner voted for a kill.
    teller:
      name: Purser
    sheriff:
      name: Captain
      about: Broadcast, unsigned, the roles of all who died under your command. If you die, a Crewmate succeeds you.
    deputy:
      name: First Officer
    elder:
      name: Admiral
    seer:
      name: Scanner
      about: Each night, scan one living shipmate and learn their exact role, if you live to read the result.
    vigilante:
      name: Marine
      about: Once, by day, fire on somebody in front of everyone. If they die, night falls. A third of the ship is secretly armoured.
    witch:
      name: Medic
      about: As each night ends, the monitors tell you whom the mimics have taken. Once, you may bring them back, though never yourself.
    blocker:
      name: Security Chief
      about: Each night, confine somebody else to quarters, so that their night action fails, even a kill.
    tracker:
      name: Navigator
      about: Each night, trace one shipmate's badge and learn whose cabin they visited.
    mafia:
      name: Mimic
      about: You know your brood. Each night, agree with them on whom to absorb. By day, remember to blink.
      notice:
        one: You are the only one of your kind aboard.
        other: Under their skins, you know %{teammates}.
    fugitive:
      name: Stowaway
    forger:
      name: Hive Mind
    terrorist:
      name: Saboteur
    necromancer:
      name: Brood Mother
    zombie:
      name: Husk
      about: Thawed out to serve the mimics. You vote on the kill, but no ballot of yours is counted by day. The ship learns of you only later.
    serial_killer:
      name: Rogue Android
      about: You are no mimic, and you serve nobody. Stab a shipmate each night. Win as the last one alive, or beside one who cannot kill.
    jailer: { name: Brig Officer }
    bodyguard: { name: Redshirt }
    watcher: { name: Sentry }
    mason: { name: Bunkmate }
    hunter: { name: Gunner }
    matchmaker: { name: Counsellor }
    miller: { name: Hybrid }
    mayor: { name: Commodore }
    prince: { name: Ambassador }
    armoured: { name: Cyborg }
    veteran: { name: Old Spacer }
    swapper: { name: Teleport Chief }
    medium: { name: Psychic }
    apprentice: { name: Cadet }
    dupe: { name: Quack }
    comparer: { name: Geneticist }
    lodger: { name: Bunk Hopper }
    traveller: { name: Shuttle Pilot }
    cursed: { name: Infected }
    ward: { name: Clone }
    herbalist: { name: Chemist }
    notable: { name: Ship's Cook }
    neighbour: { name: Ship's Cat }
    boss: { name: Perfect Copy }
    informant: { name: Mind Reader }
    saboteur: { name: Jammer }
    framer: { name: Contaminator }
    cleaner: { name: Devourer }
    silencer: { name: Voice Thief }
    strongman: { name: Brute }
    ninja: { name: Vent Crawler }
    traitor: { name: Company Agent }
    cub: { name: Hatchling }
    recruiter: { name: Assimilator }
    poisoner: { name: Spore Bearer }
    arsonist: { name: Pyromaniac }
    jester: { name: Void Seeker }
    executioner: { name: Prosecutor }
    survivor: { name: Castaway }
    heir: { name: Salvager }
    piper: { name: Hypnotist }
    puppeteer: { name: Hacker }
    cult_leader: { name: Star Prophet }
    cultist: { name: Disciple }

  ability:
    vote:
      name: Eject
      question: Who goes out of the airlock?
      pending: Voting to eject %{targets} at lights-out
      abstaining: Voting to keep the airlock shut
    kill:
      name: Absorb
      question: Whom does the brood absorb tonight?
      pending: Voting to absorb %{targets}
    protect: { name: Shield, question: "Whose cabin do you shield tonight?", pending: "Shielding %{targets} tonight" }
    investigate:
      name: Swab
      question: Whose swab do you test tonight?
      pending: Testing %{targets} tonight
    block: { name: Confine, question: "Whom do you confine tonight?", pending: "Confining %{targets} tonight" }
    track: { name: Trace, question: "Whose badge do you trace tonight?", pending: "Tracing %{targets} tonight" }
    see: { name: Scan, question: "Whom do you scan tonight?", pending: "Scanning %{targets} tonight" }
    shoot:
      name: Blast
      confirm: Fire on %{targets} now, in front of everyone? You have one charge, and it cannot be called back.
    save: { name: Defib, button: "Restart the heart of %{target}" }

  result:
    lynch:
      name: Ejection
      text: The airlock cycles, and %{victim} drifts past the window.
      no_victim: The airlock stays shut.
      team_mafia:
        - The airlock cycles. Out in the dark, %{victim} unfolds far too many limbs. A mimic!
        - "%{victim} is ejected, and goes on knocking at the window for an hour. A mimic!"
      team_town:
        - The airlock cycles, and %{victim} stays the same shape. Not a mimic.
        - "%{victim} is ejected. The sensors, too late, read human. Not a mimic."
      team_loner: "%{victim} is ejected, and drifts off without a struggle. Neither crew nor mimic, but a loner."
      role: "%{victim} is ejected. The file, unsealed, reads: %{role}."
      team_cult: "%{victim} is ejected, singing to the stars. No mimic, but one of the cult."
    night:
      text:
        one:
          - The lights come up on an empty uniform. %{victims} is dead.
          - One life sign went flat in the night. %{victims} is dead.
        other: "%{count} life signs went flat in the night. %{victims} are dead."
      no_victims:
        - Everyone answers the roll call. Nobody died in the night.
        - Something moved in the vents, but nobody died in the night.
    investigation:
      text: The swab from %{target} lies still. Not a mimic.
      mafia: The swab from %{target} crawls out of the dish. A mimic!
    vision:
      name: Scan
      text: "Your scan of %{target} reads: %{role}."
    tracking:
      name: Trace
      text: The badge of %{target} opened the cabin of %{visited}.
      no_visited: The badge of %{target} lay still all night. They went nowhere.
    no_result:
      text: Your screen shows only static. Something got in your way, and you got no result.
    identities: { name: Captain's broadcast, text: "An unsigned broadcast names the dead: %{roles}." }
    revival:
      text: A drawer in the morgue stands open. Somebody has risen.
    zombie: { text: "%{seat} walks the corridors again, as a Husk." }
    shot:
      text: "%{shooter} blasts %{target} across the mess hall. The file, unsealed, reads: %{role}."
      no_role: "%{shooter} fires on %{target}, and the bolt glances off hidden armour."
    rescue:
      text: "%{seat} flatlined in the night, and somebody brought them back."
    departure:
      text: "%{seat} has taken an escape pod, and will not be back."
    victory:
      team_town: The killers aboard are beaten, and the ship flies on.
      team_mafia: The ship docks on time, and everyone aboard is smiling. The mimics win.
      team_serial_killer: The ship flies on, very tidy and very quiet. The Rogue Android wins.
      team_draw: Those who are left seal themselves in at opposite ends of the ship. It is a draw.

  notice:
    joined: "%{name} has come aboard."
    day_opens: Day %{day}. Lights up, all hands to the mess hall.
    day_mourns: Day %{day}. Lights up, and no answer from %{killed}.
    night_opens: Night %{night}. Lights out, seal your cabins.
    voted: "%{voter} votes to eject %{target}."
  refusal:
    teammate: "%{target} is of your brood."
    city_sleeps: The ship is asleep until the lights come up.
