# The IRC bot. Where one of TWGbot's packs has its own line for the same moment, that is used instead.
default:
  problem:
    irc:
      no_covers: "This game is played on IRC too, where a chat log cannot be forged, so it has no covers."
      open_ballots: "This game is played on IRC too, where everybody sees each vote, so its ballots are open."
      live: "This game is played on IRC too, so it is live and has no schedule."
      stays_open: "This game is told in an IRC channel, so it stays open to anyone with its link."
  notice:
    irc:
      opened: "%{name} has opened a game in the IRC channel %{channel}."
      renamed: "%{name} now goes by %{nick} on IRC."
      away: "The IRC channel cannot be reached. The clock waits for it."
      back: "The connection to IRC is back, and the clock goes on."
      stopped: "%{name} has stopped the game. Nobody wins."
  ui:
    admin:
      irc:
        title: "IRC"
        about: "The networks on which this site's bot plays. They are set in the bot's settings file."
        none: "This site has not joined any IRC network."
        network: "Network"
        channel: "Channel"
        error: "Last error"
        state:
          "off": "Off"
          connecting: "Connecting"
          outside: "Not in the channel"
          muted: "Cannot speak"
          without_ops: "Connected, without ops"
          ready: "Connected"
    irc:
      ready: "Ready to play. Say %{start} to open a game, or %{help} for the commands."
      registration: "Say %{join} within %{limit} seconds to play. It takes at least %{players} players."
      skip: "Say %{start} again once everybody is in. %{bots} fills the empty seats."
      in_browser: "To join or watch in a browser: %{link}"
      head_count: "(%{number}/%{min})"
      closing: "Registration closes in %{secs} seconds. Say %{join} to play. (%{number}/%{min})"
      closed: "The game is called off. Say %{start} to open another."
      no_more_time: "Registration can be made longer by %{limit} seconds in all."
      dealing: "Your role comes by private message."
      day_hint: "You have %{secs} seconds. Vote here with %{vote} and a name."
      night_hint: "It lasts %{secs} seconds. Whatever you do tonight, say it to me in private."
      verdict_hint: "Say %{guilty} or %{innocent}."
      yet_to_vote: "The vote closes in %{secs} seconds. Still to vote: %{absentees}."
      all_have_voted: "The vote closes in %{secs} seconds. Everybody has voted, and may still change their mind."
      votes_counted: "The votes are counted, and all eyes turn to %{killed}…"
      cast: "Who was who: %{cast}"
      replay: "The replay is at %{link} · Say %{start} to play again."
      skipped:
        one: "One line of chat was left out here. It is at %{link}"
        other: "%{count} lines of chat were left out here. They are at %{link}"
      registration_name: "Registration"
      time_left:
        one: "%{phase}: one second is left."
        other: "%{phase}: %{count} seconds are left."
      reading_time: "The clock starts once everybody has read their role, and in %{secs} seconds at the latest."
      time_stopped: "%{phase}: the clock stands still."
      joined: "Joined so far: %{players}. (%{number}/%{min})"
      alive_and_dead: "Alive: %{alive}. Dead: %{dead}."
      goes_by: "%{name} goes by %{nick}."
      your_role: "Your role: %{role}."
      you_know: "On your side: %{others}."
      usage: "%{help}."
      usage_with_uses: "%{help} (uses left: %{uses})."
      first_chat: "What else you say to me goes to the chat “%{chat}”, as does %{command} with a text."
      other_chat: "For the chat “%{chat}”, start a line with %{command}."
      tip: "Say %{role} to me to see your role again, %{help} for the commands, or %{link} to open your seat in a browser."
      sleep: "Night %{night}: you have nothing to do. Sleep well."
      stay_near: "Night %{night}: stay near. I will ask you in its last moments."
      picks: "%{ability}: %{name} picks %{targets}."
      picks_nobody: "%{ability}: %{name} picks nobody."
      link: "This link opens your seat in a browser, once, within %{minutes} minutes. Keep it to yourself. You can go on playing here too. %{link}"
      packs: "These are the packs. Switch with %{lang} and a name:"
      pack_stays: "The pack cannot be changed during a game. It is %{lang}."
      setup: "The set-up is %{name}, for %{min} or more players."
      setups: "%{setup} takes a list of roles, a set-up's link, or one of these: %{setups}"
      setup_of_link: "that of a link"
      no_such_setup: "There is no such set-up. List several roles, or name one of these: %{setups}"
      no_such_role: "“%{typed}” is not the name of one role. Put commas between roles whose names have spaces."
      other_setup: "Roles can be switched only in the usual game. To go back to it, say %{setup} werewolf"
      needs_number: "Say how many, as in %{bots} 3."
      no_game: "No game is open. Say %{start} in the channel to open one."
      only_in_private: "That did nothing. Such a command works only in a private message to me, and at its own time."
      only_in_channel: "That did nothing. Everybody would see it now, so it works only in the channel."
      nobody_hears: "You have no such hidden chat, so nobody heard that."
      unknown: "I do not know that command. Say %{help} to see them all."
      lacks_mark: "That was no command, since it lacks the “!”. To act, say %{command}"
      did_you_mean: "That did nothing. Did you mean %{command}?"
      join_first: "I play only with people who are in %{channel}. Please join it first."
      not_in_channel: "Nobody of that nick is in the channel."
      may_not_stop: "Only the game's host, a channel operator or one of my admins can stop a game."
      switched_off: "That command is off in this channel, whose settings do not list the plugin %{plugin}."
      muted: "I cannot speak in %{channel}, so any game there waits. Please ask an operator to give me ops."
      help:
        before: "Before a game, in the channel: %{start} opens one, and a second time begins it · %{join} takes a seat · %{bots} N adds bots · %{setup} picks the roles"
        by_day: "By day, in the channel: %{vote} NAME · %{abstain} · %{cancel} takes a vote back · %{votes} shows the count · %{ready} ends the phase once all have said it · %{players} · %{time}"
        in_private: "To me in private: %{role} shows your role, its commands and your results · %{link} opens your seat in a browser. There are also: %{others}"
      invite:
        sent: "I have invited %{target}."
        lately: "%{target} was invited within the last hour."
        wait: "Please wait %{secs} seconds before the next invitation."
        never: "%{target} does not want to be invited."
        no_such_nick: "Nobody called %{target} is online."
        needs_ops: "I need ops to invite anybody."
        here: "%{target} is here already."
        needs_nick: "Put one nick after %{invite}."
      command:
        role: role
        players: players
        time: time
        link: [link, browser]
        stop: stop
        setup: setup
        bots: bots
        team: [team, pack]
        masons: [masons, circle]
        lovers: lovers
        cult: cult
        dead: dead
