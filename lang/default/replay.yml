# Replays, records, private notes and the guided game.
default:
  ui:
    replay:
      title: "Replay of %{city}"
      eyebrow: "The replay"
      lede: "Who lied, who believed it, and what really happened, day by day."
      watch: "Watch the replay"
      to_city: "Back to the city"
      figure:
        residents:
          one: "resident"
          other: "residents"
        days:
          one: "day"
          other: "days"
        covers:
          one: "cover"
          other: "covers"
        forgeries:
          one: "forgery"
          other: "forgeries"
      turns: "Days and nights"
      earlier: "Step back"
      later: "Step on"
      at_start: "The game begins here."
      at_end: "The game ends here."
      picture: "Who chose whom"
      look_as: "%{name}, %{role}: show what they saw"
      no_effect: "Had no effect"
      truth: "The truth"
      deeds: "Votes and actions"
      lies: "Covers and forgeries"
      twists: "What came of it"
      died: "%{name} died. True role: %{role}."
      became: "%{name} took on a new role: %{role}."
      quiet: "Nobody made a move."
      seen_by: "As seen by"
      dead_by_now: "Dead by now, and watching"
      chose: "Chose"
      told: "Was told"
      knew: "Knew already"
      team: "The team: %{team}."
      true_result: "Private, and true"
      made_up: "Made up, under the role %{role}"
      chat:
        city: "In the square"
        team: "In the team's chat"
        dead: "Among the dead"
        silent: "Nobody wrote a word."
        kept: "The chats stay among those who played."
      covers: "Who wore which face"
      lanes_follow: "This game is long, so the table follows the day or night that is shown above."
      covers_note: "A filled bar is a cover. A pencil marks a forgery."
      forged:
        one: "%{count} forgery"
        other: "%{count} forgeries"
      dead: "dead"
      bot: "Bot"
      awards: "Awards"
      award:
        longest_cover:
          name: "Longest-held cover"
          why: "Wore one false face for %{number} days and nights running."
        best_save:
          name: "Best save"
          why: "Saved %{target} on Night %{number}."
        sharpest_eye:
          name: "Sharpest eye"
          why:
            one: "Cast one vote, and it was right."
            other: "Was right with %{right} of %{count} votes."
        above_suspicion:
          name: "Above suspicion"
          why: "Guilty from the start, and never got an honest vote."
        busiest_forger:
          name: "Busiest pen"
          why:
            one: "Made %{count} forgery by hand."
            other: "Made %{count} forgeries by hand."
        scapegoat:
          name: "Scapegoat"
          why: "Innocent, and drew %{number} votes."
      share:
        title: "Share the replay"
        unshared: "Only those who played can watch it. With a link, anybody can, without an account."
        shared: "Anybody who has this link can watch."
        ask_host: "Only the host can make a link. Once there is one, you will find it here."
        link: "Link to the replay"
        make: "Make a link"
        withdraw: "Withdraw the link"
        with_chats: "The chats go with the link, as the lobby said before the start. Notes and notebooks never do."
        without_chats: "The link shows names, roles and actions. It shows no chat, no notes and no notebook."
      export:
        title: "Keep it"
        about: "As data, or as a script that “alibi scenario” plays to the same end."
        json: "Download JSON"
        scenario: "Download the scenario"
      invite: "Would you have seen through it?"
    records:
      title: "Your record"
      lede: "Only finished games count, so nothing here moves when you are dealt a role."
      sign_in: "Sign in to see your games and wins."
      kinds: "Which games"
      people: "Among people"
      bots: "With bots"
      empty: "You have not finished a game of this kind yet."
      find_game: "Find a game"
      all: "All games"
      score: "Won %{wins} of %{games}"
      none: "No games"
      roles: "By role"
      regulars: "Your regulars"
      no_regulars: "Finish three games with somebody, and they appear here."
      player: "Player"
      games: "Games"
      together: "With them"
      against: "Against them"
      latest: "Latest games"
      won: "Won"
      lost: "Lost"
    notes:
      tab: "Notes"
      label: "Your notes"
      placeholder: "Who claimed what, and when?"
      about: "Only for you, and the same under every role. No replay shows them."
      saving: "Saving…"
      saved: "Saved"
      unsaved: "Not saved yet"
    lesson:
      label: "Your guide"
      progress: "Lesson %{number} of %{all}"
      skip: "Skip the lessons"
      play_on: "Play on"
      envelope:
        title: "Find out who you are"
        text: "Two of these six bots are secretly against the town. Open your envelope, tap three pictures as your word, and choose “Play as this role”."
      vote:
        title: "Cast your vote"
        text: "At dusk, whoever has the most votes is lynched. Under Vote, tap somebody you distrust. Nobody sees your ballot."
      dusk:
        title: "Bring on the night"
        text: "You may change your mind until dusk. Press Ready: the day ends once everybody has."
      night:
        title: "Act in the dark"
        text: "Tonight the killers pick a victim, and you, as %{role}, pick somebody to investigate. Tap a resident."
      dawn:
        title: "Wait for the answer"
        text: "Once you leave this screen your choice is sealed: it counts, but no longer shows. Your result comes at dawn. Press Ready."
      cover:
        title: "Show another role"
        text: "Hold the button for your role to read your answer. Now somebody says “show me your phone”. Press “Show another role” and pick one: the game has made up its past already."
      done:
        title: "No screen proves anything"
        text: "Every phone can do what yours just did. Your vote always counts, but to investigate, show %{role} again. From here the bots play to win."
      ready:
        title: "Wait for the others"
        text: "You are ready. The bots take a few seconds to follow."
      wrong_role:
        title: "Play as yourself"
        text: "A power counts only under your true role. Press “Show another role” and pick %{role}."
      word:
        title: "Look behind your word"
        text: "Press “Your word” and tap your three pictures. They open your true role, whichever is showing. Any other three open a made-up one."
  option:
    shared_chats:
      name: "Chats in a shared replay"
      about: "If the host shares the replay by link, it shows all chats, the hidden ones too. Notes never go with it."
  problem:
    replay_is_private: "This replay is for those who played. Sign in if you did, or ask its host for a link."
    replay_not_yet: "The replay comes once the game is over."
    no_such_turn: "That game has no such day or night."
    replay_too_long: "This replay is too long for one reply. Download its game.json instead."
    no_such_replay: "There is no replay at this link. Its host may have withdrawn it."
    host_shares: "Only the host can share the replay."
    notes_too_long: "Notes hold at most %{most} characters."
    too_many_replays:
      one: "Too many replays have been opened from your network. Try again in a second."
      other: "Too many replays have been opened from your network. Try again in %{count} seconds."
